//! File names, backups, and what a kill leaves behind.

use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;

use super::built_in;
use crate::store::{Format, Library, replace, sweep_stale_files};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn knight_with(comment: impl ToString) -> String {
    format!("// {}\n{}", comment.to_string(), built_in("knight").to_text().unwrap())
}

#[test]
fn a_save_that_fails_or_changes_nothing_makes_no_backup() {
    let folder = TempDir::new().unwrap();
    let (path, knight) = (folder.path().join("a.ron"), built_in("knight"));
    fs::write(&path, knight_with("mine")).unwrap();
    assert_eq!(replace(&path, &knight, Some(&knight)), Ok(None));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(replace(&path, &built_in("monk"), Some(&knight)).is_err());
    assert_eq!(names_in(folder.path()), ["a.ron"]);
    assert_eq!(fs::read_to_string(path).unwrap(), knight_with("mine"));
}

#[test]
fn the_first_backup_and_the_last_three_are_kept() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.ron");
    for number in 1..=11 {
        fs::write(&path, knight_with(number)).unwrap();
        replace(&path, &built_in("monk"), None).unwrap();
    }
    assert_eq!(
        names_in(folder.path()),
        ["a.ron", "a.ron.10.bak", "a.ron.11.bak", "a.ron.9.bak", "a.ron.bak"]
    );
    assert_eq!(fs::read_to_string(folder.path().join("a.ron.bak")).unwrap(), knight_with(1));
}

#[test]
fn a_sweep_removes_stale_files_and_no_others() {
    let saves = TempDir::new().unwrap();
    let (top, unsaved) = (saves.path().to_owned(), saves.path().join(".state/unsaved"));
    fs::create_dir_all(&unsaved).unwrap();
    for name in [".a.ron.x7GQ2b", ".a.ron.backup", ".a.ron.250101", "a.lock"] {
        fs::write(top.join(name), "").unwrap();
    }
    for name in ["stale.lock", ".stale.sandbox.x7GQ2b", "live.lock"] {
        fs::write(unsaved.join(name), "").unwrap();
    }
    let live = File::open(unsaved.join("live.lock")).unwrap();
    live.lock().unwrap();
    sweep_stale_files(&Library::new(Some(top.clone())));
    assert_eq!(names_in(&top), [".a.ron.250101", ".a.ron.backup", ".state", "a.lock"]);
    assert_eq!(names_in(&unsaved), ["live.lock"]);
}

#[test]
fn a_suggested_name_fits_every_file_system() {
    let library = Library::new(Some("saves".into()));
    for name in ["Ж".repeat(60), "剣".repeat(60), "𐐀".repeat(60), "Con".into(), "LPT1".into()]
    {
        let fight = Library::stem_for_fight([&name, &name], u64::MAX);
        assert!(fight.ends_with("-18446744073709551615"));
        for stem in [fight, Library::stem_for(&name)] {
            assert!(library.path_for(&stem, "ron").is_ok(), "{stem}");
        }
    }
    for name in ["con", "NUL.ron", "aux.old", "com1", "lpt²"] {
        assert_eq!(library.path_for(name, "ron").unwrap_err().id, "error-device-name");
    }
    assert!(library.path_for("conan", "ron").is_ok());
}
