//! `arena`: OD, energy and five zones.

mod advice;
mod board;
mod breakpoints;
mod combatant;
mod costs;
mod critique;
mod energy;
mod fighter;
mod formulas;
mod payoff;
mod plan;
mod round;
mod settings;
mod solver;
mod strike;
mod tactic;
mod working;

#[cfg(test)]
mod tests;

pub use advice::{Advice, Sampled};
pub use board::Board;
pub use breakpoints::{Breakpoints, Room};
pub use plan::{Action, Order};

use self::combatant::Combatant;
use self::fighter::Fighter;
use self::plan::Plan;
use self::round::{Phase, State};
use self::settings::Settings;
use self::tactic::Planner;
use super::layers;
use crate::engine::{
    BySide, Critique, Dice, Flow, Formula, Gauge, Illustration, Message, Moment, Ruleset, Side,
    Status, Trace, Vitals, msg, term,
};
use crate::form::{Field, Problem};

pub struct Arena {
    settings: Settings,
    sides: BySide<Combatant>,
    solver: solver::Memory,
}

impl Ruleset for Arena {
    const NAME: &'static str = "arena";
    const TAG: &'static str = "Arena";

    type Fighter = Fighter;
    type Settings = Settings;
    type Order = Order;
    type Choice = Plan;
    type State = State;

    fn fighter_fields() -> Vec<Field> {
        Fighter::fields()
    }

    fn settings_fields() -> Vec<Field> {
        Settings::fields()
    }

    fn order_fields() -> Vec<Field> {
        Order::fields()
    }

    fn formulas() -> Vec<Formula<Settings>> {
        formulas::formulas().into_iter().chain(layers::formulas::formulas()).collect()
    }

    fn illustrations() -> Vec<Illustration<Settings>> {
        let mut all = layers::formulas::illustrations();
        all.push(("zones-od", formulas::ladder_picture));
        all
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn settings_problems(settings: &Settings) -> Vec<Problem> {
        settings.problems()
    }

    fn new(settings: Settings, fighters: BySide<Fighter>) -> Arena {
        let ready =
            |side: Side| Combatant::new(&settings, &fighters[side], &fighters[side.other()].body());
        Arena { sides: BySide::from_fn(ready), settings, solver: solver::Memory::default() }
    }

    fn round_limit(&self) -> u32 {
        self.settings.round_limit
    }

    fn start(&self) -> State {
        let fighter = |side: Side| &self.sides[side].fighter;
        State::new_round(
            BySide::from_fn(|side| fighter(side).start_health.unwrap_or(fighter(side).health)),
            BySide::from_fn(|side| fighter(side).start_energy.unwrap_or(fighter(side).energy)),
            BySide::default(),
        )
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        match state.phase {
            Phase::Planning(side) => Some(side),
            Phase::Resolving => None,
        }
    }

    fn admit(&self, state: &State, side: Side, order: &Order) -> Result<Plan, Message> {
        let who = &self.sides[side];
        match order.abilities.iter().find(|name| who.fighter.ability_named(name).is_none()) {
            Some(name) => Err(msg!("order-names-nothing", name)),
            None => who.afford(who.plan_of(order), state.energy[side]),
        }
    }

    fn carry_over(&self, state: &State, side: Side, last: Option<Order>) -> Order {
        let who = &self.sides[side];
        let mut planner = Planner::new(&self.settings, who, state.energy[side]);
        who.plan_of(&last.unwrap_or_default()).actions().for_each(|action| planner.offer(action));
        who.order_of(planner.plan)
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Plan>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow {
        self.advance(state, choice, dice, trace)
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        let fighter = &self.sides[side].fighter;
        Vitals {
            health: Gauge { now: state.health[side], max: fighter.health },
            energy: Some(Gauge { now: state.energy[side], max: fighter.energy }),
        }
    }

    fn order_at(&self, moment: &Moment<Arena>) -> Option<Order> {
        self.plan_at(moment).map(|(side, plan)| self.sides[side].order_of(plan))
    }

    fn critique(&self, moments: &[Moment<Arena>]) -> Option<BySide<Critique>> {
        Some(self.criticize(moments))
    }

    fn status(&self, state: &State, side: Side) -> Status {
        Status {
            tactic: msg!("tactic-named", tactic = term(&self.sides[side].fighter.tactic)),
            figures: self.figures(state, side),
            conditions: Vec::from_iter(
                state.off_balance[side].then(|| msg!("condition-off-balance")),
            ),
        }
    }
}
