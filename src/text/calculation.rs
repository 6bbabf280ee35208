//! A calculation, folded into parts that each open on their answer.

use std::ops::Range;

use super::{Voice, tr};
use crate::engine::{DamageStage, Step, Summary};
use crate::message::{Message, Source};

/// Some steps, and one line that stands for them.
#[derive(Clone, Debug, PartialEq)]
pub struct CalculationPart {
    pub label: String,
    pub answer: String,
    pub steps: Range<usize>,
    /// That of its least certain step.
    pub source: Source,
    /// Whether its steps say more than its line.
    pub unfolds: bool,
}

/// A stage of a blow, to a tenth of a point.
#[derive(Clone, Debug, PartialEq)]
pub struct WayRow {
    pub label: String,
    pub before: f64,
    pub after: f64,
}

impl Voice {
    pub fn parts(&self, steps: &[Step]) -> Vec<CalculationPart> {
        let chunks =
            steps.chunk_by(|step, next| step.ends_part.is_none() && next.heading.is_none());
        let mut start = 0;
        let part = |chunk: &[Step]| {
            let last = chunk.last()?;
            let (label, answer) = self.summary(chunk[0].heading.as_ref(), last);
            let has_words = matches!(last.ends_part, Some(Summary::Said(_) | Summary::Damage(..)));
            // The last step's own line has said so already.
            let says_so = last.is_forced && !has_words;
            let answer =
                self.forced_if(!says_so && chunk.iter().any(|step| step.is_forced), answer);
            let (steps, source) =
                (start..start + chunk.len(), chunk.iter().map(|step| step.source).max()?);
            start = steps.end;
            Some(CalculationPart {
                label,
                answer,
                steps,
                source,
                unfolds: has_words || chunk.len() > 1,
            })
        };
        chunks.filter_map(part).collect()
    }

    fn summary(&self, heading: Option<&Message>, last: &Step) -> (String, String) {
        match &last.ends_part {
            Some(Summary::Said(said)) => (
                self.render(&said.id, Some("label"), &said.args).unwrap_or_default(),
                self.say(said),
            ),
            Some(Summary::Damage(way, damage)) => {
                (tr!(self, "way-damage"), self.way_as_sum(way, *damage))
            }
            Some(Summary::LastStep) | None => {
                let line = self.line(last);
                match heading {
                    Some(heading) => {
                        (self.say(heading), format!("{}: {}", line.label, line.working))
                    }
                    None => (line.label, line.working),
                }
            }
        }
    }

    /// Each change is the difference of two totals as they are shown, so the rows add up.
    pub fn way_rows(&self, way: &[DamageStage]) -> Vec<WayRow> {
        let mut shown = 0.0;
        let row = |stage: &DamageStage| {
            let after = tenths(stage.total);
            WayRow {
                label: self.say(&stage.label),
                before: std::mem::replace(&mut shown, after),
                after,
            }
        };
        way.iter().map(row).collect()
    }

    fn way_as_sum(&self, way: &[DamageStage], damage: i32) -> String {
        let rows = self.way_rows(way);
        let term = |(index, WayRow { label, before, after }): (usize, &WayRow)| {
            let sign = match index {
                0 => "",
                _ if after > before => " + ",
                _ => " − ",
            };
            format!("{sign}{label} {}", self.number((after - before).abs()))
        };
        let (sum, exact) = (
            String::from_iter(rows.iter().enumerate().map(term)),
            rows.last().map_or(0.0, |row| row.after),
        );
        tr!(self, "part-damage", sum, exact, rounds = exact != f64::from(damage), result = damage)
    }
}

/// To a tenth, but never onto a half from below, which would look as if it should round up.
fn tenths(exact: f64) -> f64 {
    let near = (exact * 10.0 + 1e-9).round() / 10.0;
    if near.fract() == 0.5 && exact < near - 1e-9 { near - 0.1 } else { near }
}
