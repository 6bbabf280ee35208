//! Fallout: `fallout_classic` for the first games, and `fallout3` and `new_vegas`.

mod catalog;
mod classic;
mod modern;
mod stats;

pub use classic::ClassicRules;
pub use modern::{Fallout3, NewVegas};

use stats::{special, start_health_field, start_health_fits, start_health_problem};
