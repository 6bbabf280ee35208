//! An open calculation: its parts, of which some are unfolded, and a cursor.

use std::collections::BTreeSet;

use crate::engine::Step;
use crate::text::{CalculationPart, Voice};
use crate::tui::widgets::calculation::WorkingRow;

#[derive(Default)]
pub struct Folds {
    unfolded: BTreeSet<usize>,
    /// Among the rows in view. With none, the cursor is on the log's own line.
    pub cursor: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct FoldRow {
    pub part: usize,
    /// With none, this is the line that stands for the whole part.
    pub step: Option<usize>,
}

impl Folds {
    pub fn rows(&self, parts: &[CalculationPart]) -> Vec<FoldRow> {
        let rows_of = |(part, it): (usize, &CalculationPart)| {
            let is_open = it.unfolds && self.unfolded.contains(&part);
            let steps = it.steps.clone().filter(move |_| is_open).map(Some);
            [None].into_iter().chain(steps).map(move |step| FoldRow { part, step })
        };
        parts.iter().enumerate().flat_map(rows_of).collect()
    }

    pub fn selected(&self, parts: &[CalculationPart]) -> Option<FoldRow> {
        self.rows(parts).get(self.cursor?).copied()
    }

    pub fn is_unfolded(&self, part: usize) -> bool {
        self.unfolded.contains(&part)
    }

    /// Folds or unfolds a part, and puts the cursor on its line.
    pub fn set(&mut self, parts: &[CalculationPart], part: usize, unfolded: bool) {
        if unfolded {
            self.unfolded.insert(part);
        } else {
            self.unfolded.remove(&part);
        }
        self.cursor = self.rows(parts).iter().position(|row| row.part == part);
    }

    /// Unfolds every part, or folds them all if they are unfolded already.
    pub fn toggle_all(&mut self, parts: &[CalculationPart]) {
        let all = BTreeSet::from_iter(0..parts.len());
        let part = self.selected(parts).map(|row| row.part);
        self.unfolded = if self.unfolded == all { BTreeSet::new() } else { all };
        self.cursor = self.rows(parts).iter().position(|row| Some(row.part) == part);
    }

    pub fn working_rows(&self, voice: &Voice, steps: &[Step]) -> Vec<WorkingRow> {
        let parts = voice.parts(steps);
        let row = |FoldRow { part, step }| match step {
            Some(step) => {
                let row = WorkingRow::of_step(voice, &steps[step]);
                WorkingRow { heading: None, label: format!("   {}", row.label), ..row }
            }
            None => {
                let CalculationPart { label, answer, source, unfolds, .. } = parts[part].clone();
                let sign = match (unfolds, self.is_unfolded(part)) {
                    (false, _) => ' ',
                    (true, false) => '▸',
                    (true, true) => '▾',
                };
                WorkingRow { heading: None, label: format!("{sign} {label}"), text: answer, source }
            }
        };
        self.rows(&parts).into_iter().map(row).collect()
    }
}
