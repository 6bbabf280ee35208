//! Describes data, so that one reader, one writer and one editor serve every ruleset.
//!
//! A [`Shape`] says what a value may hold, and a [`Form`] pairs the two. Values are JSON trees laid
//! out as serde lays out the rulesets' own types, except that a map is a list of pairs, to keep
//! its order.

mod bag;
mod derived;
mod dice_sum;
mod dice_term;
mod edit;
mod field;
mod formula_text;
mod node;
mod number;
mod path;
mod problem;
mod shape;
mod shorthand;
mod spelling;
mod typed;

pub use bag::{BAG, bag_field};
pub use derived::{DERIVED, EXTRA, derived_fields};
pub use dice_sum::DiceSum;
pub use dice_term::{DiceTerm, Keep, binomial};
pub use field::field;
pub use formula_text::{TextFault, read_formula, read_game_formula};
pub use node::{Form, Node};
pub use number::{thousands_or_fraction, typed_number};
pub use path::Path;
pub use problem::Problem;
pub use shape::{
    Field, KeyKind, Range, Record, Shape, Variant, choice, flag, list_of, map_of, name, optional,
    percent, real, record, variant, whole,
};
