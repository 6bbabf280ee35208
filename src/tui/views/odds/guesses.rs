//! The Odds view's second page: whether the winner depends on our guesses.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;
use crate::games::Matchup;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, fit, pointer, wrap};
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tune::{Evaluator, Guess, Guesses, Method, SEED, guesses};
use crate::workers::{Priority, Task};

pub const GUESSES: Pane = Pane("guesses");
const FIGHTS: u64 = 20_000;

pub struct GuessesPage {
    pub is_open: bool,
    pub cursor: usize,
    pub task: Task<Matchup, Guesses>,
}

impl Default for GuessesPage {
    fn default() -> GuessesPage {
        GuessesPage { is_open: false, cursor: 0, task: Task::new(Priority::Long) }
    }
}

impl GuessesPage {
    pub fn ask_task(&mut self, matchup: &Matchup) {
        if self.is_open && !self.task.is_about(matchup) {
            let own = matchup.clone();
            self.task.ask_once(matchup.clone(), move |watch| {
                guesses(&own, Evaluator { method: Method::Best, seed: SEED, fights: FIGHTS, watch })
            });
            self.cursor = 0;
        }
    }

    pub fn move_cursor(&mut self, action: KeyAction, page: usize) {
        let rows = self.task.answer().map_or(0, |found| found.tried.len());
        self.cursor = action.moved(self.cursor, rows, page).unwrap_or(self.cursor);
    }

    /// What the setting under the cursor means.
    pub fn hint(&self, matchup: &Matchup, voice: &Voice) -> Option<String> {
        let node =
            matchup.rules.form.node(&self.task.answer()?.tried.get(self.cursor)?.path).ok()?;
        let of_option = || voice.variant_help(node.shape.variant_of(node.value)?.0);
        let help = voice.field_help(node.scope, node.field?).or_else(of_option)?;
        Some(tr!(voice, "hint-field", label = voice.label(&node), help))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, matchup: &Matchup) {
        let voice = canvas.voice;
        let inner = canvas.titled(area, &tr!(voice, "guesses-title"), true);
        let (text_area, width) =
            (inner.inner(Margin::new(1, 0)), usize::from(inner.width).saturating_sub(2));
        let Some(found) = self.task.answer() else {
            return match self.task.failure() {
                Some(reason) => canvas.paragraph(text_area, &voice.say(reason), theme::ERROR),
                None => canvas.paragraph(text_area, &tr!(voice, "guesses-trying"), theme::DIM),
            };
        };
        let styled = |text: String, style| {
            wrap(&text, width).into_iter().map(move |line| Line::styled(format!(" {line}"), style))
        };
        let head = styled(voice.guesses_verdict(found), theme::BOLD);
        let head = Vec::from_iter(
            head.chain(styled(tr!(voice, "guesses-heading", side = Side::A), theme::DIM)),
        );
        let untried = voice.untried_guesses(found, |path| voice.setting(&matchup.rules.form, path));
        let foot = Vec::from_iter(
            styled(untried, theme::DIM).chain(styled(voice.guesses_method(found), theme::DIM)),
        );
        let heights = [
            Constraint::Length(head.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(foot.len() as u16),
        ];
        let [top, list, bottom] = Layout::vertical(heights).areas(inner);
        canvas.lines(top, head);
        canvas.lines(bottom, foot);
        self.draw_rows(canvas, list, &found.tried, matchup);
    }

    fn draw_rows(&self, canvas: &mut Canvas<'_>, area: Rect, tried: &[Guess], matchup: &Matchup) {
        let voice = canvas.voice;
        let names =
            Vec::from_iter(tried.iter().map(|it| voice.setting(&matchup.rules.form, &it.path)));
        let texts = Vec::from_iter(tried.iter().map(|it| voice.guess(matchup, it)));
        let [sources, steps, shifts, remarks] = [0, 1, 2, 3]
            .map(|column| texts.iter().map(|it| it[column].width() + 1).max().unwrap_or(0));
        // The name and the step give way to the figures, and the source to them both.
        let room = usize::from(area.width).saturating_sub(shifts + remarks + 2);
        let name = names.iter().map(|it| it.width() + 1).max().unwrap_or(0);
        let sources = if name + steps + sources <= room { sources } else { 0 };
        let steps = steps.min(room.saturating_sub(name).max(room / 2));
        let name = name.min(room - steps);
        let cell = |text: &str, width: usize| fit(&fit(text, width.saturating_sub(1)), width);
        for (row, index) in
            area.rows().zip(canvas.window(GUESSES, area, tried.len(), &[self.cursor]))
        {
            let (guess, [source, step, shift, remark], selected) =
                (&tried[index], &texts[index], index == self.cursor);
            let line = Line::from(vec![
                pointer(selected),
                cell(&names[index], name).into(),
                Span::styled(
                    if sources > 0 { cell(source, sources) } else { String::new() },
                    theme::source(guess.source),
                ),
                Span::styled(cell(step, steps), theme::DIM),
                Span::styled(
                    cell(shift, shifts),
                    if guess.shift.is_clear() { theme::PLAIN } else { theme::DIM },
                ),
                Span::styled(
                    remark,
                    if guess.changes_favorite { theme::ERROR } else { theme::DIM },
                ),
            ]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.clickable(
                row,
                ClickTarget::Row { pane: GUESSES, row: index, column: 0, then: None },
            );
        }
    }
}
