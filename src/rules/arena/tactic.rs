//! How a side that no person plays makes its plan.

use std::hint::select_unpredictable;

use super::Arena;
use super::combatant::{Combatant, Footing};
use super::deck::Deck;
use super::fighter::{Tactic, Wish};
use super::plan::{ACTIONS, Action, Plan};
use super::settings::{LadderStart, Settings};
use super::state::Outset;
use crate::actor::Side;
use crate::engine::{Dice, Purpose, Stopped, Watch};

static SHUFFLE: Purpose = Purpose::of_tactic("shuffle");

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
        let taken = (od_left >= 0) & (self.who.arrow_energy(grown) <= self.energy);
        // A shuffled offer is a coin toss, which a branch would keep guessing wrongly.
        (self.plan, self.od_left) =
            select_unpredictable(taken, (grown, od_left), (self.plan, self.od_left));
        taken
    }

    /// Those actions of `pool` that are not in the plan yet.
    fn deck(&self, pool: u16) -> Deck {
        Deck::new(Plan(pool & !self.plan.0), &self.footing.alone)
    }

    /// Offers the deck's actions in a shuffled order, until it has taken `wanted` of them.
    /// Each `pass` of a round has dice of its own.
    #[inline(always)]
    fn offer_shuffled(
        &mut self,
        deck: Deck,
        mut wanted: usize,
        (side, pass): (Side, usize),
        dice: &mut impl Dice,
    ) {
        let Deck { mut cards, count, cheapest } = deck;
        for dealt in 0..usize::from(count) {
            if wanted == 0 || (!self.clustered && self.od_left < cheapest) {
                break;
            }
            let key = SHUFFLE.by(side.first(), pass * ACTIONS + dealt);
            cards.swap(dealt, dealt + dice.pick(key, usize::from(count) - dealt));
            wanted -= usize::from(self.offer_new(cards[dealt].into()));
        }
    }
}

impl Arena {
    #[inline(always)]
    pub(super) fn by_tactic(
        &self,
        outset: Outset,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Plan, Stopped> {
        let mut planner = Planner::new(&self.settings, &self.sides[side], outset.energy[side]);
        let Combatant { fighter, repertoire: Plan(all), attacks: Plan(attacks), .. } = planner.who;
        match &fighter.tactic {
            Tactic::Random => {
                planner.offer_shuffled(planner.footing.deck, ACTIONS, (side, 0), dice)
            }
            Tactic::Solver => return self.solver_plan(outset, side, dice, watch),
            Tactic::Aggressive => {
                planner.offer_shuffled(planner.deck(*attacks), ACTIONS, (side, 0), dice);
                planner.offer_shuffled(planner.deck(all & !attacks), ACTIONS, (side, 1), dice);
            }
            Tactic::Defensive => {
                planner.offer_shuffled(planner.deck(Plan::STRIKES.0), 1, (side, 0), dice);
                planner.offer_shuffled(planner.deck(Plan::BLOCKS.0), ACTIONS, (side, 1), dice);
                planner.offer_shuffled(
                    planner.deck(all & !Plan::BLOCKS.0),
                    ACTIONS,
                    (side, 2),
                    dice,
                );
            }
            Tactic::Priority(wishes) => {
                let actions = wishes.iter().filter_map(|wish| match wish {
                    Wish::Strike(zone) => Some(Action::Strike(*zone)),
                    Wish::Block(zone) => Some(Action::Block(*zone)),
                    Wish::Ability(name) => fighter.ability_named(name).map(Action::Ability),
                });
                actions.for_each(|action| planner.offer(action));
            }
        }
        Ok(planner.plan)
    }
}
