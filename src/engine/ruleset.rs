//! What a game must provide to be edited, explained and made ready to play.

use serde::de::DeserializeOwned;

use super::{Formula, NoAnswer, Pairs, Simulator, Watch};
use crate::actor::{ByActor, BySide, Targeting};
use crate::form::{Field, Problem};
use crate::formula::{Declared, Formulas};
use crate::message::{Id, Message};

/// A game's rules. They are a value, and so may be made at run time.
pub trait Ruleset: Send + Sync + 'static {
    type Fighter: DeserializeOwned;
    type Settings: DeserializeOwned + AsMut<Formulas> + 'static;

    fn describe(&self) -> Description<Self::Settings>;

    /// The scalar formulas that it declares at run time.
    fn own_formulas(&self) -> &[&'static Declared] {
        &[]
    }

    /// Tactics that test a roster's balance, beside those that need no settings or solving.
    fn trial_tactics(&self) -> Vec<(Message, &'static str)> {
        Vec::new()
    }

    /// Faults that no single field's range rules out.
    fn fighter_problems(&self, _fighter: &Self::Fighter) -> Vec<Problem> {
        Vec::new()
    }

    fn settings_problems(&self, _settings: &Self::Settings) -> Vec<Problem> {
        Vec::new()
    }

    /// What a fighter has that its fights leave out.
    fn unplayed(&self, _fighter: &Self::Fighter) -> Vec<Message> {
        Vec::new()
    }

    /// Works out whatever stays the same for a whole fight, the state that it starts in included.
    fn simulator<W: Wrapper>(
        &self,
        entrants: Entrants<Self::Settings, Self::Fighter>,
        watch: &Watch,
    ) -> Result<W, NoAnswer>;
}

/// Holds a simulator of any type, so that a ruleset may have one for duels and one for teams.
pub trait Wrapper {
    fn wrap(simulator: impl Simulator) -> Self;
}

/// Who is to fight.
pub struct Entrants<Settings, Fighter> {
    /// They differ only in whom their formulas call the attacker and the target.
    pub settings: Pairs<Settings>,
    pub fighters: ByActor<Fighter>,
    pub targeting: BySide<Targeting>,
}

/// All that the editor, the files, the log and the lab need to know of a ruleset.
pub struct Description<Settings> {
    /// The name on the command line and in JSON.
    pub name: Id,
    /// The name in files.
    pub tag: Id,
    pub fighter: Vec<Field>,
    pub settings: Vec<Field>,
    pub order: Vec<Field>,
    /// What every actor has, in the order that [`Simulator::pools`] gives them.
    pub pools: Vec<Labelled>,
    /// The rolls that a person can force.
    pub purposes: Vec<Labelled>,
    /// The files of `assets/formulas` that declare its scalar formulas.
    pub formula_sets: &'static [&'static str],
    pub formulas: Vec<Formula<Settings>>,
}

/// A name, and what people call it.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub name: Id,
    pub label: Message,
}
