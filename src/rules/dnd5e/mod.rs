//! `dnd5e`: fifth-edition duels, ratings and encounter budgets.

mod attack;
mod duel;
pub mod encounter;
mod fighter;
mod formulas;
pub mod rating;
mod settings;

pub use self::fighter::Fighter;
pub use self::settings::{Settings, XpFormula};

use self::duel::{Combatant, Phase, State};
use self::fighter::{Deed, Order};
use super::turns::Turn;
use crate::engine::{
    BySide, Dice, Figure, Flow, Formula, Message, Race, Recorder, Ruleset, Shortcut, Side, Silent,
    Status, Trace, Vitals, explain, msg, round, round_to_hundredths,
};
use crate::form::{Field, Problem};

pub struct Dnd5e {
    settings: Settings,
    sides: BySide<Combatant>,
}

impl Ruleset for Dnd5e {
    const NAME: &'static str = "dnd5e";
    const TAG: &'static str = "Dnd5e";

    type Fighter = Fighter;
    type Settings = Settings;
    type Order = Order;
    /// A power, or else the attacks.
    type Choice = Option<usize>;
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
        formulas::formulas()
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn new(settings: Settings, fighters: BySide<Fighter>) -> Dnd5e {
        Dnd5e {
            settings,
            sides: BySide::from_fn(|side| Combatant::new(&fighters[side], &fighters[side.other()])),
        }
    }

    fn round_limit(&self) -> u32 {
        self.settings.round_limit
    }

    fn start(&self) -> State {
        let fighter = |side: Side| &self.sides[side].fighter;
        let uses = |side| {
            std::array::from_fn(|index| {
                fighter(side).powers.get(index).map_or(0, |power| power.uses.unwrap_or(1))
            })
        };
        State {
            phase: Phase::Initiative,
            turn: Turn::led_by(Side::A),
            health: BySide::from_fn(|side| {
                fighter(side).start_hit_points.unwrap_or(fighter(side).hit_points)
            }),
            uses: BySide::from_fn(uses),
            legendary: BySide::from_fn(|side| fighter(side).legendary_resistance),
        }
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        (state.phase == Phase::Choosing).then_some(state.turn.now)
    }

    fn admit(&self, state: &State, side: Side, order: &Order) -> Result<Option<usize>, Message> {
        let Deed::Power(name) = &order.action else { return Ok(None) };
        match self.sides[side].fighter.powers.iter().position(|power| power.name == *name) {
            Some(index) if state.uses[side][index] > 0 => Ok(Some(index)),
            Some(_) => Err(msg!("order-not-ready", name)),
            None => Err(msg!("order-names-nothing", name)),
        }
    }

    fn carry_over(&self, state: &State, side: Side, last: Option<Order>) -> Order {
        last.filter(|order| self.admit(state, side, order).is_ok())
            .unwrap_or(Order { action: Deed::Attacks })
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Option<usize>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow {
        self.advance(state, choice, dice, trace)
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        match state.phase {
            Phase::Initiative => Shortcut::AfterOpening,
            _ => Shortcut::Race(Race { leader: Some(state.turn.first), ..Race::default() }),
        }
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        Vitals::of_health(state.health[side], self.sides[side].fighter.hit_points)
    }

    fn status(&self, state: &State, side: Side) -> Status {
        let fighter = &self.sides[side].fighter;
        let rating = Recorder::working(|t| {
            let rating = self.settings.rate(fighter, t);
            let foe_hp =
                self.settings.rate(&self.sides[side.other()].fighter, &mut Silent).effective_hp;
            if rating.effective_damage > 0.0 {
                let damage = rating.effective_damage;
                explain!(t, Published, "step-rounds-to-win", foe = side.other(), foe_hp, damage => foe_hp / damage);
            }
            msg!(
                "figure-rating",
                hp = round(rating.effective_hp),
                damage = f64::from(round(rating.effective_damage * 10.0)) / 10.0,
                xp = rating.xp.round(),
                cr = round_to_hundredths(rating.cr),
                listed = fighter.challenge_rating.is_some(),
                listed_cr = fighter.challenge_rating.unwrap_or_default(),
            )
        });
        let spent = fighter.powers.iter().zip(state.uses[side]).filter(|(_, uses)| *uses == 0);
        let mut conditions =
            Vec::from_iter(spent.map(|(power, _)| msg!("condition-spent", power = &power.name)));
        let left = i32::from(state.legendary[side]);
        conditions.extend((left > 0).then(|| msg!("condition-legendary", left)));
        Status { tactic: msg!("tactic-auto"), figures: vec![Figure::headline(rating)], conditions }
    }
}
