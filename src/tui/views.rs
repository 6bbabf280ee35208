//! The views, and the way to whichever is showing.

use ratatui::layout::Rect;

use super::app::App;
use super::canvas::Canvas;
use super::keys::Action;
use crate::actor::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "view-")]
pub enum View {
    #[default]
    Fight,
    Odds,
    Tune,
    Lab,
    Rules,
    Review,
    Lessons,
}

/// A part of the screen that has a cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pane {
    Panel(Side),
    Log,
    Coach,
    /// The list of any view but the fight.
    Body,
    Plot,
    Tabs,
}

/// A key that the footer offers, and its word.
pub type Offer = (Action, &'static str);

impl View {
    pub fn action(self) -> Action {
        match self {
            View::Fight => Action::FightView,
            View::Odds => Action::OddsView,
            View::Tune => Action::TuneView,
            View::Rules => Action::RulesView,
            View::Review => Action::ReviewView,
            View::Lab => Action::LabView,
            View::Lessons => Action::LessonsView,
        }
    }
}

impl App {
    pub(super) fn act_in_view(&mut self, action: Action) {
        match self.view {
            View::Fight => self.act_in_fight(action),
            View::Odds => self.act_in_odds(action),
            View::Tune => self.act_in_tune(action),
            View::Rules => self.act_in_rules(action),
            View::Review => self.act_in_review(action),
            View::Lab => self.act_in_lab(action),
            View::Lessons => self.act_in_lessons(action),
        }
    }

    pub(super) fn draw_view(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self.view {
            View::Fight => self.draw_fight(canvas, area),
            View::Odds => self.draw_odds(canvas, area),
            View::Tune => self.draw_tune(canvas, area),
            View::Rules => self.draw_rules(canvas, area),
            View::Review => self.draw_review(canvas, area),
            View::Lab => self.draw_lab(canvas, area),
            View::Lessons => self.draw_lessons(canvas, area),
        }
    }

    pub(super) fn hint(&self) -> String {
        match self.view {
            View::Fight => self.fight_hint(),
            View::Odds => self.odds_hint(),
            View::Tune => self.tune_hint(),
            View::Rules => self.rules_hint(),
            View::Review => self.review_hint(),
            View::Lab => self.lab_hint(),
            View::Lessons => self.lessons_hint(),
        }
    }

    /// The most needed first.
    pub(super) fn offers(&self) -> Vec<Offer> {
        match self.view {
            View::Fight => self.fight_offers(),
            View::Odds => self.odds_offers(),
            View::Tune => self.tune_offers(),
            View::Rules => self.rules_offers(),
            View::Review => self.review_offers(),
            View::Lab => self.lab_offers(),
            View::Lessons => self.lessons_offers(),
        }
    }

    /// Moves the cursor to where a click landed.
    pub(super) fn point_at(&mut self, pane: Pane, row: usize, column: usize) {
        match (pane, self.view) {
            (_, View::Lab) => self.point_in_lab(pane, row, column),
            (_, View::Lessons) => self.point_in_lessons(row, column),
            (Pane::Panel(side), _) => self.point_in_panel(side, row, column),
            (Pane::Log, _) => self.fight.log.point_at(row, column),
            (Pane::Coach, _) => self.fight.coach.cursor = row,
            (_, View::Review) => self.go_to_round(column),
            (Pane::Plot, View::Odds) => self.odds.chart = column,
            (_, View::Odds) => self.odds.cursor = row,
            (_, View::Tune) => self.point_in_tune(pane, row, column),
            (_, View::Rules) => self.rules.cursor = row,
            (_, View::Fight) => {}
        }
    }
}
