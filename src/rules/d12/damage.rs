//! Rates, and the damage of one roll.

use serde::Deserialize;

use crate::actor::Side;
use crate::engine::{Trace, tell};
use crate::form::{Field, Problem, choice, field, optional, percent, record, whole};
use crate::formula::{Failure, Formulas, Worked, compiled_formulas, holds_formulas};
use crate::message::Source::{House, Published, Reading};
use crate::message::msg;
use crate::rules::round_limit_field;

pub const BAR: i32 = 100;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Fighter {
    pub rank: Rank,
    pub health: i32,
    pub attack_bonus: i32,
    pub defense_bonus: i32,
    pub crit_bonus: i32,
}

#[derive(Clone, Copy, Debug, Deserialize, strum::VariantNames, strum::IntoStaticStr)]
pub enum Rank {
    Adolescent,
    Young,
    Veteran,
    Leader,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub mode: Mode,
    pub scripted_winner: Option<Side>,
    pub first: First,
    pub quest_threshold: i32,
    pub defense_base: i32,
    pub ranks: Ranks,
    #[serde(skip)]
    formulas: Formulas,
}

compiled_formulas!(d12 for Settings);
holds_formulas!(Settings);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Mode {
    Death,
    Quest,
}

#[derive(Clone, Copy, Debug, Deserialize, strum::VariantNames)]
pub enum First {
    Random,
    A,
    B,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ranks {
    adolescent: i32,
    young: i32,
    veteran: i32,
    leader: i32,
}

pub fn bonus(key: &'static str) -> Field {
    field(key, percent(whole(0, 1000)))
}

pub fn crit_bonus() -> Field {
    field("crit_bonus", percent(whole(0, 1000)).in_steps_of(5))
}

impl Fighter {
    pub fn fields() -> Vec<Field> {
        vec![
            field("rank", choice::<Rank>()).required("Young"),
            field("health", whole(1, BAR)).or(BAR),
            bonus("attack_bonus"),
            bonus("defense_bonus"),
            crit_bonus(),
        ]
    }

    pub fn problems(&self) -> Vec<Problem> {
        let problem =
            || Problem::at("crit_bonus", msg!("problem-not-fives", found = self.crit_bonus));
        Vec::from_iter((self.crit_bonus % 5 != 0).then(problem))
    }
}

/// Which row of the table a d12 falls in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Glancing,
    Half,
    Full,
    Critical,
}

impl Band {
    #[inline]
    pub fn of(roll: i32) -> Band {
        match roll {
            ..=3 => Band::Glancing,
            4..=7 => Band::Half,
            8..=10 => Band::Full,
            11.. => Band::Critical,
        }
    }
}

impl Settings {
    pub fn fields() -> Vec<Field> {
        let rank = |key| field(key, whole(1, 100)).sourced(Published);
        vec![
            round_limit_field(),
            field("mode", choice::<Mode>()).sourced(Reading),
            field("scripted_winner", optional(choice::<Side>())).sourced(Published),
            field("first", choice::<First>().about("Random", msg!("about-coin"))).sourced(House),
            field("quest_threshold", whole(0, BAR - 1)).sourced(Published),
            // The origin's 1 is 1%, or else a factor of 1.
            Field {
                other_reading: Some(100.0),
                ..field("defense_base", percent(whole(0, 100))).sourced(Reading)
            },
            field("ranks", record("Ranks", ["adolescent", "young", "veteran", "leader"].map(rank)))
                .sourced(Published),
        ]
    }

    /// Both the attack `a` and the defense `z`.
    fn strength(&self, rank: Rank) -> i32 {
        let Ranks { adolescent, young, veteran, leader } = self.ranks;
        [adolescent, young, veteran, leader][rank as usize]
    }

    fn full(
        &self,
        attacker: &Fighter,
        target: &Fighter,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let (a, z) = (self.strength(attacker.rank), self.strength(target.rank));
        let bonus = attacker.attack_bonus;
        let attack_rate = tell!(t, self.attack_rate(bonus, a)? => "step-attack-rate", a, bonus);
        let bonus = target.defense_bonus;
        let defense_rate = tell!(t, self.defense_rate(bonus)? => "step-defense-rate", base = self.defense_base, bonus);

        let full = self.full_damage(a, attack_rate, z, defense_rate)?;
        t.scene(|scene| match self.full_damage(a, attack_rate, 0, 0) {
            Ok(undefended) if !full.is_own() => {
                scene.deals(msg!("way-attack"), undefended.value);
                scene.stops(msg!("way-defense"), undefended.value - full.value);
            }
            _ => scene.deals(msg!("way-own"), full.value),
        });
        let floored = || full.working().exact() < 0.0;
        Ok(
            tell!(t, full => "step-full", a, z, defense_rate = defense_rate.min(100), capped = defense_rate > 100,
            floored = floored(); as if floored() { Reading } else { Published }),
        )
    }

    pub fn damage(
        &self,
        band: Band,
        attacker: &Fighter,
        target: &Fighter,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (a, crit_bonus) = (self.strength(attacker.rank), attacker.crit_bonus);
        let full = match band {
            Band::Glancing => 0.0,
            _ => t.apart_from_roll(|t| self.full(attacker, target, t))?,
        };
        let roll = BandRoll { band, a, full, crit_bonus };
        Ok(match band {
            Band::Glancing => roll.tell("step-glancing", self.glancing_damage(a)?, t),
            Band::Half => roll.tell("step-half", self.half_damage(full)?, t),
            Band::Full => roll.tell("step-whole", self.whole_damage(full)?, t),
            Band::Critical => {
                roll.tell("step-crushing", self.critical_damage(full, a, crit_bonus)?, t)
            }
        })
    }
}

/// What every band's step says.
struct BandRoll {
    band: Band,
    a: i32,
    full: f64,
    crit_bonus: i32,
}

impl BandRoll {
    fn tell<const N: usize>(
        self,
        id: &'static str,
        damage: Worked<'_, i32, N>,
        t: &mut impl Trace,
    ) -> i32 {
        let (BandRoll { band, a, full, crit_bonus }, exact) = (self, || damage.working().exact());
        t.scene(|scene| {
            if band == Band::Glancing {
                scene.deals(msg!("way-attack"), a);
            }
            if damage.is_own() {
                return scene.leaves(msg!("way-own"), damage.value);
            }
            scene.multiplies(
                msg!("way-band", band = band as usize),
                exact(),
                band == Band::Critical,
            );
            scene.leaves(msg!("way-fives"), damage.value);
        });
        let is_tie = || (exact() % 5.0 - 2.5).abs() < 1e-9;
        tell!(t, damage => id, a, full, crit_bonus; as if is_tie() { Reading } else { Published })
    }
}

pub const BANDS: [Band; 4] = [Band::Glancing, Band::Half, Band::Full, Band::Critical];
