//! A calculation as lines: a label, the working, and the rule's source. Nothing in them is cut.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Step;
use crate::message::Source;
use crate::text::Voice;
use crate::tui::canvas::{fit, pointer, wrap};
use crate::tui::theme;

const WIDEST_LABEL: usize = 18;

/// A step, or a folded part.
pub struct WorkingRow {
    pub heading: Option<String>,
    pub label: String,
    pub text: String,
    pub source: Source,
}

impl WorkingRow {
    pub fn of_step(voice: &Voice, step: &Step) -> WorkingRow {
        let line = voice.line(step);
        WorkingRow {
            heading: line.heading,
            label: line.label,
            text: line.working,
            source: line.source,
        }
    }

    pub fn of_steps(voice: &Voice, steps: &[Step]) -> Vec<WorkingRow> {
        steps.iter().map(|step| WorkingRow::of_step(voice, step)).collect()
    }
}

/// Every step, unfolded.
pub fn calculation_lines(voice: &Voice, steps: &[Step], width: usize) -> Vec<Line<'static>> {
    let rows = WorkingRow::of_steps(voice, steps);
    working_lines(voice, &rows, width, None).into_iter().map(|(_, line)| line).collect()
}

/// Each line comes with the index of its row.
pub fn working_lines(
    voice: &Voice,
    rows: &[WorkingRow],
    width: usize,
    selected: Option<usize>,
) -> Vec<(usize, Line<'static>)> {
    let widest = |width: &dyn Fn(&WorkingRow) -> usize| rows.iter().map(width).max().unwrap_or(0);
    let labels = widest(&|row| row.label.width()).min(WIDEST_LABEL).min(width / 4);
    let sources = widest(&|row| voice.source(row.source).width());
    // Sources at the far edge of a wide screen would be hard to match with their lines.
    let room = width.saturating_sub(2 + labels + 2 + 1 + sources);
    let room = room.min(widest(&|row| row.text.width()) + 1);
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let on_its_own = |text: &str, style| {
            let parts = wrap(text, width.saturating_sub(2)).into_iter();
            Vec::from_iter(parts.map(|part| (index, Line::styled(format!("  {part}"), style))))
        };
        lines.extend(row.heading.iter().flat_map(|heading| on_its_own(heading, theme::BOLD)));
        let mut label = &*row.label;
        if label.width() > labels {
            lines.extend(on_its_own(std::mem::take(&mut label), theme::DIM));
        }
        let (is_selected, mut source) = (selected == Some(index), voice.source(row.source));
        for (part, text) in wrap(&row.text, room).into_iter().enumerate() {
            let style = if is_selected { theme::SELECTED } else { theme::PLAIN };
            let line = Line::from(vec![
                pointer(is_selected && part == 0),
                Span::styled(format!(" {}  ", fit(std::mem::take(&mut label), labels)), theme::DIM),
                Span::styled(fit(&text, room), style),
                Span::styled(
                    format!(" {}", std::mem::take(&mut source)),
                    theme::source(row.source),
                ),
            ]);
            lines.push((index, line));
        }
    }
    lines
}
