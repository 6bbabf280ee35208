//! `fallout_classic`: Fallout, Fallout 2 and Tactics.

mod attack;
mod combatant;
mod fighter;
mod formulas;
mod gear;
mod panel;
mod settings;
mod turn;

use self::combatant::{Classic, Combatant};
use self::fighter::{Fighter, Order, aim_field};
use self::gear::Zone;
use self::settings::Settings;
use self::turn::{CRITICAL, DAMAGE, HIT, Phase, SEVERITY, SNIPER, STAT_CHECK, State};

use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Description, Dice, Flow, NoAnswer, Pool, Ruleset, Simulator, Status, Trace, Watch,
};
use crate::form::Problem;
use crate::message::{Message, msg};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::duel;
use crate::rules::fallout::start_health_fits;
use crate::rules::turns::{COIN, Turn};

pub struct ClassicRules;

impl Ruleset for ClassicRules {
    type Fighter = Fighter;
    type Settings = Settings;
    type Simulator = Classic;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "fallout_classic".into(),
            tag: "FalloutClassic".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: vec![aim_field()],
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&HIT, &CRITICAL, &SNIPER, &SEVERITY, &STAT_CHECK, &DAMAGE, &COIN]),
            formula_sets: &["fallout_classic"],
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
        _: &Watch,
    ) -> Result<Classic, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let ready = |side: Side| {
            let ready = Combatant::new(settings[side].clone(), fighters[side].clone())?;
            start_health_fits(side, ready.fighter.start_health, ready.hit_points)?;
            Ok::<_, NoAnswer>(ready)
        };
        Ok(Classic { sides: BySide::try_from_fn(ready)? })
    }
}

impl Simulator for Classic {
    type Order = Order;
    type Choice = Option<Zone>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
    }

    fn round_limit(&self) -> u32 {
        self.settings().round_limit
    }

    fn start(&self) -> State {
        let health = |side: Side| {
            self.sides[side].fighter.start_health.unwrap_or(self.sides[side].hit_points)
        };
        let mut state = State {
            phase: Phase::Ordering,
            turn: Turn::led_by(Side::A),
            health: BySide::from_fn(health),
            injuries: BySide::default(),
            spare_ap: BySide::default(),
        };
        self.begin_round(&mut state);
        state
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        matches!(state.phase, Phase::Choosing { .. }).then_some(state.turn.now.first())
    }

    /// An aim is refused only where it would waste a turn that an unaimed attack could use.
    fn admit(
        &self,
        state: &State,
        Actor { side, .. }: Actor,
        order: &Order,
    ) -> Result<Option<Zone>, Message> {
        let (plain, cost) = (self.sides[side].cost(None), self.sides[side].cost(order.aim));
        match state.phase {
            Phase::Choosing { ap } if state.turn.now == side && (plain..cost).contains(&ap) => {
                Err(msg!("order-cannot-aim", ap = i32::from(ap), cost = i32::from(cost)))
            }
            _ => Ok(order.aim),
        }
    }

    fn carry_over(&self, state: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        let order = last.unwrap_or(Order { aim: self.sides[side].fighter.aim });
        Order { aim: self.admit(state, side.first(), &order).ok().flatten() }
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Option<Zone>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        Ok(self.advance(state, choice, dice, trace)?)
    }

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.health[side], self.sides[side].hit_points)].into_iter()
    }

    fn status(&self, state: &State, Actor { side, .. }: Actor) -> Status {
        self.panel(state, side)
    }
}
