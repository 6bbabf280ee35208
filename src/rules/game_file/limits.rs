//! How much a game file may hold. Within these, every turn ends soon and takes little memory.

pub const MOST_STATS: usize = 40;
/// Figures and formulas, each.
pub const MOST_FORMULAS: usize = 40;
pub const MOST_INPUTS: usize = 12;
pub const MOST_POOLS: usize = 6;
pub const MOST_EFFECTS: usize = 24;
pub const MOST_ACTIONS: usize = 24;
pub const MOST_TACTICS: usize = 24;
/// In one list.
pub const MOST_STEPS: usize = 50;
pub const MOST_REPEATS: usize = 20;
/// In one roll.
pub const MOST_DICE: usize = 60;
pub const MOST_SIDES: usize = 100;
/// Stacks, uses, and turns of an effect or a cooldown.
pub const MOST_COUNT: i32 = 1000;
/// Of a stat, a pool, or any change to a pool.
pub const LARGEST: i32 = 1_000_000;
/// In characters.
pub const LONGEST_NAME: usize = 24;

/// The most work that one fighter's turn could come to. A name, a number, a sign or a die is 1.
pub const MOST_WORK: usize = 5000;
/// A step that may write to the log, whose lines take memory.
pub const LOGGED_WORK: usize = 25;
/// Any other step, and each pass of a `Repeat`.
pub const STEP_WORK: usize = 5;
