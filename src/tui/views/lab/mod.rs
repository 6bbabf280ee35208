//! The Lab view: any formula, with a slider for each input.

mod figures;
mod page;
mod state;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::figures::Curves;
use self::state::{INPUTS, WORKING};
use crate::actor::Side;
use crate::engine::Step;
use crate::form::Shape;
use crate::games::{Game, Rules};
use crate::lab::{Drill, Experiment, LabPage, Slider};
use crate::session::fresh_seed;
use crate::text::{Voice, page_text, page_title, tr};
use crate::tui::canvas::{Canvas, Pane};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::view::{Needs, View};
use crate::tui::widgets::sliders;
use crate::workers::AnyTask;

pub use self::state::LabView;

const NAME: ViewName = "lab";

impl LabView {
    fn open(
        &mut self,
        experiment: Experiment,
        keeps_rules: bool,
        context: &ViewContext,
    ) -> Effects {
        self.follow(context.session.matchup().game());
        self.show(experiment);
        (self.came_from, self.keeps_rules) = (Some(context.showing), keeps_rules);
        self.keep_in_step(context);
        Effects::show(NAME)
    }

    /// A step that comes before any formula belongs with the first.
    fn inspect(
        &mut self,
        steps: &[Step],
        index: usize,
        keeps_rules: bool,
        context: &ViewContext,
    ) -> Effects {
        let own = Vec::from_iter(
            Some(context.session.matchup().game().clone()).filter(|it| it.own_text().is_some()),
        );
        let single = steps.get(index).and_then(|step| Experiment::of_single_formula(step, &own));
        let named = steps.iter().skip(index).find_map(|step| step.formula.as_ref());
        let Some(experiment) = single.or_else(|| Experiment::of_step(named?, &own)) else {
            return Effects::info(tr!(context.voice, "lab-no-formula"));
        };
        let shown = self.open(experiment, keeps_rules, context);
        // A formula of the user's own may read the attacker, who is the one that gives this result.
        for attacker in [Side::A, Side::B, Side::A] {
            self.attacker = attacker;
            self.keep_in_step(context);
            let working = self.experiment.work().map(|(_, steps)| steps).unwrap_or_default();
            self.step = working.iter().position(|step| step.repeats(&steps[index]));
            if self.step.is_some() {
                break;
            }
        }
        let id = if self.step.is_some() { "lab-opened" } else { "lab-opened-near" };
        shown.and(Effects::info(tr!(context.voice, id, back = KeyAction::Cancel.key())))
    }

    /// It gives the place of a page.
    fn formula_picker(&self, context: &ViewContext) -> Picker<usize> {
        let voice = &context.voice;
        let item = |(index, page): (usize, &Arc<LabPage>)| {
            let example = under_users_rules(Experiment::example(page), Side::A, context);
            PickerItem {
                label: page_title(voice, &example),
                detail: page.formula.clone(),
                about: page_text(voice, &example, "meaning"),
                value: index,
            }
        };
        Picker::new(tr!(voice, "lab-pick"), self.pages.iter().enumerate().map(item)).at(self.page())
    }

    fn ask_value(&self, slider: Slider, voice: &Voice) -> Effects {
        let (title, about) =
            (sliders::label(voice, &self.experiment, &slider), voice.say(&slider.shape.allowed()));
        let prompt = Prompt::new(title, about, voice.typed(&slider.shape, &slider.value));
        prompt.then_in(move |view: &mut LabView, typed, context| match slider.shape.parse(&typed) {
            Ok(value) => {
                view.experiment = view.experiment.with(&slider, value);
                Effects::none()
            }
            Err(message) => Effects::refuse(context.voice.say(&message)),
        })
    }

    fn move_slider_or_cursor(&mut self, slider: &Slider, action: KeyAction) {
        let action = if action == KeyAction::Activate { KeyAction::Mark } else { action };
        if let Some(value) = sliders::moved(slider, action) {
            self.experiment = self.experiment.with(slider, value);
        } else if self.reads_working {
            let steps = self.experiment.work().map_or(0, |(_, steps)| steps.len());
            self.step = action.moved(self.step.unwrap_or(0), steps, 1).or(self.step);
        } else {
            self.cursor = action
                .moved(self.cursor, self.experiment.sliders().len(), 1)
                .unwrap_or(self.cursor);
        }
    }
}

fn drill(page: &Arc<LabPage>) -> Effects {
    Effects::request(ViewRequest::Drill(Drill {
        page: page.clone(),
        seed: fresh_seed(),
        difficulty: Default::default(),
        length: Drill::USUAL_LENGTH,
    }))
}

/// With the rules and the fighters of the first session that has the formula, or else the defaults.
fn under_users_rules(experiment: Experiment, attacker: Side, context: &ViewContext) -> Experiment {
    // Another version of a game file may have another formula under the name.
    let has_it = |game: &Arc<Game>| match experiment.origin.file {
        Some(_) => *game == experiment.origin,
        None => game.formula(&experiment.formula.name).is_some(),
    };
    let Some(session) = context.sessions().find(|it| has_it(it.matchup().game())) else {
        return Experiment {
            rules: Rules::default_for(&experiment.origin),
            fighters: None,
            ..experiment
        };
    };
    let matchup = session.matchup();
    let sheets = [attacker, attacker.other()]
        .map(|side| matchup.loadout(session.member(side)).sheet.clone());
    Experiment { rules: matchup.rules.clone(), fighters: Some(Arc::new(sheets)), ..experiment }
}

