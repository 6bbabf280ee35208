//! A question whose answer is worked out in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::threads::{Priority, Workers};
use crate::engine::{NoAnswer, Watch};
use crate::message::Message;

enum News<A> {
    Progress(f64),
    Answer(A),
    Failed(Message),
    Done,
}

/// What running work is given: a watch to poll, and a way to post answers.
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

type NextJob<A> = Box<dyn FnOnce(&Job<A>) -> Result<(), NoAnswer> + Send>;

struct RunningJob<A> {
    watch: Arc<Watch>,
    inbox: Receiver<News<A>>,
    /// Once it is not, it has been told to stop, and its news is ignored.
    is_wanted: bool,
    time_up: Option<Instant>,
}

impl<A> Drop for RunningJob<A> {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

/// It has at most one running job, and one that starts when that has ended. A new question stops
/// the first and replaces the second, so an answer is only ever to the present question.
pub struct Task<Q, A> {
    priority: Priority,
    time_limit: Option<Duration>,
    question: Option<Q>,
    asked_at: Instant,
    is_interrupted: bool,
    answer: Option<A>,
    failure: Option<Message>,
    progress: f64,
    running: Option<RunningJob<A>>,
    next: Option<NextJob<A>>,
}

impl<Q, A: Send + 'static> Task<Q, A> {
    pub fn new(priority: Priority) -> Self {
        Task {
            priority,
            time_limit: None,
            question: None,
            asked_at: Instant::now(),
            is_interrupted: false,
            answer: None,
            failure: None,
            progress: 0.0,
            running: None,
            next: None,
        }
    }

    /// A job is stopped after this long, though not before it has given some answer.
    pub fn limited_to(self, time_limit: Duration) -> Self {
        Task { time_limit: Some(time_limit), ..self }
    }

