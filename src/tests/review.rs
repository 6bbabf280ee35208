//! The coach, the review, what-ifs and replays.

use std::collections::BTreeSet;
use std::fs;

use super::{Player, assert_same_fight, random, read};
use crate::actor::Side;
use crate::actor::Side::{A, B};
use crate::analysis::Luck;
use crate::engine::{Detail, Point, Script, Tone, Watch};
use crate::games::GAMES;

use crate::session::Session;
use crate::store::{Format, Replay};
use crate::text::Voice;
use crate::tune::{rolls_at, twists};

/// With a person's orders, and a forced roll at each of the first attacks.
fn meddled(session: &mut Session) {
    session.toggle_person(B);
    let watch = &Watch::default();
    for _ in 0..8 {
        session.forward(Point::END, B, watch).unwrap();
    }
    for index in 0..session.playback().entries.len().min(6) {
        let Some(at) = session.playback().entries.get(index).map(|entry| entry.at) else { break };
        if let Some((_, twist)) =
            twists(&**session.simulator(), session.script(), session.playback(), index, watch)
                .unwrap()
                .pop()
        {
            session
                .force(at, twist.into_iter().map(|(roll, fall)| (roll, Some(fall))), watch)
                .unwrap();
        }
    }
}

#[test]
fn a_replay_comes_back_whole_in_every_ruleset() {
    for game in GAMES.iter() {
        let mut forced = 0;
        for seed in 0..12 {
            let mut session =
                Session::new(random::matchup(game, seed), Default::default(), u64::MAX - seed)
                    .unwrap();
            meddled(&mut session);
            forced += session.script().forced.len();
            let saved = Replay::of(session.fight(), &Watch::default()).unwrap();
            let loaded: Replay = read(&saved.to_text().unwrap()).unwrap();
            assert_eq!((&loaded, loaded.discrepancy(&Watch::default())), (&saved, None));
            let mut other = Session::new(random::matchup(game, 99), Default::default(), 0).unwrap();
            other.open_fight(loaded.fight, &Watch::default()).unwrap();
            assert_same_fight(other.playback(), session.playback());
        }
        // Dice that are only counted have no twists, though their faces can be forced.
        assert!(forced > 0 || game.name == "dice_pool", "{game:?}");
    }
}

#[test]
fn a_twist_gives_what_it_promises_and_leaves_earlier_dice_alone() {
    let mut twisted_games = BTreeSet::new();
    for (game, seed) in GAMES.iter().flat_map(|game| (0..10).map(move |seed| (game, seed))) {
        let matchup = random::matchup(game, seed);
        let voice = Voice::default().facing(&matchup);
        let (simulator, script) =
            (matchup.simulator(&Watch::default()).unwrap(), Script::new(seed));
        let plain = simulator
            .play(&script, Point { round: 3, action: 0 }, &|_| Detail::Events, &Watch::default())
            .unwrap();
        for (index, entry) in plain.entries.iter().enumerate() {
            rolls_at(&*simulator, &script, entry.at, &Watch::default()).unwrap().0.iter().for_each(
                |roll| {
                    assert!(
                        game.purposes.iter().any(|purpose| purpose.name == roll.id.purpose)
                            && !voice.roll(roll, roll.fell).is_empty()
                    )
                },
            );
            for (tone, twist) in twists(&*simulator, &script, &plain, index, &Watch::default())
                .unwrap()
                .into_iter()
                .filter(|_| entry.event.blow.is_some())
            {
                let script = Script { forced: twist.iter().cloned().collect(), ..script.clone() };
                let twisted = simulator
                    .play(&script, entry.at.next_action(), &|_| Detail::Events, &Watch::default())
                    .unwrap()
                    .entries;
                let start = plain.entries.partition_point(|it| it.at < entry.at);
                let own = if game.file.is_some() { start } else { index };
                assert_eq!(twisted[..own], plain.entries[..own]);
                let place =
                    plain.entries[start..index].iter().filter_map(|it| it.event.blow).count();
                let turned = twisted[start..]
                    .iter()
                    .filter(|it| it.event.blow.is_some())
                    .nth(place)
                    .unwrap();
                assert_eq!(turned.event.tone, tone);
                assert!(game.file.is_some() || turned.forced.len() == twist.len());
                assert_ne!(tone, entry.event.tone);
                twisted_games.insert(&game.name);
            }
        }
    }
    assert!(GAMES.iter().all(|it| twisted_games.contains(&it.name) || it.name == "dice_pool"));
}

