//! A derivation as lines: a label, the working and the mark.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Step;
use crate::message::Source;
use crate::text::Voice;
use crate::tui::canvas::{fit, pointer, wrap};
use crate::tui::theme;

const WIDEST_LABEL: usize = 14;

/// Each line comes with the index of its step.
pub fn derivation_lines(
    voice: &Voice,
    steps: &[Step],
    width: usize,
    selected: Option<usize>,
) -> Vec<(usize, Line<'static>)> {
    let steps = Vec::from_iter(steps.iter().map(|step| voice.line(step)));
    let labels = steps.iter().map(|step| step.label.width()).max().unwrap_or(0).min(WIDEST_LABEL);
    let marks =
        [Source::Published, Source::Reading, Source::House].map(|mark| voice.source(mark).width());
    let marks = marks.into_iter().max().unwrap_or(0);
    // Marks at the far edge of a wide screen would be hard to match with their lines.
    let longest = steps.iter().map(|step| step.working.width()).max().unwrap_or(0);
    let room = width.saturating_sub(2 + labels + 2 + 1 + marks).min(longest + 1);
    let mut lines = Vec::new();
    for (index, step) in steps.into_iter().enumerate() {
        lines.extend(
            step.heading.map(|heading| (index, Line::styled(format!("  {heading}"), theme::BOLD))),
        );
        for (part, working) in wrap(&step.working, room).into_iter().enumerate() {
            let (label, mark) = if part == 0 {
                (&*step.label, voice.source(step.source))
            } else {
                ("", String::new())
            };
            let is_selected = selected == Some(index);
            lines.push((
                index,
                Line::from(vec![
                    pointer(is_selected && part == 0),
                    Span::styled(format!(" {}  ", fit(label, labels)), theme::DIM),
                    Span::styled(
                        fit(&working, room),
                        if is_selected { theme::SELECTED } else { theme::PLAIN },
                    ),
                    Span::styled(format!(" {mark}"), theme::mark(step.source)),
                ]),
            ));
        }
    }
    lines
}
