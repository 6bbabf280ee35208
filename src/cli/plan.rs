//! `tiltyard plan`: both sides' best mixes for the arena's first round.

use std::any::Any;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{joined, print, table};
use super::setup::Pair;
use crate::actor::Side;
use crate::engine::{Simulator, Watch};
use crate::message::msg;
use crate::rules::arena::{Advice, Arena, Horizon, Order, Precision};

use crate::text::tr;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[arg(long)]
    whole_fight: bool,
    #[arg(long)]
    matrix: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (matchup, voice) = args.pair.voiced(context)?;
    let watch = &Watch::default();
    if matchup.is_arena() && !matchup.is_duel() {
        return Err(msg!("error-duels-only").into());
    }
    let simulator = matchup.simulator(watch)?;
    let arena = (&*simulator as &dyn Any).downcast_ref::<Arena>();
    let arena = arena.ok_or(msg!("error-no-solver", game = &matchup.game().name))?;
    let horizon = if args.whole_fight { Horizon::WholeFight } else { Horizon::OneRound };
    let advice = arena.advise((&arena.start(), 1), horizon, None, watch)?;
    let plans = Side::BOTH.map(|side| match args.matrix {
        true => arena.plans_considered(&advice, side),
        false => arena.mix(&advice, side),
    });
    let payoffs = args.matrix.then(|| advice.payoffs());
    if args.json {
        return print(&as_json(&advice, &plans, payoffs, !matchup.rules.is_default()));
    }

    let value = voice.points(advice.value(Side::A));
    let mut lines = vec![match voice.whole_fight_score(&advice, Side::A) {
        Some(score) => {
            tr!(voice, "plan-title-whole", a = Side::A, b = Side::B, score)
        }
        None => tr!(voice, "plan-title", a = Side::A, b = Side::B, value),
    }];
    for (side, plans) in Side::BOTH.into_iter().zip(&plans) {
        lines.extend([String::new(), voice.names[side].clone()]);
        lines.extend(table(&voice.zone_shares(|action| advice.frequency(side, action)), 2));
        lines.push(String::new());
        let row = |(index, (order, chance)): (usize, &(Order, f64))| {
            let number = args.matrix.then(|| format!("{}.", index + 1));
            let chance = format!("{:>7}", voice.precise_frequency(*chance, 2));
            number.into_iter().chain([chance, voice.say(&order.describe())]).collect()
        };
        lines.extend(table(&Vec::from_iter(plans.iter().enumerate().map(row)), 2));
    }
    if let Some(payoffs) = payoffs {
        let heading = if args.whole_fight { "plan-matrix-whole" } else { "plan-matrix" };
        lines.extend([String::new(), tr!(voice, heading, a = Side::A, b = Side::B)]);
        let cell = |&it: &f64| {
            if args.whole_fight { voice.fixed(100.0 * it, 1) } else { voice.points(it) }
        };
        let line = |lead: String, cells: Vec<String>| {
            cells.into_iter().fold(format!("{lead:>6}"), |line, cell| line + &format!(" {cell:>7}"))
        };
        lines.push(line(String::new(), (1..=plans[1].len()).map(|it| format!("{it}.")).collect()));
        lines.extend(
            payoffs
                .iter()
                .zip(1..)
                .map(|(row, number)| line(format!("{number}."), row.iter().map(cell).collect())),
        );
    }
    lines.extend([String::new(), voice.say(&advice.note())]);
    lines.extend((!matchup.rules.is_default()).then(|| tr!(voice, "plan-rules-changed")));
    print(&lines.join("\n"))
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
    let (value, exploitability) =
        (advice.as_reported(advice.value(Side::A)), advice.exploitability());
    let mut report =
        json!({"value": value, "exploitability": exploitability, "rules_changed": rules_changed});
    if let Some(precision) = advice.precision {
        report = joined(report, json!({"score": value, "exact": precision == Precision::Exact}));
    }
    let report = joined(report, json!({"a": a, "b": b}));
    let report = format!("{report:#}");
    let Some(payoffs) = payoffs else { return report };
    let rows = Vec::from_iter(payoffs.into_iter().map(|row| json!(row).to_string()));
    format!(
        "{},\n  \"payoff\": [\n    {}\n  ]\n}}",
        report.trim_end_matches(['\n', '}']),
        rows.join(",\n    ")
    )
}
