//! The coach: the round's best mix, and what the marked plan is worth.

use std::any::Any;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use serde::Deserialize;

use crate::actor::Side;
use crate::engine::{SeededDice, Watch};
use crate::message::msg;
use crate::rules::arena::{self, Advice, Arena, Breakpoints, Order, RoomForMove, SampledWorth};
use crate::rules::layers::zone::Zone;
use crate::text::{Voice, tr};
use crate::tui::app::{App, Notice};
use crate::tui::canvas::{Canvas, Hit, List, capitalized, fit, pointer, wrap};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::views::{Pane, View};
use crate::tui::work::Task;

#[derive(Default)]
pub struct Coach {
    pub is_open: bool,
    /// Among the [`Point`]s.
    pub cursor: usize,
    /// By the session's revision, and the side whose tactic is answered.
    pub task: Task<(u64, Option<Side>), Advice>,
}

impl Coach {
    fn cursor_in(&self, points: &[Point]) -> usize {
        self.cursor.min(points.len().saturating_sub(1))
    }
}

/// One thing that the coach says.
struct Point {
    heading: Option<String>,
    /// A figure, in a column of its own.
    lead: String,
    text: String,
    /// A plan that can be taken.
    plan: Option<Order>,
    help: &'static str,
}

impl Point {
    fn new(lead: String, text: String, help: &'static str) -> Point {
        Point { heading: None, lead, text, plan: None, help }
    }
}

const LEAD: usize = 7;
/// The other plans come last, so that the rest fits the smallest screen.
const LIKELIEST: usize = 3;

impl App {
    pub(in crate::tui::fight) fn toggle_coach(&mut self) {
        if self.arena().is_none() {
            let game = &self.session.matchup().game().name;
            return self.notice =
                Some(Notice::info(capitalized(&tr!(self.voice, "error-no-solver", game))));
        }
        self.fight.coach.is_open ^= true;
        self.fight.focus(Pane::Panel(self.fight.side));
    }

    pub(in crate::tui::fight) fn settle_coach(&mut self) {
        let (session, side) = (&self.session, self.fight.side);
        if !self.fight.coach.is_open || self.view != View::Fight || self.obstacle(side).is_some() {
            return self.fight.coach.task.forget();
        }
        let question =
            (session.revision(), Some(side.other()).filter(|&foe| !session.is_person(foe)));
        if self.fight.coach.task.question() != Some(&question) {
            let (simulator, state) =
                (session.simulator().clone(), session.playback().state.clone());
            self.fight.coach.task.ask(question, move |job| {
                let arena = (&*simulator as &dyn Any).downcast_ref::<Arena>();
                if let Some((arena, state)) = arena.zip(state.downcast_ref()) {
                    let _ =
                        arena.advise(state, question.1, &job.watch).map(|advice| job.post(advice));
                }
            });
        }
    }

    /// The mix is good only if nobody can foresee the draw, so it comes from no seed.
    pub(in crate::tui::fight) fn take_advice(&mut self, side: Side) {
        let Some((arena, state)) = self.arena().zip(self.session.playback().state.downcast_ref())
        else {
            return self.toggle_coach();
        };
        let Ok(order) =
            arena.suggest(state, side, &mut SeededDice::new(rand::random(), 0), &Watch::default())
        else {
            return;
        };
        self.take_plan(side, order);
    }

    fn take_plan(&mut self, side: Side, order: Order) {
        if self.begin_marking(side) {
            self.session.mark(side, serde_json::json!(order));
            let (plan, go) = (order.describe(), Action::FinishRound.key());
            self.notice = Some(Notice::info(tr!(self.voice, "coach-taken", plan, go)));
        }
    }

