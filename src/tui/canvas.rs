//! What drawing writes to, and the little that it hands back: where things are, and how far each
//! list is scrolled.

use std::collections::HashMap;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::keys::KeyAction;
use crate::text::Voice;
use crate::tui::theme;

/// A part of the screen that scrolls or takes clicks. Each view names its own, and no two alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pane(pub &'static str);

impl Pane {
    pub const DIALOG: Pane = Pane("dialog");
}

/// What a click lands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickTarget {
    Action(KeyAction),
    Pane(Pane),
    /// A row of a pane, a column of it, and what the click does once the cursor is there.
    Row {
        pane: Pane,
        row: usize,
        column: usize,
        then: Option<KeyAction>,
    },
    /// An item or a button of the open dialog.
    Item(usize),
    /// Anywhere else in the open dialog.
    Dialog,
}

#[derive(Default)]
pub struct Painted {
    /// Later ones lie on top.
    targets: Vec<(Rect, ClickTarget)>,
    offsets: HashMap<Pane, usize>,
    heights: HashMap<Pane, usize>,
    pub cursor: Option<Position>,
    /// The header and the view, without any dialog: a character for each cell.
    pub text: Vec<String>,
}

impl Painted {
    /// How many rows of a list were in view.
    pub fn height_of(&self, list: Pane) -> usize {
        self.heights.get(&list).copied().unwrap_or(1)
    }

    /// The first row of a list that was in view.
    pub fn offset_of(&self, list: Pane) -> usize {
        self.offsets.get(&list).copied().unwrap_or(0)
    }

    /// From the top down.
    pub fn targets_at(&self, position: Position) -> impl Iterator<Item = ClickTarget> {
        self.targets
            .iter()
            .rev()
            .filter(move |(area, _)| area.contains(position))
            .map(|(_, target)| *target)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub voice: &'a Voice,
    pub painted: Painted,
    /// What the header had no room for. A view may show it.
    pub left_off_header: Vec<String>,
    /// Where the value under the cursor would be typed, if it can be.
    pub typing_area: Option<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, voice: &'a Voice, before: &Painted) -> Self {
        let painted = Painted { offsets: before.offsets.clone(), ..Painted::default() };
        Canvas { buffer, voice, painted, left_off_header: Vec::new(), typing_area: None }
    }

    /// Remembers what has been drawn so far, for the help to explain.
    pub fn note_text(&mut self) {
        let rows = self.buffer.content.chunks(usize::from(self.buffer.area.width).max(1));
        let sign = |cell: &Cell| cell.symbol().chars().next().unwrap_or(' ');
        self.painted.text = rows.map(|row| row.iter().map(sign).collect()).collect();
    }

