//! The language of formulas, which reads like a spreadsheet's. It has no loops, recursion or files,
//! so any expression ends and is safe to work out.
//!
//! The build script compiles the built-in formulas with this same code, so it imports nothing from
//! the rest of the crate.

pub mod arithmetic;
mod fault;
mod function;
mod parse;
mod print;
mod tokens;
mod tree;
mod value;

#[cfg(test)]
mod tests;

pub use fault::{Fault, Mistake};
pub use function::Function;
pub use parse::{DEEPEST, DICE, LONGEST, is_a_name, parse, parse_in_game};
pub use print::Piece;
pub use tree::{Expression, Name, Operator};
pub use value::{Scope, Undefined};
