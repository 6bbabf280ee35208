//! `tiltyard import`: a 5e-database monster file into loadouts.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output::{print, print_json};
use super::{Context, Done, Failure};
use crate::engine::msg;
use crate::games::Loadout;
use crate::import;
use crate::store::{Error, Format, Library, replace};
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
struct Report {
    /// Each with the monster's name.
    files: Vec<(String, PathBuf)>,
    backups: Vec<PathBuf>,
    /// Names and reasons.
    skipped: Vec<(String, String)>,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, monsters) = (&context.voice, import::monsters(&args.file)?);
    let loadouts = Vec::from_iter(monsters.iter().map(|monster| import::convert(monster, voice)));
    let mut all_well = loadouts.iter().any(Result::is_ok);
    if all_well {
        fs::create_dir_all(&args.out).map_err(|error| Error::unwritable(&args.out, &error))?;
    }
    let (mut report, mut stems) = (Report::default(), HashSet::new());
    for (index, (monster, loadout)) in monsters.iter().zip(loadouts).enumerate() {
        let name = monster["name"].as_str().map(str::trim).filter(|name| !name.is_empty());
        let name =
            name.map_or_else(|| tr!(voice, "import-unnamed", number = index + 1), Into::into);
        let saved = loadout.map_err(Error::from).and_then(|loadout| {
            let folder = Library { saves: args.out.clone() };
            let path = folder.path_for(&fresh_stem(loadout.name(), &mut stems))?;
            report.backups.extend(save(&loadout, &path, args.force)?);
            Ok(path)
        });
        match saved {
            Ok(path) => report.files.push((name, path)),
            Err(error) => {
                all_well &= !matches!(&error, Error::Plain(it) if it.id == "error-write");
                report.skipped.push((name, voice.brief(&error)));
            }
        }
    }
    if args.json { print_json(&report.json()) } else { print(&report.text(&args.out, voice)) }?;
    if all_well { Ok(()) } else { Err(Failure::Reported) }
}

/// Numbers a name that an earlier monster has, the same way on every run.
fn fresh_stem(name: &str, taken: &mut HashSet<String>) -> String {
    let stem = Some(Library::stem_for(name)).filter(|stem| !stem.is_empty());
    let stem = stem.unwrap_or_else(|| "monster".into());
    let (mut fresh, mut number) = (stem.clone(), 1);
    while !taken.insert(fresh.clone()) {
        number += 1;
        fresh = format!("{stem}-{number}");
    }
    fresh
}

/// Gives the path of the backup, if it made one.
fn save(loadout: &Loadout, path: &Path, force: bool) -> Result<Option<PathBuf>, Error> {
    if force {
        replace(path, loadout, None)
    } else if path.symlink_metadata().is_ok() {
        Err(msg!("import-exists", path = path.display().to_string()).into())
    } else {
        loadout.save(path).map(|()| None)
    }
}

impl Report {
    fn json(&self) -> Value {
        let files = self.files.iter();
        let files = files.map(|(name, path)| json!({"name": name, "file": path.to_string_lossy()}));
        let skipped = self.skipped.iter().map(|(name, why)| json!({"name": name, "reason": why}));
        json!({
            "imported": self.files.len(),
            "skipped": Value::from_iter(skipped),
            "files": Value::from_iter(files),
            "backups": Value::from_iter(self.backups.iter().map(|path| path.to_string_lossy())),
        })
    }

    fn text(&self, folder: &Path, voice: &Voice) -> String {
        let (imported, folder) = (self.files.len(), folder.display().to_string());
        let total = imported + self.skipped.len();
        let mut lines = vec![tr!(voice, "import-done", imported, total, folder)];
        let backups = self.backups.iter().map(|path| path.display().to_string());
        lines.extend(backups.map(|path| tr!(voice, "import-backup", path)));
        lines.extend((!self.skipped.is_empty()).then(|| tr!(voice, "import-skipped")));
        lines
            .extend(self.skipped.iter().map(|(name, why)| format!("  {}: {why}", printable(name))));
        lines.join("\n")
    }
}
