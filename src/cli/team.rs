//! `tiltyard team`: saves a team under a name.

use std::path::PathBuf;

use serde_json::json;

use super::context::{CommandError, Context, Done};
use super::output::{print, print_json};
use super::setup::Changes;
use crate::actor::{BySide, Side};
use crate::form::Shape;
use crate::games::{Matchup, Owner};
use crate::message::msg;
use crate::store::{Library, replace};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Args {
    name: String,
    members: PathBuf,
    #[arg(long, value_name = "FIELD=VALUE")]
    set: Vec<String>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let title = Shape::Name.parse(&args.name)?.as_str().map(String::from);
    for found in &args.set {
        let (owner, ..) = Owner::locate_change(found).map_err(CommandError::Usage)?;
        if owner.side() != Some(Side::A) {
            return Err(CommandError::Usage(msg!("usage-team-side", found)));
        }
    }
    let team = context.team(&args.members, None)?;
    let mut matchup = Matchup::new(BySide([team.clone(), team]), None)?;
    Changes { rules: None, set: args.set.clone() }.apply(&mut matchup, context)?;
    matchup.check()?;
    let BySide([mut team, _]) = matchup.sides;
    team.title = title;

    let id = Library::stem_for(&args.name);
    let file = context.library.path_for(&id, "ron")?;
    let path = file.display().to_string();
    if file.exists() && !args.force {
        return Err(msg!("import-exists", path).into());
    }
    let backup = replace(&file, &team, None)?.map(|it| it.display().to_string());
    if args.json {
        return print_json(&json!({"id": id, "file": path, "size": team.size(), "backup": backup}));
    }
    let saved = tr!(context.voice, "team-saved", count = i32::from(team.size()), path, id);
    let backup = backup.map(|path| tr!(context.voice, "import-backup", path));
    print(&Vec::from_iter([saved].into_iter().chain(backup)).join("\n"))
}
