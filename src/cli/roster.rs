//! `tiltyard roster`: everyone against everyone.

use std::path::PathBuf;
use std::sync::Arc;

use super::contenders::{Gathered, RulesetName};
use super::context::{CommandError, Context, Done};
use super::effort::Effort;
use super::html::PageStyle;
use super::output::{Report, table};
use super::roster_tools::{Entries, RosterTools};
use super::setup::Changes;
use crate::engine::Watch;
use crate::games::{GAMES, Game};
use crate::report::{Contender, roster_page};
use crate::store::Library;
use crate::text::{Voice, tr};
use crate::tune::{ROSTER_FIGHTS, Roster, roster};

/// A wider matrix is left to `--csv`.
const MOST_COLUMNS: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    folder: Option<PathBuf>,
    #[arg(long, value_name = "FIGHTER")]
    with: Vec<PathBuf>,
    #[command(flatten)]
    ruleset: RulesetName,
    #[command(flatten)]
    tools: RosterTools,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    output: PageStyle,
}

/// The ruleset is the one that was named, or else the only one that has fighters.
fn gather(args: &Args, context: &Context) -> Result<(Gathered, Arc<Game>), CommandError> {
    args.changes.rules.iter().for_each(|path| _ = context.library.pin_game(path));
    let named = args.ruleset.game(context)?;
    let listed = match &args.folder {
        Some(folder) => context.library.folder(folder)?,
        None if !args.with.is_empty() => Vec::new(),
        // The user's own game has no built-in fighters.
        None if named.as_ref().is_some_and(|it| it.own_text().is_some()) => {
            context.library.saved(&Watch::default()).collect()
        }
        None => Library::built_in_roster(),
    };
    let mut gathered = Gathered::among(&listed, context);
    let game = if named.is_none() && args.folder.is_some() { gathered.only_game()? } else { named };
    let others = context.contenders(&args.with, game.clone())?;
    let game = game
        .or_else(|| Some(others.first()?.team.game().clone()))
        .unwrap_or_else(|| GAMES[0].clone());
    gathered.keep_to(&game, context);
    gathered.fighters.extend(others);
    Contender::tell_ids_apart(&mut gathered.fighters);
    Ok((gathered, game))
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, (Gathered { mut fighters, skipped }, game)) =
        (&context.voice, gather(args, context)?);
    let rules = args.changes.apply_among(&mut [(None, &mut fighters)], &game, context)?;
    let entries = Entries { fighters, rules, skipped };
    if let Some(done) = args.tools.run(&entries, &args.effort, &args.output, context) {
        return done;
    }
    let (fighters, rules) = (&entries.fighters, &entries.rules);
    let teams = Contender::teams(fighters);
    let roster =
        args.effort.run_tool(ROSTER_FIGHTS, |evaluator| roster(&teams, rules, evaluator))?;

    let mut text = vec![tr!(voice, "roster-title", game = &game.name)];
    let names = Contender::names(fighters, voice);
    text.extend(matrix(
        &roster,
        &Vec::from_iter(roster.ranking.iter().map(|&it| names[it].clone())),
        voice,
    ));
    text.extend((names.len() > MOST_COLUMNS).then(|| tr!(voice, "roster-too-wide")));
    text.push(tr!(voice, "score-note", method = voice.roster_method(&roster)));
    text.extend((roster.sampled > 0).then(|| tr!(voice, "roster-margins")));
    let simplified =
        teams.iter().filter(|team| team.members().any(|it| !it.unplayed().is_empty())).count();
    text.extend((simplified > 0).then(|| tr!(voice, "unplayed-in-roster", count = simplified)));

    let (json, rows) = entries.json_and_rows(&roster);
    args.output.style.print(&Report { text, json, rows }, voice.lang)?;
    args.output.html.write(|| roster_page(fighters, rules, &roster, voice), context)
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
