//! The formula in hand, and the pages that were left.

use std::collections::HashMap;
use std::sync::Arc;

use super::figures::Curves;
use crate::actor::Side;
use crate::form::Form;
use crate::games::Rules;
use crate::lab::{Experiment, PAGES, Slider};
use crate::tui::canvas::Pane;
use crate::tui::keys::ViewName;
use crate::workers::{Priority, Task};

pub const INPUTS: Pane = Pane("inputs");
pub const WORKING: Pane = Pane("working");

/// The page, its inputs, the rules, the fighters and the slider.
type Plotted = (usize, Form, Rules, Option<Arc<[Form; 2]>>, usize);

pub struct LabView {
    pub(super) experiment: Experiment,
    /// The pages that were left, as they were left.
    visited: HashMap<usize, Experiment>,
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
        PAGES.iter().position(|page| std::ptr::eq(page, self.experiment.page)).unwrap_or(0)
    }

    pub fn show(&mut self, experiment: Experiment) {
        self.visited.insert(self.page(), self.experiment.clone());
        (self.cursor, self.step, self.reads_working) = (experiment.plotted(), None, false);
        (self.experiment, self.curves) = (experiment, None);
        self.plotting.forget();
    }

    pub fn turn_to(&mut self, page: usize) {
        if page != self.page() {
            let known = self.visited.remove(&page);
            self.show(known.unwrap_or_else(|| Experiment::example(&PAGES[page])));
        }
    }

    pub fn slider(&self) -> Option<Slider> {
        self.experiment.sliders().into_iter().nth(self.cursor)
    }
}
