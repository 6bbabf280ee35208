//! Fights of one against one, over health. Every built-in ruleset plays these.

use super::reports::end_part;
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{Blow, Flow, Summary, Tone, Trace, explain};
use crate::message::{Message, msg};

pub const TEAM_SIZES: BySide<u8> = BySide([1, 1]);

/// Each side's only fighter.
pub fn duellists<F>(ByActor(teams): ByActor<F>) -> Result<BySide<F>, Message> {
    match teams.map(<[F; 1]>::try_from).0 {
        [Ok([a]), Ok([b])] => Ok(BySide([a, b])),
        _ => Err(msg!("error-duels-only")),
    }
}

#[inline]
pub fn blow(attacker: Side, tone: Tone, damage: i32) -> Blow {
    let (attacker, target) = (attacker.first(), attacker.other().first());
    Blow { attacker, target, tone, damage, energy: Default::default() }
}

/// The end of a round in which both sides act at once.
#[inline]
pub fn after_round(health: BySide<i32>) -> Flow {
    Flow::after_round(health.map(|left| left > 0))
}

/// Ends the working of a blow's damage, and takes it off a side's health, which stops at 0.
#[inline]
pub fn hurt(health: &mut BySide<i32>, side: Side, damage: i32, t: &mut impl Trace) {
    let before = health[side];
    health[side] = (before - damage).max(0);
    t.sum_up(|scene| {
        if scene.way.is_empty() {
            Summary::LastStep
        } else {
            Summary::Damage(scene.way.clone(), damage)
        }
    });
    t.scene(|scene| scene.life = Some([before, health[side]]));
    if damage > 0 {
        explain!(t, House, "step-health", side, before, damage, overkill = damage > before
            => health[side]);
        end_part(t);
    }
}
