//! The bag.

use super::{Player, built_in, matchup};
use crate::actor::Side::A;
use crate::form::Path;
use crate::games::{FormKey, GAMES, Loadout, Owner};
use crate::store::Format;
use crate::tune::TunableField;

#[test]
fn one_key_stows_an_item_and_swaps_it_back() {
    let mut player = Player::new("duelist knight");
    let [first, second] = [0, 1].map(|it| player.field(A, &format!("weapons.{it}")));
    player.go_to("▸ Weapons").press("enter ↓").sees("s bag").press("s").sees("Now in the bag");
    assert_eq!(
        [player.field(A, "weapons.0"), player.field(A, "bag.weapons.0")],
        [second.clone(), first.clone()]
    );
    player.press("home").go_to("▾ Weapons").press("↓ s").sees("Now in use");
    assert_eq!([player.field(A, "weapons.0"), player.field(A, "bag.weapons.0")], [first, second]);
    player
        .press("u u")
        .lacks("Duelist*")
        .press("home")
        .go_to("▸ Skills")
        .press("s")
        .sees("goes into the bag");
}

#[test]
fn a_derived_number_goes_with_its_item_and_the_bag_is_not_tuned() {
    let changes = [
        r#"a.bag.weapons=[(name:"Maul",od:70,power:130,kind:Blunt)]"#,
        "a.extra.level=2",
        r#"a.derived={"weapons.0.power":"80+level"}"#,
    ];
    let mut duel = matchup(built_in("knight"), built_in("duelist"), &changes);
    for (path, value) in [("weapons.0", "Maul"), ("extra.level", "5")] {
        duel.assign(Owner::Team(A), &Path::parse(path), value).unwrap();
    }
    let sheet = &duel.form(FormKey::Fighter(A.first())).value;
    assert_eq!([&sheet["weapons"][0]["power"], &sheet["bag"]["weapons"][0]["power"]], [130, 85]);
    assert!(TunableField::all(&duel, Owner::Team(A)).iter().all(|it| !it.path.is_in_bag()));
}

#[test]
fn all_gear_can_be_stowed_saved_and_taken_out_again() {
    let mut kinds = 0;
    for game in GAMES.iter() {
        for gear in game.fighter_fields().iter().filter(|it| it.is_gear) {
            let (whole, path) = (built_in(&game.first_pair[A]), Path::parse(&gear.key));
            let (mut fighter, Some(item)) = (whole.clone(), whole.sheet.in_use(&path).pop()) else {
                continue;
            };
            let Ok(stowed) = fighter.sheet.move_gear(&item) else { continue };
            assert_eq!(super::read::<Loadout>(&fighter.to_text().unwrap()).as_ref(), Ok(&fighter));
            match fighter.sheet.uses_several(&path) {
                true => drop(fighter.sheet.move_gear(&stowed).unwrap()),
                false => fighter.sheet.remove(&stowed).unwrap(),
            }
            assert_eq!(fighter, whole);
            kinds += 1;
        }
    }
    assert!(kinds >= 9, "{kinds}");
}
