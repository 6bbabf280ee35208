//! Both sides' pools and chances to win, round by round.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::actor::{ByActor, BySide, Side};
use crate::analysis::Odds;
use crate::engine::{NoAnswer, Point, Pool, Vitals};
use crate::games::Fight;
use crate::session::Session;
use crate::text::{capitalized, tr};
use crate::tui::canvas::{Canvas, below, cut};
use crate::tui::theme;
use crate::tui::widgets::plot::{Plot, Scale, Series, Stroke};
use crate::tune::Chances;
use crate::workers::{Job, Priority, Task};

/// For each point: enough to be within two points of chance.
const MOST_FIGHTS: u64 = 2500;
/// A long fight has many points that are each dear, so they get fewer fights.
const ROUNDS_IN_ALL: u64 = 2_000_000;
const STROKES: [(Side, Stroke); 2] = [(Side::A, Stroke::Solid), (Side::B, Stroke::Dotted)];

/// Where each line has got to.
const DOTS: BySide<&str> = BySide(["●", "○"]);

/// From before the first round.
#[derive(Clone)]
pub struct ByRound {
    vitals: Vec<ByActor<Vitals>>,
    /// Empty, until they have been sampled.
    odds: Vec<Odds>,
}

pub struct Plots {
    /// Asked of the fight's whole rounds.
    pub task: Task<Fight, ByRound>,
    /// What is still true of the last answer, so that the lines do not blink at each round.
    earlier: Option<ByRound>,
}

impl Default for Plots {
    fn default() -> Plots {
        Plots { task: Task::new(Priority::Long), earlier: None }
    }
}

impl Plots {
    pub fn ask_task(&mut self, session: &Session) {
        let reached = Point { action: 0, ..session.playback().point };
        let is_same = |fight: &&Fight| {
            fight.matchup == *session.matchup() && fight.script == *session.script()
        };
        if self.task.current_question().filter(is_same).is_some_and(|it| it.reached == reached) {
            return;
        }
        self.earlier = self.task.question().filter(is_same).and_then(|_| self.shown());
        if let Some(ByRound { vitals, odds }) = &mut self.earlier {
            vitals.truncate(reached.round as usize);
            odds.truncate(reached.round as usize);
        }
        let (simulator, script) = (session.simulator().clone(), session.script().clone());
        let fight = Fight { matchup: session.matchup().clone(), script: script.clone(), reached };
        self.task.ask(fight, move |job: &Job<ByRound>| -> Result<(), NoAnswer> {
            let watch = &job.watch;
            let start = simulator.play(&script, Point::START, &|_| Default::default(), watch)?;
            let ends = simulator.round_ends(&script, reached, watch)?;
            let later = ends.iter().map(|end| end.vitals.clone());
            let vitals = Vec::from_iter([start.vitals].into_iter().chain(later));
            job.post(ByRound { vitals: vitals.clone(), odds: Vec::new() });
            let fights = (ROUNDS_IN_ALL / (vitals.len() as u64).pow(2)).clamp(10, MOST_FIGHTS);
            let Chances(odds) = Chances::of(&simulator, &ends, fights, false, watch)?;
            job.post(ByRound { vitals, odds });
            Ok(())
        });
    }

    fn shown(&self) -> Option<ByRound> {
        let mut shown = self.task.answer().or(self.earlier.as_ref())?.clone();
        if let Some(earlier) = self.earlier.as_ref().filter(|_| shown.odds.is_empty()) {
            shown.odds.clone_from(&earlier.odds);
        }
        Some(shown)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let voice = canvas.voice;
        let inner = canvas.titled(area, &tr!(voice, "plots-title"), false);
        let key = |(side, stroke): (Side, Stroke)| {
            let name = cut(&voice.names[side], usize::from(inner.width) / 2 - 7);
            Span::styled(format!(" {}{} {name} ", stroke.sample(), DOTS[side]), theme::side(side))
        };
        canvas.label(
            Rect { y: inner.bottom(), height: 1, ..inner },
            Line::from_iter(STROKES.map(key)),
        );
        let Some(ByRound { vitals, odds }) = self.shown() else {
            let text = self.task.failure().map_or(tr!(voice, "odds-working"), |it| voice.say(it));
            canvas.paragraph(inner, &text, theme::DIM);
            return;
        };
        let pools = &vitals[0][Side::A.first()].0;
        let places =
            Layout::horizontal(vec![Constraint::Fill(1); pools.len() + 1]).spacing(2).split(inner);
        // An even number of rounds, so that the middle label is a whole one.
        let rounds = (vitals.len() - 1).max(4).next_multiple_of(2) as f64;
        let mut draw = |place: Rect, title: String, y: Scale, values: &dyn Fn(Side) -> Vec<f64>| {
            canvas.line(place, Span::styled(cut(&title, place.width.into()), theme::BOLD));
            let series = STROKES.map(|(side, stroke)| {
                let points = (0..).map(f64::from).zip(values(side)).collect();
                Series { points, style: theme::side(side), stroke }
            });
            let latest = |(line, (side, _)): (&Series, (Side, Stroke))| {
                let &(x, y) = line.points.last()?;
                Some((x, y, Span::styled(DOTS[side], theme::side(side).bold())))
            };
            let marks = series.iter().zip(STROKES).filter_map(latest).collect();
            let x = Scale::new(0.0, rounds, |round| voice.number(round));
            Plot { x, y, series: series.into(), marks }.draw(canvas, below(place, 1));
        };
        for (index, pool) in pools.iter().enumerate() {
            let total = |all: &ByActor<Vitals>, side, of: fn(&_) -> i32| {
                all.side(side).iter().map(|vitals| f64::from(of(&vitals.0[index]))).sum::<f64>()
            };
            let [a, b] = Side::BOTH.map(|side| total(&vitals[0], side, |pool: &Pool| pool.max));
            let y = Scale::new(0.0, a.max(b), |value| voice.number(value)).ends_only();
            let values =
                |side| vitals.iter().map(|all| total(all, side, |pool| pool.now)).collect();
            draw(places[index], capitalized(&voice.pool(&pool.name)), y, &values);
        }
        let margin = odds.iter().map(Odds::margin).fold(0.0, f64::max);
        let title =
            tr!(voice, "plots-chance", known = !odds.is_empty(), margin = voice.margin(margin));
        let y = Scale::new(0.0, 1.0, |chance| voice.percent(chance));
        draw(places[pools.len()], title, y, &|side| odds.iter().map(|it| it.wins[side]).collect());
    }
}
