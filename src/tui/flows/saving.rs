//! The questions and the notices of any save.

use std::path::PathBuf;

use crate::store::Error;
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Prompt, Question};
use crate::tui::effects::{Deferred, Effects};

pub fn file_name_prompt(title: String, stem: String, context: &ViewContext) -> Prompt {
    let folder = context.library.saves.display().to_string();
    Prompt::new(title, tr!(context.voice, "prompt-save-about", folder), stem)
}

pub fn replace_question(path: &std::path::Path, voice: &Voice) -> Question<()> {
    let text = tr!(voice, "ask-replace", path = path.display().to_string());
    Question::new(text, [OfferedAnswer::risky("y", "answer-replace", ())])
}

/// `saved` has the backup, if one was made.
pub fn tell_of_save(
    path: &std::path::Path,
    saved: &Result<Option<PathBuf>, Error>,
    voice: &Voice,
) -> Effects {
    let path = path.display().to_string();
    match saved {
        Ok(Some(backup)) => {
            let backup = backup.display().to_string();
            Effects::info(tr!(voice, "notice-saved-with-backup", path, backup))
        }
        Ok(None) => Effects::info(tr!(voice, "notice-saved", path)),
        Err(error) => Effects::error(voice.brief(error)),
    }
}

/// Asks first, if going on would lose a real fight that could not be saved.
pub fn unless_record_is_lost(
    context: &mut ViewContext,
    go_on: impl Fn(&mut ViewContext) -> Effects + Send + Sync + 'static,
) -> Effects {
    if !context.has_unsaved_record {
        return go_on(context);
    }
    let answers = [OfferedAnswer::risky("y", "answer-lose-record", ())];
    let question =
        Question::new(tr!(context.voice, "record-ask-unsaved"), answers).on_interrupt("y");
    question.then(move |(), context| go_on(context))
}
