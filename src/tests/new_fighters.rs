//! A fighter from nothing, and armor for all zones at once.

use serde_json::json;

use super::{Player, built_in, built_ins, fighter, matchup};
use crate::actor::Side;
use crate::form::Path;
use crate::games::{FormKey, GAMES, Owner};
use crate::store::Format;
use crate::tune::TunableField;

#[test]
fn every_ruleset_has_a_new_fighter_who_can_hurt_the_built_in_ones() {
    for game in GAMES.iter() {
        let mut player = Player::new(&game.first_pair.0.join(" "));
        player.press("N").sees("Here is a new fighter");
        assert_eq!(player.field(Side::A, "name"), "New fighter");
        let fight = player.press("f").fight();
        let foe = fight.vitals[Side::B.first()].life();
        assert!(fight.outcome.is_some() && foe.now < foe.max, "{game:?}");
        assert!(built_ins(game).iter().all(|it| it.name() != "New fighter"));
    }
}

#[test]
fn a_new_fighter_comes_from_the_picker_and_the_palette_and_loses_no_edit() {
    let mut player = Player::new("--set a.health=7");
    player.press("tab ^L o").write("новый").press("enter ^L");
    assert_eq!(player.field(Side::B, "name"), "Новый боец");
    assert_eq!(player.field(Side::B, "weapons.0.name"), "Меч");
    player.press("shift+tab 5 :").write("new fighter").press("enter").sees("unsaved changes");
    player.press("y ^S enter").sees("new-fighter.ron").press("u");
    assert_eq!(player.field(Side::A, "health"), 7);
}

#[test]
fn a_named_zone_wins_over_all_and_files_are_written_by_zone() {
    let armored = |protection: &str| {
        let attack = r#"(name: "Fist", skill: 50, power: 5, kind: Blunt)"#;
        let layer = format!(r#"(name: "Hide", protection: ({protection}))"#);
        fighter(&format!("Layers(health: 9, attacks: [{attack}], armor: [{layer}])"))
    };
    let expected = armored("torso: 20, right_arm: 20, left_arm: 20, legs: 20");
    assert_eq!([&armored("head: 0, all: 20"), &armored("all: 20, head: 0")], [&expected; 2]);
    assert!(!armored("all: 20").to_text().unwrap().contains("all"));
}

#[test]
fn all_sets_five_zones_and_starts_from_their_mean() {
    let duel = |changes| matchup(built_in("duelist"), built_in("knight"), changes);
    let (part, path) = (FormKey::Fighter(Side::A.first()), Path::parse("armor.0.protection.all"));
    let all = TunableField::at(&duel(&[]), Owner::Team(Side::A), &path).unwrap();
    assert_eq!((all.value, all.start()), (None, 11.0));
    let even = duel(&["a.armor.0.protection.all=20"]);
    assert_eq!(all.turned(&duel(&[]), 20.0).unwrap(), even);
    assert_eq!(
        even.form(part).value["armor"][0]["protection"],
        json!({"head": 20, "torso": 20, "right_arm": 20, "left_arm": 20, "legs": 20})
    );
}

#[test]
fn all_is_typed_in_the_editor() {
    let mut player = Player::new("duelist knight");
    for row in ["▸ Armor", "Leather", "Protection"] {
        player.go_to(row).press("enter ↓");
    }
    player.go_to("All zones").sees("‹—›").press("enter").write("30").press("enter").sees("‹30›");
    assert_eq!(player.field(Side::A, "armor.0.protection.legs"), 30);
    player.press("u").sees("‹—›").press("→").sees("‹12›");
}
