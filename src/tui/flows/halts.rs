//! Saying why the fight cannot go on.

use crate::engine::Halt;
use crate::message::{Message, msg};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::keys::KeyAction;

/// Says so, if the fight turns out to stop at something that can no longer be carried out.
pub fn tell_of_halt() -> Effects {
    Effects::after_replay(|context| halt_text(context).map(Effects::error).unwrap_or_default())
}

pub fn halt_text(context: &ViewContext) -> Option<String> {
    let playback = context.session.playback();
    let (Halt { refused, reason }, round) = (playback.halt.clone()?, playback.round);
    Some(match refused {
        Some(side) => {
            tr!(context.voice, "notice-halted", side, round, reason, undo = KeyAction::Undo.key())
        }
        None => context.voice.say(&reason),
    })
}

pub fn fight_is_over() -> Message {
    let (back, again, anew) =
        (KeyAction::Back.key(), KeyAction::Restart.key(), KeyAction::NewSeed.key());
    msg!("notice-over", back, again, anew)
}
