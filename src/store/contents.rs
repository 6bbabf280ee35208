//! A file whose kind is not known beforehand.

use std::path::Path;
use std::sync::Arc;

use super::disk::{decode_file, is_too_large, read_bytes};
use super::file_kind::{GAME_FIELD, telling_field};
use super::game_files::read_game;
use super::named_games::FindGame;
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
    Game(Arc<Game>),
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
            Contents::Game(_) => "game",
        }
    }

    /// A lesson may use several.
    pub fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Contents::Loadout(Loadout { game, .. })
            | Contents::Rules(Rules { game, .. })
            | Contents::Game(game) => Some(game),
            Contents::Team(team) => Some(team.game()),
            Contents::Replay(replay) => Some(replay.fight.matchup.game()),
            Contents::Record(record) => Some(record.matchup.game()),
            Contents::Lesson(_) => None,
        }
    }

    /// What plays by another version of this game is made to play by this one.
    pub fn fitted(self, game: &Arc<Game>) -> Contents {
        match self {
            _ if self.game().is_none_or(|own| own == game || own.tag != game.tag) => self,
            Contents::Loadout(loadout) => {
                Contents::Loadout(Loadout::fitted(game, &loadout.sheet.value))
            }
            Contents::Team(team) => Contents::Team(team.fitted(game)),
            Contents::Rules(rules) => Contents::Rules(rules.fitted(game)),
            other => other,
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

    /// It knows only the built-in games, and any that the file carries.
    pub fn read(source: &DecodedFile) -> Result<Contents, Error> {
        Contents::read_with(source, &|_| Ok(None))
    }

    fn read_with(source: &DecodedFile, find: FindGame<'_>) -> Result<Contents, Error> {
        match telling_field_of(&source.text) {
            Some(Rules::TELLING_FIELD) => Rules::read_with(source, find).map(Contents::Rules),
            Some(Replay::TELLING_FIELD) => {
                Replay::read_with(source, find).map(|it| Contents::Replay(it.into()))
            }
            Some(Team::TELLING_FIELD) => Team::read_with(source, find).map(Contents::Team),
            Some(GAME_FIELD) => read_game(source).map(Contents::Game),
            Some(Lesson::TELLING_FIELD) => Lesson::read(source).map(Contents::Lesson),
            Some(RecordedFight::TELLING_FIELD) => {
                RecordedFight::read(source).map(|it| Contents::Record(it.into()))
            }
            _ => Loadout::read_with(source, find).map(Contents::Loadout),
        }
    }

    pub fn load(
        path: &Path,
        encoding: TextEncoding,
        find: FindGame<'_>,
    ) -> Result<Contents, Error> {
        let bytes = read_bytes(path, Replay::MOST_MEBIBYTES)?;
        // Even a fight that is too large must hear of its own limit.
        let is_long_fight = is_too_large(&bytes, Loadout::MOST_MEBIBYTES)
            && matches!(
                telling_field_of(&encoding.decode(&bytes).0),
                Some(Replay::TELLING_FIELD | RecordedFight::TELLING_FIELD)
            );
        let most = if is_long_fight { Replay::MOST_MEBIBYTES } else { Loadout::MOST_MEBIBYTES };
        Contents::read_with(&decode_file(path, &bytes, most, encoding)?, find)
    }
}
