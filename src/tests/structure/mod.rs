//! The shape of the crate: what may import what. Test code is left out.

mod imports;
mod made_up;
mod names;

use std::fs;
use std::path::Path;

use imports::Crate;

/// The top-level modules. Each imports only from those before it.
const ORDER: &[&str] = &[
    "actor",
    "expression",
    "message",
    "form",
    "formula",
    "engine",
    "workers",
    "rules",
    "analysis",
    "notation",
    "games",
    "tune",
    "lab",
    "store",
    "lessons",
    "text",
    "report",
    "import",
    "sheets",
    "session",
    "tui",
    "cli",
    "headless",
];

/// The modules that may name `ratatui` or `crossterm`.
const TERMINAL_MODULES: &[&str] = &["tui", "headless"];

fn product() -> Crate {
    let mut sources = Vec::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    Crate::parse(&Vec::from_iter(sources.iter().map(|(file, text)| (&**file, &**text))))
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            read_sources(&path, &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

/// The first folder of a path, or the file's stem: `tui` for `tui/app.rs` and for `tui.rs`.
fn first_part(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

fn out_of_order(sources: &Crate, order: &[&str]) -> Vec<String> {
    let place = |file: &str| order.iter().position(|module| *module == first_part(file));
    let mut faults = Vec::new();
    for (name, file) in sources.files.iter().filter(|(name, _)| *name != "lib.rs") {
        let Some(own) = place(name) else {
            faults.push(format!("{name} is in a module that is not listed"));
            continue;
        };
        let later = file.mentions.iter().filter(|other| place(other) > Some(own));
        faults.extend(later.map(|other| format!("{name} imports {other}")));
    }
    let is_gone = |module: &&&str| sources.files.keys().all(|name| first_part(name) != **module);
    faults.extend(order.iter().filter(is_gone).map(|module| format!("{module} does not exist")));
    faults
}

fn view_of(file: &str) -> Option<&str> {
    Some(first_part(file.strip_prefix("tui/views/")?)).filter(|name| *name != "mod")
}

fn views_that_reach_out(sources: &Crate) -> Vec<String> {
    let is_app = |file: &str| file.strip_prefix("tui/").map(first_part) == Some("app");
    let mut faults = Vec::new();
    for (name, file) in &sources.files {
        let Some(own) = view_of(name) else { continue };
        for other in &file.mentions {
            if is_app(other) || view_of(other).is_some_and(|view| view != own) {
                faults.push(format!("{name} imports {other}"));
            }
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    assert_none(out_of_order(&product(), ORDER));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(product().circles());
}

#[test]
fn no_view_imports_another_view_or_the_app() {
    let product = product();
    assert!(product.files.keys().any(|name| view_of(name).is_some()), "tui/views has no views");
    assert_none(views_that_reach_out(&product));
}

#[test]
fn at_most_six_files_hold_an_impl_app() {
    let files = product().files.into_iter().filter(|(_, file)| file.implements.contains("App"));
    let names = Vec::from_iter(files.map(|(name, _)| name));
    assert!((1..=6).contains(&names.len()), "{names:#?}");
}

#[test]
fn only_the_sandbox_names_the_terminal_crates() {
    let files = product().files.into_iter().filter(|(_, file)| {
        ["ratatui", "crossterm"].iter().any(|name| file.path_starts.contains(*name))
    });
    let (inside, outside): (Vec<_>, Vec<_>) =
        files.map(|(name, _)| name).partition(|name| TERMINAL_MODULES.contains(&first_part(name)));
    assert!(!inside.is_empty());
    assert_none(outside);
}
