//! `tiltyard plan`: both sides' best mixes for the arena's first round.

use std::any::Any;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{joined, print, table};
use super::setup::Pair;
use crate::actor::Side;
use crate::engine::{Simulator, Watch};
use crate::message::msg;
use crate::rules::arena::{Advice, Arena, Move, Order};
use crate::rules::layers::zone::Zone;
use crate::text::{Voice, tr};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long)]
    matrix: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let watch = &Watch::default();
    let simulator = matchup.simulator(watch)?;
    let arena = (&*simulator as &dyn Any).downcast_ref::<Arena>();
    let arena = arena.ok_or(msg!("error-no-solver", game = &matchup.game().name))?;
    let advice = arena.advise(&arena.start(), None, watch)?;
    let plans = Side::BOTH.map(|side| match args.matrix {
        true => arena.plans_considered(&advice, side),
        false => arena.mix(&advice, side),
    });
    let payoffs = args.matrix.then(|| advice.payoffs());
    if args.json {
        return print(&as_json(&advice, &plans, payoffs, !matchup.rules.is_default()));
    }

    let value = voice.points(advice.value(Side::A));
    let mut lines = vec![tr!(voice, "plan-title", a = Side::A, b = Side::B, value)];
    for (side, plans) in Side::BOTH.into_iter().zip(&plans) {
        lines.extend([String::new(), voice.names[side].clone()]);
        lines.extend(frequencies(&advice, side, &voice));
        lines.push(String::new());
        let row = |(index, (order, chance)): (usize, &(Order, f64))| {
            let number = args.matrix.then(|| format!("{}.", index + 1));
            let chance = format!("{:>7}", voice.precise_frequency(*chance, 2));
            number.into_iter().chain([chance, voice.say(&order.describe())]).collect()
        };
        lines.extend(table(&Vec::from_iter(plans.iter().enumerate().map(row)), 2));
    }
    if let Some(payoffs) = payoffs {
        lines.extend([String::new(), tr!(voice, "plan-matrix", a = Side::A, b = Side::B)]);
        let line = |lead: String, cells: Vec<String>| {
            cells.into_iter().fold(format!("{lead:>6}"), |line, cell| line + &format!(" {cell:>7}"))
        };
        lines.push(line(String::new(), (1..=plans[1].len()).map(|it| format!("{it}.")).collect()));
        lines.extend(payoffs.iter().zip(1..).map(|(row, number)| {
            line(format!("{number}."), row.iter().map(|&it| voice.points(it)).collect())
        }));
    }
    lines.extend([String::new(), tr!(voice, "solver-note")]);
    lines.extend((!matchup.rules.is_default()).then(|| tr!(voice, "plan-rules-changed")));
    print(&lines.join("\n"))
}

fn frequencies(advice: &Advice, side: Side, voice: &Voice) -> Vec<String> {
    let row = |id: &str, source: fn(Zone) -> Move| {
        let cells = Zone::ALL.map(|zone| voice.frequency(advice.frequency(side, source(zone))));
        [voice.word(id)].into_iter().chain(cells).collect()
    };
    let heading = [String::new()].into_iter().chain(Zone::ALL.map(|zone| voice.term(zone.into())));
    table(
        &[
            heading.collect(),
            row("planner-strike", Move::Strike),
            row("planner-block", Move::Block),
        ],
        2,
    )
}

/// The matrix can have millions of cells, so each of its rows is one line.
fn as_json(
    advice: &Advice,
    plans: &[Vec<(Order, f64)>; 2],
    payoffs: Option<Vec<Vec<f64>>>,
    rules_changed: bool,
) -> String {
    let [a, b] =
        plans.each_ref().map(|plans| {
            Value::from_iter(plans.iter().map(|(order, chance)| {
                joined(json!(order), json!({"chance": chance.clamp(0.0, 1.0)}))
            }))
        });
    let (value, exploitability) = (advice.value(Side::A), advice.exploitability());
    let report = json!({"value": value, "exploitability": exploitability, "rules_changed": rules_changed, "a": a, "b": b});
    let report = format!("{report:#}");
    let Some(payoffs) = payoffs else { return report };
    let rows = Vec::from_iter(payoffs.into_iter().map(|row| json!(row).to_string()));
    format!(
        "{},\n  \"payoff\": [\n    {}\n  ]\n}}",
        report.trim_end_matches(['\n', '}']),
        rows.join(",\n    ")
    )
}
