//! What a step of a lesson asks, with the answer worked out.

use std::cmp::Ordering;
use std::sync::Arc;

use super::SliderGoal;
use crate::actor::{BySide, Side};
use crate::analysis::Odds;
use crate::engine::{Detail, Point, Script, Step, Unit, Watch};
use crate::form::{Problem, percent, real};
use crate::games::{Fight, Game, Loadout, Matchup, Owner};
use crate::lab::{Experiment, LabPage, drill};
use crate::message::{Arg, Message, msg};
use crate::store::{Assignment, LessonFight};
use crate::tune::{SEED, Sampler};

const FIGHTS: u64 = 10_000;

#[derive(Clone)]
pub enum Exercise {
    Read,
    Guess(Box<NumberQuestion>),
    Reach(Box<SliderGoal>),
    /// Side A is the learner's.
    Win(Box<Fight>),
}

/// A number to predict.
#[derive(Clone)]
pub struct NumberQuestion {
    pub given: GivenFacts,
    pub answer: f64,
    pub unit: Unit,
    pub within: f64,
    pub working: Vec<Step>,
}

/// What the learner has to go on.
#[derive(Clone)]
pub enum GivenFacts {
    Formula(Experiment),
    /// So many steps of the working. The next is asked for.
    Calculation(Matchup, usize),
    /// The odds are shown afterwards, in place of a working.
    Matchup(Matchup, Odds),
}

impl NumberQuestion {
    /// A whole number must be exact. A chance may be a point off, and any other number 2%.
    fn new(given: GivenFacts, answer: f64, unit: Unit, working: Vec<Step>) -> NumberQuestion {
        let within = match unit {
            Unit::Chance => 0.01,
            Unit::Number if (answer - answer.round()).abs() < 1e-9 => 0.0,
            Unit::Number => 0.02 * answer.abs(),
        };
        NumberQuestion { given, answer, unit, within, working }
    }

    fn of_formula(experiment: Experiment) -> Result<NumberQuestion, Problem> {
        let (answer, working) =
            experiment.work().map_err(|it| Problem::at("given", it.describe()))?;
        let unit = experiment.formula.unit;
        Ok(NumberQuestion::new(GivenFacts::Formula(experiment), answer, unit, working))
    }

    pub fn of_drill(page: &LabPage, seed: u64, number: u64) -> Result<NumberQuestion, Problem> {
        let mut guess = NumberQuestion::of_formula(drill(page, seed, number))?;
        let whole = if guess.unit == Unit::Chance { 1.0 } else { guess.answer.abs() };
        guess.within = page.leeway.map_or(guess.within, |leeway| leeway * whole);
        Ok(guess)
    }

    /// A chance is typed in percent.
    fn untyped(&self, typed: f64) -> f64 {
        if self.unit == Unit::Chance { typed / 100.0 } else { typed }
    }

    /// How a typed answer stands to the right one. A chance may be typed in percent, or as a fraction
    /// of 1. Where it could be either, as 0.55 could, the nearer is meant.
    pub fn compare(&self, typed: &str) -> Result<Ordering, Message> {
        let number = percent(real(-1e12, 1e12, 1.0)).parse(typed).ok().and_then(|it| it.as_f64());
        let number = number.ok_or_else(|| match typed.trim() {
            "" => msg!("lesson-no-number"),
            found => msg!("lesson-not-a-number", found),
        })?;
        let [as_usual, as_fraction] = [self.untyped(number), number].map(|it| it - self.answer);
        let may_be_fraction = number <= 1.0 && !typed.contains('%');
        let off = if may_be_fraction && as_fraction.abs() < as_usual.abs() {
            as_fraction
        } else {
            as_usual
        };
        Ok(if off.abs() <= self.within + 1e-9 { Ordering::Equal } else { off.total_cmp(&0.0) })
    }
}

type Fighters<'a> = &'a dyn Fn(&str) -> Result<Loadout, Problem>;
/// Gives the user's own games that a formula may belong to.
type GamesOf<'a> = &'a dyn Fn(&str) -> Result<Vec<Arc<Game>>, Problem>;

