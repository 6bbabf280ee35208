//! The fighters of one side.

use std::sync::Arc;

use super::{Game, Loadout};
use crate::actor::{MOST_MEMBERS, Targeting};
use crate::form::Form;
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// The name that the user has given it.
    pub title: Option<String>,
    pub targeting: Targeting,
    /// At least one, and all of one ruleset. They are shared, since undo keeps many matchups.
    members: Vec<Arc<Loadout>>,
}

impl From<Loadout> for Team {
    fn from(only: Loadout) -> Team {
        Team { title: None, targeting: Targeting::default(), members: vec![only.into()] }
    }
}

/// Says so, if two fighters cannot meet.
pub fn check_rulesets(a: &Loadout, b: &Loadout) -> Result<(), Message> {
    let (game_a, game_b) = (&a.game.name, &b.game.name);
    let mixed = || match game_a == game_b {
        true => msg!("error-two-game-files", a = a.name(), b = b.name(), game = game_a),
        false => msg!("error-mixed-rulesets", a = a.name(), game_a, b = b.name(), game_b),
    };
    (a.game == b.game).then_some(()).ok_or_else(mixed)
}

impl Team {
    pub fn check_size(count: usize) -> Result<(), Message> {
        let fits = (1..=MOST_MEMBERS).contains(&count);
        fits.then_some(()).ok_or_else(|| msg!("error-team-size", count, most = MOST_MEMBERS))
    }

    pub fn new(members: Vec<Loadout>) -> Result<Team, Message> {
        Team::check_size(members.len())?;
        members.iter().try_for_each(|member| check_rulesets(&members[0], member))?;
        Ok(Team {
            title: None,
            targeting: Targeting::default(),
            members: members.into_iter().map(Arc::new).collect(),
        })
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.first().game
    }

    pub fn size(&self) -> u8 {
        self.members.len() as u8
    }

    pub fn members(&self) -> impl Iterator<Item = &Loadout> + Clone {
        self.members.iter().map(|it| &**it)
    }

    pub fn member(&self, member: u8) -> &Loadout {
        &self.members[usize::from(member)]
    }

    /// In a duel, its only one.
    pub fn first(&self) -> &Loadout {
        self.member(0)
    }

    pub fn sheet_mut(&mut self, member: u8) -> &mut Form {
        &mut Arc::make_mut(&mut self.members[usize::from(member)]).sheet
    }

    /// The same team, with each member changed.
    pub(super) fn map(&self, change: impl Fn(&Loadout) -> Loadout) -> Team {
        Team { members: self.members().map(|it| change(it).into()).collect(), ..self.clone() }
    }

    /// What had to be changed in its members for them to fit their game.
    pub fn notices(&self) -> impl Iterator<Item = &Message> {
        self.distinct().flat_map(|it| &self.member(it).notices)
    }

    /// Its one fighter, if a loadout's file would say all that there is to say of it.
    pub fn lone(&self) -> Option<&Loadout> {
        (self.size() == 1 && self.title.is_none() && self.targeting == Targeting::default())
            .then(|| self.first())
    }

    /// Each run of members that are just alike, with its length.
    pub fn runs(&self) -> impl Iterator<Item = (&Loadout, usize)> {
        self.members.chunk_by(|a, b| a == b).map(|run| (&*run[0], run.len()))
    }

    /// The members that are like no earlier one.
    pub fn distinct(&self) -> impl Iterator<Item = u8> {
        (0..self.size())
            .filter(|&later| (0..later).all(|earlier| self.member(earlier) != self.member(later)))
    }

    pub fn name(&self) -> String {
        self.name_by(str::to_owned)
    }

    /// Its title, or else its members, each as `say` gives its name: `Reaver + Marsh hound ×2`.
    pub fn name_by(&self, say: impl Fn(&str) -> String) -> String {
        if let Some(title) = self.title.as_ref().filter(|_| self.size() > 1) {
            return say(title);
        }
        let runs = self.members.chunk_by(|a, b| a.name() == b.name());
        let named = runs.map(|run| match run.len() {
            1 => say(run[0].name()),
            count => format!("{} ×{count}", say(run[0].name())),
        });
        Vec::from_iter(named).join(" + ")
    }

    /// Puts another team's members in, before this place.
    pub fn insert(&mut self, place: u8, others: &Team) -> Result<(), Message> {
        Team::check_size(self.members.len() + others.members.len())?;
        check_rulesets(self.first(), others.first())?;
        self.members.splice(usize::from(place)..usize::from(place), others.members.iter().cloned());
        Ok(())
    }

    pub fn remove(&mut self, member: u8) -> Result<(), Message> {
        Team::check_size(self.members.len() - 1)?;
        self.members.remove(member.into());
        Ok(())
    }
}
