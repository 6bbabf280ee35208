//! Teams: in every ruleset, and in the sandbox.

use crossterm::event::Event;

use super::{Player, built_ins};
use crate::actor::Side::{A, B};
use crate::actor::{BySide, Side};
use crate::analysis::Position;
use crate::engine::{Detail, Outcome, Point, Script, Watch};
use crate::games::{GAMES, Matchup, Team};

const PARTY: &str = "fighter-5+rogue-5+cleric-5+wizard-5 brute:8";

fn sizes(player: &Player) -> [u8; 2] {
    player.sandbox.app.session().matchup().sizes().0
}

#[test]
fn in_every_ruleset_a_side_loses_when_its_last_member_falls() {
    for game in GAMES.iter() {
        let (all, watch) = (built_ins(game), Watch::default());
        let team = |size: usize| {
            let mut team = Team::from(all[0].clone());
            all.iter()
                .cycle()
                .skip(1)
                .take(size - 1)
                .for_each(|it| team.insert(0, &it.clone().into()).unwrap());
            team
        };
        let simulator =
            Matchup::new(BySide([team(2), team(3)]), None).unwrap().simulator(&watch).unwrap();
        let mut won = 0;
        for seed in 0..10 {
            let end = simulator
                .play(&Script::new(seed), Point::END, &|_| Detail::Working, &watch)
                .unwrap();
            let mut blows = end.entries.iter().filter_map(|entry| entry.event.blow);
            assert!(blows.any(|blow| blow.attacker.member > 0), "{}", game.name);
            if let Some(Outcome::Won(winner)) = end.outcome {
                let is_beaten =
                    |side: Side| end.vitals.side(side).iter().all(|it| it.life().now <= 0);
                assert!(is_beaten(winner.other()) && !is_beaten(winner), "{}", game.name);
                won += 1;
            }
        }
        assert!(
            won > 0 && simulator.sample(&Position::default(), 1, 0..50, &watch).is_ok(),
            "{}",
            game.name
        );
    }
}

#[test]
fn four_against_eight_fit_the_smallest_screen() {
    let mut player = Player::new(PARTY);
    player.sees("Wizard (5)").sees("Brute 8").sees("Add a member");
    player.press("space space v").sees("Stage").press("v 2").wait();
    player
        .sees("ends down")
        .sees("Fighter (5)")
        .sees("Brute 8")
        .sees("anyone dies")
        .sees("everyone dies");
}

#[test]
fn members_are_added_copied_edited_and_removed_and_it_is_all_undone() {
    let mut player = Player::new("champion brute");
    player.press("A").write("rogue-5").press("enter").wait();
    assert_eq!(sizes(&player), [2, 1]);
    player.press("V").wait().sees("Rogue (5) 2");
    player.press("enter").go_to("Hit points").press("→").wait();
    let matchup = player.sandbox.app.session().matchup();
    let life =
        |member| matchup.loadout(A.member(member)).sheet.value["hit_points"].as_i64().unwrap();
    assert_eq!(life(2), life(1) + 1);
    player.press("esc del").wait();
    assert_eq!(sizes(&player), [2, 1]);
    player.press("u u u u").wait();
    assert_eq!(sizes(&player), [1, 1]);
}

#[test]
fn a_person_picks_the_target() {
    let mut player = Player::new("champion brute:3");
    player.press("p").go_to("Target ").press("enter").write("Brute 3").press("enter n n").wait();
    let blows = player.fight().entries.into_iter().filter_map(|entry| entry.event.blow);
    let targets =
        Vec::from_iter(blows.filter(|blow| blow.attacker.side == A).map(|blow| blow.target));
    assert!(!targets.is_empty() && targets.iter().all(|&it| it == B.member(2)), "{targets:?}");
}

#[test]
fn a_pasted_stat_block_joins_the_fight_and_what_it_lacks_is_named() {
    let block = "Otter\rArmor Class 14\rHit Points 60\rSTR DEX CON INT WIS CHA\r16 12 14 6 10 6\rChallenge 1\r\
        Slippery. It slips.\rActions\rNip. Melee Weapon Attack: +5 to hit. Hit: 8 (1d10 + 3) piercing damage.";
    let mut player = Player::new("champion brute");
    player.sandbox.send(Event::Paste(block.into()));
    player.wait().sees("Where shall Otter go?").press("2").wait();
    player.sees("Otter").sees("Not played: Slippery");
    assert_eq!(sizes(&player), [1, 2]);
}
