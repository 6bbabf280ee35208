//! How a side that no person plays makes its plan.

use std::hint::select_unpredictable;

use super::Arena;
use super::combatant::{Combatant, CostsAtEnergy};
use super::deck::{Deck, PLACES};
use super::fighter::{PriorityEntry, Tactic};
use super::plan::{MOVES, Move, Order, Plan};
use super::settings::LadderStart;
use super::state::{RoundStart, Situation, State};
use super::weighted::Weights;
use crate::actor::Side;
use crate::engine::{Dice, NoAnswer, Purpose, Watch};
use crate::formula::Failure;

static SHUFFLE: Purpose = Purpose::of_tactic("shuffle");

/// A plan in the making, which takes each action that it can still afford.
pub struct PlanBuilder<'a> {
    who: &'a Combatant,
    costs: &'a CostsAtEnergy,
    energy: i32,
    /// Whether an action's cost depends on the rest of the plan.
    clustered: bool,
    /// Whether an action may be out of reach for want of energy.
    lacks_energy: bool,
    od_left: i32,
    pub plan: Plan,
}

impl<'a> PlanBuilder<'a> {
    #[inline]
    pub fn new(who: &'a Combatant, energy: i32) -> Result<Self, Failure> {
        let (costs, clustered) =
            (who.costs_at(energy)?, who.rules.ladder == LadderStart::FromFirstMark);
        Ok(PlanBuilder {
            who,
            costs,
            energy,
            clustered,
            lacks_energy: who.arrow_energy(who.repertoire) > energy,
            od_left: costs.od,
            plan: Plan::default(),
        })
    }

    pub fn offer(&mut self, action: Move) {
        if !self.plan.contains(action) {
            self.offer_new::<false>(action.index());
        }
    }

    /// With `BY_OD_ALONE`, each action has a cost of its own, and nothing else stands in its way.
    #[inline(always)]
    fn offer_new<const BY_OD_ALONE: bool>(&mut self, index: usize) -> bool {
        let grown = Plan(self.plan.0 | 1 << index);
        let od_left = if !BY_OD_ALONE && self.clustered {
            self.costs.od - self.costs.of(grown)
        } else {
            self.od_left - self.costs.alone[index % PLACES]
        };
        let taken = (od_left >= 0) & (BY_OD_ALONE || self.who.arrow_energy(grown) <= self.energy);
        // A shuffled offer is a coin toss, which a branch would keep guessing wrongly.
        (self.plan, self.od_left) =
            select_unpredictable(taken, (grown, od_left), (self.plan, self.od_left));
        taken
    }

    /// Those actions of `pool` that are not in the plan yet.
    fn deck(&self, pool: u16) -> Deck {
        Deck::new(Plan(pool & !self.plan.0), &self.costs.alone)
    }

    /// Offers the deck's actions in a shuffled order, until it has taken `wanted` of them.
    /// Each `pass` of a round has dice of its own.
    #[inline(always)]
    fn offer_shuffled(
        &mut self,
        deck: Deck,
        wanted: usize,
        pass: (Side, usize),
        dice: &mut impl Dice,
    ) {
        if self.clustered || self.lacks_energy {
            self.deal::<false>(deck, wanted, pass, dice);
        } else {
            self.deal::<true>(deck, wanted, pass, dice);
        }
    }

    #[inline(always)]
    fn deal<const BY_OD_ALONE: bool>(
        &mut self,
        deck: Deck,
        mut wanted: usize,
        (side, pass): (Side, usize),
        dice: &mut impl Dice,
    ) {
        let Deck { mut cards, count, cheapest } = deck;
        for dealt in 0..usize::from(count) {
            if wanted == 0 || ((BY_OD_ALONE || !self.clustered) && self.od_left < cheapest) {
                break;
            }
            let key = SHUFFLE.by(side.first(), pass * MOVES + dealt);
            let drawn = (dealt + dice.pick(key, usize::from(count) - dealt)) % PLACES;
            // The card that was dealt is not looked at again, so half a swap will do.
            let top = cards[dealt % PLACES];
            let card = std::mem::replace(&mut cards[drawn], top);
            wanted -= usize::from(self.offer_new::<BY_OD_ALONE>(card.into()));
        }
    }
}

