//! Steering a running search from outside.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

/// A handle that stops a search from another thread or from its own callback.
///
/// Clones steer the same search. A signal is never taken back, so one that
/// arrives before the search starts still counts: make a new handle for each
/// search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stop: AtomicBool,
    ponderhit: AtomicBool,
    lock: Mutex<()>,
    changed: Condvar,
}

impl Control {
    /// A handle that has sent no signal.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the search return the best that it has found.
    pub fn stop(&self) {
        self.raise(&self.0.stop);
    }

    /// Tells a pondering search that the expected move was played.
    pub fn ponderhit(&self) {
        self.raise(&self.0.ponderhit);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stop.load(Relaxed)
    }

    pub(crate) fn is_ponderhit(&self) -> bool {
        self.0.ponderhit.load(Relaxed)
    }

    /// Sleeps for as long as the limits forbid an answer.
    pub(crate) fn hold_answer(&self, limits: &crate::Limits) {
        let mut guard = self.0.lock.lock().unwrap_or_else(PoisonError::into_inner);
        while !self.is_stopped() && (limits.infinite || limits.ponder && !self.is_ponderhit()) {
            guard = self.0.changed.wait(guard).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn raise(&self, signal: &AtomicBool) {
        let _guard = self.0.lock.lock().unwrap_or_else(PoisonError::into_inner);
        signal.store(true, Relaxed);
        self.0.changed.notify_all();
    }
}
