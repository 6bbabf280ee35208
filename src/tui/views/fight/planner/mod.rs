//! The arena's planner and its coach. Only they and the Rivals view know a ruleset's types.

mod coach;
mod grid;
mod marking;

pub use coach::Coach;
pub use grid::PlanGrid;
pub use marking::tell_of_dropped_marks;
