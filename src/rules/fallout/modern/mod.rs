//! What `fallout3` and `new_vegas` share. The games run in real time, so their rounds are ours:
//! everyone acts at once, each making as many attacks as their AP pay for.

mod build;
mod combatant;
mod edition;
mod fallout3;
mod fighter;
mod gear;
mod new_vegas;
mod round;

use serde::{Deserialize, Serialize};

use self::build::Build;
use self::combatant::Combatant;
use self::edition::{Edition, as_chance};
pub use self::fallout3::Fallout3;
use self::fighter::{Fighter, vats_field};

pub use self::new_vegas::NewVegas;
use self::round::{Member, Phase, Schedule, State, schedule};
use crate::actor::{Actor, ByActor, BySide, Side, Targeting};
use crate::engine::{
    Aimed, Description, Dice, Entrants, Figure, Flow, NoAnswer, Pairs, Pool, Purpose, Race,
    Ruleset, Shortcut, Simulator, Status, Tone, Trace, Watch, Wrapper, explain,
};
use crate::form::Problem;
use crate::formula::Failure;
use crate::message::{Message, Source, chance, msg};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::fallout::start_health_fits;
use crate::rules::turns::{COIN, coin};
use crate::rules::{Lineup, blow, end_part, report, roll_for, show_if_own};

static HIT: Purpose = Purpose::new("hit");
static CRITICAL: Purpose = Purpose::new("critical");

pub struct Modern<E: Edition> {
    pairs: Pairs<Combatant<E>>,
    targeting: BySide<Targeting>,
    /// By the side that is quicker.
    schedules: BySide<Schedule>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Order {
    vats: bool,
}

impl<E: Edition> Modern<E> {
    #[inline]
    fn fallen_stop(&self) -> bool {
        self.pairs.any().rules.fallen_stop
    }

    #[inline]
    fn attack(
        &self,
        State { lineup, .. }: &mut State,
        (actor, made): (Actor, u8),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let (Member { vats, wanted, target: picked }, slot, targeting) =
            (lineup[actor], usize::from(made), self.targeting[actor.side]);
        let picked = if self.fallen_stop() {
            lineup.pick_target(targeting, wanted, (actor, slot), dice)
        } else {
            picked
        };
        lineup.explain_target(targeting, actor, picked, t);
        let target = picked.of(actor);
        let (own, who) = (self.pairs.own(actor), &self.pairs[(actor, target)]);
        let Build { fighter, weapon, .. } = &who.build;
        if made == 0 {
            show_if_own(t, |t| E::hit_points(&own.rules, fighter, t));
            show_if_own(t, |t| own.attacks(t).map(i32::from));
        }
        if self.fallen_stop() {
            let (nth, attacks) = (i32::from(made) + 1, i32::from(own.attack_count));
            explain!(t, House, "step-moment", nth, attacks => chance(f64::from(nth) / f64::from(attacks)));
            end_part(t);
        }
        let hit_chance = f64::from(fighter.hit_chance) / 100.0;
        let mut blow = blow(actor, target, Tone::Miss, 0);
        if roll_for("roll-hit", Source::House, HIT.by(actor, slot), hit_chance, dice, t).passed {
            let odds = t.recall(Ok(*who.critical_chances[usize::from(vats)].as_ref()?), |t| {
                who.critical_chance(vats, t)
            })?;
            let critical = roll_for(
                "roll-critical",
                Source::Published,
                CRITICAL.by(actor, slot),
                odds,
                dice,
                t,
            )
            .passed;
            blow.tone = Tone::of_hit(critical);
            blow.damage = t.recall(Ok(*who.damages[usize::from(critical)].as_ref()?), |t| {
                who.damage(critical, t)
            })?;
            lineup.hurt(target, blow.damage, t);
        }
        report(blow, || weapon.name(), false, t);
        if self.fallen_stop() {
            lineup.tell_if_fallen(target, t);
        }
        Ok(())
    }
}

impl<E: Edition> Ruleset for E {
    type Fighter = Fighter;
    type Settings = E::Settings;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: E::NAME.into(),
            tag: E::TAG.into(),
            fighter: E::fighter_fields(),
            settings: E::settings_fields(),
            order: vec![vats_field()],
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&HIT, &CRITICAL, &COIN]),
            formula_sets: E::FORMULA_SETS,
            formulas: E::formulas(),
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems::<E>()
    }

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, targeting }: Entrants<E::Settings, Fighter>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        let pairs = settings.try_map(|rules, attacker, target| {
            let ready = Combatant::<E>::new(rules.clone(), &fighters[attacker], &fighters[target])?;
            start_health_fits(attacker, fighters[attacker].start_health, ready.hit_points)?;
            Ok::<_, NoAnswer>(ready)
        })?;
        let attacks = ByActor::from_fn(pairs.sizes(), |actor| pairs.own(actor).attack_count);
        let schedules = BySide::from_fn(|quicker| {
            schedule(&attacks, pairs.any().rules.fallen_stop.then_some(quicker))
        });
        Ok(W::wrap(Modern { pairs, targeting, schedules }))
    }
}

