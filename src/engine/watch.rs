//! How long work is stopped, and says how far it has got.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use crate::form::Problem;
use crate::formula::Failure;
use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Why a step, a fight or an analysis gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// The answer is no longer wanted.
    Stopped,
    /// The rules cannot give one, and say why. Boxed, so that a step's result stays small.
    Failed(Box<Message>),
}

impl From<Stopped> for NoAnswer {
    fn from(_: Stopped) -> NoAnswer {
        NoAnswer::Stopped
    }
}

impl From<Message> for NoAnswer {
    fn from(reason: Message) -> NoAnswer {
        NoAnswer::Failed(Box::new(reason))
    }
}

impl From<Failure> for NoAnswer {
    #[cold]
    fn from(failure: Failure) -> NoAnswer {
        Message::from(failure).into()
    }
}

impl From<&Failure> for NoAnswer {
    #[cold]
    fn from(failure: &Failure) -> NoAnswer {
        failure.clone().into()
    }
}

impl From<Problem> for NoAnswer {
    fn from(problem: Problem) -> NoAnswer {
        problem.describe().into()
    }
}

/// For where a fault is reported by its field. This one has none.
impl From<NoAnswer> for Problem {
    fn from(error: NoAnswer) -> Problem {
        Problem::at("", error.reason())
    }
}

impl NoAnswer {
    pub fn reason(self) -> Message {
        match self {
            NoAnswer::Stopped => msg!("exact-stopped"),
            NoAnswer::Failed(reason) => *reason,
        }
    }
}

type Listener = Box<dyn Fn(f64) + Send + Sync>;

#[derive(Default)]
pub struct Watch {
    stopped: AtomicBool,
    deadline: Option<Instant>,
    listener: Option<Listener>,
    /// The stretch of the whole that the present work is.
    part: Mutex<Option<Range<f64>>>,
}

impl Watch {
    /// The listener is told the share of the work that is done.
    pub fn new(listener: impl Fn(f64) + Send + Sync + 'static) -> Watch {
        Watch { listener: Some(Box::new(listener)), ..Watch::default() }
    }

    /// It stops by itself when the time comes.
    pub fn until(deadline: Instant) -> Watch {
        Watch { deadline: Some(deadline), ..Watch::default() }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn go_on(&self) -> Result<(), Stopped> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.stopped.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// From now on, progress is that of this stretch of the whole.
    pub fn begin_part(&self, part: Range<f64>) {
        *self.part.lock().unwrap_or_else(PoisonError::into_inner) = Some(part);
        self.progress(0, 1);
    }

    pub fn progress(&self, done: usize, total: usize) {
        if let Some(listener) = &self.listener {
            let part = self
                .part
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .clone()
                .unwrap_or(0.0..1.0);
            listener(
                part.start + (part.end - part.start) * (done as f64 / total.max(1) as f64).min(1.0),
            );
        }
    }
}
