//! Finding a row of the weights or the roster.

use super::state::TuneView;
use super::tools::ToolResult;
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects};
use crate::tui::flows::search::search_list;

impl TuneView {
    /// The fields are known before their weights are.
    pub fn find_weight(&self, ViewContext { session, voice, .. }: &ViewContext) -> Effects {
        let fields = match self.task.answer() {
            Some(ToolResult::Weights(_, weights)) => weights.iter().map(|it| &it.tunable).collect(),
            _ => Vec::from_iter(self.tunables.iter().filter(|it| it.owner == self.owner)),
        };
        let rows = fields.into_iter().map(|it| (voice.tunable(session.matchup(), it), it.name()));
        search_list(voice, rows).then_in(|view: &mut TuneView, name, _| {
            view.sought = Some(name);
            Effects::none()
        })
    }

    pub fn go_to_sought_weight(&mut self) {
        if let Some(ToolResult::Weights(_, weights)) = self.task.answer()
            && let Some(name) = self.sought.take()
        {
            self.row = weights.iter().position(|it| it.tunable.name() == name).unwrap_or(self.row);
        }
    }

    pub fn find_fighter(&self, ViewContext { voice, .. }: &ViewContext) -> Effects {
        let standings = &self.roster.standings;
        let ranked = standings.question().zip(standings.answer()).into_iter();
        let ranked =
            ranked.flat_map(|((_, chosen), roster)| roster.ranking.iter().map(|&it| &chosen[it]));
        let names = voice.told_apart(ranked.map(|it| (&*it.name, it.whence(voice))));
        search_list(voice, names.into_iter().zip(0..)).then_in(|view: &mut TuneView, row, _| {
            view.roster.row = row;
            Effects::none()
        })
    }
}
