//! How long work is stopped, and says how far it has got.

use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

type Listener = Box<dyn Fn(f64) + Send + Sync>;

#[derive(Default)]
pub struct Watch {
    stopped: AtomicBool,
    listener: Option<Listener>,
}

impl Watch {
    /// The listener is told the share of the work that is done.
    pub fn new(listener: impl Fn(f64) + Send + Sync + 'static) -> Watch {
        Watch { listener: Some(Box::new(listener)), ..Watch::default() }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn go_on(&self) -> Result<(), Stopped> {
        if self.stopped.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    pub fn progress(&self, done: usize, total: usize) {
        if let Some(listener) = &self.listener {
            listener((done as f64 / total.max(1) as f64).min(1.0));
        }
    }
}
