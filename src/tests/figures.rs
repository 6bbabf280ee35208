//! Figures that must not mislead, in every ruleset and view.

use super::{Player, built_ins, matchup};
use crate::engine::{Detail, Point, Script, Watch};
use crate::games::{Fight, GAMES};
use crate::text::Voice;

/// Each roll is forced to fall as it did, so the fight stays the same.
#[test]
fn a_forced_roll_has_one_step_that_says_so() {
    for game in GAMES.iter() {
        let fighters = built_ins(game);
        let matchup = matchup(fighters[0].clone(), fighters[1].clone(), &["rules.round_limit=2"]);
        let voice = Voice::default().facing(&matchup);
        let fair = Fight { matchup, script: Script::new(1), reached: Point::END };
        let rolls = fair.play(Detail::Working, &Watch::default()).unwrap().rolls;
        assert!(!rolls.is_empty(), "{}", game.name);
        for roll in rolls {
            let mut fight = fair.clone();
            fight.script.forced.insert(roll.id.clone(), roll.fell);
            let entries = fight.play(Detail::Working, &Watch::default()).unwrap().entries;
            let steps = entries.iter().flat_map(|entry| &entry.event.steps);
            let forced =
                Vec::from_iter(steps.filter(|step| voice.line(step).working.contains("forced")));
            let [step] = forced[..] else { panic!("{roll:?}: {forced:?}") };
            let of_rolls = "roll d20 d100 dice initiative recharge coin zone swing damage-roll severity \
                            stat-check glancing half whole crushing";
            assert!(of_rolls.split(' ').any(|id| step.rule.id == format!("step-{id}")), "{step:?}");
            let parts = entries.iter().flat_map(|entry| voice.parts(&entry.event.steps));
            assert_eq!(parts.map(|part| part.answer.matches("forced").count()).sum::<usize>(), 1);
        }
    }
}
