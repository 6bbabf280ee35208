//! What surrounds every view: the header, the line of help and the footer.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Notice};
use super::canvas::{Canvas, Hit, cut, wrap};
use super::keys::Action;
use super::modal::Modal;
use super::theme;
use super::views::View;
use crate::text::tr;
use strum::VariantArray;

const LEAST: (u16, u16) = (80, 24);
const MOST_HINT_LINES: usize = 2;
const MOST_NOTICE_LINES: usize = 8;

impl App {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let area = canvas.buffer.area;
        if area.width < LEAST.0 || area.height < LEAST.1 {
            let text = tr!(
                self.voice,
                "too-small",
                width = u32::from(area.width),
                height = u32::from(area.height),
                least_width = u32::from(LEAST.0),
                least_height = u32::from(LEAST.1)
            );
            // Its answers still have their keys, and one of them may lose work.
            let text = match &self.modal {
                Some(Modal::Question(question)) => question.as_text(&self.voice) + "\n" + &text,
                _ => text,
            };
            area.rows()
                .zip(wrap(&text, area.width.into()))
                .for_each(|(row, line)| canvas.line(row, line));
            return;
        }
        let (one, hint_lines) = (Constraint::Length(1), self.hint_lines(area.width));
        let hint_height = Constraint::Length(hint_lines.len().max(1) as u16);
        let [header, body, hint, footer] =
            Layout::vertical([one, Constraint::Fill(1), hint_height, one]).areas(area);
        self.draw_header(canvas, header);
        self.draw_view(canvas, body);
        hint.rows().zip(hint_lines).for_each(|(row, line)| canvas.line(row, line));
        self.draw_footer(canvas, footer);
        if let Some(modal) = &self.modal {
            modal.draw(canvas, body);
        }
    }

    /// The views' names, and the gap between them.
    fn tabs(&self, width: u16) -> (Vec<(String, Hit)>, u16) {
        let tab = |view: &View| {
            (
                format!("{} {}", view.action().key(), self.voice.word(view.into())),
                Hit::Action(view.action()),
            )
        };
        (View::VARIANTS.iter().map(tab).collect(), if width >= 120 { 3 } else { 1 })
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (tabs, gap) = self.tabs(area.width);
        canvas.tabs(area, tabs.into_iter(), self.view as usize, gap);
        canvas.line(area, Line::from(self.standing(area.width).1 + " ").right_aligned());
    }

    /// Where the fight stands: the parts that a header of this width has no room for, and the rest.
    pub(super) fn standing(&self, width: u16) -> (Vec<String>, String) {
        let (voice, session) = (&self.voice, &self.session);
        let (playback, rules) = (session.playback(), &session.matchup().rules);
        let mut parts = vec![
            tr!(voice, "standing-seed", seed = session.script().seed.to_string()),
            tr!(voice, "standing-ruleset", game = &rules.game.name, changed = !rules.is_default()),
            match (&playback.outcome, &playback.halt) {
                (Some(_), _) => tr!(voice, "standing-over", round = playback.round),
                (_, Some(_)) => tr!(voice, "standing-halted", round = playback.round),
                _ => tr!(voice, "standing-round", round = playback.round),
            },
        ];
        parts.extend(
            self.fight
                .auto_play
                .pause()
                .map(|_| tr!(voice, "standing-auto", speed = self.fight.auto_play.speed())),
        );
        let (tabs, gap) = self.tabs(width);
        let taken: usize = tabs.iter().map(|(name, _)| name.width() + usize::from(gap)).sum();
        let room = usize::from(width).saturating_sub(taken + 2);
        let fits = |first: &usize| parts[*first..].join(" · ").width() <= room;
        let kept = parts.split_off((0..parts.len()).find(fits).unwrap_or(parts.len() - 1));
        (parts, cut(&kept.join(" · "), room))
    }

    fn hint_lines(&self, width: u16) -> Vec<Span<'static>> {
        let (text, style, most) = match &self.notice {
            Some(Notice { text, is_error }) => (
                text.clone(),
                if *is_error { theme::ERROR } else { theme::BOLD },
                MOST_NOTICE_LINES,
            ),
            None if self.modal.as_ref().is_some_and(|modal| !modal.is_in_place()) => {
                return Vec::new();
            }
            None => (self.hint(), theme::PLAIN, MOST_HINT_LINES),
        };
        let width = usize::from(width) - 1;
        let mut lines = wrap(&text, width);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(cut(&rest, width));
        }
        lines.into_iter().map(|line| Span::styled(format!(" {line}"), style)).collect()
    }

    /// Help and quit always show. Before them, as many of the view's offers as fit.
    fn draw_footer(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let word = |(action, id): (Action, &str)| (action, self.voice.word(id));
        let width = |(action, word): &(Action, String)| action.key().width() + word.width() + 3;
        let (offers, always) = match &self.modal {
            Some(modal) => (modal.offers(), Vec::new()),
            None => {
                (self.offers(), vec![(Action::Help, "offer-help"), (Action::Quit, "offer-quit")])
            }
        };
        let always = Vec::from_iter(always.into_iter().map(word));
        let mut room = (usize::from(area.width) + 1).saturating_sub(always.iter().map(width).sum());
        let fitting = offers.into_iter().map(word).map_while(|offer| {
            room = room.checked_sub(width(&offer))?;
            Some(offer)
        });
        let mut x = area.x;
        for offer in fitting.chain(always) {
            let place = Rect { x, width: width(&offer) as u16, ..area }.intersection(area);
            x = place.right();
            let (action, word) = offer;
            let key = Span::styled(format!(" {} ", action.key()), theme::BOLD);
            canvas.line(place, vec![key, Span::styled(word, theme::DIM)]);
            canvas.hit(place, Hit::Action(action));
        }
    }
}
