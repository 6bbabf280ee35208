//! The formula in hand, and the pages that were left.

use std::collections::HashMap;
use std::sync::Arc;

use super::figures::Curves;
use crate::actor::Side;
use crate::form::Form;
use crate::games::{Game, Rules};
use crate::lab::{Experiment, LabPage, PAGES, Slider};
use crate::tui::canvas::Pane;
use crate::tui::keys::ViewName;
use crate::workers::{Priority, Task};

pub const INPUTS: Pane = Pane("inputs");
pub const WORKING: Pane = Pane("working");

/// The page, its inputs, the rules, the fighters and the slider.
type Plotted = (usize, Form, Rules, Option<Arc<[Form; 2]>>, usize);

pub struct LabView {
    pub(super) experiment: Experiment,
    pub(super) pages: Vec<Arc<LabPage>>,
    /// The game file in hand, whose pages are among them.
    pub(super) game: Option<Arc<Game>>,
    /// The pages that were left, as they were left.
    visited: HashMap<String, Experiment>,
    pub(super) cursor: usize,
    pub(super) reads_working: bool,
    /// The selected step of the working.
    pub(super) step: Option<usize>,
    /// Where only one fits, the plot stands in the picture's place.
    pub(super) hides_picture: bool,
    pub(super) zoomed: bool,
    pub(super) came_from: Option<ViewName>,
    /// A lesson's formula keeps the lesson's rules. Any other follows the user's.
    pub(super) keeps_rules: bool,
    /// Whom a formula of the user's own reads as the attacker.
    pub(super) attacker: Side,
    pub(super) plotting: Task<Plotted, Curves>,
    /// The last to be plotted. They stay until the next are ready, so that the plot does not blink.
    pub(super) curves: Option<Curves>,
}

impl Default for LabView {
    fn default() -> LabView {
        LabView {
            experiment: Experiment::example(&PAGES[0]),
            pages: PAGES.clone(),
            game: None,
            visited: HashMap::new(),
            cursor: 0,
            reads_working: false,
            step: None,
            hides_picture: false,
            zoomed: false,
            came_from: None,
            keeps_rules: false,
            attacker: Side::A,
            plotting: Task::new(Priority::Immediate),
            curves: None,
        }
    }
}

impl LabView {
    pub fn page(&self) -> usize {
        self.pages
            .iter()
            .rposition(|page| page.formula == self.experiment.page.formula)
            .unwrap_or(0)
    }

    pub fn show(&mut self, experiment: Experiment) {
        self.visited.insert(self.experiment.page.formula.clone(), self.experiment.clone());
        (self.cursor, self.step, self.reads_working) = (experiment.plotted(), None, false);
        (self.experiment, self.curves) = (experiment, None);
        self.plotting.forget();
    }

    pub fn turn_to(&mut self, page: usize) {
        if page != self.page() {
            let known = self.visited.remove(&self.pages[page].formula);
            self.show(known.unwrap_or_else(|| Experiment::example(&self.pages[page])));
        }
    }

    /// When a game file comes to hand, or changes, the lab turns to that game's pages.
    pub fn follow(&mut self, game: &Arc<Game>) {
        let game = game.file.as_ref().map(|_| game.clone());
        if game == self.game {
            return;
        }
        self.pages =
            LabPage::all_with(Option::as_slice(&game.clone().filter(|it| it.own_text().is_some())));
        let own = self
            .pages
            .iter()
            .filter(|page| game.as_ref().is_some_and(|it| it.formula(&page.formula).is_some()));
        let same = own.clone().rfind(|page| page.formula == self.experiment.page.formula);
        let stand_in = self.experiment.page.own_game.as_ref().map(|_| &PAGES[0]);
        if let Some(page) = same.or(own.clone().next()).or(stand_in) {
            self.show(Experiment::example(page));
        }
        self.visited.retain(|_, it| it.page.own_game.is_none());
        self.game = game;
    }

    pub fn slider(&self) -> Option<Slider> {
        self.experiment.sliders().into_iter().nth(self.cursor)
    }
}
