//! Completions, asked for by a real bash.

use std::process::Command;

use super::stdout;

/// What Tab offers at the end of `tiltyard` and these words, in the folder of the tests.
fn offers(typed: &str) -> Vec<String> {
    let script = r#"eval "$1"; shift
        COMP_WORDS=(tiltyard "$@"); COMP_CWORD=$#
        _clap_complete_tiltyard tiltyard "${COMP_WORDS[$#]}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    let mut bash = Command::new("bash");
    bash.args(["-c", script, "bash", &stdout("completions bash")]).args(typed.split(' '));
    bash.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
    let output = bash.env("TILTYARD_SAVES", "release/roster").output().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn tab_offers_commands_flags_fighters_and_files() {
    assert_eq!(offers("swe"), ["sweep"]);
    assert_eq!(offers("plan knight duelist --mat"), ["--matrix"]);
    assert_eq!(offers("kni"), ["knight"]);
    assert_eq!(offers("odds knight you"), ["young", "young-wolf"]);
    assert_eq!(offers("fight --saves formats/v1 d12"), ["d12-loadout"]);
    assert_eq!(offers("fight samples/kn"), ["samples/knight.ron"]);
    assert_eq!(offers("check samples/kn"), ["samples/knight.ron"]);
}

#[test]
fn every_shell_has_a_script_in_either_language() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(stdout(&format!("completions {shell} --lang ru")).contains("TILTYARD_COMPLETE_RU"));
    }
}
