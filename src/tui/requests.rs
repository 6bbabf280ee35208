//! What views have to say to each other. No view imports another.

use std::path::PathBuf;

use super::keys::KeyAction;
use crate::actor::Side;
use crate::engine::Step;
use crate::games::RecordedFight;
use crate::lab::{Drill, Experiment};
use crate::lessons::ListedLesson;

/// Every view hears it, and those that it does not concern do nothing.
pub enum ViewRequest {
    /// Show the fight, which has been moved, with its log at the end.
    ShowFight,
    /// Put the log's cursor back at the end.
    FollowFight,
    /// Put the cursor at the top of a side's panel.
    SelectPanel(Side),
    /// Show a side's list of members, with the cursor on the one in hand.
    ShowMembers(Side),
    /// Step, rewind or restart, as this key does in the fight.
    MoveInTime(KeyAction),
    /// Ask what else could have happened at this entry of the log.
    AskWhatIf(usize),
    /// Show a formula in the lab. Unless it `keeps_rules`, it follows the user's.
    ShowFormula {
        experiment: Box<Experiment>,
        keeps_rules: bool,
    },
    /// Show the formula of one step of a calculation, with that step's numbers.
    ShowStep {
        steps: Vec<Step>,
        index: usize,
        keeps_rules: bool,
    },
    /// Show the list of lessons, or resume one.
    ShowLessons(Option<Box<ListedLesson>>),
    Drill(Drill),
    /// Show a real fight that was written down, and its file.
    ShowRecord(Box<RecordedFight>, PathBuf),
    /// A replay or a shared line has taken the fight's place.
    FightOpened,
    /// The saves folder has new fighters.
    FightersSaved,
    /// The fight has been played forward.
    FightMoved,
}
