//! What a fighter means to do in a round.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::form::{Field, Shape, choice, field, list_of};
use crate::message::{Message, list, msg, term};
use crate::rules::layers::zone::{Zone, ZoneSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Strike(Zone),
    Block(Zone),
    /// By its place in the fighter's list.
    Ability(usize),
}

pub const MOST_ABILITIES: usize = 4;
const ZONES: usize = Zone::ALL.len();
pub const ZONE_SETS: usize = 1 << ZONES;
pub const MOVES: usize = 2 * ZONES + MOST_ABILITIES;

impl Move {
    /// The strikes, the blocks, then the abilities.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Move::Strike(zone) => zone as usize,
            Move::Block(zone) => ZONES + zone as usize,
            Move::Ability(slot) => 2 * ZONES + slot,
        }
    }

    #[inline]
    pub fn at(index: usize) -> Move {
        match index {
            _ if index < ZONES => Move::Strike(Zone::ALL[index]),
            _ if index < 2 * ZONES => Move::Block(Zone::ALL[index - ZONES]),
            _ => Move::Ability(index - 2 * ZONES),
        }
    }
}

/// A set of actions, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan(pub u16);

impl Plan {
    pub const STRIKES: Plan = Plan((1 << ZONES) - 1);
    pub const BLOCKS: Plan = Plan(Plan::STRIKES.0 << ZONES);

    pub fn of_zones(strikes: ZoneSet, blocks: ZoneSet) -> Plan {
        Plan(u16::from(strikes.0) | u16::from(blocks.0) << ZONES)
    }

    /// How many moves it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Of its moves, by [`Move::index`].
    #[inline]
    pub fn indices(self) -> impl Iterator<Item = usize> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    #[inline]
    pub fn contains(self, action: Move) -> bool {
        self.0 >> action.index() & 1 == 1
    }

    #[inline]
    pub fn with(self, action: Move) -> Plan {
        Plan(self.0 | 1 << action.index())
    }

    #[inline]
    pub fn without(self, action: Move) -> Plan {
        Plan(self.0 & !(1 << action.index()))
    }

    #[inline]
    pub fn first(self) -> Option<Move> {
        (self.0 != 0).then(|| Move::at(self.0.trailing_zeros() as usize))
    }

    pub fn actions(self) -> impl Iterator<Item = Move> {
        self.indices().map(Move::at)
    }

    #[inline]
    pub fn strikes(self) -> ZoneSet {
        ZoneSet((self.0 & Plan::STRIKES.0) as u8)
    }

    #[inline]
    pub fn blocks(self) -> ZoneSet {
        ZoneSet(((self.0 & Plan::BLOCKS.0) >> ZONES) as u8)
    }

    /// Whether it blocks the move of this [`Move::index`]. Only a strike can be blocked.
    #[inline]
    pub fn stops(self, index: usize) -> bool {
        u16::from(self.blocks().0) >> index & 1 == 1
    }

    /// Which abilities it uses, a bit for each.
    #[inline]
    pub fn ability_bits(self) -> usize {
        usize::from(self.0 >> (2 * ZONES)) % (1 << MOST_ABILITIES)
    }

    pub fn of_ability_bits(bits: usize) -> Plan {
        Plan((bits << (2 * ZONES)) as u16)
    }

    pub fn abilities(self) -> impl Iterator<Item = usize> {
        (0..MOST_ABILITIES).filter(move |&slot| self.contains(Move::Ability(slot)))
    }
}

impl FromIterator<Move> for Plan {
    fn from_iter<I: IntoIterator<Item = Move>>(actions: I) -> Plan {
        actions.into_iter().fold(Plan::default(), Plan::with)
    }
}

/// A person's plan. It names its abilities, so that reordering them does not change it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub strikes: Vec<Zone>,
    pub blocks: Vec<Zone>,
    pub abilities: Vec<Arc<str>>,
}

impl Order {
    pub fn describe(&self) -> Message {
        let zones = |zones: &[Zone]| list(zones.iter().copied().map(term));
        let parts = [
            (self.strikes.len(), msg!("plan-strikes", marks = zones(&self.strikes))),
            (self.blocks.len(), msg!("plan-blocks", marks = zones(&self.blocks))),
            (self.abilities.len(), msg!("plan-uses", marks = list(&self.abilities))),
        ];
        let parts = parts.into_iter().filter(|(marks, _)| *marks > 0).map(|(_, part)| part);
        parts.reduce(|first, then| msg!("plan-and", first, then)).unwrap_or(msg!("plan-nothing"))
    }

    /// What follows "plans to".
    pub fn in_words(&self) -> Message {
        let zones = |zones: &[Zone]| list(zones.iter().copied().map(term));
        let parts = [
            (self.strikes.len(), msg!("intent-strikes", zones = zones(&self.strikes))),
            (self.blocks.len(), msg!("intent-blocks", zones = zones(&self.blocks))),
            (self.abilities.len(), msg!("intent-uses", names = list(&self.abilities))),
        ];
        let parts = parts.into_iter().filter(|(moves, _)| *moves > 0).map(|(_, part)| part);
        parts
            .reduce(|first, then| msg!("intent-and", first, then))
            .unwrap_or(msg!("intent-nothing"))
    }

    pub fn fields() -> Vec<Field> {
        vec![
            field("strikes", list_of(choice::<Zone>(), ZONES)),
            field("blocks", list_of(choice::<Zone>(), ZONES)),
            field("abilities", list_of(Shape::Ref("abilities".into()), MOST_ABILITIES)),
        ]
    }
}