/// Over many fights, luck must come to nothing, and its spread must be what was said.
#[test]
fn luck_evens_out_in_every_ruleset() {
    const FIGHTS: u64 = 300;
    for game in GAMES.iter() {
        let [a, b] = game.first_pair.0.each_ref().map(|id| super::built_in(id));
        let simulator = super::matchup(a, b, &[]).simulator(&Watch::default()).unwrap();
        let fights = Vec::from_iter((0..FIGHTS).flat_map(|seed| {
            let (script, end) = (Script::new(seed), Point { round: 4, action: 0 });
            let rounds = simulator.luck(&script, end, &Watch::default()).unwrap();
            [A, B].map(|side| rounds.iter().fold(Luck::default(), |sum, round| sum + round[side]))
        }));
        let mut parts = vec![Vec::from_iter(fights.iter().map(|luck| luck.damage))];
        parts.extend(
            (game.name == "arena").then(|| fights.iter().map(|luck| luck.energy).collect()),
        );
        for part in parts {
            let offs = || part.iter().map(|it| it.dealt as f64 - it.expected);
            let (sum, squares): (f64, f64) = (offs().sum(), offs().map(|off| off * off).sum());
            let variance: f64 = part.iter().map(|it| it.variance).sum();
            assert!(
                sum.abs() < 3.5 * variance.sqrt() && (0.7..1.4).contains(&(squares / variance)),
                "{game:?}"
            );
        }
    }
}

/// The bands do 5, 5, 15 and 25 (as the panel says), on 3, 4, 3 and 2 faces: 130 / 12 a roll,
/// with a standard deviation of 7.6.
#[test]
fn a_typed_roll_counts_as_luck() {
    let mut player = Player::new("young-wolf veteran-wolf --set rules.first=A");
    player.press("p space enter 1 2 enter n 6").wait().sees("10.8").sees("+14 ±8");
}

#[test]
fn the_coach_weighs_the_marks_and_offers_a_plan() {
    let mut player = Player::sized("", 140, 40);
    player
        .press("c")
        .wait()
        .sees("the whole fight, estimated")
        .sees("best against Random")
        .lacks("Your plan, in points");
    player
        .press("x")
        .wait()
        .sees("against the best strategy")
        .sees("if they strike")
        .sees("you can afford it now");
    player.press("C").sees("Planned: strike").wait().sees("OD +");
    player.press("X tab end enter").sees("Planned: strike").press("space").sees("are being played");
    Player::new("brute champion").press("c").sees("The solver is for the arena");
}

#[test]
fn the_coach_sees_neither_the_dice_nor_a_locked_plan() {
    let advice = |keys: &str| {
        let screen = Player::new("").press(keys).press("c").wait().screen();
        Vec::from_iter(screen.lines().skip(1).take(17).map(String::from))
    };
    assert_eq!(advice("x"), advice("D 7 enter x"));
    assert_eq!(advice("p tab x space"), advice("p tab ↓ → x ↓ x space"));
}

#[test]
fn the_review_names_a_habit_and_its_chart_moves_the_fight() {
    let mut player = Player::new("");
    player.press("6").sees("No round has been played");
    player.press("1 ↓ ↓ ↓ ↓ x n n n n 6").wait().sees("Knight struck the head in 0 rounds of 4");
    player.press("← ←").sees("After round 2").sees("Not over yet in round 5");
    assert_eq!(player.fight().point, Point { round: 3, action: 0 });
    // The lines begin at the chart's left edge.
    let first_dots = player.screen().chars().find(|it| ('⠁'..='⣿').contains(it)).unwrap();
    assert_eq!(player.click(&first_dots.to_string()).fight().point, Point::START);
    assert_eq!(player.press("end home").fight().point, Point::START);
    assert_eq!(player.press("end → enter").sees("Log").fight().round, 5);
}

