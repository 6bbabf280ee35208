//! Names that every file system takes.

use std::path::PathBuf;

use super::Library;
use crate::message::{Message, msg};

/// In bytes. File systems allow 255, and a backup or a temporary file needs some more.
const LONGEST_STEM: usize = 200;

impl Library {
    /// Where a file of this name is saved. No name can lead out of the saves folder.
    pub fn path_for(&self, name: &str, extension: &str) -> Result<PathBuf, Message> {
        let stem = name.trim();
        let stem = stem.strip_suffix(&format!(".{extension}")).unwrap_or(stem);
        let is_unfit = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if stem.is_empty()
            || stem.starts_with('.')
            || stem.len() > LONGEST_STEM
            || stem.contains(is_unfit)
        {
            return Err(msg!("error-file-name"));
        }
        if is_device(stem) {
            return Err(msg!("error-device-name", name = stem));
        }
        Ok(self.saves.join(format!("{stem}.{extension}")))
    }

    /// A file name made from a fighter's, with room for a number after it.
    pub fn stem_for(name: &str) -> String {
        let stem = words(name, LONGEST_STEM - 10);
        if is_device(&stem) { stem + "-2" } else { stem }
    }

    /// However long the names, it holds the start of both, and the seed.
    pub fn stem_for_fight(names: [&str; 2], seed: u64) -> String {
        let [a, b] = names.map(|name| words(name, 80));
        Library::stem_for(&format!("{a} {b} {seed}"))
    }
}

fn words(name: &str, most_bytes: usize) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.map(str::to_lowercase).collect::<Vec<_>>().join("-");
    stem[..stem.floor_char_boundary(most_bytes)].trim_end_matches('-').into()
}

/// On Windows, whatever the extension. Saves travel, so these are avoided everywhere.
fn is_device(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or(stem).trim_end().to_lowercase();
    let port = name.strip_prefix("com").or_else(|| name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*name)
        || port.is_some_and(|it| it.chars().count() == 1 && "0123456789¹²³".contains(it))
}
