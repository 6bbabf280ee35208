//! Starting again from the first two built-in fighters.

use crate::games::{GAMES, Rules};
use crate::session::{ParkedSessions, Session, fresh_seed};
use crate::store::KeptFile;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

/// It drops any unsaved edits without asking. A sandbox that has none is set aside.
pub fn start_afresh(context: &mut ViewContext) -> Effects {
    let session =
        match Session::first(Rules::default_for(&GAMES[0]), None, fresh_seed(), &context.library) {
            Ok(session) => session,
            Err(error) => return Effects::error(context.voice.brief(&error)),
        };
    let is_set_aside = context.keeper.is_some() && !context.sessions().any(Session::has_unsaved);
    if is_set_aside && let Some(keeper) = &mut context.keeper {
        keeper.move_to(KeptFile::new(&context.library), vec![session.kept()]);
    }
    (context.session, context.parked) = (session, ParkedSessions::default());
    let key = KeyAction::EarlierSandbox.key();
    Effects::info(tr!(context.voice, "notice-afresh", is_set_aside, key))
        .and(Effects::request(ViewRequest::ShowFight))
}
