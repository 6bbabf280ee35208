//! A blow's way, as bars: what is left of it after each thing that it meets.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Blow, Scene};
use crate::text::{Voice, WayRow, tr};
use crate::tui::canvas::fit;
use crate::tui::theme;

/// At most `height` lines, of which the last is the damage.
pub fn way_lines(
    voice: &Voice,
    scene: &Scene,
    blow: Blow,
    width: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let mut rows = voice.way_rows(&scene.way);
    if rows.is_empty() || height == 0 {
        return Vec::new();
    }
    squeeze(voice, &mut rows, (height - 1).max(1));
    let damage = f64::from(blow.damage);
    let change = |(index, row): (usize, &WayRow)| {
        let sign = match index {
            0 => "",
            _ if row.after > row.before => "+",
            _ => "−",
        };
        format!("{sign}{}", voice.number((row.after - row.before).abs()))
    };
    let mut figures = Vec::from_iter(rows.iter().enumerate().map(change));
    figures.push(format!("= {}", voice.number(damage)));
    rows.push(WayRow { label: tr!(voice, "way-damage"), before: damage, after: damage });

    let widest = |texts: &mut dyn Iterator<Item = &String>| texts.map(|it| it.width()).max();
    let digits = widest(&mut figures.iter()).unwrap_or(0);
    let labels = widest(&mut rows.iter().map(|row| &row.label)).unwrap_or(0).min(width / 2);
    let room = width.saturating_sub(labels + digits + 2);
    let most = rows.iter().map(|row| row.after).fold(f64::MIN_POSITIVE, f64::max);
    // Rounded up, so that only nothing looks empty.
    let cells = |amount: f64| ((amount / most * room as f64).ceil() as usize).min(room);
    let last = rows.len() - 1;
    let line = |(index, (row, figure)): (usize, (WayRow, String))| {
        let (left, lost) = (cells(row.after), cells(row.before).saturating_sub(cells(row.after)));
        let style = if index == last { theme::tone(blow.tone).bold() } else { theme::PLAIN };
        Line::from(vec![
            Span::styled(fit(&row.label, labels) + " ", style),
            Span::styled(if index == last { "█" } else { "▆" }.repeat(left), style),
            Span::styled("░".repeat(lost) + &" ".repeat(room - left - lost), theme::DIM),
            Span::styled(format!(" {figure:>digits$}"), style),
        ])
    };
    rows.into_iter().zip(figures).enumerate().map(line).collect()
}

/// Where there are more stages than rows, the last row stands for all that remain.
fn squeeze(voice: &Voice, rows: &mut Vec<WayRow>, most: usize) {
    if rows.len() > most {
        let rest = rows.split_off(most - 1);
        let label = tr!(voice, "stage-more", count = rest.len());
        rows.push(WayRow { label, before: rest[0].before, after: rest[rest.len() - 1].after });
    }
}
