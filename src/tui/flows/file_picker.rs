//! A picker of saved and built-in files, which fills in while the folder is read.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::new_fighter::{is_new_fighter, new_fighter};
use super::typed_path::typed_path;
use crate::store::{Contents, Error, Library, Listed, Origin, Replay, open_shared};
use crate::text::{Voice, printable, tr};
use crate::tui::canvas::cut;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, PickerItems};

/// The folder of most users is read whole before the list is first shown.
const FIRST_FILES: usize = 100;
const REFRESH: Duration = Duration::from_millis(200);
/// More than the picker has room for.
const LONGEST_ABOUT: usize = 300;

/// A saved file is read again when it is chosen, so that a large folder takes little memory.
#[derive(Clone)]
pub enum PickedFile {
    Saved(PathBuf, Library),
    BuiltIn(Box<Listed>),
    Shared(Result<Box<Replay>, Error>),
}

impl PickedFile {
    pub fn load(self) -> Listed {
        match self {
            PickedFile::Saved(path, library) => library.listed(path),
            PickedFile::BuiltIn(listed) => *listed,
            PickedFile::Shared(replay) => Listed {
                origin: Origin::BuiltIn("".into()),
                contents: replay.map(Contents::Replay),
            },
        }
    }
}

/// A file that does not load may be of any kind, so it is always listed.
pub fn file_picker(
    title: String,
    context: &ViewContext,
    wanted: impl Fn(&Contents) -> bool + Send + 'static,
) -> Picker<PickedFile> {
    let (voice, library) = (context.voice.clone(), context.library.clone());
    let game = context.session.matchup().game().clone();
    let typed = {
        let (voice, library) = (voice.clone(), library.clone());
        move |text: &str| typed_item(text, &voice, &library)
    };
    Picker::filled_by(title, move |job| {
        // With whether it is of another ruleset, and so comes last.
        let entry = |listed: Listed| {
            let contents = listed.contents.as_ref().ok();
            let is_foreign = contents
                .is_some_and(|contents| contents.game().is_none_or(|it| it.tag != game.tag));
            contents
                .is_none_or(&wanted)
                .then(|| (is_foreign, Arc::new(item(&voice, listed, &library))))
        };
        let mut entries = Vec::from_iter(Library::presets(&game).into_iter().filter_map(entry));
        let built_in = Library::built_ins().into_iter().chain([new_fighter(&game, &voice)]);
        let built_in = Vec::from_iter(built_in.filter_map(entry));
        let post = |entries: &[(bool, Arc<PickerItem<PickedFile>>)]| {
            let mut all = [entries, &built_in].concat();
            all.sort_by_key(|(is_foreign, _)| *is_foreign);
            job.post(PickerItems::from_iter(all.into_iter().map(|(_, item)| item)));
        };
        let mut posted_at: Option<Instant> = None;
        for (count, listed) in library.saved(&job.watch).enumerate() {
            entries.extend(entry(listed));
            if count >= FIRST_FILES && posted_at.is_none_or(|time| time.elapsed() > REFRESH) {
                post(&entries);
                posted_at = Some(Instant::now());
            }
        }
        job.watch.go_on()?;
        post(&entries);
        Ok(())
    })
    .taking_typed(typed)
}

/// The file whose path has been typed, or else the shared line.
fn typed_item(text: &str, voice: &Voice, library: &Library) -> Option<PickerItem<PickedFile>> {
    if let Some(path) = typed_path(text, library) {
        return Some(item(voice, library.listed(path), library));
    }
    let shared = open_shared(text)?.map(Box::new);
    let about = match &shared {
        Ok(replay) => voice.facing(&replay.fight.matchup).names.0.join(" · "),
        Err(error) => voice.brief(error),
    };
    Some(PickerItem {
        about,
        ..PickerItem::new(tr!(voice, "picker-shared"), PickedFile::Shared(shared))
    })
}

fn item(voice: &Voice, listed: Listed, library: &Library) -> PickerItem<PickedFile> {
    let (stem, origin) = (printable(&listed.origin.stem()), voice.origin(&listed.origin));
    let (label, detail, about) = match &listed.contents {
        Ok(contents) if is_new_fighter(&listed.origin) => {
            let name = contents.loadout().map_or("", |it| it.name());
            (format!("+ {name}"), String::new(), tr!(voice, "picker-new-fighter"))
        }
        Ok(Contents::Team(team)) => {
            let members = Vec::from_iter(team.members().map(|it| voice.name(it.name())));
            (
                team.name_by(|name| voice.name(name)),
                format!("{stem} · {} · {origin}", team.game().name),
                members.join(", "),
            )
        }
        Ok(contents) => {
            let (name, notes) =
                contents.loadout().map_or((&*stem, ""), |it| (it.name(), it.notes()));
            let game = contents.game().map_or("", |game| &game.name);
            (voice.name(name), format!("{stem} · {game} · {origin}"), voice.name(notes))
        }
        Err(error) => (stem, tr!(voice, "picker-broken"), voice.brief(error)),
    };
    let value = match listed.origin {
        Origin::File(path) => PickedFile::Saved(path, library.clone()),
        Origin::BuiltIn(_) => PickedFile::BuiltIn(listed.into()),
    };
    PickerItem { label, detail, about: cut(&about, LONGEST_ABOUT), value }
}
