//! One page of the lab.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::figures;
use super::state::{INPUTS, LabView, WORKING};
use crate::engine::Step;

use crate::message::Source;
use crate::text::{Voice, page_formulas, page_text, page_title, tr};
use crate::tui::canvas::{Canvas, ClickTarget, wrap};
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::widgets::calculation::{WorkingRow, working_lines};
use crate::tui::widgets::sliders;

/// From this width on, the picture stands beside the plot.
pub const WIDE: u16 = 120;
/// From this height on, each formula has a line to itself.
const TALL: u16 = 30;
const LEAST_MIDDLE: u16 = 9;

impl LabView {
    pub fn draw_page(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, experiment) = (canvas.voice, &self.experiment);
        let worked = experiment.work();
        let steps = worked.as_ref().map_or(&[][..], |(_, steps)| steps);
        let width = usize::from(area.width) - 2;
        let working = match &worked {
            Ok(_) => working_lines(
                voice,
                &WorkingRow::of_steps(voice, steps),
                width,
                self.step.filter(|&step| step < steps.len()),
            ),
            Err(problem) => {
                let text = wrap(&voice.say(&problem.clone().describe()), width - 1).into_iter();
                text.map(|line| (0, Line::styled(format!(" {line}"), theme::ERROR))).collect()
            }
        };
        let mut head = self.heading(voice, steps, width, area.height >= TALL);
        head.truncate(if self.zoomed {
            1
        } else {
            area.height.saturating_sub(LEAST_MIDDLE + 3).max(1).into()
        });
        let spare = area.height.saturating_sub(head.len() as u16 + LEAST_MIDDLE);
        let rows = working.len() as u16 + 2;
        if self.reads_working && rows > spare {
            head.truncate(1);
        }
        let rows = rows.min(area.height.saturating_sub(head.len() as u16 + LEAST_MIDDLE)).max(3);
        let [top, middle, foot] = Layout::vertical([
            Constraint::Length(head.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(rows),
        ])
        .areas(area);
        canvas.lines(top.inner(Margin::new(1, 0)), head);
        canvas.clickable(Rect { height: 1, ..top }, ClickTarget::Action(KeyAction::Find));
        self.draw_middle(canvas, middle);

        let result = worked.as_ref().map_or(voice.word("value-unset"), |(value, _)| {
            voice.quantity(*value, experiment.formula.unit)
        });
        canvas.clickable(foot, ClickTarget::Row { pane: WORKING, row: 0, column: 0, then: None });
        let inner = canvas.titled(foot, &tr!(voice, "lab-result", result), self.reads_working);
        let of_step = working.iter().enumerate().filter(|(_, (step, _))| Some(*step) == self.step);
        let mut wanted = Vec::from_iter(of_step.map(|(row, _)| row).rev());
        wanted.extend(wanted.is_empty().then(|| working.len().saturating_sub(1)));
        let shown = canvas.window(WORKING, inner, working.len(), &wanted);
        canvas.lines(inner, working[shown].iter().map(|(_, line)| line.clone()));
    }

    fn heading(
        &self,
        voice: &Voice,
        steps: &[Step],
        width: usize,
        is_tall: bool,
    ) -> Vec<Line<'static>> {
        let experiment = &self.experiment;
        let mark = experiment.formula.source;
        let least = steps.iter().map(|step| step.source).max().filter(|&least| least > mark);
        let marks = least.map_or(voice.source(mark), |least| {
            tr!(voice, "lab-marks", mark = voice.source(mark), least = voice.source(least))
        });
        let place = format!("{}/{} ", self.page() + 1, self.pages.len());
        let title = page_title(voice, experiment);
        let is_long = place.len() + title.chars().count() + 3 + marks.chars().count() > width;
        let mut heading = vec![Span::styled(place, theme::DIM), Span::styled(title, theme::BOLD)];
        let mut lines = Vec::new();
        if is_long {
            lines.push(Line::from(std::mem::take(&mut heading)));
        } else {
            heading.push(" · ".into());
        }
        heading.push(Span::styled(marks, theme::source(least.unwrap_or(mark))));
        lines.push(heading.into());
        let (game, changed) = (&experiment.origin, !experiment.rules.is_default());
        let origin = match game.file {
            Some(_) => tr!(voice, "lab-origin-file", game = &game.name, changed),
            None => tr!(
                voice,
                "lab-origin",
                origin = voice.word(&format!("source-{}", game.name)),
                ours = mark == Source::House,
                changed
            ),
        };
        let formulas = page_formulas(voice, experiment).join(if is_tall { "\n" } else { ".  " });
        for (text, style) in [
            (formulas, theme::FORMULA),
            (page_text(voice, experiment, "meaning"), theme::PLAIN),
            (origin, theme::DIM),
        ] {
            lines.extend(wrap(&text, width).into_iter().map(|line| Line::styled(line, style)));
        }
        lines
    }

    fn draw_middle(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, experiment) = (canvas.voice, &self.experiment);
        let [left, right] = Layout::horizontal([
            Constraint::Length((area.width / 2 - 2).min(52)),
            Constraint::Fill(1),
        ])
        .areas(area);
        let (all, inner) = (
            experiment.sliders(),
            canvas.titled(left, &tr!(voice, "lab-inputs"), !self.reads_working),
        );
        for (row, index) in
            inner.rows().zip(canvas.window(INPUTS, inner, all.len(), &[self.cursor]))
        {
            sliders::draw(
                canvas,
                row,
                experiment,
                &all[index],
                (INPUTS, index),
                index == self.cursor,
            );
        }
        let (mut plot, picture) = (Some(right), experiment.picture());
        if let Some(picture) = picture.filter(|_| area.width >= WIDE || !self.hides_picture) {
            let [beside, own] = Layout::horizontal([
                Constraint::Fill(u16::from(area.width >= WIDE)),
                Constraint::Fill(1),
            ])
            .areas(right);
            plot = (area.width >= WIDE).then_some(beside);
            let inner = canvas.titled(own, &tr!(voice, "lab-picture"), false);
            figures::draw_picture(canvas, inner, picture);
        }
        canvas.clickable(right, ClickTarget::Action(KeyAction::Picture));
        if let Some((area, slider)) = plot.zip(all.get(self.cursor)) {
            let input = sliders::label(voice, experiment, slider);
            let inner = canvas.titled(area, &tr!(voice, "lab-plot", input), false);
            if let Some(curves) = &self.curves {
                figures::draw_plot(canvas, inner, curves);
            }
        }
    }
}
