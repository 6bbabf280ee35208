//! What surrounds every view: the header, the line of help and the footer.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::canvas::{Canvas, Hit, cut, wrap};
use super::keys::Action;
use super::theme;
use crate::text::tr;

const LEAST: (u16, u16) = (80, 24);
/// A longer hint or notice covers the foot of the view.
const MOST_HINT_LINES: usize = 4;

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
            area.rows()
                .zip(wrap(&text, area.width.into()))
                .for_each(|(row, line)| canvas.line(row, line));
            return;
        }
        let one = Constraint::Length(1);
        let [header, body, hint, footer] =
            Layout::vertical([one, Constraint::Fill(1), one, one]).areas(area);
        self.draw_header(canvas, header);
        self.draw_fight(canvas, body);
        self.draw_hint(canvas, hint);
        self.draw_footer(canvas, footer);
        if let Some(modal) = &self.modal {
            modal.draw(canvas, body);
        }
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let tab = format!(" {} {} ", Action::FightView.key(), tr!(self.voice, "view-fight"));
        let width = tab.width() as u16;
        canvas.line(area, Span::styled(tab, theme::SELECTED));
        canvas.hit(Rect { width, ..area }, Hit::Action(Action::FightView));

        let room = usize::from(area.width.saturating_sub(width + 2));
        let mut parts = self.standing();
        while parts.len() > 1 && parts.join(" · ").width() > room {
            parts.remove(0);
        }
        canvas.line(area, Line::from(cut(&parts.join(" · "), room) + " ").right_aligned());
    }

    /// Where the fight stands, the least needed part first.
    fn standing(&self) -> Vec<String> {
        let (voice, session) = (&self.voice, &self.session);
        let (playback, rules) = (session.playback(), &session.matchup().rules);
        let mut parts = vec![
            tr!(voice, "standing-seed", seed = session.script().seed.to_string()),
            tr!(voice, "standing-ruleset", game = rules.game.name, changed = !rules.is_default()),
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
        parts
    }

    fn draw_hint(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (text, style) = match &self.notice {
            Some(notice) => {
                (notice.text.clone(), if notice.is_error { theme::ERROR } else { theme::BOLD })
            }
            None if self.modal.as_ref().is_some_and(|modal| !modal.is_in_place()) => return,
            None => (self.fight_hint(), theme::PLAIN),
        };
        let width = usize::from(area.width) - 1;
        let mut lines = wrap(&text, width);
        let most = if self.notice.is_some() { MOST_HINT_LINES } else { 2 };
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(cut(&rest, width));
        }
        for (y, line) in (area.y + 1 - lines.len() as u16..).zip(lines) {
            canvas.clear(Rect { y, ..area });
            canvas.line(Rect { y, ..area }, Span::styled(format!(" {line}"), style));
        }
    }

    /// Help and quit always show. Before them, as many of the view's offers as fit.
    fn draw_footer(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let word = |(action, id): (Action, &str)| (action, self.voice.word(id));
        let width = |(action, word): &(Action, String)| action.key().width() + word.width() + 3;
        let (offers, always) = match &self.modal {
            Some(modal) => (modal.offers(), Vec::new()),
            None => (
                self.fight_offers(),
                vec![(Action::Help, "offer-help"), (Action::Quit, "offer-quit")],
            ),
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
