//! Where each side's damage comes from and goes, in an average fight.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexMap;
use rayon::prelude::*;

use super::Evaluator;
use crate::actor::{Actor, BySide, Side};
use crate::analysis::{Counts, Ending, Estimate, Odds};
use crate::engine::{
    Blow, DamageStage, Detail, Event, NoAnswer, Playback, Point, Scene, Script, StageRole, Tone,
};
use crate::games::{AnySimulator, Matchup};
use crate::message::{Arg, Id};

pub const FIGHTS_TO_EXPLAIN: u64 = 5000;
/// So many fights show what an ordinary hit brings.
const FIGHTS_TO_LEARN: u64 = 1000;
const CHUNK: u64 = 50;

/// In the order of the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// Not damage, but the number of attacks.
    Attacks,
    /// What the attacks would bring, if each were an ordinary hit.
    Force,
    Tiredness,
    Misses,
    Blocks,
    Criticals,
    /// A stage of a blow's way, by its id, and the armor's own name if it has one.
    Stage(Id, Option<Arc<str>>),
    Rounding,
    /// The sum of all from the force on.
    Dealt,
    Overkill,
    /// Healing, and what is lost by no blow.
    Other,
    /// The sum of all from the damage dealt on: what the opponents are down by in the end.
    Lost,
}

impl Cause {
    pub fn is_sum(&self) -> bool {
        matches!(self, Cause::Dealt | Cause::Lost)
    }

    fn place(&self) -> usize {
        use Cause::*;
        let later = [Rounding, Dealt, Overkill, Other, Lost].iter().position(|it| it == self);
        let earlier =
            [Attacks, Force, Tiredness, Misses, Blocks, Criticals].iter().position(|it| it == self);
        earlier.or(later.map(|place| 7 + place)).unwrap_or(6)
    }
}

#[derive(Clone, Debug)]
pub struct DamageTable {
    /// Of the same fights.
    pub odds: Odds,
    pub rows: BySide<Vec<(Cause, Estimate)>>,
    /// What each side has to lose, at the start.
    pub life: BySide<i32>,
}

/// An attacker, and what the log calls the attack. With no name, it is any of its attacks.
type AttackKey = (Actor, Option<Id>);

fn keys(blow: Blow, event: &Event) -> [AttackKey; 2] {
    let what = event.message.args.iter().find(|(name, _)| name == "what");
    [
        (blow.attacker, Some(what.map(|(_, it)| format!("{it:?}").into()).unwrap_or_default())),
        (blow.attacker, None),
    ]
}

fn attacks(fight: &Playback) -> impl Iterator<Item = (Blow, &Event, &Scene)> {
    fight
        .entries
        .iter()
        .filter_map(|it| Some((it.event.blow?, &it.event, it.event.scene.as_deref()?)))
}

/// Each stage, with what it added.
fn changes(scene: &Scene) -> impl Iterator<Item = (&DamageStage, f64)> {
    scene.way.iter().scan(0.0, |total, stage| {
        Some((stage, stage.total - std::mem::replace(total, stage.total)))
    })
}

fn force(scene: &Scene) -> f64 {
    changes(scene).filter(|(stage, _)| stage.role == StageRole::Force).map(|(_, added)| added).sum()
}

/// The sum of the ordinary hits' forces, and their number.
type Forces = HashMap<AttackKey, (f64, f64)>;

/// A figure's sum over fights, and that of its squares.
#[derive(Clone, Copy, Default)]
struct Sums {
    plain: f64,
    squares: f64,
    /// The furthest along a blow's way that it has stood.
    depth: usize,
}

#[derive(Default)]
struct Ledger {
    counts: Counts,
    sums: IndexMap<(Side, Cause), Sums>,
}

impl Ledger {
    fn add(&mut self, key: (Side, Cause), more: Sums) {
        let sums = self.sums.entry(key).or_default();
        *sums = Sums {
            plain: sums.plain + more.plain,
            squares: sums.squares + more.squares,
            depth: sums.depth.max(more.depth),
        };
    }

    /// One fight's attacks. Its squares are not kept.
    fn of_attacks(fight: &Playback, forces: &Forces) -> Ledger {
        let mut ledger = Ledger::default();
        for (blow, event, scene) in attacks(fight) {
            let mut enter = |cause, plain, depth| {
                ledger.add((blow.attacker.side, cause), Sums { plain, squares: 0.0, depth })
            };
            let usual = keys(blow, event)
                .iter()
                .find_map(|key| forces.get(key))
                .map(|(sum, count)| sum / count);
            let (own, has_stage) =
                (force(scene), scene.way.iter().any(|it| it.role == StageRole::Critical));
            let (counted, outcome) = match blow.tone {
                Tone::Miss | Tone::Fumble => (usual.unwrap_or(0.0), Cause::Misses),
                Tone::Blocked => (usual.unwrap_or(0.0), Cause::Blocks),
                Tone::Critical if !has_stage => (usual.unwrap_or(own), Cause::Criticals),
                _ => (own, Cause::Criticals),
            };
            let tiredness = scene.chance_lost_to_tiredness * usual.unwrap_or(0.0);
            for (cause, amount) in [
                (Cause::Attacks, 1.0),
                (Cause::Force, counted),
                (outcome, own - counted),
                (Cause::Tiredness, -tiredness),
                (Cause::Misses, tiredness),
            ] {
                enter(cause, amount, 0);
            }
            for (depth, (stage, added)) in changes(scene).enumerate() {
                let name = stage.label.args.iter().find_map(|(_, it)| {
                    if let Arg::Text(name) = it { Some(name.clone()) } else { None }
                });
                match stage.role {
                    StageRole::Force => {}
                    StageRole::Critical => enter(Cause::Criticals, added, 0),
                    StageRole::Other => {
                        enter(Cause::Stage(stage.label.id.clone(), name), added, depth)
                    }
                }
            }
            let damage = f64::from(blow.damage);
            let taken =
                scene.life.map_or(damage, |[before, after]| f64::from(before - after).min(damage));
            enter(Cause::Rounding, damage - scene.way.last().map_or(0.0, |it| it.total), 0);
            enter(Cause::Dealt, damage, 0);
            enter(Cause::Overkill, taken - damage, 0);
            enter(Cause::Other, -taken, 0);
        }
        ledger
    }

