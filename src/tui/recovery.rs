//! Unsaved edits outlive a crash or a closed terminal, and are offered at the next start.

use super::app::{App, Notice};
use super::modal::{Answer, Modal, Question};
use super::session::Session;
use crate::store::{Keeper, Leftover, Recovery};
use crate::text::tr;

#[derive(Default)]
pub struct Keeping {
    /// Only a sandbox in a terminal has one.
    keeper: Option<Keeper>,
    /// Held while it is being offered.
    leftover: Option<Leftover>,
    has_complained: bool,
}

impl App {
    fn recovery(&self) -> Recovery {
        Recovery(self.sessions().filter_map(Session::unsaved).collect())
    }

    pub(super) fn begin_keeping(&mut self) {
        self.keeping.keeper = Some(Keeper::new(&self.library, self.recovery()));
        self.keeping.leftover = Leftover::find(&self.library);
        let Some(leftover) = &self.keeping.leftover else { return };
        let all = leftover.recovery.0.iter();
        let names = Vec::from_iter(
            all.flat_map(|it| it.parts().map(|part| self.name_in(&it.edited, part))),
        );
        let answers =
            vec![("r", "answer-restore", Answer::Restore), ("d", "answer-forget", Answer::Forget)];
        let question =
            Question::new(tr!(self.voice, "ask-restore", names = names.join(", ")), answers);
        (self.modal, self.notice) = (Some(Modal::Question(question.or_else("answer-later"))), None);
    }

    pub(super) fn restore_leftover(&mut self) {
        let Some(leftover) = self.keeping.leftover.take() else { return };
        let seed = self.session.script().seed;
        for unsaved in leftover.recovery.0.iter().rev() {
            self.switch_to(unsaved.edited.game());
            match Session::restored(unsaved.clone(), seed) {
                Ok(session) => self.take_up(session),
                Err(error) => return self.notice = Some(Notice::error(self.voice.brief(&error))),
            }
        }
        self.notice = Some(Notice::info(tr!(self.voice, "notice-restored")));
        self.keeping
            .keeper
            .replace(Keeper::taking_over(leftover))
            .into_iter()
            .for_each(Keeper::finish);
    }

    pub(super) fn forget_leftover(&mut self) {
        self.keeping.leftover.take().into_iter().for_each(Leftover::discard);
    }

    pub(super) fn keep_unsaved(&mut self) {
        let recovery = self.recovery();
        let Some(keeper) = &mut self.keeping.keeper else { return };
        keeper.keep(recovery);
        if !self.keeping.has_complained && self.notice.is_none() && keeper.has_failed() {
            let folder = self.library.saves.display().to_string();
            self.notice = Some(Notice::error(tr!(self.voice, "notice-not-kept", folder)));
            self.keeping.has_complained = true;
        }
        if self.modal.is_none() {
            self.keeping.leftover = None;
        }
    }

    /// Someone who quits has been asked about their edits.
    pub(super) fn finish_keeping(&mut self, has_quit: bool) {
        if let Some(mut keeper) = self.keeping.keeper.take() {
            if has_quit {
                keeper.keep(Recovery::default());
            }
            keeper.finish();
        }
    }
}
