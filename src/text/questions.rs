//! An exercise in words, for the screen and for a worksheet alike.

use super::pages::page_text;
use super::{Voice, printable, tr};
use crate::actor::Side;
use crate::engine::Unit;
use crate::form::{BAG, DERIVED, Node, Shape};
use crate::games::Matchup;
use crate::lab::{Experiment, Neighbors, Slider};
use crate::lessons::{DiceQuestion, GivenFacts, NumberQuestion, SliderGoal};
use crate::message::msg;
use crate::store::Goal;

impl Voice {
    /// One that knows the names of the question's fighters.
    pub fn asking(&self, question: &NumberQuestion) -> Voice {
        match &question.given {
            GivenFacts::Calculation(matchup, _) | GivenFacts::Matchup { matchup, .. } => {
                self.facing(matchup)
            }
            GivenFacts::Formula(_) | GivenFacts::Dice(_) => self.clone(),
        }
    }

    /// A formula's inputs that are not neutral. None is broken across two lines.
    pub fn givens(&self, experiment: &Experiment, hidden: &[Slider]) -> String {
        let fields = experiment
            .inputs
            .shape
            .fields()
            .iter()
            .filter(|field| hidden.iter().all(|it| it.key != field.key));
        let given = fields.filter_map(|field| {
            let value = &experiment.inputs.value[field.key.as_str()];
            let matters = field.required
                || value.is_string()
                || *value != field.default
                || value.as_f64().is_some_and(|it| it != 0.0);
            let label = self.label_of(&experiment.formula.name, field);
            matters.then(|| {
                format!("{label}: {}", self.value(&field.shape, value)).replace(' ', "\u{a0}")
            })
        });
        Vec::from_iter(given).join(" · ")
    }

    pub fn input_label(&self, experiment: &Experiment, key: &str) -> String {
        let field = experiment.inputs.shape.fields().iter().find(|it| it.key == key);
        field.map_or_else(|| printable(key), |it| self.label_of(&experiment.formula.name, it))
    }

    pub fn neighbors(
        &self,
        experiment: &Experiment,
        Neighbors { slider, points }: &Neighbors,
    ) -> String {
        let [(from, low), (to, high)] = points.map(|(place, result)| {
            (self.number(place), self.quantity(result, experiment.formula.unit))
        });
        tr!(
            self,
            "lesson-neighbors",
            input = self.input_label(experiment, &slider.key),
            from,
            low,
            to,
            high
        )
    }

    pub(super) fn dice(&self, DiceQuestion { text, rolls, .. }: &DiceQuestion) -> String {
        let named =
            Vec::from_iter(rolls.iter().map(|(name, roll)| printable(&format!("{name} = {roll}"))));
        let text = printable(text).replace(">=", "≥").replace("<=", "≤");
        if named.is_empty() {
            text
        } else {
            tr!(self, "lesson-dice-where", text, rolls = named.join(", "))
        }
    }

    pub fn asked(&self, question: &NumberQuestion) -> String {
        match &question.given {
            GivenFacts::Formula(experiment) => page_text(self, experiment, "question"),
            GivenFacts::Calculation(_, known) => {
                tr!(self, "lesson-next-step", label = self.line(&question.working[*known]).label)
            }
            GivenFacts::Matchup { .. } => tr!(self, "lesson-odds", a = Side::A, b = Side::B),
            GivenFacts::Dice(dice) => tr!(
                self,
                "lesson-dice",
                is_chance = question.unit == Unit::Chance,
                dice = self.dice(dice)
            ),
        }
    }

    pub fn precision(&self, question: &NumberQuestion) -> String {
        match question.unit {
            // Rounded down, so that whatever it allows is taken.
            Unit::Chance => tr!(
                self,
                "lesson-in-percent",
                points = self.number((question.within * 1e4 + 1e-6).floor() / 100.0)
            ),
            Unit::Number if question.within == 0.0 => tr!(self, "lesson-exactly"),
            Unit::Number => tr!(self, "lesson-roughly"),
        }
    }

    pub fn answer(&self, question: &NumberQuestion) -> String {
        match &question.given {
            GivenFacts::Matchup { odds, .. } => self.share(question.answer, odds, 1),
            _ => self.quantity(question.answer, question.unit),
        }
    }

    pub fn goal(&self, reach: &SliderGoal) -> String {
        let (id, goal) = match reach.goal {
            Goal::AtLeast(least) => ("lesson-at-least", least),
            Goal::AtMost(most) => ("lesson-at-most", most),
        };
        self.say(&msg!(id, goal = self.quantity(goal, reach.experiment.formula.unit)))
    }

    /// All that is set in a part of a fighter.
    fn particulars(&self, node: &Node<'_>) -> Vec<String> {
        let is_set = |it: &Node<'_>| {
            let is_hidden =
                it.is_shorthand || ["name", "notes", BAG, DERIVED].contains(&it.path.last());
            !is_hidden && it.field.is_none_or(|field| field.required || field.default != *it.value)
        };
        let describe = |it: Node<'_>| match it.content().shape.when_set() {
            Shape::List { item, .. } if !item.fields().is_empty() => {
                self.particulars(&it).join(", ")
            }
            Shape::Record(_) => {
                format!("{} ({})", self.label(&it), self.particulars(&it).join(", "))
            }
            _ => format!("{} {}", self.label(&it), self.value(it.shape, it.value)),
        };
        node.children().into_iter().filter(is_set).map(describe).collect()
    }

    /// A line for each different fighter. The voice must face the matchup.
    pub fn fighters(&self, matchup: &Matchup) -> Vec<String> {
        let line = |actor| {
            let fighter = matchup.loadout(actor);
            let facts = self.particulars(&fighter.sheet.root()).join(", ");
            tr!(self, "lesson-fighter", who = actor, facts)
        };
        matchup.distinct_actors().map(line).collect()
    }
}