#[test]
fn a_forced_roll_is_marked_compared_and_undone() {
    let mut player = Player::sized("", 140, 40);
    let first = player.press("f").fight();
    player
        .press("tab tab home ↓ ↓")
        .sees(">Knight strikes at Duelist's left arm and misses")
        .press("w")
        .write("a critical")
        .press("enter");
    player
        .sees("! Knight critically hits Duelist's left arm")
        .sees("As played: ")
        .press("↓ ↑")
        .sees("hit = yes, block break = yes,");
    let twisted = player.fight();
    assert!(twisted.outcome.is_some() && twisted.entries[2].event.tone == Tone::Critical);
    player.press("6").wait().sees("What if").sees("As played");
    assert_same_fight(&player.press("W").fight(), &first);
    assert_same_fight(&player.press("W").fight(), &twisted);
    assert_same_fight(&player.press("u u u").wait().lacks("As played").fight(), &first);
}

#[test]
fn a_die_is_forced_to_a_typed_face() {
    let mut player = Player::sized("brute champion", 140, 40);
    player.press("n w").write("Force hit").press("enter 2 1 enter").sees("from 1 to 20");
    player.press("backspace 0 enter").sees("(forced: hit = 20)").sees("critically hits");
    player.press("↓ ↓ ↓ ↓").press("w").write("Stop").press("enter").lacks("(forced");
}

#[test]
fn a_changed_plan_keeps_the_later_ones_and_hands_the_side_back() {
    let mut player = Player::new("");
    player
        .press("x n ↓ x n ↓ x n tab tab home w")
        .write("Duelist chose")
        .press("enter")
        .sees("Duelist · player 2");
    player.press("X x n").sees("Duelist · Random").sees("What if: Not over yet in round 4");
    let orders = player
        .sandbox
        .app
        .session()
        .script()
        .orders
        .keys()
        .map(|(round, actor)| (*round, actor.side))
        .collect::<Vec<(u32, Side)>>();
    assert_eq!(orders, [(1, A), (1, B), (2, A), (3, A)]);
}

#[test]
fn a_replay_is_saved_opened_and_checked() {
    let mut player = Player::new("brute champion");
    let fight = player.press("f 6 ← ← ^S enter").sees("Saved").press("end").fight();
    let (path, saves) = (player.saves.path().join("brute-champion-3.ron"), player.saves);
    let mut player = Player::with_saves(saves, "knight duelist", 80, 24);
    assert_same_fight(
        &player.press("6 o enter").sees("is open at the end of the fight").fight(),
        &fight,
    );

    fs::write(&path, fs::read_to_string(&path).unwrap().replace("seed: 3", "seed: 4")).unwrap();
    player.go_to("Hit points").press("→ 6 o enter").sees("unsaved changes to Brute");
    player.press("y").sees("from round 1 on, this fight no longer comes out");
}

#[test]
fn the_log_is_exported_as_markdown_whatever_the_names() {
    let mut player =
        Player::new("young-wolf veteran-wolf --set a.name=*a|b*<i> --set rules.first=A");
    player.press("n E ↓ enter").write("log").press("enter").sees("log.md");
    let text = fs::read_to_string(player.saves.path().join("log.md")).unwrap();
    insta::assert_snapshot!(text);
    player.press("E enter").write("log.md").press("enter").sees("already exists").press("y");
    assert!(
        !fs::read_to_string(player.saves.path().join("log.md")).unwrap().contains("attack rate")
    );
}

#[test]
fn the_fight_as_played_outlasts_any_what_if() {
    let mut player = Player::new("");
    let played = player.press("f").fight();
    player.press("6 home → w ↓ ↓ enter enter W home → → w ↓ ↓ enter enter");
    assert_same_fight(&player.press("W").fight(), &played);
    player
        .press("home → w enter")
        .write("Knight chose")
        .press("enter X esc")
        .sees("Knight · Random");
    assert_same_fight(&player.fight(), &played);
}

#[test]
fn the_cursor_gives_no_locked_mark_away() {
    let locked = |marks: &str| {
        Player::new("").press("p tab p shift+tab").press(marks).press("space shift+tab").screen()
    };
    assert_eq!(locked("x"), locked("↓ ↓ ↓ ↓ → x"));
}
