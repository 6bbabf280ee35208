//! A monster from a pasted stat block, or from a file of monsters.

use super::files::offer_file;
use super::members::add_members;
use super::typed_path::typed_path;
use crate::actor::Side;
use crate::games::{Game, Loadout, Part};
use crate::import::{self, MonsterEntry};
use crate::store::{Contents, Error, Listed, Origin, TextEncoding};
use crate::text::{printable, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Picker, PickerItem, Prompt, Question};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

#[derive(Clone, Copy)]
enum Place {
    InPlaceOf(Side),
    Beside(Side),
}

pub fn ask_import(ViewContext { voice, .. }: &ViewContext) -> Effects {
    let prompt =
        Prompt::new(tr!(voice, "import-prompt"), tr!(voice, "import-prompt-about"), String::new());
    prompt.keeping_breaks(true).then(|text, context| match typed_path(&text, &context.library) {
        Some(path) => read(move || import::monsters(&path, TextEncoding::UTF_8)),
        None if text.contains(['\n', '{']) => read(move || import::pasted(text)),
        None => Effects::refuse(tr!(context.voice, "import-no-such-file")),
    })
}

/// Nothing, unless the text looks like a stat block.
pub fn import_pasted(text: &str) -> Option<Effects> {
    let text = import::looks_like_monster(text).then(|| text.to_owned())?;
    Some(read(move || import::pasted(text)))
}

fn read(read: impl FnOnce() -> Result<Vec<MonsterEntry>, Error> + Send + 'static) -> Effects {
    SessionWork::new(|_, _| Ok(read())).then(|all, context| match all.as_deref() {
        Ok([only]) => convert(only, context),
        Ok(all) => {
            let item = |entry: &MonsterEntry| {
                PickerItem::new(printable(entry.name().unwrap_or("?")), entry.clone())
            };
            Picker::new(tr!(context.voice, "import-prompt"), all.iter().map(item))
                .then(|entry, context| convert(&entry, context))
        }
        Err(error) => Effects::error(context.voice.brief(error)),
    })
}

fn convert(entry: &MonsterEntry, context: &ViewContext) -> Effects {
    let voice = &context.voice;
    let loadout = match import::convert(entry, voice) {
        Ok(loadout) => loadout,
        Err(reason) => return Effects::error(tr!(voice, "import-failed", reason)),
    };
    let answers = [
        OfferedAnswer::safe("b", "answer-import-as-b", Place::InPlaceOf(Side::B)),
        OfferedAnswer::safe("a", "answer-import-as-a", Place::InPlaceOf(Side::A)),
        OfferedAnswer::safe("2", "answer-import-to-b", Place::Beside(Side::B)),
        OfferedAnswer::safe("1", "answer-import-to-a", Place::Beside(Side::A)),
    ];
    let text = tr!(
        voice,
        "import-ask-place",
        name = loadout.name(),
        count = loadout.unplayed().len(),
        save = KeyAction::Save.key()
    );
    Question::new(text, answers).then(move |place, context| put(loadout.clone(), place, context))
}

fn put(loadout: Loadout, place: Place, context: &mut ViewContext) -> Effects {
    if let Err(error) = context.switch_to(Game::dnd5e()) {
        return Effects::error(context.voice.brief(&error));
    }
    let placed = match place {
        Place::Beside(side) => add_members(side, loadout.into(), context),
        Place::InPlaceOf(side) => {
            let listed = Listed {
                origin: Origin::BuiltIn("imported".into()),
                contents: Ok(Contents::Loadout(loadout)),
            };
            offer_file(Part::Team(side), listed, context)
        }
    };
    Effects::request(ViewRequest::ShowFight).and(placed)
}