fn set_up_fight(staging: &LessonFight, fighters: Fighters<'_>) -> Result<Fight, Problem> {
    let names = BySide([&staging.a, &staging.b]);
    let sides =
        BySide::try_from_fn(|side| fighters(names[side]).map_err(|it| it.under(side.key())))?;
    let mut matchup = Matchup::new(sides, None).map_err(|message| Problem::at("", message))?;
    for (index, change) in staging.set.iter().enumerate() {
        let located = Owner::locate_change(change).map_err(|message| Problem::at("", message));
        let done = located.and_then(|(owner, path, value)| matchup.assign(owner, &path, value));
        done.map_err(|problem| Problem::at(&format!("set.{index}"), problem.describe()))?;
    }
    matchup.check().map_err(|problem| Problem::at("set", problem.describe()))?;
    Ok(Fight { matchup, script: Script::new(staging.seed), reached: Point::START })
}

fn follow(
    fight: Fight,
    rule: &str,
    occurrence: usize,
    watch: &Watch,
) -> Result<NumberQuestion, Problem> {
    let entries =
        Fight { reached: Point::END, ..fight.clone() }.play(Detail::Working, watch)?.entries;
    fn name(step: &Step) -> &str {
        step.rule.id.trim_start_matches("step-")
    }
    let numeric = entries.iter().flat_map(|entry| {
        let steps = entry.event.steps.iter().enumerate();
        steps.filter_map(|(at, step)| {
            Some((&entry.event.steps[..=at], name(step), step.result.number()?))
        })
    });
    let Some((working, _, answer)) =
        numeric.clone().filter(|(_, name, _)| *name == rule).nth(occurrence - 1)
    else {
        let mut known = Vec::from_iter(numeric.map(|(_, name, _)| name));
        known.sort_unstable();
        known.dedup();
        return Err(match known.contains(&rule) {
            true => Problem::at("occurrence", msg!("problem-too-rare", rule)),
            false => Problem::at("step", Problem::unknown_name(rule, &known)),
        });
    };
    let before = working.len() - 1;
    let unit =
        if matches!(working[before].result, Arg::Chance(_)) { Unit::Chance } else { Unit::Number };
    Ok(NumberQuestion::new(
        GivenFacts::Calculation(fight.matchup, before),
        answer,
        unit,
        working.into(),
    ))
}

fn odds(matchup: Matchup, watch: &Watch) -> Result<NumberQuestion, Problem> {
    let sampler = Sampler::at_start(matchup.simulator(watch)?);
    let exact = sampler.simulator.exact(&sampler.position, watch)?;
    let odds = exact.or_else(|_| sampler.sample(SEED, FIGHTS, watch))?;
    Ok(NumberQuestion::new(
        GivenFacts::Matchup(matchup, odds),
        odds.wins[Side::A],
        Unit::Chance,
        Vec::new(),
    ))
}

impl Exercise {
    pub(super) fn of(
        assignment: &Assignment,
        (fighters, games_of): (Fighters<'_>, GamesOf<'_>),
        watch: &Watch,
    ) -> Result<Exercise, Problem> {
        let experiment = |formula, given| Experiment::new(formula, given, &games_of(formula)?);
        let staged =
            |fight| set_up_fight(fight, fighters).map_err(|problem| problem.under("fight"));
        let (mut guess, within) = match assignment {
            Assignment::Read => return Ok(Exercise::Read),
            Assignment::Win { fight } => return Ok(Exercise::Win(staged(fight)?.into())),
            Assignment::Reach { formula, given, change, goal, barely } => {
                let reach = SliderGoal::new(experiment(formula, given)?, change, *goal, *barely)?;
                return Ok(Exercise::Reach(reach.into()));
            }
            Assignment::Predict { formula, given, within } => {
                (NumberQuestion::of_formula(experiment(formula, given)?)?, *within)
            }
            Assignment::Follow { fight, step, occurrence } => {
                (follow(staged(fight)?, step, *occurrence, watch)?, None)
            }
            Assignment::Odds { fight, within } => {
                (odds(staged(fight)?.matchup, watch)?, Some(*within))
            }
        };
        guess.within = within.map_or(guess.within, |within| guess.untyped(within));
        Ok(Exercise::Guess(guess.into()))
    }
}