    pub fn clickable(&mut self, area: Rect, target: ClickTarget) {
        self.painted.targets.push((area, target));
    }

    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        line.into().render(area.intersection(self.buffer.area), self.buffer);
    }

    /// One on each row, for as many as there are rows.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = impl Into<Line<'l>>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws a titled frame, and gives the area inside it. A thick frame has the focus.
    pub fn frame(&mut self, area: Rect, title: Line<'_>, style: Style, focused: bool) -> Rect {
        let (kind, style) =
            if focused { (BorderType::Thick, style) } else { (BorderType::Rounded, theme::DIM) };
        let block = Block::bordered().border_type(kind).border_style(style);
        let inner = block.inner(area);
        block.render(area.intersection(self.buffer.area), self.buffer);
        self.label(Rect { y: area.y, height: 1, ..inner }, title);
        inner
    }

    pub fn titled(&mut self, area: Rect, title: &str, focused: bool) -> Rect {
        let title = format!(" {} ", cut(title, area.width.saturating_sub(4).into()));
        self.frame(area, Line::styled(title, theme::BOLD), theme::PLAIN, focused)
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width.into());
        self.lines(area, lines.into_iter().map(|line| Span::styled(line, style)));
    }

    /// Names in a row, `gap` apart.
    pub fn tabs(
        &mut self,
        area: Rect,
        tabs: impl Iterator<Item = (String, ClickTarget)>,
        selected: usize,
        gap: u16,
    ) {
        let mut width = 1;
        for (index, (name, target)) in tabs.enumerate() {
            let place =
                Rect { x: area.x + width, width: name.width() as u16, ..area }.intersection(area);
            width += place.width + gap;
            self.clickable(place, target);
            if index == selected {
                let padded = Rect { x: place.x.saturating_sub(1), width: place.width + 2, ..place };
                self.line(padded, Span::styled(format!(" {name} "), theme::SELECTED.bold()));
            } else {
                self.line(place, Span::styled(name, theme::DIM));
            }
        }
    }

    /// Writes over a frame's edge.
    pub fn label(&mut self, area: Rect, label: Line<'_>) {
        let area = Rect { width: area.width.min(label.width() as u16), ..area };
        self.clear(area);
        self.line(area, label);
    }

    /// For a list that is laid out by its view, such as a table's columns.
    pub fn note_length_in_view(&mut self, list: Pane, length: usize) {
        self.painted.heights.insert(list, length);
    }

    /// The rows of a list to show in `area`: scrolled no further than it takes to show each of
    /// `wanted` in turn. Arrows on the frame's right edge say that there is more.
    pub fn window(
        &mut self,
        list: Pane,
        area: Rect,
        length: usize,
        wanted: &[usize],
    ) -> Range<usize> {
        let height = usize::from(area.height).max(1);
        self.painted.heights.insert(list, height);
        let offset = self.painted.offsets.entry(list).or_default();
        for &row in wanted {
            *offset = (*offset).clamp((row + 1).saturating_sub(height), row);
        }
        *offset = (*offset).min(length.saturating_sub(height));
        let shown = *offset..length.min(*offset + usize::from(area.height));
        self.scrolled(list, area, shown.clone(), length);
        shown
    }

    /// Remembers which of a list's items are in view, and says on the frame's right edge whether
    /// there are more.
    pub fn scrolled(&mut self, list: Pane, area: Rect, shown: Range<usize>, length: usize) {
        self.painted.offsets.insert(list, shown.start);
        self.painted.heights.entry(list).or_insert(shown.len().max(1));
        let edge = |y| Rect::new(area.right(), y, 1, 1);
        if shown.start > 0 {
            self.label(edge(area.y), "▲".into());
        }
        if shown.end < length {
            self.label(edge(area.bottom().saturating_sub(1)), "▼".into());
        }
    }
}

/// Cuts text to a width, with an ellipsis if anything is lost.
pub fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut room = width.saturating_sub(1) as isize;
    let kept = text.chars().take_while(|c| {
        room -= c.width().unwrap_or(0) as isize;
        room >= 0
    });
    kept.chain((width > 0).then_some('…')).collect()
}

/// Cuts or pads text to exactly a width.
pub fn fit(text: &str, width: usize) -> String {
    let text = cut(text, width);
    let padding = width.saturating_sub(text.width());
    text + &" ".repeat(padding)
}

/// The end of a name tells namesakes apart, so it is the middle that gives way.
pub fn shortened(name: &str, width: usize) -> String {
    match name.rsplit_once(' ') {
        Some((start, end)) if name.width() > width && end.width() <= 3 && width > 6 => {
            cut(start, width - end.width()) + end
        }
        _ => cut(name, width),
    }
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    wrap_hanging(text, width, 0)
}

/// The lines after the first are indented.
pub fn wrap_hanging(text: &str, width: usize, indent: usize) -> Vec<String> {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(width.max(1))
        .subsequent_indent(&indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The mark of the cursor. Reverse video alone is lost on some terminals.
pub fn pointer(selected: bool) -> Span<'static> {
    Span::styled(if selected { ">" } else { " " }, theme::BOLD)
}

/// A bar that fills this share of so many columns. Rounded up, so that only nothing is empty.
pub fn blocks(share: f64, columns: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * columns as f64).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// `HP ███████▌░░ 471/620`, in exactly `width` columns. The figures take at least `digits` of them.
pub fn gauge(
    label: &str,
    share: f64,
    figures: &str,
    digits: usize,
    width: usize,
    style: Style,
) -> Line<'static> {
    let figures = format!(" {figures:>digits$}");
    let room = width.saturating_sub(label.width() + 1 + figures.width());
    let bar = blocks(share, room);
    let rest = "·".repeat(room.saturating_sub(bar.width()));
    let (label, rest) = (Span::raw(format!("{label} ")), Span::styled(rest, theme::DIM));
    Line::from(vec![label, Span::styled(bar, style), rest, Span::raw(figures)])
}

/// What is left of an area under its first lines.
pub fn below(area: Rect, lines: usize) -> Rect {
    let lines = (lines as u16).min(area.height);
    Rect { y: area.y + lines, height: area.height - lines, ..area }
}
