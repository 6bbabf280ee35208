//! A round played for the whole fight: what each pair of plans is worth, by the table.
//!
//! The two sides' volleys are independent, so a pair's worth is a sum over how each leaves its
//! target. Energy counts by its mean drain, along the table's slope.

use std::borrow::Borrow;
use std::cell::OnceCell;

use super::axis::Reading;
use super::exchange::{EnergyAfter, Exchange};
use super::grid::Scale;
use crate::actor::Side::{A, B};
use crate::actor::{BySide, Side};
use crate::rules::arena::plan::Plan;
use crate::rules::arena::plan_game::PlanGame;
use crate::rules::arena::state::Situation;

/// What a win is worth.
pub const WIN: f64 = 0.5;
/// A result counts a little less for each round that it is put off, so that a sure winner ends
/// the fight, and one that nobody can end is a draw.
const DISCOUNT: f64 = 1.0 - 1e-6;

/// A figure at the usual drain, and how it moves for each point more that A, and B, is drained.
type Sloped = [f64; 3];

/// The ways in which one side's volley can leave things: the target at a level of health or fallen,
/// and the attacker steady or off balance.
struct Landings {
    /// The highest level that the target can be at. The place after it is for the fallen.
    top: usize,
    stances: usize,
    /// By grains of damage: four places of the target's, each with its share.
    places: Vec<[(usize, f64); 4]>,
}

/// A volley, as the chances of its landings, or as the worth of each of the other side's.
struct Weighed<T> {
    by_landing: Vec<T>,
    /// The energy that it drains from each side.
    drains: BySide<f64>,
}

pub struct WholeRound<E> {
    exchange: E,
    landings: BySide<Landings>,
    /// By B's landing, then A's.
    values: Vec<Sloped>,
    usual_drain: BySide<f64>,
    /// The rounds and energies that can follow, as parts of an index, each with its weight.
    followers: Vec<(usize, Sloped)>,
    volleys_of_a: Vec<OnceCell<Box<Weighed<f64>>>>,
    volleys_of_b: Vec<OnceCell<Box<Weighed<Sloped>>>>,
}

impl Landings {
    fn new(
        scale: &Scale,
        exchange: &Exchange,
        now: &Situation,
        side: Side,
        reading: Reading,
    ) -> Landings {
        let (axis, arsenal) = (&scale.health[side.other()], &exchange.arsenals[side]);
        let (health, grain) = (f64::from(now.health[side.other()]), arsenal.grain);
        let top = axis.around(health, reading)[2].0;
        let place = |grains: usize| {
            // A grain stands for damage up to half a grain either way, of which a part may kill.
            let left = health - grains as f64 * grain;
            let falls = (0.5 + (0.5 - left) / grain).clamp(0.0, 1.0) * f64::from(grains > 0);
            let [first, low, high] =
                axis.around(left, reading).map(|(level, share)| (level, share * (1.0 - falls)));
            [first, low, high, (top + 1, falls)]
        };
        let deadly = (health / grain).ceil() as usize + 1;
        Landings {
            top,
            stances: scale.stances(),
            places: (0..=deadly.min(MOST_GRAINS)).map(place).collect(),
        }
    }

    fn len(&self) -> usize {
        (self.top + 2) * self.stances
    }

    /// The target's level unless it has fallen, and the attacker's stance.
    fn all(&self) -> impl Iterator<Item = (Option<usize>, usize)> {
        let levels = (0..=self.top).map(Some).chain([None]);
        levels.flat_map(|level| (0..self.stances).map(move |stance| (level, stance)))
    }
}

/// No volley has more.
const MOST_GRAINS: usize = 10_000;

impl<E: Borrow<Exchange>> WholeRound<E> {
    pub fn new(
        scale: &Scale,
        table: &[f64],
        exchange: E,
        now: &Situation,
        reading: Reading,
    ) -> WholeRound<E> {
        let own: &Exchange = exchange.borrow();
        let landings = BySide::from_fn(|side| Landings::new(scale, own, now, side, reading));
        let followers = followers(scale, own, now, reading);
        let mut values = Vec::with_capacity(landings[A].len() * landings[B].len());
        for (level_a, stance_b) in landings[B].all() {
            values.extend(landings[A].all().map(|(level_b, stance_a)| {
                let (Some(a), Some(b)) = (level_a, level_b) else {
                    let lead = f64::from(level_a.is_some()) - f64::from(level_b.is_some());
                    return [WIN * lead, 0.0, 0.0];
                };
                let index = scale.by_health(A, a)
                    + scale.by_health(B, b)
                    + scale.by_stance(A, stance_a)
                    + scale.by_stance(B, stance_b);
                let add =
                    |sum, (part, weight): &(usize, Sloped)| plus(sum, weight, table[index + part]);
                followers.iter().fold([0.0; 3], add)
            }));
        }
        let usual = |[less, more]: [EnergyAfter; 2]| f64::from(less.drained + more.drained) / 2.0;
        WholeRound {
            landings,
            values,
            usual_drain: own.energies.map(usual),
            followers,
            volleys_of_a: (0..own.arsenals[A].len()).map(|_| OnceCell::new()).collect(),
            volleys_of_b: (0..own.arsenals[B].len()).map(|_| OnceCell::new()).collect(),
            exchange,
        }
    }

