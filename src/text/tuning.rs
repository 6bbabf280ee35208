//! The tuning tools' findings in words.

use std::collections::HashMap;

use super::{Voice, printable, tr};
use crate::actor::Side;
use crate::analysis::{Estimate, Odds};
use crate::form::{Form, Path};
use crate::games::{FormKey, Matchup, Owner, Part};
use crate::tune::{Balance, BalanceVerdict, Jump, Roster, StatWeight, TunableField};

impl Voice {
    pub fn roster_method(&self, roster: &Roster) -> String {
        let fights = roster.fights;
        let margins = roster.scores.iter().flatten().flatten().map(|score| score.margin);
        let (margin, partly) =
            (self.margin(margins.fold(0.0, f64::max)), roster.sampled < roster.pairs);
        match roster.sampled {
            0 => tr!(self, "method-exact"),
            _ => tr!(
                self,
                "method-sampled",
                margin,
                count = fights as i64,
                fights = self.count(fights),
                partly
            ),
        }
    }

    /// Fighters' names. Where two have the same, each is followed by where it is from.
    pub fn told_apart<'a>(&self, fighters: impl Iterator<Item = (&'a str, String)>) -> Vec<String> {
        let named = Vec::from_iter(fighters.map(|(name, file)| (self.name(name), file)));
        let mut counts = HashMap::<&str, usize>::new();
        named.iter().for_each(|(name, _)| *counts.entry(name).or_default() += 1);
        let label = |(name, file): &(String, String)| match counts[name.as_str()] {
            1 => name.clone(),
            _ => format!("{name} ({})", printable(file)),
        };
        named.iter().map(label).collect()
    }

    /// Empty if the figure is exact.
    pub fn margin_of(&self, estimate: Estimate) -> String {
        if estimate.margin > 0.0 { self.margin(estimate.margin) } else { String::new() }
    }

    pub fn part(&self, part: Part) -> String {
        match part {
            Part::Team(side) => self.names[side].clone(),
            Part::Rules => tr!(self, "part-rules"),
        }
    }

    pub fn form_name(&self, key: FormKey) -> String {
        match key {
            FormKey::Fighter(actor) => self.actor(actor),
            FormKey::Rules => self.part(Part::Rules),
        }
    }

    pub fn owner(&self, owner: Owner) -> String {
        match owner {
            Owner::Team(side) => self.names[side].clone(),
            Owner::Member(actor) => self.actor(actor),
            Owner::AllFighters => tr!(self, "part-all"),
            Owner::Rules => self.part(Part::Rules),
        }
    }

    /// The field with what holds it, as in "Longsword, Power".
    pub fn tunable(&self, matchup: &Matchup, tunable: &TunableField) -> String {
        let Ok(forms) = tunable.owner.forms(matchup) else { return tunable.name() };
        self.field_in(matchup.form(forms[0]), &tunable.path)
    }

    pub fn field_in(&self, form: &Form, path: &Path) -> String {
        let around = std::iter::successors(Some(path.clone()), |path| path.parent());
        let mut labels = Vec::new();
        for path in around.filter(|path| !path.0.is_empty()) {
            let Ok(node) = form.node(&path) else {
                labels.push(self.term(path.last()));
                continue;
            };
            labels.push(self.label(&node));
            if node.name().is_some() {
                break;
            }
        }
        labels.reverse();
        labels.join(" › ")
    }

    pub fn tunable_value(&self, tunable: &TunableField, number: f64) -> String {
        match (&tunable.dice, tunable.stored(number)) {
            (Some(_), Ok(dice)) => dice.as_str().unwrap_or_default().into(),
            _ => self.number(number) + if tunable.range.percent { "%" } else { "" },
        }
    }

    pub fn jump(&self, tunable: &TunableField, jump: &Jump) -> String {
        let [from, to] = [jump.from, jump.to].map(|value| self.tunable_value(tunable, value));
        tr!(self, "sweep-jump", from, to, change = self.gain(jump.change, 1))
    }

    /// For a jump from the cell on the left, from the one above, or from both.
    pub fn jump_sign(jumps: [bool; 2]) -> char {
        match jumps {
            [false, false] => ' ',
            [true, false] => '→',
            [false, true] => '↓',
            [true, true] => '»',
        }
    }

    /// The step that was taken, what it gained, and any doubt about that.
    pub fn weight(&self, weight: &StatWeight) -> [String; 3] {
        let StatWeight { tunable, to, gain, ties_with_next } = weight;
        let tie = || if *ties_with_next { tr!(self, "weight-tied") } else { String::new() };
        let doubt = self.doubt(*gain).unwrap_or_else(tie);
        let [from, to] = [tunable.start(), *to].map(|value| self.tunable_value(tunable, value));
        [format!("{from} → {to}"), self.gain(*gain, 2), doubt]
    }

    /// Why a gain cannot be told from 0, if it cannot.
    pub fn doubt(&self, gain: Estimate) -> Option<String> {
        match (gain.is_clear(), gain.margin > 0.0) {
            (true, _) => None,
            (false, true) => Some(tr!(self, "weight-unclear")),
            (false, false) => Some(tr!(self, "weight-nothing")),
        }
    }

    pub fn balance(&self, matchup: &Matchup, balance: &Balance) -> Vec<String> {
        let Balance { tunable, target, start, best, verdict } = balance;
        let field = tr!(
            self,
            "knob-of",
            owner = self.owner(tunable.owner),
            field = self.tunable(matchup, tunable)
        );
        let score = |odds: &Odds| self.score(odds.score(Side::A), 1);
        let (side, target, value) =
            (Side::A, self.percent(*target), self.tunable_value(tunable, best.value));
        let now = tr!(
            self,
            if tunable.value.is_none() && tunable.mean.is_some() {
                "balance-averaged"
            } else {
                "balance-now"
            },
            field,
            value = self.tunable_value(tunable, start.value),
            side,
            score = score(&start.odds)
        );
        let found = match verdict {
            BalanceVerdict::Reached => {
                tr!(self, "balance-reached", target, value, side, score = score(&best.odds))
            }
            BalanceVerdict::JumpedOver(other) => tr!(
                self,
                "balance-jumped",
                target,
                value,
                score = score(&best.odds),
                other = self.tunable_value(tunable, other.value),
                other_score = score(&other.odds)
            ),
            BalanceVerdict::OutOfReach => tr!(
                self,
                "balance-none",
                target,
                range = self.range(&tunable.range),
                value,
                score = score(&best.odds)
            ),
        };
        vec![
            now,
            found,
            tr!(self, "score-note", method = self.method([&start.odds, &best.odds], false)),
        ]
    }
}
