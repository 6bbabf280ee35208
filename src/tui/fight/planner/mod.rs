//! The arena's planner: five zones by strike and block, the abilities, and the budget.
//! It is the only view that knows a ruleset.

mod coach;
mod marking;

use std::any::Any;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde::Deserialize;
use unicode_width::UnicodeWidthStr;

pub use self::coach::Coach;
use crate::actor::Side;
use crate::message::{msg, term};
use crate::rules::arena::{self, Arena, Board, Order};
use crate::rules::layers::zone::Zone;
use crate::text::{Voice, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, capitalized, fit, gauge, pointer};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Pane;

/// A pointer, a box and three digits.
const CELL: usize = 7;

pub struct Planner {
    side: Side,
    board: Board,
    /// Whether the marks are a secret.
    hidden: bool,
    is_person: bool,
    over: bool,
}

impl Planner {
    /// The rows that the cursor can stand on: the zones, then the abilities.
    pub fn rows(&self) -> usize {
        Zone::ALL.len() + self.board.abilities.len()
    }

    /// With the heading and the budget.
    pub fn height(&self) -> usize {
        self.rows() + 2
    }

    fn action(row: usize, column: usize) -> arena::Move {
        match Zone::ALL.get(row) {
            Some(&zone) if column == 0 => arena::Move::Strike(zone),
            Some(&zone) => arena::Move::Block(zone),
            None => arena::Move::Ability(row - Zone::ALL.len()),
        }
    }

    /// Draws one of its [`Planner::height`] lines.
    pub fn draw_line(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        line: usize,
        cursor: Option<(usize, usize)>,
    ) {
        let (voice, Board { spent, od, .. }, width) =
            (canvas.voice, &self.board, usize::from(area.width));
        let cell = if width >= 32 { CELL + 2 } else { CELL };
        let left = width.saturating_sub(2 * cell).min(16);
        let Some(row) = line.checked_sub(1) else {
            let [armor, strike, block] =
                ["planner-armor", "planner-strike", "planner-block"].map(|id| voice.word(id));
            let heading = format!("{armor:>left$} {}{}", fit(&strike, cell), fit(&block, cell - 1));
            return canvas.line(area, Span::styled(heading, theme::DIM));
        };
        if row == self.rows() {
            let (share, spent_text) = if self.hidden {
                (0.0, "?".into())
            } else {
                (f64::from(*spent) / f64::from((*od).max(1)), spent.to_string())
            };
            let style = if spent > od { theme::ERROR } else { theme::side(self.side) };
            let bar = gauge(
                &tr!(voice, "gauge-od"),
                share,
                &format!("{spent_text}/{od}"),
                7,
                width,
                style,
            );
            return canvas.line(area, if spent > od { bar.style(theme::ERROR) } else { bar });
        }
        let (label, columns) = match Zone::ALL.get(row) {
            Some(&zone) => {
                let name = if left >= 14 {
                    voice.term(zone.into())
                } else {
                    voice.short_term(zone.into())
                };
                (
                    format!(
                        "{}{:>3}",
                        fit(&capitalized(&name), left.saturating_sub(3)),
                        compact(self.board.armor[zone])
                    ),
                    0..2,
                )
            }
            None => {
                (fit(&voice.name(&self.board.abilities[row - Zone::ALL.len()]), left + cell), 1..2)
            }
        };
        let mut x = area.x + label.width() as u16;
        canvas.line(area, label);
        for column in columns.clone() {
            let selected =
                cursor.is_some_and(|at| at.0 == row && (at.1 == column || columns.len() == 1));
            let place = Rect { x, width: cell as u16, ..area }.intersection(area);
            canvas.line(place, self.cell(Planner::action(row, column), selected));
            canvas.hit(
                place,
                Hit::Row { pane: Pane::Panel(self.side), row, column, then: Some(Action::Mark) },
            );
            x = place.right();
        }
    }

    fn cell(&self, action: arena::Move, selected: bool) -> Line<'static> {
        let Some(cell) = self.board.cell(action) else { return Line::default() };
        let (mark, style) = match (self.hidden, self.board.revealed, cell.marked) {
            (true, ..) => (" ? ", theme::DIM),
            (_, true, true) => (" x ", theme::side(self.side).bold()),
            (_, true, false) => (" · ", theme::DIM),
            (.., true) => ("[x]", theme::side(self.side).bold()),
            _ if cell.toggled.is_err() => ("[-]", theme::DIM),
            _ => ("[ ]", theme::PLAIN),
        };
        let style = if selected { style.patch(theme::SELECTED) } else { style };
        Line::from(vec![
            pointer(selected),
            Span::styled(format!("{mark}{:<3}", compact(cell.cost)), style),
        ])
    }

    pub fn hint(&self, voice: &Voice, row: usize, column: usize) -> String {
        let action = Planner::action(row, column);
        let Some(cell) = self.board.cell(action) else { return String::new() };
        let cost = cell.cost;
        let what = match action {
            arena::Move::Strike(zone) => msg!("planner-hint-strike", zone = term(zone), cost),
            arena::Move::Block(zone) => {
                msg!("planner-hint-block", zone = term(zone), cost, armor = self.board.armor[zone])
            }
            arena::Move::Ability(slot) => {
                msg!(
                    "planner-hint-ability",
                    name = &self.board.abilities[slot],
                    cost,
                    energy = cell.energy
                )
            }
        };
        let state = match &cell.toggled {
            _ if self.over => msg!("planner-over"),
            _ if self.hidden && self.is_person => msg!("planner-secret"),
            _ if self.hidden => msg!("planner-hidden", key = Action::TakeSide.key()),
            _ if self.board.revealed => msg!("planner-revealed"),
            Err(reason) => msg!("planner-unaffordable", reason = reason.clone()),
            Ok(_) => msg!("planner-marks", marked = cell.marked, key = Action::Activate.key()),
        };
        format!("{} {}", voice.say(&what), voice.say(&state))
    }
}

/// In three columns. The line of help has the exact figure.
fn compact(number: i32) -> String {
    match number {
        ..1000 => number.to_string(),
        1000..100_000 => format!("{}k", number / 1000),
        _ => "###".into(),
    }
}

impl App {
    fn arena(&self) -> Option<&Arena> {
        (&**self.session.simulator() as &dyn Any).downcast_ref()
    }

    /// Nothing, in any other ruleset.
    pub(super) fn planner(&self, side: Side) -> Option<Planner> {
        let (session, playback) = (&self.session, self.session.playback());
        let arena = self.arena()?;
        let over = playback.outcome.is_some();
        let open = self.sees_marks_of(side) && !over;
        let draft = open.then(|| Order::deserialize(session.draft(side)).ok()).flatten();
        let mut board =
            arena.board(playback.state.downcast_ref()?, side, &draft.unwrap_or_default());
        board.revealed |= over;
        Some(Planner {
            side,
            hidden: !open && !board.revealed,
            is_person: session.is_person(side),
            over,
            board,
        })
    }
}
