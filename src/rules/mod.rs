//! The games' rules, a module for each.

pub mod arena;
pub mod d12;
pub mod dnd5e;
pub mod fallout;
pub mod layers;
mod turns;

use crate::engine::{
    Arg, Blow, BySide, Check, Dice, Key, Mark, Message, Side, Tone, Trace, chance, explain, msg,
};
use crate::form::{Field, Problem, field, whole};

/// The names of the rolls that can be forced, in any ruleset.
pub const PURPOSES: [&str; 16] = [
    "hit",
    "block_break",
    "critical",
    "armor_pierce",
    "fumble",
    "swing",
    "zone",
    "save",
    "damage",
    "initiative",
    "recharge",
    "sniper",
    "severity",
    "stat_check",
    "d12",
    "coin",
];

pub const MOST_ROUNDS: i32 = 1000;

fn round_limit_field() -> Field {
    field("round_limit", whole(1, MOST_ROUNDS)).marked(Mark::House)
}

/// Rolls a yes or a no, and shows the roll against its chance.
#[inline]
fn roll_for(
    what: &'static str,
    mark: Mark,
    key: Key,
    odds: f64,
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Check {
    let check = dice.check(key, odds);
    explain!(t, mark, "step-roll", what = msg!(what), roll = check.roll,
        chance = odds.clamp(0.0, 1.0), uncut = chance(odds), cut = !(0.0..=1.0).contains(&odds)
        => check.passed);
    check
}

/// Items that are referred to by name must each have their own.
fn repeated_names<'a>(list: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<Problem> {
    let names: Vec<_> = names.into_iter().collect();
    let repeats = names.iter().enumerate().filter(|(index, name)| names[..*index].contains(name));
    let problem =
        |index: usize, message: Message| Problem::at(&format!("{list}.{index}.name"), message);
    repeats.map(|(index, name)| problem(index, msg!("problem-name-taken", name = *name))).collect()
}

/// Logs an attack that has nothing to say beyond how it went. `what` names its zone or weapon.
#[inline]
fn report(blow: Blow, what: impl FnOnce() -> Arg, t: &mut impl Trace) {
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

/// Takes damage off a side's health, which stops at 0.
#[inline]
fn hurt(health: &mut BySide<i32>, side: Side, damage: i32, t: &mut impl Trace) {
    let before = health[side];
    health[side] = (before - damage).max(0);
    if damage > 0 {
        explain!(t, House, "step-health", side, before, damage, overkill = damage > before
            => health[side]);
    }
}
