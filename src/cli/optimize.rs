//! `tiltyard optimize`: the best builds for a budget of points and some choices.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::{Effort, method_of};
use super::html::PageStyle;
use super::output::{joined, number_json};
use super::setup::Changes;
use crate::actor::Side;
use crate::message::msg;
use crate::report::optimize_page;
use crate::tune::{Allowance, Change, Contest, FIGHTS_TO_OPTIMIZE, FoundBuild, optimize};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "A")]
    fighter: PathBuf,
    #[arg(required = true, value_name = "B")]
    opponents: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    points: Option<String>,
    #[arg(long, num_args = 1.., value_name = "FIELD[=PRICE]", requires = "points", required_unless_present = "choose")]
    spend: Vec<String>,
    #[arg(long, num_args = 1.., value_name = "FIELD[=ONE,ANOTHER]")]
    choose: Vec<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    output: PageStyle,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let typed = args.points.as_deref().unwrap_or("0");
    let points = Allowance::points(typed).map_err(CommandError::Usage)?;
    args.changes.rules.iter().for_each(|path| _ = context.library.pin_game(path));
    let mut own = context.contenders(std::slice::from_ref(&args.fighter), None)?;
    if own.len() > 1 {
        return Err(CommandError::Usage(msg!("usage-one-to-optimize")));
    }
    let game = own[0].team.game().clone();
    let mut foes = context.contenders(&args.opponents, Some(game.clone()))?;
    let rules = &args.changes.apply_among(
        &mut [(Some(Side::A), &mut own), (Some(Side::B), &mut foes)],
        &game,
        context,
    )?;
    let (fighter, opponents) =
        (&own[0].team, Vec::from_iter(foes.iter().map(|it| it.team.clone())));
    let allowance = Allowance { points, spend: args.spend.clone(), choose: args.choose.clone() };
    let contest = Contest { opponents: &opponents, rules };
    let optimum = args
        .effort
        .run_tool(FIGHTS_TO_OPTIMIZE, |it| optimize(fighter, &allowance, contest, it))?;

    let build = |it: &FoundBuild, set: fn(Vec<String>) -> Value| {
        let figures = json!({"score": it.score.value, "margin": it.score.margin, "spent": number_json(it.spent), "close_to_best": it.is_close});
        joined(json!({"set": set(it.changes.iter().map(Change::as_set).collect())}), figures)
    };
    let json = json!({
        "ruleset": game.name,
        "method": method_of(optimum.fights.is_some()),
        "fights": optimum.fights,
        "tried": optimum.tried,
        "tried_all": optimum.is_exhaustive,
        "start": {"score": optimum.start.value, "margin": optimum.start.margin},
        "best": Value::from_iter(optimum.best.iter().map(|it| build(it, Value::from))),
    });
    let rows = optimum.best.iter().map(|it| build(it, |all| all.join(" ").into())).collect();
    args.output.print(
        optimize_page(fighter, &foes, rules, &optimum, &context.voice),
        json,
        rows,
        context,
    )
}
