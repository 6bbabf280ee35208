//! Fits what was made for one version of a game file to another.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Game, Holding, Loadout, Matchup, Rules, Team};
use crate::engine::TARGET;
use crate::form::{DERIVED, EXTRA, Field, Form, Path, Problem, Shape};
use crate::message::{Message, list, msg};

/// Nothing, if the field can hold nothing like it.
fn nearest(field: &Field, value: &Value) -> Option<Value> {
    match field.shape.when_set() {
        Shape::Number(range) => {
            Some(range.value(range.rounded(value.as_f64()?).clamp(range.min, range.max)))
        }
        Shape::Choice(_) => field.shape.variant_of(value).map(|_| value.clone()),
        _ => (!value.is_null()).then(|| value.clone()),
    }
}

/// Takes out the entries of a map that `is_it` picks by their key.
fn take_entries(map: &mut Value, is_it: impl Fn(&str) -> bool) -> Vec<Value> {
    let is_it = |pair: &mut Value| pair[0].as_str().is_some_and(|key| is_it(&key.to_lowercase()));
    map.as_array_mut().map(|pairs| pairs.extract_if(.., is_it).collect()).unwrap_or_default()
}

impl Loadout {
    /// `old` has a sheet's keys, with null for a stat that is left out. A stat that the game has
    /// dropped is kept among the extra ones, and comes back from there if the game's does.
    pub fn fitted(game: &Arc<Game>, old: &Value) -> Loadout {
        let (mut new, mut notices, fields) = (old.clone(), Vec::new(), game.fighter_fields());
        let mut note = |change: Message| {
            notices.push(msg!(
                "game-fitted",
                name = old["name"].as_str().unwrap_or_default(),
                change
            ))
        };
        let stat_of = |key: &str| key.trim_start_matches("fighter.").to_owned();
        for pair in
            take_entries(&mut new[DERIVED], |key| fields.iter().all(|it| it.key != stat_of(key)))
        {
            note(msg!("game-derivation-dropped", stat = pair[0].as_str().unwrap_or_default()));
        }
        let mut missing = Vec::new();
        for field @ Field { key, .. } in fields {
            let mut given = old[key.as_str()].clone();
            if given.is_null()
                && let Some(pair) = take_entries(&mut new[EXTRA], |it| key == it).pop()
            {
                given = pair[1].clone();
            }
            let value = nearest(field, &given).unwrap_or_else(|| field.default.clone());
            let text = |value: &Value| {
                value
                    .as_str()
                    .map(String::from)
                    .or_else(|| Some(value.as_f64()?.to_string()))
                    .unwrap_or_default()
            };
            let is_derived =
                !take_entries(&mut old[DERIVED].clone(), |it| *key == stat_of(it)).is_empty();
            if given.is_null() && !is_derived && matches!(field.shape, Shape::Number(_)) {
                missing.push((key.as_str(), text(&value)));
            } else if !given.is_null() && text(&given) != text(&value) {
                note(msg!("game-stat-moved", stat = key, from = text(&given), to = text(&value)));
            }
            new[key.as_str()] = value;
        }

        let sheet =
            game.sheet.fields().iter().map(|it| (it.key.as_str(), new[it.key.as_str()].take()));
        let mut loadout = Loadout::from_value(game, sheet.collect());
        for (stat, value) in old
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, _)| game.sheet.fields().iter().all(|it| it.key != *key))
        {
            let is_kept =
                loadout.sheet.set(&Path::parse(EXTRA).join(stat), json!(value.as_f64())).is_ok();
            let meant = Problem::probably_meant(
                stat,
                &Vec::from_iter(missing.iter().map(|(stat, _)| *stat)),
            );
            note(msg!(
                "game-stat-dropped",
                stat,
                is_kept,
                is_near = meant.is_some(),
                meant = meant.unwrap_or_default()
            ));
        }
        if !missing.is_empty() {
            let all = missing.iter().map(|(stat, value)| format!("{stat} {value}"));
            note(msg!("game-stats-added", count = missing.len(), all = list(all)));
        }
        Loadout { notices, ..loadout }
    }
}

impl Team {
    pub fn fitted(&self, game: &Arc<Game>) -> Team {
        if self.game() == game {
            self.clone()
        } else {
            self.map(|it| Loadout::fitted(game, &it.sheet.value))
        }
    }
}

/// The new shape's defaults, but for what had been changed from the old one's.
fn changes_carried(old: &Shape, value: &Value, new: &Shape) -> Value {
    let carried = |field: &Field| {
        let (was, value) =
            (old.fields().iter().find(|it| it.key == field.key)?, &value[field.key.as_str()]);
        match field.shape {
            _ if *value == was.default => None,
            Shape::Record(_) => Some(changes_carried(&was.shape, value, &field.shape)),
            _ => nearest(field, value),
        }
    };
    new.fields()
        .iter()
        .map(|field| (field.key.as_str(), carried(field).unwrap_or_else(|| field.default.clone())))
        .collect()
}

impl Rules {
    pub fn fitted(&self, game: &Arc<Game>) -> Rules {
        let value = changes_carried(&self.form.shape, &self.form.value, &game.settings);
        Rules { game: game.clone(), form: Form { shape: game.settings.clone(), value } }
    }
}

impl Holding {
    pub fn fitted(&self, game: &Arc<Game>) -> Holding {
        match self {
            Holding::Team(team) => Holding::Team(team.fitted(game)),
            Holding::Rules(rules) if rules.game == *game => self.clone(),
            Holding::Rules(rules) => Holding::Rules(rules.fitted(game)),
        }
    }
}

impl Matchup {
    pub fn fitted(&self, game: &Arc<Game>) -> Matchup {
        Matchup {
            rules: self.rules.fitted(game),
            sides: self.sides.clone().map(|team| team.fitted(game)),
        }
    }
}

impl Game {
    /// A person's order, without the actions that the game no longer has.
    pub fn fitted_order(&self, old: &Value) -> Value {
        let field = |field: &Field| {
            (
                field.key.to_string(),
                nearest(field, &old[field.key.as_str()]).unwrap_or_else(|| field.default.clone()),
            )
        };
        let target = old.get(TARGET).map(|it| (TARGET.into(), it.clone()));
        self.order.fields().iter().map(field).chain(target).collect()
    }
}
