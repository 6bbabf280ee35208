//! `tiltyard import`: a file of monsters, or a spreadsheet of fighters, into loadouts.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::progress_bar;
use super::import_sheet::{SheetArgs, rows_of};
use super::output::{print, print_json};
use crate::games::Loadout;
use crate::import::{self, Folder};
use crate::message::{Message, msg};
use crate::sheets::is_spreadsheet;
use crate::store::Error;
use crate::text::{Voice, printable, tr};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    sheet: SheetArgs,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct ImportReport {
    /// Each with the fighter's name.
    files: Vec<(String, PathBuf)>,
    backups: Vec<PathBuf>,
    /// Each with its name, its line and column, and the reason.
    skipped: Vec<(String, (usize, usize), String)>,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let voice = &context.voice;
    let (mut folder, mut report) = (Folder::new(&args.out, args.force), ImportReport::default());
    let (mut all_written, bar) = (true, progress_bar(0));
    let mut take = |name: Option<&str>, place, loadout: Result<Loadout, Message>| -> Done {
        let name = shown_name(name, bar.position() as usize, voice);
        bar.inc(1);
        if loadout.is_ok() {
            folder.create()?;
        }
        match loadout.map_err(Error::from).and_then(|it| folder.save(&it)) {
            Ok((path, backup)) => {
                report.files.push((name, path));
                report.backups.extend(backup);
            }
            Err(error) => {
                all_written &= !matches!(&error, Error::Plain(it) if it.id == "error-write");
                report.skipped.push((name, place, voice.brief(&error)));
            }
        }
        Ok(())
    };
    if let Some(layout) = args.sheet.layout(context)? {
        let rows = rows_of(&args.file, &layout, context)?;
        bar.set_length(rows.len() as u64);
        for row in rows {
            take(Some(&*row.name).filter(|it| !it.is_empty()), (row.number, 1), row.fighter)?;
        }
    } else if is_spreadsheet(&args.file) {
        return Err(CommandError::Usage(msg!("usage-like")));
    } else {
        let monsters = import::monsters(&args.file, context.library.encoding)?;
        bar.set_length(monsters.len() as u64);
        for monster in &monsters {
            match import::convert(monster, voice).map_err(|reason| monster.locate(reason)) {
                Ok(loadout) => take(monster.name(), monster.start, Ok(loadout))?,
                Err((place, reason)) => take(monster.name(), place, Err(reason))?,
            }
        }
    }
    bar.finish_and_clear();
    if args.json { print_json(&report.json()) } else { print(&report.text(args, voice)) }?;
    match (all_written, report.files.is_empty()) {
        (false, _) => Err(msg!("import-unwritten").into()),
        (true, true) if args.sheet.like.is_some() => Err(msg!("error-sheet-none").into()),
        (true, true) => Err(msg!("import-none").into()),
        (true, false) => Ok(()),
    }
}

/// Safe for a terminal in JSON too, which escapes only some control characters.
fn shown_name(name: Option<&str>, index: usize, voice: &Voice) -> String {
    const LONGEST: usize = 80;
    match name {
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
