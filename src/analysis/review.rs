//! A look back over the whole rounds of one fight.

use std::ops::{Add, ControlFlow};

use super::{Position, Stopped, Watch};
use crate::engine::{
    Blow, BySide, Critique, Dice, Every, Flow, Message, Moment, Outcome, Point, Ruleset, Script,
    Seeded, Timeline, Trace, Vitals,
};

/// An attack with more outcomes than this is sampled as many times.
const MOST_OUTCOMES: u32 = 100_000;

/// Where a round left the fight.
#[derive(Clone, Debug)]
pub struct RoundEnd {
    pub vitals: BySide<Vitals>,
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

fn whole_rounds<R: Ruleset>(rules: &R, script: &Script, reached: Point) -> Vec<Moment<R>> {
    let mut moments = Timeline::moments(rules, script, reached);
    moments.truncate(moments.iter().rposition(ends_round).map_or(0, |last| last + 1));
    moments
}

fn ends_round<R: Ruleset>(moment: &Moment<R>) -> bool {
    moment.flow != Flow::Continue
}

pub fn round_ends<R: Ruleset>(rules: &R, script: &Script, reached: Point) -> Vec<RoundEnd> {
    let end = |Moment { after, .. }: Moment<R>| RoundEnd {
        vitals: BySide::from_fn(|side| rules.vitals(&after.state, side)),
        outcome: after.outcome,
        position: Position::at(after),
    };
    Timeline::moments(rules, script, reached).into_iter().filter(ends_round).map(end).collect()
}

pub fn review<R: Ruleset>(
    rules: &R,
    script: &Script,
    reached: Point,
    watch: &Watch,
) -> Result<Review, Stopped> {
    let (moments, mut luck) = (whole_rounds(rules, script, reached), Vec::new());
    for round in moments.split_inclusive(ends_round) {
        watch.go_on()?;
        let mut sums = BySide::<Luck>::default();
        for moment in round {
            if let Some((side, dealt)) = moment.blow {
                sums[side] =
                    sums[side] + Luck { dealt: dealt.into(), ..expectation(rules, moment) };
            }
        }
        luck.push(sums);
    }
    Ok(Review { luck, critique: rules.critique(&moments) })
}

struct Damage(i32);

impl Trace for Damage {
    fn blow(&mut self, blow: Blow, _: impl FnOnce() -> Message) {
        self.0 = blow.damage;
    }
}

fn damage<R: Ruleset>(rules: &R, moment: &Moment<R>, dice: &mut impl Dice) -> f64 {
    let (mut state, mut damage) = (moment.before.state, Damage(0));
    rules.step(&mut state, moment.choice.filter(|_| !R::ORDERS_ARE_ROLLS), dice, &mut damage);
    damage.0.into()
}

fn expectation<R: Ruleset>(rules: &R, moment: &Moment<R>) -> Luck {
    let mut outcomes = Vec::new();
    let visited = Every::default().visit(
        |dice| damage(rules, moment, dice),
        |damage, chance| {
            outcomes.push((damage, chance));
            if outcomes.len() > MOST_OUTCOMES as usize {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    );
    if visited.is_break() {
        let sample = |number: u32| damage(rules, moment, &mut Seeded::new(0, number.into()));
        outcomes =
            (0..MOST_OUTCOMES).map(|it| (sample(it), 1.0 / f64::from(MOST_OUTCOMES))).collect();
    }
    let mean = |of: &dyn Fn(f64) -> f64| {
        outcomes.iter().map(|&(damage, chance)| of(damage) * chance).sum()
    };
    let expected: f64 = mean(&|damage| damage);
    let variance = mean(&|damage| (damage - expected).powi(2));
    Luck { dealt: 0, expected, variance, is_sampled: visited.is_break() }
}