impl View for LabView {
    fn name(&self) -> ViewName {
        NAME
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        self.follow(context.session.matchup().game());
        let (voice, pages) = (&context.voice, self.pages.len());
        if context.showing != NAME {
            // It has claimed the drill from another view.
            return self.formula_picker(context).then_in(|view: &mut LabView, page, _| {
                view.pages.get(page).map(drill).unwrap_or_default()
            });
        }
        let Some(slider) = self.slider() else {
            // Every item of a list has been removed.
            self.experiment = Experiment::example(&self.experiment.page);
            return Effects::none();
        };
        match action {
            KeyAction::PageDown => self.turn_to((self.page() + 1) % pages),
            KeyAction::PageUp => self.turn_to((self.page() + pages - 1) % pages),
            KeyAction::Find => {
                return self.formula_picker(context).then_in(|view: &mut LabView, page, _| {
                    view.turn_to(page.min(view.pages.len() - 1));
                    Effects::none()
                });
            }
            KeyAction::Drill => return drill(&self.experiment.page),
            KeyAction::NextPane | KeyAction::PreviousPane => {
                self.reads_working ^= true;
                self.step = self.reads_working.then_some(self.step.unwrap_or(0));
            }
            KeyAction::Picture => self.hides_picture ^= true,
            KeyAction::Zoom => self.zoomed ^= true,
            KeyAction::Cancel => match self.came_from {
                Some(view) => return Effects::show(view),
                None => self.zoomed = false,
            },
            KeyAction::Restart => self.experiment = Experiment::example(&self.experiment.page),
            KeyAction::Add => self.experiment.add_item(&slider),
            KeyAction::Remove if self.experiment.sliders().len() > 1 => {
                self.experiment.remove_item(&slider)
            }
            KeyAction::Activate if slider.is_numeric() => return self.ask_value(slider, voice),
            _ => self.move_slider_or_cursor(&slider, action),
        }
        Effects::none()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &ViewContext) {
        self.draw_page(canvas, area);
    }

    fn click(&mut self, pane: Pane, row: usize, column: usize, _: &mut ViewContext) -> Effects {
        self.reads_working = pane == WORKING;
        if pane == INPUTS {
            self.cursor = row;
            if let Some((slider, stop)) = self.slider().zip(column.checked_sub(1)) {
                let (_, value) = &slider.stops[stop.min(slider.stops.len() - 1)];
                self.experiment = self.experiment.with(&slider, value.clone());
            }
        }
        Effects::none()
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        self.follow(context.session.matchup().game());
        if !self.keeps_rules {
            self.experiment = under_users_rules(self.experiment.clone(), self.attacker, context);
        }
        self.cursor = self.cursor.min(self.experiment.sliders().len().saturating_sub(1));
        if let Some(curves) = self.plotting.take_answer() {
            self.curves = Some(curves);
        }
    }

    fn ask_tasks(&mut self, _: &ViewContext) {
        let Experiment { inputs, rules, fighters, .. } = &self.experiment;
        let question = (self.page(), inputs.clone(), rules.clone(), fighters.clone(), self.cursor);
        if !self.plotting.is_about(&question)
            && let Some(slider) = self.slider()
        {
            let experiment = self.experiment.clone();
            self.plotting.ask_once(question, |watch| Curves::of(experiment, slider, watch));
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.plotting]
    }

    fn needs(&self, _: KeyAction) -> Needs {
        Needs::Nothing
    }

    fn claims(&self) -> &'static [KeyAction] {
        &[KeyAction::Drill]
    }

    fn receive(&mut self, request: &ViewRequest, context: &mut ViewContext) -> Effects {
        match request {
            ViewRequest::ShowFormula { experiment, keeps_rules } => {
                self.open((**experiment).clone(), *keeps_rules, context)
            }
            ViewRequest::ShowStep { steps, index, keeps_rules } => {
                self.inspect(steps, *index, *keeps_rules, context)
            }
            _ => Effects::none(),
        }
    }

    fn hide(&mut self) {
        (self.came_from, self.keeps_rules) = (None, false);
    }

    fn hint(&self, ViewContext { voice, .. }: &ViewContext) -> String {
        let step = self
            .step
            .filter(|_| self.reads_working)
            .and_then(|step| self.experiment.work().ok()?.1.into_iter().nth(step));
        let Some(slider) = self.slider().filter(|_| step.is_none()) else {
            return step.map(|step| voice.source_help(step.source)).unwrap_or_default();
        };
        let range = if let Shape::Number(range) = slider.shape.when_set() {
            Some(voice.range(range))
        } else {
            None
        };
        let label = sliders::label(voice, &self.experiment, &slider);
        tr!(voice, "lab-hint", label, numeric = range.is_some(), range = range.unwrap_or_default())
    }

    fn offers(&self, _: &ViewContext) -> Vec<Offer> {
        let mut offers =
            Vec::from_iter(self.came_from.map(|_| (KeyAction::Cancel, "offer-return")));
        offers.extend([
            (KeyAction::Find, "offer-formula"),
            (KeyAction::PageDown, "offer-next-formula"),
        ]);
        if self.experiment.picture().is_some() {
            offers.push((
                KeyAction::Picture,
                if self.hides_picture { "offer-picture" } else { "offer-plot" },
            ));
        }
        offers.extend([(KeyAction::Drill, "offer-drill"), (KeyAction::NextPane, "offer-pane")]);
        if self.slider().is_some_and(|slider| self.experiment.has_lists(&slider)) {
            offers.extend([(KeyAction::Add, "offer-add"), (KeyAction::Remove, "offer-remove")]);
        }
        offers.extend([(KeyAction::Restart, "offer-default"), (KeyAction::Zoom, "offer-zoom")]);
        offers
    }
}
