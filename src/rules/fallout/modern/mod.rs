//! What `fallout3` and `new_vegas` share. The games run in real time, so their rounds are ours:
//! both fighters act at once, each making as many attacks as their AP pay for.

mod build;
mod edition;
mod fallout3;
mod fighter;
mod gear;
mod new_vegas;
mod round;

use serde::{Deserialize, Serialize};

use self::build::Build;
use self::edition::{CriticalInputs, Edition, WeaponUse, as_chance};
pub use self::fallout3::Fallout3;
use self::fighter::{Fighter, vats_field};
use self::gear::HouseFigure;
pub use self::new_vegas::NewVegas;
use self::round::{Phase, State};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    Description, Dice, Figure, Flow, NoAnswer, Pool, Purpose, Race, Ruleset, Shortcut, Silent,
    Simulator, Status, Tone, Trace, Watch, explain, tell,
};
use crate::form::Problem;
use crate::formula::Failure;
use crate::message::{Message, Source, chance, msg};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::fallout::start_health_fits;
use crate::rules::turns::{COIN, coin};
use crate::rules::{duel, end_part, hurt, report, roll_for, show_if_own};

static HIT: Purpose = Purpose::new("hit");
static CRITICAL: Purpose = Purpose::new("critical");

pub struct Modern<E: Edition> {
    /// For each side as the attacker.
    settings: BySide<E::Settings>,
    builds: BySide<Build>,
    known: BySide<Precomputed>,
}

/// What the rule code gave for a side, before the fight.
struct Precomputed {
    hit_points: i32,
    attacks: u8,
    /// Outside V.A.T.S., and in it.
    critical_chance: [Result<f64, Failure>; 2],
    /// Of a plain hit, and of a critical.
    damage: [Result<i32, Failure>; 2],
}

impl Precomputed {
    const UNSET: Precomputed = Precomputed {
        hit_points: 0,
        attacks: 0,
        critical_chance: [Ok(0.0), Ok(0.0)],
        damage: [Ok(0), Ok(0)],
    };
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Order {
    vats: bool,
}

impl<E: Edition> Modern<E> {
    #[inline]
    fn fallen_stop(&self) -> bool {
        self.settings[Side::A].fallen_stop
    }

    /// No origin states the figures of a custom weapon.
    fn gear_source(&self, side: Side, figure: HouseFigure) -> Source {
        let weapon = &self.builds[side].weapon;
        if weapon.is_custom() || weapon.item.house.contains(&figure) {
            Source::House
        } else {
            Source::Published
        }
    }

    fn attacks(&self, side: Side, t: &mut impl Trace) -> Result<u8, Failure> {
        let Build { fighter, weapon, .. } = &self.builds[side];
        let (ap, cost) =
            (E::action_points(&self.settings[side], fighter, t)?, weapon.item.ap.max(1));
        explain!(t, self.gear_source(side, HouseFigure::Ap), "step-weapon-ap", weapon = weapon.name() => cost);
        Ok(tell!(t, self.settings[side].attacks(ap, cost)? => "step-attacks", ap, cost) as u8)
    }

    fn critical_chance(&self, side: Side, vats: bool, t: &mut impl Trace) -> Result<f64, Failure> {
        let build = &self.builds[side];
        let (bonuses, multiplier) = (
            build.bonuses::<E>(&self.settings[side], &self.builds[side.other()], t),
            build.weapon.item.multiplier,
        );
        explain!(t, self.gear_source(side, HouseFigure::Multiplier), "step-weapon-multiplier", weapon = build.weapon.name() => multiplier);
        let (luck, condition) =
            (build.fighter.luck.into(), f64::from(build.fighter.condition) / 100.0);
        E::critical_chance(
            &self.settings[side],
            CriticalInputs { luck, bonuses, multiplier, condition, vats },
            t,
        )
    }

    fn damage(&self, side: Side, critical: bool, t: &mut impl Trace) -> Result<i32, Failure> {
        let (build, foe) = (&self.builds[side], &self.builds[side.other()]);
        let (rules, weapon, armor) = (&self.settings[side], &build.weapon.item, &foe.armor.item);
        explain!(t, self.gear_source(side, HouseFigure::Damage), "step-weapon-figures", weapon = build.weapon.name(),
            critical = weapon.critical_damage => weapon.damage);
        let mut damage = E::weapon_damage(rules, WeaponUse::of(&build.fighter, weapon), t)?;
        t.scene(|scene| scene.deals(msg!("way-weapon", weapon = build.weapon.name()), damage));
        if critical {
            let factor = build.bonuses::<E>(&self.settings[side], foe, &mut Silent).critical_damage;
            let (critical, better, factor) =
                (weapon.critical_damage, factor.is_some(), factor.unwrap_or(1.0));
            damage = tell!(t, rules.critical_hit_damage(critical, damage, factor)? => "step-critical-damage",
                critical, factor, better);
            t.scene(|scene| scene.leaves(msg!("way-critical"), damage));
        }
        if armor.house {
            explain!(t, House, "step-armor-figures", armor = foe.armor.name(), has_dt = E::HAS_DT, dt = armor.dt => armor.dr);
        }
        rules.rounded(E::after_armor(rules, damage, armor, t)?, t)
    }

