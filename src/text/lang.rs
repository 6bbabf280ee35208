//! The languages, and their catalogs.

use std::collections::HashMap;
use std::env;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};

static CATALOGS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lang");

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

    fn load(self) -> FluentBundle<FluentResource> {
        let locales = Vec::from_iter(<&str>::from(self).parse().ok());
        let mut bundle = FluentBundle::new_concurrent(locales);
        // The isolating marks are invisible, but they would end up in copied text.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(most, _)| most);
            bundle.add_resource_overriding(resource);
        }
        bundle
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::En.load());
        static RU: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Ru.load());
        match self {
            Lang::En => &EN,
            Lang::Ru => &RU,
        }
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
