//! A look back over the whole rounds of one fight.

use std::ops::{Add, ControlFlow};

use super::Position;
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{
    Blow, Critique, Dice, EveryOutcome, Flow, NoAnswer, Outcome, PlayedStep, Point, Script,
    SeededDice, Simulator, Stopped, Timeline, Trace, Vitals, Watch,
};
use crate::message::Message;

/// An attack with more outcomes than this is sampled as many times.
const MOST_OUTCOMES: u32 = 100_000;

/// Where a round left the fight.
#[derive(Clone, Debug)]
pub struct RoundEnd {
    pub vitals: ByActor<Vitals>,
    pub outcome: Option<Outcome>,
    pub position: Position,
}

/// What a side's attacks did, and what they would do on average, each as things then stood.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    pub dealt: i64,
    pub expected: f64,
    pub variance: f64,
    pub is_sampled: bool,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// By round.
    pub luck: Vec<BySide<Luck>>,
    pub critique: Option<BySide<Critique>>,
}

impl Add for Luck {
    type Output = Luck;

    fn add(self, other: Luck) -> Luck {
        Luck {
            dealt: self.dealt + other.dealt,
            expected: self.expected + other.expected,
            variance: self.variance + other.variance,
            is_sampled: self.is_sampled || other.is_sampled,
        }
    }
}

fn whole_rounds<S: Simulator>(
    rules: &S,
    script: &Script,
    reached: Point,
    watch: &Watch,
) -> Result<Vec<PlayedStep<S>>, Stopped> {
    let mut moments = Timeline::new(rules, script, watch).moments(reached)?;
    moments.truncate(moments.iter().rposition(ends_round).map_or(0, |last| last + 1));
    Ok(moments)
}

fn ends_round<S: Simulator>(moment: &PlayedStep<S>) -> bool {
    moment.flow != Flow::Continue
}

pub fn round_ends<S: Simulator>(
    rules: &S,
    script: &Script,
    reached: Point,
    watch: &Watch,
) -> Result<Vec<RoundEnd>, Stopped> {
    let end = |PlayedStep { after, .. }: PlayedStep<S>| RoundEnd {
        vitals: rules.vitals(&after.state),
        outcome: after.outcome,
        position: Position::at(after),
    };
    let ends = Timeline::new(rules, script, watch).moments_where(reached, ends_round)?;
    Ok(ends.into_iter().map(end).collect())
}

pub fn review<S: Simulator>(
    rules: &S,
    script: &Script,
    reached: Point,
    watch: &Watch,
) -> Result<Review, NoAnswer> {
    let (moments, mut luck) = (whole_rounds(rules, script, reached, watch)?, Vec::new());
    for round in moments.split_inclusive(ends_round) {
        let mut sums = BySide::<Luck>::default();
        for moment in round {
            for side in Side::BOTH {
                let blows = moment.blows.iter().filter(|blow| blow.attacker.side == side);
                if let Some(dealt) = blows.map(|blow| i64::from(blow.damage)).reduce(Add::add) {
                    sums[side] =
                        sums[side] + Luck { dealt, ..expectation(rules, moment, side, watch)? };
                }
            }
        }
        luck.push(sums);
    }
    Ok(Review { luck, critique: rules.critique(&moments, watch)? })
}

/// Adds up the damage of one side's blows.
struct DamageDealt(Side, i32);

impl Trace for DamageDealt {
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        if blow.attacker.side == self.0 {
            self.1 += blow.damage;
        }
    }
}

fn damage<S: Simulator>(
    rules: &S,
    moment: &PlayedStep<S>,
    side: Side,
    dice: &mut impl Dice,
    watch: &Watch,
) -> Result<f64, NoAnswer> {
    watch.go_on()?;
    let (mut state, mut dealt) = (moment.before.state.clone(), DamageDealt(side, 0));
    let choice = moment.choice.clone().filter(|_| !rules.orders_are_rolls());
    rules.step(&mut state, choice, dice, &mut dealt, watch)?;
    Ok(dealt.1.into())
}

fn expectation<S: Simulator>(
    rules: &S,
    moment: &PlayedStep<S>,
    side: Side,
    watch: &Watch,
) -> Result<Luck, NoAnswer> {
    let mut outcomes = Vec::new();
    let visited = EveryOutcome::default().visit(
        |dice| damage(rules, moment, side, dice, watch),
        |damage, chance| match damage {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok(_) if outcomes.len() == MOST_OUTCOMES as usize => ControlFlow::Break(Ok(())),
            Ok(damage) => {
                outcomes.push((damage, chance));
                ControlFlow::Continue(())
            }
        },
    );
    let is_sampled = visited.break_value().transpose()?.is_some();
    if is_sampled {
        let sample = |number: u32| {
            let damage =
                damage(rules, moment, side, &mut SeededDice::new(0, number.into()), watch)?;
            Ok((damage, 1.0 / f64::from(MOST_OUTCOMES)))
        };
        outcomes = (0..MOST_OUTCOMES).map(sample).collect::<Result<_, NoAnswer>>()?;
    }
    let mean = |of: &dyn Fn(f64) -> f64| {
        outcomes.iter().map(|&(damage, chance)| of(damage) * chance).sum()
    };
    let expected: f64 = mean(&|damage| damage);
    let variance = mean(&|damage| (damage - expected).powi(2));
    Ok(Luck { dealt: 0, expected, variance, is_sampled })
}
