//! How a side that no person plays makes its plan.

use super::combatant::{Combatant, Footing};
use super::fighter::{Tactic, Wish};
use super::plan::{ACTIONS, Action, Plan};
use super::settings::{LadderStart, Settings};
use crate::engine::{Dice, Purpose, Side};

const SHUFFLE: Purpose = Purpose::new("shuffle");

/// A plan in the making, which takes each action that it can still afford.
pub struct Planner<'a> {
    who: &'a Combatant,
    footing: &'a Footing,
    energy: i32,
    /// Whether an action's cost depends on the rest of the plan.
    clustered: bool,
    od_left: i32,
    pub plan: Plan,
}

impl<'a> Planner<'a> {
    #[inline]
    pub fn new(rules: &Settings, who: &'a Combatant, energy: i32) -> Self {
        Planner {
            who,
            footing: who.footing(energy),
            energy,
            clustered: rules.ladder == LadderStart::FromFirstMark,
            od_left: who.fighter.od,
            plan: Plan::default(),
        }
    }

    pub fn offer(&mut self, action: Action) {
        if !self.plan.contains(action) {
            self.offer_new(action.index());
        }
    }

    #[inline]
    fn offer_new(&mut self, index: usize) -> bool {
        let grown = Plan(self.plan.0 | 1 << index);
        let od_left = if self.clustered {
            self.who.fighter.od - self.who.cost(grown, self.energy)
        } else {
            self.od_left - self.footing.alone[index]
        };
        let taken = od_left >= 0 && self.who.arrow_energy(grown) <= self.energy;
        if taken {
            (self.plan, self.od_left) = (grown, od_left);
        }
        taken
    }

    /// Offers the actions of `pool` in a shuffled order, until it has taken `wanted` of them.
    /// Each `pass` of a round has dice of its own.
    #[inline]
    fn offer_shuffled(
        &mut self,
        pool: u16,
        mut wanted: usize,
        pass: (Side, usize),
        dice: &mut impl Dice,
    ) {
        let (mut deck, mut count, mut cheapest) = ([0; ACTIONS], 0, i32::MAX);
        for index in (0..ACTIONS).filter(|index| (pool & !self.plan.0) >> index & 1 == 1) {
            deck[count] = index;
            count += 1;
            cheapest = cheapest.min(self.footing.alone[index]);
        }
        let (side, pass) = pass;
        for dealt in 0..count {
            if wanted == 0 || (!self.clustered && self.od_left < cheapest) {
                break;
            }
            let key = SHUFFLE.by(side, pass * ACTIONS + dealt);
            deck.swap(dealt, dealt + dice.pick(key, count - dealt));
            wanted -= usize::from(self.offer_new(deck[dealt]));
        }
    }

    #[inline]
    pub fn by_tactic(mut self, side: Side, dice: &mut impl Dice) -> Plan {
        let Combatant { fighter, repertoire: Plan(all), attacks: Plan(attacks), .. } = self.who;
        match &fighter.tactic {
            Tactic::Random => self.offer_shuffled(*all, ACTIONS, (side, 0), dice),
            Tactic::Aggressive => {
                self.offer_shuffled(*attacks, ACTIONS, (side, 0), dice);
                self.offer_shuffled(all & !attacks, ACTIONS, (side, 1), dice);
            }
            Tactic::Defensive => {
                self.offer_shuffled(Plan::STRIKES.0, 1, (side, 0), dice);
                self.offer_shuffled(Plan::BLOCKS.0, ACTIONS, (side, 1), dice);
                self.offer_shuffled(all & !Plan::BLOCKS.0, ACTIONS, (side, 2), dice);
            }
            Tactic::Priority(wishes) => {
                let actions = wishes.iter().filter_map(|wish| match wish {
                    Wish::Strike(zone) => Some(Action::Strike(*zone)),
                    Wish::Block(zone) => Some(Action::Block(*zone)),
                    Wish::Ability(name) => fighter.ability_named(name).map(Action::Ability),
                });
                actions.for_each(|action| self.offer(action));
            }
        }
        self.plan
    }
}
