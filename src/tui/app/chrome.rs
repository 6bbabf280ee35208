//! What surrounds every view: the header, the line of help and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::router::App;
use crate::message::msg;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, cut, wrap};
use crate::tui::dialogs::Dialog;
use crate::tui::effects::Notice;
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;
use crate::tui::view::View;

const LEAST: (u16, u16) = (80, 24);
const MOST_HINT_LINES: usize = 2;
const MOST_NOTICE_LINES: usize = 8;

impl App {
    /// Draws a frame, remembers where things landed, and gives the place of the text cursor.
    pub fn paint(&mut self, buffer: &mut Buffer) -> Option<ratatui::layout::Position> {
        // A view may want more work done on a larger screen.
        if std::mem::replace(&mut self.context.screen, buffer.area.as_size()) != self.context.screen
        {
            self.settle();
        }
        let mut canvas = Canvas::new(buffer, &self.context.voice, &self.context.painted);
        self.draw(&mut canvas);
        self.context.painted = canvas.painted;
        self.context.painted.cursor
    }

    fn open_dialog(&self) -> Option<&dyn Dialog> {
        self.dialog.as_ref().map(|open| open.dialog())
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let area = canvas.buffer.area;
        if area.width < LEAST.0 || area.height < LEAST.1 {
            let text = tr!(
                self.context.voice,
                "too-small",
                width = u32::from(area.width),
                height = u32::from(area.height),
                least_width = u32::from(LEAST.0),
                least_height = u32::from(LEAST.1)
            );
            // Its answers still have their keys, and one of them may lose work.
            let question = self.open_dialog().and_then(|dialog| dialog.as_text(canvas.voice));
            let text = question.map_or(text.clone(), |question| question + "\n" + &text);
            canvas.lines(area, wrap(&text, area.width.into()));
            return;
        }
        let (one, hint_lines) = (Constraint::Length(1), self.hint_lines(area.width));
        let hint_height = Constraint::Length(hint_lines.len().max(1) as u16);
        let [header, body, hint, footer] =
            Layout::vertical([one, Constraint::Fill(1), hint_height, one]).areas(area);
        self.draw_header(canvas, header);
        self.views.showing().draw(canvas, body, &self.context);
        canvas.lines(hint, hint_lines);
        canvas.note_text();
        self.draw_footer(canvas, footer);
        if let Some(dialog) = self.open_dialog() {
            dialog.draw(canvas, body);
        }
    }

    /// The views' names, and the gap between them.
    fn tabs(&self, width: u16) -> (Vec<(String, ClickTarget)>, u16) {
        let tab = |view: &dyn View| {
            let (name, voice) = (view.name(), &self.context.voice);
            let title =
                format!("{} {}", self.context.view_key(name), voice.word(&format!("view-{name}")));
            (title, ClickTarget::Action(KeyAction::Show(name)))
        };
        (self.views.all().map(tab).collect(), if width >= 120 { 3 } else { 1 })
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (mut tabs, gap) = self.tabs(area.width);
        let showing = self.views.all().position(|view| view.name() == self.context.showing);
        let room_beside = |tabs: &[(String, ClickTarget)]| {
            let taken: usize = tabs.iter().map(|(name, _)| name.width() + usize::from(gap)).sum();
            usize::from(area.width).saturating_sub(taken + 2)
        };
        let mut parts = self.fight_status(room_beside(&tabs));
        // The last tabs give up their names, rather than have the most needed part cut.
        for index in (0..tabs.len()).rev().filter(|&index| Some(index) != showing) {
            if parts.last().is_some_and(|last| last.width() > room_beside(&tabs)) {
                let (name, _) = &mut tabs[index];
                name.truncate(name.find(' ').unwrap_or(name.len()));
            }
        }
        let room = room_beside(&tabs);
        canvas.tabs(area, tabs.into_iter(), showing.unwrap_or(0), gap);
        let fits = |first: &usize| parts[*first..].join(" · ").width() <= room;
        let kept = parts.split_off((0..parts.len()).find(fits).unwrap_or(parts.len() - 1));
        canvas.line(area, Line::from(cut(&kept.join(" · "), room) + " ").right_aligned());
        canvas.left_off_header = parts;
    }

    /// Where the fight stands, the most needed part last.
    fn fight_status(&self, room: usize) -> Vec<String> {
        let (voice, session) = (&self.context.voice, &self.context.session);
        let (playback, rules) = (session.playback(), &session.matchup().rules);
        let standing = match (&playback.outcome, &playback.halt) {
            (Some(_), _) => "standing-over",
            (_, Some(_)) => "standing-halted",
            _ => "standing-round",
        };
        let standing = msg!(standing, round = playback.round);
        let long = voice.say(&standing);
        let mut parts = vec![
            tr!(voice, "standing-seed", seed = session.script().seed.to_string()),
            tr!(voice, "standing-ruleset", game = &rules.game.name, changed = !rules.is_default()),
            if long.width() <= room { long } else { voice.say_short(&standing) },
        ];
        parts.extend(self.views.all().filter_map(|view| view.status(&self.context)));
        parts
    }

    fn hint_lines(&self, width: u16) -> Vec<Span<'static>> {
        let (text, style, most) = match &self.notice {
            Some(Notice { text, is_error }) => (
                text.clone(),
                if *is_error { theme::ERROR } else { theme::BOLD },
                MOST_NOTICE_LINES,
            ),
            None if self.open_dialog().is_some_and(|dialog| !dialog.is_in_place()) => {
                return Vec::new();
            }
            None => (self.views.showing().hint(&self.context), theme::PLAIN, MOST_HINT_LINES),
        };
        let width = usize::from(width) - 1;
        let mut lines = wrap(&text, width);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(cut(&rest, width));
        }
        lines.into_iter().map(|line| Span::styled(format!(" {line}"), style)).collect()
    }

    /// Says that work is going on, if it is, and gives the rest of the footer.
    fn draw_working(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        if !self.is_working() {
            return area;
        }
        let text = format!(" {} ", tr!(canvas.voice, "notice-working", keys = self.held.len()));
        let [label, rest] =
            Layout::horizontal([Constraint::Length(text.width() as u16), Constraint::Fill(1)])
                .areas(area);
        canvas.line(label, Span::styled(text, theme::SELECTED.bold()));
        rest
    }

    /// Help and quit always show. Before them, as many of the view's offers as fit.
    fn draw_footer(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, keymap) = (&self.context.voice, &self.context.keymap);
        let area = self.draw_working(canvas, area);
        let word = |(action, id): Offer| (action, voice.word(id));
        let width =
            |(action, word): &(KeyAction, String)| keymap.key(*action).width() + word.width() + 3;
        let (offers, always) = match self.open_dialog() {
            Some(dialog) => (dialog.offers(), Vec::new()),
            None => (
                self.views.showing().offers(&self.context),
                vec![(KeyAction::Help, "offer-help"), (KeyAction::Quit, "offer-quit")],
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
            let key = Span::styled(format!(" {} ", keymap.key(action)), theme::BOLD);
            canvas.line(place, vec![key, Span::styled(word, theme::DIM)]);
            canvas.clickable(place, ClickTarget::Action(action));
        }
    }
}
