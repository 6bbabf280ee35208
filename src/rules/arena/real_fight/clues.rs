//! How well a fighter's sheet explains what was written down.

use super::audit::SeenAttack;
use super::facts::RealFight;
use crate::actor::Side;
use crate::engine::Silent;
use crate::formula::Failure;
use crate::rules::arena::Arena;
use crate::rules::arena::energy::StrikeResult;
use crate::rules::arena::plan::Move;
use crate::rules::layers::damage::{SWINGS, SwingRoll};

/// The facts that tell of one stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    StrikeDamage,
    /// By the ability's place in the fighter's list.
    ArrowDamage(usize),
    HitsDealt,
    HitsTaken,
    Criticals,
    BrokenBlocks,
}

/// Damage also rests on Good Strike and on how often armor is pierced, which may be guessed wrong.
/// So it is explained in each of these ways: with and without the skill, at each of these chances.
const PIERCE_CHANCES: [f64; 4] = [0.0, 0.1, 0.25, 0.6];
const WAYS: usize = 2 * PIERCE_CHANCES.len();

/// A fact that the sheet rules out counts as this rare, so that the others still have a say.
const RAREST: f64 = 1e-6;

impl Arena {
    /// The logarithm of the chance of the clue's facts, for each way of explaining them. Nothing,
    /// if there are no such facts.
    pub fn likelihoods(
        &self,
        fight: &RealFight,
        side: Side,
        clue: Clue,
    ) -> Result<Option<[f64; WAYS]>, Failure> {
        let mut sums = None;
        for (round, deeds) in self.follow(fight)?.iter().zip(&fight.rounds) {
            for seen in self.seen_attacks(round, deeds)? {
                let attacker = if clue == Clue::HitsTaken { side.other() } else { side };
                if seen.side != attacker {
                    continue;
                }
                if let Some(chances) = chances(&seen, clue)? {
                    let sums = sums.get_or_insert([0.0; WAYS]).iter_mut();
                    sums.zip(chances).for_each(|(sum, chance)| *sum += libm::log(chance));
                }
            }
        }
        Ok(sums)
    }

    /// How many of a side's plans cost more OD than it has, and how many leave room for a move.
    pub fn plans_over_and_under(
        &self,
        fight: &RealFight,
        side: Side,
    ) -> Result<[usize; 2], Failure> {
        let (who, mut counts) = (&self.sides[side], [0; 2]);
        for round in self.follow(fight)? {
            let (plan, costs) = (round.plans[side], who.costs_at(round.state.energy[side])?);
            counts[0] += usize::from(costs.of(plan) > costs.od);
            counts[1] += usize::from(who.room_in(plan, costs).len() > 0);
        }
        Ok(counts)
    }
}

fn chances(seen: &SeenAttack<'_>, clue: Clue) -> Result<Option<[f64; WAYS]>, Failure> {
    let is_hit = |it: StrikeResult| matches!(it, StrikeResult::Hit { .. });
    let is_on_target = |it: StrikeResult| !matches!(it, StrikeResult::Missed { .. });
    let is_critical = |it: StrikeResult| matches!(it, StrikeResult::Hit { critical: true, .. });
    // Among the attacks that got so far, whether they got further.
    let [got_so_far, got_further]: [fn(_) -> bool; 2] = match (clue, seen.action) {
        (Clue::StrikeDamage, Move::Strike(_)) => return damage_chances(seen),
        (Clue::ArrowDamage(slot), action) if action == Move::Ability(slot) => {
            return damage_chances(seen);
        }
        (Clue::HitsDealt | Clue::HitsTaken, _) => [|_| true, is_on_target],
        (Clue::Criticals, _) => [is_hit, is_critical],
        (Clue::BrokenBlocks, _) if seen.attack.meets_block => [is_on_target, is_hit],
        _ => return Ok(None),
    };
    if !got_so_far(seen.result) {
        return Ok(None);
    }
    let (mut so_far, mut alike) = (0.0, 0.0);
    for (way, chance) in seen.attack.results()?.into_iter().filter(|it| got_so_far(it.0)) {
        so_far += chance;
        alike += chance * f64::from(got_further(way) == got_further(seen.result));
    }
    Ok(Some([(alike / so_far).max(RAREST); WAYS]))
}

fn damage_chances(seen: &SeenAttack<'_>) -> Result<Option<[f64; WAYS]>, Failure> {
    let StrikeResult::Hit { critical, pierced: is_pierced, damage, .. } = seen.result else {
        return Ok(None);
    };
    // By Good Strike, then by whether it pierced.
    let mut chances = [[0.0; 2]; 2];
    for pierced in [false, true] {
        for drawn in SWINGS[0].lowest()..=SWINGS[0].highest() {
            let swing = SwingRoll((!critical).then_some(drawn));
            let dealt =
                seen.attack.damage_at(swing, pierced && seen.attack.is_strike, &mut Silent)?;
            let near = nearness(dealt, damage);
            for (chances, swings) in chances.iter_mut().zip(&*SWINGS) {
                chances[usize::from(pierced)] += near * swings.chances()[drawn as usize];
            }
        }
    }
    Ok(Some(std::array::from_fn(|way| {
        let [plain, pierced] = chances[way % 2];
        let share = if is_pierced { 1.0 } else { PIERCE_CHANCES[way / 2] };
        plain * (1.0 - share) + pierced * share
    })))
}

/// The chance of writing down `written` for a blow that our rules put at `dealt`. Another game may
/// round otherwise, and now and then a figure is simply wrong.
fn nearness(dealt: i32, written: i32) -> f64 {
    const WRONG: f64 = 0.02;
    let (apart, spread) = (f64::from(dealt.abs_diff(written)), 2.0 + 0.05 * f64::from(written));
    let far_off = 1.0 / (std::f64::consts::PI * spread * (1.0 + (apart / spread).powi(2)));
    (1.0 - WRONG) * f64::from(apart <= 1.0) / 3.0 + WRONG * far_off
}
