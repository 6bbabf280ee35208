//! A fighter's panel: the bars, the plan and the sheet.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::planner::Planner;
use crate::actor::Side;
use crate::engine::Pool;
use crate::form::Path;
use crate::games::Part;
use crate::text::tr;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, cut, gauge, wrap};
use crate::tui::editing::Subject;
use crate::tui::editor::Editor;
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::Offer;
use crate::tui::views::Pane;

/// With fewer rows than this left for the sheet, the plan scrolls along with it.
const LEAST_SHEET: usize = 5;
/// From this width on, the sheet stands beside the plan.
const TWO_COLUMNS: u16 = 70;

/// A row that the cursor can stand on.
#[derive(Clone, Debug, PartialEq)]
enum Spot {
    Planner(usize),
    Field(Subject, Path),
}

#[derive(Default)]
pub struct Panel {
    pub sheet: Editor,
    pub order: Editor,
    /// The cursor stays with its spot while rows come and go, and with its index if the spot goes.
    spot: Option<Spot>,
    index: usize,
    /// In the planner: 0 for strikes, 1 for blocks.
    column: usize,
}

impl Panel {
    pub fn select(&mut self, subject: Subject, id: Path) {
        self.spot = Some(Spot::Field(subject, id));
    }
}

impl App {
    /// A person outside the arena marks their order as a form.
    fn subjects(&self, side: Side, planner: Option<&Planner>) -> Vec<Subject> {
        let marks_order =
            planner.is_none() && self.session.is_person(side) && !self.session.is_locked(side);
        marks_order
            .then_some(Subject::Order(side))
            .into_iter()
            .chain([Subject::Part(Part::Fighter(side))])
            .collect()
    }

    fn spots(&self, side: Side) -> Vec<Spot> {
        let planner = self.planner(side);
        let mut spots =
            Vec::from_iter((0..planner.as_ref().map_or(0, Planner::rows)).map(Spot::Planner));
        for subject in self.subjects(side, planner.as_ref()) {
            let form = self.form(subject);
            spots.extend(
                self.editor(subject)
                    .rows(&form)
                    .into_iter()
                    .map(|row| Spot::Field(subject, row.id)),
            );
        }
        spots
    }

    pub(super) fn settle_panel(&mut self, side: Side) {
        let (spots, panel) = (self.spots(side), &self.fight.panels[side]);
        let index =
            spots.iter().position(|spot| Some(spot) == panel.spot.as_ref()).unwrap_or(panel.index);
        let panel = &mut self.fight.panels[side];
        panel.index = index.min(spots.len().saturating_sub(1));
        panel.spot = spots.into_iter().nth(panel.index);
    }

    pub(in crate::tui) fn point_in_panel(&mut self, side: Side, index: usize, column: usize) {
        let panel = &mut self.fight.panels[side];
        (panel.spot, panel.index, panel.column) = (None, index, column);
        self.settle_panel(side);
    }

    pub(super) fn act_in_panel(&mut self, side: Side, action: Action) {
        let Panel { index, column, .. } = self.fight.panels[side];
        let page = self.painted.height_of(List::Pane(Pane::Panel(side)));
        // Settling holds it to the rows that there are.
        if let Some(index) = action.moved(index, usize::from(u16::MAX), page) {
            return self.point_in_panel(side, index, column);
        }
        match (self.fight.panels[side].spot.clone(), action) {
            (_, Action::ClearPlan) => self.mark_plan(side, None),
            (Some(Spot::Field(subject, id)), _) => self.edit_row(subject, &id, action),
            (_, Action::Left) => self.fight.panels[side].column = 0,
            (_, Action::Right) => self.fight.panels[side].column = 1,
            (_, Action::Activate | Action::Mark) => self.mark_plan(side, Some((index, column))),
            _ => {}
        }
    }

    pub(super) fn panel_hint(&self, side: Side) -> String {
        let panel = &self.fight.panels[side];
        let hint = match &panel.spot {
            Some(Spot::Field(subject, id)) => {
                self.with_row(*subject, id, |form, row| row.hint(form, &self.voice))
            }
            _ => self
                .planner(side)
                .map(|planner| planner.hint(&self.voice, panel.index, panel.column)),
        };
        hint.unwrap_or_default()
    }

