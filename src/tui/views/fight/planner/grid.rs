//! The arena's plan: five zones by strike and block, the abilities, and the budget.

use std::any::Any;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde::Deserialize;
use unicode_width::UnicodeWidthStr;

use crate::actor::{Actor, Side};
use crate::message::{Message, msg, term};
use crate::rules::arena::{self, Arena, Board, MOVES, Melee, Order};
use crate::rules::layers::zone::Zone;
use crate::session::Session;
use crate::text::{Voice, capitalized, tr};
use crate::tui::canvas::{Canvas, ClickTarget, blocks, fit, gauge, pointer};
use crate::tui::flows::halts::fight_is_over;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::views::fight::focus::{Focus, sees_marks_of};

/// A pointer, a box and three digits.
const CELL: usize = 7;

pub struct PlanGrid {
    side: Side,
    board: Board,
    /// Whether the marks are a secret.
    hidden: bool,
    is_person: bool,
    over: bool,
    /// The chance of each move by the side's habits, if it has any and they may be shown.
    leanings: Option<[f64; MOVES]>,
}

impl PlanGrid {
    /// A side's plan as the `viewer` may see it. Nothing, in any other ruleset, or if a formula
    /// gives no costs.
    pub fn of(session: &Session, side: Side, viewer: Side) -> Option<PlanGrid> {
        PlanGrid::of_member(session, session.member(side), viewer)
    }

    pub fn of_member(
        session: &Session,
        actor @ Actor { side, .. }: Actor,
        viewer: Side,
    ) -> Option<PlanGrid> {
        let (playback, melee) =
            (session.playback(), (&**session.simulator() as &dyn Any).downcast_ref::<Melee>());
        let over = playback.outcome.is_some();
        let open = sees_marks_of(session, viewer, side) && !over;
        let draft = || {
            open.then(|| Order::deserialize(session.draft_of(actor)).ok())
                .flatten()
                .unwrap_or_default()
        };
        let mut board = match melee {
            Some(melee) => melee.board(&*playback.state, actor, &draft())?,
            None => {
                arena_of(session)?.board(playback.state.downcast_ref()?, side, &draft()).ok()?
            }
        };
        board.revealed |= over;
        Some(PlanGrid {
            side,
            hidden: !open && !board.revealed,
            is_person: session.is_person(side),
            over,
            board,
            leanings: None,
        })
    }

    /// With the picture of the side's habits, in place of its secret marks.
    pub fn with_leanings(self, session: &Session) -> PlanGrid {
        let shown = arena_of(session).filter(|_| self.hidden && !self.is_person);
        let planning = shown.zip(session.playback().state.downcast_ref());
        PlanGrid {
            leanings: planning.and_then(|(arena, state)| arena.leanings(state, self.side)),
            ..self
        }
    }

    /// Whether it could have marks, and is seen to have none.
    pub fn is_left_empty(&self) -> bool {
        self.board.is_empty() && self.board.can_mark() && !self.hidden
    }

    /// The plan with one cell marked or cleared, or why that cannot be afforded.
    pub fn toggled(&self, row: usize, column: usize) -> Option<Result<Order, Message>> {
        Some(self.board.cell(PlanGrid::action(row, column))?.toggled.clone())
    }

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

    /// Draws one of its [`PlanGrid::height`] lines.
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
            canvas.line(place, self.cell(PlanGrid::action(row, column), selected));
            canvas.clickable(
                place,
                ClickTarget::Row {
                    pane: Focus::Panel(self.side).pane(),
                    row,
                    column,
                    then: Some(KeyAction::Mark),
                },
            );
            x = place.right();
        }
    }

    fn cell(&self, action: arena::Move, selected: bool) -> Line<'static> {
        let Some(cell) = self.board.cell(action) else { return Line::default() };
        let bar = self.leanings.map(|all| bar(all[action.index()]));
        let (mark, style) = match (self.hidden, self.board.revealed, cell.marked) {
            _ if bar.is_some() => (bar.as_deref().unwrap_or_default(), theme::side(self.side)),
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
        let action = PlanGrid::action(row, column);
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
        let leaning = self.leanings.map(|all| voice.frequency(all[action.index()]));
        let state = match &cell.toggled {
            _ if self.over => msg!("planner-over"),
            _ if self.hidden && self.is_person => msg!("planner-secret"),
            _ if leaning.is_some() => msg!("planner-leaning", chance = leaning.unwrap_or_default()),
            _ if self.hidden => msg!("planner-hidden", key = KeyAction::TakeSide.key()),
            _ if self.board.revealed => msg!("planner-revealed"),
            Err(reason) => msg!("planner-unaffordable", reason = reason.clone()),
            Ok(_) => msg!("planner-marks", marked = cell.marked, key = KeyAction::Activate.key()),
        };
        format!("{} {}", voice.say(&what), voice.say(&state))
    }
}

/// A chance, in three columns.
fn bar(chance: f64) -> String {
    let bar = blocks(chance, 3);
    format!("{bar}{}", "·".repeat(3 - bar.width()))
}

/// In three columns. The line of help has the exact figure.
fn compact(number: i32) -> String {
    match number {
        ..1000 => number.to_string(),
        1000..100_000 => format!("{}k", number / 1000),
        _ => "###".into(),
    }
}

pub fn arena_of(session: &Session) -> Option<&Arena> {
    (&**session.simulator() as &dyn Any).downcast_ref()
}

/// Why a side cannot be planning now.
pub fn obstacle(session: &Session, side: Side) -> Option<Message> {
    let (go, back) = (KeyAction::FinishRound.key(), KeyAction::Back.key());
    match session.playback().outcome {
        Some(_) => Some(fight_is_over()),
        None if PlanGrid::of(session, side, side)?.board.revealed => {
            Some(msg!("notice-mid-round", go, back))
        }
        None => session.is_locked(side).then(|| msg!("notice-is-locked", back)),
    }
}