    fn add_fight(&mut self, fight: &Playback, forces: &Forces, start: BySide<i32>) {
        let mut own = Ledger::of_attacks(fight, forces);
        for side in Side::BOTH {
            let plain = f64::from(start[side.other()] - life(fight, side.other()));
            for cause in [Cause::Other, Cause::Lost] {
                own.add((side, cause), Sums { plain, ..Sums::default() });
            }
        }
        for (key, sums) in own.sums {
            self.add(key, Sums { squares: sums.plain * sums.plain, ..sums });
        }
    }
}

fn life(fight: &Playback, side: Side) -> i32 {
    fight.vitals.side(side).iter().fold(0, |sum, it| it.life().now.max(0).saturating_add(sum))
}

/// Folds each chunk of the fights apart, and gives the chunks in order, so threads change nothing.
fn in_chunks<T: Default + Send>(
    simulator: &dyn AnySimulator,
    Evaluator { seed, fights, watch, .. }: Evaluator<'_>,
    add: impl Fn(&mut T, &Playback) + Sync,
) -> Result<Vec<T>, NoAnswer> {
    let (count, done) = (fights.div_ceil(CHUNK), AtomicUsize::new(0));
    let chunk = |index: u64| {
        let mut sum = T::default();
        for number in index * CHUNK..fights.min((index + 1) * CHUNK) {
            let script = Script::new(seed.rotate_left(32).wrapping_add(number + 1));
            let fight = simulator.play(&script, Point::END, &|_| Detail::Scenes, watch)?;
            fight.failure().map_or(Ok(()), |reason| Err(reason.clone()))?;
            add(&mut sum, &fight);
        }
        watch.progress(done.fetch_add(1, Ordering::Relaxed) + 1, count as usize);
        Ok(sum)
    };
    (0..count).into_par_iter().map(chunk).collect()
}

fn usual_forces(
    simulator: &dyn AnySimulator,
    evaluator: Evaluator<'_>,
) -> Result<Forces, NoAnswer> {
    let note = |forces: &mut Forces, key, (sum, count)| {
        let known: &mut (f64, f64) = forces.entry(key).or_default();
        *known = (known.0 + sum, known.1 + count);
    };
    let chunks = in_chunks(simulator, evaluator, |forces: &mut Forces, fight| {
        for (blow, event, scene) in attacks(fight).filter(|(blow, ..)| blow.tone == Tone::Hit) {
            keys(blow, event).into_iter().for_each(|key| note(forces, key, (force(scene), 1.0)));
        }
    })?;
    let mut all = Forces::new();
    chunks.into_iter().flatten().for_each(|(key, sums)| note(&mut all, key, sums));
    Ok(all)
}

pub fn damage_table(matchup: &Matchup, evaluator: Evaluator<'_>) -> Result<DamageTable, NoAnswer> {
    let Evaluator { fights, watch, .. } = evaluator;
    let simulator = &*matchup.simulator(watch)?;
    let start = simulator.play(&Script::new(0), Point::START, &|_| Detail::Nothing, watch)?;
    let life = BySide::from_fn(|side| life(&start, side));
    watch.begin_part(0.0..0.15);
    let forces =
        usual_forces(simulator, Evaluator { fights: fights.min(FIGHTS_TO_LEARN), ..evaluator })?;
    watch.begin_part(0.15..1.0);
    let chunks = in_chunks(simulator, evaluator, |ledger: &mut Ledger, fight| {
        ledger.add_fight(fight, &forces, life);
        let ending = |(outcome, fates)| Ending { outcome, rounds: fight.round as u16, fates };
        ledger.counts =
            ledger.counts + Counts::of(fight.outcome.zip(fight.fates).map(ending).as_slice());
    })?;
    let mut all = Ledger::default();
    for Ledger { counts, sums } in chunks {
        all.counts = all.counts + counts;
        sums.into_iter().for_each(|(key, sums)| all.add(key, sums));
    }
    all.sums.sort_by_cached_key(|(_, cause), sums| (cause.place(), sums.depth));
    let rows = BySide::from_fn(|side| {
        let own = all
            .sums
            .iter()
            .filter(|((it, cause), sums)| *it == side && (cause.is_sum() || sums.squares > 1e-9));
        let mean = |sum: f64| sum / fights as f64;
        own.map(|((_, cause), sums)| {
            (cause.clone(), Estimate::of_mean(mean(sums.plain), mean(sums.squares), fights))
        })
        .collect()
    });
    Ok(DamageTable { odds: all.counts.odds(), rows, life })
}
