//! A look back over the whole rounds of one fight.

use std::ops::{Add, ControlFlow};

use super::Position;
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{
    Blow, Dice, EveryOutcome, Flow, NoAnswer, Outcome, PlayedStep, Point, Script, SeededDice,
    Simulator, Stopped, Timeline, Trace, Vitals, Watch,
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
    pub damage: Fortune,
    /// The energy that they took from their targets, less what they cost.
    pub energy: Fortune,
    pub is_sampled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fortune {
    pub dealt: i64,
    pub expected: f64,
    pub variance: f64,
}

impl Add for Fortune {
    type Output = Fortune;

    fn add(self, other: Fortune) -> Fortune {
        Fortune {
            dealt: self.dealt + other.dealt,
            expected: self.expected + other.expected,
            variance: self.variance + other.variance,
        }
    }
}

impl Add for Luck {
    type Output = Luck;

    fn add(self, other: Luck) -> Luck {
        Luck {
            damage: self.damage + other.damage,
            energy: self.energy + other.energy,
            is_sampled: self.is_sampled || other.is_sampled,
        }
    }
}

pub fn whole_rounds<S: Simulator>(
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

/// By round.
pub fn luck<S: Simulator>(
    rules: &S,
    script: &Script,
    reached: Point,
    watch: &Watch,
) -> Result<Vec<BySide<Luck>>, NoAnswer> {
    let of_round = |round: &[PlayedStep<S>]| {
        let of_side = |side: Side| {
            // A roll that lost a side its attack is luck too.
            let attacks = |it: &&PlayedStep<S>| {
                rules.dice_pick_attackers()
                    || it.blows.iter().any(|blow| blow.attacker.side == side)
            };
            let mut each =
                round.iter().filter(attacks).map(|moment| luck_of(rules, moment, side, watch));
            each.try_fold(Luck::default(), |sum, luck| Ok(sum + luck?))
        };
        BySide::try_from_fn(of_side)
    };
    whole_rounds(rules, script, reached, watch)?.split_inclusive(ends_round).map(of_round).collect()
}

/// Adds up one side's blows: their damage, and the energy that they gain it.
struct Dealt(Side, [i32; 2]);

impl Dealt {
    fn add(&mut self, Blow { attacker, damage, energy, .. }: Blow) {
        if attacker.side == self.0 {
            self.1 = [self.1[0].saturating_add(damage), self.1[1] + energy.taken - energy.spent];
        }
    }
}

impl Trace for Dealt {
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        self.add(blow);
    }
}

fn deal<S: Simulator>(
    rules: &S,
    moment: &PlayedStep<S>,
    side: Side,
    dice: &mut impl Dice,
    watch: &Watch,
) -> Result<[i32; 2], NoAnswer> {
    watch.go_on()?;
    let (mut state, mut dealt) = (moment.before.state.clone(), Dealt(side, [0; 2]));
    let choice = moment.choice.clone().filter(|_| !rules.orders_are_rolls());
    rules.step(&mut state, choice, dice, &mut dealt, watch)?;
    Ok(dealt.1)
}

fn luck_of<S: Simulator>(
    rules: &S,
    moment: &PlayedStep<S>,
    side: Side,
    watch: &Watch,
) -> Result<Luck, NoAnswer> {
    let mut outcomes = Vec::new();
    let visited = EveryOutcome::default().visit(
        |dice| deal(rules, moment, side, dice, watch),
        |dealt, chance| match dealt {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok(_) if outcomes.len() == MOST_OUTCOMES as usize => ControlFlow::Break(Ok(())),
            Ok(dealt) => {
                outcomes.push((dealt, chance));
                ControlFlow::Continue(())
            }
        },
    );
    let is_sampled = visited.break_value().transpose()?.is_some();
    if is_sampled {
        let sample = |number: u32| {
            let dealt = deal(rules, moment, side, &mut SeededDice::new(0, number.into()), watch)?;
            Ok((dealt, 1.0 / f64::from(MOST_OUTCOMES)))
        };
        outcomes = (0..MOST_OUTCOMES).map(sample).collect::<Result<_, NoAnswer>>()?;
    }
    let mut dealt = Dealt(side, [0; 2]);
    moment.blows.iter().for_each(|&blow| dealt.add(blow));
    let [damage, energy] = [0, 1].map(|part| {
        let mean = |of: &dyn Fn(f64) -> f64| {
            outcomes.iter().map(|&(dealt, chance)| of(dealt[part].into()) * chance).sum()
        };
        let expected: f64 = mean(&|dealt| dealt);
        let variance = mean(&|dealt| (dealt - expected).powi(2));
        Fortune { dealt: dealt.1[part].into(), expected, variance }
    });
    Ok(Luck { damage, energy, is_sampled: is_sampled && damage.variance + energy.variance > 0.0 })
}
