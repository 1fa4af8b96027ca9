//! What ends a search.

use std::time::Duration;

use kogoma_rules::Move;

/// When a search ends: at whichever limit it meets first.
///
/// The default has no limit, so the search runs until it is stopped or has
/// nothing more to learn.
///
/// ```
/// # use std::time::Duration;
/// let limits = kogoma_engine::Limits::default().depth(12).movetime(Duration::from_secs(1));
/// assert_eq!(limits.depth, Some(12));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The last iteration's depth, in plies.
    pub depth: Option<u32>,
    /// The positions that all threads together may visit.
    pub nodes: Option<u64>,
    /// The time to think.
    pub movetime: Option<Duration>,
    /// The mover's clock, from which the engine budgets its own time.
    pub clock: Option<Clock>,
    /// Ignore time, and do not return before [`Control::stop`](crate::Control::stop).
    pub infinite: bool,
    /// Think as `infinite` does until [`Control::ponderhit`](crate::Control::ponderhit).
    /// The mover's time runs from then.
    pub ponder: bool,
    /// Consider only these moves. If none of them is legal, all moves count.
    pub searchmoves: Vec<Move>,
}

impl Limits {
    /// Ends the search after the iteration of this depth.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Ends the search after this many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Ends the search after this time.
    #[must_use]
    pub fn movetime(self, time: Duration) -> Self {
        Self { movetime: Some(time), ..self }
    }

    /// Lets the engine budget its time from the mover's clock.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }
}

/// The clock of the side to move.
///
/// ```
/// use std::time::Duration;
///
/// use kogoma_engine::{Clock, Limits};
///
/// // Five minutes, and then ten seconds a move.
/// let clock = Clock::new(Duration::from_secs(300), Duration::ZERO, Duration::from_secs(10));
/// assert_eq!(Limits::default().clock(clock).clock, Some(clock));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The main time left.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// The time that each move may take once the main time is gone.
    pub byoyomi: Duration,
    /// The moves until the main time is refilled, if it ever is.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock whose main time is never refilled.
    pub fn new(remaining: Duration, increment: Duration, byoyomi: Duration) -> Self {
        Self { remaining, increment, byoyomi, moves_to_go: None }
    }
}
