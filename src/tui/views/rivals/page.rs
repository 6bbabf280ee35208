//! A page of paragraphs, with a cursor that goes from one to the next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, ClickTarget, Pane, pointer, wrap_hanging};
use crate::tui::keys::KeyAction;
use crate::tui::theme;

pub const PANE: Pane = Pane("rivals");

/// `T` is what a paragraph stands for, where Enter does something with it.
pub struct Page<T> {
    pub title: String,
    width: usize,
    paragraphs: Vec<(Vec<Line<'static>>, Option<T>)>,
}

impl<T> Page<T> {
    /// `width` is the screen's.
    pub fn new(title: String, width: u16) -> Page<T> {
        Page { title, width: usize::from(width).saturating_sub(4).min(110), paragraphs: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.paragraphs.len()
    }

    pub fn into_value(self, cursor: usize) -> Option<T> {
        let last = self.len().checked_sub(1)?;
        self.paragraphs.into_iter().nth(cursor.min(last))?.1
    }

    pub fn begin(&mut self, text: &str, style: Style, value: impl Into<Option<T>>) {
        self.paragraphs.push((Vec::new(), value.into()));
        self.add(0, text, style);
    }

    pub fn begin_empty(&mut self) {
        self.paragraphs.push((Vec::new(), None));
    }

    /// To the last paragraph.
    pub fn add(&mut self, indent: usize, text: &str, style: Style) {
        let hang = if indent > 0 { 2 } else { 0 };
        for line in wrap_hanging(text, self.width.saturating_sub(indent), hang) {
            self.add_line(Line::styled(format!("{:indent$}{line}", ""), style));
        }
    }

    pub fn add_line(&mut self, line: Line<'static>) {
        if let Some((lines, _)) = self.paragraphs.last_mut() {
            lines.push(line);
        }
    }

    pub fn add_gap(&mut self) {
        self.add_line(Line::default());
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, cursor: usize) {
        let (inner, cursor) =
            (canvas.titled(area, &self.title, true), cursor.min(self.len().saturating_sub(1)));
        let mut rows = Vec::new();
        for (index, (lines, value)) in self.paragraphs.into_iter().enumerate() {
            for (part, line) in lines.into_iter().enumerate() {
                let is_pointed = index == cursor && part == 0;
                let spans =
                    [pointer(is_pointed)].into_iter().chain(line.spans).chain([Span::raw(" ")]);
                let is_lit = is_pointed && value.is_some();
                let style = if is_lit { line.style.patch(theme::SELECTED) } else { line.style };
                rows.push((index, Line::from_iter(spans).style(style)));
            }
        }
        let own = || (0..rows.len()).filter(|&row| rows[row].0 == cursor);
        let wanted = Vec::from_iter(own().next_back().into_iter().chain(own().next()));
        let shown = canvas.window(PANE, inner, rows.len(), &wanted);
        for (area, (row, line)) in inner.rows().zip(rows.drain(shown)) {
            canvas.line(area, line);
            let then = (row == cursor).then_some(KeyAction::Activate);
            canvas.clickable(area, ClickTarget::Row { pane: PANE, row, column: 0, then });
        }
    }
}
