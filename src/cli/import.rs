//! `tiltyard import`: a file of monsters into loadouts.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{print, print_json};
use crate::import::{self, Folder, MonsterEntry};
use crate::message::msg;
use crate::store::Error;
use crate::text::{Voice, printable, tr};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct ImportReport {
    /// Each with the monster's name.
    files: Vec<(String, PathBuf)>,
    backups: Vec<PathBuf>,
    /// Each with its name, its line and column, and the reason.
    skipped: Vec<(String, (usize, usize), String)>,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, monsters) =
        (&context.voice, import::monsters(&args.file, context.library.encoding)?);
    let (mut folder, mut report) = (Folder::new(&args.out, args.force), ImportReport::default());
    let mut all_written = true;
    for (index, monster) in monsters.iter().enumerate() {
        let name = shown_name(monster, index, voice);
        let mut place = monster.start;
        let saved = match import::convert(monster, voice) {
            Ok(loadout) => {
                folder.create()?;
                folder.save(&loadout)
            }
            Err(reason) => {
                let located = monster.locate(reason);
                place = located.0;
                Err(located.1.into())
            }
        };
        match saved {
            Ok((path, backup)) => {
                report.files.push((name, path));
                report.backups.extend(backup);
            }
            Err(error) => {
                all_written &= !matches!(&error, Error::Plain(it) if it.id == "error-write");
                report.skipped.push((name, place, voice.brief(&error)));
            }
        }
    }
    if args.json { print_json(&report.json()) } else { print(&report.text(args, voice)) }?;
    match (all_written, report.files.is_empty()) {
        (false, _) => Err(msg!("import-unwritten").into()),
        (true, true) => Err(msg!("import-none").into()),
        (true, false) => Ok(()),
    }
}

/// Safe for a terminal in JSON too, which escapes only some control characters.
fn shown_name(monster: &MonsterEntry, index: usize, voice: &Voice) -> String {
    const LONGEST: usize = 80;
    match monster.name() {
        Some(name) => printable(&String::from_iter(name.chars().take(LONGEST))),
        None => tr!(voice, "import-unnamed", number = index + 1),
    }
}

impl ImportReport {
    fn json(&self) -> Value {
        let files = self.files.iter();
        let files = files.map(|(name, path)| json!({"name": name, "file": path.to_string_lossy()}));
        let skipped = self.skipped.iter().map(|(name, (line, column), why)| json!({"name": name, "reason": why, "line": line, "column": column}));
        json!({
            "imported": self.files.len(),
            "skipped": Value::from_iter(skipped),
            "files": Value::from_iter(files),
            "backups": Value::from_iter(self.backups.iter().map(|path| path.to_string_lossy())),
        })
    }

    fn text(&self, Args { file, out: folder, .. }: &Args, voice: &Voice) -> String {
        let (imported, folder) = (self.files.len(), folder.display().to_string());
        let total = imported + self.skipped.len();
        let mut lines = vec![tr!(voice, "import-done", imported, total, folder)];
        let backups = self.backups.iter().map(|path| path.display().to_string());
        lines.extend(backups.map(|path| tr!(voice, "import-backup", path)));
        lines.extend((!self.skipped.is_empty()).then(|| tr!(voice, "import-skipped")));
        lines.extend(self.skipped.iter().map(|(name, (line, column), why)| {
            format!("  {}:{line}:{column}: {name}: {why}", printable(&file.to_string_lossy()))
        }));
        lines.join("\n")
    }
}
