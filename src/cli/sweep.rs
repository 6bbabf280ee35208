//! `tiltyard sweep`: the odds along one field, or over two.

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::{Effort, odds_json};
use super::html::Html;
use super::output::{Report, Style, joined, number_json, table};
use super::setup::{Pair, tunable};
use crate::actor::Side;
use crate::analysis::Odds;
use crate::games::Matchup;
use crate::report::sweep_page;
use crate::text::{Voice, tr};
use crate::tune::{Axis, Jump, Span, Sweep, sweep};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(value_name = "FIELD[=FROM..TO[:STEP]]")]
    across: String,
    #[arg(value_name = "SECOND_FIELD")]
    down: Option<String>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    html: Html,
}

fn axis(matchup: &Matchup, typed: &str, points: usize) -> Result<Axis, CommandError> {
    let (field, span) =
        typed.split_once('=').map_or((typed, None), |(field, span)| (field, Some(span)));
    let tunable = tunable(matchup, field)?;
    let span = span.map(|it| Span::parse(it, &tunable)).transpose().map_err(CommandError::Usage)?;
    Ok(Axis::over(tunable, span, points)?)
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let (points, fights) = if args.down.is_some() { (7, 10_000) } else { (21, 20_000) };
    let across = axis(&matchup, &args.across, points)?;
    let down = args.down.as_ref().map(|typed| axis(&matchup, typed, points)).transpose()?;
    let sweep =
        args.effort.run_tool(fights, |evaluator| sweep(&matchup, across, down, evaluator))?;

    let fields = Vec::from_iter(
        [&sweep.across].into_iter().chain(&sweep.down).map(|axis| axis.tunable.name()),
    );
    let method = voice.method(sweep.points(), false);
    let mut text =
        vec![tr!(voice, "sweep-title", side = Side::A, fields = fields.join(", "), method)];
    text.extend(match &sweep.down {
        Some(down) => grid(&sweep, down, &voice),
        None => line(&sweep, &voice),
    });
    let rows = rows(&sweep);
    let json =
        json!({"fields": fields, "seed": args.effort.seed, "points": rows, "jumps": jumps(&sweep)});
    args.style.print(
        &Report { text, json, rows }.about(&matchup, (&args.effort, &args.style), &voice)?,
        voice.lang,
    )?;
    args.html.write(|| sweep_page(&matchup, &sweep, &voice), context)
}

fn wins(odds: &Option<Odds>, voice: &Voice, decimals: usize) -> String {
    odds.map_or(voice.word("value-unset"), |odds| voice.share(odds.wins[Side::A], &odds, decimals))
}

fn line(sweep: &Sweep, voice: &Voice) -> Vec<String> {
    const BAR: f64 = 30.0;
    let Axis { tunable, values } = &sweep.across;
    let row = |(index, (&value, odds)): (usize, (&f64, &Option<Odds>))| {
        let bar = "█".repeat(odds.map_or(0.0, |odds| odds.wins[Side::A] * BAR).round() as usize);
        let margin =
            odds.filter(|odds| odds.fights.is_some()).map(|odds| voice.margin(odds.margin()));
        let jump = sweep.jumps[0]
            .iter()
            .find(|jump| index > 0 && values[index - 1] < jump.to && jump.to <= value);
        let mark = if Some(value) == tunable.value { ">" } else { " " };
        vec![
            format!("{mark} {}", voice.tunable_value(tunable, value)),
            format!("{:>6} {}", wins(odds, voice, 1), margin.unwrap_or_default()),
            bar,
            jump.map(|jump| voice.jump(tunable, jump)).unwrap_or_default(),
        ]
    };
    table(&Vec::from_iter(values.iter().zip(&sweep.rows[0]).enumerate().map(row)), 0)
}

fn grid(sweep: &Sweep, down: &Axis, voice: &Voice) -> Vec<String> {
    let across = sweep
        .across
        .values
        .iter()
        .map(|&value| format!(" {}", voice.tunable_value(&sweep.across.tunable, value)));
    let mut rows = vec![Vec::from_iter([String::new()].into_iter().chain(across))];
    for (row, (&value, cells)) in down.values.iter().zip(&sweep.rows).enumerate() {
        let cell = |(column, odds)| {
            format!("{}{}", Voice::jump_sign(sweep.jumps_into(row, column)), wins(odds, voice, 0))
        };
        rows.push(
            [voice.tunable_value(&down.tunable, value)]
                .into_iter()
                .chain(cells.iter().enumerate().map(cell))
                .collect(),
        );
    }
    [table(&rows, 2), vec![tr!(voice, "sweep-legend")]].concat()
}

fn rows(sweep: &Sweep) -> Vec<Value> {
    let mut rows = Vec::new();
    for (row, cells) in sweep.rows.iter().enumerate() {
        for (column, odds) in cells.iter().enumerate() {
            let Some(odds) = odds else { continue };
            let mut place = json!({"x": number_json(sweep.across.values[column])});
            if let Some(down) = &sweep.down {
                place["y"] = number_json(down.values[row]);
            }
            let [low, high] = odds.interval(odds.wins[Side::A]);
            let rest = json!({"low": low, "high": high, "jump": sweep.jumps_into(row, column) != [false; 2]});
            rows.push(joined(joined(place, odds_json(odds)), rest));
        }
    }
    rows
}

fn jumps(sweep: &Sweep) -> Vec<Value> {
    let along = |axis: &Axis, other: Option<&Axis>, lines: &[Vec<Jump>]| {
        let jumps = lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| line.iter().map(move |jump| (index, jump)));
        Vec::from_iter(jumps.map(|(index, jump)| {
            json!({
                "field": axis.tunable.name(),
                "from": number_json(jump.from),
                "to": number_json(jump.to),
                "at": other.map(|other| number_json(other.values[index])),
                "change": jump.change.value,
                "margin": jump.change.margin,
            })
        }))
    };
    let down = sweep.down.as_ref().map(|down| along(down, Some(&sweep.across), &sweep.jumps_down));
    [along(&sweep.across, sweep.down.as_ref(), &sweep.jumps), down.unwrap_or_default()].concat()
}
