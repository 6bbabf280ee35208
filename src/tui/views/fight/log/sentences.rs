//! The log's sentences and its closing table, as lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::{BySide, Side};
use crate::engine::{LogEntry, Tally};
use crate::text::Voice;
use crate::tui::canvas::{fit, pointer, wrap, wrap_hanging};
use crate::tui::theme;

/// The lines after the first are indented, so that each sentence can be told from the next.
pub fn sentence_lines(
    voice: &Voice,
    entry: &LogEntry,
    width: usize,
    selected: bool,
) -> Vec<Line<'static>> {
    let is_forced = !entry.forced.is_empty();
    let text = if is_forced { "! " } else { "" }.to_owned() + &voice.entry(entry);
    let style = if is_forced { theme::WARNING } else { theme::tone(entry.event.tone) };
    let line = |(index, text): (usize, String)| {
        let mut line = Line::from(pointer(selected && index == 0));
        line.extend(with_names(voice, &text, style));
        if selected { line.style(theme::SELECTED) } else { line }
    };
    wrap_hanging(&text, width.saturating_sub(1), 1).into_iter().enumerate().map(line).collect()
}

/// Each side's name has its color.
fn with_names(voice: &Voice, mut text: &str, style: Style) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    let sides = Side::BOTH.map(|side| (side, &voice.names[side]));
    let members = voice.members.iter().map(|(actor, name)| (actor.side, name));
    let names =
        Vec::from_iter(sides.into_iter().chain(members).filter(|(_, name)| !name.is_empty()));
    let next = |text: &str| {
        let found = names.iter().filter_map(|&(side, name)| Some((text.find(name)?, side, name)));
        // Where one name begins with another, the longer is meant.
        found.min_by_key(|&(at, _, name)| (at, std::cmp::Reverse(name.len())))
    };
    while let Some((at, side, name)) = next(text) {
        spans.push(Span::styled(text[..at].to_owned(), style));
        spans.push(Span::styled(name.clone(), theme::side(side)));
        text = &text[at + name.len()..];
    }
    spans.push(Span::styled(text.to_owned(), style));
    spans
}

/// A table, or where the names are too long for one, a sentence for each side.
pub fn tally_lines(voice: &Voice, tally: &BySide<Tally>, width: usize) -> Vec<Line<'static>> {
    let rows = voice.tally_rows(tally);
    let labels = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let column = |side: Side| {
        let figures = rows.iter().map(|(_, figures)| &figures[side]);
        1 + figures.chain([&voice.names[side]]).map(|it| it.width()).max().unwrap_or(0)
    };
    let columns = BySide::from_fn(column);
    if 1 + labels + columns[Side::A] + columns[Side::B] > width {
        let sentence = |side: Side| {
            let figures = rows.iter().map(|(label, figures)| format!("{label} {}", figures[side]));
            format!("{}: {}", voice.names[side], Vec::from_iter(figures).join(", "))
        };
        let lines = Side::BOTH.into_iter().flat_map(|side| wrap(&sentence(side), width - 1));
        return lines
            .map(|line| with_names(voice, &format!(" {line}"), theme::PLAIN).into())
            .collect();
    }
    let line = |(label, cells): (String, BySide<String>)| {
        let right = |side: Side| " ".repeat(columns[side] - cells[side].width()) + &cells[side];
        let text = format!(" {}{}{}", fit(&label, labels), right(Side::A), right(Side::B));
        Line::from(with_names(voice, &text, theme::PLAIN))
    };
    [(String::new(), voice.names.clone())].into_iter().chain(rows).map(line).collect()
}
