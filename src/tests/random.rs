//! Seeded random loadouts, and dice that do as a test says.

use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::actor::{BySide, Side};
use crate::engine::{ChanceTable, Check, Dice, RollKey};
use crate::form::{Form, KeyKind, Shape};
use crate::games::{Game, Loadout, Matchup, Rules};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

const NAMES: [&str; 6] = ["Axe", "Меч", "a \"b\" \\ c", "// no comment", "剣 (1,5)", "#![x] ‘y’"];

/// Mostly near `usual`, so that fights are fights, and now and then at a limit.
fn value(shape: &Shape, usual: &Value, rng: &mut Rng) -> Value {
    match shape {
        Shape::Flag => json!(rng.random_bool(0.3)),
        Shape::Number(range) => {
            let snap = |number: f64| {
                if range.whole { (number / range.step).trunc() * range.step } else { number }
            };
            let near = 2.0 * usual.as_f64().unwrap_or(0.0).abs().max(20.0 * range.step);
            range.value(match rng.random_range(0..40) {
                0 => range.min,
                1 => range.max,
                _ => snap(
                    rng.random_range(range.min.max(-near)..=range.max.min(near.max(range.min))),
                ),
            })
        }
        Shape::Text(_) => json!(format!("{}\n\tmore", NAMES.choose(rng).unwrap())),
        Shape::Name | Shape::Ref(_) => json!(NAMES.choose(rng)),
        Shape::Dice => json!(["1d4-2", "2d6+3", "1d8+1d6", "7", "6d8"].choose(rng)),
        // The same fights, by way of the interpreter.
        Shape::Formula if rng.random_bool(0.05) => {
            json!(format!("({}) * 1", usual.as_str().unwrap()))
        }
        Shape::Formula | Shape::GameFormula => usual.clone(),
        Shape::Named { keys: KeyKind::Stat, .. } if rng.random_bool(0.2) => {
            json!([["level", 3.0], ["Ранг", -0.5]])
        }
        Shape::Named { .. } => json!([]),
        Shape::Seed => json!(rng.random::<u64>()),
        Shape::Optional(inner) if rng.random_bool(0.3) => value(inner, usual, rng),
        Shape::Optional(_) => Value::Null,
        Shape::Choice(variants) => {
            // Each of the Master's tables takes seconds, so it has tests of its own.
            let mut drawn = std::iter::repeat_with(|| variants.choose(rng).unwrap());
            let variant = drawn.find(|it| it.name != "Master").unwrap();
            let filled =
                |payload| json!({ variant.name.as_str(): value(payload, &Value::Null, rng) });
            variant.payload.as_ref().map_or(json!(variant.name), filled)
        }
        Shape::List { min, max, .. } if min == max => usual.clone(),
        Shape::List { item, min, max } => {
            let length = rng.random_range(*min..=(*max).min(5));
            (0..length).map(|_| value(item, &Value::Null, rng)).collect()
        }
        Shape::Map { keys, value: shape } => {
            let mut keys = keys.to_vec();
            keys.shuffle(rng);
            keys.truncate(rng.random_range(0..4));
            keys.iter().map(|key| json!([key, value(shape, &Value::Null, rng)])).collect()
        }
        Shape::Record(record) => record
            .fields
            .iter()
            .map(|field| (field.key.as_str(), value(&field.shape, &field.default, rng)))
            .collect(),
    }
}

pub fn form(shape: &Arc<Shape>, rng: &mut Rng) -> Form {
    Form { shape: shape.clone(), value: value(shape, &Value::Null, rng) }
}

pub fn loadout(game: &Arc<Game>, rng: &mut Rng) -> Loadout {
    let mut tries =
        std::iter::repeat_with(|| Loadout::from_value(game, form(&game.sheet, rng).value));
    tries.find(|loadout| loadout.problems().is_empty()).unwrap()
}

pub fn rules(game: &Arc<Game>, rng: &mut Rng) -> Rules {
    let mut tries =
        std::iter::repeat_with(|| Rules { game: game.clone(), form: form(&game.settings, rng) });
    tries.find(|rules| rules.problems().is_empty()).unwrap()
}

/// One in four has random rules too.
pub fn matchup(game: &Arc<Game>, seed: u64) -> Matchup {
    let rng = &mut rng(seed);
    let rules = (seed % 4 == 3).then(|| rules(game, rng));
    Matchup::new(BySide::from_fn(|_| loadout(game, rng)), rules).unwrap()
}

/// Rolls, from 0 to 1, for side A's purposes. Every other roll is as high as can be, so every other
/// check fails.
pub struct Rigged<'a>(pub &'a [(&'static str, f64)]);

impl Rigged<'_> {
    fn roll(&self, key: RollKey) -> f64 {
        let given =
            self.0.iter().find(|(name, _)| key.actor.side == Side::A && *name == key.purpose.name);
        given.map_or(0.999_999_9, |(_, roll)| *roll)
    }
}

impl Dice for Rigged<'_> {
    fn check(&mut self, key: RollKey, chance: f64) -> Check {
        Check::of(self.roll(key), chance)
    }

    fn pick(&mut self, key: RollKey, count: usize) -> usize {
        (self.roll(key) * count as f64) as usize
    }

    fn draw(&mut self, key: RollKey, table: &ChanceTable) -> i32 {
        table.at(self.roll(key))
    }
}
