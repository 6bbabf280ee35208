//! `--html`.

use std::fs;

use super::{run, scratch, stdout};

#[test]
fn a_page_stands_alone_and_keeps_names_as_text() {
    let (_folder, path) = scratch();
    let name = "name=<script>&x</svg>";
    for command in [
        format!("odds knight:2 duelist --set a1.{name} --set a2.{name}"),
        format!("sweep knight duelist a.health=600..640:20 --set a.{name}"),
        format!("sweep knight duelist a.health=600..600 b.od=190..200:10 --set a.{name}"),
        format!("weights brute champion --set a.{name}"),
        format!("balance brute champion a.hit_points --set a.{name}"),
        format!("why knight duelist --set a.{name}"),
        format!("compare knight duelist --against duelist --set knight.{name}"),
        format!(
            "compare knight duelist --before default --set rules.pierced_armor=50 --set knight.{name}"
        ),
        format!("optimize knight duelist --points 1 --spend od --set a.{name}"),
        format!("roster --set knight.{name}"),
        format!("roster --with knight --with duelist --balance health --set knight.{name}"),
        format!("roster --with knight --with duelist --along od=190..200:10 --set knight.{name}"),
    ] {
        for (lang, heading) in [("en", "<h2>Method</h2>"), ("ru", "<h2>Метод</h2>")] {
            run(&format!("{command} --fights 300 --lang {lang} --html {path}/page.html")).success();
            let page = fs::read_to_string(format!("{path}/page.html")).unwrap();
            let again = format!("<code>tiltyard {}", command.split(" --set").next().unwrap());
            for part in ["<svg", "&lt;script&gt;&amp;x", "±", heading, &again] {
                assert!(page.contains(part), "{command}: {part}");
            }
            assert!(
                ["<script", "src=", "href=", "url(", "@import"].iter().all(|it| !page.contains(it)),
                "{command}"
            );
        }
    }
}

#[test]
fn version_1_of_a_kept_result_opens_whole() {
    let (_folder, path) = scratch();
    fs::create_dir(format!("{path}/history")).unwrap();
    fs::write(
        format!("{path}/history/Old.json"),
        include_str!("../formats/reports-v1/history.json"),
    )
    .unwrap();
    assert_eq!(stdout(&format!("history --saves {path}")), "Old\n");
    let text = stdout(&format!("history old --saves {path} --html {path}/old.html"));
    assert!(text.contains("1151.1 ±8.1") && text.ends_with("tiltyard why knight duelist\n"));
    assert!(fs::read_to_string(format!("{path}/old.html")).unwrap().contains("<svg"));
    assert!(stdout(&format!("history old --saves {path} --lang ru")).contains("1151,1"));
}
