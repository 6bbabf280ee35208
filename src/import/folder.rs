//! The output folder: a file for each monster, and none replaced unasked.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::games::Loadout;
use crate::message::msg;
use crate::store::{Error, Format, Library, replace};

pub struct Folder {
    library: Library,
    force: bool,
    /// Whether every file that is replaced is kept, and not only one with comments.
    keeps_backups: bool,
    /// The file names given out, each with the last number that was added to it.
    taken: HashMap<String, usize>,
}

impl Folder {
    pub fn new(path: &Path, force: bool) -> Folder {
        Folder {
            library: Library::new(Some(path.into())),
            force,
            keeps_backups: false,
            taken: HashMap::new(),
        }
    }

    /// It replaces files without being asked, and so loses none.
    pub fn keeping_backups(path: &Path) -> Folder {
        Folder { keeps_backups: true, ..Folder::new(path, true) }
    }

    pub fn create(&self) -> Result<(), Error> {
        let path = &self.library.saves;
        fs::create_dir_all(path).map_err(|error| Error::unwritable(path, &error))
    }

    /// Gives the file's path, and that of the backup if it made one.
    pub fn save(&mut self, loadout: &Loadout) -> Result<(PathBuf, Option<PathBuf>), Error> {
        let stem = self.fresh_stem(loadout.name());
        let file = self.library.path_for(&stem, "ron")?;
        let path = file.display().to_string();
        let backup = if self.force {
            replace(&file, loadout, self.keeps_backups.then_some(loadout)).map_err(|error| {
                match error {
                    // Its cure, another name, is not one that this command offers.
                    Error::Plain(it)
                        if matches!(&*it.id, "error-keeps-unreadable" | "error-keeps-encoding") =>
                    {
                        msg!("import-keeps-unreadable", path).into()
                    }
                    other => other,
                }
            })?
        } else if file.symlink_metadata().is_ok() {
            return Err(msg!("import-exists", path).into());
        } else {
            loadout.save(&file)?;
            None
        };
        Ok((file, backup))
    }

    /// Numbers a name that an earlier monster has, the same way on every run.
    fn fresh_stem(&mut self, name: &str) -> String {
        let stem = Some(Library::stem_for(name)).filter(|stem| !stem.is_empty());
        let stem = stem.unwrap_or_else(|| "monster".into());
        let (mut fresh, mut number) = (stem.clone(), self.taken.get(&stem).copied().unwrap_or(1));
        while self.taken.contains_key(&fresh) {
            number += 1;
            fresh = format!("{stem}-{number}");
        }
        self.taken.extend([(fresh.clone(), 1), (stem, number)]);
        fresh
    }
}
