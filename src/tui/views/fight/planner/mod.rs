//! The arena's planner and its coach. They are the only part of any view that knows a ruleset.

mod coach;
mod grid;
mod marking;

pub use coach::Coach;
pub use grid::PlanGrid;
pub use marking::tell_of_dropped_marks;
