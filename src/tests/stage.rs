//! The stage, the log and the plots, as the screen shows them.

use insta::assert_snapshot;

use super::Player;
use crate::games::GAMES;
use crate::text::{Lang, Voice};

/// Every strike lands on the head for 1.5 × 100: Plate stops 40 and Mail 10, and the head takes
/// half as much again. So 150 becomes 110, 100 and 150.
fn sure_blow(width: u16, height: u16) -> Player {
    let changes = [
        "a.tactic=Priority([Strike(Head),Block(Legs)])",
        "b.tactic=Priority([Block(Torso)])",
        "a.weapons=[(name:\"Axe\",od:40,power:100,kind:Slash)]",
        "a.critical=100",
        "a.armor_pierce=0",
        "b.armor=[(name:\"Plate\",protection:(head:40)),(name:\"Mail\",protection:(head:10))]",
        "rules.least_hit_chance=99",
    ];
    Player::sized(&format!("knight duelist --set {}", changes.join(" --set ")), width, height)
}

/// The cells of a pane, from the row of its title down, without its frame.
fn pane(screen: &str, title: &str) -> Vec<String> {
    let rows = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let place = screen.lines().enumerate().find_map(|(y, line)| {
        let at = ["╭ ", "┏ "].iter().find_map(|corner| line.find(&format!("{corner}{title}")))?;
        Some((y, line[..at].chars().count()))
    });
    let (top, left) = place.unwrap_or_else(|| panic!("no {title} on\n{screen}"));
    let right = left + rows[top][left..].iter().position(|c| "╮┓".contains(*c)).unwrap();
    let inside = rows[top + 1..].iter().take_while(|row| !"╰┗".contains(row[left]));
    inside.map(|row| String::from_iter(&row[left + 1..right])).collect()
}

#[test]
fn the_stage_draws_a_blow_from_its_checks_to_its_damage() {
    let mut player = sure_blow(120, 30);
    player.sees("Each action is drawn here").press("space space");
    let stage = pane(&player.screen(), "Stage");
    let has = |start: &str, end: &str| {
        stage.iter().any(|row| row.trim().starts_with(start) && row.trim().ends_with(end))
    };
    assert!(
        has("force (Axe)", " 150") && has("Plate", " −40") && has("Mail", " −10"),
        "{stage:#?}"
    );
    assert!(has("zone (×1.5)", " +50") && has("damage", "= 150"), "{stage:#?}");
    player.sees("hit 99%: yes   critical 100%: yes").sees("health: 560 → 410");
    assert_snapshot!(stage.join("\n"));
}

#[test]
fn the_stage_shows_what_turned_a_failed_save_into_a_success() {
    let breath = r#"(name:"Breath",save:Dexterity,dc:30,damage:"60",kind:Cold)"#;
    let changes = format!("--set a.powers=[{breath}] --set b.legendary_resistance=1");
    let mut player = Player::sized(&format!("ember-drake war-mage {changes}"), 140, 40);
    while !player.screen().contains("saving throw 0%: no") {
        assert!(player.fight().entries.len() < 6, "{}", player.screen());
        player.press("space");
    }
    player.sees("legendary resistance 100%: yes").sees("= 30");
}

#[test]
fn the_stage_follows_the_fight_and_the_logs_cursor() {
    let mut player = sure_blow(120, 30);
    player.press("n space space").sees("Stage · round 2").sees("410 → 260");
    player.press("b").lacks("410 → 260").sees("X will be struck at");
    player.press("b").sees("Stage · round 1").sees("560 → 410");
    player.press("n tab tab home ↓ ↓").sees("Stage · round 1").sees("560 → 410");
    player.press("esc").sees("410 → 260");
}

#[test]
fn a_small_screen_swaps_the_stage_in_and_a_large_one_has_plots() {
    let mut small = sure_blow(80, 24);
    small.press("n").lacks("Stage").press("v").sees("560 → 410").sees("Log").lacks("Accuracy");
    small.press("v").sees("Accuracy").lacks("Stage");
    sure_blow(139, 40).sees("Stage").lacks("By round");
    for (width, height) in [(140, 40), (200, 50)] {
        let mut large = sure_blow(width, height);
        large.press("n n").wait().sees("Stage").sees("Accuracy").sees("Log");
        let plots = pane(&large.screen(), "By round").join("\n");
        assert!(["Health", "Energy", "Chance to win ±"].iter().all(|title| plots.contains(title)));
        // Where each side has got to, on each of the three. Where they meet, B's is on top.
        assert!(plots.matches('○').count() == 3 && plots.contains('●'), "{plots}");
        large.press("c").sees("Stage");
    }
}

#[test]
fn no_sentence_of_the_log_is_cut() {
    let long = format!("--set a.name={} --set b.name={}", "Wx".repeat(30), "Я".repeat(25));
    for (game, lang) in GAMES.iter().flat_map(|game| [(game, Lang::En), (game, Lang::Ru)]) {
        for (width, height, names) in [(80, 24, ""), (80, 24, &long), (120, 30, &long)] {
            let [a, b] = &game.first_pair.0;
            let mut player = Player::sized(&format!("{a} {b} {names}"), width, height);
            player.press(if lang == Lang::Ru { "^L f tab tab home" } else { "f tab tab home" });
            let voice = Voice::new(lang).facing(player.sandbox.app.session().matchup());
            let squeezed = |text: &str| text.replace([' ', '>'], "");
            for entry in player.fight().entries.iter().take(8) {
                let log = pane(&player.screen(), &voice.word("log-title")).concat();
                assert!(squeezed(&log).contains(&squeezed(&voice.entry(entry))), "{log}");
                assert!(!log.contains('…'), "{log}");
                player.press("↓");
            }
        }
    }
}

#[test]
fn a_calculation_opens_on_its_answers_and_unfolds() {
    let mut player = sure_blow(80, 24);
    player.press("n tab tab enter").sees("▸ hit").sees("99% chance: yes").lacks("exp(");
    player.sees("force (Axe) 150 − Plate 40 − Mail 10 + zone");
    player.press("↓ enter").sees("▾ hit").sees("exp(").press("←").lacks("exp(");
    player.press("e end").sees("▾ energy").press("e").lacks("▾");
}

#[test]
fn any_key_stops_a_fight_that_plays_by_itself() {
    for key in ["space", "↓", "2", "F9", "g"] {
        let mut player = Player::new("");
        player.press("g ]");
        assert!(player.sandbox.app.pause().is_some());
        player.sandbox.app.tick();
        let point = player.fight().point;
        player.press(key).sees("Log");
        assert_eq!((player.sandbox.app.pause(), player.fight().point), (None, point), "{key}");
    }
}

/// A base block is 0.4 × (50 + all protection): 20 with none, and 32 with 30 on the head.
#[test]
fn an_edit_says_what_it_did_to_the_odds_and_why() {
    let mut player = Player::sized(
        "duelist knight --set a.armor=[(name:\"Helm\")] --set a.skills.second_wind=10 --set a.skills.defense_master=0",
        120,
        40,
    );
    player.wait().go_to("▸ Armor").press("enter").go_to("Helm").press("enter").go_to("Protection");
    player.press("enter").go_to("Head").press("enter").write("30").press("enter").wait();
    player.sees("Head 0 → 30: Duelist wins ").sees("blocks now cost from 32 OD, not 20");
    player.press("u").wait().press("o").write("troll").press("enter y").wait();
    player.sees("Opened Troll: chance to win ");
    player.press("p tab p").sees("player 1").sees("player 2");
}
