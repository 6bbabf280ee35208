//! A plain fighter to build on.

use std::sync::Arc;

use crate::actor::Side;
use crate::form::Shape;
use crate::games::{Game, Loadout};
use crate::store::{Contents, Error, Library, Listed, Origin};
use crate::text::{Voice, tr};
use crate::tui::effects::Effects;
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

const ID: &str = "new";

pub fn new_fighter(game: &Arc<Game>, voice: &Voice) -> Listed {
    let loadout = Library::new_fighter(game).and_then(|it| with_names_in(voice, it));
    Listed { origin: Origin::BuiltIn(ID.into()), contents: loadout.map(Contents::Loadout) }
}

pub fn is_new_fighter(origin: &Origin) -> bool {
    matches!(origin, Origin::BuiltIn(id) if id == ID)
}

/// They are the user's own from now on, to be typed over and saved as they read.
fn with_names_in(voice: &Voice, loadout: Loadout) -> Result<Loadout, Error> {
    let mut sheet = loadout.sheet.clone();
    for node in loadout.sheet.nodes() {
        if let (Shape::Name, Some(name)) = (node.shape, node.value.as_str()) {
            sheet.set(&node.path, voice.name(name).into())?;
        }
    }
    Ok(Loadout { sheet, ..loadout })
}

pub fn welcome(side: Side, voice: &Voice) -> Effects {
    let (save, undo) = (KeyAction::Save.key(), KeyAction::Undo.key());
    Effects::info(tr!(voice, "notice-new-fighter", save, undo))
        .and(Effects::request(ViewRequest::ShowFight))
        .and(Effects::request(ViewRequest::SelectPanel(side)))
}
