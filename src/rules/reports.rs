//! Steps and events that several rulesets report alike.

use crate::actor::Actor;
use crate::engine::{
    Blow, Check, CheckMade, Dice, Recorder, RollKey, Summary, Tone, Trace, explain,
};
use crate::formula::Failure;
use crate::message::{Arg, Message, Source, chance, msg};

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
    roll_named(|| msg!(what), source, key, odds, dice, t)
}

/// As [`roll_for`], with a name that is in no catalog.
#[inline]
pub fn roll_named(
    what: impl Fn() -> Message,
    source: Source,
    key: RollKey<'_>,
    odds: f64,
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Check {
    let check = dice.check(key, odds);
    explain!(t, source, "step-roll", what = what(), roll = check.roll, chance = odds.clamp(0.0, 1.0),
        uncut = chance(odds), cut = !(0.0..=1.0).contains(&odds) => check.passed);
    t.show(|t| end_with_check(what(), odds, check.passed, t));
    check
}

/// Ends a part of the calculation with a check and its outcome, and puts that on the stage.
#[inline]
pub fn checked(what: &'static str, odds: impl FnOnce() -> f64, passed: bool, t: &mut impl Trace) {
    t.show(|t| end_with_check(msg!(what), odds(), passed, t));
}

fn end_with_check(what: Message, odds: f64, passed: bool, t: &mut impl Trace) {
    let odds = odds.clamp(0.0, 1.0);
    sum_up(|| msg!("part-check", what = what.clone(), chance = chance(odds), passed), t);
    t.scene(|scene| scene.checks.push(CheckMade { what, chance: odds, passed }));
}

/// Ends a part of the calculation, with these words for it.
#[inline]
pub fn sum_up(summary: impl FnOnce() -> Message, t: &mut impl Trace) {
    t.sum_up(|_| Summary::Said(summary()));
}

/// Ends a part of the calculation whose last step says it all.
#[inline]
pub fn end_part(t: &mut impl Trace) {
    t.sum_up(|_| Summary::LastStep);
}

/// Adds a part to the calculation only if a formula of the user's own has a say in it. It is for
/// figures that a panel explains, and the log otherwise takes as given.
pub fn show_if_own(t: &mut impl Trace, work: impl FnOnce(&mut Recorder) -> Result<i32, Failure>) {
    t.show(|t| {
        let (_, steps) = Recorder::working(work);
        if steps.iter().any(|step| step.source == Source::Yours) {
            steps.into_iter().for_each(|step| t.step(|| step));
            end_part(t);
        }
    });
}

#[inline]
pub fn blow(attacker: Actor, target: Actor, tone: Tone, damage: i32) -> Blow {
    Blow { attacker, target, tone, damage, energy: Default::default() }
}

/// Ends the working of a blow's damage, and gives the health that it leaves, which stops at 0.
#[inline]
pub fn hurt(target: Actor, before: i32, damage: i32, t: &mut impl Trace) -> i32 {
    let after = (before - damage).max(0);
    t.sum_up(|scene| {
        if scene.way.is_empty() {
            Summary::LastStep
        } else {
            Summary::Damage(scene.way.clone(), damage)
        }
    });
    t.scene(|scene| scene.life = Some([before, after]));
    if damage > 0 {
        explain!(t, House, "step-health", side = target, before, damage, overkill = damage > before => after);
        end_part(t);
    }
    after
}

/// Logs an attack that has nothing to say beyond how it went. `what` names its zone if it is
/// `zoned`, and else its weapon.
#[inline]
pub fn report(blow: Blow, what: impl FnOnce() -> Arg, zoned: bool, t: &mut impl Trace) {
    t.blow(blow, || match blow.tone {
        Tone::Hit | Tone::Critical => {
            msg!(
                "event-hit",
                what = what(),
                zoned,
                damage = blow.damage,
                critical = blow.tone == Tone::Critical
            )
        }
        _ => msg!("event-miss", what = what(), zoned),
    });
}
