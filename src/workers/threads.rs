//! The threads that all tasks share.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long a frame waits for work, which leaves it time to be drawn.
const PATIENCE: Duration = Duration::from_millis(7);

/// Enough for a replay, a view's two tasks and a dialog's to run at once.
const RESERVED_THREADS: usize = 4;

/// Sampling fills rayon's global threads, one for each core. These are kept for all other work, so
/// that it never queues behind sampling.
static RESERVED: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(RESERVED_THREADS).build().ok());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The frame is incomplete without it, and so waits for it a little.
    Immediate,
    /// It follows the frame, and takes one core.
    Short,
    /// It follows the frame, and may take every core for seconds.
    Long,
}

#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// How long a frame waits for work. Without it, a frame waits until the work is done.
    patience: Option<Duration>,
}

impl Workers {
    /// For a person at the keys. `wake` is called, from any thread, when a task has news.
    pub fn live(wake: impl Fn() + Send + Sync + 'static) -> Workers {
        Workers { wake: Arc::new(wake), patience: Some(PATIENCE) }
    }

    /// For a script. Nothing depends on the clock, so the answers are the same on any machine:
    /// there are no time limits, and immediate work is done at once by whoever starts it.
    pub fn scripted(wake: impl Fn() + Send + Sync + 'static) -> Workers {
        Workers { wake: Arc::new(wake), patience: None }
    }

    #[cfg(test)]
    pub fn impatient(wake: impl Fn() + Send + Sync + 'static) -> Workers {
        Workers { wake: Arc::new(wake), patience: Some(Duration::ZERO) }
    }

    pub fn keeps_time(&self) -> bool {
        self.patience.is_some()
    }

    /// Until when a frame that was begun at this time may wait.
    pub fn frame_deadline(&self, begun: Instant) -> Option<Instant> {
        self.patience.map(|patience| begun + patience)
    }

    /// Freeing a long fight's log takes longer than a frame.
    pub fn discard(&self, garbage: impl Send + 'static) {
        self.run(Priority::Immediate, move || drop(garbage));
    }

    pub(super) fn runs_in_place(&self, priority: Priority) -> bool {
        priority == Priority::Immediate && !self.keeps_time()
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    pub(super) fn run(&self, priority: Priority, work: impl FnOnce() + Send + 'static) {
        if self.runs_in_place(priority) {
            work();
        } else if priority != Priority::Long
            && let Some(reserved) = &*RESERVED
        {
            reserved.spawn(work);
        } else {
            rayon::spawn(work);
        }
    }
}
