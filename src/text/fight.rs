//! Events and derivations in words.

use super::{Voice, printable};
use crate::engine::{Arg, BySide, Event, Mark, Side, Step, Tally};
use crate::games::Matchup;

/// One step of a derivation.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub heading: Option<String>,
    pub label: String,
    pub working: String,
    pub mark: Mark,
}

/// In a mirror match, the side tells the two apart.
pub fn fighter_names(matchup: &Matchup) -> BySide<String> {
    let name = |side: Side| printable(matchup.sides[side].name());
    let mirrored = name(Side::A) == name(Side::B);
    BySide::from_fn(|side| match mirrored {
        true => format!("{} {}", name(side), side.key().to_uppercase()),
        false => name(side),
    })
}

impl Voice {
    /// An event, with whose it is.
    pub fn event(&self, event: &Event) -> String {
        let text = self.say(&event.message);
        event.side.map_or(text.clone(), |side| format!("{} · {text}", self.names[side]))
    }

    pub fn line(&self, step: &Step) -> Line {
        let mut rule = step.rule.clone();
        if let Some((_, exact)) = step.rule.args.iter().find(|(name, _)| *name == "exact") {
            rule.args.push(("rounds", Arg::Flag(self.show(exact) != self.show(&step.result))));
        }
        rule.args.push(("result", step.result.clone()));
        Line {
            heading: step.heading.as_ref().map(|heading| self.say(heading)),
            label: self.render(rule.id, Some("label"), &rule.args).unwrap_or_default(),
            working: self.say(&rule),
            mark: step.mark,
        }
    }

    pub fn mark(&self, mark: Mark) -> String {
        self.word(&format!("mark-{}", <&str>::from(mark)))
    }

    pub fn mark_help(&self, mark: Mark) -> String {
        self.render(&format!("mark-{}", <&str>::from(mark)), Some("help"), &[]).unwrap_or_default()
    }

    /// The rows of a fight's closing table: a label, and each side's figure.
    pub fn tally_rows(&self, tally: &BySide<Tally>) -> Vec<(String, BySide<String>)> {
        let row = |id, figure: fn(&Tally) -> i64| {
            (self.word(id), BySide::from_fn(|side| self.show(&Arg::Whole(figure(&tally[side])))))
        };
        vec![
            row("tally-damage", |tally| tally.damage),
            row("tally-attacks", |tally| tally.attacks.into()),
            row("tally-hits", |tally| tally.hits.into()),
            row("tally-blocks", |tally| tally.blocks.into()),
            row("tally-criticals", |tally| tally.criticals.into()),
        ]
    }
}
