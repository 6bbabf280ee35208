//! Turns monsters from other tools' files, and from stat blocks, into `dnd5e` loadouts.
//!
//! Every format is first put into the shape of 5e-bits/5e-database. That gives an action twice, as
//! data and as the stat block's text. The data lists riders as plain damage and has slips of its
//! own, so the text decides wherever it can be read.

mod actions;
mod attack;
mod block;
mod casting;
mod damage;
mod defenses;
mod dialect_actions;
mod dialects;
mod effect;
mod entry;
mod file;
mod five_tools;
mod folder;
mod heal;
mod json_faults;
mod legendary;
mod monster;
mod multiattack;
mod notes;
mod power;
mod prose;
mod repeats;
mod routine;
mod sheet;
mod traits;
mod usage;

pub use file::{MonsterEntry, looks_like_monster, monsters, pasted};
pub use folder::Folder;
pub use monster::convert;
