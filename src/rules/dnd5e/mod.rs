//! `dnd5e`: fifth-edition fights, ratings and encounter budgets.

mod actions;
mod attack;
mod blow;
mod combatant;
mod conditions;
mod damage;
mod deed;
mod deeds;
mod dice_tables;
mod edges;
pub mod encounter;
mod fighter;
mod formulas;
mod offense;
mod order;
mod panel;
pub mod rating;
mod repertoire;
mod settings;
mod simulator;
mod spells;
mod state;
mod strike;
mod tactic;
mod terms;
mod turn;
mod wounds;

pub use self::fighter::{Fighter, MOST_HEALS, MOST_NOT_PLAYED, MOST_POWERS, MOST_SPELLS};
pub use self::settings::{Settings, XpFormula};
pub use self::spells::Spell;

use self::deed::{Cost, TurnSpent};
use self::order::{Order, TurnAction};
use self::simulator::Dnd5e;
use self::state::{Phase, State, Turn, Vitality};
use super::turns::COIN;
use crate::actor::{Actor, BySide};
use crate::engine::{
    Aimed, Description, Dice, Entrants, Fates, Flow, NoAnswer, Outcome, Pool, Race, Ruleset,
    Shortcut, Silent, Simulator, Status, Trace, Watch, Wrapper,
};
use crate::form::Problem;
use crate::message::{Message, msg};
use crate::rules::description::{HEALTH, purposes};

pub const NAME: &str = "dnd5e";

pub struct Dnd5eRules;

impl Ruleset for Dnd5eRules {
    type Fighter = Fighter;
    type Settings = Settings;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: NAME.into(),
            tag: "Dnd5e".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: Order::fields(),
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[
                &attack::HIT,
                &attack::SAVE,
                &damage::DAMAGE,
                &turn::INITIATIVE,
                &turn::RECHARGE,
                &COIN,
                &blow::RIDER_SAVE,
                &blow::RIDER_DAMAGE,
                &conditions::RECOVERY,
                &deeds::HEALING,
                &wounds::CONCENTRATION,
                &wounds::FORTITUDE,
                &wounds::DEATH_SAVE,
            ]),
            formula_sets: &[NAME],
            formulas: formulas::formulas(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn unplayed(&self, fighter: &Fighter) -> Vec<Message> {
        fighter.unplayed()
    }

    fn simulator<W: Wrapper>(
        &self,
        entrants: Entrants<Settings, Fighter>,
        watch: &Watch,
    ) -> Result<W, NoAnswer> {
        Dnd5e::new(entrants, watch).map(W::wrap)
    }
}

impl Dnd5e {
    /// A spell that is being kept up is used again, in place of being cast anew.
    fn deed_of(&self, state: &State, actor: Actor, order: &Order) -> Result<u16, Message> {
        let (TurnAction::Power(name)
        | TurnAction::Cast(name)
        | TurnAction::Innate(name)
        | TurnAction::Healing(name)) = &order.action
        else {
            return Ok(0);
        };
        let purse = &state.lineup[actor].purse;
        let mut named = self.creatures[actor]
            .repertoire
            .numbered()
            .filter(|(_, deed)| deed.order.as_ref() == Some(&order.action))
            .peekable();
        let name = named
            .peek()
            .map(|(_, deed)| deed.name.clone())
            .ok_or_else(|| msg!("order-names-nothing", name))?;
        let has_slot = |cost| !matches!((cost, order.slot), (Cost::Slot(level), Some(wanted)) if level != wanted);
        let paid =
            Vec::from_iter(named.filter(|(_, deed)| purse.can_pay(deed) && has_slot(deed.cost)));
        let open = paid.iter().filter(|(_, deed)| TurnSpent::default().allows(deed, purse));
        match open.min_by_key(|(_, deed)| !matches!(deed.cost, Cost::Kept(_))) {
            Some(&(place, _)) => Ok(place),
            None if paid.is_empty() => Err(msg!("order-not-ready", name)),
            None => Err(msg!("order-not-on-turn", name)),
        }
    }

    /// A caster's attacks are seldom what a person wants marked.
    fn usual_order(&self, state: &State, actor: Actor) -> Order {
        let fighter = self.fighter(actor);
        if fighter.spells.is_empty() && fighter.innate_spells.is_empty()
            || !state.lineup.stands(actor)
        {
            return Order::default();
        }
        let best = self.next_deed(&State { turn: Turn::of(actor), ..state.clone() }, &mut Silent);
        let deed = self.creatures[actor].repertoire.deed(best.unwrap_or(0));
        let slot = if let Cost::Slot(level) = deed.cost { Some(level) } else { None };
        Order { action: deed.order.clone().unwrap_or_default(), slot }
    }
}

impl Simulator for Dnd5e {
    type Order = Aimed<Order>;
    /// The place of a deed.
    type Choice = Aimed<u16>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.pairs.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.settings().round_limit
    }

    fn start(&self) -> State {
        self.first_state()
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        (state.phase == Phase::Choosing).then_some(state.turn.actor)
    }

    fn admit(
        &self,
        state: &State,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<u16>, Message> {
        Ok(order.with(self.deed_of(state, actor, &order.what)?))
    }

    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        state.lineup.carry_aim(actor, last, |last| {
            last.filter(|order| self.deed_of(state, actor, order).is_ok())
                .unwrap_or_else(|| self.usual_order(state, actor))
        })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Aimed<u16>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        Ok(self.advance(state, choice, dice, trace)?)
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        match state.phase {
            _ if !self.is_race() => Shortcut::None,
            Phase::Initiative => Shortcut::AfterOpening,
            _ => Shortcut::Race(Race { leader: Some(state.turns.first().side), ..Race::default() }),
        }
    }

    #[inline]
    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life)
    }

    /// Everyone on the losing side dies, and the winners' fallen are saved.
    fn fates(&self, State { lineup, .. }: &State, outcome: Outcome) -> Fates {
        let mut fates = Fates::of_dead(lineup.fallen());
        for (actor @ Actor { side, member }, _) in self.creatures.iter() {
            if lineup[actor].has_dropped {
                fates.drops[side] = fates.drops[side].with(member);
            }
            if lineup[actor].vitality != Vitality::Dead && outcome != Outcome::Won(side.other()) {
                fates.dies[side] = fates.dies[side].without(member);
            }
        }
        fates
    }

    #[inline]
    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.lineup.life(actor), self.fighter(actor).hit_points)].into_iter()
    }

    fn status(&self, state: &State, actor: Actor) -> Status {
        self.panel(state, actor)
    }
}