    #[inline]
    fn attack(
        &self,
        state: &mut State,
        side: Side,
        made: u8,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let (Build { fighter, weapon, .. }, known, vats) =
            (&self.builds[side], &self.known[side], state.vats[side]);
        let slot = usize::from(made);
        if made == 0 {
            show_if_own(t, |t| E::hit_points(&self.settings[side], fighter, t));
            show_if_own(t, |t| self.attacks(side, t).map(i32::from));
        }
        if self.fallen_stop() {
            let (nth, attacks) = (i32::from(made) + 1, i32::from(known.attacks));
            explain!(t, House, "step-moment", nth, attacks => chance(f64::from(nth) / f64::from(attacks)));
            end_part(t);
        }
        let hit_chance = f64::from(fighter.hit_chance) / 100.0;
        let mut blow = duel::blow(side, Tone::Miss, 0);
        if roll_for("roll-hit", Source::House, HIT.by(side.first(), slot), hit_chance, dice, t)
            .passed
        {
            let odds = t.recall(Ok(*known.critical_chance[usize::from(vats)].as_ref()?), |t| {
                self.critical_chance(side, vats, t)
            })?;
            let critical = roll_for(
                "roll-critical",
                Source::Published,
                CRITICAL.by(side.first(), slot),
                odds,
                dice,
                t,
            )
            .passed;
            blow.tone = Tone::of_hit(critical);
            blow.damage = t.recall(Ok(*known.damage[usize::from(critical)].as_ref()?), |t| {
                self.damage(side, critical, t)
            })?;
            hurt(&mut state.health, side.other(), blow.damage, t);
        }
        report(blow, || weapon.name(), false, t);
        Ok(())
    }
}

impl<E: Edition> Ruleset for E {
    type Fighter = Fighter;
    type Settings = E::Settings;
    type Simulator = Modern<E>;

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

    fn simulator(
        &self,
        settings: BySide<Self::Settings>,
        fighters: ByActor<Fighter>,
        _: &Watch,
    ) -> Result<Modern<E>, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let builds = fighters.map(|fighter| Build::new(fighter, E::gear()));
        let plain =
            Modern::<E> { settings, builds, known: BySide::from_fn(|_| Precomputed::UNSET) };
        let known = BySide::try_from_fn(|side| {
            let (fighter, t) = (&plain.builds[side].fighter, &mut Silent);
            let hit_points = E::hit_points(&plain.settings[side], fighter, t)?;
            start_health_fits(side, fighter.start_health, hit_points)?;
            Ok::<_, NoAnswer>(Precomputed {
                hit_points,
                attacks: plain.attacks(side, t)?,
                critical_chance: [false, true].map(|vats| plain.critical_chance(side, vats, t)),
                damage: [false, true].map(|critical| plain.damage(side, critical, t)),
            })
        })?;
        Ok(Modern { known, ..plain })
    }
}

impl<E: Edition> Simulator for Modern<E> {
    type Order = Order;
    type Choice = Order;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
    }

    fn round_limit(&self) -> u32 {
        self.settings[Side::A].round_limit
    }

    fn start(&self) -> State {
        let health = BySide::from_fn(|side| {
            self.builds[side].fighter.start_health.unwrap_or(self.known[side].hit_points)
        });
        let state = State::new_round(health, None);
        if self.fallen_stop() { State { phase: Phase::Tossing, ..state } } else { state }
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        match state.phase {
            Phase::Choosing(side) => Some(side.first()),
            Phase::Tossing | Phase::Attacking(..) => None,
        }
    }

    fn admit(&self, _: &State, _: Actor, order: &Order) -> Result<Order, Message> {
        Ok(*order)
    }

    fn carry_over(&self, _: &State, Actor { side, .. }: Actor, last: Option<Order>) -> Order {
        last.unwrap_or(Order { vats: self.builds[side].fighter.vats })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Order>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let made = match state.phase {
            Phase::Tossing => {
                let quicker = coin(dice, t);
                t.event(Some(quicker.first()), Tone::Note, || msg!("event-quicker"));
                *state = State::new_round(state.health, Some(quicker));
                return Ok(Flow::Continue);
            }
            Phase::Choosing(side) => {
                state.vats[side] =
                    choice.map_or(self.builds[side].fighter.vats, |order| order.vats);
                if side == Side::A {
                    state.phase = Phase::Choosing(Side::B);
                    return Ok(Flow::Continue);
                }
                BySide::default()
            }
            Phase::Attacking(side, mut made) => {
                self.attack(state, side, made[side], dice, t)?;
                if self.fallen_stop() && state.health[side.other()] == 0 {
                    return Ok(Flow::Won(side));
                }
                made[side] += 1;
                made
            }
        };
        match state.next_attack(made, BySide::from_fn(|side| self.known[side].attacks)) {
            Some(phase) => {
                state.phase = phase;
                Ok(Flow::Continue)
            }
            None => {
                *state = State::new_round(state.health, state.quicker);
                Ok(duel::after_round(state.health))
            }
        }
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        match state.phase {
            Phase::Tossing => Shortcut::AfterOpening,
            _ => Shortcut::Race(Race { in_step: self.fallen_stop(), ..Race::default() }),
        }
    }

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.health[side], self.known[side].hit_points)].into_iter()
    }

    fn status(&self, _: &State, Actor { side, .. }: Actor) -> Status {
        let critical = Figure::headline(|t| {
            let plain = chance(as_chance(self.critical_chance(side, false, t)?, t));
            t.heading(|| msg!("heading-vats"));
            Ok(msg!(
                "figure-critical",
                plain,
                vats = chance(as_chance(self.critical_chance(side, true, t)?, t))
            ))
        });
        let round = Figure::headline(|t| {
            E::hit_points(&self.settings[side], &self.builds[side].fighter, t)?;
            let attacks = i32::from(self.attacks(side, t)?);
            let [plain, critical] = [false, true].map(|critical| {
                t.heading(|| msg!("heading-hit", critical));
                self.damage(side, critical, t)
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
