//! Who can take part in the roster, and who does.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::actor::{BySide, Side};
use crate::engine::{NoAnswer, Stopped, Watch};
use crate::games::Team;
use crate::message::msg;
use crate::store::{Library, Listed, Origin};
use crate::text::{Voice, tr};

/// A roster of more waits to be asked for.
pub const MOST_UNASKED: usize = 20;

/// The two sides of the matchup, and where each was opened from.
pub type InHand = BySide<(Team, Option<Origin>)>;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Group {
    #[strum(serialize = "entrants-in-hand")]
    InHand,
    #[strum(serialize = "entrants-saved")]
    Saved,
    #[strum(serialize = "entrants-built-in")]
    BuiltIn,
}

/// A folder may hold thousands, so a fighter is read again only if it takes part.
#[derive(Clone, PartialEq)]
pub struct Entrant {
    pub name: String,
    pub side: Option<Side>,
    pub origin: Option<Origin>,
    /// Of a file's fighter, so that standings do not outlast a change to it.
    digest: Option<u64>,
}

impl Entrant {
    pub fn group(&self) -> Group {
        match (self.side, &self.origin) {
            (Some(_), _) | (_, None) => Group::InHand,
            (None, Some(Origin::File(_))) => Group::Saved,
            (None, Some(Origin::BuiltIn(_))) => Group::BuiltIn,
        }
    }

    fn key(&self) -> String {
        format!("{:?} {:?}", self.side, self.origin)
    }

    /// What tells it from another of its name.
    pub fn whence(&self, voice: &Voice) -> String {
        match (self.side, &self.origin) {
            (Some(side), _) => voice.term(&side.key().to_uppercase()),
            (None, Some(file @ Origin::File(_))) => file.stem(),
            (None, _) => tr!(voice, "origin-built-in"),
        }
    }

    pub fn load(&self, in_hand: &BySide<Team>, library: &Library) -> Result<Team, NoAnswer> {
        let loaded = match (self.side, &self.origin) {
            (Some(side), _) => Some(in_hand[side].clone()),
            (None, Some(Origin::File(path))) => library.load_side(path).ok(),
            (None, Some(Origin::BuiltIn(id))) => Library::built_in(id).ok().map(Team::from),
            (None, None) => None,
        };
        let game = in_hand[Side::A].game();
        loaded
            .filter(|it| it.game().tag == game.tag)
            .map(|it| it.fitted(game))
            .ok_or_else(|| msg!("entrants-gone", name = &self.name).into())
    }
}

/// The two as they stand take the place of what they were opened from, and any fighter takes the
/// place of a built-in one of its name.
pub fn entrants(
    in_hand: &InHand,
    library: &Library,
    watch: &Watch,
) -> Result<Vec<Entrant>, Stopped> {
    let sides = if in_hand[Side::A].0 == in_hand[Side::B].0 { &[Side::A][..] } else { &Side::BOTH };
    let mut all = Vec::from_iter(sides.iter().map(|&side| {
        let (team, origin) = &in_hand[side];
        Entrant { name: team.name(), side: Some(side), origin: origin.clone(), digest: None }
    }));
    let mut names: HashSet<String> = all.iter().map(|it| it.name.clone()).collect();
    for Listed { origin, contents } in library.saved(watch).chain(Library::built_in_roster()) {
        let Some(team) = contents.ok().and_then(|it| it.fitted(in_hand[Side::A].0.game()).team())
        else {
            continue;
        };
        let is_in_hand =
            in_hand.0.iter().any(|(own, from)| *own == team || from.as_ref() == Some(&origin));
        if team.game() == in_hand[Side::A].0.game()
            && !is_in_hand
            && (names.insert(team.name()) || matches!(origin, Origin::File(_)))
        {
            let digest = Some(FixedState::default().hash_one((
                Vec::from_iter(team.members().map(|it| &it.sheet.value)),
                team.targeting as u8,
            )));
            all.push(Entrant { name: team.name(), side: None, origin: Some(origin), digest });
        }
    }
    watch.go_on().map(|()| all)
}

/// What the user has said of who takes part. It outlasts a new reading of the folder.
#[derive(Default)]
pub struct Choice(HashMap<String, bool>);

impl Choice {
    pub fn set(&mut self, entrant: &Entrant, takes_part: bool) {
        self.0.insert(entrant.key(), takes_part);
    }

    pub fn has(&self, entrant: &Entrant, by_default: bool) -> bool {
        self.0.get(&entrant.key()).copied().unwrap_or(by_default)
    }

    /// Whether each takes part. Unless the user says so, the built-in stay out of a large folder.
    pub fn among(&self, all: &[Entrant]) -> Vec<bool> {
        let takes_part = |entrant: &Entrant| {
            let by_default =
                all.len() <= MOST_UNASKED || !matches!(entrant.origin, Some(Origin::BuiltIn(_)));
            self.has(entrant, by_default)
        };
        all.iter().map(takes_part).collect()
    }
}
