//! A whole matchup, as a part of a larger file.

use std::sync::Arc;

use serde_json::Value;

use crate::actor::{BySide, Side};
use crate::form::{Field, Form, Problem, Shape, field};
use crate::games::{Game, Loadout, Matchup, Part, Rules};

/// The rules, then the two fighters.
pub fn fields(game: &Game) -> Vec<Field> {
    let sheet = |side: Side| field(side.key(), Shape::clone(&game.sheet)).required(Value::Null);
    vec![field(Part::Rules.key(), Shape::clone(&game.settings)), sheet(Side::A), sheet(Side::B)]
}

/// `at` is the path of the record that holds it.
pub fn read(game: &Arc<Game>, record: &Value, at: &str) -> Result<Matchup, Vec<Problem>> {
    let value = |part: Part| record[part.key()].clone();
    let matchup = Matchup {
        rules: Rules {
            game: game.clone(),
            form: Form { shape: game.settings.clone(), value: value(Part::Rules) },
        },
        sides: BySide::from_fn(|side| Loadout::from_value(game, value(Part::Fighter(side)))),
    };
    let problems = Vec::from_iter(Part::ALL.into_iter().flat_map(|part| {
        matchup.problems(part).into_iter().map(move |it| it.under(part.key()).under(at))
    }));
    if problems.is_empty() { Ok(matchup) } else { Err(problems) }
}

pub fn write(matchup: &Matchup) -> Value {
    Value::from_iter(Part::ALL.map(|part| (part.key(), matchup.form(part).value.clone())))
}
