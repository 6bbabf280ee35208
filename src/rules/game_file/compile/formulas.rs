//! Declares a game's figures and formulas, so that the lab, `calc` and the rules can reach them.

use super::context::{Compiler, FigureFacts, Moment, size};
use super::names::label_of;
use crate::expression::{DICE, Function, Name};
use crate::form::{Path, Problem, TextFault, read_formula};
use crate::formula::{Declared, Input, OwnWords};
use crate::message::{Id, Message, msg};
use crate::rules::game_file::program::{Figure, Quantity};
use crate::rules::game_file::written;

/// An input whose plot runs from 0 to well past its usual value.
fn around(name: &str, usual: f64) -> Input<Id> {
    let (low, high) =
        ((3.0 * usual).min(0.0), (3.0 * usual).max(if usual.fract() == 0.0 { 10.0 } else { 1.0 }));
    if usual.fract() == 0.0 {
        Input::Whole(name.into(), low, usual, high)
    } else {
        Input::Real(name.into(), low, usual, high)
    }
}

impl Compiler<'_> {
    /// The names in a text but for the constants, and its size. `admit` says what is wrong with one.
    fn inputs_of(
        &mut self,
        path: &Path,
        text: &str,
        admit: impl Fn(&Self, &str) -> Result<(), Message>,
    ) -> (Vec<String>, usize) {
        let Ok(expression) = read_formula(text) else { return Default::default() };
        let mut inputs = Vec::new();
        for Name { text: name, span } in expression.names() {
            let admitted = match name.strip_prefix("rules.") {
                Some(constant) if self.constants.iter().any(|it| it == constant) => continue,
                Some(constant) => Err(Problem::unknown_name(constant, &self.constants)),
                None => admit(self, name),
            };
            match admitted {
                Err(cause) => self.complain(
                    &path.join("is"),
                    TextFault { span: span.clone(), cause }.describe(text),
                ),
                Ok(()) if !inputs.contains(name) => inputs.push(name.clone()),
                Ok(()) => {}
            }
        }
        (inputs, size(&expression))
    }

    fn declare(
        &self,
        place: usize,
        words: &written::Words,
        text: &str,
        inputs: Vec<(Input<Id>, Message)>,
    ) -> &'static Declared {
        let (words, (inputs, labels)) = (words.compiled(), inputs.into_iter().unzip());
        let own = OwnWords {
            title: words.label,
            help: words.help.unwrap_or(msg!("game-formula-help")),
            inputs: labels,
        };
        Declared::of_game_file(place, [&words.name, text], self.source, inputs, own)
    }

    fn input_for(&self, name: &str) -> (Input<Id>, Message) {
        let Some(stat) = self.quantities[name].stat().map(|it| &self.game.stats[it]) else {
            return (around(name, 10.0), label_of(name, None));
        };
        let input = if stat.range().whole { Input::Whole } else { Input::Real };
        (
            input(name.into(), stat.min, stat.default, stat.max.max(stat.min + stat.step)),
            stat.words.compiled().label,
        )
    }

    /// A figure is a formula whose inputs are its owner's numbers.
    pub fn figure(&mut self, place: usize, figure: &written::Figure) -> Figure {
        let admit = |it: &Self, name: &str| match it.quantities.get(name) {
            Some(Quantity::Figure(other)) if *other >= place => {
                Err(msg!("problem-game-later-figure", name))
            }
            _ if name.contains('.') => Err(msg!("problem-game-figure-reads", name)),
            Some(_) => Ok(()),
            None => Err(Problem::unknown_name(
                name,
                &Vec::from_iter(it.quantities.keys().filter(|it| !it.contains('.'))),
            )),
        };
        let (names, size) = self.inputs_of(&Path::parse("figures").join(place), &figure.is, admit);
        let inputs = Vec::from_iter(names.iter().map(|name| self.quantities[name]));
        self.counts_rounds |= inputs.contains(&Quantity::Round);
        self.figures.push(FigureFacts {
            moment: inputs.iter().map(|&it| self.moment_of(it)).max().unwrap_or(Moment::Sheet),
            is_fixed: inputs.iter().all(|&it| self.is_fixed(it)),
            work: inputs
                .iter()
                .fold(size.max(1), |work, &it| work.saturating_add(self.work_of(it))),
        });
        // The panels work every figure out, used or not.
        self.add_work(self.figures[place].work);
        let formula = self.declare(
            place,
            &figure.words,
            &figure.is,
            names.iter().map(|name| self.input_for(name)).collect(),
        );
        Figure { formula, inputs, is_shown: figure.shown }
    }

    pub fn formula(&mut self, place: usize, formula: &written::Formula) -> &'static Declared {
        let (path, name) = (Path::parse("formulas").join(place), formula.words.key());
        if Function::named(&name).is_some()
            || name == DICE
            || self.game.figures.iter().any(|it| it.words.key() == name)
        {
            self.complain(&path.join("name"), msg!("problem-game-name-taken", name));
        }
        let names = Vec::from_iter(formula.inputs.iter().map(|(name, _)| name.to_lowercase()));
        let admit = |_: &Self, name: &str| {
            names.iter().any(|it| it == name).then_some(()).ok_or_else(|| {
                msg!("problem-game-no-input", name, inputs = crate::message::list(&names))
            })
        };
        self.inputs_of(&path, &formula.is, admit);
        let inputs = names
            .iter()
            .zip(&formula.inputs)
            .map(|(name, (_, usual))| (around(name, *usual), label_of(name, None)));
        self.declare(self.game.figures.len() + place, &formula.words, &formula.is, inputs.collect())
    }
}
