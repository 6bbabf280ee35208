//! How fine a matchup's table can be, for the work that it may take.

use super::axis::Axis;
use super::grid::Scale;
use super::strikes::FINE_HEALTH;
use crate::actor::{BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::formula::Failure;
use crate::rules::arena::Arena;
use crate::rules::arena::fighter::MOST_ENERGY;
use crate::rules::arena::state::RoundStart;
use crate::rules::layers::zone::Zone;

/// How many situations a table may have, where the fighters have no more plans than usual.
const SITUATIONS: usize = 8_000;
/// Of both sides together.
const USUAL_PLANS: usize = 500;
/// Where nobody tires, this many times as many are worth it, for the table may then be exact.
const TIRELESS: usize = 2;

/// In levels of health.
const COARSEST: usize = 5;
/// In levels of health. A coarse table gains little from more.
const FINEST: usize = 32;
/// A round limit of up to this many is counted round by round, however coarse the table.
const MOST_COUNTED: usize = 8;

/// How a fight goes if every round is an average one.
struct Pace {
    /// Until someone falls. It may be infinite.
    rounds: f64,
    /// The most energy that any of those rounds drains.
    drain: BySide<f64>,
}

impl Arena {
    pub(in crate::rules::arena) fn scale(&self, watch: &Watch) -> Result<&Scale, NoAnswer> {
        if let Some(scale) = self.worked_out.master.scale.get() {
            return Ok(scale);
        }
        let scale = self.choose_scale(watch)?;
        Ok(self.worked_out.master.scale.get_or_init(|| scale))
    }

    fn choose_scale(&self, watch: &Watch) -> Result<Scale, NoAnswer> {
        let (first, rules, pace) =
            (self.first_state(), &self.sides[Side::A].rules, self.pace(watch)?);
        let limit = rules.round_limit;
        let longest = (3.0 * pace.rounds + 5.0).min(limit.into()) as u32;
        let ranges = BySide::try_from_fn(|side| {
            self.energy_range(side, (2.0 * pace.drain[side]) as i32 + 1, longest)
        })?;
        let tires = BySide::from_fn(|side| self.tires_within(side, ranges[side]));
        let is_tireless = tires == BySide([false; 2]);
        let has_balance = is_tireless && rules.critical_failure > 0.0 && rules.off_balance != 0;

        let plans = BySide::try_from_fn(|side| self.guarded_plans(side, first.energy[side]))?;
        let plans = (plans[Side::A].len() + plans[Side::B].len()).max(USUAL_PLANS);
        let allowed = SITUATIONS * if is_tireless { TIRELESS } else { 1 } * USUAL_PLANS / plans;
        let scale = |fineness: usize, is_timed: bool| Scale {
            health: first.health.map(|health| Axis::new(1, health, fineness)),
            energy: BySide::from_fn(|side| {
                let [low, high] = ranges[side];
                Axis::new(low, high, if tires[side] { fineness.min(FINEST) * 3 / 5 } else { 1 })
            }),
            rounds: is_timed.then(|| Axis::new(0, limit as i32 - 1, fineness.max(MOST_COUNTED))),
            round_limit: limit,
            has_balance,
            energy_rises: Side::BOTH
                .iter()
                .any(|&side| tires[side] && self.can_recover(side, ranges[side])),
            is_whole: false,
        };
        let fits = |scale: &Scale| {
            scale.blocks() * scale.block_size()
                <= allowed * if scale.rounds.is_some() { 2 } else { 1 }
        };

        // Even a limit that few fights reach is counted, if the table has room for all of it.
        let whole = (FINE_HEALTH as usize).max(limit as usize);
        let is_fine = first.health.0.iter().all(|&health| health <= FINE_HEALTH);
        let is_near = f64::from(limit) < 10.0 * pace.rounds + 10.0;
        let is_small = |scale: Scale| scale.blocks() * scale.block_size() <= allowed;
        let exact = scale(whole, is_near || is_small(scale(whole, true)));
        if is_fine && is_tireless && fits(&exact) {
            return Ok(Scale { is_whole: self.nobody_can_tire()?, ..exact });
        }
        let is_timed = longest == limit;
        let finer = (COARSEST + 1..=FINEST).map(|fineness| scale(fineness, is_timed));
        Ok(finer.take_while(fits).last().unwrap_or(scale(COARSEST, is_timed)))
    }

    /// The solver's plans stand in for the best.
    fn pace(&self, watch: &Watch) -> Result<Pace, NoAnswer> {
        const FOLLOWED: u32 = 40;
        let first = self.first_state();
        let (mut start, mut health) = (RoundStart::of(&first), first.health.map(f64::from));
        let mut pace = Pace { rounds: 0.0, drain: BySide::default() };
        for round in 1.. {
            let (exchange, solution) = (self.exchange(start, watch)?, self.solution(start, watch)?);
            let (mut damage, mut drain) = (BySide([0.0; 2]), BySide([0.0; 2]));
            for &(a, chance_a) in &solution.mixes[Side::A] {
                for (&(b, chance_b), side) in
                    solution.mixes[Side::B].iter().flat_map(|b| Side::BOTH.map(|side| (b, side)))
                {
                    let (volley, chance) =
                        (exchange.volley(side, BySide([a, b])), chance_a * chance_b);
                    damage[side.other()] +=
                        chance * volley.mean_grains() * exchange.arsenals[side].grain;
                    drain[side] += chance * volley.spent;
                    drain[side.other()] += chance * volley.taken;
                }
            }
            pace.drain = BySide::from_fn(|side| pace.drain[side].max(drain[side]));
            let left =
                f64::min(health[Side::A] / damage[Side::A], health[Side::B] / damage[Side::B]);
            if left <= 1.0 || round == FOLLOWED {
                pace.rounds = f64::from(round - 1) + left;
                break;
            }
            health = BySide::from_fn(|side| health[side] - damage[side]);
            start.energy = BySide::try_from_fn(|side| {
                self.sides[side].energy_after(start.energy[side], drain[side].round() as i32)
            })?;
        }
        Ok(pace)
    }

    /// The least and the most energy that a side can begin one of these rounds with.
    fn energy_range(&self, side: Side, drain: i32, rounds: u32) -> Result<[i32; 2], Failure> {
        let (who, first) = (&self.sides[side], self.first_state().energy[side]);
        let (mut drained, mut rested, mut low, mut high) = (first, first, first, first);
        for _ in 1..rounds {
            (drained, rested) = (who.energy_after(drained, drain)?, who.energy_after(rested, 0)?);
            (low, high) = (low.min(drained).min(rested), high.max(rested).max(drained));
        }
        // A formula that fails at the lowest energies stops only a fight that comes to them.
        let failing = (low..first).rfind(|&energy| who.costs_at(energy).is_err());
        Ok([failing.map_or(low, |energy| energy + 1), high])
    }

    /// Whether anything differs between these energies.
    fn tires_within(&self, side: Side, [low, high]: [i32; 2]) -> bool {
        let who = &self.sides[side];
        (low..high).any(|energy| !who.is_alike_at(energy, high))
    }

    fn can_recover(&self, side: Side, [low, high]: [i32; 2]) -> bool {
        (low..high).any(|energy| self.sides[side].energy_after(energy, 0) != Ok(energy))
    }

    /// Even if every round, up to the limit, drains all that it can.
    fn nobody_can_tire(&self) -> Result<bool, Failure> {
        let tires = BySide::try_from_fn::<Failure>(|side| {
            let (who, rows) = (&self.sides[side], &self.sides[side].rules.drain);
            let stopped = [rows.hit_or_miss, rows.block_held];
            let spent = stopped
                .iter()
                .fold(self.wounds(side).most_drain[0], |most, it| most.max(it.attacker));
            let taken = self.wounds(side.other()).most_drain[1];
            let taken = stopped.iter().fold(taken, |most, it| most.max(it.target));
            let strikes = spent.saturating_add(taken).saturating_mul(Zone::ALL.len() as i32);
            let drain = strikes.saturating_add(who.arrow_energy(who.repertoire)).min(MOST_ENERGY);
            Ok(self.tires_within(side, self.energy_range(side, drain, who.rules.round_limit)?))
        })?;
        Ok(tires == BySide([false; 2]))
    }
}
