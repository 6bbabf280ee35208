//! Names for serde, which takes only those that live forever.

use internment::Intern;

/// Each different name is kept once, so a ruleset that is made again and again costs no more.
pub fn lasting(name: &str) -> &'static str {
    Intern::<str>::from(name).as_ref()
}
