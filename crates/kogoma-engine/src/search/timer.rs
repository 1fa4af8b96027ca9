//! Time management: how long to think, and whether that time is up.

use std::sync::Arc;
use std::time::Duration;

use crate::{Clock, Control, Limits};

/// Tells the time since any fixed moment.
pub(crate) type TimeSource = Arc<dyn Fn() -> Duration + Send + Sync>;

/// The system's clock. In a browser there is none, and time stands still.
pub(crate) fn system_time() -> TimeSource {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return Arc::new(|| Duration::ZERO);
    }
    let origin = std::time::Instant::now();
    Arc::new(move || origin.elapsed())
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Budget {
    /// Time that is lost if it isn't used, so always used.
    free: Duration,
    /// What a move of ordinary difficulty should take.
    target: Duration,
    /// Never exceeded.
    limit: Duration,
}

impl Budget {
    /// Games in the shogi family are long, so spend a small share at a time.
    const MOVES_AHEAD: u32 = 30;
    /// Keeps the arithmetic on absurd clocks from overflowing.
    const LONGEST: Duration = Duration::from_secs(1 << 32);

    fn from_clock(clock: &Clock, overhead: Duration) -> Self {
        let [remaining, increment, byoyomi] =
            [clock.remaining, clock.increment, clock.byoyomi].map(|time| time.min(Self::LONGEST));
        let moves = clock.moves_to_go.unwrap_or(u32::MAX).clamp(1, Self::MOVES_AHEAD);
        // The increment arrives only after the move, so it never raises the limit.
        let reserve = if byoyomi.is_zero() { remaining / 4 } else { Duration::ZERO };
        let available = (remaining - reserve + byoyomi).saturating_sub(overhead);
        let share = remaining / moves + increment.saturating_sub(overhead) * 3 / 4;
        let limit = (share * 4 + byoyomi).min(available);
        let free = byoyomi.min(limit);
        Self { free, target: (share * 2 / 3 + byoyomi).min(limit), limit }
    }
}

/// Watches the time of one search.
pub(crate) struct Timer {
    now: TimeSource,
    started: Duration,
    /// When the mover's time began to run; `None` while it doesn't.
    running_since: Option<Duration>,
    awaits_ponderhit: bool,
    overhead: Duration,
    movetime: Option<Duration>,
    budget: Option<Budget>,
}

impl Timer {
    pub(crate) fn start(now: TimeSource, limits: &Limits, overhead: Duration) -> Self {
        let started = now();
        let mut timer = Self {
            now,
            started,
            running_since: (!limits.ponder && !limits.infinite).then_some(started),
            awaits_ponderhit: limits.ponder && !limits.infinite,
            overhead,
            movetime: None,
            budget: None,
        };
        timer.set(limits);
        timer
    }

    /// Takes up whichever limits on time are given.
    fn set(&mut self, limits: &Limits) {
        let budget = limits.clock.map(|clock| Budget::from_clock(&clock, self.overhead));
        (self.movetime, self.budget) = (limits.movetime.or(self.movetime), budget.or(self.budget));
    }

    pub(crate) fn elapsed(&self) -> Duration {
        (self.now)().saturating_sub(self.started)
    }

    /// Whether the search must end at once.
    pub(crate) fn is_up(&mut self, control: &Control) -> bool {
        self.hear_ponderhit(control);
        let limits = [self.movetime, self.budget.map(|budget| budget.limit)];
        let limit = limits.into_iter().flatten().min();
        limit.is_some_and(|limit| self.spent().is_some_and(|spent| spent >= limit))
    }

    /// Whether another iteration isn't worth its time. `difficulty` is 1 for
    /// an ordinary move and 0 for a forced one.
    pub(crate) fn is_satisfied(&mut self, control: &Control, difficulty: f64) -> bool {
        self.hear_ponderhit(control);
        let (Some(budget), Some(_)) = (self.budget, self.spent()) else { return false };
        let free = if difficulty > 0.0 { budget.free } else { Duration::ZERO };
        // Time spent pondering was spent on this very position, so it counts.
        self.elapsed() >= free + (budget.target - budget.free).mul_f64(difficulty)
    }

    fn hear_ponderhit(&mut self, control: &Control) {
        if self.awaits_ponderhit && control.is_ponderhit() {
            self.awaits_ponderhit = false;
            self.running_since = Some((self.now)());
            control.late_limits().iter().for_each(|limits| self.set(limits));
        }
    }

    fn spent(&self) -> Option<Duration> {
        self.running_since.map(|since| (self.now)().saturating_sub(since))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OVERHEAD: Duration = Duration::from_millis(20);

    fn budget(remaining: u64, increment: u64, byoyomi: u64) -> Budget {
        let [remaining, increment, byoyomi] =
            [remaining, increment, byoyomi].map(Duration::from_millis);
        Budget::from_clock(&Clock::new(remaining, increment, byoyomi), OVERHEAD)
    }

    #[test]
    fn no_clock_is_ever_overdrawn() {
        let times = [0, 1, 19, 21, 100, 5_000, 3_600_000, u64::MAX / 4];
        for remaining in times {
            for increment in times {
                for byoyomi in times {
                    let Budget { free, target, limit } = budget(remaining, increment, byoyomi);
                    assert!(free <= target && target <= limit);
                    assert!(
                        limit
                            <= Duration::from_millis(remaining + byoyomi).saturating_sub(OVERHEAD)
                    );
                }
            }
        }
    }

    #[test]
    fn byoyomi_is_used_whole() {
        assert_eq!(budget(0, 0, 100).free, Duration::from_millis(80));
    }
}
