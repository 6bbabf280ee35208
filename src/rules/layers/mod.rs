//! `layers`: skill checks and layered armor. `arena` uses the same check and the same damage.

pub mod check;
pub mod damage;
pub mod formulas;
pub mod gear;
pub mod settings;
pub mod zone;

mod duel;
mod fighter;

use serde::Deserialize;

use self::duel::{Choice, Combatant, Phase, State};
use self::fighter::{Fighter, Order};
use self::settings::Shared;
use super::{repeated_names, round_limit_field};
use crate::engine::{
    BySide, Dice, Figure, Flow, Formula, Illustration, Mark, Message, Recorder, Ruleset, Shortcut,
    Side, Status, Trace, Vitals, chance, msg, term,
};
use crate::form::{Field, Problem, field, percent, real};

pub struct Layers {
    settings: Settings,
    sides: BySide<Combatant>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    round_limit: u32,
    critical_success: f64,
    #[serde(flatten)]
    shared: Shared,
}

impl AsRef<Shared> for Settings {
    fn as_ref(&self) -> &Shared {
        &self.shared
    }
}

impl Ruleset for Layers {
    const NAME: &'static str = "layers";
    const TAG: &'static str = "Layers";

    type Fighter = Fighter;
    type Settings = Settings;
    type Order = Order;
    type Choice = Choice;
    type State = State;

    fn fighter_fields() -> Vec<Field> {
        Fighter::fields()
    }

    fn settings_fields() -> Vec<Field> {
        let critical =
            field("critical_success", percent(real(0.0, 100.0, 1.0))).marked(Mark::Published);
        [round_limit_field(), critical].into_iter().chain(Shared::fields()).collect()
    }

    fn order_fields() -> Vec<Field> {
        Order::fields()
    }

    fn formulas() -> Vec<Formula<Settings>> {
        formulas::formulas()
    }

    fn illustrations() -> Vec<Illustration<Settings>> {
        formulas::illustrations()
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        repeated_names("attacks", fighter.attacks.iter().map(|attack| &*attack.name))
    }

    fn settings_problems(settings: &Settings) -> Vec<Problem> {
        settings.shared.problems()
    }

    fn new(settings: Settings, fighters: BySide<Fighter>) -> Layers {
        Layers {
            settings,
            sides: BySide::from_fn(|side| Combatant::new(&fighters[side], &fighters[side.other()])),
        }
    }

    fn round_limit(&self) -> u32 {
        self.settings.round_limit
    }

    fn start(&self) -> State {
        let health = |side: Side| {
            self.sides[side].fighter.start_health.unwrap_or(self.sides[side].fighter.health)
        };
        State::new_round(BySide::from_fn(health), BySide::default())
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        match state.phase {
            Phase::Choosing(side) => Some(side),
            Phase::Attacking(_) => None,
        }
    }

    fn admit(
        &self,
        _: &State,
        side: Side,
        Order { attack: name, aim }: &Order,
    ) -> Result<Choice, Message> {
        let attack =
            self.sides[side].fighter.attacks.iter().position(|attack| attack.name == *name);
        Ok(Choice {
            attack: attack.ok_or_else(|| msg!("order-names-nothing", name))? as u8,
            aim: *aim,
        })
    }

    fn carry_over(&self, state: &State, side: Side, last: Option<Order>) -> Order {
        let Fighter { attacks, aim, .. } = &self.sides[side].fighter;
        let usual = || Order {
            attack: attacks.first().map(|attack| attack.name.clone()).unwrap_or_default(),
            aim: *aim,
        };
        last.filter(|order| self.admit(state, side, order).is_ok()).unwrap_or_else(usual)
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Choice>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow {
        self.advance(state, choice, dice, trace)
    }

    fn shortcut(&self, _: &State) -> Shortcut {
        Shortcut::Ledger
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        Vitals::of_health(state.health[side], self.sides[side].fighter.health)
    }

    fn status(&self, state: &State, side: Side) -> Status {
        let fighter = &self.sides[side].fighter;
        let figure = |attack: &fighter::Attack| {
            Figure::headline(Recorder::working(|t| {
                msg!(
                    "figure-hits",
                    name = &attack.name,
                    chance = chance(self.odds(state, side, attack, t).1)
                )
            }))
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
