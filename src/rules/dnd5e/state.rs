//! What changes during a fight.

use std::hash::{Hash, Hasher};

use strum::VariantArray;

use super::deed::{Purse, TurnSpent};
use super::strike::Effect;
use super::terms::Condition;
use crate::actor::{Actor, Side};
use crate::rules::Lineup;
use crate::rules::turns::Turns;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Initiative,
    Upkeep,
    Choosing,
    /// The tactic has chosen a further deed, or a legendary action.
    Beginning,
    Striking,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub turns: Turns,
    pub turn: Turn,
    pub lineup: Lineup<Member>,
}

/// A creature's turn, or its legendary action at the end of another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub actor: Actor,
    pub is_legendary: bool,
    pub spent: TurnSpent,
    /// The target that a person has picked.
    pub wanted: Option<u8>,
    pub has_added_damage: bool,
    /// The deed in hand, and how many of its swings are over.
    pub deed: u16,
    pub swing: u16,
    /// Tells the deed's dice from those of the creature's other deeds in this round.
    pub serial: u8,
    /// The last swing's target, and whether it hit.
    pub last: Option<(u8, bool)>,
}

impl Turn {
    #[inline]
    pub fn of(actor: Actor) -> Turn {
        Turn {
            actor,
            is_legendary: false,
            spent: TurnSpent::default(),
            wanted: None,
            has_added_damage: false,
            deed: 0,
            swing: 0,
            serial: 0,
            last: None,
        }
    }

    #[inline]
    pub fn foes(&self) -> Side {
        self.actor.side.other()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    pub purse: Purse,
    pub legendary_resistance: u8,
    pub conditions: Conditions,
    pub vitality: Vitality,
    pub has_dropped: bool,
    /// These three are as of the start of its last turn.
    pub has_reacted: bool,
    pub is_shielded: bool,
    pub regeneration_is_stopped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Vitality {
    #[default]
    Up,
    Dying {
        successes: u8,
        failures: u8,
    },
    Stable,
    Dead,
}

/// A condition that a creature is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hold {
    /// Its turns count down.
    pub effect: Effect,
    pub source: Actor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    holds: [Option<Hold>; Condition::VARIANTS.len()],
    /// Whether there is any, which is asked at every attack.
    any: bool,
}

/// Exact odds hash every state, and in most of them there is no condition.
impl Hash for Conditions {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.any.then_some(&self.holds).hash(hasher);
    }
}

impl Conditions {
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any
    }

    #[inline]
    pub fn has(&self, condition: Condition) -> bool {
        self.holds[condition as usize].is_some()
    }

    #[inline]
    pub fn incapacitate(&self) -> bool {
        self.any && (self.has(Condition::Stunned) || self.has(Condition::Paralyzed))
    }

    pub fn holds(&self) -> impl Iterator<Item = Hold> + Clone + use<> {
        self.holds.into_iter().flatten()
    }

    pub fn all(&self) -> impl Iterator<Item = Condition> + Clone + use<> {
        self.holds().map(|hold| hold.effect.condition)
    }

    /// It takes the place of an earlier hold of the same condition.
    pub fn add(&mut self, hold: Hold) {
        (self.holds[hold.effect.condition as usize], self.any) = (Some(hold), true);
    }

    pub fn remove(&mut self, condition: Condition) {
        self.holds[condition as usize] = None;
        self.any = self.holds.iter().any(Option::is_some);
    }
}

impl State {
    #[inline]
    pub fn can_act(&self, actor: Actor) -> bool {
        self.lineup.stands(actor) && !self.lineup[actor].conditions.incapacitate()
    }

    #[inline]
    pub fn has_able_ally(&self, Actor { side, member }: Actor) -> bool {
        self.lineup.standing()[side]
            .without(member)
            .iter()
            .any(|ally| self.can_act(side.member(ally)))
    }
}
