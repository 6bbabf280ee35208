//! Adding members to a side, copying them and removing them.

use super::file_picker::file_picker;
use super::halts::tell_of_halt;
use crate::actor::{Actor, Side};
use crate::games::Team;
use crate::message::Message;
use crate::session::Session;
use crate::store::Contents;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

/// The fight is replayed at once, so that the next key finds the member that it is meant for.
fn change(
    notice: String,
    side: Side,
    change: impl FnOnce(&mut Session) -> Result<(), Message> + Send + 'static,
) -> Effects {
    let work = SessionWork::new(|session, watch| {
        change(session)?;
        session.catch_up(watch)
    });
    work.then(move |(), _| {
        Effects::info(notice.clone())
            .and(Effects::request(ViewRequest::ShowMembers(side)))
            .and(tell_of_halt())
    })
}

/// At the end of the side's list.
pub fn add_members(side: Side, others: Team, context: &ViewContext) -> Effects {
    let (name, undo) = (others.name_by(|name| context.voice.name(name)), KeyAction::Undo.key());
    let place = side.member(context.session.matchup().sides[side].size());
    change(tr!(context.voice, "team-added", name, undo), side, move |session| {
        session.add_members(place, &others)
    })
}

pub fn pick_member(side: Side, context: &ViewContext) -> Effects {
    let (title, game) =
        (tr!(context.voice, "team-pick", side), context.session.matchup().game().clone());
    let fits = move |contents: &Contents| {
        matches!(contents, Contents::Loadout(_) | Contents::Team(_))
            && contents.game().is_some_and(|it| it.tag == game.tag)
    };
    file_picker(title, context, fits).then(move |file, _| {
        SessionWork::new(|_, _| Ok(file.load())).then(move |listed, context| {
            match listed.contents.map(|it| it.fitted(context.session.matchup().game()).team()) {
                Ok(Some(team)) => add_members(side, team, context),
                Ok(None) => Effects::error(tr!(context.voice, "team-not-a-fighter")),
                Err(error) => Effects::error(context.voice.brief(&error)),
            }
        })
    })
}

pub fn copy_member(actor @ Actor { side, member }: Actor, context: &ViewContext) -> Effects {
    let copy = Team::from(context.session.matchup().loadout(actor).clone());
    let notice = tr!(context.voice, "team-added", name = copy.name(), undo = KeyAction::Undo.key());
    change(notice, side, move |session| session.add_members(side.member(member + 1), &copy))
}

pub fn remove_member(actor: Actor, context: &ViewContext) -> Effects {
    let notice = tr!(context.voice, "notice-removed", item = actor, undo = KeyAction::Undo.key());
    change(notice, actor.side, move |session| {
        session.take_in_hand(actor);
        session.remove_member(actor)
    })
}
