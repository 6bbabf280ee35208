//! From a tool's settings to what it asks.

use super::entrants::{Entrant, Group};
use super::state::{Tool, TuneView};
use super::study::{Bench, Study};
use super::study_state::{RosterWork, Setting};
use crate::actor::Side;
use crate::report::Pages;
use crate::tui::context::ViewContext;
use crate::tui::flows::reports::Spelling;

/// A larger group is left out of a comparison until the user ticks its fighters.
const MOST_UNASKED_BUILDS: usize = 8;

impl TuneView {
    pub fn settings(&self) -> Vec<Setting> {
        let studies = &self.studies;
        match self.tool {
            Tool::Compare if studies.compares_rules => vec![Setting::Subject, Setting::Fighters],
            Tool::Compare => vec![Setting::Subject, Setting::Builds, Setting::Opponents],
            Tool::Optimize => {
                vec![Setting::Spend, Setting::Points, Setting::Choose, Setting::Opponents]
            }
            Tool::Even => {
                let has_values = studies.task.answer().is_some_and(|it| !it.evened.is_empty());
                [Setting::EvenBy, Setting::Along, Setting::Fighters]
                    .into_iter()
                    .chain(has_values.then_some(Setting::SaveEvened))
                    .collect()
            }
            Tool::Files if studies.opened.is_none() => {
                let kept =
                    studies.history.answer().into_iter().flatten().cloned().map(Setting::Kept);
                [Setting::ImportSheet, Setting::ExportSheet, Setting::Fighters]
                    .into_iter()
                    .chain(kept)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the entrant at this place is among those that a setting names.
    pub fn is_among(&self, setting: &Setting, place: usize) -> bool {
        let (all, studies) = (&self.roster.all, &self.studies);
        // The two sides come first, and are listed once if they are alike.
        let is_second =
            all[place].side.is_some() && all.get(place + 1).is_none_or(|it| it.side.is_none());
        match setting {
            Setting::Opponents => studies.opponents.has(&all[place], is_second),
            Setting::Builds => {
                let saved = self.roster.members(Group::Saved).take(MOST_UNASKED_BUILDS + 1).count();
                let by_default = match all[place].group() {
                    Group::InHand => all[place].side == Some(Side::A),
                    Group::Saved => saved <= MOST_UNASKED_BUILDS,
                    Group::BuiltIn => saved == 0,
                };
                studies.builds.has(&all[place], by_default)
            }
            _ => self.roster.takes_part[place],
        }
    }

    pub fn entrants_of(&self, setting: &Setting) -> Vec<Entrant> {
        let places = (0..self.roster.all.len()).filter(|&place| self.is_among(setting, place));
        places.map(|place| self.roster.all[place].clone()).collect()
    }

    /// Or the id of what the user is to do first.
    pub fn study(&self, context: &ViewContext) -> Result<Study, &'static str> {
        let (studies, of) = (&self.studies, |setting| self.entrants_of(&setting));
        let (fighters, opponents, allowance) =
            (of(Setting::Fighters), of(Setting::Opponents), studies.allowance.clone());
        match (self.tool, studies.roster_work.clone()) {
            (Tool::Why, _) => Ok(Study::Why),
            (Tool::Files, _) => Err("study-no-history"),
            _ if self.roster.all.is_empty() => Err("odds-working"),
            (Tool::Compare, _) if !studies.compares_rules => {
                Ok(Study::Builds { builds: of(Setting::Builds), opponents })
            }
            (Tool::Compare, _) if context.session.matchup().rules.is_default() => {
                Err("study-change-rules")
            }
            (Tool::Compare, _) => Ok(Study::Rules(fighters)),
            (Tool::Optimize, _) if allowance.spend.is_empty() && allowance.choose.is_empty() => {
                Err("study-pick-purchases")
            }
            (Tool::Optimize, _) => Ok(Study::Optimize { allowance, opponents }),
            (_, Some(RosterWork::EvenBy(field))) => Ok(Study::Even { fighters, field }),
            (_, Some(RosterWork::Along(span))) => Ok(Study::Along { fighters, span }),
            (_, None) => Err("study-pick-field"),
        }
    }

    pub fn ask_study(&mut self, context: &ViewContext) {
        self.roster.ask_entrants(context);
        let library = context.library.clone();
        let Ok(study) = self.study(context) else {
            self.studies.task.forget();
            if self.tool == Tool::Files && !self.studies.history.is_about(&()) {
                self.studies.history.ask_once((), move |_| Ok(Pages::kept(&library)));
            }
            return;
        };
        let question = (context.session.matchup().clone(), study.clone());
        if !self.studies.task.is_about(&question) {
            let spelling = Spelling::of(&context.session);
            self.studies.task.ask_once(question, move |watch| {
                Bench { spelling: &spelling, library: &library, watch }.answer(&study)
            });
        }
    }

    pub fn shown_pages(&self) -> Option<&Pages> {
        match self.tool {
            Tool::Files => self.studies.opened.as_ref(),
            _ => self.studies.task.answer().map(|it| &it.pages),
        }
    }
}
