//! Long work, on a thread that the next question cancels.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::app::App;
use crate::engine::Watch;

/// Where the work is done.
#[derive(Clone)]
pub struct Workshop {
    /// Called from any thread when there is news to collect.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// Without time limits, the last answer is the same on any machine.
    pub keeps_time: bool,
}

enum News<A> {
    Progress(f64),
    Answer(A),
    Done,
}

pub struct Job<A> {
    pub watch: Arc<Watch>,
    send: Arc<dyn Fn(News<A>) + Send + Sync>,
}

impl<A> Job<A> {
    /// A later answer replaces an earlier one.
    pub fn post(&self, answer: A) {
        (self.send)(News::Answer(answer));
    }
}

type Errand<A> = Box<dyn FnOnce(&Job<A>) + Send>;

enum Stage<A> {
    Idle,
    Waiting(Errand<A>),
    Running(Arc<Watch>, mpsc::Receiver<News<A>>),
}

/// An answer is only ever to the present question.
pub struct Task<Q, A> {
    question: Option<Q>,
    answer: Option<A>,
    progress: f64,
    stage: Stage<A>,
    time_limit: Option<Duration>,
}

impl<Q, A> Default for Task<Q, A> {
    fn default() -> Self {
        Task::limited_to(None)
    }
}

impl<Q, A> Task<Q, A> {
    pub fn limited_to(time_limit: Option<Duration>) -> Self {
        Task { question: None, answer: None, progress: 0.0, stage: Stage::Idle, time_limit }
    }

    pub fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    /// The share that is done, until all is.
    pub fn progress(&self) -> Option<f64> {
        (!matches!(self.stage, Stage::Idle)).then_some(self.progress)
    }

    pub fn ask(&mut self, question: Q, work: impl FnOnce(&Job<A>) + Send + 'static) {
        self.forget();
        (self.question, self.stage) = (Some(question), Stage::Waiting(Box::new(work)));
    }

    pub fn forget(&mut self) {
        *self = Task::limited_to(self.time_limit);
    }

    /// Nobody is looking. A finished answer is kept for their return.
    pub fn shelve(&mut self) {
        if self.progress().is_some() {
            self.forget();
        }
    }
}

impl<Q, A> Drop for Task<Q, A> {
    fn drop(&mut self) {
        if let Stage::Running(watch, _) = &self.stage {
            watch.stop();
        }
    }
}

pub trait Work {
    /// False if there is nothing to wait for.
    fn start(&mut self, workshop: &Workshop) -> bool;
    fn collect(&mut self);
}

impl<Q, A: Send + 'static> Work for Task<Q, A> {
    fn start(&mut self, workshop: &Workshop) -> bool {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Idle) {
            Stage::Waiting(work) => {
                spawn(work, self.time_limit.filter(|_| workshop.keeps_time), workshop)
            }
            other => other,
        };
        self.progress().is_some()
    }

    fn collect(&mut self) {
        while let Stage::Running(_, inbox) = &self.stage
            && let Ok(news) = inbox.try_recv()
        {
            match news {
                News::Progress(share) => self.progress = share,
                News::Answer(answer) => self.answer = Some(answer),
                News::Done => self.stage = Stage::Idle,
            }
        }
    }
}

fn spawn<A: Send + 'static>(
    work: Errand<A>,
    limit: Option<Duration>,
    workshop: &Workshop,
) -> Stage<A> {
    let ((outbox, inbox), wake) = (mpsc::channel(), workshop.wake.clone());
    let (answered, first_answer) = mpsc::channel();
    let send = Arc::new(move |news| {
        if matches!(news, News::Answer(_) | News::Done) {
            let _ = answered.send(());
        }
        if outbox.send(news).is_ok() {
            wake();
        }
    });
    let (tell, told) = (send.clone(), AtomicU32::new(0));
    let watch = Arc::new(Watch::new(move |share| {
        let fiftieths = (share * 50.0) as u32;
        if told.fetch_max(fiftieths, Ordering::Relaxed) < fiftieths {
            tell(News::Progress(share));
        }
    }));
    let job = Job { watch: watch.clone(), send };
    thread::spawn(move || {
        let (_working, finished) = mpsc::channel::<()>();
        if let Some(limit) = limit {
            let watch = job.watch.clone();
            thread::spawn(move || {
                let _ = finished.recv_timeout(limit);
                // A late answer is better than none.
                let _ = first_answer.recv();
                watch.stop();
            });
        }
        work(&job);
        (job.send)(News::Done);
    });
    Stage::Running(watch, inbox)
}

impl App {
    /// Starts what the last event asked for. False if nothing is being worked on.
    pub fn start_work(&mut self, workshop: &Workshop) -> bool {
        self.tasks().into_iter().fold(false, |busy, task| task.start(workshop) | busy)
    }

    pub fn collect_work(&mut self) {
        self.tasks().into_iter().for_each(Work::collect);
        self.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn workshop(keeps_time: bool) -> (Workshop, mpsc::Receiver<()>) {
        let (wake, woken) = mpsc::channel();
        (Workshop { wake: Arc::new(move || wake.send(()).unwrap_or_default()), keeps_time }, woken)
    }

    fn until_stopped(job: &Job<&'static str>) {
        job.post("old");
        while job.watch.go_on().is_ok() {
            thread::yield_now();
        }
    }

    #[test]
    fn a_new_question_stops_the_old_work_and_never_gets_its_answer() {
        let ((workshop, woken), (stopped, has_stopped)) = (workshop(false), mpsc::channel());
        let mut task = Task::default();
        task.ask(1, move |job| {
            until_stopped(job);
            job.post("late");
            stopped.send(()).unwrap();
        });
        task.start(&workshop);
        woken.recv().unwrap();
        task.ask(2, |_| {});
        has_stopped.recv().unwrap();
        task.start(&workshop);
        task.collect();
        assert_eq!(task.answer(), None);
    }

    #[test]
    fn a_time_limit_ends_the_work_and_keeps_its_answer() {
        let ((workshop, woken), mut task) =
            (workshop(true), Task::limited_to(Some(Duration::ZERO)));
        task.ask((), until_stopped);
        while task.start(&workshop) {
            woken.recv().unwrap();
            task.collect();
        }
        assert_eq!(task.answer(), Some(&"old"));
    }
}
