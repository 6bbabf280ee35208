//! Lists the files of a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::engine::Watch;

/// In folders, the saves folder among them.
pub(super) const DEEPEST: usize = 8;

/// Hidden folders, such as `.state` and `.git`, are left out.
pub(super) fn files(folder: &Path, deepest: usize) -> impl Iterator<Item = DirEntry> + use<> {
    let is_hidden_folder = |entry: &DirEntry| {
        entry.file_type().is_dir() && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).min_depth(1).max_depth(deepest).follow_links(true);
    let entries = entries.into_iter().filter_entry(move |entry| !is_hidden_folder(entry));
    entries.flatten().filter(|entry| entry.file_type().is_file())
}

pub(super) fn ron_files(folder: &Path, deepest: usize, watch: &Watch) -> Vec<PathBuf> {
    let is_ron = |entry: &DirEntry| {
        entry.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"))
    };
    let entries = files(folder, deepest).take_while(|_| watch.go_on().is_ok());
    let mut entries = Vec::from_iter(entries.filter(is_ron));
    // As text, because paths are slow to compare.
    entries
        .sort_by(|a, b| (a.depth(), a.path().as_os_str()).cmp(&(b.depth(), b.path().as_os_str())));
    entries.into_iter().map(DirEntry::into_path).collect()
}
