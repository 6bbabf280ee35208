//! The line beside the odds that names what the fighters have and the fight leaves out.

use unicode_width::UnicodeWidthStr;

use crate::games::Matchup;
use crate::message::Message;
use crate::text::{Voice, tr};
use crate::tui::canvas::cut;
use crate::tui::keys::KeyAction;

/// It is worked out once for each matchup, and not for each frame.
#[derive(Default)]
pub struct Unplayed {
    of: Option<Matchup>,
    all: Vec<Message>,
}

impl Unplayed {
    pub fn keep_in_step(&mut self, matchup: &Matchup) {
        if self.of.as_ref() == Some(matchup) {
            return;
        }
        (self.of, self.all) = (Some(matchup.clone()), Vec::new());
        for item in matchup.distinct_actors().flat_map(|actor| matchup.loadout(actor).unplayed()) {
            if !self.all.contains(&item) {
                self.all.push(item);
            }
        }
    }

    /// As many as fit, and where to find the rest.
    pub fn line(&self, voice: &Voice, width: usize) -> Option<String> {
        let all = Vec::from_iter(self.all.iter().map(|it| voice.say(it)));
        let whole = (!all.is_empty()).then(|| tr!(voice, "unplayed-line", all = all.join(", ")))?;
        if whole.width() < width {
            return Some(whole);
        }
        let tail = tr!(voice, "unplayed-more", count = all.len(), key = KeyAction::Explain.key());
        Some(format!("{} {tail}", cut(&whole, width.saturating_sub(tail.width() + 2))))
    }
}
