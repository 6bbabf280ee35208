//! What is wrong with one field.

use super::Path;
use crate::message::{Message, list, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub path: Path,
    pub message: Message,
}

impl Problem {
    pub fn at(path: &str, message: Message) -> Problem {
        Problem { path: Path::parse(path), message }
    }

    pub fn new(path: &Path, message: Message) -> Problem {
        Problem { path: path.clone(), message }
    }

    /// A checked value did not fit its ruleset's type: the two descriptions have drifted apart.
    pub fn misfit(error: &serde_json::Error) -> Problem {
        Problem::at("", msg!("problem-misfit", cause = error.to_string()))
    }

    pub fn under(mut self, parent: &str) -> Problem {
        self.path.0.insert(0, parent.into());
        self
    }

    /// The message, led by the field's path.
    pub fn describe(self) -> Message {
        if self.path.0.is_empty() {
            return self.message;
        }
        msg!("problem-in-field", path = self.path.to_string(), problem = self.message)
    }

    pub fn probably_meant<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
        let found = excerpt(found).to_lowercase();
        let likeness = |name: &str| {
            let name = name.to_lowercase();
            strsim::jaro_winkler(&found, &name)
                .max(strsim::normalized_damerau_levenshtein(&found, &name))
        };
        let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        nearest.filter(|name| likeness(name) >= 0.8)
    }

    /// Says that `found` is none of the `known` names, and which of them was probably meant.
    pub fn unknown_name(found: &str, known: &[impl AsRef<str>]) -> Message {
        const LISTED: usize = 24;
        let known = &Vec::from_iter(known.iter().map(AsRef::as_ref));
        let (meant, found) = (Problem::probably_meant(found, known), excerpt(found));
        match meant {
            Some(meant) => msg!("problem-misspelt", found, meant),
            None if known.is_empty() => msg!("problem-no-names", found),
            None => {
                let more = (known.len() > LISTED).then_some("…");
                let known = list(known.iter().copied().take(LISTED).chain(more));
                msg!("problem-unknown-name", found, known)
            }
        }
    }
}

/// Enough of the user's text to recognize it.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let more = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).chain(more).collect()
}
