//! The fewest rolls to force, for an attack to go another way.

use std::collections::VecDeque;

use crate::engine::{Detail, Point, Roll, RollId, RollValue, Script, Stopped, Tone, Watch};
use crate::games::AnySimulator;

/// A critical through a block takes three.
const MOST_FORCED: usize = 3;

pub type RollsToForce = Vec<(RollId, RollValue)>;

/// The rolls of the action at a point, and how its attack went if it has one.
pub fn rolls_at(
    simulator: &dyn AnySimulator,
    script: &Script,
    at: Point,
    watch: &Watch,
) -> Result<(Vec<Roll>, Option<Tone>), Stopped> {
    let detail = |point| if point == at { Detail::Working } else { Detail::Nothing };
    let playback = simulator.play(script, at.next_action(), &detail, watch)?;
    let attack = playback.entries.iter().find_map(|entry| entry.event.blow);
    Ok((playback.rolls, attack.map(|blow| blow.tone)))
}

/// Each other way that the attack at a point could go, the best first.
pub fn twists(
    simulator: &dyn AnySimulator,
    script: &Script,
    at: Point,
    watch: &Watch,
) -> Result<Vec<(Tone, RollsToForce)>, Stopped> {
    let mut found: Vec<(Tone, RollsToForce)> = Vec::new();
    // With each twist, the first roll that it may still turn.
    let mut pending = VecDeque::from([(RollsToForce::new(), 0)]);
    while let Some((twist, first)) = pending.pop_front() {
        let mut twisted = script.clone();
        twisted.forced.extend(twist.clone());
        let (rolls, Some(tone)) = rolls_at(simulator, &twisted, at, watch)? else { continue };
        for (index, roll) in
            rolls.iter().enumerate().skip(first).filter(|_| twist.len() < MOST_FORCED)
        {
            let grown =
                |&fall| ([twist.clone(), vec![(roll.id.clone(), fall)]].concat(), index + 1);
            pending.extend(roll.turns.iter().map(grown));
        }
        if found.iter().all(|(known, _)| *known != tone) {
            found.push((tone, twist));
        }
    }
    found.retain(|(_, twist)| !twist.is_empty());
    found.sort_by_key(|(tone, _)| std::cmp::Reverse(*tone as u8));
    Ok(found)
}