    pub(in crate::tui::fight) fn act_in_coach(&mut self, action: Action) {
        let mut points = self.coach_points();
        let cursor = self.fight.coach.cursor_in(&points);
        match action.moved(cursor, points.len(), 5) {
            Some(cursor) => self.fight.coach.cursor = cursor,
            None if matches!(action, Action::Activate | Action::Mark) => {
                match points.get_mut(cursor).and_then(|point| point.plan.take()) {
                    Some(order) => self.take_plan(self.fight.side, order),
                    None => self.take_advice(self.fight.side),
                }
                // Taking a side moves the focus, and the points with it.
                self.fight.focus(Pane::Panel(self.fight.side));
            }
            None => {}
        }
    }

    pub(in crate::tui::fight) fn coach_hint(&self) -> String {
        let points = self.coach_points();
        let point = points.get(self.fight.coach.cursor_in(&points));
        self.voice.word(point.map_or("solver-note", |point| point.help))
    }

    fn coach_points(&self) -> Vec<Point> {
        let (voice, side) = (&self.voice, self.fight.side);
        let Some((arena, advice)) = self.arena().zip(self.fight.coach.task.answer()) else {
            return Vec::new();
        };
        let tactic = &self.session.playback().status[side.other().first()].tactic;
        let sampled = |SampledWorth { margin, .. }| match margin > 1e-9 {
            true => format!(" ({})", voice.margin(margin)),
            false => String::new(),
        };
        let mut points =
            Vec::from_iter(arena.mix(advice, side).into_iter().map(|(order, chance)| {
                let text = voice.say_short(&order.describe());
                Point {
                    plan: Some(order),
                    ..Point::new(voice.frequency(chance), text, "coach-help-mix")
                }
            }));
        let mut rarer = points.split_off(points.len().min(LIKELIEST));
        let headed = |points: &mut [Point], heading| {
            points.iter_mut().take(1).for_each(|it| it.heading = Some(String::clone(&heading)))
        };
        headed(&mut points, tr!(voice, "coach-mix", value = voice.points(advice.value(side))));
        headed(&mut rarer, tr!(voice, "coach-rarer"));
        if let Some((order, it)) = arena.counter(advice, side) {
            let plan = voice.say_short(&order.describe());
            let text = tr!(voice, "coach-counter", tactic = tactic.clone(), plan) + &sampled(it);
            points.push(Point {
                plan: Some(order),
                ..Point::new(voice.points(it.worth), text, "coach-help-tactic")
            });
        }
        let draft =
            self.sees_marks_of(side).then(|| Order::deserialize(self.session.draft(side)).ok());
        if let Some(order) = draft.flatten() {
            let verdict = arena.weigh(advice, side, &order);
            let marked = Point::new(
                voice.points(verdict.against_mix),
                tr!(voice, "coach-against-mix"),
                "solver-note",
            );
            points.push(Point { heading: Some(tr!(voice, "coach-marks")), ..marked });
            points.extend(verdict.against_tactic.map(|it| {
                let text =
                    tr!(voice, "coach-against-tactic", tactic = tactic.clone()) + &sampled(it);
                Point::new(voice.points(it.worth), text, "coach-help-tactic")
            }));
            let text = tr!(
                voice,
                "coach-at-worst",
                plan = voice.say_short(&verdict.punished_by.describe())
            );
            points.push(Point::new(voice.points(verdict.at_worst), text, "coach-help-worst"));
            points.extend(breakpoints(voice, arena.breakpoints(advice, side, &order)));
        }
        points.extend(rarer);
        points
    }