    fn weigh(&self, side: Side, number: usize) -> Weighed<f64> {
        let volley = self.exchange.borrow().arsenals[side].volley(number);
        let Landings { places, stances, .. } = &self.landings[side];
        let mut by_landing = vec![0.0; self.landings[side].len()];
        for (grains, &[any, steady]) in volley.chances.iter().enumerate() {
            for (place, share) in places[grains.min(places.len() - 1)] {
                by_landing[place * stances] += steady * share;
                by_landing[place * stances + stances - 1] += (any - steady) * share;
            }
        }
        let mut drains = BySide([volley.taken; 2]);
        drains[side] = volley.spent;
        Weighed { by_landing, drains }
    }

    fn weigh_in_values(&self, number: usize) -> Weighed<Sloped> {
        let Weighed { by_landing: chances, drains } = self.weigh(B, number);
        let mut by_landing = vec![[0.0; 3]; self.landings[A].len()];
        let rows = self.values.chunks(by_landing.len()).zip(chances);
        for (row, chance) in rows.filter(|&(_, chance)| chance != 0.0) {
            by_landing
                .iter_mut()
                .zip(row)
                .for_each(|(sum, value)| *sum = plus(*sum, value, chance));
        }
        Weighed { by_landing, drains }
    }

    #[inline]
    fn at_drain(&self, [usual, by_a, by_b]: Sloped, drains: [BySide<f64>; 2]) -> f64 {
        let more = |side: Side| drains[0][side] + drains[1][side] - self.usual_drain[side];
        usual + by_a * more(A) + by_b * more(B)
    }

    /// How much the worth of these mixes rests on the table's value for this very situation, which
    /// must be at a place of the table. `part` is its rounds and energy, as a part of its index.
    pub fn reliance(&self, mixes: &BySide<Vec<(Plan, f64)>>, now: &Situation, part: usize) -> f64 {
        let own = self.followers.iter().filter(|(follower, _)| *follower == part);
        let weight = own.fold([0.0; 3], |sum, (_, weight)| plus(sum, weight, 1.0));
        let (arsenals, mut reliance) = (&self.exchange.borrow().arsenals, 0.0);
        for (&(a, chance_a), &(b, chance_b)) in
            mixes[A].iter().flat_map(|a| mixes[B].iter().map(move |b| (a, b)))
        {
            let volleys = BySide([
                self.weigh(A, arsenals[A].number(a, b)),
                self.weigh(B, arsenals[B].number(b, a)),
            ]);
            let stays = |side: Side| {
                let Landings { top, stances, .. } = self.landings[side];
                volleys[side].by_landing[top * stances + usize::from(now.start.off_balance[side])]
            };
            let weight = self.at_drain(weight, [volleys[A].drains, volleys[B].drains]);
            reliance += chance_a * chance_b * stays(A) * stays(B) * weight;
        }
        reliance.clamp(0.0, DISCOUNT)
    }
}

#[inline(always)]
fn plus(sum: Sloped, more: &Sloped, times: f64) -> Sloped {
    [sum[0] + more[0] * times, sum[1] + more[1] * times, sum[2] + more[2] * times]
}

fn followers(
    scale: &Scale,
    exchange: &Exchange,
    now: &Situation,
    reading: Reading,
) -> Vec<(usize, Sloped)> {
    // By level of energy: its weight at the usual drain, and for each point more.
    let levels = BySide::from_fn(|side| {
        let [less, more] = exchange.energies[side];
        let mut weights = vec![[0.0; 2]; scale.energy[side].len()];
        for (after, sign) in [(less, -1.0), (more, 1.0)] {
            for (level, share) in scale.energy[side].around(after.left.into(), reading) {
                weights[level][0] += share / 2.0;
                weights[level][1] += sign * share / f64::from(more.drained - less.drained);
            }
        }
        Vec::from_iter(weights.into_iter().enumerate().filter(|(_, it)| *it != [0.0; 2]))
    });
    let mut followers = Vec::new();
    for (rounds, share) in scale.rounds_after(now, reading).into_iter().filter(|it| it.1 != 0.0) {
        for &(a, [weight_a, slope_a]) in &levels[A] {
            followers.extend(levels[B].iter().map(|&(b, [weight_b, slope_b])| {
                let weight = [weight_a * weight_b, slope_a * weight_b, weight_a * slope_b];
                (
                    scale.by_rounds_and_energy(rounds, BySide([a, b])),
                    weight.map(|it| it * share * DISCOUNT),
                )
            }));
        }
    }
    followers
}

impl<E: Borrow<Exchange>> PlanGame for WholeRound<E> {
    #[inline]
    fn plans(&self, side: Side) -> &[Plan] {
        &self.exchange.borrow().plans[side]
    }

    #[inline]
    fn worth(&self, side: Side, own: Plan, foe: Plan) -> f64 {
        let (a, b, sign) = if side == A { (own, foe, 1.0) } else { (foe, own, -1.0) };
        let arsenals = &self.exchange.borrow().arsenals;
        let (of_a, of_b) = (arsenals[A].number(a, b), arsenals[B].number(b, a));
        let of_a = self.volleys_of_a[of_a].get_or_init(|| self.weigh(A, of_a).into());
        let of_b = self.volleys_of_b[of_b].get_or_init(|| self.weigh_in_values(of_b).into());
        let landings = of_a.by_landing.iter().zip(&of_b.by_landing);
        let value = landings.fold([0.0; 3], |sum, (&chance, value)| plus(sum, value, chance));
        sign * self.at_drain(value, [of_a.drains, of_b.drains]).clamp(-WIN, WIN)
    }
}
