//! All that a sandbox needs to go on where it stopped.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::formats::typed;
use super::formats::{VERSION, by_ruleset, ruleset_of, version_field};
use super::replay;
use super::{Format, Origin, Recovery, Replay, Unsaved, embedded};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{Point, Script};
use crate::form::{Problem, Shape, choice, field, flag, list_of, name, optional, record, variant};
use crate::games::{Fight, Game, Matchup, Part, RoundResults};
use crate::message::msg;

const LONGEST_PATH: usize = 4096;
const MOST_SESSIONS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptSandbox {
    pub ending: Ending,
    /// One for each ruleset that was used. The one in hand comes first.
    pub sessions: Vec<KeptSession>,
}

/// How a sandbox was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
pub enum Ending {
    /// By a crash or a closed terminal, so nobody was asked about its unsaved edits.
    CutOff,
    /// For another one.
    SetAside,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptSession {
    pub fight: Fight,
    /// Where it stands, which is short of its end after a rewind.
    pub stands_at: Point,
    /// The matchup as it was opened, or last saved.
    pub saved: Matchup,
    /// In the order of [`Part::ALL`].
    pub origins: [Option<Origin>; 3],
    pub people: BySide<bool>,
    /// Orders that are planned but not yet given.
    pub drafts: BTreeMap<(u32, Actor), Value>,
    pub other_line: Option<Fight>,
    pub is_what_if: bool,
}

impl KeptSandbox {
    /// A [`Recovery`] has no fights, so they start on this seed.
    pub fn of_recovery(Recovery(all): Recovery, seed: u64) -> KeptSandbox {
        let session = |Unsaved { edited, saved, files }| KeptSession {
            fight: Fight { matchup: edited, script: Script::new(seed), reached: Point::START },
            stands_at: Point::START,
            saved,
            origins: files.map(|file| file.map(Origin::File)),
            people: BySide::default(),
            drafts: BTreeMap::new(),
            other_line: None,
            is_what_if: false,
        };
        KeptSandbox { ending: Ending::CutOff, sessions: all.into_iter().map(session).collect() }
    }

    pub fn unsaved_parts(&self) -> impl Iterator<Item = (&Matchup, Part)> {
        self.sessions.iter().flat_map(|KeptSession { fight, saved, .. }| {
            let is_unsaved = |&part: &Part| !fight.matchup.holds(part, &saved.holding(part));
            Part::ALL.into_iter().filter(is_unsaved).map(|part| (&fight.matchup, part))
        })
    }

    pub fn has_unsaved(&self) -> bool {
        self.unsaved_parts().next().is_some()
    }
}

fn session_shape(own: &[Arc<Game>]) -> Shape {
    let origin =
        Shape::Choice(vec![variant("BuiltIn", name()), variant("File", Shape::Text(LONGEST_PATH))]);
    let of_ruleset = |game: &Game| {
        let saved = field("saved", record("Matchup", embedded::fields(game)));
        vec![saved.required(Value::Null), replay::orders_field("drafts", game)]
    };
    let fields = [
        field("line", replay::shape(false, own)).required(Value::Null),
        replay::point_field("stands_at"),
        field("people", list_of(choice::<Side>(), 2)),
        field("origins", list_of(optional(origin), 3)),
        by_ruleset("editing", own, of_ruleset),
        field("other_line", optional(replay::shape(false, own))),
        field("is_what_if", flag()),
    ];
    record("Session", fields)
}

fn read_session(file: &Value, own: &[Arc<Game>]) -> Result<KeptSession, Vec<Problem>> {
    let (game, editing) = ruleset_of(&file["editing"], own)?;
    let line = |key: &str| {
        let fight = Replay::from_file(&file[key], own)?.fight;
        let other = fight.matchup.game();
        if other == game {
            return Ok(fight);
        }
        let message = msg!("error-foreign-rules", rules = &other.name, game = &game.name);
        Err(vec![Problem::at(key, message)])
    };
    let origin = |part: usize| {
        let origin = &file["origins"][part];
        let built_in = origin["BuiltIn"].as_str().map(|id| Origin::BuiltIn(id.into()));
        built_in.or_else(|| Some(Origin::File(origin["File"].as_str()?.into())))
    };
    let people = typed::<Vec<Side>>(&file["people"])?;
    Ok(KeptSession {
        fight: line("line")?,
        stands_at: typed(&file["stands_at"])?,
        saved: embedded::read(game, &editing["saved"], "editing.saved")?,
        origins: [0, 1, 2].map(origin),
        people: BySide::from_fn(|side| people.contains(&side)),
        drafts: replay::read_orders(&editing["drafts"])?,
        other_line: (!file["other_line"].is_null()).then(|| line("other_line")).transpose()?,
        is_what_if: file["is_what_if"] == true,
    })
}

fn write_session(session: &KeptSession) -> Value {
    let line = |fight: &Fight| {
        Replay { fight: fight.clone(), recorded: RoundResults::default(), people: None }.to_file()
    };
    let origin = |origin: &Option<Origin>| match origin.as_ref()? {
        Origin::BuiltIn(id) => Some(json!({"BuiltIn": id})),
        // A path that is no plain text is dropped, and the part is then saved under a new name.
        Origin::File(path) => {
            Some(json!({"File": Shape::Text(LONGEST_PATH).admit_text(path.to_str()?).ok()?}))
        }
    };
    let editing = json!({
        "saved": embedded::write(&session.saved),
        "drafts": replay::write_orders(&session.drafts),
    });
    json!({
        "line": line(&session.fight),
        "stands_at": session.stands_at,
        "people": Vec::from_iter(Side::BOTH.into_iter().filter(|&side| session.people[side])),
        "origins": session.origins.each_ref().map(origin),
        "editing": {session.saved.game().tag.as_str(): editing},
        "other_line": session.other_line.as_ref().map(line),
        "is_what_if": session.is_what_if,
    })
}

impl Format for KeptSandbox {
    const TELLING_FIELD: &'static str = "sessions";
    const MOST_MEBIBYTES: u32 = 64;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| KeptSandbox::shape_with(&[]));
        &SHAPE
    }

    fn shape_with(own: &[Arc<Game>]) -> Shape {
        let sessions = Shape::List { item: session_shape(own).into(), min: 1, max: MOST_SESSIONS };
        let fields = [
            version_field(),
            field("ending", choice::<Ending>()).required("CutOff"),
            field("sessions", sessions).required(Value::Null),
        ];
        record("Sandbox", fields)
    }

    fn games(&self) -> Vec<&Arc<Game>> {
        self.sessions.iter().map(|it| it.fight.matchup.game()).collect()
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<KeptSandbox, Vec<Problem>> {
        let sessions =
            file["sessions"].as_array().into_iter().flatten().map(|it| read_session(it, own));
        Ok(KeptSandbox {
            ending: typed(&file["ending"])?,
            sessions: sessions.collect::<Result<_, _>>()?,
        })
    }

    fn to_file(&self) -> Value {
        let sessions = Value::from_iter(self.sessions.iter().map(write_session));
        json!({"version": VERSION, "ending": self.ending, "sessions": sessions})
    }
}
