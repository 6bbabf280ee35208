//! Sampling's whole rounds come to just what the steps do.

use super::*;

/// Plays some fights both ways, and gives how many rounds were played whole.
fn compared_rounds(matchup: &Matchup, fights: u64) -> usize {
    let (arena, watch, mut compared) = (ready(matchup), Watch::default(), 0);
    for number in 0..fights {
        let (mut fight, mut dice) = (FightState::start(&*arena), SeededDice::new(5, number));
        dice.begin_round(fight.round);
        while fight.outcome.is_none() {
            let mut whole = fight.state;
            let Some(expected) = arena.whole_round(&mut whole, dice, &watch) else { break };
            let mut flow = Flow::Continue;
            while flow == Flow::Continue {
                flow = arena.step(&mut fight.state, None, &mut dice, &mut Silent, &watch).unwrap();
            }
            assert!(flow == expected && fight.state == whole, "fight {number} of {matchup:?}");
            fight.follow(&*arena, flow, &mut dice, &mut Silent, &watch).unwrap();
            compared += 1;
        }
    }
    compared
}

#[test]
fn random_fighters_under_random_rules() {
    let game = built_in("knight").game;
    let is_quick = |matchup: &Matchup| {
        let mut tactics =
            Side::BOTH.into_iter().map(|side| &matchup.sides[side].first().sheet.value["tactic"]);
        tactics.all(|it| it != "Master" && it != "Solver")
    };
    let matchups = (0..120).map(|seed| random::matchup(&game, seed)).filter(is_quick);
    assert!(matchups.map(|it| compared_rounds(&it, 40)).sum::<usize>() > 5000);
}

#[test]
fn abilities_and_formulas_of_ones_own() {
    let ratio = ["rules.formulas.after_armor=\"force * 100 / (100 + armor)\""];
    for (a, b, changes) in [
        ("salamander", "elementalist", &[][..]),
        ("monk", "viper", &[]),
        ("knight", "berserker", &ratio),
    ] {
        assert!(compared_rounds(&matchup(built_in(a), built_in(b), changes), 2000) > 2000, "{a}");
    }
}
