//! Energy: its influence, and what drains it.

use super::settings::{Drain, Influence, Settings};
use crate::actor::Actor;
use crate::engine::{Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Message, list, msg, term};

/// What came of a strike, as far as energy cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrikeResult {
    Missed { fumbled: bool },
    Blocked,
    Hit { broke_block: bool, critical: bool, pierced: bool, damage: i32 },
}

impl StrikeResult {
    #[inline(always)]
    pub fn tone_and_damage(self) -> (Tone, i32) {
        match self {
            StrikeResult::Missed { fumbled: true } => (Tone::Fumble, 0),
            StrikeResult::Missed { .. } => (Tone::Miss, 0),
            StrikeResult::Blocked => (Tone::Blocked, 0),
            StrikeResult::Hit { critical, damage, .. } => (Tone::of_hit(critical), damage),
        }
    }

    fn as_formula(self, exhausting_technique: i32) -> Message {
        let (outcome, critical, pierced, damage) = match self {
            StrikeResult::Missed { .. } => ("Missed", false, false, 0),
            StrikeResult::Blocked => ("BlockHeld", false, false, 0),
            StrikeResult::Hit { broke_block, critical, pierced, damage } => {
                (if broke_block { "BlockBroken" } else { "Landed" }, critical, pierced, damage)
            }
        };
        msg!(
            "strike-energy",
            outcome = term(outcome),
            critical,
            pierced,
            damage,
            exhausting_technique
        )
    }
}

impl Settings {
    /// E.
    pub fn energy_influence(
        &self,
        energy: i32,
        max_energy: i32,
        second_wind: i32,
        whose: Option<Actor>,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        t.formula(|| msg!("energy-influence", energy, max_energy, second_wind));
        let Influence { peak, fall, second_wind_divisor: divisor } = self.influence;
        Ok(
            tell!(t, self.influence(energy, max_energy, second_wind)? => "step-influence", peak, fall,
            divisor, named = whose.is_some(), whose = list(whose)),
        )
    }

    pub fn energy_of_arrow(&self, level: i32, t: &mut impl Trace) -> Result<i32, Failure> {
        t.formula(|| msg!("arrow-energy", level));
        Ok(
            tell!(t, self.arrow_energy(level)? => "step-arrow-energy", divisor = self.arrow_levels_per_energy),
        )
    }

    #[inline]
    pub fn energy_exhausted(
        &self,
        damage: i32,
        exhausting_technique: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        t.formula(|| msg!("exhaustion", damage, exhausting_technique));
        Ok(tell!(t, self.exhaustion(damage, exhausting_technique)? => "step-exhaustion",
            divisor = self.exhausting_divisor))
    }

    /// The energy that one strike costs each side.
    #[inline(always)]
    pub fn drain(
        &self,
        landing: StrikeResult,
        exhausting_technique: i32,
        t: &mut impl Trace,
    ) -> Result<Drain, Failure> {
        let formula = || landing.as_formula(exhausting_technique);
        t.formula(formula);
        let rows = &self.drain;
        let mut total = Drain::default();
        let mut add = |applies: bool, row: Drain, cause: fn() -> Message| {
            if applies {
                total.attacker += row.attacker;
                total.target += row.target;
                explain!(t, Published, "step-drain", cause = cause(), spent = row.attacker => row.target);
            }
        };
        match landing {
            StrikeResult::Missed { .. } => add(true, rows.hit_or_miss, || msg!("drain-miss")),
            StrikeResult::Blocked => add(true, rows.block_held, || msg!("drain-held")),
            StrikeResult::Hit { broke_block, critical, pierced, damage } => {
                add(broke_block, rows.block_broken, || msg!("drain-broken"));
                add(!broke_block, rows.hit_or_miss, || msg!("drain-hit"));
                add(critical, rows.critical, || msg!("drain-critical"));
                add(pierced, rows.pierced, || msg!("drain-pierced"));
                let exhausts =
                    exhausting_technique > 0 || self.formulas.is_own(Settings::EXHAUSTION);
                if exhausts {
                    total.target += self.energy_exhausted(damage, exhausting_technique, t)?;
                    t.formula(formula);
                }
                if critical || pierced || exhausts {
                    explain!(t, Reading, "step-drain-total", spent = total.attacker => total.target);
                }
            }
        }
        Ok(total)
    }
}
