//! The Lab view: any formula, with a slider for each input.

mod figures;
mod page;
pub mod sliders;

use std::collections::HashMap;

pub use self::page::page_text;
use super::app::{App, Notice};
use super::fresh_seed;
use super::keys::Action;
use super::modal::{Item, Modal, Pick, Picker, Prompt, Purpose};
use super::views::{Offer, Pane, View};
use crate::engine::Step;
use crate::form::Shape;
use crate::games::Rules;
use crate::lab::{Experiment, LabPage, PAGES, Slider};
use crate::message::Message;
use crate::text::tr;

pub struct LabView {
    experiment: Experiment,
    /// The pages that were left, as they were left.
    visited: HashMap<usize, Experiment>,
    cursor: usize,
    reads_working: bool,
    /// The selected step of the working.
    step: Option<usize>,
    /// Where only one fits, the plot stands in the picture's place.
    hides_picture: bool,
    zoomed: bool,
    came_from: Option<View>,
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
        }
    }
}

impl LabView {
    fn page(&self) -> usize {
        PAGES.iter().position(|page| std::ptr::eq(page, self.experiment.page)).unwrap_or(0)
    }

    fn show(&mut self, experiment: Experiment) {
        self.visited.insert(self.page(), self.experiment.clone());
        (self.cursor, self.step, self.reads_working) = (experiment.plotted(), None, false);
        self.experiment = experiment;
    }

    pub fn turn_to(&mut self, page: usize) {
        if page != self.page() {
            let known = self.visited.remove(&page);
            self.show(known.unwrap_or_else(|| Experiment::example(&PAGES[page])));
        }
    }

    fn slider(&self) -> Option<Slider> {
        self.experiment.sliders().into_iter().nth(self.cursor)
    }
}

impl App {
    /// A lesson's formula keeps the lesson's rules. Any other follows the user's.
    pub(super) fn settle_lab(&mut self) {
        if self.view != View::Lab {
            return self.lab.came_from = None;
        }
        let experiment = &self.lab.experiment;
        if self.lab.came_from != Some(View::Lessons) {
            let has_it = |rules: &&Rules| rules.game.formula(&experiment.formula.name).is_some();
            let rules =
                self.sessions().map(|session| &session.matchup().rules).find(has_it).cloned();
            self.lab.experiment.rules =
                rules.unwrap_or_else(|| Rules::default_for(&experiment.origin));
        }
        self.lab.cursor =
            self.lab.cursor.min(self.lab.experiment.sliders().len().saturating_sub(1));
    }

    pub(super) fn open_in_lab(&mut self, experiment: Experiment) {
        self.lab.show(experiment);
        (self.lab.came_from, self.view) = (Some(self.view), View::Lab);
    }

    /// A step that comes before any formula belongs with the first.
    pub(super) fn inspect(&mut self, steps: &[Step], index: usize) {
        let named = steps.iter().skip(index).find_map(|step| step.formula.as_ref());
        let Some(experiment) = named.and_then(Experiment::of_step) else {
            return self.notice = Some(Notice::info(tr!(self.voice, "lab-no-formula")));
        };
        self.open_in_lab(experiment);
        self.settle_lab();
        let working = self.lab.experiment.work().map(|(_, steps)| steps).unwrap_or_default();
        self.lab.step = working.iter().position(|step| step.repeats(&steps[index]));
        let id = if self.lab.step.is_some() { "lab-opened" } else { "lab-opened-near" };
        self.notice = Some(Notice::info(tr!(self.voice, id, back = Action::Cancel.key())));
    }

