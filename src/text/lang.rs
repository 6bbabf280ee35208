//! The languages, and their catalogs.

use std::collections::HashMap;
use std::env;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};

static CATALOGS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lang");

type Bundle = FluentBundle<FluentResource>;

/// A language's messages, as the build script has split them. Each is parsed when it is first said.
struct Catalog {
    text: &'static str,
    /// Where each id, its source and the next id begin. They are sorted by id.
    index: &'static [[u32; 3]],
    bundles: OnceLock<Box<[OnceLock<Box<Bundle>>]>>,
}

macro_rules! catalog {
    ($lang:literal) => {
        Catalog {
            text: include_str!(concat!(env!("OUT_DIR"), "/", $lang, ".txt")),
            index: &include!(concat!(env!("OUT_DIR"), "/", $lang, ".rs")),
            bundles: OnceLock::new(),
        }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ru,
}

impl Lang {
    pub fn of_locale() -> Lang {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(set)
            .or_else(sys_locale::get_locale);
        let language = locale.as_deref().and_then(|it| it.split(['_', '-', '.']).next());
        if language == Some("ru") { Lang::Ru } else { Lang::En }
    }

    pub fn other(self) -> Lang {
        if self == Lang::En { Lang::Ru } else { Lang::En }
    }

    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = CATALOGS.get_dir(<&str>::from(self)).into_iter().flat_map(Dir::files);
        let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
        files.filter_map(|file| file.contents_utf8())
    }

    fn catalog(self) -> &'static Catalog {
        static EN: Catalog = catalog!("en");
        static RU: Catalog = catalog!("ru");
        match self {
            Lang::En => &EN,
            Lang::Ru => &RU,
        }
    }

    pub(super) fn place_of(self, wanted: &str) -> Option<usize> {
        let Catalog { text, index, .. } = self.catalog();
        index
            .binary_search_by(|&[id, source, _]| text[id as usize..source as usize].cmp(wanted))
            .ok()
    }

    /// One that holds this message.
    pub(super) fn bundle(self, id: &str) -> Option<&'static Bundle> {
        let (Catalog { text, index, bundles }, place) = (self.catalog(), self.place_of(id)?);
        let bundles = bundles.get_or_init(|| index.iter().map(|_| OnceLock::new()).collect());
        Some(bundles[place].get_or_init(|| {
            let [_, start, end] = index[place].map(|it| it as usize);
            let mut bundle =
                FluentBundle::new_concurrent(Vec::from_iter(<&str>::from(self).parse().ok()));
            // The isolating marks are invisible, but they would end up in copied text.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(text[start..end].into()).unwrap_or_else(|(most, _)| most),
            );
            bundle.into()
        }))
    }

    /// A name or a note from a built-in loadout. Files keep the English, so that switching the
    /// language is no edit.
    pub fn built_in(self, english: &str) -> Option<&'static str> {
        static RU: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/lang/ru/built-ins.ron")).unwrap_or_default()
        });
        (self == Lang::Ru).then(|| RU.get(english)).flatten().map(String::as_str)
    }
}
