//! What the user has told the tools that answer with a page.

use super::entrants::Choice;
use super::study::{Finding, Study};
use crate::games::Matchup;
use crate::report::Pages;
use crate::tune::Allowance;
use crate::workers::{Priority, Task};

/// A row above a tool's page, on which Enter changes or does something.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Subject,
    Builds,
    Opponents,
    Fighters,
    Points,
    Spend,
    Choose,
    EvenBy,
    Along,
    SaveEvened,
    ImportSheet,
    ExportSheet,
    Kept(String),
}

/// What is done with a roster, by which field.
#[derive(Clone, PartialEq)]
pub enum RosterWork {
    EvenBy(String),
    Along(String),
}

pub struct Studies {
    pub task: Task<(Matchup, Study), Finding>,
    pub history: Task<(), Vec<String>>,
    /// From the history.
    pub opened: Option<Pages>,
    pub compares_rules: bool,
    pub builds: Choice,
    pub opponents: Choice,
    pub allowance: Allowance,
    pub roster_work: Option<RosterWork>,
    /// Among the lines on screen.
    pub cursor: usize,
    /// How many columns of a wide table have been scrolled past.
    pub shift: usize,
}

impl Default for Studies {
    fn default() -> Studies {
        Studies {
            task: Task::new(Priority::Long),
            history: Task::new(Priority::Long),
            opened: None,
            compares_rules: false,
            builds: Choice::default(),
            opponents: Choice::default(),
            allowance: Allowance { points: 10.0, ..Allowance::default() },
            roster_work: None,
            cursor: 0,
            shift: 0,
        }
    }
}
