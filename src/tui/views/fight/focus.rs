//! Which pane has the keys, and what that lets be seen.

use crate::actor::Side;
use crate::session::Session;
use crate::tui::canvas::Pane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Panel(Side),
    Log,
    Coach,
}

impl Focus {
    pub fn pane(self) -> Pane {
        Pane(match self {
            Focus::Panel(Side::A) => "panel A",
            Focus::Panel(Side::B) => "panel B",
            Focus::Log => "log",
            Focus::Coach => "coach",
        })
    }

    pub fn of(pane: Pane) -> Option<Focus> {
        let all = [Focus::Panel(Side::A), Focus::Panel(Side::B), Focus::Log, Focus::Coach];
        all.into_iter().find(|focus| focus.pane() == pane)
    }
}

/// Two people share one screen, so each sees only their own marks. The `viewer` is the side whose
/// panel has the focus, or had it last.
pub fn sees_marks_of(session: &Session, viewer: Side, side: Side) -> bool {
    let is_their_go = side == viewer || !session.is_person(side.other());
    session.is_person(side) && !session.is_locked(side) && is_their_go
}
