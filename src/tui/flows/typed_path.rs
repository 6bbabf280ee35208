//! A path as people type it, or drop it on a terminal.

use std::path::{PathBuf, is_separator};

use crate::store::Library;

/// Nothing, unless the text looks like a path and a file is there. It is looked for from the
/// current folder, and then from the saves folder.
pub fn typed_path(text: &str, library: &Library) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['"', '\'']);
    if !text.contains(is_separator)
        && ![".ron", ".json", ".txt", ".md", ".csv", ".tsv", ".xlsx", ".ods"]
            .iter()
            .any(|it| text.to_lowercase().ends_with(it))
    {
        return None;
    }
    let expanded = |text: &str| {
        let in_home = text.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator));
        in_home.and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or(text.into())
    };
    // A terminal escapes the spaces of a file that is dropped on it.
    let spellings = [expanded(text), expanded(&text.replace("\\ ", " "))];
    let mut places =
        spellings.into_iter().flat_map(|path| [path.clone(), library.saves.join(path)]);
    places.find(|path| path.is_file())
}