impl Combatant {
    /// As much of an order as this energy pays for.
    pub fn trimmed(&self, order: &Order, energy: i32) -> Order {
        let Ok(mut planner) = PlanBuilder::new(self, energy) else { return Order::default() };
        self.plan_of(order).actions().for_each(|action| planner.offer(action));
        self.order_of(planner.plan)
    }
}

impl Arena {
    #[inline(always)]
    pub(super) fn by_tactic(
        &self,
        state: &State,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Plan, NoAnswer> {
        let mut planner = PlanBuilder::new(&self.sides[side], state.energy[side])?;
        let Combatant { fighter, repertoire: Plan(all), attacks: Plan(attacks), .. } = planner.who;
        match &fighter.tactic {
            Tactic::Random => planner.offer_shuffled(planner.costs.deck, MOVES, (side, 0), dice),
            Tactic::Solver | Tactic::Habits(_) | Tactic::Adaptive | Tactic::Master => {
                return self.by_thought(state, side, dice, watch);
            }
            Tactic::Aggressive => {
                planner.offer_shuffled(planner.deck(*attacks), MOVES, (side, 0), dice);
                planner.offer_shuffled(planner.deck(all & !attacks), MOVES, (side, 1), dice);
            }
            Tactic::Defensive => {
                planner.offer_shuffled(planner.deck(Plan::STRIKES.0), 1, (side, 0), dice);
                planner.offer_shuffled(planner.deck(Plan::BLOCKS.0), MOVES, (side, 1), dice);
                planner.offer_shuffled(planner.deck(all & !Plan::BLOCKS.0), MOVES, (side, 2), dice);
            }
            Tactic::Priority(entries) => {
                let actions = entries.iter().filter_map(|entry| match entry {
                    PriorityEntry::Strike(zone) => Some(Move::Strike(*zone)),
                    PriorityEntry::Block(zone) => Some(Move::Block(*zone)),
                    PriorityEntry::Ability(name) => fighter.ability_named(name).map(Move::Ability),
                });
                actions.for_each(|action| planner.offer(action));
            }
        }
        Ok(planner.plan)
    }

    /// Out of line, so that the simple tactics pay nothing for it.
    #[inline(never)]
    fn by_thought(
        &self,
        state: &State,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Plan, NoAnswer> {
        let who = &self.sides[side];
        Ok(match &who.fighter.tactic {
            Tactic::Habits(habits) => {
                let weights = Weights::of(habits, who, &state.memory.aftermath, side);
                weights.draw(who, who.costs_at(state.energy[side])?, side, dice)
            }
            Tactic::Adaptive => self.adaptive_plan(state, side, dice, watch)?,
            Tactic::Master => {
                let now = Situation::of(state, state.memory.rounds_played + 1);
                self.master_solution(now, watch)?.draw(side, dice)
            }
            _ => self.solution(RoundStart::of(state), watch)?.draw(side, dice),
        })
    }

    /// Both plans are now known, and the last round no longer matters.
    #[inline(never)]
    pub(super) fn remember_plans(&self, state: &mut State, watch: &Watch) -> Result<(), NoAnswer> {
        state.memory.aftermath = Default::default();
        let mut counts_rounds = false;
        for side in Side::BOTH {
            match self.sides[side].fighter.tactic {
                Tactic::Adaptive => {
                    state.memory.notes[side] = self.notes_after(state, side, watch)?
                }
                Tactic::Master => counts_rounds = self.scale(watch)?.rounds.is_some(),
                _ => {}
            }
        }
        state.memory.rounds_played += u32::from(counts_rounds);
        Ok(())
    }
}
