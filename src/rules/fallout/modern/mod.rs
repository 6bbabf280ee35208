//! What `fallout3` and `new_vegas` share. The games run in real time, so their rounds are ours:
//! both fighters act at once, each making as many attacks as their AP pay for.

mod build;
mod edition;
mod fallout3;
mod gear;
mod new_vegas;

use serde::{Deserialize, Serialize};

use self::build::{Build, Fighter, vats_field};
use self::edition::{Edition, Odds, Wield, as_chance, rounded};
pub use self::fallout3::Fallout3;
use self::gear::Invented;
pub use self::new_vegas::NewVegas;
use crate::engine::{
    Blow, BySide, Dice, Figure, Flow, Formula, Mark, Message, Purpose, Race, Recorder, Ruleset,
    Shortcut, Side, Silent, Status, Tone, Trace, Vitals, chance, explain, msg,
};
use crate::form::{Field, Problem};
use crate::rules::{hurt, report, roll_for};

const HIT: Purpose = Purpose::new("hit");
const CRITICAL: Purpose = Purpose::new("critical");

pub struct Modern<E: Edition> {
    settings: E::Settings,
    builds: BySide<Build>,
    known: BySide<Known>,
}

/// What the rule code gave for a side, before the fight.
#[derive(Clone, Copy, Default)]
struct Known {
    hit_points: i32,
    attacks: u8,
    /// Outside V.A.T.S., and in it.
    critical_chance: [f64; 2],
    /// Of a plain hit, and of a critical.
    damage: [i32; 2],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Order {
    vats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Choosing(Side),
    Attacking(Side, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    phase: Phase,
    health: BySide<i32>,
    vats: BySide<bool>,
}

impl State {
    fn new_round(health: BySide<i32>) -> State {
        State { phase: Phase::Choosing(Side::A), health, vats: BySide::default() }
    }
}

impl<E: Edition> Modern<E> {
    /// No origin states the figures of a custom weapon.
    fn gear_mark(&self, side: Side, figure: Invented) -> Mark {
        let weapon = &self.builds[side].weapon;
        if weapon.is_custom() || weapon.item.house.contains(&figure) {
            Mark::House
        } else {
            Mark::Published
        }
    }

    fn attacks(&self, side: Side, t: &mut impl Trace) -> u8 {
        let Build { fighter, weapon, .. } = &self.builds[side];
        let (ap, cost) = (E::action_points(fighter, t), weapon.item.ap.max(1));
        explain!(t, self.gear_mark(side, Invented::Ap), "step-weapon-ap", weapon = weapon.name() => cost);
        explain!(t, House, "step-attacks", ap, cost => (ap / cost).max(1));
        (ap / cost).max(1) as u8
    }

    fn critical_chance(&self, side: Side, vats: bool, t: &mut impl Trace) -> f64 {
        let build = &self.builds[side];
        let (bonuses, multiplier) = (
            build.bonuses::<E>(&self.settings, &self.builds[side.other()], t),
            build.weapon.item.multiplier,
        );
        explain!(t, self.gear_mark(side, Invented::Multiplier), "step-weapon-multiplier", weapon = build.weapon.name() => multiplier);
        let (luck, condition) =
            (build.fighter.luck.into(), f64::from(build.fighter.condition) / 100.0);
        E::critical_chance(&self.settings, Odds { luck, bonuses, multiplier, condition, vats }, t)
    }

    fn damage(&self, side: Side, critical: bool, t: &mut impl Trace) -> i32 {
        let (build, foe) = (&self.builds[side], &self.builds[side.other()]);
        let (weapon, armor) = (&build.weapon.item, &foe.armor.item);
        explain!(t, self.gear_mark(side, Invented::Damage), "step-weapon-figures", weapon = build.weapon.name(),
            critical = weapon.critical_damage => weapon.damage);
        let mut damage = E::weapon_damage(Wield::of(&build.fighter, weapon), t);
        if critical {
            let factor = build.bonuses::<E>(&self.settings, foe, &mut Silent).critical_damage;
            let extra = f64::from(weapon.critical_damage) * factor.unwrap_or(1.0);
            explain!(t, Published, "step-critical-damage", damage, critical = weapon.critical_damage,
                factor = factor.unwrap_or(1.0), better = factor.is_some() => damage + extra);
            damage += extra;
        }
        if armor.house {
            explain!(t, House, "step-armor-figures", armor = foe.armor.name(), has_dt = E::HAS_DT, dt = armor.dt => armor.dr);
        }
        rounded(E::after_armor(&self.settings, damage, armor, t), t)
    }

    #[inline]
    fn attack(
        &self,
        state: &mut State,
        side: Side,
        slot: usize,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) {
        let (Build { fighter, weapon, .. }, known, vats) =
            (&self.builds[side], &self.known[side], state.vats[side]);
        let hit_chance = f64::from(fighter.hit_chance) / 100.0;
        let mut blow = Blow { attacker: side, tone: Tone::Miss, damage: 0 };
        if roll_for("roll-hit", Mark::House, HIT.by(side, slot), hit_chance, dice, t).passed {
            let odds = t.recall(known.critical_chance[usize::from(vats)], |t| {
                self.critical_chance(side, vats, t)
            });
            let critical =
                roll_for("roll-critical", Mark::Published, CRITICAL.by(side, slot), odds, dice, t)
                    .passed;
            blow.tone = Tone::of_hit(critical);
            blow.damage =
                t.recall(known.damage[usize::from(critical)], |t| self.damage(side, critical, t));
            hurt(&mut state.health, side.other(), blow.damage, t);
        }
        report(blow, || weapon.name(), t);
    }
}

impl<E: Edition> Ruleset for Modern<E> {
    const NAME: &'static str = E::NAME;
    const TAG: &'static str = E::TAG;

    type Fighter = Fighter;
    type Settings = E::Settings;
    type Order = Order;
    type Choice = Order;
    type State = State;

    fn fighter_fields() -> Vec<Field> {
        E::fighter_fields()
    }

    fn settings_fields() -> Vec<Field> {
        E::settings_fields()
    }

    fn order_fields() -> Vec<Field> {
        vec![vats_field()]
    }

    fn formulas() -> Vec<Formula<E::Settings>> {
        E::formulas()
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        fighter.problems::<E>()
    }

    fn new(settings: E::Settings, BySide(fighters): BySide<Fighter>) -> Self {
        let builds = BySide(fighters.map(|fighter| Build::new(fighter, E::gear())));
        let duel = Modern { settings, builds, known: BySide::default() };
        let known = BySide::from_fn(|side| Known {
            hit_points: E::hit_points(&duel.builds[side].fighter, &mut Silent),
            attacks: duel.attacks(side, &mut Silent),
            critical_chance: [false, true]
                .map(|vats| duel.critical_chance(side, vats, &mut Silent)),
            damage: [false, true].map(|critical| duel.damage(side, critical, &mut Silent)),
        });
        Modern { known, ..duel }
    }

    fn round_limit(&self) -> u32 {
        E::round_limit(&self.settings)
    }

    fn start(&self) -> State {
        State::new_round(BySide::from_fn(|side| {
            self.builds[side].fighter.start_health.unwrap_or(self.known[side].hit_points)
        }))
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        match state.phase {
            Phase::Choosing(side) => Some(side),
            Phase::Attacking(..) => None,
        }
    }

    fn admit(&self, _: &State, _: Side, order: &Order) -> Result<Order, Message> {
        Ok(*order)
    }

    fn carry_over(&self, _: &State, side: Side, last: Option<Order>) -> Order {
        last.unwrap_or(Order { vats: self.builds[side].fighter.vats })
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Order>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        state.phase = match state.phase {
            Phase::Choosing(side) => {
                state.vats[side] =
                    choice.map_or(self.builds[side].fighter.vats, |order| order.vats);
                if side == Side::A {
                    Phase::Choosing(Side::B)
                } else {
                    Phase::Attacking(Side::A, 0)
                }
            }
            Phase::Attacking(side, nth) => {
                self.attack(state, side, nth.into(), dice, t);
                match (nth + 1 < self.known[side].attacks, side) {
                    (true, _) => Phase::Attacking(side, nth + 1),
                    (false, Side::A) => Phase::Attacking(Side::B, 0),
                    (false, Side::B) => {
                        *state = State::new_round(state.health);
                        return Flow::after_round(state.health);
                    }
                }
            }
        };
        Flow::Continue
    }

    fn shortcut(&self, _: &State) -> Shortcut {
        Shortcut::Race(Race::default())
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        Vitals::of_health(state.health[side], self.known[side].hit_points)
    }

    fn status(&self, _: &State, side: Side) -> Status {
        let critical = Recorder::working(|t| {
            let cut = |vats, t: &mut _| chance(as_chance(self.critical_chance(side, vats, t), t));
            let plain = cut(false, t);
            t.heading(|| msg!("heading-vats"));
            msg!("figure-critical", plain, vats = cut(true, t))
        });
        let round = Recorder::working(|t| {
            E::hit_points(&self.builds[side].fighter, t);
            let attacks = i32::from(self.attacks(side, t));
            let [plain, critical] = [false, true].map(|critical| {
                t.heading(|| msg!("heading-hit", critical));
                self.damage(side, critical, t)
            });
            msg!("figure-volley", attacks, plain, critical)
        });
        Status {
            tactic: msg!("tactic-auto"),
            figures: [critical, round].map(Figure::headline).into(),
            conditions: Vec::new(),
        }
    }
}
