//! Steps and events that several rulesets report alike.

use crate::engine::{Blow, Check, Dice, RollKey, Tone, Trace, explain};
use crate::message::{Arg, Source, chance, msg};

/// Rolls a yes or a no, and shows the roll against its chance.
#[inline]
pub fn roll_for(
    what: &'static str,
    source: Source,
    key: RollKey<'_>,
    odds: f64,
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Check {
    let check = dice.check(key, odds);
    explain!(t, source, "step-roll", what = msg!(what), roll = check.roll,
        chance = odds.clamp(0.0, 1.0), uncut = chance(odds), cut = !(0.0..=1.0).contains(&odds)
        => check.passed);
    check
}

/// Logs an attack that has nothing to say beyond how it went. `what` names its zone or weapon.
#[inline]
pub fn report(blow: Blow, what: impl FnOnce() -> Arg, t: &mut impl Trace) {
    t.blow(blow, || match blow.tone {
        Tone::Hit | Tone::Critical => {
            msg!(
                "event-hit",
                what = what(),
                damage = blow.damage,
                critical = blow.tone == Tone::Critical
            )
        }
        _ => msg!("event-miss", what = what()),
    });
}
