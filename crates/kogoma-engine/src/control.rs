//! Steering a running search from outside.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::Limits;

/// A handle that stops a search from another thread or from its own callback.
///
/// Clones steer the same search. A signal is never taken back, so one that
/// arrives before the search starts still counts: make a new handle for each
/// search.
///
/// ```
/// use kogoma_engine::{Control, Engine, Limits};
///
/// let game = kogoma_rules::Game::new(&kogoma_rules::Variant::builtin("minishogi")?);
/// let control = Control::new();
/// let analysis = Engine::new().analyse_with(&game, &Limits::default(), &control, |so_far| {
///     if so_far.depth == 4 {
///         control.stop();
///     }
/// });
/// assert!(analysis.depth >= 4 && analysis.best_move().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stop: AtomicBool,
    ponderhit: AtomicBool,
    /// The limits that came with the ponderhit. The lock also guards the waiting for a signal.
    late_limits: Mutex<Option<Limits>>,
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

    /// As [`ponderhit`](Self::ponderhit), for a GUI that tells the time only now: the clock and the
    /// movetime in `limits` replace the search's own.
    #[doc(hidden)]
    pub fn ponderhit_within(&self, limits: Limits) {
        *self.late_limits() = Some(limits);
        self.ponderhit();
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stop.load(Relaxed)
    }

    pub(crate) fn is_ponderhit(&self) -> bool {
        self.0.ponderhit.load(Relaxed)
    }

    pub(crate) fn late_limits(&self) -> MutexGuard<'_, Option<Limits>> {
        self.0.late_limits.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sleeps for as long as the limits forbid an answer.
    pub(crate) fn hold_answer(&self, limits: &Limits) {
        let mut guard = self.late_limits();
        while !self.is_stopped() && (limits.infinite || limits.ponder && !self.is_ponderhit()) {
            guard = self.0.changed.wait(guard).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn raise(&self, signal: &AtomicBool) {
        let _guard = self.late_limits();
        signal.store(true, Relaxed);
        self.0.changed.notify_all();
    }
}
