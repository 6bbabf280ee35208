//! A whole matchup, as a part of a larger file.

use std::sync::Arc;

use serde_json::{Value, json};

use super::team::{own_fields, with_own_fields};
use crate::actor::{BySide, MOST_MEMBERS, Side};
use crate::form::{Field, Form, Problem, Shape, field, list_of, record};
use crate::games::{FormKey, Game, Loadout, Matchup, Rules};

const RULES: &str = "rules";

/// A side's first member stands under the side's own key, and the rest of its team under this.
fn team_key(side: Side) -> String {
    format!("{}_team", side.key())
}

/// The rules, then the two sides.
pub fn fields(game: &Game) -> Vec<Field> {
    let sheet = |side: Side| field(side.key(), Shape::clone(&game.sheet)).required(Value::Null);
    let team = |side: Side| {
        let [name, targeting] = own_fields();
        let others = field("others", list_of(Shape::clone(&game.sheet), MOST_MEMBERS - 1));
        field(team_key(side), record("Team", [name, targeting, others]))
    };
    vec![
        field(RULES, Shape::clone(&game.settings)),
        sheet(Side::A),
        team(Side::A),
        sheet(Side::B),
        team(Side::B),
    ]
}

/// `at` is the path of the record that holds it.
pub fn read(game: &Arc<Game>, record: &Value, at: &str) -> Result<Matchup, Vec<Problem>> {
    let team = |side: Side| {
        let rest = &record[team_key(side)];
        let sheets = [&record[side.key()]]
            .into_iter()
            .chain(rest["others"].as_array().into_iter().flatten());
        with_own_fields(sheets.map(|it| Loadout::from_value(game, it.clone())).collect(), rest)
    };
    let form = Form { shape: game.settings.clone(), value: record[RULES].clone() };
    let matchup =
        Matchup { rules: Rules { game: game.clone(), form }, sides: BySide::try_from_fn(team)? };
    let place = |problem: Problem, key| match key {
        FormKey::Fighter(actor) if actor.member > 0 => problem
            .under(&(actor.member - 1).to_string())
            .under("others")
            .under(&team_key(actor.side)),
        _ => problem.under(&key.key()),
    };
    let keys = matchup.distinct_actors().map(FormKey::Fighter).chain([FormKey::Rules]);
    let problems =
        Vec::from_iter(keys.flat_map(|key| {
            matchup.problems(key).into_iter().map(move |it| place(it, key).under(at))
        }));
    if problems.is_empty() { Ok(matchup) } else { Err(problems) }
}

pub fn write(matchup: &Matchup) -> Value {
    let mut record = json!({RULES: matchup.rules.form.value});
    for side in Side::BOTH {
        let team = &matchup.sides[side];
        let others = Vec::from_iter(team.members().skip(1).map(|it| &it.sheet.value));
        record[side.key()] = team.first().sheet.value.clone();
        record[team_key(side)] =
            json!({"name": team.title, "targeting": team.targeting, "others": others});
    }
    record
}
