//! Unsaved edits without their fights, as Tiltyard 0.1 keeps them.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::formats::{VERSION, by_ruleset, ruleset_of, version_field};
use super::{Format, embedded};
use crate::form::{Problem, Shape, field, list_of, optional, record};
use crate::games::{Game, Matchup};

const LONGEST_PATH: usize = 4096;

/// For each ruleset that has any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recovery(pub Vec<Unsaved>);

#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub edited: Matchup,
    /// As it was opened, or last saved.
    pub saved: Matchup,
    /// Of the two fighters, then of the rules.
    pub files: [Option<PathBuf>; 3],
}

impl Format for Recovery {
    const TELLING_FIELD: &'static str = "unsaved";
    const MOST_MEBIBYTES: u32 = 8;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
            let fields = |game: &Game| {
                let matchup = |key| {
                    field(key, record("Matchup", embedded::fields(game))).required(Value::Null)
                };
                vec![
                    matchup("edited"),
                    matchup("saved"),
                    field("files", list_of(optional(Shape::Text(LONGEST_PATH)), 3)),
                ]
            };
            record(
                "Recovery",
                [
                    version_field(),
                    field("unsaved", list_of(by_ruleset("", &[], fields).shape, 100)),
                ],
            )
        });
        &SHAPE
    }

    fn from_file(file: &Value, _: &[Arc<Game>]) -> Result<Recovery, Vec<Problem>> {
        let unsaved = |value| {
            let (game, own) = ruleset_of(value, &[])?;
            let matchup = |key| embedded::read(game, &own[key], key);
            let files = [0, 1, 2].map(|part| own["files"][part].as_str().map(PathBuf::from));
            Ok(Unsaved { edited: matchup("edited")?, saved: matchup("saved")?, files })
        };
        file["unsaved"]
            .as_array()
            .into_iter()
            .flatten()
            .map(unsaved)
            .collect::<Result<_, _>>()
            .map(Recovery)
    }

    fn to_file(&self) -> Value {
        let unsaved = |Unsaved { edited, saved, files }: &Unsaved| {
            // A path that is no plain text is dropped, and the part is then saved under a new name.
            let files = files
                .each_ref()
                .map(|file| Shape::Text(LONGEST_PATH).admit_text(file.as_ref()?.to_str()?).ok());
            json!({edited.game().tag.as_str(): {"edited": embedded::write(edited), "saved": embedded::write(saved), "files": files}})
        };
        json!({"version": VERSION, "unsaved": Value::from_iter(self.0.iter().map(unsaved))})
    }
}
