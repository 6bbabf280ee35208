//! The odds bar: the fight's odds from where it stands.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Span;
use serde_json::Value;

use crate::actor::{BySide, Side};
use crate::analysis::{Counts, Estimate, Odds, Position};
use crate::engine::{NoAnswer, Point};
use crate::games::Matchup;
use crate::message::list;
use crate::text::tr;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, cut};
use crate::tui::keys::Action;
use crate::tui::odds::bar;
use crate::tui::theme;
use crate::tui::views::View;
use crate::tui::work::{Job, Task};
use crate::tune::{Difference, Measure, SEED, Sampler, endings};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// The third is the first to be within two points.
const FIGHTS: [u64; 8] = [150, 600, 2500, 10_000, 40_000, 80_000, 140_000, 200_000];
/// Rougher odds are shown only if the wait would be felt.
const PATIENCE: Duration = Duration::from_millis(50);

pub struct Question {
    revision: u64,
    matchup: Matchup,
    at: (u64, Point),
    sampler: Sampler,
    /// The matchup before the edit that led here, if one did.
    edited_from: Option<Matchup>,
}

#[derive(Clone, Copy)]
pub struct Answer {
    odds: Odds,
    /// What the edit did to each side's chance.
    gains: Option<BySide<Estimate>>,
}

pub struct Forecast {
    pub task: Task<Question, Answer>,
    /// Keeps the bar's shape, without its figures, until the next odds come.
    last: Option<Odds>,
}

impl Default for Forecast {
    fn default() -> Forecast {
        Forecast { task: Task::limited_to(Some(TIME_LIMIT)), last: None }
    }
}

fn forecast(now: &Sampler, before: Option<&Sampler>, job: &Job<Answer>) -> Result<(), NoAnswer> {
    let (start, watch, mut counts) = (Instant::now(), &*job.watch, Counts::default());
    let mut differences = BySide::<Difference>::default();
    for total in FIGHTS {
        let fights = counts.fights..total;
        let after = endings(now, SEED, fights.clone(), watch)?;
        counts = counts + Counts::of(&after);
        if let Some(before) = before {
            let before = endings(before, SEED, fights, watch)?;
            differences = BySide::from_fn(|side| {
                differences[side] + Difference::of(&before, &after, Measure::Wins(side))
            });
        }
        if total >= FIGHTS[2] || start.elapsed() > PATIENCE {
            job.post(Answer {
                odds: counts.odds(),
                gains: before.map(|_| BySide(differences.0.map(Difference::estimate))),
            });
        }
        let exact = |of: &Sampler| of.simulator.exact(&of.position, watch).ok()?.ok();
        if let Some(odds) = (total == FIGHTS[2]).then(|| exact(now)).flatten() {
            let gain = |old: Odds| {
                BySide::from_fn(|side| Estimate {
                    value: odds.wins[side] - old.wins[side],
                    margin: 0.0,
                })
            };
            let sampled = before.map(|_| BySide(differences.0.map(Difference::estimate)));
            job.post(Answer { odds, gains: sampled });
            job.post(Answer { odds, gains: before.and_then(exact).map(gain).or(sampled) });
            break;
        }
    }
    Ok(())
}

impl App {
    /// What a person has marked for this round, unless it is hidden from whoever is at the keys.
    fn visible_marks(&self, side: Side) -> Option<Value> {
        let session = &self.session;
        (self.sees_marks_of(side) && session.chooses_this_round(side))
            .then(|| session.draft(side))
            .filter(|order| session.admits(side, order).is_ok())
    }

