//! Whether the winner depends on what the origin leaves open, or does not say at all.

use serde_json::{Value, json};

use super::{Evaluator, Measure};
use crate::actor::Side;
use crate::analysis::{Estimate, Odds};
use crate::engine::NoAnswer;
use crate::form::{Form, Node, Path, Shape};
use crate::formula::Declared;
use crate::games::Matchup;
use crate::message::Source;

/// A house constant is moved by this share of itself, each way.
const FIFTH: f64 = 0.2;
/// A difference smaller than this is the floats' error.
const NOISE: f64 = 1e-9;

/// The side with the higher score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Favorite {
    Is(Side),
    /// The odds are even, or too near it for the sample to tell.
    Neither,
}

impl Favorite {
    pub fn of(odds: &Odds) -> Favorite {
        let Estimate { value, margin } = odds.score(Side::A);
        match value - 0.5 {
            lead if lead.abs() <= margin.max(NOISE) => Favorite::Neither,
            lead => Favorite::Is(if lead > 0.0 { Side::A } else { Side::B }),
        }
    }
}

/// One setting, tried at one other value.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub path: Path,
    pub source: Source,
    pub from: Value,
    pub to: Value,
    pub odds: Odds,
    /// In side A's score.
    pub shift: Estimate,
    /// Whether it makes a favorite of a side that is none now.
    pub changes_favorite: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guesses {
    pub odds: Odds,
    /// Those that change the favorite come first, and then the largest shifts.
    pub tried: Vec<Guess>,
    /// Guesses that have no other value to try, such as a constant of 0.
    pub untried_settings: Vec<Path>,
    /// A whole formula has no other way to be read, and no fifth.
    pub untried_formulas: Vec<&'static Declared>,
}

fn other_values(form: &Form, node: &Node<'_>) -> Vec<Value> {
    let mut values = match (node.shape, node.value.as_f64(), node.field) {
        (Shape::Number(range), _, Some(field)) if field.source == Some(Source::Reading) => {
            Vec::from_iter(field.other_reading.map(|other| range.value(other)))
        }
        (Shape::Number(range), Some(now), _) => Vec::from([-1.0, 1.0].map(|way| {
            let moved = range.rounded(now * (1.0 + way * FIFTH));
            // A small whole number still moves, by the least that it can.
            let moved = if moved == now && now != 0.0 { now + way } else { moved };
            range.value(moved.clamp(range.min, form.ceiling(node).unwrap_or(range.max)))
        })),
        (Shape::Flag, ..) => vec![json!(*node.value != true)],
        (shape, ..) => form.options(shape),
    };
    values.retain(|value| value != node.value);
    values
}

/// A setting that the user has changed is no longer our guess, and stays as they set it.
pub fn guesses(matchup: &Matchup, mut evaluator: Evaluator<'_>) -> Result<Guesses, NoAnswer> {
    let is_guess = |source: Source| matches!(source, Source::Reading | Source::House);
    let (base, form) = (evaluator.measure_next(matchup)?, &matchup.rules.form);
    let mut ours = Vec::new();
    for node in
        form.nodes().into_iter().filter(|it| !matches!(it.shape, Shape::Record(_) | Shape::Formula))
    {
        let field = node.field.filter(|field| field.default == *node.value);
        ours.extend(
            field
                .and_then(|field| field.source)
                .filter(|&it| is_guess(it))
                .map(|source| (source, node)),
        );
    }
    let (mut tried, mut untried_settings) = (Vec::new(), Vec::new());
    for (index, (source, node)) in ours.iter().enumerate() {
        let so_far = tried.len();
        for to in other_values(form, node) {
            let mut other = matchup.clone();
            if other.rules.form.set(&node.path, to.clone()).and_then(|()| other.check()).is_err() {
                continue;
            }
            let measured = evaluator.measure_next(&other)?;
            let shift = measured.gain_over(&base, Measure::Score(Side::A)).without_noise(NOISE);
            let favorite = Favorite::of(&measured.odds);
            tried.push(Guess {
                path: node.path.clone(),
                source: *source,
                from: node.value.clone(),
                to,
                odds: measured.odds,
                shift,
                changes_favorite: shift.is_clear()
                    && ![Favorite::Neither, Favorite::of(&base.odds)].contains(&favorite),
            });
        }
        untried_settings.extend((tried.len() == so_far).then(|| node.path.clone()));
        evaluator.watch.progress(index + 1, ours.len());
    }
    tried.sort_by_key(|it| std::cmp::Reverse((it.changes_favorite, it.shift.rank(NOISE))));
    let formulas = matchup.game().declared.iter().copied();
    let untried_formulas =
        formulas.filter(|it| is_guess(it.source) && !it.is_own_in(form)).collect();
    Ok(Guesses { odds: base.odds, tried, untried_settings, untried_formulas })
}