    pub(super) fn act_in_lab(&mut self, action: Action) {
        let (lab, pages) = (&mut self.lab, PAGES.len());
        let Some(slider) = lab.slider() else {
            // Every item of a list has been removed.
            return lab.experiment = Experiment::example(lab.experiment.page);
        };
        let steps = lab.experiment.work().map_or(0, |(_, steps)| steps.len());
        match action {
            Action::PageDown => lab.turn_to((lab.page() + 1) % pages),
            Action::PageUp => lab.turn_to((lab.page() + pages - 1) % pages),
            Action::Find => self.pick_formula(Pick::Formula),
            Action::Drill => {
                self.begin_drill(&self.lab.experiment.formula.name.clone(), fresh_seed())
            }
            Action::NextPane | Action::PreviousPane => {
                lab.reads_working ^= true;
                lab.step = lab.reads_working.then_some(lab.step.unwrap_or(0));
            }
            Action::Picture => lab.hides_picture ^= true,
            Action::Zoom => lab.zoomed ^= true,
            Action::Cancel => match lab.came_from {
                Some(view) => self.view = view,
                None => lab.zoomed = false,
            },
            Action::Restart => lab.experiment = Experiment::example(lab.experiment.page),
            Action::Add => lab.experiment.add_item(&slider),
            Action::Remove if lab.experiment.sliders().len() > 1 => {
                lab.experiment.remove_item(&slider)
            }
            Action::Activate if slider.is_numeric() => {
                let (voice, experiment) = (&self.voice, &lab.experiment);
                let prompt =
                    Prompt::new(Purpose::Slider, voice.typed(&slider.shape, &slider.value));
                let about = voice.say(&slider.shape.allowed());
                self.modal = Some(Modal::Prompt(
                    prompt.titled(sliders::label(voice, experiment, &slider), about),
                ));
            }
            _ => {
                let action = if action == Action::Activate { Action::Mark } else { action };
                if let Some(value) = sliders::moved(&slider, action) {
                    lab.experiment = lab.experiment.with(&slider, value);
                } else if lab.reads_working {
                    lab.step = action.moved(lab.step.unwrap_or(0), steps, 1).or(lab.step);
                } else {
                    lab.cursor = action
                        .moved(lab.cursor, lab.experiment.sliders().len(), 1)
                        .unwrap_or(lab.cursor);
                }
            }
        }
    }

    pub(super) fn type_into_slider(&mut self, typed: &str) -> Result<(), Message> {
        if let Some(slider) = self.lab.slider() {
            self.lab.experiment = self.lab.experiment.with(&slider, slider.shape.parse(typed)?);
        }
        Ok(())
    }

    pub(super) fn point_in_lab(&mut self, pane: Pane, row: usize, column: usize) {
        let lab = &mut self.lab;
        lab.reads_working = pane == Pane::Log;
        if pane == Pane::Body {
            lab.cursor = row;
            if let Some((slider, stop)) = lab.slider().zip(column.checked_sub(1)) {
                lab.experiment = lab
                    .experiment
                    .with(&slider, slider.stops[stop.min(slider.stops.len() - 1)].1.clone());
            }
        }
    }

    pub(super) fn pick_formula(&mut self, pick: fn(usize) -> Pick) {
        let item = |(index, page): (usize, &LabPage)| {
            let experiment = Experiment::example(page);
            Item {
                label: self.voice.word(&format!("page-{}", page.formula)),
                detail: page.formula.clone(),
                about: page_text(&self.voice, &experiment, "meaning"),
                pick: pick(index),
            }
        };
        let picker =
            Picker::new(tr!(self.voice, "lab-pick"), PAGES.iter().enumerate().map(item).collect());
        self.modal = Some(Modal::Picker(picker.at(self.lab.page())));
    }

    pub(super) fn lab_hint(&self) -> String {
        let (voice, lab) = (&self.voice, &self.lab);
        let step = lab
            .step
            .filter(|_| lab.reads_working)
            .and_then(|step| lab.experiment.work().ok()?.1.into_iter().nth(step));
        let Some(slider) = lab.slider().filter(|_| step.is_none()) else {
            return step.map(|step| voice.source_help(step.source)).unwrap_or_default();
        };
        let range = if let Shape::Number(range) = slider.shape.when_set() {
            Some(voice.range(range))
        } else {
            None
        };
        let label = sliders::label(voice, &lab.experiment, &slider);
        tr!(voice, "lab-hint", label, numeric = range.is_some(), range = range.unwrap_or_default())
    }

    pub(super) fn lab_offers(&self) -> Vec<Offer> {
        let lab = &self.lab;
        let mut offers = Vec::from_iter(lab.came_from.map(|_| (Action::Cancel, "offer-return")));
        offers.extend([(Action::Find, "offer-formula"), (Action::PageDown, "offer-next-formula")]);
        if lab.experiment.picture().is_some() {
            offers.push((
                Action::Picture,
                if lab.hides_picture { "offer-picture" } else { "offer-plot" },
            ));
        }
        offers.extend([(Action::Drill, "offer-drill"), (Action::NextPane, "offer-pane")]);
        if lab.slider().is_some_and(|slider| lab.experiment.has_lists(&slider)) {
            offers.extend([(Action::Add, "offer-add"), (Action::Remove, "offer-remove")]);
        }
        offers.extend([(Action::Restart, "offer-default"), (Action::Zoom, "offer-zoom")]);
        offers
    }
}
