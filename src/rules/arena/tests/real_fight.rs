//! Fights that are written down: their flags, and the stats that they give away.

use super::super::{AbilityUse, Deeds, Fact, RealFight};
use super::rivals::HABITS;
use super::{MAIL, arena, ready};
use crate::actor::Side::{A, B};
use crate::actor::{BySide, Side};
use crate::analysis::whole_rounds;
use crate::engine::{Flow, Outcome, Point, Script, Tone, Watch};
use crate::games::{Matchup, RecordedFight};
use crate::rules::layers::zone::Zone::{self, Head, Legs, Torso};
use crate::store::Format;
use crate::tests::{built_in, matchup, read};
use crate::text::Voice;
use crate::tune::{Sighting, scout};

fn striking(strikes: &[(Zone, Fact)]) -> Deeds {
    Deeds { strikes: strikes.into(), ..Deeds::default() }
}

fn flags(changes: &[&str], rounds: &[Deeds], outcome: Option<Outcome>) -> Vec<String> {
    let rounds = rounds.iter().map(|deeds| BySide([deeds.clone(), Deeds::default()])).collect();
    let audit = arena(changes).audit(&RealFight { rounds, outcome }).unwrap();
    audit.flags().map(|flag| Voice::default().say(&flag)).collect()
}

/// A's sword has power 100, so it swings for 50 to 150, and B's mail stops 30 at the torso.
#[test]
fn facts_that_the_rules_do_not_allow_are_flagged() {
    let one =
        |changes: &[&str], zone, fact| flags(changes, &[striking(&[(zone, fact)])], None).concat();
    for fact in
        [Fact::Hit(20), Fact::Hit(150), Fact::Critical(120), Fact::Critical(150), Fact::Fumble]
    {
        assert_eq!(one(&[MAIL], Torso, fact), "", "{fact:?}");
    }
    assert_eq!(
        one(&[MAIL, "a.armor_pierce=0"], Torso, Fact::Hit(121)),
        "round 1: A's strike at the torso did 121 damage, where our rules allow a hit 20–120."
    );
    assert!(one(&[MAIL], Torso, Fact::Critical(130)).ends_with("a critical 120 or 150."));
    assert!(one(&["a.critical=0"], Head, Fact::Critical(225)).contains("the chance of one is 0%"));
    assert!(one(&[], Head, Fact::Blocked).contains("no block of B's could have stopped it"));
    assert!(one(&["a.od=80"], Legs, Fact::Miss).contains("10 OD short (needs 90, has 80)"));
    let spell = Deeds {
        abilities: vec![AbilityUse { name: "Zap".into(), was: Fact::Miss }],
        ..Deeds::default()
    };
    assert!(flags(&[], &[spell], None).concat().contains("no ability named Zap"));

    let blows = vec![striking(&[(Torso, Fact::Hit(100))]); 3];
    assert_eq!(flags(&["b.health=300"], &blows, Some(Outcome::Won(A))), [""; 0]);
    assert!(
        flags(&["b.health=301"], &blows, Some(Outcome::Won(A)))[0]
            .starts_with("round 3: B fell after losing 300")
    );
    assert!(
        flags(&["b.health=200"], &blows, Some(Outcome::Won(A)))[0]
            .starts_with("round 2: B was still standing")
    );
}

#[test]
fn facts_stand_whatever_the_sheets_say() {
    let facts = RealFight {
        rounds: vec![BySide([striking(&[(Torso, Fact::Critical(64))]), Deeds::default()])],
        outcome: None,
    };
    for changes in [&[][..], &["a.weapons.0.power=5", "a.od=0", MAIL]] {
        let round = &arena(changes).audit(&facts).unwrap().rounds[0];
        // A hit costs 1 and 2 energy, and a critical 1 and 3 more.
        assert_eq!((round.health[B], round.energy.0), (936, [98, 95]));
    }
}

