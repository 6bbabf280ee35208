//! Remembering how far the learner has got.

use std::sync::Arc;

use super::ListedLesson;
use crate::store::{DrillScore, Error, Format, Library, Progress, Standing, StepRecord};

pub(super) const PROGRESS: &str = "progress";

pub fn stored_progress(library: &Library) -> Progress {
    Progress::load(&library.state(PROGRESS)).unwrap_or_default()
}

/// The first lesson is offered then.
pub fn is_first_start(library: &Library) -> bool {
    !library.state(PROGRESS).exists()
}

/// So that the offer is not made again. Where nothing can be written, it does no harm.
pub fn note_first_start(library: &Library) {
    if is_first_start(library) {
        let _ = Progress::default().save(&library.state(PROGRESS));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepEvent {
    /// With what was typed or picked.
    Wrong(String),
    Right,
    /// A step with nothing to answer has been gone through.
    Read,
    Revealed,
    Skipped,
}

/// Something to add to the progress.
#[derive(Clone)]
pub enum Happening {
    Step(Arc<ListedLesson>, usize, StepEvent),
    /// It takes the place of the same drill's score of one question fewer.
    Drilled(DrillScore),
}

fn note(record: &mut StepRecord, event: &StepEvent) {
    let count = |count: &mut u32| *count = StepRecord::MOST_COUNTED.min(*count + 1);
    if matches!(event, StepEvent::Wrong(_) | StepEvent::Right) {
        count(&mut record.attempts);
    }
    let standing = match event {
        StepEvent::Wrong(answer) => {
            count(&mut record.wrong);
            let answer = String::from_iter(
                answer.trim().chars().filter(|c| !c.is_control()).take(StepRecord::LONGEST_ANSWER),
            );
            record.wrong_answers.extend(Some(answer).filter(|it| !it.is_empty()));
            record
                .wrong_answers
                .drain(..record.wrong_answers.len().saturating_sub(StepRecord::ANSWERS_KEPT));
            Standing::Open
        }
        StepEvent::Right | StepEvent::Read => Standing::Solved,
        StepEvent::Revealed => {
            count(&mut record.reveals);
            Standing::Revealed
        }
        StepEvent::Skipped => Standing::Skipped,
    };
    record.standing = record.standing.max(standing);
}

impl Happening {
    pub fn add_to(&self, progress: &mut Progress) {
        match self {
            Happening::Step(file, step, event) => {
                let mut record = progress.of(&file.key).cloned().unwrap_or_default();
                (record.title, record.length) =
                    (file.lesson.title.clone(), Some(file.lesson.steps.len()));
                note(record.steps.entry(*step).or_default(), event);
                progress.lessons.insert(file.key.clone(), record);
            }
            Happening::Drilled(score) => {
                let is_so_far = |it: &DrillScore| {
                    DrillScore { asked: it.asked + 1, right: score.right, ..it.clone() } == *score
                };
                if let Some(place) = progress.drills.iter().rposition(is_so_far) {
                    progress.drills.remove(place);
                }
                progress.drills.push(score.clone());
                progress
                    .drills
                    .drain(..progress.drills.len().saturating_sub(Progress::DRILLS_KEPT));
            }
        }
    }
}

/// The file is read afresh, since another sandbox may have added to it.
pub fn store_progress(news: &[Happening], library: &Library) -> Result<Progress, Error> {
    let path = library.state(PROGRESS);
    let mut progress = if path.exists() { Progress::load(&path)? } else { Progress::default() };
    news.iter().for_each(|it| it.add_to(&mut progress));
    progress.save(&path).map(|()| progress)
}
