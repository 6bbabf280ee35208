//! Says what an edit was, what it did to the odds, and why.

use crate::actor::{BySide, Side};
use crate::analysis::{Estimate, Odds};
use crate::engine::Figure;
use crate::games::{Matchup, Part};
use crate::session::Session;
use crate::store::Origin;
use crate::text::{Voice, tr};
use crate::tui::canvas::cut;

/// A long text that was edited need only be recognized.
const LONGEST_CHANGE: usize = 60;

/// The fighters as they stood at one time.
#[derive(Clone)]
pub struct Fighters {
    pub matchup: Matchup,
    origins: BySide<Option<Origin>>,
    figures: BySide<Vec<Figure>>,
}

pub struct OddsChange {
    pub old: Odds,
    pub new: Odds,
    /// On the same dice, which makes it far more certain than the difference of the two.
    pub gain: Estimate,
}

impl Fighters {
    pub fn of(session: &Session) -> Fighters {
        let figures = |side: Side| {
            let all = session.playback().status[session.member(side)].figures.iter();
            all.map(|it| Figure { message: it.message.clone(), steps: Vec::new(), ..*it }).collect()
        };
        Fighters {
            matchup: session.matchup().clone(),
            origins: BySide::from_fn(|side| session.origin(Part::Team(side)).cloned()),
            figures: BySide::from_fn(figures),
        }
    }

    pub fn edited_side(&self, after: &Fighters) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.matchup.sides[side] != after.matchup.sides[side])
    }

    pub fn tell_of_edit(
        &self,
        voice: &Voice,
        after: &Fighters,
        side: Side,
        change: Option<OddsChange>,
    ) -> String {
        let is_opened = self.origins[side] != after.origins[side];
        let what = match voice.change(&self.matchup, &after.matchup) {
            Some(_) if is_opened => tr!(voice, "forecast-opened", side),
            Some(change) => cut(&change, LONGEST_CHANGE),
            None => tr!(voice, "forecast-new-plan"),
        };
        let chances = change.map_or("…".into(), |OddsChange { old, new, gain }| {
            let [from, to] = [old, new].map(|odds| voice.share(odds.wins[side], &odds, 1));
            tr!(voice, "forecast-chances", from, to, gain = voice.gain(gain, 1))
        });
        let mut parts = vec![tr!(voice, "forecast-edit", what, side, chances, opened = is_opened)];
        if !is_opened {
            // With other members, the figures in view are someone else's.
            if self.matchup.sizes()[side] == after.matchup.sizes()[side] {
                parts.extend(voice.side_effects(&self.figures[side], &after.figures[side]));
            }
        }
        parts.join("; ")
    }
}
