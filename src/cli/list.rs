//! `tiltyard list`: the saved and built-in loadouts and games, and the saved teams.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{print, print_json, table};
use crate::games::{GAMES, Game, Team};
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
    // One that cannot be read is listed above, with its error.
    let saved_games = context
        .library
        .saved_games()
        .into_iter()
        .filter_map(|(path, game)| Some((Some(path), game.ok()?)));
    let games = Vec::from_iter(GAMES.iter().map(|game| (None, game.clone())).chain(saved_games));
    if args.json {
        let game = |(path, game): &(Option<PathBuf>, Arc<Game>)| json!({"name": game.name, "about": voice.say(&game.about()), "file": path.as_ref().map(|it| it.display().to_string())});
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
            &json!({"saves": saves, "loadouts": Value::from_iter(listed.map(entry)), "games": Value::from_iter(games.iter().map(game))}),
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
    let game = |(path, game): &(Option<PathBuf>, Arc<Game>)| {
        let origin = path.clone().map_or(Origin::BuiltIn(game.name.clone()), Origin::File);
        vec![game.name.to_string(), voice.origin(&origin), voice.say(&game.about())]
    };
    lines.extend([String::new(), tr!(voice, "list-games")]);
    lines.extend(table(&Vec::from_iter(games.iter().map(game)), 2));
    lines.extend([String::new(), tr!(voice, "list-saves", saves)]);
    print(&lines.join("\n"))
}
