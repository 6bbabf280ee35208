//! The odds bar: the fight's odds from where it stands.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::Value;

use super::edit_note::{Fighters, OddsChange};
use super::focus::sees_marks_of;
use crate::actor::{Actor, BySide, Side};
use crate::analysis::{Counts, Estimate, Odds, Position};
use crate::engine::{NoAnswer, Point};
use crate::tui::widgets::unplayed::Unplayed;

use crate::session::Session;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, cut, wrap};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::widgets::odds_bar::odds_bar;
use crate::tune::{Difference, Measure, SEED, Sampler, endings};
use crate::workers::{Job, Priority, Task};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// The third is the first to be within two points.
const FIGHTS: [u64; 8] = [150, 600, 2500, 10_000, 40_000, 80_000, 140_000, 200_000];
/// Rougher odds are shown only if the wait would be felt.
const FELT_WAIT: Duration = Duration::from_millis(50);

/// What the odds are asked of.
pub struct Outlook {
    revision: u64,
    fighters: Fighters,
    at: (u64, Point),
    sampler: Sampler,
    /// The matchup before the edit that led here, if one did.
    edited_from: Option<Fighters>,
}

#[derive(Clone, Copy)]
pub struct OddsAhead {
    odds: Odds,
    /// The odds before the edit, and what it did to each side's chance.
    before: Option<(Odds, BySide<Estimate>)>,
}

/// What people have marked for this round.
type Marks = BTreeMap<Actor, Value>;

pub struct Forecast {
    /// Of the marks that can be seen, those that the rules would accept. By the session's revision.
    pub admitted: Task<(u64, Marks), Marks>,
    pub odds: Task<Outlook, OddsAhead>,
    /// Keeps the bar's shape, without its figures, until the next odds come.
    last: Option<Odds>,
    unplayed: Unplayed,
}

impl Default for Forecast {
    fn default() -> Forecast {
        Forecast {
            admitted: Task::new(Priority::Immediate),
            odds: Task::new(Priority::Long).limited_to(TIME_LIMIT),
            last: None,
            unplayed: Unplayed::default(),
        }
    }
}

fn forecast(now: &Sampler, before: Option<&Sampler>, job: &Job<OddsAhead>) -> Result<(), NoAnswer> {
    let (start, watch, mut counts) = (Instant::now(), &*job.watch, Counts::default());
    let (mut old_counts, mut differences) = (Counts::default(), BySide::<Difference>::default());
    for total in FIGHTS {
        let fights = counts.fights..total;
        let after = endings(now, SEED, fights.clone(), watch)?;
        counts = counts + Counts::of(&after);
        if let Some(before) = before {
            let before = endings(before, SEED, fights, watch)?;
            old_counts = old_counts + Counts::of(&before);
            differences = BySide::from_fn(|side| {
                differences[side] + Difference::of(&before, &after, Measure::Wins(side))
            });
        }
        let sampled = before.map(|_| (old_counts.odds(), differences.map(Difference::estimate)));
        if total >= FIGHTS[2] || start.elapsed() > FELT_WAIT {
            job.post(OddsAhead { odds: counts.odds(), before: sampled });
        }
        let exact = |of: &Sampler| of.simulator.exact(&of.position, watch).ok()?.ok();
        if let Some(odds) = (total == FIGHTS[2]).then(|| exact(now)).flatten() {
            let gain = |old: Odds| {
                BySide::from_fn(|side| Estimate {
                    value: odds.wins[side] - old.wins[side],
                    margin: 0.0,
                })
            };

            job.post(OddsAhead { odds, before: sampled });
            job.post(OddsAhead {
                odds,
                before: before.and_then(exact).map(|old| (old, gain(old))).or(sampled),
            });
            break;
        }
    }
    Ok(())
}

impl Forecast {
    /// Nothing, until the rules have been asked about them. Hidden marks are left out.
    fn marks(&mut self, session: &Session, viewer: Side) -> Option<Marks> {
        let is_seen = |&actor: &Actor| {
            sees_marks_of(session, viewer, actor.side) && session.chooses_this_round(actor)
        };
        let seen = session.playback().vitals.iter().map(|(actor, _)| actor).filter(is_seen);
        let marks = Marks::from_iter(seen.map(|actor| (actor, session.draft_of(actor))));
        if marks.is_empty() {
            return Some(marks);
        }
        let question = (session.revision(), marks);
        if !self.admitted.is_about(&question) {
            let (simulator, script, point) =
                (session.simulator().clone(), session.script().clone(), session.playback().point);
            self.admitted.ask_once(question.clone(), move |watch| {
                let mut admitted = Marks::new();
                for (actor, order) in question.1 {
                    if simulator.refusal(&script, point, actor, &order, watch)?.is_none() {
                        admitted.insert(actor, order);
                    }
                }
                Ok(admitted)
            });
        }
        self.admitted.answer().cloned()
    }

