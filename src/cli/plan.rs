//! `tiltyard plan`: both sides' best mixes for the first round.

use std::any::Any;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{joined, print, table};
use super::setup::Pair;
use crate::actor::Side;
use crate::analysis::Position;
use crate::engine::{AdvisedPlan, BestPlans, Simulator, Watch};
use crate::message::{Message, msg};
use crate::rules::arena::{Advice, Arena, Horizon, Order, Precision};

use crate::text::{Voice, tr};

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
    let Some(arena) = arena else {
        let best = simulator.best_plans_at(&Position::default(), args.whole_fight, watch)?;
        let best = best.ok_or(msg!("error-no-solver", game = &matchup.game().name))?;
        return of_game_file(&best, args, !matchup.rules.is_default(), &voice);
    };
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
        lines.extend(plan_rows(
            plans.iter().map(|(order, chance)| (order.describe(), *chance)),
            args,
            &voice,
        ));
    }
    lines.extend(payoffs.iter().flat_map(|it| matrix(it, args, &voice)));
    lines.extend([String::new(), voice.say(&advice.note())]);
    lines.extend((!matchup.rules.is_default()).then(|| tr!(voice, "plan-rules-changed")));
    print(&lines.join("\n"))
}

fn plan_rows(
    plans: impl Iterator<Item = (Message, f64)>,
    args: &Args,
    voice: &Voice,
) -> Vec<String> {
    let row = |(index, (plan, chance)): (usize, (Message, f64))| {
        let number = args.matrix.then(|| format!("{}.", index + 1));
        let chance = format!("{:>7}", voice.precise_frequency(chance, 2));
        number.into_iter().chain([chance, voice.say(&plan)]).collect()
    };
    table(&Vec::from_iter(plans.enumerate().map(row)), 2)
}

fn matrix(payoffs: &[Vec<f64>], args: &Args, voice: &Voice) -> Vec<String> {
    let heading = if args.whole_fight { "plan-matrix-whole" } else { "plan-matrix" };
    let cell =
        |&it: &f64| if args.whole_fight { voice.fixed(100.0 * it, 1) } else { voice.points(it) };
    let line = |lead: String, cells: Vec<String>| {
        cells.into_iter().fold(format!("{lead:>6}"), |line, cell| line + &format!(" {cell:>7}"))
    };
    let numbers = (1..=payoffs.first().map_or(0, Vec::len)).map(|it| format!("{it}.")).collect();
    let head = [
        String::new(),
        tr!(voice, heading, a = Side::A, b = Side::B),
        line(String::new(), numbers),
    ];
    let rows = payoffs
        .iter()
        .zip(1..)
        .map(|(row, number)| line(format!("{number}."), row.iter().map(cell).collect()));
    head.into_iter().chain(rows).collect()
}

/// In JSON its actions stand where the arena's abilities do, so that one script reads both.
fn of_game_file(best: &BestPlans, args: &Args, rules_changed: bool, voice: &Voice) -> Done {
    let shown =
        |side: Side| best.plans[side].iter().filter(|plan| args.matrix || plan.chance > 0.0);
    if args.json {
        let plan = |it: &AdvisedPlan| json!({"strikes": [], "blocks": [], "abilities": it.actions, "chance": it.chance});
        let mut report = json!({"value": best.value, "exploitability": best.exploitability, "rules_changed": rules_changed});
        if args.whole_fight {
            report = joined(report, json!({"score": best.value, "exact": true}));
        }
        let plans = Side::BOTH.map(|side| (side.key(), Value::from_iter(shown(side).map(plan))));
        return print(&with_payoffs(
            joined(report, Value::from_iter(plans)),
            args.matrix.then(|| best.payoffs.clone()),
        ));
    }
    let mut lines = vec![match args.whole_fight {
        true => tr!(
            voice,
            "plan-title-whole",
            a = Side::A,
            b = Side::B,
            score = voice.fixed(100.0 * best.value, 1)
        ),
        false => {
            tr!(voice, "plan-title", a = Side::A, b = Side::B, value = voice.points(best.value))
        }
    }];
    for side in Side::BOTH {
        lines.extend([String::new(), voice.names[side].clone()]);
        lines.extend(plan_rows(shown(side).map(|it| (it.words.clone(), it.chance)), args, voice));
    }
    if args.matrix {
        lines.extend(matrix(&best.payoffs, args, voice));
    }
    lines.extend([String::new(), tr!(voice, "game-plan-note", whole_fight = args.whole_fight)]);
    lines.extend(rules_changed.then(|| tr!(voice, "plan-rules-changed")));
    print(&lines.join("\n"))
}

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
    with_payoffs(joined(report, json!({"a": a, "b": b})), payoffs)
}

/// The matrix can have millions of cells, so each of its rows is one line.
fn with_payoffs(report: Value, payoffs: Option<Vec<Vec<f64>>>) -> String {
    let report = format!("{report:#}");
    let Some(payoffs) = payoffs else { return report };
    let rows = Vec::from_iter(payoffs.into_iter().map(|row| json!(row).to_string()));
    format!(
        "{},\n  \"payoff\": [\n    {}\n  ]\n}}",
        report.trim_end_matches(['\n', '}']),
        rows.join(",\n    ")
    )
}
