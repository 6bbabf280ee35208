//! Rates, and the damage of one roll.

use serde::Deserialize;

use crate::actor::Side;
use crate::engine::{Trace, explain, round, work};
use crate::form::{Field, Problem, choice, field, optional, percent, record, whole};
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

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub mode: Mode,
    pub scripted_winner: Option<Side>,
    pub first: First,
    pub quest_threshold: i32,
    pub defense_base: i32,
    pub ranks: Ranks,
}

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

/// The nearest multiple of 5. A tie goes up.
fn five(x: f64) -> i32 {
    5 * round(x / 5.0)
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
            field("defense_base", percent(whole(0, 100))).sourced(Reading),
            field("ranks", record("Ranks", ["adolescent", "young", "veteran", "leader"].map(rank)))
                .sourced(Published),
        ]
    }

    /// Both the attack `a` and the defense `z`.
    fn strength(&self, rank: Rank) -> i32 {
        let Ranks { adolescent, young, veteran, leader } = self.ranks;
        [adolescent, young, veteran, leader][rank as usize]
    }

    fn full(&self, attacker: &Fighter, target: &Fighter, t: &mut impl Trace) -> f64 {
        let (a, z) = (self.strength(attacker.rank), self.strength(target.rank));
        let attack_rate = five((a + attacker.attack_bonus).into());
        explain!(t, Published, "step-attack-rate", a, bonus = attacker.attack_bonus => attack_rate);
        let defense_rate = five((self.defense_base + target.defense_bonus).into());
        explain!(t, Reading, "step-defense-rate", base = self.defense_base, bonus = target.defense_bonus => defense_rate);

        // In hundredths.
        let (attack, defense) = (a * 100 + a * attack_rate, z * defense_rate.min(100));
        let uncut = f64::from(attack - defense) / 100.0;
        t.scene(|scene| {
            scene.deals(msg!("way-attack"), f64::from(attack) / 100.0);
            scene.stops(msg!("way-defense"), f64::from(defense) / 100.0);
        });
        let (capped, floored) = (defense_rate > 100, uncut < 0.0);
        work!(t, uncut.max(0.0) => if floored { Reading } else { Published }, "step-full", a,
            attack_rate, z, defense_rate = defense_rate.min(100), capped, floored)
    }

    pub fn damage(
        &self,
        band: Band,
        attacker: &Fighter,
        target: &Fighter,
        t: &mut impl Trace,
    ) -> i32 {
        let (a, crit_bonus) = (self.strength(attacker.rank), attacker.crit_bonus);
        let full = match band {
            Band::Glancing => 0.0,
            _ => t.apart_from_roll(|t| self.full(attacker, target, t)),
        };
        let (id, exact) = match band {
            Band::Glancing => ("step-glancing", f64::from(a) / 2.0),
            Band::Half => ("step-half", full / 2.0),
            Band::Full => ("step-whole", full),
            Band::Critical => {
                ("step-crushing", (full + f64::from(a)) * f64::from(100 + crit_bonus) / 100.0)
            }
        };
        t.scene(|scene| {
            if band == Band::Glancing {
                scene.deals(msg!("way-attack"), a);
            }
            scene.leaves(msg!("way-band", band = band as usize), exact);
            scene.leaves(msg!("way-fives"), five(exact));
        });
        let is_tie = (exact % 5.0 - 2.5).abs() < 1e-9;
        let source = if is_tie { Reading } else { Published };
        work!(t, five(exact) => source, id, a, full, crit_bonus, exact)
    }
}

pub const BANDS: [Band; 4] = [Band::Glancing, Band::Half, Band::Full, Band::Critical];
