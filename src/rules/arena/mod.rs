//! `arena`: OD, energy and five zones.

mod adaptive;
mod advice;
mod board;
mod breakpoints;
mod combatant;
mod costs;
mod critique;
mod deck;
mod energy;
mod fighter;
mod formulas;
mod habits;
mod master;
mod memory;
mod outlook;
mod payoff;
mod plan;
mod plan_game;
mod planned;
mod real_fight;
mod round;
mod round_game;
mod scouting;
mod settings;
mod simulator;
mod solution;
mod solver;
mod state;
mod strike;
mod tactic;
mod weighted;
mod working;

#[cfg(test)]
mod tests;

pub use advice::{Advice, Horizon, PlanVerdict, SampledWorth};
pub use board::Board;
pub use breakpoints::{Breakpoints, RoomForMove};
pub use master::Precision;
pub use plan::{MOVES, Move, Order};
pub use real_fight::{AbilityUse, Audit, Clue, Deeds, Fact, RealFight};
pub use scouting::{Certainty, Dossier, Observations, Tendency};
pub use simulator::Arena;

use self::combatant::Combatant;
use self::fighter::Fighter;
use self::plan::Plan;
use self::settings::Settings;
use self::state::{Phase, State};
use self::strike::{ARMOR_PIERCE, BLOCK_BREAK, CRITICAL, HIT};
use self::tactic::PlanBuilder;
use super::layers;
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Critique, Description, Dice, Flow, NoAnswer, PlayedStep, Pool, Ruleset, Simulator, Status,
    Trace, Watch,
};
use crate::form::Problem;
use crate::message::{Message, msg, term};
use crate::rules::description::{ENERGY, HEALTH, purposes};
use crate::rules::duel;

pub struct ArenaRules;

impl Ruleset for ArenaRules {
    type Fighter = Fighter;
    type Settings = Settings;
    type Simulator = Arena;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "arena".into(),
            tag: "Arena".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: Order::fields(),
            pools: vec![HEALTH.labelled(), ENERGY.labelled()],
            purposes: purposes(&[
                &HIT,
                &BLOCK_BREAK,
                &CRITICAL,
                &ARMOR_PIERCE,
                &layers::check::FUMBLE,
                &layers::damage::SWING,
            ]),
            formula_sets: &["arena", "blow", "pierce"],
            formulas: formulas::formulas()
                .into_iter()
                .chain(layers::formulas::formulas())
                .collect(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn settings_problems(&self, settings: &Settings) -> Vec<Problem> {
        settings.problems()
    }

    fn simulator(
        &self,
        settings: BySide<Settings>,
        fighters: ByActor<Fighter>,
        _: &Watch,
    ) -> Result<Arena, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let ready = |side: Side| Combatant::new(&settings[side], &fighters[side]);
        Ok(Arena::new(BySide::try_from_fn(ready)?))
    }
}

impl Simulator for Arena {
    type Order = Order;
    type Choice = Plan;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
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
        let who = &self.sides[side];
        match order.abilities.iter().find(|name| who.fighter.ability_named(name).is_none()) {
            Some(name) => Err(msg!("order-names-nothing", name)),
            None => who.afford(who.plan_of(order), who.costs_at(state.energy[side])?),
        }
    }

    fn carry_over(&self, state: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        let who = &self.sides[side];
        let Ok(mut planner) = PlanBuilder::new(who, state.energy[side]) else {
            return Order::default();
        };
        who.plan_of(&last.unwrap_or_default()).actions().for_each(|action| planner.offer(action));
        who.order_of(planner.plan)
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

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        let fighter = &self.sides[side].fighter;
        [
            HEALTH.at(state.health[side], fighter.health),
            ENERGY.at(state.energy[side], fighter.energy),
        ]
        .into_iter()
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
