//! The fights that a person has played to the end against a tactic, and how well they chose.
//!
//! Each is kept as a replay. Its grade takes seconds to work out, so that is done when it is first
//! wanted, and kept beside it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::folders::files;
use super::formats::typed;
use super::formats::{VERSION, version_field};
use super::{Error, Format, Library, Replay};
use crate::actor::Side;
use crate::form::{Problem, Shape, field, name, real, record, whole};
use crate::games::Game;
use crate::message::Id;
use crate::rules::MOST_ROUNDS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub fighter: String,
    pub rival: String,
    /// The name of the rival's tactic.
    pub tactic: Id,
    /// The person's: 1 for a win, 0.5 for a draw and 0 for a loss.
    pub score: f64,
    pub rounds: u32,
    /// How much of the score the person's plans gave up in an average round, against the best
    /// reply to the rival's tactic.
    pub missed: f64,
    /// The same, against the best strategy and an opponent who plays its best.
    pub misplay: f64,
}

impl Format for Grade {
    const TELLING_FIELD: &'static str = "grade";

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let names = ["fighter", "rival", "tactic"].map(|key| field(key, name()).required(""));
            let shares = ["score", "missed", "misplay"].map(|key| field(key, real(0.0, 1.0, 0.01)));
            let grade = [&names[..], &shares, &[field("rounds", whole(1, MOST_ROUNDS))]].concat();
            record(
                "Rehearsal",
                [version_field(), field("grade", record("Grade", grade)).required(Value::Null)],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<Grade, Vec<Problem>> {
        typed(&file["grade"])
    }

    fn to_file(&self) -> Value {
        json!({"version": VERSION, "grade": self})
    }
}

impl Grade {
    pub fn path_beside(replay: &Path) -> PathBuf {
        replay.with_extension("grade")
    }
}

impl Library {
    /// Their replays, the oldest first.
    pub fn rehearsals(&self) -> Vec<PathBuf> {
        let all = files(&self.state("rehearsals"), 1).map(|entry| entry.into_path());
        let mut replays =
            Vec::from_iter(all.filter(|it| it.extension().is_some_and(|it| it == "ron")));
        replays.sort();
        replays
    }

    /// Only the first fight on a seed is kept, since the dice are known after that.
    pub fn keep_rehearsal(&self, replay: &Replay) -> Result<(), Error> {
        let names = Side::BOTH.map(|side| replay.fight.matchup.sides[side].first().name());
        let name = Library::stem_for_fight(names, replay.fight.script.seed) + ".ron";
        let mut last = 0;
        for path in self.rehearsals() {
            match path.file_name().and_then(|it| it.to_str()?.split_once('-')) {
                Some((_, rest)) if rest == name => return Ok(()),
                Some((number, _)) => {
                    last = number.parse::<u32>().map_or(last, |it| u64::from(it).max(last))
                }
                None => {}
            }
        }
        replay.save(&self.state("rehearsals").join(format!("{:06}-{name}", last + 1)))
    }
}