    pub(in crate::tui::fight) fn draw_coach(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        focused: bool,
    ) {
        let (voice, side) = (&self.voice, self.fight.side);
        canvas.hit(area, Hit::Pane(Pane::Coach));
        let inner = canvas.titled(area, &tr!(voice, "coach-title"), focused);
        let Some((arena, advice)) = self.arena().zip(self.fight.coach.task.answer()) else {
            let text = voice.say(&self.obstacle(side).unwrap_or(msg!("odds-working")));
            return canvas.paragraph(inner.inner(Margin::new(1, 0)), &text, theme::PLAIN);
        };
        let width = usize::from(inner.width);
        let mut lines = Vec::from_iter(
            frequencies(voice, arena, advice, side, width).into_iter().map(|it| (None, it)),
        );
        let points = self.coach_points();
        let (cursor, mut wanted) = (self.fight.coach.cursor_in(&points), vec![0]);
        for (index, point) in points.into_iter().enumerate() {
            lines.extend(
                point
                    .heading
                    .map(|heading| (None, Line::styled(format!(" {heading}"), theme::BOLD))),
            );
            let selected = focused && index == cursor;
            let room = if point.lead.is_empty() { 0 } else { LEAD };
            for (part, text) in
                wrap(&point.text, width.saturating_sub(room + 1)).into_iter().enumerate()
            {
                let lead =
                    if part == 0 { format!("{:>1$}", point.lead, LEAD - 1) } else { String::new() };
                let line = Line::from(vec![
                    pointer(selected && part == 0),
                    Span::styled(fit(&lead, room), theme::BOLD),
                    text.into(),
                ]);
                wanted.extend(selected.then_some(lines.len()));
                lines
                    .push((Some(index), if selected { line.style(theme::SELECTED) } else { line }));
            }
        }
        let shown = canvas.window(List::Pane(Pane::Coach), inner, lines.len(), &wanted);
        for (area, (index, line)) in inner.rows().zip(lines.drain(shown)) {
            canvas.line(area, line);
            if let Some(row) = index {
                let then = (focused && row == cursor).then_some(Action::Activate);
                canvas.hit(area, Hit::Row { pane: Pane::Coach, row, column: 0, then });
            }
        }
    }
}

fn frequencies(
    voice: &Voice,
    arena: &Arena,
    advice: &Advice,
    side: Side,
    width: usize,
) -> Vec<Line<'static>> {
    let often = |action| voice.frequency(advice.frequency(side, action));
    let row = |label: String, cell: &dyn Fn(Zone) -> String| {
        format!(
            " {}{}",
            fit(&label, LEAD),
            Zone::ALL.map(|zone| format!("{:>8}", cell(zone))).concat()
        )
    };
    let mut lines = vec![
        Line::styled(row(String::new(), &|zone| voice.short_term(zone.into())), theme::DIM),
        row(voice.word("planner-strike"), &|zone| often(arena::Move::Strike(zone))).into(),
        row(voice.word("planner-block"), &|zone| often(arena::Move::Block(zone))).into(),
    ];
    let abilities = arena
        .abilities(side)
        .map(|(action, name)| format!("{} {}", voice.show(&name.into()), often(action)));
    let abilities = Vec::from_iter(abilities).join(" · ");
    let abilities =
        wrap(&abilities, width.saturating_sub(1)).into_iter().filter(|line| !line.is_empty());
    lines.extend(abilities.map(|line| Line::from(format!(" {line}"))));
    lines
}

fn breakpoints(voice: &Voice, Breakpoints { fails_at, strike, block }: Breakpoints) -> Vec<Point> {
    let energy = match fails_at {
        Some(energy) => tr!(voice, "coach-fails-at", energy),
        None => tr!(voice, "coach-always-fits"),
    };
    let room = |(id, room): (&'static str, RoomForMove)| {
        let ways = match room {
            RoomForMove::AllMarked => return None,
            RoomForMove::Fits => tr!(voice, "coach-fits-now"),
            RoomForMove::Needs(rises) if rises.is_empty() => tr!(voice, "coach-never-fits"),
            RoomForMove::Needs(rises) => {
                let rise =
                    |(key, by): (&str, i32)| format!("{} +{by}", voice.field_label("Skills", key));
                Vec::from_iter(rises.into_iter().map(rise)).join(&voice.word("coach-or"))
            }
        };
        Some(tr!(voice, id, ways))
    };
    let rooms = [("coach-one-more-strike", strike), ("coach-one-more-block", block)]
        .into_iter()
        .filter_map(room);
    [energy]
        .into_iter()
        .chain(rooms)
        .map(|text| Point::new(String::new(), text, "coach-help-breakpoints"))
        .collect()
}
