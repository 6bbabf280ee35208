//! How each formula is set out. The words are in the catalog, as `page-NAME`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::formula::{Declared, Input};
use crate::games::{Calculator, GAMES, Game};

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
    /// The user's own game, if the formula is that game's.
    #[serde(skip)]
    pub own_game: Option<Arc<Game>>,
}

/// A declared formula that no page of the file shows gets a page to itself.
pub static PAGES: LazyLock<Vec<Arc<LabPage>>> = LazyLock::new(|| {
    let pages: Vec<LabPage> =
        ron::from_str(include_str!("../../assets/lab.ron")).expect("the lab's pages are valid");
    let mut shown = Vec::from_iter(pages.iter().flat_map(LabPage::declared));
    let singles =
        Vec::from_iter(GAMES.iter().flat_map(|game| LabPage::of_singles(game, &mut shown)));
    pages.into_iter().chain(singles).map(Arc::new).collect()
});

impl LabPage {
    /// The built-in pages, and then those of the user's `own` games.
    pub fn all_with(own: &[Arc<Game>]) -> Vec<Arc<LabPage>> {
        let own = own.iter().flat_map(|game| LabPage::of_singles(game, &mut Vec::new()));
        PAGES.iter().cloned().chain(own.map(Arc::new)).collect()
    }

    /// A formula with no inputs has nothing to try.
    fn of_singles(game: &Arc<Game>, shown: &mut Vec<&'static Declared>) -> Vec<LabPage> {
        let own_game = game.own_text().map(|_| game.clone());
        let page = |single: &Arc<Calculator>| {
            let formula =
                single.declared.filter(|it| !shown.contains(it) && !it.inputs.is_empty())?;
            shown.push(formula);
            Some(LabPage { own_game: own_game.clone(), ..LabPage::of_one(&single.name, formula) })
        };
        game.single_formulas().iter().filter_map(page).collect()
    }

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
        let games =
            Calculator::named(&self.formula, self.own_game.as_slice()).map(|(origin, _)| origin);
        let of_name = |name: &String| {
            // The damage page is of `layers`, and has one formula of the arena's.
            games.iter().chain(GAMES.iter()).find_map(|game| game.declared_as(name))
        };
        self.shows.iter().filter_map(of_name).collect()
    }
}
