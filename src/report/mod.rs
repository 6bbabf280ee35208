//! A result as a page of words, tables and charts, for a terminal, a browser or the history.

mod builds;
mod charts;
mod class;
mod contender;
mod damage;
mod history;
mod html;
mod matchups;
mod page;
mod plain;
mod rosters;
mod worksheet;

pub use builds::{compare_page, optimize_page};
pub use class::{class_page, lesson_title};
pub use contender::Contender;
pub use damage::{cause_label, damage_page};
pub use history::Pages;
pub use matchups::{balance_page, odds_page, sweep_page, weights_page};
pub use page::{Page, command_line, quoted};
pub use plain::{LineKind, PlainLine};
pub use rosters::{along_page, even_page, roster_page, rules_change_page};
pub use worksheet::{Question, Worksheet};
