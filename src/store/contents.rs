//! A file whose kind is not known beforehand.

use std::path::Path;
use std::sync::Arc;

use super::file_kind::telling_field;
use super::{DecodedFile, Error, Format, Lesson, Replay, read_file};
use crate::games::{Game, Loadout, Rules};
use crate::notation::ScannedText;

fn telling_field_of(source: &DecodedFile) -> Option<&'static str> {
    telling_field(&ScannedText::scan(&source.text).ok()?)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Loadout(Loadout),
    Rules(Rules),
    Replay(Box<Replay>),
    Lesson(Lesson),
}

impl Contents {
    pub fn kind(&self) -> &'static str {
        match self {
            Contents::Loadout(_) => "loadout",
            Contents::Rules(_) => "rules",
            Contents::Replay(_) => "replay",
            Contents::Lesson(_) => "lesson",
        }
    }

    /// A lesson may use several.
    pub fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Contents::Loadout(Loadout { game, .. }) | Contents::Rules(Rules { game, .. }) => {
                Some(game)
            }
            Contents::Replay(replay) => Some(replay.fight.matchup.game()),
            Contents::Lesson(_) => None,
        }
    }

    pub fn loadout(&self) -> Option<&Loadout> {
        if let Contents::Loadout(loadout) = self { Some(loadout) } else { None }
    }

    pub fn read(source: &DecodedFile) -> Result<Contents, Error> {
        match telling_field_of(source) {
            Some(Rules::TELLING_FIELD) => Rules::read(source).map(Contents::Rules),
            Some(Replay::TELLING_FIELD) => {
                Replay::read(source).map(|it| Contents::Replay(it.into()))
            }
            Some(Lesson::TELLING_FIELD) => Lesson::read(source).map(Contents::Lesson),
            _ => Loadout::read(source).map(Contents::Loadout),
        }
    }

    pub fn load(path: &Path) -> Result<Contents, Error> {
        let as_replay = |refusal| {
            let larger = read_file(path, Replay::MOST_MEBIBYTES).ok();
            larger
                .filter(|source| telling_field_of(source) == Some(Replay::TELLING_FIELD))
                .ok_or(refusal)
        };
        Contents::read(&read_file(path, Loadout::MOST_MEBIBYTES).or_else(as_replay)?)
    }
}
