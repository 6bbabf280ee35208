//! Something that a creature can do with a part of its turn, and what that costs it.

use super::fighter::{MOST_HEALS, MOST_POWERS, SLOT_LEVELS};
use super::order::TurnAction;
use crate::form::DiceSum;
use crate::message::Arg;

/// For the powers, the heals, and then the innate spells that have uses.
pub const COUNTERS: usize = MOST_POWERS + MOST_HEALS + 20;

#[derive(Clone, Debug)]
pub struct Deed {
    pub name: Arg,
    /// What a person orders it by.
    pub order: Option<TurnAction>,
    pub does: Does,
    pub when: When,
    pub legendary_cost: Option<u8>,
    pub cost: Cost,
    /// The level at which it casts a spell.
    pub spell_level: Option<u8>,
    pub keeps: Option<Keep>,
    /// Whether it goes on dealing damage without taking the action.
    pub lingers: bool,
}

#[derive(Clone, Debug)]
pub enum Does {
    Strikes(Vec<Swing>),
    Heals { dice: DiceSum, self_only: bool, slot: usize },
    RaisesArmor(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Swing {
    /// Its place among the creature's strikes.
    pub strike: usize,
    /// Of its dice.
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Action,
    BonusAction,
    /// Once a turn. The number tells it from the creature's other such deeds.
    Free(u8),
    Reaction,
    LegendaryOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Nothing,
    /// One from this counter.
    Use(usize),
    /// One of this level.
    Slot(u8),
    /// Nothing, while the spell of this deed is kept up.
    Kept(u16),
}

/// How a spell lasts. A caster keeps up one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    ByConcentration,
    ByItself,
}

/// What a creature has left to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Purse {
    /// A power that recharges has 1 while it is ready.
    pub uses: [u8; COUNTERS],
    pub slots: [u8; SLOT_LEVELS],
    pub extra_actions: u8,
    pub legendary_actions: u8,
    /// By [`Keep`], the deed that cast the spell.
    pub kept: [Option<u16>; 2],
}

impl Purse {
    #[inline]
    pub fn can_pay(&self, deed: &Deed) -> bool {
        match deed.cost {
            Cost::Nothing => true,
            Cost::Use(counter) => self.uses[counter] > 0,
            Cost::Slot(level) => self.slots[usize::from(level) - 1] > 0,
            Cost::Kept(cast) => self.kept.contains(&Some(cast)),
        }
    }

    /// `place` is the deed's, among the creature's.
    #[inline]
    pub fn pay(&mut self, deed: &Deed, place: u16) {
        match deed.cost {
            Cost::Use(counter) => self.uses[counter] -= 1,
            Cost::Slot(level) => self.slots[usize::from(level) - 1] -= 1,
            Cost::Nothing | Cost::Kept(_) => {}
        }
        if let Some(keep) = deed.keeps {
            self.kept[keep as usize] = Some(place);
        }
    }

    #[inline]
    pub fn concentration(&self) -> Option<u16> {
        self.kept[Keep::ByConcentration as usize]
    }

    /// Whether the deed would end a spell that is being kept up.
    #[inline]
    pub fn would_drop_spell(&self, deed: &Deed) -> bool {
        deed.keeps.is_some_and(|keep| self.kept[keep as usize].is_some())
    }

    /// What the deed costs as a legendary action, if it can be one now.
    #[inline]
    pub fn legendary_price(&self, deed: &Deed) -> Option<u8> {
        deed.legendary_cost.filter(|&cost| cost <= self.legendary_actions && self.can_pay(deed))
    }
}

/// What a turn has been spent on so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnSpent {
    pub actions: u8,
    bonus_action: bool,
    /// A bit for each [`When::Free`].
    free: u32,
    /// With a spell as the bonus action, the action may cast only a cantrip.
    spell_as_action: bool,
    spell_as_bonus: bool,
}

impl TurnSpent {
    #[inline]
    pub fn allows(&self, deed: &Deed, purse: &Purse) -> bool {
        let has_room = match deed.when {
            When::Action => {
                let has_action =
                    self.actions == 0 || (self.actions == 1 && purse.extra_actions > 0);
                has_action && !(self.spell_as_bonus && deed.spell_level > Some(0))
            }
            When::BonusAction => {
                !(self.bonus_action || self.spell_as_action && deed.spell_level.is_some())
            }
            When::Free(bit) => self.free >> bit & 1 == 0,
            When::Reaction | When::LegendaryOnly => false,
        };
        has_room && purse.can_pay(deed)
    }

    #[inline]
    pub fn spend(&mut self, deed: &Deed, purse: &mut Purse) {
        match deed.when {
            When::Action => {
                purse.extra_actions -= self.actions;
                self.actions += 1;
                self.spell_as_action |= deed.spell_level > Some(0);
            }
            When::BonusAction => {
                (self.bonus_action, self.spell_as_bonus) = (true, deed.spell_level.is_some())
            }
            When::Free(bit) => self.free |= 1 << bit,
            When::Reaction | When::LegendaryOnly => {}
        }
        // A spell that has just been cast does not act again in the same turn.
        self.free |= deed.keeps.map_or(0, |keep| 1 << keep as u8);
    }
}
