//! How each formula is set out. The words are in the catalog, as `page-NAME`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::formula::{Declared, Input};
use crate::games::{Calculator, GAMES};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LabPage {
    pub formula: String,
    /// The declared formulas that head it.
    pub shows: Vec<String>,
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

/// A declared formula that no page of the file shows gets a page to itself.
pub static PAGES: LazyLock<Vec<LabPage>> = LazyLock::new(|| {
    let mut pages: Vec<LabPage> =
        ron::from_str(include_str!("../../assets/lab.ron")).expect("the lab's pages are valid");
    let mut shown = Vec::from_iter(pages.iter().flat_map(LabPage::declared));
    for single in GAMES.iter().flat_map(|game| game.single_formulas()) {
        if let Some(formula) = single.declared.filter(|formula| !shown.contains(formula)) {
            shown.push(formula);
            pages.push(LabPage::of_one(&single.name, formula));
        }
    }
    pages
});

impl LabPage {
    fn of_one(name: &str, formula: &Declared) -> LabPage {
        let span = |input: &Input| Some((input.name().into(), input.span()?));
        LabPage {
            formula: name.into(),
            shows: vec![formula.name.into()],
            spans: formula.inputs.iter().filter_map(span).collect(),
            ..LabPage::default()
        }
    }

    pub fn declared(&self) -> Vec<&'static Declared> {
        let games = Calculator::named(&self.formula).map(|(origin, _)| origin);
        let of_name = |name: &String| {
            // The damage page is of `layers`, and has one formula of the arena's.
            games.iter().chain(GAMES.iter()).find_map(|game| game.declared_as(name))
        };
        self.shows.iter().filter_map(of_name).collect()
    }
}
