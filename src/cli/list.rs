//! `tiltyard list`: the saved and built-in loadouts.

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{print, print_json, table};
use crate::store::{Contents, Listed, Origin};
use crate::text::{printable, tr};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, saves) = (&context.voice, context.library.saves.display().to_string());
    let mut listed = context.library.list();
    listed.retain(|listed| matches!(listed.contents, Ok(Contents::Loadout(_)) | Err(_)));
    if args.json {
        let entry = |Listed { origin, contents }: &Listed| {
            let loadout = contents.as_ref().ok().and_then(Contents::loadout);
            json!({
                "id": origin.stem(),
                "file": if let Origin::File(path) = origin { json!(path.display().to_string()) } else { Value::Null },
                "ruleset": loadout.map(|loadout| &loadout.game.name),
                "name": loadout.map(|loadout| loadout.name()),
                "notes": loadout.map(|loadout| loadout.notes()),
                "error": contents.as_ref().err().map(|error| voice.brief(error)),
            })
        };
        return print_json(
            &json!({"saves": saves, "loadouts": Value::from_iter(listed.iter().map(entry))}),
        );
    }
    let row = |Listed { origin, contents }: &Listed| {
        let mut row = vec![printable(&origin.stem()), voice.origin(origin)];
        match contents.as_ref().map(Contents::loadout) {
            Ok(Some(loadout)) => {
                row.extend([loadout.game.name.to_string(), voice.name(loadout.name())])
            }
            Ok(None) => {}
            Err(error) => row.push(voice.brief(error)),
        }
        row
    };
    let mut lines = table(&Vec::from_iter(listed.iter().map(row)), 0);
    lines.extend([String::new(), tr!(voice, "list-saves", saves)]);
    print(&lines.join("\n"))
}
