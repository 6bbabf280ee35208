//! A file whose kind is not known beforehand.

use std::path::Path;
use std::sync::Arc;

use super::disk::{decode_file, is_too_large, read_bytes};
use super::file_kind::telling_field;
use super::{DecodedFile, Error, Format, Lesson, Replay, TextEncoding};
use crate::games::{Game, Loadout, RecordedFight, Rules, Team};
use crate::notation::ScannedText;
use crate::tune::Sighting;

fn telling_field_of(text: &str) -> Option<&'static str> {
    telling_field(&ScannedText::scan(text).ok()?)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Loadout(Loadout),
    Team(Team),
    Rules(Rules),
    Replay(Box<Replay>),
    Lesson(Lesson),
    Record(Box<RecordedFight>),
}

impl Contents {
    pub fn kind(&self) -> &'static str {
        match self {
            Contents::Loadout(_) => "loadout",
            Contents::Team(_) => "team",
            Contents::Rules(_) => "rules",
            Contents::Replay(_) => "replay",
            Contents::Lesson(_) => "lesson",
            Contents::Record(_) => "record",
        }
    }

    /// A lesson may use several.
    pub fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Contents::Loadout(Loadout { game, .. }) | Contents::Rules(Rules { game, .. }) => {
                Some(game)
            }
            Contents::Team(team) => Some(team.game()),
            Contents::Replay(replay) => Some(replay.fight.matchup.game()),
            Contents::Record(record) => Some(record.matchup.game()),
            Contents::Lesson(_) => None,
        }
    }

    pub fn loadout(&self) -> Option<&Loadout> {
        if let Contents::Loadout(loadout) = self { Some(loadout) } else { None }
    }

    /// A loadout is a team of one.
    pub fn team(&self) -> Option<Team> {
        match self {
            Contents::Loadout(loadout) => Some(loadout.clone().into()),
            Contents::Team(team) => Some(team.clone()),
            _ => None,
        }
    }

    /// The fight that it holds, if it holds one.
    pub fn into_sighting(self) -> Option<Sighting> {
        match self {
            Contents::Replay(replay) => Some(Sighting::Played(replay.fight)),
            Contents::Record(record) => Some(Sighting::Recorded(*record)),
            _ => None,
        }
    }

    pub fn read(source: &DecodedFile) -> Result<Contents, Error> {
        match telling_field_of(&source.text) {
            Some(Rules::TELLING_FIELD) => Rules::read(source).map(Contents::Rules),
            Some(Replay::TELLING_FIELD) => {
                Replay::read(source).map(|it| Contents::Replay(it.into()))
            }
            Some(Team::TELLING_FIELD) => Team::read(source).map(Contents::Team),
            Some(Lesson::TELLING_FIELD) => Lesson::read(source).map(Contents::Lesson),
            Some(RecordedFight::TELLING_FIELD) => {
                RecordedFight::read(source).map(|it| Contents::Record(it.into()))
            }
            _ => Loadout::read(source).map(Contents::Loadout),
        }
    }

    pub fn load(path: &Path, encoding: TextEncoding) -> Result<Contents, Error> {
        let bytes = read_bytes(path, Replay::MOST_MEBIBYTES)?;
        // Even a fight that is too large must hear of its own limit.
        let is_long_fight = is_too_large(&bytes, Loadout::MOST_MEBIBYTES)
            && matches!(
                telling_field_of(&encoding.decode(&bytes).0),
                Some(Replay::TELLING_FIELD | RecordedFight::TELLING_FIELD)
            );
        let most = if is_long_fight { Replay::MOST_MEBIBYTES } else { Loadout::MOST_MEBIBYTES };
        Contents::read(&decode_file(path, &bytes, most, encoding)?)
    }
}