impl<E: Edition> Simulator for Modern<E> {
    type Order = Aimed<Order>;
    type Choice = Aimed<Order>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.pairs.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.pairs.any().rules.round_limit
    }

    fn start(&self) -> State {
        let start = |actor| {
            let who = self.pairs.own(actor);
            (who.build.fighter.start_health.unwrap_or(who.hit_points), Member::default())
        };
        let lineup = Lineup::new(self.team_sizes(), 0, start);
        let phase =
            if self.fallen_stop() { Phase::Tossing } else { Phase::Choosing(Side::A.first()) };
        State { phase, acting: lineup.standing(), lineup, quicker: Side::A }
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        match state.phase {
            Phase::Choosing(actor) => Some(actor),
            Phase::Tossing | Phase::Attacking(_) => None,
        }
    }

    fn admit(&self, _: &State, _: Actor, order: &Aimed<Order>) -> Result<Aimed<Order>, Message> {
        Ok(*order)
    }

    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        let usual = Order { vats: self.pairs.own(actor).build.fighter.vats };
        state.lineup.carry_aim(actor, last, |last| last.unwrap_or(usual))
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Aimed<Order>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let schedule = &self.schedules[state.quicker];
        let done = match state.phase {
            Phase::Tossing => {
                state.quicker = coin(dice, t);
                t.event(Some(state.quicker.first()), Tone::Note, || {
                    if state.lineup.is_duel() {
                        msg!("event-quicker")
                    } else {
                        msg!("event-quicker-side", side = state.quicker)
                    }
                });
                state.begin_round();
                return Ok(Flow::Continue);
            }
            Phase::Choosing(actor) => {
                let vats = choice
                    .map_or(self.pairs.own(actor).build.fighter.vats, |order| order.what.vats);
                let wanted = choice.and_then(|order| order.target);
                let target =
                    state.lineup.pick_target(self.targeting[actor.side], wanted, (actor, 0), dice);
                state.lineup[actor] = Member { vats, wanted, target };
                if let Some(next) = state.acting.next_after(Some(actor)) {
                    state.phase = Phase::Choosing(next);
                    return Ok(Flow::Continue);
                }
                0
            }
            Phase::Attacking(place) => {
                let attack @ (Actor { side, .. }, _) = schedule[usize::from(place)];
                self.attack(state, attack, dice, t)?;
                if self.fallen_stop() && state.lineup.is_beaten(side.other()) {
                    return Ok(Flow::Won(side));
                }
                usize::from(place) + 1
            }
        };
        let acting = if self.fallen_stop() { state.lineup.standing() } else { state.acting };
        let Some(next) = (done..schedule.len()).find(|&place| acting.has(schedule[place].0)) else {
            return Ok(state.end_round(self.fallen_stop(), t));
        };
        state.phase = Phase::Attacking(next as u16);
        Ok(Flow::Continue)
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        match state.phase {
            Phase::Tossing => Shortcut::AfterOpening,
            _ => Shortcut::Race(Race { in_step: self.fallen_stop(), ..Race::default() }),
        }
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
        let target = state.lineup.likely_target(self.targeting[actor.side], actor);
        let (own, who) = (self.pairs.own(actor), &self.pairs[(actor, target)]);
        let critical = Figure::headline(|t| {
            let plain = chance(as_chance(who.critical_chance(false, t)?, t));
            t.heading(|| msg!("heading-vats"));
            Ok(msg!(
                "figure-critical",
                plain,
                vats = chance(as_chance(who.critical_chance(true, t)?, t))
            ))
        });
        let round = Figure::headline(|t| {
            E::hit_points(&own.rules, &own.build.fighter, t)?;
            let attacks = i32::from(own.attacks(t)?);
            let [plain, critical] = [false, true].map(|critical| {
                t.heading(|| msg!("heading-hit", critical));
                who.damage(critical, t)
            });
            Ok(msg!("figure-volley", attacks, plain = plain?, critical = critical?))
        });
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![critical, round],
            conditions: Vec::new(),
        }
    }
}
