//! The arena's duel, as the engine plays it.

use super::plan::{Order, Plan};
use super::simulator::Arena;
use super::state::{Phase, State};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{
    Critique, Dice, Flow, NoAnswer, PlayedStep, Pool, SeededDice, Simulator, Status, Trace, Watch,
};
use crate::message::{Message, msg, term};

impl Simulator for Arena {
    type Order = Order;
    type Choice = Plan;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        BySide([1, 1])
    }

    fn round_limit(&self) -> u32 {
        self.sides[Side::A].rules.round_limit
    }

    fn start(&self) -> State {
        self.first_state()
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        match state.phase {
            Phase::Planning(side) => Some(side.first()),
            Phase::Resolving => None,
        }
    }

    fn admit(
        &self,
        state: &State,
        Actor { side, .. }: Actor,
        order: &Order,
    ) -> Result<Plan, Message> {
        self.sides[side].admit(order, state.energy[side])
    }

    fn carry_over(&self, state: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        self.sides[side].trimmed(&last.unwrap_or_default(), state.energy[side])
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Plan>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        self.advance(state, choice, dice, trace, watch)
    }

    #[inline(always)]
    fn whole_round(&self, state: &mut State, dice: SeededDice, watch: &Watch) -> Option<Flow> {
        self.at_one_go(state, dice, watch)
    }

    #[inline]
    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        std::mem::replace(&mut state.health[actor.side], life)
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        self.sides[side].pools(state.health[side], state.energy[side])
    }

    fn look_back(&self, state: &State, trace: &mut impl Trace) {
        if self.remembers {
            self.tell_what_was_noticed(state, trace);
        }
    }

    fn order_at(
        &self,
        moment: &PlayedStep<Arena>,
        watch: &Watch,
    ) -> Result<Option<Order>, NoAnswer> {
        Ok(self.plan_at(moment, watch)?.map(|(side, plan)| self.sides[side].order_of(plan)))
    }

    fn critique(
        &self,
        moments: &[PlayedStep<Arena>],
        watch: &Watch,
    ) -> Result<Option<BySide<Critique>>, NoAnswer> {
        self.criticize(&self.planned_rounds(moments, watch)?, watch).map(Some)
    }

    fn status(&self, state: &State, Actor { side, .. }: Actor) -> Status {
        Status {
            tactic: msg!("tactic-named", tactic = term(self.tactic_name(side))),
            figures: self.figures(state, side),
            conditions: Vec::from_iter(
                state.off_balance[side].then(|| msg!("condition-off-balance")),
            ),
        }
    }
}