    /// The last that was asked, even if its job was interrupted.
    pub fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    /// The question that is answered, or being worked on.
    pub fn current_question(&self) -> Option<&Q> {
        self.question().filter(|_| !self.is_interrupted)
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    pub fn take_answer(&mut self) -> Option<A> {
        self.answer.take()
    }

    /// Why the rules could give no answer, if they could not.
    pub fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    /// The share that is done.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// For work that posts a rough answer first, and better ones after it.
    pub fn ask(
        &mut self,
        question: Q,
        work: impl FnOnce(&Job<A>) -> Result<(), NoAnswer> + Send + 'static,
    ) {
        self.interrupt();
        self.question = Some(question);
        self.next = Some(Box::new(work));
        self.asked_at = Instant::now();
        self.is_interrupted = false;
    }

    /// For work that has one answer.
    pub fn ask_once(
        &mut self,
        question: Q,
        work: impl FnOnce(&Watch) -> Result<A, NoAnswer> + Send + 'static,
    ) {
        self.ask(question, |job| work(&job.watch).map(|answer| job.post(answer)));
    }

    /// Once all is done, the answer or the reason that there is none. The question is then forgotten.
    pub fn take_result(&mut self) -> Option<Result<A, Message>> {
        if self.is_busy() {
            return None;
        }
        let result = self.answer.take().map(Ok).or(self.failure.take().map(Err));
        self.forget();
        result
    }

    pub fn forget(&mut self) {
        self.interrupt();
        self.question = None;
    }

    fn take_in(&mut self, news: News<A>) {
        let is_wanted = self.running.as_ref().is_some_and(|job| job.is_wanted);
        match news {
            News::Done => self.running = None,
            News::Progress(share) if is_wanted => self.progress = share,
            News::Answer(answer) if is_wanted => self.answer = Some(answer),
            News::Failed(reason) if is_wanted => (self.answer, self.failure) = (None, Some(reason)),
            _ => {}
        }
    }

    fn launch(&self, work: NextJob<A>, workers: &Workers) -> RunningJob<A> {
        let (outbox, inbox) = mpsc::channel();
        let waker = (!workers.runs_in_place(self.priority)).then(|| workers.clone());
        let send = Arc::new(move |news| {
            if outbox.send(news).is_ok()
                && let Some(workers) = &waker
            {
                workers.wake();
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
        workers.run(self.priority, move || {
            if let Err(NoAnswer::Failed(reason)) = work(&job) {
                (job.send)(News::Failed(*reason));
            }
            (job.send)(News::Done);
        });
        let time_limit = self.time_limit.filter(|_| workers.keeps_time());
        let time_up = time_limit.map(|limit| Instant::now() + limit);
        RunningJob { watch, inbox, is_wanted: true, time_up }
    }
}

impl<Q: PartialEq, A: Send + 'static> Task<Q, A> {
    pub fn is_about(&self, question: &Q) -> bool {
        self.current_question() == Some(question)
    }
}

/// What can be done with a task without knowing its question or its answer.
pub trait AnyTask {
    fn priority(&self) -> Priority;

    /// Whether an answer, or a better one, is still to come.
    fn is_busy(&self) -> bool;

    /// Starts the next job, unless the last has yet to end.
    fn start(&mut self, workers: &Workers);

    /// Takes in what the job has sent. False if there was nothing.
    fn collect(&mut self) -> bool;

    /// Starts and collects until the task is done. A deadline ends the wait sooner, and so does
    /// a frame's patience, counted from the question. False if there was no news.
    fn wait(&mut self, workers: &Workers, deadline: Option<Instant>) -> bool;

    /// When to collect, even without news, so that the time limit is kept.
    fn time_up(&self) -> Option<Instant>;

    /// Stops the work and drops its answer. The question will have to be asked again.
    fn interrupt(&mut self);

    /// Nobody is looking. A finished answer is kept for their return.
    fn shelve(&mut self);
}

impl<Q, A: Send + 'static> AnyTask for Task<Q, A> {
    fn priority(&self) -> Priority {
        self.priority
    }

    fn is_busy(&self) -> bool {
        self.next.is_some() || self.running.as_ref().is_some_and(|job| job.is_wanted)
    }

    fn start(&mut self, workers: &Workers) {
        if self.running.is_none()
            && let Some(work) = self.next.take()
        {
            self.running = Some(self.launch(work, workers));
        }
    }

    fn collect(&mut self) -> bool {
        let mut has_news = false;
        while let Some(Ok(news)) = self.running.as_ref().map(|job| job.inbox.try_recv()) {
            self.take_in(news);
            has_news = true;
        }
        if self.time_up().is_some_and(|time| time <= Instant::now())
            && let Some(job) = &mut self.running
        {
            job.watch.stop();
            job.time_up = None;
        }
        has_news
    }

    fn wait(&mut self, workers: &Workers, deadline: Option<Instant>) -> bool {
        let deadline = deadline.min(workers.frame_deadline(self.asked_at));
        let mut has_news = false;
        while self.is_busy() {
            self.start(workers);
            let Some(RunningJob { inbox, .. }) = &self.running else { break };
            let news = match deadline {
                Some(time) => inbox.recv_timeout(time.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            let Ok(news) = news else { break };
            self.take_in(news);
            has_news = true;
        }
        has_news
    }

    fn time_up(&self) -> Option<Instant> {
        // A late answer is better than none.
        self.running.as_ref().filter(|_| self.answer.is_some())?.time_up
    }

    fn interrupt(&mut self) {
        if let Some(job) = &mut self.running {
            job.watch.stop();
            job.is_wanted = false;
            job.time_up = None;
        }
        (self.next, self.answer, self.failure, self.progress) = (None, None, None, 0.0);
        self.is_interrupted = true;
    }

    fn shelve(&mut self) {
        if self.is_busy() {
            self.forget();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use rayon::prelude::*;

    use super::*;

    fn workers() -> (Workers, Receiver<()>) {
        let (wake, woken) = mpsc::channel();
        (Workers::live(move || wake.send(()).unwrap_or_default()), woken)
    }

    fn spin(watch: &Watch) {
        while watch.go_on().is_ok() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn a_new_question_stops_the_old_job_and_replaces_the_next() {
        let ((workers, woken), (ran, has_run)) = (workers(), mpsc::channel());
        let (release, released) = mpsc::channel();
        let mut task = Task::new(Priority::Short);
        task.ask(0, move |job| {
            job.post(0);
            spin(&job.watch);
            released.recv().unwrap();
            job.post(0);
            Ok(())
        });
        task.start(&workers);
        woken.recv().unwrap();
        for question in 1..=50 {
            let ran = ran.clone();
            task.ask(question, move |_| ran.send(question).map_err(|_| NoAnswer::Stopped));
            task.start(&workers);
            task.collect();
        }
        release.send(()).unwrap();
        task.wait(&workers, None);
        assert_eq!((Vec::from_iter(has_run.try_iter()), task.answer()), (vec![50], None));
    }

    #[test]
    fn a_time_limit_ends_the_work_and_keeps_its_answer() {
        let (workers, woken) = workers();
        let mut task = Task::new(Priority::Short).limited_to(Duration::ZERO);
        task.ask((), |job| {
            job.post("rough");
            spin(&job.watch);
            Ok(())
        });
        task.start(&workers);
        while task.is_busy() {
            woken.recv().unwrap();
            task.collect();
        }
        assert_eq!(task.answer(), Some(&"rough"));
    }

    #[test]
    fn a_short_job_is_done_while_a_long_one_holds_every_core() {
        let ((workers, _woken), (began, has_begun)) = (workers(), mpsc::channel());
        let (mut long, mut short) =
            (Task::<(), ()>::new(Priority::Long), Task::new(Priority::Short));
        long.ask((), move |job| {
            (0..1000).into_par_iter().for_each(|_| {
                let _ = began.send(());
                spin(&job.watch);
            });
            Ok(())
        });
        long.start(&workers);
        has_begun.recv().unwrap();
        short.ask_once((), |_| Ok(7));
        short.wait(&workers, None);
        long.collect();
        assert!(short.answer() == Some(&7) && long.is_busy());
    }
}
