//! Whom an attack is made at.

use std::cmp::Reverse;

use super::lineup::Lineup;
use super::reports::end_part;
use crate::actor::{Actor, Members, Side, Targeting};
use crate::engine::{Aimed, Dice, Purpose, Trace, explain};

static AT_RANDOM: Purpose = Purpose::of_tactic("target");

/// An opponent who has been picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Target {
    pub member: u8,
    by_person: bool,
}

impl Target {
    #[inline]
    pub fn of(self, attacker: Actor) -> Actor {
        attacker.side.other().member(self.member)
    }
}

impl<M> Lineup<M> {
    /// The one of `among` who would be picked. At random, it is only the first of them.
    #[inline]
    pub fn ranked_first(&self, targeting: Targeting, side: Side, among: Members) -> Option<u8> {
        let life = |member: &u8| self.life(side.member(*member));
        match targeting {
            Targeting::Weakest if among.contains(self.weakest(side)) => Some(self.weakest(side)),
            Targeting::Weakest => among.iter().min_by_key(life),
            Targeting::Strongest => among.iter().min_by_key(|it| Reverse(life(it))),
            Targeting::Random | Targeting::First => among.first(),
        }
    }

    /// Whom a panel's figures are worked out against.
    pub fn likely_target(&self, targeting: Targeting, attacker: Actor) -> Actor {
        let foes = attacker.side.other();
        foes.member(self.ranked_first(targeting, foes, self.standing()[foes]).unwrap_or(0))
    }

    /// `wanted` is a person's pick, and `slot` tells this pick from the round's others.
    #[inline]
    pub fn pick_target(
        &self,
        targeting: Targeting,
        wanted: Option<u8>,
        (attacker, slot): (Actor, usize),
        dice: &mut impl Dice,
    ) -> Target {
        self.pick_among(
            self.standing()[attacker.side.other()],
            targeting,
            wanted,
            (attacker, slot),
            dice,
        )
    }

    #[inline]
    pub fn pick_among(
        &self,
        among: Members,
        targeting: Targeting,
        wanted: Option<u8>,
        (attacker, slot): (Actor, usize),
        dice: &mut impl Dice,
    ) -> Target {
        let wanted = wanted.filter(|&it| among.is_several() && among.contains(it));
        let picked = match targeting {
            _ if wanted.is_some() => wanted,
            Targeting::Random if among.is_several() => {
                among.iter().nth(dice.pick(AT_RANDOM.by(attacker, slot), among.len()))
            }
            _ => self.ranked_first(targeting, attacker.side.other(), among),
        };
        Target { member: picked.unwrap_or(0), by_person: wanted.is_some() }
    }

    /// Against a single opponent there is nothing to explain.
    #[inline]
    pub fn explain_target(
        &self,
        targeting: Targeting,
        attacker: Actor,
        target: Target,
        t: &mut impl Trace,
    ) {
        if t.explains() && self.size(attacker.side.other()) > 1 {
            let how = if target.by_person { "Person" } else { targeting.into() };
            explain!(t, House, "step-target", how => target.of(attacker));
            end_part(t);
        }
    }

    /// A person's next order keeps its target for as long as that stands.
    pub fn carry_aim<T>(
        &self,
        actor: Actor,
        last: Option<Aimed<T>>,
        carry: impl FnOnce(Option<T>) -> T,
    ) -> Aimed<T> {
        let stands = |member: &u8| self.stands(actor.side.other().member(*member));
        let target = last.as_ref().and_then(|last| last.target).filter(stands);
        Aimed { what: carry(last.map(|last| last.what)), target }
    }
}
