//! Whether the fight plays by itself, and how fast.

use std::time::Duration;

/// Actions a second.
const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];

pub struct AutoPlay {
    is_on: bool,
    notch: usize,
}

impl Default for AutoPlay {
    fn default() -> AutoPlay {
        AutoPlay { is_on: false, notch: 2 }
    }
}

impl AutoPlay {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.notch]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.notch = self.notch.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    pub fn pause(&self) -> Option<Duration> {
        self.is_on.then(|| Duration::from_secs_f64(1.0 / self.speed()))
    }

    pub fn start(&mut self) {
        self.is_on = true;
    }

    pub fn stop(&mut self) {
        self.is_on = false;
    }
}