/// A played fight, as a player would write it down who is never told of pierced armor.
fn written_down(truth: &Matchup, seed: u64) -> RealFight {
    let (arena, watch) = (ready(truth), &Watch::default());
    let moments = whole_rounds(&*arena, &Script::new(seed), Point::END, watch).unwrap();
    let played = moments.split_inclusive(|moment| moment.flow != Flow::Continue);
    let rounds =
        played.zip(arena.planned_rounds(&moments, watch).unwrap()).map(|(steps, planned)| {
            BySide::from_fn(|side: Side| {
                let (who, plan) = (&arena.sides[side], planned.plans[side]);
                let blows =
                    steps.iter().flat_map(|it| &it.blows).filter(|it| it.attacker.side == side);
                let mut facts = blows.map(|blow| match blow.tone {
                    Tone::Hit => Fact::Hit(blow.damage),
                    Tone::Critical => Fact::Critical(blow.damage),
                    Tone::Blocked => Fact::Blocked,
                    Tone::Fumble => Fact::Fumble,
                    _ => Fact::Miss,
                });
                let strikes = plan.strikes().iter().zip(&mut facts).collect();
                let used = |slot: usize| AbilityUse {
                    name: who.fighter.abilities[slot].name().clone(),
                    was: if who.arrows[slot].is_some() {
                        facts.next().unwrap()
                    } else {
                        Fact::Used
                    },
                };
                let abilities = plan.abilities().map(used).collect();
                Deeds {
                    strikes,
                    abilities,
                    blocks: plan.blocks().iter().collect(),
                    pierced: Vec::new(),
                }
            })
        });
    RealFight { rounds: rounds.collect(), outcome: moments.last().unwrap().after.outcome }
}

#[test]
fn a_fight_by_our_own_rules_has_no_flags_and_its_file_keeps_it() {
    for (seed, rival) in (0..30).zip(["duelist", "elementalist", "monk"].iter().cycle()) {
        let matchup = matchup(built_in("knight"), built_in(rival), &[]);
        let record = RecordedFight { facts: written_down(&matchup, seed), matchup };
        let audit = ready(&record.matchup).audit(&record.facts).unwrap();
        assert_eq!(Vec::from_iter(audit.flags()), [], "seed {seed}");
        assert_eq!(read::<RecordedFight>(&record.to_text().unwrap()), Ok(record));
    }
}

#[test]
fn the_ranges_of_hidden_stats_cover_the_truth() {
    let guesses = [
        "b.health=400",
        "b.od=120",
        "b.weapons.0.power=30",
        "b.accuracy=10",
        "b.evasion=5",
        "b.critical=0",
        "b.block_break=0",
        "b.armor_pierce=0",
        "b.skills.good_strike=false",
    ];
    let ratio = "rules.formulas.after_armor=\"force * 100 / (100 + armor)\"";
    let cases = [("duelist", HABITS), ("headhunter", ratio), ("elementalist", "b.tactic=Random")];
    let (mut ranges, mut misses) = (0, Vec::new());
    for (batch, (rival, change)) in (0..12).zip(cases.into_iter().cycle()) {
        let with = |more: &[&str]| {
            matchup(built_in("knight"), built_in(rival), &[&[change], more].concat())
        };
        let (truth, guessed) = (with(&[]), with(&guesses));
        let fights = if batch < 6 { 1 } else { 6 };
        let record =
            |seed| RecordedFight { matchup: guessed.clone(), facts: written_down(&truth, seed) };
        let sightings =
            Vec::from_iter((0..fights).map(|it| (Sighting::Recorded(record(10 * batch + it)), B)));
        let scouted = scout(&sightings, (&guessed, B), &Watch::default()).unwrap();
        for stat in &scouted.stats {
            let value =
                truth.sides[B].member(0).sheet.node(&stat.path).unwrap().value.as_f64().unwrap();
            let [least, most] =
                [stat.least.unwrap_or(0), stat.most.unwrap_or(i32::MAX)].map(f64::from);
            ranges += 1;
            misses.extend((!(least..=most).contains(&value)).then(|| (batch, stat.clone())));
            if fights > 1 && stat.path.to_string() == "weapons.0.power" {
                assert!(most - least <= 20.0, "{stat:?}");
            }
            if fights > 1 && stat.path.to_string() == "od" {
                assert!(stat.proposed >= 0.95 * value, "{stat:?}");
            }
        }
    }
    assert!(ranges > 70 && misses.len() <= 2, "{ranges} ranges: {misses:?}");
}

#[test]
fn a_critical_leaves_both_its_explanations_in_the_range() {
    let matchup = matchup(built_in("knight"), built_in("headhunter"), &["b.weapons.0.power=300"]);
    // The armor there is 32: (90 × 1.5 − 32) × 1.5 is 154.5, and 69 × 1.5 × 1.5 is 155.25.
    let blows = [Fact::Critical(155), Fact::Hit(87)];
    let rounds = blows.map(|fact| BySide([Deeds::default(), striking(&[(Head, fact)])])).into();
    let record =
        RecordedFight { matchup: matchup.clone(), facts: RealFight { rounds, outcome: None } };
    let twice = [(Sighting::Recorded(record.clone()), B), (Sighting::Recorded(record), B)];
    let scouted = scout(&twice, (&matchup, B), &Watch::default()).unwrap();
    let power = scouted.stats.iter().find(|it| it.path.last() == "power").unwrap();
    assert_eq!((power.least, power.most, scouted.dossier.rounds), (Some(69), Some(90), 2));
}
