//! The rulesets' scalar formulas, each declared once in `assets/formulas`, and users' own in their
//! place.
//!
//! The build script makes each declaration a method of its ruleset's settings, so the built-in
//! formulas run as compiled code. Only a user's own formula is interpreted.

mod declared;
mod failure;
mod in_force;
mod kinds;
mod names;
mod worked;
mod working;
mod writer;

pub use declared::{Declared, OwnWords};
pub use failure::Failure;
pub use in_force::{FORMULAS, Formulas, check_text};
pub use kinds::{Gives, Input, LARGEST};
pub use names::Fighters;
pub use worked::Worked;
pub use working::Working;
pub use writer::{Phrase, figure, flattened};

/// Gives settings a method for each formula of a set, and a constant with its number. They must
/// have a field `formulas`.
macro_rules! compiled_formulas {
    ($set:ident for $settings:ident) => {
        mod $set {
            use super::$settings as Settings;

            include!(concat!(env!("OUT_DIR"), "/", stringify!($set), ".rs"));
        }
    };
}

/// Says where settings keep their [`Formulas`]: in a field `formulas`, or in that of the settings
/// `shared` with another ruleset, whose constants then read as their own.
macro_rules! holds_formulas {
    ($settings:ident) => {
        impl AsMut<$crate::formula::Formulas> for $settings {
            fn as_mut(&mut self) -> &mut $crate::formula::Formulas {
                &mut self.formulas
            }
        }
    };
    ($settings:ident in shared $shared:ident) => {
        impl std::ops::Deref for $settings {
            type Target = $shared;

            fn deref(&self) -> &$shared {
                &self.shared
            }
        }

        impl AsMut<$crate::formula::Formulas> for $settings {
            fn as_mut(&mut self) -> &mut $crate::formula::Formulas {
                &mut self.shared.formulas
            }
        }
    };
}

pub(crate) use {compiled_formulas, holds_formulas};
