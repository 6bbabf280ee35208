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
use self::turn::{CRITICAL, DAMAGE, HIT, Member, Phase, SEVERITY, SNIPER, STAT_CHECK, State};

use crate::actor::{Actor, BySide};
use crate::engine::{
    Aimed, Description, Dice, Entrants, Flow, NoAnswer, Pool, Ruleset, Simulator, Status, Trace,
    Watch, Wrapper,
};
use crate::form::Problem;
use crate::message::{Message, msg};
use crate::rules::Lineup;
use crate::rules::description::{HEALTH, purposes};
use crate::rules::fallout::start_health_fits;
use crate::rules::turns::{COIN, Turns};

pub struct ClassicRules;

impl Ruleset for ClassicRules {
    type Fighter = Fighter;
    type Settings = Settings;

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

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, targeting }: Entrants<Settings, Fighter>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        let pairs = settings.try_map(|rules, attacker, _| {
            let ready = Combatant::new(rules.clone(), fighters[attacker].clone())?;
            start_health_fits(attacker, ready.fighter.start_health, ready.hit_points)?;
            Ok::<_, NoAnswer>(ready)
        })?;
        Ok(W::wrap(Classic { pairs, targeting }))
    }
}

impl Simulator for Classic {
    type Order = Aimed<Order>;
    type Choice = Aimed<Option<Zone>>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.pairs.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.settings().round_limit
    }

    fn start(&self) -> State {
        let start = |actor| {
            let who = self.pairs.own(actor);
            (who.fighter.start_health.unwrap_or(who.hit_points), Member::default())
        };
        let lineup = Lineup::new(self.team_sizes(), 0, start);
        let turns = Turns::from_iter(lineup.standing().actors());
        let mut state = State { phase: Phase::Ordering, turns, lineup };
        self.begin_round(&mut state);
        state
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        matches!(state.phase, Phase::Choosing { .. }).then(|| state.turns.now())
    }

    /// An aim is refused only where it would waste a turn that an unaimed attack could use.
    fn admit(
        &self,
        state: &State,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<Option<Zone>>, Message> {
        let [plain, cost] = [None, order.what.aim].map(|aim| self.pairs.own(actor).cost(aim));
        match state.phase {
            Phase::Choosing { ap } if state.turns.now() == actor && (plain..cost).contains(&ap) => {
                Err(msg!("order-cannot-aim", ap = i32::from(ap), cost = i32::from(cost)))
            }
            _ => Ok(order.with(order.what.aim)),
        }
    }

    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        let usual = Order { aim: self.pairs.own(actor).fighter.aim };
        let order = state.lineup.carry_aim(actor, last, |last| last.unwrap_or(usual));
        order.with(Order { aim: self.admit(state, actor, &order).ok().and_then(|it| it.what) })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Aimed<Option<Zone>>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        Ok(self.advance(state, choice, dice, trace)?)
    }

    #[inline]
    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life)
    }

    #[inline]
    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.lineup.life(actor), self.pairs.own(actor).hit_points)].into_iter()
    }

    fn status(&self, state: &State, actor: Actor) -> Status {
        self.panel(state, actor)
    }
}
