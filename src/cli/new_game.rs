//! `tiltyard new-game`: a copy of a game file to make one's own, with two fighters.

use serde_json::json;

use super::context::{CommandError, Context, Done};
use super::output::{print, print_json};
use super::setup::game_named;
use crate::games::{GAMES, Game, Loadout};
use crate::message::{list, msg};
use crate::notation::ScannedText;
use crate::rules::game_file::{admit_game_name, tag_of};
use crate::store::{DecodedFile, Error, Format, Library, write_file};
use crate::text::{Voice, tr};

#[derive(clap::Args)]
pub struct Args {
    name: String,
    #[arg(long, value_name = "GAME", default_value = "alley")]
    like: String,
    #[arg(long)]
    json: bool,
}

/// Under its new name, and with the comments that the catalog has in the user's language.
fn copy(text: &str, name: &str, voice: &Voice) -> String {
    let mut text = text.to_owned();
    if let Some(span) = ScannedText::scan(&text).ok().and_then(|it| it.span_of("name")) {
        text.replace_range(span, &format!("\"{name}\""));
    }
    let translated = |line: &str| {
        let (indent, comment) = line.split_once("// ")?;
        Some(format!("{indent}// {}", voice.lang.built_in(comment)?))
    };
    text.lines().map(|line| translated(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (Context { voice, library, .. }, name) = (context, args.name.trim().to_lowercase());
    admit_game_name(&name).map_err(CommandError::Usage)?;
    let like = game_named(&args.like, context, |problem| problem)?;
    let examples = || list(GAMES.iter().filter(|it| it.file.is_some()).map(|it| &it.name));
    let file = like.file.as_ref().ok_or_else(|| {
        CommandError::Usage(msg!("usage-not-a-game-file", game = &like.name, examples = examples()))
    })?;
    if let Some(other) = Game::named(&name).or_else(|| Game::named(&tag_of(&name))) {
        return Err(msg!("problem-game-is-built-in", name = &other.name).into());
    }

    let (path, text) = (library.path_for(&name, "ron")?, copy(&file.text, &name, voice));
    let game = Game::from_text(&text).map_err(|faults| {
        Error::InFile(DecodedFile { name: name.clone(), text: text.clone() }, faults)
    })?;
    let fighters =
        library.first_pair(&like)?.0.map(|(_, it)| Loadout::fitted(&game, &it.sheet.value));
    let [a, mut b] =
        fighters.each_ref().map(|it| Library::stem_for(&format!("{name} {}", it.name())));
    if a == b {
        b += "-2";
    }
    let paths = [library.path_for(&a, "ron")?, library.path_for(&b, "ron")?];
    let taken = library
        .game_path(&game.tag, None)?
        .or_else(|| [&path].into_iter().chain(&paths).find(|it| it.exists()).cloned());
    if let Some(path) = taken {
        return Err(msg!("error-game-exists", path = path.display().to_string()).into());
    }
    write_file(&path, &text)?;
    fighters.iter().zip(&paths).try_for_each(|(fighter, path)| fighter.save(path))?;

    let [path, a_path, b_path] = [&path, &paths[0], &paths[1]].map(|it| it.display().to_string());
    if args.json {
        return print_json(
            &json!({"name": name, "file": path, "fighters": [{"id": a, "file": a_path}, {"id": b, "file": b_path}]}),
        );
    }
    print(&tr!(voice, "game-made", path, a, b))
}
