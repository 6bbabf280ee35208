//! What a learner is told after answering: hints, the working of dice, and trials.

use super::{Voice, tr};
use crate::actor::Side;
use crate::engine::Unit;
use crate::lessons::{DiceQuestion, GivenFacts, Mistake, NumberQuestion, Trials};

/// More values than this are not listed.
const MOST_LISTED: usize = 24;
/// With more ways for the dice to fall, chances are given in percent.
const MOST_WAYS: f64 = 1e6;
/// Nobody is told to count more ways than this one by one.
const WAYS_TO_GO_THROUGH: f64 = 64.0;

impl Voice {
    /// It never gives the answer away.
    pub fn hint(&self, question: &NumberQuestion, mistake: &Mistake) -> Option<String> {
        let voice = self.asking(question);
        let line = |step: usize| voice.line(&question.working[step]);
        Some(match (mistake, &question.given) {
            (Mistake::Unrounded(step), _) => {
                tr!(voice, "mistake-unrounded", step = line(*step).label)
            }
            (Mistake::RoundedOtherwise(step), _) => {
                tr!(voice, "mistake-rounded-otherwise", step = line(*step).label)
            }
            (Mistake::StoppedAt(step), _) => {
                tr!(voice, "mistake-stopped", step = line(*step).label)
            }
            (Mistake::LeftOut(key), GivenFacts::Formula(experiment)) => {
                tr!(voice, "mistake-left-out", input = voice.input_label(experiment, key))
            }
            (Mistake::Opposite, _) => tr!(voice, "mistake-opposite"),
            (Mistake::DecimalPoint, _) => tr!(voice, "mistake-decimal-point"),
            (Mistake::EquallyLikely, _) => tr!(voice, "mistake-equally-likely"),
            (Mistake::Boundary, _) => tr!(voice, "mistake-boundary"),
            (Mistake::Unknown(Some(step)), _) => {
                tr!(voice, "mistake-start", step = line(*step).label, working = line(*step).working)
            }
            (_, GivenFacts::Dice(dice)) if (2.0..=WAYS_TO_GO_THROUGH).contains(&dice.ways) => {
                tr!(voice, "mistake-count-ways", ways = voice.count(dice.ways as u64))
            }
            _ => return None,
        })
    }

    pub fn dice_working(&self, dice: &DiceQuestion) -> Vec<String> {
        let counts = dice.ways <= MOST_WAYS;
        let (all, result) = (self.number(dice.ways), self.quantity(dice.answer(), dice.unit()));
        let share = |chance: f64| {
            if counts {
                format!("{}/{all}", (chance * dice.ways).round())
            } else {
                self.percent(chance)
            }
        };
        let values = dice.passing().unwrap_or_else(|| {
            if dice.unit() == Unit::Chance { Vec::new() } else { dice.spread.clone() }
        });
        let terms = |term: &dyn Fn(String, String) -> String| {
            Vec::from_iter(
                values.iter().map(|&(value, chance)| term(self.number(value), share(chance))),
            )
        };
        let ways =
            counts.then(|| tr!(self, "lesson-dice-ways", ways = self.count(dice.ways as u64)));
        let is_listed = (1..=MOST_LISTED).contains(&values.len());
        let sum = match dice.unit() {
            Unit::Chance => {
                let each = is_listed.then(|| {
                    tr!(
                        self,
                        "lesson-dice-each",
                        values = terms(&|value, share| format!("{value} ({share})")).join("; ")
                    )
                });
                each.into_iter()
                    .chain(counts.then(|| {
                        tr!(self, "lesson-dice-share", share = share(dice.answer()), result)
                    }))
                    .collect()
            }
            Unit::Number if is_listed => vec![tr!(
                self,
                "lesson-dice-mean",
                sum = terms(&|value, share| format!("{value}\u{a0}×\u{a0}{share}")).join(" + "),
                result
            )],
            Unit::Number => vec![tr!(self, "lesson-dice-many")],
        };
        ways.into_iter().chain(sum).collect()
    }

    pub fn trials_subject(&self, Trials { subject, .. }: &Trials) -> String {
        match &subject.given {
            GivenFacts::Dice(dice) => tr!(
                self,
                "lesson-trials-dice",
                is_chance = subject.unit == Unit::Chance,
                dice = self.dice(dice)
            ),
            _ => tr!(self.asking(subject), "lesson-trials-fight", a = Side::A, b = Side::B),
        }
    }

    /// One row of cells: the size, each run, and how far apart they lie.
    pub fn trials_row(&self, trials: &Trials, size: usize) -> Vec<String> {
        let is_chance = trials.subject.unit == Unit::Chance;
        let shown =
            |it: f64| if is_chance { self.fixed(100.0 * it, 1) + "%" } else { self.fixed(it, 2) };
        let spread = tr!(
            self,
            "lesson-trials-spread",
            is_chance,
            spread = shown(trials.spread(size)).trim_end_matches('%')
        );
        let size_words =
            tr!(self, "lesson-trials-size", size = self.count(Trials::SIZES[size] as u64));
        [size_words].into_iter().chain(trials.runs[size].map(shown)).chain([spread]).collect()
    }
}