    pub(super) fn settle_forecast(&mut self) {
        let (session, playback) = (&self.session, self.session.playback());
        if self.view != View::Fight {
            return self.fight.forecast.task.shelve();
        }
        let marked = std::collections::BTreeMap::from_iter(
            Side::BOTH
                .into_iter()
                .filter_map(|side| Some((side.first(), self.visible_marks(side)?))),
        );
        let Forecast { task, last } = &mut self.fight.forecast;
        *last = task.answer().map(|answer| answer.odds).or(*last);
        let asked = task.question();
        if playback.outcome.is_some() {
            return task.forget();
        } else if asked.is_some_and(|it| {
            it.revision == session.revision() && it.sampler.position.marked == marked
        }) {
            return;
        }
        let (matchup, at) = (session.matchup().clone(), (session.script().seed, playback.point));
        // Against other people's marks, the change would tell what those were.
        let is_edit = |asked: &&Question| {
            let old = &asked.sampler.position.marked;
            let same_sides = old.keys().eq(marked.keys());
            asked.at == at && same_sides && (asked.matchup != matchup || *old != marked)
        };
        let (before, edited_from) =
            asked.filter(is_edit).map(|it| (it.sampler.clone(), it.matchup.clone())).unzip();
        let mut position = Position::of(playback);
        position.marked = marked;
        let sampler = Sampler { simulator: session.simulator().clone(), position };
        let question = Question {
            revision: session.revision(),
            matchup,
            at,
            sampler: sampler.clone(),
            edited_from,
        };
        task.ask(question, move |job| forecast(&sampler, before.as_ref(), job).unwrap_or_default());
    }

    /// What the last edit changed, and what is assumed of people.
    fn forecast_note(&self) -> Option<String> {
        let (voice, task) = (&self.voice, &self.fight.forecast.task);
        let Question { matchup, sampler, edited_from, .. } = task.question()?;
        let people =
            Vec::from_iter(Side::BOTH.into_iter().filter(|&side| self.session.is_person(side)));
        let marked = people
            .iter()
            .copied()
            .find(|&side| sampler.position.marked.contains_key(&side.first()));
        let assumed = match marked {
            Some(side) => Some(tr!(voice, "forecast-marks", side)),
            None => (!people.is_empty())
                .then(|| tr!(voice, "forecast-tactics", sides = list(people.clone()))),
        };
        let edit = edited_from.as_ref().map(|before| {
            let what =
                voice.change(before, matchup).unwrap_or_else(|| tr!(voice, "forecast-marked"));
            let edited =
                Side::BOTH.into_iter().find(|&side| before.sides[side] != matchup.sides[side]);
            let side = edited.or(marked).unwrap_or(Side::A);
            let gain = task
                .answer()
                .and_then(|answer| answer.gains)
                .map(|gains| voice.gain(gains[side], 1));
            tr!(
                voice,
                "forecast-edit",
                what = cut(&what, 32),
                side,
                gain = gain.unwrap_or("…".into())
            )
        });
        let parts = Vec::from_iter(edit.into_iter().chain(assumed));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// Draws at the foot of `area`, and gives what is left of it.
    pub(super) fn draw_forecast(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let (Forecast { task, last }, note) = (&self.fight.forecast, self.forecast_note());
        let rest =
            Rect { height: area.height.saturating_sub(1 + u16::from(note.is_some())), ..area };
        let row = |below| Rect { y: rest.bottom() + below, height: 1, ..area };
        let width = usize::from(area.width);
        match (task.answer(), self.session.playback().entries.last()) {
            (None, Some(entry)) if task.question().is_none() => {
                canvas.line(
                    row(0),
                    Span::styled(format!(" {}", self.voice.entry(entry)), theme::BOLD),
                );
            }
            (Some(answer), _) => {
                canvas.line(row(0), bar(&self.voice, Some(&answer.odds), true, width))
            }
            _ => canvas.line(row(0), bar(&self.voice, last.as_ref(), false, width)),
        }
        canvas.hit(row(0), Hit::Action(Action::OddsView));
        if let Some(note) = note {
            canvas.line(row(1), Span::styled(format!(" {}", cut(&note, width - 1)), theme::DIM));
        }
        rest
    }
}
