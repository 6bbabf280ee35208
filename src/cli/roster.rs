//! `tiltyard roster`: everyone against everyone.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::Effort;
use super::output::{Report, Style, joined, table};
use super::setup::{Changes, game_named};
use crate::engine::Watch;
use crate::games::{GAMES, Game, Team};
use crate::message::msg;
use crate::store::{Library, Listed};
use crate::text::{Voice, tr};
use crate::tune::{Roster, roster};

const FIGHTS: u64 = 20_000;
/// A wider matrix is left to `--csv`.
const MOST_COLUMNS: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    folder: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    style: Style,
}

/// The one that was named, or else the only one that has fighters.
fn ruleset(
    args: &Args,
    fighters: &[(String, Team)],
    context: &Context,
) -> Result<Arc<Game>, CommandError> {
    if let Some(name) = &args.ruleset {
        return game_named(name, context, |problem| problem);
    }
    let mut present = Vec::new();
    for game in GAMES.iter().chain(fighters.iter().map(|(_, it)| it.game())) {
        if !present.contains(&game) && fighters.iter().any(|(_, it)| it.game() == game) {
            present.push(game);
        }
    }
    match present[..] {
        [game] => Ok(game.clone()),
        ref games if games.is_empty() || args.folder.is_none() => Ok(GAMES[0].clone()),
        ref games => {
            let names = crate::message::list(games.iter().map(|game| &game.name));
            Err(CommandError::Usage(msg!("usage-roster-ruleset", names)))
        }
    }
}

pub fn run(args: &Args, context: &Context) -> Done {
    let voice = &context.voice;
    args.changes.rules.iter().for_each(|path| _ = context.library.pin_game(path));
    let named = args.ruleset.as_ref().map(|_| ruleset(args, &[], context)).transpose()?;
    let listed = match &args.folder {
        Some(folder) => context.library.folder(folder)?,
        // The user's own game has no built-in fighters.
        None if named.is_some_and(|it| it.own_text().is_some()) => {
            context.library.saved(&Watch::default()).collect()
        }
        None => Library::built_in_roster(),
    };
    let (mut fighters, mut skipped) = (Vec::new(), Vec::new());
    for Listed { origin, contents } in &listed {
        match contents {
            Ok(contents) => fighters.extend(contents.team().map(|team| (origin.stem(), team))),
            Err(error) => {
                context.complain(error);
                skipped.push(json!({"id": origin.stem(), "reason": voice.brief(error)}));
            }
        }
    }
    let game = &ruleset(args, &fighters, context)?;
    fighters.retain(|(_, team)| team.game() == game);
    fighters.iter().flat_map(|(_, team)| team.notices()).for_each(|it| context.warn(it));
    let (_, mut rules) = args.changes.rules_for(game, context)?;
    args.changes.apply_to_rules(&mut rules)?;
    let teams = Vec::from_iter(fighters.iter().map(|(_, team)| team));
    let roster = args.effort.run_tool(FIGHTS, |evaluator| roster(&teams, &rules, evaluator))?;

    let ranked = Vec::from_iter(roster.ranking.iter().map(|&index| &fighters[index]));
    let fights = args.effort.fights.unwrap_or(FIGHTS);
    let mut text = vec![tr!(voice, "roster-title", game = &game.name)];
    let own_names = Vec::from_iter(ranked.iter().map(|(_, team)| team.name()));
    let names = voice
        .told_apart(own_names.iter().zip(&ranked).map(|(name, (id, _))| (&**name, id.clone())));
    text.extend(matrix(&roster, &names, voice));
    text.extend((names.len() > MOST_COLUMNS).then(|| tr!(voice, "roster-too-wide")));
    text.push(tr!(voice, "score-note", method = voice.roster_method(&roster, fights)));
    text.extend((roster.sampled > 0).then(|| tr!(voice, "roster-margins")));

    let simplified =
        teams.iter().filter(|team| team.members().any(|it| !it.unplayed().is_empty())).count();
    text.extend((simplified > 0).then(|| tr!(voice, "unplayed-in-roster", count = simplified)));
    let fighter = |rank: usize| {
        let ((id, team), mean) = (ranked[rank], roster.means[rank]);
        json!({"rank": roster.ranks[rank], "id": id, "name": team.name(), "score": mean.value, "margin": mean.margin})
    };
    let scores =
        |rank: usize| roster.scores[rank].iter().map(|score| json!(score.map(|it| it.value)));
    let row = |rank| {
        joined(
            fighter(rank),
            ranked.iter().map(|(id, _)| format!("vs {id}")).zip(scores(rank)).collect(),
        )
    };
    let json = json!({
        "ruleset": game.name,
        "method": if roster.sampled > 0 { "sampled" } else { "exact" },
        "fights": (roster.sampled > 0).then_some(fights),
        "fighters": Value::from_iter((0..ranked.len()).map(fighter)),
        "matrix": Value::from_iter((0..ranked.len()).map(|rank| Value::from_iter(scores(rank)))),
        "skipped": skipped,
    });
    args.style.print(&Report { text, json, rows: (0..ranked.len()).map(row).collect() }, voice.lang)
}

fn matrix(roster: &Roster, names: &[String], voice: &Voice) -> Vec<String> {
    let columns = if names.len() <= MOST_COLUMNS { names.len() } else { 0 };
    let heading = [String::new(), String::new(), format!("{:>6}", tr!(voice, "roster-mean"))];
    let mut rows = vec![Vec::from_iter(
        heading.into_iter().chain(roster.ranks[..columns].iter().map(|rank| format!("{rank:>4}"))),
    )];
    for (rank, name) in names.iter().enumerate() {
        let mean = roster.means[rank];
        let lead = [
            format!("{}.", roster.ranks[rank]),
            name.clone(),
            format!("{:>6} {}", voice.score(mean, 1), voice.margin_of(mean)).trim_end().into(),
        ];
        let cells = roster.scores[rank].iter().take(columns);
        let cells = cells
            .map(|score| format!("{:>4}", score.map_or("·".into(), |score| voice.score(score, 0))));
        rows.push(lead.into_iter().chain(cells).collect());
    }
    table(&rows, 0)
}
