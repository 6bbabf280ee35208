//! `plan` and `replay`.

use std::fs;

use serde_json::Value;

use super::{fails, json, run, stdout};

fn chances(plans: &Value) -> Vec<f64> {
    plans.as_array().unwrap().iter().map(|plan| plan["chance"].as_f64().unwrap()).collect()
}

#[test]
fn the_printed_mixes_solve_the_printed_matrix() {
    for pair in [
        "knight.ron duelist.ron",
        "salamander.ron knight.ron",
        "monk elementalist",
        "knight knight",
    ] {
        let plan = json(&format!("plan {pair} --matrix"));
        let payoff: Vec<Vec<f64>> = serde_json::from_value(plan["payoff"].clone()).unwrap();
        let (a, b, value) =
            (chances(&plan["a"]), chances(&plan["b"]), plan["value"].as_f64().unwrap());
        assert_eq!((payoff.len(), payoff[0].len()), (a.len(), b.len()));
        assert!([&a, &b].iter().all(|mix| (mix.iter().sum::<f64>() - 1.0).abs() < 1e-9), "{pair}");
        let rows =
            payoff.iter().map(|row| row.iter().zip(&b).map(|(cell, chance)| cell * chance).sum());
        let columns = (0..b.len())
            .map(|at| payoff.iter().zip(&a).map(|(row, chance)| row[at] * chance).sum());
        assert!((rows.fold(f64::MIN, f64::max) - value).abs() < 1e-9, "{pair}");
        assert!((columns.fold(f64::MAX, f64::min) - value).abs() < 1e-9, "{pair}");

        let mixed =
            Vec::from_iter(plan["a"].as_array().unwrap().iter().filter(|it| it["chance"] != 0.0));
        let short = json(&format!("plan {pair}"));
        let listed = short["a"].as_array().unwrap();
        assert!(listed.len() == mixed.len() && listed.iter().all(|it| mixed.contains(&it)));
        assert!(short["payoff"].is_null());
    }
    assert!(stdout("plan knight duelist").contains("looks one round ahead"));
    fails("plan brute champion", 1, "the solver is for the arena");
}

#[test]
fn a_saved_fight_replays_and_says_when_it_no_longer_does() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("duel.ron");
    let fight =
        format!("fight knight duelist --seed 18446744073709551615 --save {}", path.display());
    let (log, replay) = (stdout(&fight), format!("replay {}", path.display()));
    assert_eq!((stdout(&replay), &json(&replay)["as_recorded"]), (log, &true.into()));
    assert!(stdout(&format!("{replay} --markdown --explain")).contains("  - *freshness*: "));
    fails(&fight, 1, "already exists");

    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace("energy_regen: 0", "energy_regen: 1"),
    )
    .unwrap();
    assert_eq!(json(&replay)["as_recorded"], false);
    assert!(
        String::from_utf8_lossy(&run(&replay).success().get_output().stderr)
            .contains("from round 1 on")
    );
    fails(&format!("check {}", path.display()), 1, "no longer comes out");
    fails("replay knight.ron", 1, "this is a loadout, where a replay is needed");
}
