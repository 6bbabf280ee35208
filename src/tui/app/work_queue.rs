//! The work that keys may have to wait for: replaying the fight after an edit, and [`SessionWork`].
//!
//! Both run on the workers while the frame waits a little. Most are done by then, and nobody sees
//! that they ran elsewhere.

use std::collections::VecDeque;
use std::time::Instant;

use crate::engine::{NoAnswer, Watch};
use crate::message::Message;
use crate::session::{Replayed, Session};
use crate::tui::context::ViewContext;
use crate::tui::effects::{AppRequest, Callback, Effects, QueuedWork, SessionWork};
use crate::tui::view::Needs;
use crate::workers::{AnyTask, Priority, Task, Workers};

/// The work that is running, or next to run.
struct Queued {
    /// It is taken when the work starts.
    work: Option<QueuedWork>,
    holds_all_keys: bool,
    afterwards: Effects,
}

pub struct WorkQueue {
    /// By the session's revision, so that each edit replaces the last one's replay.
    replay: Task<u64, Replayed>,
    queue: VecDeque<Queued>,
    /// It works on a copy, and the session is drawn as it was until the copy comes back.
    running: Task<(), (Session, Callback)>,
}

impl Default for WorkQueue {
    fn default() -> WorkQueue {
        WorkQueue {
            replay: Task::new(Priority::Immediate),
            queue: VecDeque::new(),
            running: Task::new(Priority::Immediate),
        }
    }
}

impl WorkQueue {
    pub fn push(&mut self, work: QueuedWork, afterwards: Effects) {
        let holds_all_keys = work.holds_all_keys;
        self.queue.push_back(Queued { work: Some(work), holds_all_keys, afterwards });
    }

    pub fn abandon(&mut self) {
        self.queue.clear();
        self.running.forget();
    }

    pub fn allows(&self, needs: Needs, session: &Session) -> bool {
        match needs {
            Needs::Nothing => self.queue.iter().all(|queued| !queued.holds_all_keys),
            Needs::Matchup => self.queue.is_empty(),
            Needs::Everything => self.queue.is_empty() && !session.is_behind(),
        }
    }

    pub fn collect(&mut self) -> bool {
        self.replay.collect() | self.running.collect()
    }

    /// Gives what came of the next piece of work, if that is done by the deadline.
    pub fn advance(
        &mut self,
        context: &mut ViewContext,
        workers: &Workers,
        deadline: Option<Instant>,
    ) -> Option<Effects> {
        if context.session.is_behind() {
            return self.catch_up(context, workers, deadline);
        }
        self.replay.forget();
        let done = self.run_next(&mut context.session, workers, deadline)?;
        let Queued { afterwards, .. } = self.queue.pop_front()?;
        Some(match done {
            Ok(reply) => Effects::from(AppRequest::Call(reply)).and(afterwards),
            Err(reason) => Effects::error(context.voice.say(&reason)),
        })
    }

    fn catch_up(
        &mut self,
        context: &mut ViewContext,
        workers: &Workers,
        deadline: Option<Instant>,
    ) -> Option<Effects> {
        let session = &mut context.session;
        if !self.replay.is_about(&session.revision()) {
            let replayer = session.replayer();
            self.replay.ask_once(session.revision(), |watch| replayer.run(watch));
        }
        self.replay.wait(workers, deadline);
        Some(match self.replay.take_result()? {
            Ok(replayed) => {
                workers.discard(session.finish_replay(replayed));
                Effects::none()
            }
            Err(reason) => {
                session.take_back_edits();
                Effects::error(context.voice.say(&reason))
            }
        })
    }

    fn run_next(
        &mut self,
        session: &mut Session,
        workers: &Workers,
        deadline: Option<Instant>,
    ) -> Option<Result<Callback, Message>> {
        if let Some(SessionWork { job, .. }) = self.queue.front_mut()?.work.take() {
            let run = move |session: &mut Session, watch: &Watch| {
                let reply = job(session, watch)?;
                session.catch_up(watch)?;
                Ok(reply)
            };
            // A script draws nothing meanwhile, and so needs no copy.
            if !workers.keeps_time() {
                return Some(run(session, &Watch::default()).map_err(NoAnswer::reason));
            }
            let mut copy = session.clone();
            self.running
                .ask_once((), move |watch| run(&mut copy, watch).map(|reply| (copy, reply)));
        }
        self.running.wait(workers, deadline);
        Some(self.running.take_result()?.map(|(copy, reply)| {
            workers.discard(std::mem::replace(session, copy));
            reply
        }))
    }
}
