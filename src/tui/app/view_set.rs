//! The registered views, of which one is showing.

use std::any::{Any, TypeId};
use std::collections::HashMap;

use crate::session::SessionId;
use crate::tui::keys::{KeyAction, ViewName};
use crate::tui::view::View;
use crate::tui::views::VIEWS;

pub struct ViewSet {
    /// In the order of [`VIEWS`].
    views: Vec<Box<dyn View>>,
    showing: usize,
    session: SessionId,
    /// By their session, and their place among the views.
    parked: HashMap<(SessionId, usize), Box<dyn View>>,
}

impl ViewSet {
    pub fn new(session: SessionId) -> ViewSet {
        let views = VIEWS.iter().map(|view| (view.make)()).collect();
        ViewSet { views, showing: 0, session, parked: HashMap::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &dyn View> {
        self.views.iter().map(|view| &**view)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn View> {
        self.views.iter_mut().map(|view| &mut **view)
    }

    pub fn showing(&self) -> &dyn View {
        &*self.views[self.showing]
    }

    pub fn showing_mut(&mut self) -> &mut dyn View {
        &mut *self.views[self.showing]
    }

    pub fn show(&mut self, name: ViewName) {
        let place = self.all().position(|view| view.name() == name);
        if let Some(place) = place.filter(|&place| place != self.showing) {
            self.showing_mut().hide();
            shelve_tasks(self.showing_mut());
            self.showing = place;
        }
    }

    /// The view that an action is for.
    pub fn taking(&mut self, action: KeyAction) -> &mut dyn View {
        let mut in_turn = [self.showing].into_iter().chain(0..self.views.len());
        let claimant = in_turn.find(|&place| self.views[place].claims().contains(&action));
        &mut *self.views[claimant.unwrap_or(self.showing)]
    }

    pub fn of_type(&mut self, wanted: TypeId) -> Option<&mut dyn Any> {
        let mut all = self.all_mut().map(|view| view as &mut dyn Any);
        all.find(|view| (**view).type_id() == wanted)
    }

    /// Parks the views of the last session, and takes up this one's.
    pub fn follow(&mut self, session: SessionId) {
        if session == self.session {
            return;
        }
        for (place, view) in VIEWS.iter().enumerate().filter(|(_, it)| it.is_for_each_ruleset) {
            let next = self.parked.remove(&(session, place)).unwrap_or_else(view.make);
            let mut last = std::mem::replace(&mut self.views[place], next);
            last.park();
            shelve_tasks(&mut *last);
            self.parked.insert((self.session, place), last);
        }
        self.session = session;
    }
}

fn shelve_tasks(view: &mut dyn View) {
    for task in view.tasks() {
        task.shelve();
    }
}
