//! The manual's commands run, its files load, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let files = ["", "docs", "docs/rules"]
        .into_iter()
        .flat_map(|it| fs::read_dir(Path::new(ROOT).join(it)).unwrap());
    let paths = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each block with its language. A file that the page says to save is saved when its turn comes.
fn followed<'a>(page: &'a str, folder: &'a Path) -> impl Iterator<Item = (&'a str, &'a str)> {
    let parts = Vec::from_iter(page.split("```"));
    (1..parts.len()).step_by(2).map(move |at| {
        let (language, block) = parts[at].split_once('\n').unwrap();
        if let Some((_, rest)) = parts[at - 1].rsplit_once("Save this as `") {
            fs::write(folder.join("saves").join(rest.split('`').next().unwrap()), block).unwrap();
        }
        (language, block)
    })
}

fn tiltyard(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiltyard"));
    command.current_dir(folder).env("LC_ALL", "C").env_remove("TILTYARD_SAVES");
    command
}

/// With the files that the examples speak of. The monsters are the tests' own, under the names used.
fn workbench() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    fs::copy(format!("{ROOT}/saves/example.ron"), folder.path().join("saves/example.ron")).unwrap();
    fs::copy(format!("{ROOT}/docs/classes.csv"), folder.path().join("classes.csv")).unwrap();
    let monsters: serde_json::Value =
        serde_json::from_str(include_str!("../imports/monsters.json")).unwrap();
    let named = ["Troll", "Owlbear", "Balor"].map(|name| {
        let mut monster = monsters[0].clone();
        (monster["name"], monster["index"]) = (name.into(), name.to_lowercase().into());
        monster
    });
    fs::write(folder.path().join("5e-SRD-Monsters.json"), serde_json::json!(named).to_string())
        .unwrap();
    folder
}

/// A figure in a comment is the command's result.
#[test]
fn every_command_runs() {
    let mut count = 0;
    for (path, page) in pages() {
        let folder = workbench();
        for line in followed(&page, folder.path())
            .filter(|(language, _)| *language == "sh")
            .flat_map(|(_, block)| block.lines())
            .filter_map(|line| line.strip_prefix("tiltyard"))
        {
            let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
            let arguments = shlex::split(command.split(" > ").next().unwrap()).unwrap();
            let output = tiltyard(folder.path()).args(arguments).output().unwrap();
            let (out, err) =
                (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
            assert!(
                output.status.success() || err.contains("needs a terminal"),
                "{path:?}: {line}\n{err}"
            );
            if comment.starts_with(|c: char| c.is_ascii_digit()) {
                assert!(
                    out.lines().next().unwrap().ends_with(&format!("= {comment}")),
                    "{path:?}: {line}\n{out}"
                );
            }
            count += 1;
        }
    }
    assert!(count > 35, "{count}");
}

#[test]
fn every_whole_file_loads() {
    let (folder, mut count) = (workbench(), 0);
    for (_, page) in pages() {
        let blocks = followed(&page, folder.path());
        for (_, file) in
            blocks.filter(|(language, block)| *language == "ron" && block.contains("version:"))
        {
            fs::write(folder.path().join("example.ron"), file).unwrap();
            tiltyard(folder.path()).args(["check", "example.ron"]).assert().success();
            count += 1;
        }
    }
    assert!(count >= 4);
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        heading
            .trim()
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    let mut count = 0;
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| {
                    line.starts_with('#') && anchor(line.trim_start_matches('#')) == wanted
                })
            };
            assert!(target.exists() && (wanted.is_empty() || has_anchor()), "{path:?}: {link}");
            count += 1;
        }
    }
    assert!(count > 30, "{count}");
}
