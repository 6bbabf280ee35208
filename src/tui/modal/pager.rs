//! A page to read: the help, or the working of a panel's figures.

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Modal, dialog};
use crate::engine::Figure;
use crate::text::{Voice, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, List, fit, wrap};
use crate::tui::fight::derivation_lines;
use crate::tui::keys::{Action, KEYS};
use crate::tui::theme;

/// It fits the smallest screen, so it never needs wrapping again.
const WIDTH: usize = 78;

pub struct Pager {
    title: String,
    lines: Vec<Line<'static>>,
    top: usize,
}

impl Pager {
    pub fn help(voice: &Voice) -> Pager {
        let mut lines = Vec::new();
        for (section, bindings) in KEYS {
            lines.push(Line::styled(format!(" {}", voice.word(section.into())), theme::BOLD));
            lines.extend(bindings.iter().map(|(action, keys)| {
                let keys = Span::styled(format!("   {}", fit(&keys.join("  "), 14)), theme::BOLD);
                Line::from(vec![keys, voice.word(action.id()).into()])
            }));
            lines.push(Line::default());
        }
        let more = wrap(&tr!(voice, "help-more"), WIDTH - 2);
        lines.extend(more.into_iter().map(|line| Line::from(format!(" {line}"))));
        Pager { title: tr!(voice, "help-title"), lines, top: 0 }
    }

    pub fn plain(title: String, text: &str) -> Pager {
        Pager { title, lines: wrap(text, WIDTH).into_iter().map(Line::from).collect(), top: 0 }
    }

    pub fn figures(voice: &Voice, title: String, figures: &[Figure]) -> Pager {
        let mut lines = Vec::new();
        for Figure { message, steps, .. } in figures {
            let heading = wrap(&voice.say(message), WIDTH - 2);
            lines.extend(
                heading.into_iter().map(|line| Line::styled(format!(" {line}"), theme::BOLD)),
            );
            lines.extend(
                derivation_lines(voice, steps, WIDTH, None).into_iter().map(|(_, line)| line),
            );
            lines.push(Line::default());
        }
        lines.pop();
        Pager { title, lines, top: 0 }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let inner = dialog(canvas, within, &self.title, WIDTH as u16, self.lines.len());
        let shown =
            canvas.window(List::Dialog, inner, self.lines.len(), &[self.lines.len(), self.top]);
        inner.rows().zip(&self.lines[shown]).for_each(|(row, line)| canvas.line(row, line.clone()));
    }
}

impl App {
    pub(super) fn key_in_pager(&mut self, mut pager: Pager, key: KeyEvent) {
        let page = self.painted.height_of(List::Dialog);
        let top = match Action::of(key) {
            Some(Action::Activate | Action::Quit | Action::Help | Action::Explain) => return,
            Some(Action::Step) => pager.top + page,
            Some(action) => action.moved(pager.top, pager.lines.len(), page).unwrap_or(pager.top),
            None => pager.top,
        };
        pager.top = top.min(pager.lines.len().saturating_sub(page));
        self.modal = Some(Modal::Pager(pager));
    }
}
