//! The file of a real fight that was written down.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::formats::typed;
use super::formats::{VERSION, ruleset_of, version_field};
use super::replay::{outcome_named, result_field, result_name};
use super::{Format, Library, embedded};
use crate::actor::{BySide, Side};
use crate::form::{Problem, Shape, field, list_of, record, variant};
use crate::games::{Game, RecordedFight};
use crate::message::msg;
use crate::rules::arena::{Deeds, RealFight};
use crate::rules::{MOST_ROUNDS, repeated_names};

#[derive(Serialize, Deserialize)]
struct WrittenRound {
    a: Deeds,
    b: Deeds,
}

impl Format for RecordedFight {
    const TELLING_FIELD: &'static str = "recorded";
    const MOST_MEBIBYTES: u32 = 8;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let sheets = |game: &_| variant("Arena", record("Arena", embedded::fields(game)));
            let sheets = Shape::Choice(Vec::from_iter(Game::named("arena").map(|it| sheets(it))));
            let round = record("Round", Side::BOTH.map(|side| field(side.key(), Deeds::shape())));
            let fields = [
                version_field(),
                field("recorded", sheets).required(Value::Null),
                field("rounds", list_of(round, MOST_ROUNDS as usize)),
                result_field(),
            ];
            record("Record", fields)
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<RecordedFight, Vec<Problem>> {
        let (game, sheets) = ruleset_of(&file["recorded"], &[])?;
        let matchup = embedded::read(game, sheets, "recorded")?;
        let rounds = typed::<Vec<WrittenRound>>(&file["rounds"])?.into_iter();
        let rounds = Vec::from_iter(rounds.map(|WrittenRound { a, b }| BySide([a, b])));
        let mut problems = Vec::new();
        for (index, round) in rounds.iter().enumerate() {
            for side in Side::BOTH {
                let (deeds, path) = (&round[side], format!("rounds.{index}.{}", side.key()));
                let names = deeds.abilities.iter().map(|it| &*it.name);
                problems.extend(repeated_names(&format!("{path}.abilities"), names));
                let has_hit =
                    |zone| deeds.strikes.iter().any(|it| it.0 == zone && it.1.damage().is_some());
                if !deeds.pierced.iter().copied().all(has_hit) {
                    problems.push(Problem::at(
                        &format!("{path}.pierced"),
                        msg!("problem-pierced-no-hit"),
                    ));
                }
            }
        }
        let facts = RealFight { rounds, outcome: outcome_named(&file["result"]) };
        if problems.is_empty() { Ok(RecordedFight { matchup, facts }) } else { Err(problems) }
    }

    fn to_file(&self) -> Value {
        let rounds = self.facts.rounds.iter().cloned().map(|BySide([a, b])| WrittenRound { a, b });
        json!({
            "version": VERSION,
            "recorded": {"Arena": embedded::write(&self.matchup)},
            "rounds": Vec::from_iter(rounds),
            "result": result_name(self.facts.outcome),
        })
    }
}

impl Library {
    /// A place that is free for a new record of a fight between these two.
    pub fn path_for_record(&self, names: [&str; 2]) -> PathBuf {
        let path = |number| {
            self.saves.join("records").join(Library::stem_for_fight(names, number) + ".ron")
        };
        (1..).map(path).find(|path| !path.exists()).unwrap_or_default()
    }
}
