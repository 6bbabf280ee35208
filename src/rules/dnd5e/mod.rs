//! `dnd5e`: fifth-edition duels, ratings and encounter budgets.

mod attack;
mod damage;
mod dice_tables;
pub mod encounter;
mod fighter;
mod formulas;
pub mod rating;
mod settings;
mod turn;

pub use self::fighter::Fighter;
pub use self::settings::{Settings, XpFormula};

use self::attack::{HIT, SAVE};
use self::damage::DAMAGE;
use self::fighter::{Order, TurnAction};
use self::turn::{Combatant, Dnd5e, INITIATIVE, Phase, RECHARGE, State};
use super::turns::{COIN, Turn};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Description, Dice, Figure, Flow, NoAnswer, Pool, Race, Ruleset, Shortcut, Silent, Simulator,
    Status, Trace, Watch, round, round_to_hundredths, tell,
};
use crate::form::Problem;
use crate::message::{Message, msg};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::duel;

pub const NAME: &str = "dnd5e";

pub struct Dnd5eRules;

impl Ruleset for Dnd5eRules {
    type Fighter = Fighter;
    type Settings = Settings;
    type Simulator = Dnd5e;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: NAME.into(),
            tag: "Dnd5e".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: Order::fields(),
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&HIT, &SAVE, &DAMAGE, &INITIATIVE, &RECHARGE, &COIN]),
            formula_sets: &[NAME],
            formulas: formulas::formulas(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn simulator(
        &self,
        settings: BySide<Settings>,
        fighters: ByActor<Fighter>,
        watch: &Watch,
    ) -> Result<Dnd5e, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let ready = |side: Side| {
            Combatant::new(&settings[side], &fighters[side], &fighters[side.other()], watch)
        };
        Ok(Dnd5e { sides: BySide::try_from_fn(ready)? })
    }
}

impl Simulator for Dnd5e {
    type Order = Order;
    /// A power, or else the attacks.
    type Choice = Option<usize>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
    }

    fn round_limit(&self) -> u32 {
        self.sides[Side::A].rules.round_limit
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

    fn chooser(&self, state: &State) -> Option<Actor> {
        (state.phase == Phase::Choosing).then_some(state.turn.now.first())
    }

    fn admit(
        &self,
        state: &State,
        Actor { side, .. }: Actor,
        order: &Order,
    ) -> Result<Option<usize>, Message> {
        let TurnAction::Power(name) = &order.action else { return Ok(None) };
        match self.sides[side].fighter.powers.iter().position(|power| power.name == *name) {
            Some(index) if state.uses[side][index] > 0 => Ok(Some(index)),
            Some(_) => Err(msg!("order-not-ready", name)),
            None => Err(msg!("order-names-nothing", name)),
        }
    }

    fn carry_over(&self, state: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        last.filter(|order| self.admit(state, side.first(), order).is_ok())
            .unwrap_or(Order { action: TurnAction::Attacks })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Option<usize>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        Ok(self.advance(state, choice, dice, trace)?)
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        match state.phase {
            Phase::Initiative => Shortcut::AfterOpening,
            _ => Shortcut::Race(Race { leader: Some(state.turn.first), ..Race::default() }),
        }
    }

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.health[side], self.sides[side].fighter.hit_points)].into_iter()
    }

    fn status(&self, state: &State, Actor { side, .. }: Actor) -> Status {
        let (Combatant { rules, fighter, .. }, foe) =
            (&self.sides[side], &self.sides[side.other()]);
        let rating = Figure::headline(|t| {
            let rating = rules.rate(fighter, t)?;
            let (damage, foe_hp) =
                (rating.effective_damage, foe.rules.rate(&foe.fighter, &mut Silent)?.effective_hp);
            if damage > 0.0 {
                tell!(t, rules.rounds_to_win(damage, foe_hp)? => "step-rounds-to-win", foe = side.other(), foe_hp, damage);
            }
            Ok(msg!(
                "figure-rating",
                hp = round(rating.effective_hp),
                damage = f64::from(round(rating.effective_damage * 10.0)) / 10.0,
                xp = rating.xp.round(),
                cr = round_to_hundredths(rating.cr),
                listed = fighter.challenge_rating.is_some(),
                listed_cr = fighter.challenge_rating.unwrap_or_default(),
            ))
        });
        let spent = fighter.powers.iter().zip(state.uses[side]).filter(|(_, uses)| *uses == 0);
        let mut conditions =
            Vec::from_iter(spent.map(|(power, _)| msg!("condition-spent", power = &power.name)));
        let left = i32::from(state.legendary[side]);
        conditions.extend((left > 0).then(|| msg!("condition-legendary", left)));
        Status { tactic: msg!("tactic-auto"), figures: vec![rating], conditions }
    }
}
