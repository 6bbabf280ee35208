//! `tiltyard export`: fighters into a spreadsheet.

use std::path::PathBuf;

use super::contenders::RulesetName;
use super::context::{Context, Done};
use super::output::{print_json, print_with};
use crate::message::msg;
use crate::sheets::{Dialect, fighter_rows, write_sheet};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "DIR")]
    fighters: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "LOADOUT")]
    like: Option<PathBuf>,
    #[command(flatten)]
    ruleset: RulesetName,
    #[arg(long, conflicts_with = "json")]
    excel: bool,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let all = context.contenders(&args.fighters, args.ruleset.game(context)?)?;
    let like = args.like.as_ref().map(|it| context.loadout(it, all[0].team.game())).transpose()?;
    let mut fighters = Vec::new();
    for it in &all {
        match it.team.size() {
            1 => fighters.push(it.team.first()),
            _ => context.warn(&msg!("error-sheet-team", name = &it.id)),
        }
    }
    let rows = fighter_rows(&fighters, like.as_ref())?;
    let dialect = if args.excel { Dialect::Excel(context.voice.lang) } else { Dialect::Plain };
    let Some(out) = &args.out else {
        return if args.json {
            print_json(&rows.into())
        } else {
            print_with(|out| dialect.write(&rows, out))
        };
    };
    let path = out.display().to_string();
    if out.exists() && !args.force {
        return Err(msg!("import-exists", path).into());
    }
    write_sheet(out, &rows, dialect)?;
    context.tell(&msg!("sheet-exported", count = rows.len(), path));
    Ok(())
}
