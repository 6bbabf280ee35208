//! What a monster has that its loadout lacks, a line for each topic.

use std::collections::BTreeMap;

use crate::message::{Arg, msg};
use crate::rules::dnd5e::MOST_NOT_PLAYED;
use crate::text::{Voice, printable};

/// In the order of the lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Spells,
    Effects,
    Riders,
    Actions,
    BonusActions,
    Legendary,
    Reactions,
    Traits,
    Defenses,
    Exceptions,
    Conditions,
    Movement,
    Skills,
    Weaker,
    Grips,
    Counts,
    Disputed,
    Garbled,
    Unread,
}

impl Topic {
    fn id(self) -> &'static str {
        match self {
            Topic::Spells => "import-note-spells",
            Topic::Effects => "import-note-effects",
            Topic::Riders => "import-note-riders",
            Topic::Actions => "import-note-actions",
            Topic::BonusActions => "import-note-bonus-actions",
            Topic::Legendary => "import-note-legendary",
            Topic::Reactions => "import-note-reactions",
            Topic::Traits => "import-note-traits",
            Topic::Defenses => "import-note-defenses",
            Topic::Exceptions => "import-note-exceptions",
            Topic::Conditions => "import-note-conditions",
            Topic::Movement => "import-note-movement",
            Topic::Skills => "import-note-skills",
            Topic::Weaker => "import-note-weaker",
            Topic::Garbled => "import-note-garbled",
            Topic::Grips => "import-note-grips",
            Topic::Counts => "import-note-counts",
            Topic::Disputed => "import-note-disputed",
            Topic::Unread => "import-note-unread",
        }
    }
}

#[derive(Default)]
pub struct Notes(BTreeMap<Topic, Vec<Arg>>);

impl Notes {
    pub fn add(&mut self, topic: Topic, name: impl Into<Arg>) {
        let (names, name) = (self.0.entry(topic).or_default(), name.into());
        if !names.contains(&name) {
            names.push(name);
        }
    }

    pub fn extend(&mut self, topic: Topic, names: impl IntoIterator<Item = impl Into<Arg>>) {
        names.into_iter().for_each(|name| self.add(topic, name));
    }

    /// The short names that stand beside the odds and the rating.
    pub fn not_played(&self, voice: &Voice) -> Vec<String> {
        const LONGEST: usize = 60;
        // An immunity to a condition that nobody inflicts changes nothing.
        let matters = |topic: Topic| topic <= Topic::Movement && topic != Topic::Conditions;
        let mut all = Vec::new();
        for (&topic, names) in self.0.iter().filter(|(topic, _)| matters(**topic)) {
            for name in names {
                let name = match name {
                    Arg::Text(name) => super::prose::without_cost(name).into(),
                    other => other.clone(),
                };
                let said = printable(&voice.say(&msg!(
                    "import-not-played",
                    name,
                    partly = topic == Topic::Effects
                )));
                let said = match said.char_indices().nth(LONGEST - 1) {
                    Some((at, _)) => format!("{}…", &said[..at]),
                    None => said,
                };
                all.extend((!said.is_empty() && !all.contains(&said)).then_some(said));
            }
        }
        all.truncate(MOST_NOT_PLAYED);
        all
    }

    pub fn text(self, voice: &Voice) -> String {
        let line =
            |(topic, names): (Topic, _)| voice.say(&msg!(topic.id(), names = Arg::List(names)));
        Vec::from_iter(self.0.into_iter().map(line)).join("\n")
    }
}
