//! How each formula is set out. The words are in the catalog, as `page-NAME`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LabPage {
    pub formula: String,
    /// The inputs that it opens with, as `calc` takes them. The first is plotted.
    pub example: Vec<String>,
    /// The part of an input's range that is worth a look.
    pub spans: HashMap<String, (f64, f64)>,
    /// A setting, and the two ways in which the origin can be read.
    pub readings: Option<(String, [String; 2])>,
    /// How far off a drill's answer may be, where the formula reads a table that nobody knows by heart:
    /// a share of a number, or of certainty.
    pub leeway: Option<f64>,
    /// Lists that have an item for each of the same things.
    pub in_step: Vec<String>,
}

pub static PAGES: LazyLock<Vec<LabPage>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/lab.ron")).expect("the lab's pages are valid")
});
