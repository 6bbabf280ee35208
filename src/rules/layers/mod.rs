//! `layers`: skill checks and layered armor. `arena` uses the same check and the same damage.

pub mod check;
pub mod damage;
pub mod formulas;
pub mod gear;
pub mod settings;
pub mod zone;

mod fighter;
mod round;

use self::fighter::{Fighter, Order};
use self::round::{CRITICAL, Choice, Combatant, HIT, Layers, Phase, State, ZONE};
use self::settings::Settings;
use super::repeated_names;
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Description, Dice, Figure, Flow, NoAnswer, Pool, Ruleset, Shortcut, Simulator, Status, Trace,
    Watch,
};
use crate::form::Problem;
use crate::message::{Message, chance, msg, term};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::duel;

pub struct LayersRules;

impl Ruleset for LayersRules {
    type Fighter = Fighter;
    type Settings = Settings;
    type Simulator = Layers;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "layers".into(),
            tag: "Layers".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: Order::fields(),
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&HIT, &CRITICAL, &ZONE, &check::FUMBLE, &damage::SWING]),
            formula_sets: &["layers", "blow"],
            formulas: formulas::formulas(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        repeated_names("attacks", fighter.attacks.iter().map(|attack| &*attack.name))
    }

    fn settings_problems(&self, settings: &Settings) -> Vec<Problem> {
        settings.shared.problems()
    }

    fn simulator(
        &self,
        settings: BySide<Settings>,
        fighters: ByActor<Fighter>,
        _: &Watch,
    ) -> Result<Layers, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let ready = |side: Side| Combatant::new(settings[side].clone(), fighters[side].clone());
        Ok(Layers { sides: BySide::from_fn(ready) })
    }
}

impl Simulator for Layers {
    type Order = Order;
    type Choice = Choice;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
    }

    fn round_limit(&self) -> u32 {
        self.sides[Side::A].rules.round_limit
    }

    fn start(&self) -> State {
        let health = |side: Side| {
            self.sides[side].fighter.start_health.unwrap_or(self.sides[side].fighter.health)
        };
        State::new_round(BySide::from_fn(health), BySide::default())
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        match state.phase {
            Phase::Choosing(side) => Some(side.first()),
            Phase::Attacking(_) => None,
        }
    }

    fn admit(
        &self,
        _: &State,
        Actor { side, .. }: Actor,
        Order { attack: name, aim }: &Order,
    ) -> Result<Choice, Message> {
        let attack =
            self.sides[side].fighter.attacks.iter().position(|attack| attack.name == *name);
        Ok(Choice {
            attack: attack.ok_or_else(|| msg!("order-names-nothing", name))? as u8,
            aim: *aim,
        })
    }

    fn carry_over(&self, state: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        let Fighter { attacks, aim, .. } = &self.sides[side].fighter;
        let usual = || Order {
            attack: attacks.first().map(|attack| attack.name.clone()).unwrap_or_default(),
            aim: *aim,
        };
        last.filter(|order| self.admit(state, side.first(), order).is_ok()).unwrap_or_else(usual)
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        Ok(self.advance(state, choice, dice, trace)?)
    }

    fn shortcut(&self, _: &State) -> Shortcut {
        Shortcut::Ledger
    }

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.health[side], self.sides[side].fighter.health)].into_iter()
    }

    fn status(&self, state: &State, Actor { side, .. }: Actor) -> Status {
        let fighter = &self.sides[side].fighter;
        let figure = |attack: &fighter::Attack| {
            Figure::headline(|t| {
                let (_, odds) = self.odds(state, side, attack, t)?;
                Ok(msg!("figure-hits", name = &attack.name, chance = chance(odds)))
            })
        };
        Status {
            tactic: msg!("tactic-named", tactic = term(fighter.tactic)),
            figures: fighter.attacks.iter().map(figure).collect(),
            conditions: Vec::from_iter(
                state.off_balance[side].then(|| msg!("condition-off-balance")),
            ),
        }
    }
}
