//! One page of the lab.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{figures, sliders};
use crate::engine::Step;
use crate::lab::{Experiment, PAGES};
use crate::message::Source;
use crate::text::{Voice, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, cut, wrap};
use crate::tui::fight::derivation_lines;
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Pane;

/// From this width on, the picture stands beside the plot.
pub const WIDE: u16 = 120;
const LEAST_MIDDLE: u16 = 9;

/// Its `formula`, its `meaning`, or the `reference` that a question on it needs.
pub fn page_text(voice: &Voice, experiment: &Experiment, part: &str) -> String {
    voice.render(&format!("page-{}", experiment.formula.name), Some(part), &[]).unwrap_or_default()
}

impl App {
    pub(in crate::tui) fn draw_lab(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, lab, experiment) = (&self.voice, &self.lab, &self.lab.experiment);
        let worked = experiment.work();
        let steps = worked.as_ref().map_or(&[][..], |(_, steps)| steps);
        let width = usize::from(area.width) - 2;
        let working = match &worked {
            Ok(_) => {
                derivation_lines(voice, steps, width, lab.step.filter(|&step| step < steps.len()))
            }
            Err(problem) => {
                let text = wrap(&voice.say(&problem.clone().describe()), width - 1).into_iter();
                text.map(|line| (0, Line::styled(format!(" {line}"), theme::ERROR))).collect()
            }
        };
        let mut head = self.lab_heading(steps, width);
        if lab.zoomed {
            head.truncate(1);
        }
        let spare = area.height.saturating_sub(head.len() as u16 + LEAST_MIDDLE);
        let rows = working.len() as u16 + 2;
        if lab.reads_working && rows > spare {
            head.truncate(1);
        }
        let rows = rows.min(area.height.saturating_sub(head.len() as u16 + LEAST_MIDDLE)).max(3);
        let [top, middle, foot] = Layout::vertical([
            Constraint::Length(head.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(rows),
        ])
        .areas(area);
        top.inner(Margin::new(1, 0))
            .rows()
            .zip(head)
            .for_each(|(row, line)| canvas.line(row, line));
        canvas.hit(Rect { height: 1, ..top }, Hit::Action(Action::Find));
        self.draw_lab_middle(canvas, middle);

        let result = worked.as_ref().map_or(voice.word("value-unset"), |(value, _)| {
            voice.quantity(*value, experiment.formula.unit)
        });
        canvas.hit(foot, Hit::Row { pane: Pane::Log, row: 0, column: 0, then: None });
        let inner = canvas.titled(foot, &tr!(voice, "lab-result", result), lab.reads_working);
        let of_step = working.iter().enumerate().filter(|(_, (step, _))| Some(*step) == lab.step);
        let mut wanted = Vec::from_iter(of_step.map(|(row, _)| row).rev());
        wanted.extend(wanted.is_empty().then(|| working.len().saturating_sub(1)));
        let shown = canvas.window(List::Pane(Pane::Log), inner, working.len(), &wanted);
        inner
            .rows()
            .zip(&working[shown])
            .for_each(|(row, (_, line))| canvas.line(row, line.clone()));
    }

    fn lab_heading(&self, steps: &[Step], width: usize) -> Vec<Line<'static>> {
        let (voice, experiment) = (&self.voice, &self.lab.experiment);
        let (mark, name) = (experiment.formula.source, &experiment.formula.name);
        let least = steps.iter().map(|step| step.source).max().filter(|&least| least > mark);
        let marks = least.map_or(voice.source(mark), |least| {
            tr!(voice, "lab-marks", mark = voice.source(mark), least = voice.source(least))
        });
        let place = format!("{}/{} ", self.lab.page() + 1, PAGES.len());
        let title = cut(
            &voice.word(&format!("page-{name}")),
            width.saturating_sub(place.len() + marks.chars().count() + 3),
        );
        let mut lines = vec![Line::from(vec![
            Span::styled(place, theme::DIM),
            Span::styled(title, theme::BOLD),
            Span::raw(" · "),
            Span::styled(marks, theme::mark(least.unwrap_or(mark))),
        ])];
        let origin = voice.word(&format!("source-{}", experiment.origin.name));
        let origin = tr!(
            voice,
            "lab-origin",
            origin,
            ours = mark == Source::House,
            changed = !experiment.rules.is_default()
        );
        for (text, style) in [
            (page_text(voice, experiment, "formula"), theme::FORMULA),
            (page_text(voice, experiment, "meaning"), theme::PLAIN),
            (origin, theme::DIM),
        ] {
            lines.extend(wrap(&text, width).into_iter().map(|line| Line::styled(line, style)));
        }
        lines
    }

    fn draw_lab_middle(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, lab, experiment) = (&self.voice, &self.lab, &self.lab.experiment);
        let [left, right] = Layout::horizontal([
            Constraint::Length((area.width / 2 - 2).min(46)),
            Constraint::Fill(1),
        ])
        .areas(area);
        let (all, inner) = (
            experiment.sliders(),
            canvas.titled(left, &tr!(voice, "lab-inputs"), !lab.reads_working),
        );
        for (row, index) in
            inner.rows().zip(canvas.window(List::Pane(Pane::Body), inner, all.len(), &[lab.cursor]))
        {
            sliders::draw(canvas, row, experiment, &all[index], index, index == lab.cursor);
        }
        let (mut plot, picture) = (Some(right), experiment.picture());
        if let Some(picture) = picture.filter(|_| area.width >= WIDE || !lab.hides_picture) {
            let [beside, own] = Layout::horizontal([
                Constraint::Fill(u16::from(area.width >= WIDE)),
                Constraint::Fill(1),
            ])
            .areas(right);
            plot = (area.width >= WIDE).then_some(beside);
            let inner = canvas.titled(own, &tr!(voice, "lab-picture"), false);
            figures::draw_picture(canvas, inner, picture);
        }
        canvas.hit(right, Hit::Action(Action::Picture));
        if let Some((area, slider)) = plot.zip(all.get(lab.cursor)) {
            let input = sliders::label(voice, experiment, slider);
            let inner = canvas.titled(area, &tr!(voice, "lab-plot", input), false);
            figures::draw_plot(canvas, inner, experiment, slider);
        }
    }
}
