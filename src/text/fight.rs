//! Events and calculations in words.

use super::{Voice, printable, tr};
use crate::actor::{BySide, Side};
use crate::engine::{Event, Faces, Figure, LogEntry, Roll, RollValue, Step, Tally};
use crate::games::Fight;
use crate::message::{Arg, Message, Source, args};

/// One step of a calculation.
#[derive(Clone, Debug, PartialEq)]
pub struct StepText {
    pub heading: Option<String>,
    pub label: String,
    pub working: String,
    pub source: Source,
}

impl Voice {
    pub fn fight_title(&self, fight: &Fight) -> String {
        let (game, seed) = (&fight.matchup.game().name, fight.script.seed.to_string());
        tr!(self, "fight-title", a = Side::A, b = Side::B, game, seed)
    }

    /// What happened, and which of its rolls were forced.
    pub fn entry(&self, entry: &LogEntry) -> String {
        let text = self.event(&entry.event);
        let rolls = Vec::from_iter(entry.forced.iter().map(|roll| self.roll(roll, roll.fell)));
        if rolls.is_empty() {
            text
        } else {
            tr!(self, "log-forced", text, rolls = rolls.join(", "))
        }
    }

    /// A whole sentence: who did what to whom.
    pub fn event(&self, event: &Event) -> String {
        let mut message = event.message.clone();
        message.args.extend(event.actor.map(|actor| ("actor".into(), actor.into())));
        message.args.extend(event.blow.map(|blow| ("target".into(), blow.target.into())));
        self.say(&message)
    }

    /// The full word for a pool.
    pub fn pool(&self, name: &str) -> String {
        let Some(label) = self.pool_label(name) else { return printable(name) };
        self.render(&label.id, Some("word"), &label.args).unwrap_or_else(|| self.say(label))
    }

    /// What stands before its bar.
    pub fn pool_sign(&self, name: &str) -> String {
        self.pool_label(name).map_or_else(|| printable(name), |label| self.say(label))
    }

    fn pool_label(&self, name: &str) -> Option<&Message> {
        let pool = self.game.as_ref()?.pools.iter().find(|pool| pool.name == name)?;
        Some(&pool.label)
    }

    /// What an edit did to a fighter's figures, where the catalog has words for it: a figure's
    /// `.changed-NAME` speaks of its operand `NAME`.
    pub fn side_effects(&self, before: &[Figure], after: &[Figure]) -> Vec<String> {
        let mut effects = Vec::new();
        for (old, new) in before.iter().zip(after).map(|(old, new)| (&old.message, &new.message)) {
            for ((name, was), (_, now)) in old.args.iter().zip(&new.args).filter(|(a, b)| a != b) {
                let args = args!(was = was.clone(), now = now.clone());
                effects.extend(self.render(&new.id, Some(&format!("changed-{name}")), &args));
            }
        }
        effects
    }

    pub fn purpose(&self, roll: &Roll) -> String {
        let mut purposes = self.game.iter().flat_map(|game| &game.purposes);
        let listed = purposes.find(|purpose| purpose.name == roll.id.purpose);
        listed.map_or_else(|| printable(&roll.id.purpose), |purpose| self.say(&purpose.label))
    }

    pub fn fall(&self, roll: &Roll, fall: RollValue) -> String {
        match (fall, &roll.faces) {
            (RollValue::Yes, _) => self.word("value-yes"),
            (RollValue::No, _) => self.word("value-no"),
            (RollValue::Face(face), Faces::Variants(all)) => self.term(&all[face as usize]),
            (RollValue::Face(face), _) => self.number(face.into()),
        }
    }

    pub fn roll(&self, roll: &Roll, fall: RollValue) -> String {
        format!("{} = {}", self.purpose(roll), self.fall(roll, fall))
    }

    pub fn line(&self, step: &Step) -> StepText {
        let mut rule = step.rule.clone();
        rule.args.push(("result".into(), step.result.clone()));
        let working = match &step.working {
            // The catalog may set words around it. For the user's own formula, only `yours` holds.
            Some(working) => {
                let bare = self.phrase(&working.line());
                rule.args.push(("working".into(), bare.as_str().into()));
                self.render(&rule.id, working.is_own().then_some("yours"), &rule.args)
                    .unwrap_or(bare)
            }
            None => self.say(&rule),
        };
        StepText {
            heading: step.heading.as_ref().map(|heading| self.say(heading)),
            label: self.render(&rule.id, Some("label"), &rule.args).unwrap_or_default(),
            working: self.forced_if(step.is_forced, working),
            source: step.source,
        }
    }

    pub(super) fn forced_if(&self, is_forced: bool, text: String) -> String {
        if is_forced { format!("{text} {}", tr!(self, "roll-forced")) } else { text }
    }

    pub fn source(&self, source: Source) -> String {
        self.word(&format!("mark-{}", <&str>::from(source)))
    }

    pub fn source_help(&self, source: Source) -> String {
        self.render(&format!("mark-{}", <&str>::from(source)), Some("help"), &[])
            .unwrap_or_default()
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
