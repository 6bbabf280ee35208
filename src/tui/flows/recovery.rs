//! Unsaved edits outlive a crash or a closed terminal, and are offered at the next start.

use super::files::part_name;
use crate::session::{EditKeeper, Session, unsaved_edits};
use crate::store::{Error, Recovery};
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Question};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::workers::Workers;

#[derive(Clone, Copy)]
enum LeftoverEdits {
    Restore,
    Forget,
}

pub fn begin_keeping(context: &mut ViewContext, workers: Workers) -> Effects {
    let keeper = EditKeeper::new(&context.library, context.sessions(), workers);
    let (voice, keeper) = (&context.voice, context.keeper.insert(keeper));
    let Some(Recovery(all)) = keeper.leftover() else { return Effects::none() };
    let names = all.iter().flat_map(|it| it.parts().map(|part| part_name(voice, &it.edited, part)));
    let text = tr!(voice, "ask-restore", names = Vec::from_iter(names).join(", "));
    let answers = [
        OfferedAnswer::safe("r", "answer-restore", LeftoverEdits::Restore),
        OfferedAnswer::risky("d", "answer-forget", LeftoverEdits::Forget),
    ];
    Question::new(text, answers).or_else("answer-later").then(|answer, context| {
        match (answer, &mut context.keeper) {
            (LeftoverEdits::Restore, Some(keeper)) => {
                return restore(keeper.leftover().cloned().unwrap_or_default());
            }
            (LeftoverEdits::Forget, Some(keeper)) => keeper.discard_leftover(),
            (_, None) => {}
        }
        Effects::none()
    })
}

fn restore(Recovery(all): Recovery) -> Effects {
    let ready = SessionWork::new(move |session, _| {
        let restored = |unsaved| Session::restored(unsaved, session.script().seed);
        Ok(all.into_iter().map(restored).collect::<Result<Vec<_>, Error>>())
    });
    ready.then(|sessions, context| match sessions {
        Ok(sessions) => {
            // The first was in hand, and will be again.
            for session in sessions.into_iter().rev() {
                context.parked.take_up(&mut context.session, session);
            }
            if let Some(keeper) = &mut context.keeper {
                keeper.take_over_leftover();
            }
            Effects::info(tr!(context.voice, "notice-restored"))
        }
        Err(error) => Effects::error(context.voice.brief(&error)),
    })
}

/// The leftover is held only while the user may still be deciding on it.
pub fn keep_unsaved(context: &mut ViewContext, is_asking: bool, may_complain: bool) -> Effects {
    let recovery = unsaved_edits(context.sessions());
    let Some(keeper) = &mut context.keeper else { return Effects::none() };
    keeper.keep(recovery);
    if !is_asking {
        keeper.release_leftover();
    }
    if may_complain && keeper.take_first_failure() {
        let folder = context.library.saves.display().to_string();
        return Effects::error(tr!(context.voice, "notice-not-kept", folder));
    }
    Effects::none()
}
