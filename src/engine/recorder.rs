//! The trace that keeps what it is told.

use std::cell::Cell;
use std::rc::Rc;

use super::{Blow, Event, Scene, Step, Summary, Tone, Trace};
use crate::actor::Actor;
use crate::message::Message;

/// How much a [`Recorder`] keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    Nothing,
    #[default]
    Events,
    /// Events with their pictures, and no steps.
    Scenes,
    Working,
}

#[derive(Default)]
pub struct Recorder {
    pub detail: Detail,
    /// Whether there has been an event, kept or not.
    pub heard: bool,
    pub events: Vec<Event>,
    /// The dice set it when they force a roll, and that roll's step takes it.
    pub just_forced: Rc<Cell<bool>>,
    /// The steps that no event has claimed yet.
    steps: Vec<Step>,
    heading: Option<Message>,
    formula: Option<Message>,
    scene: Scene,
}

impl Recorder {
    /// The result of `work`, and its calculation.
    pub fn working<V>(work: impl FnOnce(&mut Recorder) -> V) -> (V, Vec<Step>) {
        let mut recorder = Recorder { detail: Detail::Working, ..Recorder::default() };
        let result = work(&mut recorder);
        (result, recorder.steps)
    }

    fn record(
        &mut self,
        actor: Option<Actor>,
        tone: Tone,
        blow: Option<Blow>,
        message: impl FnOnce() -> Message,
    ) {
        (self.heard, self.formula) = (true, None);
        self.just_forced.set(false);
        if self.detail != Detail::Nothing {
            let steps = std::mem::take(&mut self.steps);
            let scene = self.explains().then(|| Box::new(std::mem::take(&mut self.scene)));
            self.events.push(Event { actor, tone, message: message(), blow, steps, scene });
        }
    }
}

impl Trace for Recorder {
    fn explains(&self) -> bool {
        matches!(self.detail, Detail::Scenes | Detail::Working)
    }

    fn step(&mut self, step: impl FnOnce() -> Step) {
        if self.detail == Detail::Working {
            self.steps.push(Step {
                heading: self.heading.take(),
                formula: self.formula.clone(),
                is_forced: self.just_forced.take(),
                ..step()
            });
        }
    }

    fn apart_from_roll<V>(&mut self, work: impl FnOnce(&mut Self) -> V) -> V {
        let just_forced = self.just_forced.take();
        let result = work(self);
        self.just_forced.set(just_forced);
        result
    }

    fn heading(&mut self, heading: impl FnOnce() -> Message) {
        (self.heading, self.formula) = ((self.detail == Detail::Working).then(heading), None);
    }

    fn formula(&mut self, formula: impl FnOnce() -> Message) {
        self.formula = (self.detail == Detail::Working).then(formula);
    }

    fn sum_up(&mut self, summary: impl FnOnce(&Scene) -> Summary) {
        if let Some(last) = self.steps.last_mut().filter(|last| last.ends_part.is_none()) {
            last.ends_part = Some(summary(&self.scene));
        }
    }

    fn scene(&mut self, add: impl FnOnce(&mut Scene)) {
        if self.explains() {
            add(&mut self.scene);
        }
    }

    fn close(&mut self) {
        if let Some(last) = self.events.last_mut() {
            last.steps.append(&mut self.steps);
            self.scene = Scene::default();
        }
    }

    fn event(&mut self, actor: Option<Actor>, tone: Tone, message: impl FnOnce() -> Message) {
        self.record(actor, tone, None, message);
    }

    fn blow(&mut self, blow: Blow, message: impl FnOnce() -> Message) {
        self.record(Some(blow.attacker), blow.tone, Some(blow), message);
    }
}
