//! The rehearsals page: for each rival, whether the player's choices are improving.

use std::path::PathBuf;

use indexmap::IndexMap;

use super::page::Page;
use crate::message::msg;
use crate::session::Grader;
use crate::store::{Error, Grade};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tune::Trend;
use crate::workers::{AnyTask, Priority, Task};

/// So many of the latest against a rival are drawn, and judged for a trend.
const LATEST: usize = 40;
/// So many are listed.
const LISTED: usize = 5;

/// The oldest first, each with its replay.
type Grades = Vec<(PathBuf, Result<Grade, Error>)>;

pub struct RehearsalsPage {
    pub task: Task<(), Grades>,
}

impl Default for RehearsalsPage {
    fn default() -> RehearsalsPage {
        RehearsalsPage { task: Task::new(Priority::Short) }
    }
}

impl RehearsalsPage {
    pub fn ask_task(&mut self, context: &ViewContext) {
        if self.task.is_about(&()) {
            return;
        }
        let library = context.library.clone();
        self.task.ask((), move |job| {
            let (mut grader, mut grades) = (Grader::default(), Grades::new());
            for path in library.rehearsals() {
                if !Grade::path_beside(&path).exists() {
                    job.post(grades.clone());
                }
                let grade = grader.grade(&path, &job.watch);
                job.watch.go_on()?;
                grades.push((path, grade));
            }
            job.post(grades);
            Ok(())
        });
    }

    pub fn page(&self, context: &ViewContext) -> Page<PathBuf> {
        let voice = &context.voice;
        let title =
            voice.word(if self.task.is_busy() { "rehearsal-grading" } else { "rehearsal-title" });
        let (mut page, all) = (
            Page::new(title, context.screen.width),
            self.task.answer().map_or(&[][..], Vec::as_slice),
        );
        // The latest first, within each rival and among them.
        let mut by_rival = IndexMap::<_, Vec<_>>::new();
        for (path, grade) in
            all.iter().rev().filter_map(|(path, grade)| Some((path, grade.as_ref().ok()?)))
        {
            by_rival.entry((&grade.rival, &grade.tactic)).or_default().push((path, grade));
        }
        for ((rival, tactic), fights) in by_rival {
            let count = |score| fights.iter().filter(|it| it.1.score == score).count();
            // A grade's file may name a tactic that this version does not have.
            let tactic = if voice.has(&format!("term-{tactic}")) {
                voice.term(tactic)
            } else {
                voice.name(tactic)
            };
            let heading = msg!(
                "rehearsal-rival",
                rival,
                tactic,
                won = count(1.0),
                drawn = count(0.5),
                lost = count(0.0)
            );
            page.begin(&voice.say(&heading), theme::BOLD, None);
            trend(
                &mut page,
                voice,
                &Vec::from_iter(fights.iter().take(LATEST).rev().map(|it| it.1.missed)),
            );
            for (&(path, grade), number) in fights.iter().zip((1..=fights.len()).rev()).take(LISTED)
            {
                let [missed, misplay] =
                    [grade.missed, grade.misplay].map(|it| voice.fixed(100.0 * it, 1));
                let text = tr!(
                    voice,
                    "rehearsal-fight",
                    number,
                    fighter = &grade.fighter,
                    halves = (2.0 * grade.score) as i32,
                    rounds = grade.rounds,
                    missed,
                    misplay
                );
                page.begin(&format!("  {text}"), theme::PLAIN, path.clone());
            }
            page.add_gap();
        }
        for error in all.iter().filter_map(|(_, grade)| grade.as_ref().err()) {
            page.begin(&voice.brief(error), theme::ERROR, None);
        }
        if all.is_empty() && !self.task.is_busy() {
            let (view, take) = (context.view_key("fight"), KeyAction::TakeSide.key());
            page.begin(&tr!(voice, "rehearsal-empty", view, take), theme::PLAIN, None);
        }
        page
    }
}

/// `missed` has the oldest first.
fn trend(page: &mut Page<PathBuf>, voice: &Voice, missed: &[f64]) {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let most = missed.iter().fold(0.01, |most, &it| f64::max(most, it));
    let bars = String::from_iter(missed.iter().map(|it| BARS[(it / most * 7.0).round() as usize]));
    page.add(2, &tr!(voice, "rehearsal-bars", bars), theme::PLAIN);
    let Some(Trend { earlier, later, is_clear }) = Trend::of(missed) else {
        return page.add(
            2,
            &tr!(voice, "rehearsal-too-few", more = Trend::LEAST - missed.len()),
            theme::DIM,
        );
    };
    let (id, style) = match (is_clear, later < earlier) {
        (false, _) => ("rehearsal-steady", theme::PLAIN),
        (true, true) => ("rehearsal-better", theme::GOOD),
        (true, false) => ("rehearsal-worse", theme::WARNING),
    };
    let [earlier, later] = [earlier, later].map(|it| voice.fixed(100.0 * it, 1));
    page.add(2, &tr!(voice, "rehearsal-trend", verdict = msg!(id), earlier, later), style);
}
