//! Writing a real fight down. Every change goes to its file at once, so none can be lost.

use super::real_fight::{OpenRecord, RecordRow, outcome_in_words};
use super::round_dialog::RoundDialog;
use super::state::RivalsView;
use crate::actor::{BySide, Side};
use crate::engine::Outcome;
use crate::games::RecordedFight;
use crate::rules::MOST_ROUNDS;
use crate::rules::arena::{Deeds, RealFight};
use crate::store::replace;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Picker, PickerItem, Question};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::saving::tell_of_save;

impl RivalsView {
    pub(super) fn edit(&mut self, row: RecordRow, context: &ViewContext) -> Effects {
        let RecordedFight { matchup, facts } = self.real_fight.fight(&context.session);
        let voice = context.voice.facing(&matchup);
        let index = match row {
            RecordRow::Round(index) if index < MOST_ROUNDS as usize => index,
            _ => return self.ask_outcome(context),
        };
        let abilities =
            BySide::from_fn(|side| matchup.sides[side].first().sheet.names_in("abilities"));
        let round = facts.rounds.get(index).cloned().unwrap_or_default();
        let title = tr!(
            voice,
            "record-round",
            round = index + 1,
            is_new = index == facts.rounds.len() && index > 0
        );
        let dialog = RoundDialog::new(title, voice.names.clone(), abilities, &round);
        dialog.then_in(move |view: &mut RivalsView, round, context| {
            view.keep_round(index, round, context)
        })
    }

    /// A new round leads on to the next, until one is left empty.
    fn keep_round(&mut self, index: usize, round: BySide<Deeds>, context: &ViewContext) -> Effects {
        let count = self.real_fight.fight(&context.session).facts.rounds.len();
        if index < count {
            return self.change(context, |facts| facts.rounds[index] = round);
        }
        if round == BySide::default() {
            return if count == 0 { Effects::none() } else { self.ask_outcome(context) };
        }
        self.point_at(count + 1);
        let saved = self.change(context, |facts| {
            facts.rounds.push(round);
            facts.outcome = None;
        });
        saved.and(self.edit(RecordRow::Round(count + 1), context))
    }

    fn ask_outcome(&self, context: &ViewContext) -> Effects {
        let RecordedFight { matchup, facts } = self.real_fight.fight(&context.session);
        let voice = context.voice.facing(&matchup);
        let ends =
            [Outcome::Won(Side::A), Outcome::Won(Side::B), Outcome::BothFell, Outcome::OutOfRounds];
        let outcomes = Vec::from_iter([None].into_iter().chain(ends.map(Some)));
        let item = |&outcome: &Option<Outcome>| {
            PickerItem::new(
                voice.say(&outcome_in_words(&RealFight { outcome, ..facts.clone() })),
                outcome,
            )
        };
        let picker = Picker::new(tr!(voice, "record-ask-outcome"), outcomes.iter().map(item));
        picker.at(outcomes.iter().position(|&it| it == facts.outcome).unwrap_or(0)).then_in(
            |view: &mut RivalsView, outcome, context| {
                view.change(context, |facts| facts.outcome = outcome)
            },
        )
    }

    pub(super) fn ask_to_remove(&self, index: usize, context: &ViewContext) -> Effects {
        if index >= self.real_fight.fight(&context.session).facts.rounds.len() {
            return Effects::none();
        }
        let text = tr!(context.voice, "record-ask-remove", round = index + 1);
        Question::new(text, [OfferedAnswer::risky("y", "answer-remove-round", ())]).then_in(
            move |view: &mut RivalsView, (), context| {
                view.change(context, |facts| {
                    facts.rounds.remove(index);
                    // The end was that round's.
                    facts.outcome = facts.outcome.filter(|_| index < facts.rounds.len());
                })
            },
        )
    }

    pub(super) fn save(&mut self, context: &ViewContext) -> Effects {
        match self.real_fight.record {
            Some(_) => self.write(self.real_fight.fight(&context.session), true, context),
            None => Effects::none(),
        }
    }

    fn change(&mut self, context: &ViewContext, change: impl FnOnce(&mut RealFight)) -> Effects {
        let mut fight = self.real_fight.fight(&context.session);
        change(&mut fight.facts);
        self.write(fight, false, context)
    }

    fn write(
        &mut self,
        fight: RecordedFight,
        is_asked_for: bool,
        context: &ViewContext,
    ) -> Effects {
        let (path, before) = match self.real_fight.record.take() {
            Some(OpenRecord { path, saved, .. }) => (path, saved),
            None => (
                context
                    .library
                    .path_for_record(Side::BOTH.map(|it| fight.matchup.sides[it].first().name())),
                None,
            ),
        };
        self.real_fight.record =
            Some(OpenRecord { path: path.clone(), fight: fight.clone(), saved: before.clone() });
        let write = SessionWork::new(move |_, _| {
            Ok((replace(&path, &fight, before.as_ref()), path, fight))
        });
        write.then_in(move |view: &mut RivalsView, (saved, path, fight), context| {
            context.has_unsaved_record = saved.is_err();
            if let (Ok(_), Some(record)) = (&saved, &mut view.real_fight.record) {
                record.saved = Some(fight);
            }
            let is_news = is_asked_for || saved != Ok(None);
            if is_news { tell_of_save(&path, &saved, &context.voice) } else { Effects::none() }
        })
    }
}
