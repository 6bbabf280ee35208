//! An encounter that is played, beside what the book says of it.

use serde_json::{Value, json};

use super::args::{Args, Monster, monsters};
use super::book::{Book, difficulty_key};
use crate::actor::{BySide, Side};
use crate::analysis::Prospects;
use crate::cli::context::{CommandError, Context};
use crate::cli::effort::odds_json;
use crate::cli::members::{risks_json, risks_text};
use crate::cli::output::{Report, joined, table};
use crate::cli::setup::fraction;
use crate::form::Problem;
use crate::games::{Game, Matchup, Team};
use crate::message::{msg, term};
use crate::rules::dnd5e::Fighter;
use crate::text::{Voice, tr};
use crate::tune::{Danger, Headcount, TriedCount, headcount};

const FIGHTS: u64 = 40_000;
/// For each count that is tried.
const FIGHTS_TO_FIND: u64 = 10_000;

/// The party is side A. The monster whose count is to be found comes last, once.
fn matchup(args: &Args, party: Team, context: &Context) -> Result<Matchup, CommandError> {
    if let Some(found) = &args.find
        && !matches!(monsters(found, context)?[..], [(_, 1)])
    {
        return Err(CommandError::Usage(msg!("usage-find-one", found)));
    }
    let mut foes = Vec::new();
    for text in args.monsters.iter().chain(&args.find) {
        for (monster, count) in monsters(text, context)? {
            let Monster::Loadout(loadout) = monster else {
                return Err(CommandError::Usage(msg!("usage-unplayable", found = text)));
            };
            Team::check_size(foes.len() + count as usize)?;
            foes.extend(std::iter::repeat_n(loadout, count as usize));
        }
    }
    if foes.is_empty() {
        return Err(CommandError::Usage(msg!("usage-no-monsters")));
    }
    let (_, rules) = args.changes.rules_for(Game::dnd5e(), context)?;
    let mut matchup = Matchup::new(BySide([party, Team::new(foes)?]), Some(rules))?;
    args.changes.apply(&mut matchup, context)?;
    matchup.check()?;
    Ok(matchup)
}

/// Nothing, unless every character has a level.
fn book(args: &Args, matchup: &Matchup) -> Result<Option<Book>, CommandError> {
    let levels = matchup.sides[Side::A].members().map(|it| Ok(it.sheet.typed::<Fighter>()?.level));
    let Some(levels) = levels.collect::<Result<Option<Vec<_>>, Problem>>()? else {
        return Ok(None);
    };
    let foes = matchup.sides[Side::B]
        .runs()
        .map(|(it, count)| (Monster::Loadout(it.clone()), count as u32));
    Book::of(args, &matchup.rules, &levels, &Vec::from_iter(foes)).map(Some)
}

pub fn report(args: &Args, party: Team, context: &Context) -> Result<Report, CommandError> {
    let mut matchup = matchup(args, party, context)?;
    let (search, prospects) = match &args.risk {
        Some(risk) => {
            search(args, &mut matchup, fraction("--risk", risk, 0.001, 0.999)?, &context.voice)?
        }
        None => {
            let prospects = args.effort.run(FIGHTS, |evaluator| evaluator.prospects(&matchup))?;
            (Report { text: Vec::new(), json: json!({}), rows: Vec::new() }, prospects)
        }
    };
    let (voice, book, odds) =
        (&context.voice.facing(&matchup), book(args, &matchup)?, prospects.odds);

    let mut text = search.text;
    text.extend(
        book.as_ref()
            .map_or_else(|| vec![tr!(voice, "encounter-no-levels")], |it| it.verdict(voice)),
    );
    let (wins, rounds) =
        (voice.share(odds.wins[Side::A], &odds, 1), voice.fixed(odds.mean_rounds, 1));
    text.push(tr!(voice, "encounter-played", wins, rounds, method = voice.method([&odds], false)));
    text.extend(risks_text(Side::A, &matchup, &prospects, voice));
    text.extend([String::new(), tr!(voice, "risk-legend"), tr!(voice, "encounter-assumes")]);
    text.extend(args.has_magic_items().then(|| tr!(voice, "encounter-magic-unplayed")));

    let played = joined(odds_json(&odds), risks_json(&matchup, &prospects, voice));
    let by_book = book.as_ref().map_or(json!({"difficulty": null}), |book| book.json(voice));
    let json = joined(joined(by_book, played), search.json);
    let mut report = Report { text, json, rows: Vec::new() }.with_unplayed(&matchup, voice);
    report.text.extend(book.iter().flat_map(|book| book.working(voice)));
    Ok(report.under(&matchup.rules, voice))
}

/// Tries one count after another, and leaves the matchup at the nearest.
fn search(
    args: &Args,
    matchup: &mut Matchup,
    wanted: f64,
    voice: &Voice,
) -> Result<(Report, Prospects), CommandError> {
    let danger = if args.everyone { Danger::Everyone } else { Danger::Anyone };
    let found = args.effort.run(FIGHTS_TO_FIND, |it| headcount(matchup, danger, wanted, it))?;
    let Headcount { mut tried, nearest, is_reached } = found;
    let team = &matchup.sides[Side::B];
    let name = team.member(team.size() - 1).name().to_owned();
    let heading = [
        voice.name(&name),
        tr!(voice, "encounter-by-book"),
        tr!(voice, "risk-of", danger = <&str>::from(danger)),
    ];
    let (mut lines, mut rows) = (vec![heading.to_vec()], Vec::new());
    for (TriedCount { matchup, prospects, risk }, count) in tried.iter().zip(1..) {
        let threat = book(args, matchup)?.and_then(|book| book.encounter.threat);
        let difficulty =
            threat.map_or(voice.word("value-unset"), |it| voice.show(&term(it.difficulty)));
        lines.push(vec![count.to_string(), difficulty, voice.risk(*risk, &prospects.odds)]);
        rows.push(json!({"count": count, "risk": risk, "difficulty": threat.map(difficulty_key)}));
    }
    let TriedCount { matchup: chosen, prospects, risk } = tried.swap_remove(nearest - 1);
    let danger = <&str>::from(danger);
    *matchup = chosen;
    let verdict = tr!(
        voice,
        "encounter-found",
        count = nearest,
        name = &name,
        is_reached,
        danger,
        wanted = voice.percent(wanted),
        risk = voice.risk(risk, &prospects.odds)
    );
    let json = json!({"find": {
        "name": name,
        "of": danger,
        "wanted": wanted,
        "count": nearest,
        "risk": risk,
        "reached": is_reached,
        "tried": Value::from(rows),
    }});
    Ok((
        Report {
            text: [vec![verdict], table(&lines, 2), vec![String::new()]].concat(),
            json,
            rows: Vec::new(),
        },
        prospects,
    ))
}
