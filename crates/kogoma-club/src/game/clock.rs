//! A game's two clocks. Times are milliseconds of the server's running, which stand still while it
//! is down.

use kogoma_api::Code;
use kogoma_rules::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Result, refuse};

/// So much of each move is put down to the network, and is not charged.
const LAG: i64 = 300;
const LONGEST_SECONDS: u32 = 24 * 60 * 60;

/// Each is in seconds, up to a day. `main` or `byoyomi` must be more than 0.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TimeControl {
    /// Each player's time for the whole game.
    main: u32,
    /// Added after each move.
    increment: u32,
    /// For each move, once the main time is gone.
    byoyomi: u32,
}

impl TimeControl {
    pub fn checked(self) -> Result<Self> {
        let longest = self.main.max(self.increment).max(self.byoyomi);
        if longest > LONGEST_SECONDS || (self.main, self.byoyomi) == (0, 0) {
            let cause = "a clock needs main or byoyomi, and each time is at most 86400 seconds";
            return refuse(Code::BadRequest, cause);
        }
        Ok(self)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Clock {
    increment: i64,
    byoyomi: i64,
    /// Each side's main time when the present move began.
    left: [i64; 2],
    running: Option<(Side, i64)>,
}

/// The clocks when the message was made, in milliseconds.
#[derive(Serialize, ToSchema)]
pub(crate) struct ClockReading {
    /// Main time. It is negative by as much of the byoyomi as is used.
    sente: i64,
    gote: i64,
    increment: i64,
    byoyomi: i64,
    #[schema(value_type = Option<crate::schema::Side>)]
    running: Option<Side>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let [main, increment, byoyomi] =
            [control.main, control.increment, control.byoyomi].map(|s| i64::from(s) * 1000);
        Self { increment, byoyomi, left: [main; 2], running: None }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn start(&mut self, side: Side, now: i64) {
        self.running = Some((side, now));
    }

    /// Charges the time that has run.
    pub fn stop(&mut self, now: i64) {
        self.left = Side::BOTH.map(|side| self.main(side, now).max(0));
        self.running = None;
    }

    /// Ends a side's move.
    pub fn press(&mut self, side: Side, now: i64) {
        self.stop(now);
        self.left[side.index()] += self.increment;
    }

    /// A move that is taken back gives up its increment, if the clock can spare it.
    pub fn take_back(&mut self, side: Side) {
        let left = &mut self.left[side.index()];
        if *left > self.increment {
            *left -= self.increment;
        }
    }

    /// When the flag falls.
    pub fn deadline(&self) -> Option<i64> {
        self.running.map(|(side, since)| since + LAG + self.left[side.index()] + self.byoyomi)
    }

    pub fn reading(&self, now: i64) -> ClockReading {
        let [sente, gote] = Side::BOTH.map(|side| self.main(side, now));
        let running = self.running.map(|(side, _)| side);
        ClockReading { sente, gote, increment: self.increment, byoyomi: self.byoyomi, running }
    }

    fn main(&self, side: Side, now: i64) -> i64 {
        let since = self.running.filter(|&(running, _)| running == side).map(|(_, since)| since);
        self.left[side.index()] - since.map_or(0, |since| (now - since - LAG).max(0))
    }
}