    pub(super) fn panel_offers(&self, side: Side) -> Vec<Offer> {
        let take = (
            Action::TakeSide,
            if self.session.is_person(side) { "offer-release" } else { "offer-take" },
        );
        match &self.fight.panels[side].spot {
            Some(Spot::Field(subject, id)) => {
                [self.with_row(*subject, id, |_, row| row.offers()).unwrap_or_default(), vec![take]]
                    .concat()
            }
            _ => {
                let coach = if self.fight.coach.is_open {
                    (Action::TakeAdvice, "offer-take-plan")
                } else {
                    (Action::Coach, "offer-coach")
                };
                vec![
                    (Action::Activate, "offer-mark"),
                    coach,
                    take,
                    (Action::Explain, "offer-explain"),
                ]
            }
        }
    }

    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        side: Side,
        focused: bool,
    ) {
        let (pane, panel) = (Pane::Panel(side), &self.fight.panels[side]);
        canvas.hit(area, Hit::Pane(pane));
        let inner = self.draw_panel_frame(canvas, area, side, focused);
        let (upper, beside) = if inner.width >= TWO_COLUMNS {
            let [upper, _, beside] = Layout::horizontal([
                Constraint::Length(34),
                Constraint::Length(2),
                Constraint::Fill(1),
            ])
            .areas(inner);
            (upper, Some(beside))
        } else {
            (inner, None)
        };
        let mut rest = self.draw_status(canvas, upper, side);

        let planner = self.planner(side);
        let (planner_rows, mut scrolled) =
            planner.as_ref().map_or((0, 0), |it| (it.rows(), it.height()));
        let cell = (focused && panel.index < planner_rows).then_some((panel.index, panel.column));
        if let Some(planner) = &planner
            && (beside.is_some() || usize::from(rest.height) >= scrolled + LEAST_SHEET)
        {
            rest.rows()
                .zip(0..scrolled)
                .for_each(|(row, line)| planner.draw_line(canvas, row, line, cell));
            rest = below(rest, std::mem::take(&mut scrolled));
        }

        let list = beside.unwrap_or(rest);
        let forms = Vec::from_iter(
            self.subjects(side, planner.as_ref()).into_iter().map(|it| (it, self.form(it))),
        );
        let rows = forms.iter().flat_map(|(subject, form)| {
            self.editor(*subject).rows(form).into_iter().map(|row| (*subject, row))
        });
        let rows = Vec::from_iter(rows);
        let at = panel.index.checked_sub(planner_rows).map_or(0, |row| scrolled + row);
        let shown = canvas.window(
            List::Pane(pane),
            list,
            scrolled + rows.len(),
            &[at + 1, at.saturating_sub(1), at],
        );
        for (area, line) in list.rows().zip(shown) {
            match (line.checked_sub(scrolled), &planner) {
                (Some(row), _) => {
                    let (index, (subject, row)) = (planner_rows + row, &rows[row]);
                    self.draw_row(
                        canvas,
                        area,
                        *subject,
                        row,
                        (pane, index),
                        focused && index == panel.index,
                    );
                }
                (None, Some(planner)) => planner.draw_line(canvas, area, line, cell),
                (None, None) => {}
            }
        }
    }

    fn draw_panel_frame(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        side: Side,
        focused: bool,
    ) -> Rect {
        let (voice, status) = (&self.voice, &self.session.playback().status[side.first()]);
        let player = match (self.session.is_person(side), self.session.is_locked(side)) {
            (true, true) => tr!(voice, "panel-locked"),
            (true, false) => tr!(voice, "panel-you"),
            (false, _) => voice.say(&status.tactic),
        };
        let room = usize::from(area.width).saturating_sub(4);
        let unsaved = if self.session.is_unsaved(Part::Fighter(side)) { "*" } else { "" };
        let name = cut(&voice.names[side], room.saturating_sub(player.width() + 4).max(room / 2));
        let name = format!(" {name}{unsaved}");
        let player = format!(" · {} ", cut(&player, room.saturating_sub(name.width() + 2)));
        let player_area =
            Rect::new(area.x + 1 + name.width() as u16, area.y, player.width() as u16, 1);
        let title =
            Line::from(vec![Span::styled(name, theme::side(side).bold()), Span::raw(player)]);
        let inner = canvas.frame(area, title, theme::side(side), focused);
        canvas.hit(player_area, Hit::Action(Action::TakeSide));
        if !status.conditions.is_empty() {
            let conditions =
                Vec::from_iter(status.conditions.iter().map(|condition| voice.say(condition)));
            let label = Line::styled(
                format!(" {} ", cut(&conditions.join(", "), room)),
                theme::WARNING.bold(),
            );
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label);
        }
        inner
    }

    /// Draws the bars and the headline figures, and gives the area left below them.
    fn draw_status(&self, canvas: &mut Canvas<'_>, area: Rect, side: Side) -> Rect {
        let (voice, playback, width) =
            (&self.voice, self.session.playback(), usize::from(area.width));
        let (vitals, status) = (&playback.vitals[side.first()], &playback.status[side.first()]);
        let digits = 2 * vitals.life().max.max(100).to_string().len() + 1;
        let bar = |id, &Pool { now, max, .. }: &Pool, style: fn(f64) -> _| {
            let share = f64::from(now) / f64::from(max.max(1));
            gauge(&voice.word(id), share, &format!("{now}/{max}"), digits, width, style(share))
        };
        let mut lines = vec![bar("gauge-health", vitals.life(), theme::health)];
        lines.extend(
            vitals.named("energy").map(|energy| bar("gauge-energy", energy, |_| theme::ENERGY)),
        );
        for figure in status.figures.iter().filter(|figure| figure.headline) {
            lines
                .extend(wrap(&voice.say_short(&figure.message), width).into_iter().map(Line::from));
        }
        let height = lines.len();
        canvas.hit(Rect { height: height as u16, ..area }, Hit::Action(Action::Explain));
        area.rows().zip(lines).for_each(|(row, line)| canvas.line(row, line));
        below(area, height)
    }
}

fn below(area: Rect, lines: usize) -> Rect {
    let lines = (lines as u16).min(area.height);
    Rect { y: area.y + lines, height: area.height - lines, ..area }
}
