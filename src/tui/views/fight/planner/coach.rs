//! The coach: the round's best mix, and what the marked plan is worth.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use serde::Deserialize;

use super::grid::{arena_of, obstacle};
use crate::actor::Side;
use crate::message::msg;
use crate::rules::arena::{
    self, Advice, Arena, Breakpoints, Horizon, Order, PlanVerdict, Precision, RoomForMove,
    SampledWorth,
};
use crate::rules::layers::zone::Zone;
use crate::session::Session;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, fit, pointer, wrap};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::views::fight::focus::{Focus, sees_marks_of};
use crate::workers::{AnyTask, Priority, Task};

pub struct Coach {
    pub is_open: bool,
    /// Among the [`Remark`]s.
    pub cursor: usize,
    /// By the session's revision, and the side whose tactic is answered.
    pub advice: Task<(u64, Option<Side>), Advice>,
}

impl Default for Coach {
    fn default() -> Coach {
        Coach { is_open: false, cursor: 0, advice: Task::new(Priority::Short) }
    }
}

/// One thing that the coach says.
struct Remark {
    heading: Option<String>,
    /// A figure, in a column of its own.
    lead: String,
    text: String,
    /// A plan that can be taken.
    plan: Option<Order>,
    help: &'static str,
    /// Whether it belongs to the main answer, which is shown without scrolling.
    is_main: bool,
}

impl Remark {
    fn new(lead: String, text: String, help: &'static str) -> Remark {
        Remark { heading: None, lead, text, plan: None, help, is_main: true }
    }

    fn lead_width(&self) -> usize {
        if self.lead.is_empty() { 0 } else { LEAD }
    }

    fn wrapped(&self, width: usize) -> Vec<String> {
        wrap(&self.text, width.saturating_sub(self.lead_width() + 1))
    }
}

const LEAD: usize = 7;
/// The other plans come last.
const LIKELIEST: usize = 3;
/// Inside the coach's frame, on the smallest screen.
const LEAST_WIDTH: usize = 52;
const LEAST_HEIGHT: usize = 16;

impl Coach {
    pub fn ask_task(&mut self, session: &Session, side: Side) {
        let question =
            (session.revision(), Some(side.other()).filter(|&foe| !session.is_person(foe)));
        if !self.is_open || obstacle(session, side).is_some() {
            self.advice.forget();
        } else if !self.advice.is_about(&question) {
            let (arena, state) = (session.arena(), session.playback().state.clone());
            let round = session.playback().round;
            self.advice.ask(question, move |job| {
                if let Some((arena, state)) = arena.zip(state.downcast_ref()) {
                    let advise =
                        |horizon| arena.advise((state, round), horizon, question.1, &job.watch);
                    if arena.horizon() == Horizon::OneRound {
                        job.post(advise(Horizon::OneRound)?);
                    }
                    // The one round's answer stands, if a formula fails further on.
                    advise(Horizon::WholeFight).into_iter().for_each(|advice| job.post(advice));
                }
                Ok(())
            });
        }
    }

    fn cursor_in(&self, remarks: &[Remark]) -> usize {
        self.cursor.min(remarks.len().saturating_sub(1))
    }

    fn selected(&self, side: Side, context: &ViewContext) -> Option<Remark> {
        let remarks = self.remarks(side, context);
        let cursor = self.cursor_in(&remarks);
        remarks.into_iter().nth(cursor)
    }

    pub fn selected_plan(&self, side: Side, context: &ViewContext) -> Option<Order> {
        self.selected(side, context)?.plan
    }

    pub fn move_cursor(&mut self, action: KeyAction, side: Side, context: &ViewContext) {
        let remarks = self.remarks(side, context);
        self.cursor =
            action.moved(self.cursor_in(&remarks), remarks.len(), 5).unwrap_or(self.cursor);
    }

    pub fn hint(&self, side: Side, context: &ViewContext) -> String {
        let note = || self.advice.answer().map_or(msg!("solver-note"), Advice::note);
        context
            .voice
            .say(&self.selected(side, context).map_or_else(note, |remark| msg!(remark.help)))
    }

