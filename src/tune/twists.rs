//! The fewest rolls to force, for an attack to go another way.

use std::collections::VecDeque;

use crate::engine::{
    Blow, Detail, Playback, Point, Roll, RollId, RollValue, Script, Stopped, Tone, Watch,
};
use crate::games::AnySimulator;

/// A critical through a block takes three.
const MOST_FORCED: usize = 3;

pub type RollsToForce = Vec<(RollId, RollValue)>;

/// The rolls of the action at a point, and its blows.
pub fn rolls_at(
    simulator: &dyn AnySimulator,
    script: &Script,
    at: Point,
    watch: &Watch,
) -> Result<(Vec<Roll>, Vec<Blow>), Stopped> {
    let detail = |point| if point == at { Detail::Working } else { Detail::Nothing };
    let playback = simulator.play(script, at.next_action(), &detail, watch)?;
    Ok((playback.rolls, playback.entries.iter().filter_map(|entry| entry.event.blow).collect()))
}

/// Each other way that the attack at a line of the log could go, the best first. A line that is no
/// blow stands for the last blow before it in its action, or else the first.
pub fn twists(
    simulator: &dyn AnySimulator,
    script: &Script,
    playback: &Playback,
    line: usize,
    watch: &Watch,
) -> Result<Vec<(Tone, RollsToForce)>, Stopped> {
    let Some(at) = playback.entries.get(line).map(|entry| entry.at) else { return Ok(Vec::new()) };
    let so_far = playback.entries[..=line].iter().filter(|entry| entry.at == at);
    let place = so_far.filter_map(|entry| entry.event.blow).count().saturating_sub(1);
    let mut found: Vec<(Tone, RollsToForce)> = Vec::new();
    // With each twist, the first roll that it may still turn.
    let mut pending = VecDeque::from([(RollsToForce::new(), 0)]);
    while let Some((twist, first)) = pending.pop_front() {
        let mut twisted = script.clone();
        twisted.forced.extend(twist.clone());
        let (rolls, blows) = rolls_at(simulator, &twisted, at, watch)?;
        let Some(&Blow { tone, .. }) = blows.get(place) else { continue };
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
