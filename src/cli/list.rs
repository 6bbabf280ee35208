//! `tiltyard list`: the saved and built-in loadouts, and the saved teams.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{print, print_json, table};
use crate::games::Team;
use crate::store::{Contents, Listed, Origin};
use crate::text::{printable, tr};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, saves) = (&context.voice, context.library.saves.display().to_string());
    // One at a time, since thousands of loadouts would fill the memory.
    let listed = context.library.list();
    let listed = listed.filter(|listed| {
        matches!(listed.contents, Ok(Contents::Loadout(_) | Contents::Team(_)) | Err(_))
    });
    let mut saved = HashMap::new();
    let listed = listed.map(|listed| {
        let game = listed.contents.as_ref().ok().and_then(Contents::game).map(|it| it.name.clone());
        let (key, id) =
            ((listed.origin.stem().to_lowercase(), game), context.library.id_of(&listed.origin));
        let hidden_by = match listed.origin {
            Origin::BuiltIn(_) => saved.get(&key).cloned(),
            Origin::File(_) => {
                saved.entry(key).or_insert_with(|| id.clone());
                None
            }
        };
        (listed, id, hidden_by)
    });
    if args.json {
        let entry = |(Listed { origin, contents }, id, hidden_by): (
            Listed,
            String,
            Option<String>,
        )| {
            let loadout = contents.as_ref().ok().and_then(Contents::loadout);
            let team = contents.as_ref().ok().and_then(Contents::team);
            json!({
                "id": id,
                "file": if let Origin::File(path) = origin { json!(path.display().to_string()) } else { Value::Null },
                "ruleset": team.as_ref().map(|team| &team.game().name),
                "name": team.as_ref().map(Team::name),
            "size": team.as_ref().map(Team::size),
                "notes": loadout.map(|loadout| loadout.notes()),
                "hidden_by": hidden_by,
                "error": contents.as_ref().err().map(|error| voice.brief(error)),
            })
        };
        return print_json(
            &json!({"saves": saves, "loadouts": Value::from_iter(listed.map(entry))}),
        );
    }
    let row = |(Listed { origin, contents }, id, hidden_by): (Listed, String, Option<String>)| {
        let mut row = vec![printable(&id), voice.origin(&origin)];
        match contents.as_ref().map(Contents::team) {
            Ok(Some(team)) => {
                row.extend([team.game().name.to_string(), team.name_by(|name| voice.name(name))])
            }
            Ok(None) => {}
            Err(error) => row.push(voice.brief(error)),
        }
        row.extend(hidden_by.map(|other| tr!(voice, "list-hidden", other)));
        row
    };
    let mut lines = table(&Vec::from_iter(listed.map(row)), 0);
    lines.extend([String::new(), tr!(voice, "list-saves", saves)]);
    print(&lines.join("\n"))
}