    pub fn ask_tasks(&mut self, session: &Session, viewer: Side) {
        let playback = session.playback();
        self.unplayed.keep_in_step(session.matchup());
        self.last = self.odds.answer().map(|answer| answer.odds).or(self.last);
        if playback.outcome.is_some() {
            self.odds.forget();
            return;
        }
        let Some(marked) = self.marks(session, viewer) else { return };
        let is_current = |asked: &Outlook| {
            asked.revision == session.revision() && asked.sampler.position.marked == marked
        };
        if self.odds.current_question().is_some_and(is_current) {
            return;
        }
        let (fighters, at) = (Fighters::of(session), (session.script().seed, playback.point));
        // Against other people's marks, the change would tell what those were.
        let is_edit = |asked: &&Outlook| {
            let old = &asked.sampler.position.marked;
            let same_sides = old.keys().eq(marked.keys());
            asked.at == at
                && same_sides
                && (asked.fighters.matchup != fighters.matchup || *old != marked)
        };
        let (before, edited_from) = self
            .odds
            .question()
            .filter(is_edit)
            .map(|it| (it.sampler.clone(), it.fighters.clone()))
            .unzip();
        let mut position = Position::of(playback);
        position.marked = marked;
        let sampler = Sampler { simulator: session.simulator().clone(), position };
        let question = Outlook {
            revision: session.revision(),
            fighters,
            at,
            sampler: sampler.clone(),
            edited_from,
        };
        self.odds.ask(question, move |job| forecast(&sampler, before.as_ref(), job));
    }

    /// What the last edit did, and what is assumed of people.
    fn note(&self, context: &ViewContext) -> Option<String> {
        let (voice, outlook) = (&context.voice, self.odds.question()?);
        let people = Side::BOTH.into_iter().filter(|&side| context.session.is_person(side));
        let planner = people
            .clone()
            .find(|&side| outlook.sampler.position.marked.keys().any(|it| it.side == side));
        let assumed = match (planner, people.count()) {
            (Some(_), _) => Some(tr!(voice, "forecast-planned")),
            (None, 0) => None,
            (None, _) => Some(tr!(voice, "forecast-tactics")),
        };
        let edit = outlook.edited_from.as_ref().map(|before| {
            let side = before.edited_side(&outlook.fighters).or(planner).unwrap_or(Side::A);
            let change = self.odds.answer().and_then(|answer| {
                let (old, gains) = answer.before?;
                Some(OddsChange { old, new: answer.odds, gain: gains[side] })
            });
            before.tell_of_edit(voice, &outlook.fighters, side, change)
        });
        edit.or(assumed)
    }

    /// Draws at the foot of `area`, and gives what is left of it.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) -> Rect {
        let (voice, playback, note) =
            (&context.voice, context.session.playback(), self.note(context));
        let mut note =
            note.map(|note| wrap(&note, usize::from(area.width) - 1)).unwrap_or_default();
        note.extend(self.unplayed.line(voice, area.width.into()));
        let rest = Rect { height: area.height.saturating_sub(1 + note.len() as u16), ..area };
        let row = |below| Rect { y: rest.bottom() + below, height: 1, ..area };
        let width = usize::from(area.width);
        let result = playback.entries.last().filter(|_| playback.outcome.is_some());
        let line = match (result, self.odds.failure(), self.odds.answer()) {
            (Some(entry), ..) => Line::styled(format!(" {}", voice.entry(entry)), theme::BOLD),
            (_, Some(reason), _) => {
                Line::styled(format!(" {}", cut(&voice.say(reason), width - 1)), theme::ERROR)
            }
            (.., Some(answer)) => odds_bar(voice, Some(&answer.odds), true, width),
            _ => odds_bar(voice, self.last.as_ref(), false, width),
        };
        canvas.line(row(0), line);
        canvas.clickable(row(0), ClickTarget::Action(KeyAction::Show("odds")));
        for (line, below) in note.into_iter().zip(1..) {
            canvas.line(row(below), Span::styled(format!(" {line}"), theme::DIM));
        }
        rest
    }
}
