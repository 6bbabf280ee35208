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
use self::round::{CRITICAL, Choice, Combatant, HIT, Layers, Member, Phase, State, ZONE};
use self::settings::Settings;
use super::repeated_names;
use crate::actor::{Actor, BySide};
use crate::engine::{
    Aimed, Description, Dice, Entrants, Figure, Flow, NoAnswer, Pool, Ruleset, Shortcut, Simulator,
    Status, Trace, Watch, Wrapper,
};
use crate::form::Problem;
use crate::message::{Message, chance, msg, term};
use crate::rules::Lineup;
use crate::rules::description::{HEALTH, purposes};

pub struct LayersRules;

impl Ruleset for LayersRules {
    type Fighter = Fighter;
    type Settings = Settings;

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

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, targeting }: Entrants<Settings, Fighter>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        let ready = |rules: &Settings, attacker, _| {
            Ok::<_, NoAnswer>(Combatant::new(rules.clone(), fighters[attacker].clone()))
        };
        Ok(W::wrap(Layers { pairs: settings.try_map(ready)?, targeting }))
    }
}

impl Simulator for Layers {
    type Order = Aimed<Order>;
    type Choice = Aimed<Choice>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.pairs.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.pairs.any().rules.round_limit
    }

    fn start(&self) -> State {
        let start = |actor| {
            let fighter = &self.pairs.own(actor).fighter;
            (fighter.start_health.unwrap_or(fighter.health), Member::default())
        };
        State::new(Lineup::new(self.team_sizes(), 0, start))
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        match state.phase {
            Phase::Choosing(actor) => Some(actor),
            Phase::Attacking(_) => None,
        }
    }

    fn admit(
        &self,
        _: &State,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<Choice>, Message> {
        Ok(order.with(self.pairs.own(actor).choice(&order.what)?))
    }

    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        let who = self.pairs.own(actor);
        let Fighter { attacks, aim, .. } = &who.fighter;
        let usual = || Order {
            attack: attacks.first().map(|attack| attack.name.clone()).unwrap_or_default(),
            aim: *aim,
        };
        state.lineup.carry_aim(actor, last, |last| {
            last.filter(|order| who.choice(order).is_ok()).unwrap_or_else(usual)
        })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Aimed<Choice>>,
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
    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life)
    }

    #[inline]
    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.lineup.life(actor), self.pairs.own(actor).fighter.health)].into_iter()
    }

    fn status(&self, state: &State, actor: Actor) -> Status {
        let fighter = &self.pairs.own(actor).fighter;
        let target = state.lineup.likely_target(self.targeting[actor.side], actor);
        let figure = |attack: &fighter::Attack| {
            Figure::headline(|t| {
                let (_, odds) = self.odds(state, (actor, target), attack, t)?;
                Ok(msg!("figure-hits", name = &attack.name, chance = chance(odds)))
            })
        };
        Status {
            tactic: msg!("tactic-named", tactic = term(fighter.tactic)),
            figures: fighter.attacks.iter().map(figure).collect(),
            conditions: Vec::from_iter(
                state.lineup[actor].off_balance.then(|| msg!("condition-off-balance")),
            ),
        }
    }
}
