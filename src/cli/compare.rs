//! `tiltyard compare`: which build is best, or what new rules do to a roster.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::contenders::RulesetName;
use super::context::{CommandError, Context, Done};
use super::effort::{Effort, method_of};
use super::html::PageStyle;
use super::output::joined;
use super::setup::Changes;
use crate::actor::Side;
use crate::message::msg;
use crate::report::{Contender, compare_page, rules_change_page};
use crate::tune::{
    ComparedBuild, Contest, FIGHTS_TO_COMPARE, ROSTER_FIGHTS, compare, rules_change,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "A")]
    builds: Vec<PathBuf>,
    #[arg(long, num_args = 1.., value_name = "B", required_unless_present_any = ["before", "after"])]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "RULES", conflicts_with = "against")]
    before: Option<PathBuf>,
    #[arg(long, value_name = "RULES", conflicts_with_all = ["against", "rules"])]
    after: Option<PathBuf>,
    #[command(flatten)]
    ruleset: RulesetName,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    output: PageStyle,
}

pub fn run(args: &Args, context: &Context) -> Done {
    [&args.changes.rules, &args.after, &args.before]
        .into_iter()
        .flatten()
        .for_each(|it| _ = context.library.pin_game(it));
    let builds = context.contenders(&args.builds, args.ruleset.game(context)?)?;
    if args.against.is_empty() {
        of_rules(builds, args, context)
    } else {
        of_builds(builds, args, context)
    }
}

fn of_builds(mut builds: Vec<Contender>, args: &Args, context: &Context) -> Done {
    let game = builds[0].team.game().clone();
    let mut foes = context.contenders(&args.against, Some(game.clone()))?;
    let rules = &args.changes.apply_among(
        &mut [(Some(Side::A), &mut builds), (Some(Side::B), &mut foes)],
        &game,
        context,
    )?;
    let [teams, opponents] =
        [&builds, &foes].map(|all| Vec::from_iter(all.iter().map(|it| it.team.clone())));
    let contest = Contest { opponents: &opponents, rules };
    let comparison =
        args.effort.run_tool(FIGHTS_TO_COMPARE, |evaluator| compare(&teams, contest, evaluator))?;

    let own = |it: &ComparedBuild| {
        json!({
            "id": builds[it.index].id,
            "name": builds[it.index].team.name(),
            "score": it.score.value,
            "margin": it.score.margin,
            "behind": it.behind.value,
            "behind_margin": it.behind.margin,
            "in_the_running": it.is_in_the_running,
            "fights": it.fights,
        })
    };
    let against = |it: &ComparedBuild, lead: &str| {
        Value::from_iter(
            foes.iter()
                .zip(&it.by_opponent)
                .map(|(foe, score)| (format!("{lead}{}", foe.id), score.value)),
        )
    };
    let leader = comparison.leader().map(|it| &builds[it.index]);
    let json = json!({
        "ruleset": game.name,
        "method": method_of(comparison.fights().is_some()),
        "fights": comparison.fights(),
        "builds": Value::from_iter(comparison.0.iter().map(|it| joined(own(it), json!({"against": against(it, "")})))),
        "leader": leader.map(|it| it.team.name()),
        "leader_id": leader.map(|it| &it.id),
    });
    let rows = comparison.0.iter().map(|it| joined(own(it), against(it, "vs "))).collect();
    args.output.print(
        compare_page([&builds, &foes], rules, &comparison, &context.voice),
        json,
        rows,
        context,
    )
}

/// `--set rules.…` changes the rules after. A change to the fighters holds under both.
fn of_rules(mut fighters: Vec<Contender>, args: &Args, context: &Context) -> Done {
    let game = fighters[0].team.game().clone();
    let later = Changes {
        rules: args.after.clone().or(args.changes.rules.clone()),
        set: args.changes.set.clone(),
    };
    let after = later.apply_among(&mut [(None, &mut fighters)], &game, context)?;
    let before =
        Changes { rules: args.before.clone(), set: Vec::new() }.rules_of(&game, context)?;
    if before == after {
        return Err(CommandError::Usage(msg!("usage-same-rules")));
    }
    let change = args.effort.run_tool(ROSTER_FIGHTS, |it| {
        rules_change(&Contender::teams(&fighters), [&before, &after], it)
    })?;

    let (old, new) = (change.before.given_means(), change.after.given_means());
    let row = |own: usize| {
        json!({
            "id": fighters[own].id,
            "name": fighters[own].team.name(),
            "before": old[own].value,
            "before_margin": old[own].margin,
            "after": new[own].value,
            "after_margin": new[own].margin,
            "change": change.gains[own].value,
            "margin": change.gains[own].margin,
        })
    };
    let rows = Vec::from_iter(change.by_gain().into_iter().map(row));
    let json = json!({"ruleset": game.name, "method": method_of(change.before.sampled + change.after.sampled > 0), "fighters": rows});
    args.output.print(
        rules_change_page(&fighters, [&before, &after], &change, &context.voice),
        json,
        rows,
        context,
    )
}
