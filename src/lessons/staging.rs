//! A lesson's fight, and the questions that are asked of one.

use super::question::{GivenFacts, NumberQuestion};
use crate::actor::{BySide, Side};
use crate::engine::{Detail, Point, Script, Step, Unit, Watch};
use crate::form::Problem;
use crate::games::{Fight, Loadout, Matchup, Owner, Team};
use crate::message::{Arg, msg};
use crate::store::LessonFight;
use crate::tune::{SEED, Sampler};

const FIGHTS: u64 = 10_000;

pub type Fighters<'a> = &'a dyn Fn(&str) -> Result<Loadout, Problem>;

/// One fighter's name, or else a team such as `knight+duelist:2`.
fn side(names: &str, fighters: Fighters<'_>) -> Result<Team, Problem> {
    let whole = fighters(names).map(Team::from);
    if whole.is_ok() || !names.contains(['+', ':']) {
        return whole;
    }
    let (mut members, refusal) = (Vec::new(), |message| Problem::at("", message));
    for term in names.split('+') {
        let (name, count) = term.split_once(':').unwrap_or((term, "1"));
        let count: u8 =
            count.trim().parse().map_err(|_| refusal(msg!("error-team-count", found = term)))?;
        Team::check_size(members.len() + usize::from(count)).map_err(refusal)?;
        members.extend(vec![fighters(name.trim())?; count.into()]);
    }
    Team::new(members).map_err(refusal)
}

pub fn set_up_fight(staging: &LessonFight, fighters: Fighters<'_>) -> Result<Fight, Problem> {
    let names = BySide([&staging.a, &staging.b]);
    let sides =
        BySide::try_from_fn(|own| side(names[own], fighters).map_err(|it| it.under(own.key())))?;
    let mut matchup = Matchup::new(sides, None).map_err(|message| Problem::at("", message))?;
    for (index, change) in staging.set.iter().enumerate() {
        let located = Owner::locate_change(change).map_err(|message| Problem::at("", message));
        let done = located.and_then(|(owner, path, value)| matchup.assign(owner, &path, value));
        done.map_err(|problem| Problem::at(&format!("set.{index}"), problem.describe()))?;
    }
    matchup.check().map_err(|problem| Problem::at("set", problem.describe()))?;
    Ok(Fight { matchup, script: Script::new(staging.seed), reached: Point::START })
}

pub fn follow(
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

pub fn odds(
    matchup: Matchup,
    shows_fighters: bool,
    watch: &Watch,
) -> Result<NumberQuestion, Problem> {
    let sampler = Sampler::at_start(matchup.simulator(watch)?);
    let exact = sampler.simulator.exact(&sampler.position, watch)?;
    let odds = exact.or_else(|_| sampler.sample(SEED, FIGHTS, watch))?;
    Ok(NumberQuestion::new(
        GivenFacts::Matchup { matchup, odds, shows_fighters },
        odds.wins[Side::A],
        Unit::Chance,
        Vec::new(),
    ))
}