    /// With as many of the likeliest plans as leave the main answer room on the smallest screen.
    fn remarks(&self, side: Side, context: &ViewContext) -> Vec<Remark> {
        let (mut plans, verdicts) = self.plans_and_verdicts(side, context);
        let height =
            |it: &Remark| usize::from(it.heading.is_some()) + it.wrapped(LEAST_WIDTH).len();
        let mut taken: usize = verdicts.iter().filter(|it| it.is_main).map(height).sum();
        let fitting = plans.iter().take(LIKELIEST).take_while(|plan| {
            taken += height(plan);
            taken <= LEAST_HEIGHT
        });
        let mut rarer = plans.split_off(fitting.count().max(1).min(plans.len()));
        if let Some(first) = rarer.first_mut() {
            first.heading = Some(tr!(context.voice, "coach-rarer"));
        }
        let rarer = rarer.into_iter().map(|it| Remark { is_main: false, ..it });
        plans.into_iter().chain(verdicts).chain(rarer).collect()
    }

    /// The plans of the best strategy, and all that is said after the likeliest of them.
    fn plans_and_verdicts(&self, side: Side, context: &ViewContext) -> (Vec<Remark>, Vec<Remark>) {
        let voice = &context.voice;
        let Some((arena, advice)) = arena_of(&context.session).zip(self.advice.answer()) else {
            return Default::default();
        };
        let tactic = &context.session.playback().status[side.other().first()].tactic;
        let sampled = |SampledWorth { margin, .. }| match margin > 1e-9 {
            true => format!(" ({})", voice.margin(margin)),
            false => String::new(),
        };
        // For the whole fight, a plan is measured against the best strategy's score.
        let is_whole = advice.precision.is_some();
        let gain = |worth: f64| match is_whole {
            true => voice.signed(100.0 * (worth - advice.value(side)), 1),
            false => voice.points(worth),
        };
        let [help_mix, help_tactic, help_marks, marks] = match is_whole {
            true => [
                "coach-help-mix-whole",
                "coach-help-tactic-whole",
                "coach-help-points",
                "coach-marks-whole",
            ],
            false => ["coach-help-mix", "coach-help-tactic", "solver-note", "coach-marks"],
        };
        let against_tactic = |verdict: &PlanVerdict, text: String| {
            let it = verdict.against_tactic?;
            Some(Remark::new(gain(it.worth), text + &sampled(it), help_tactic))
        };
        let at_worst = |verdict: &PlanVerdict, id: &str| {
            let text = tr!(voice, id, plan = voice.say_short(&verdict.punished_by.describe()));
            Remark::new(gain(verdict.at_worst), text, "coach-help-worst")
        };

        let mut plans =
            Vec::from_iter(arena.mix(advice, side).into_iter().map(|(order, chance)| {
                let text = voice.say_short(&order.describe());
                Remark { plan: Some(order), ..Remark::new(voice.frequency(chance), text, help_mix) }
            }));
        if let Some(first) = plans.first_mut() {
            first.heading = Some(match voice.whole_fight_score(advice, side) {
                Some(score) => tr!(voice, "coach-mix-whole", score),
                None => tr!(voice, "coach-mix", value = voice.points(advice.value(side))),
            });
        }
        let mut remarks = Vec::new();
        if let Some(order) = arena.counter(advice, side) {
            let (verdict, plan) =
                (arena.weigh(advice, side, &order), voice.say_short(&order.describe()));
            let counter = against_tactic(
                &verdict,
                tr!(voice, "coach-counter", tactic = tactic.clone(), plan),
            );
            remarks.extend(counter.map(|it| Remark { plan: Some(order), ..it }));
            remarks.push(at_worst(&verdict, "coach-risk"));
        }
        let draft = sees_marks_of(&context.session, side, side)
            .then(|| Order::deserialize(context.session.draft(side)).ok());
        if let Some(order) = draft.flatten() {
            let verdict = arena.weigh(advice, side, &order);
            let marked =
                Remark::new(gain(verdict.against_mix), tr!(voice, "coach-against-mix"), help_marks);
            remarks.push(Remark { heading: Some(voice.word(marks)), ..marked });
            remarks.extend(against_tactic(
                &verdict,
                tr!(voice, "coach-against-tactic", tactic = tactic.clone()),
            ));
            remarks.push(at_worst(&verdict, "coach-at-worst"));
            remarks.extend(
                arena
                    .breakpoints(advice, side, &order)
                    .into_iter()
                    .flat_map(|it| breakpoints(voice, it)),
            );
        }
        (plans, remarks)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        focused: bool,
        side: Side,
        context: &ViewContext,
    ) {
        let voice = &context.voice;
        canvas.clickable(area, ClickTarget::Pane(Focus::Coach.pane()));
        let title = match self.advice.answer().map(|advice| advice.precision) {
            Some(Some(Precision::Exact)) => "coach-title-exact",
            Some(Some(_)) => "coach-title-coarse",
            _ if self.advice.is_busy() => "coach-title-building",
            _ => "coach-title",
        };
        let inner = canvas.titled(area, &voice.word(title), focused);
        let Some((arena, advice)) = arena_of(&context.session).zip(self.advice.answer()) else {
            let reason = obstacle(&context.session, side).or(self.advice.failure().cloned());
            let text = voice.say(&reason.unwrap_or(msg!("odds-working")));
            return canvas.paragraph(inner.inner(Margin::new(1, 0)), &text, theme::PLAIN);
        };
        let width = usize::from(inner.width);
        let remarks = self.remarks(side, context);
        let (cursor, count) = (self.cursor_in(&remarks), remarks.len());
        let (mut lines, mut main_height) = (Vec::new(), 0);
        for (index, remark) in remarks.into_iter().enumerate() {
            let heading = remark.heading.as_ref().map(|heading| format!(" {heading}"));
            lines.extend(heading.map(|heading| (None, Line::styled(heading, theme::BOLD))));
            let (selected, room) = (focused && index == cursor, remark.lead_width());
            for (part, text) in remark.wrapped(width).into_iter().enumerate() {
                let lead = if part == 0 {
                    format!("{:>1$}", remark.lead, LEAD - 1)
                } else {
                    String::new()
                };
                let line = Line::from(vec![
                    pointer(selected && part == 0),
                    Span::styled(fit(&lead, room), theme::BOLD),
                    text.into(),
                ]);
                lines
                    .push((Some(index), if selected { line.style(theme::SELECTED) } else { line }));
            }
            if remark.is_main {
                main_height = lines.len();
            }
        }
        // The table of moves goes on top, unless it would push the main answer out of sight.
        let table = frequencies(voice, arena, advice, side, width);
        let at = if main_height + table.len() <= inner.height.into() { 0 } else { main_height };
        lines.splice(at..at, table.into_iter().map(|line| (None, line)));
        let mut wanted = vec![if focused && cursor + 1 == count { lines.len() - 1 } else { 0 }];
        wanted.extend((0..lines.len()).filter(|&row| focused && lines[row].0 == Some(cursor)));
        let shown = canvas.window(Focus::Coach.pane(), inner, lines.len(), &wanted);
        for (area, (index, line)) in inner.rows().zip(lines.drain(shown)) {
            canvas.line(area, line);
            if let Some(row) = index {
                let then = (focused && row == cursor).then_some(KeyAction::Activate);
                canvas.clickable(
                    area,
                    ClickTarget::Row { pane: Focus::Coach.pane(), row, column: 0, then },
                );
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

fn breakpoints(voice: &Voice, Breakpoints { fails_at, strike, block }: Breakpoints) -> Vec<Remark> {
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
        .map(|text| Remark {
            is_main: false,
            ..Remark::new(String::new(), text, "coach-help-breakpoints")
        })
        .collect()
}
