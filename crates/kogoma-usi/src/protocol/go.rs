//! The arguments of `go`.

use std::fmt;
use std::time::Duration;

use kogoma_engine::{Clock, Limits};
use kogoma_rules::{MoveError, Position, Side};

use super::excerpt;

/// What bounds one search. Every bound that is given applies.
///
/// ```
/// use std::time::Duration;
///
/// let mut go = kogoma_usi::Go::default();
/// (go.movetime, go.depth) = (Some(Duration::from_secs(1)), Some(12));
/// assert_eq!(go.to_string(), "go movetime 1000 depth 12");
/// assert_eq!(go.limits(kogoma_rules::Side::Sente).depth, Some(12));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// The time left on sente's and on gote's clock.
    pub time: [Option<Duration>; 2],
    /// What each move adds to sente's and to gote's clock.
    pub increment: [Option<Duration>; 2],
    /// The time for each move once a clock has run out.
    pub byoyomi: Option<Duration>,
    /// The time for this move.
    pub movetime: Option<Duration>,
    /// The deepest iteration.
    pub depth: Option<u64>,
    /// The most nodes.
    pub nodes: Option<u64>,
    moves_to_go: Option<u64>,
    pub(crate) infinite: bool,
    pub(crate) ponder: bool,
    pub(crate) mate: Option<MateLimit>,
    search_moves: Vec<String>,
}

/// How long `go mate` may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MateLimit {
    Time(Duration),
    Infinite,
}

impl Go {
    /// Reads what can be read, and says what could not: a GUI is waiting for a move.
    pub(crate) fn parse(text: &str) -> (Self, Vec<String>) {
        let (mut go, mut faults) = (Self::default(), Vec::new());
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let value = words.next_if(|next| number(next).is_some()).and_then(number);
            let millis = value.map(Duration::from_millis);
            let mut needs_value = true;
            match word {
                "btime" => go.time[0] = millis,
                "wtime" => go.time[1] = millis,
                "binc" => go.increment[0] = millis,
                "winc" => go.increment[1] = millis,
                "byoyomi" => go.byoyomi = millis,
                "movetime" => go.movetime = millis,
                "depth" => go.depth = value,
                "nodes" => go.nodes = value,
                "movestogo" => go.moves_to_go = value,
                _ => {
                    needs_value = false;
                    match word {
                        "infinite" => go.infinite = true,
                        "ponder" => go.ponder = true,
                        "mate" => {
                            words.next_if_eq(&"infinite");
                            go.mate = Some(millis.map_or(MateLimit::Infinite, MateLimit::Time));
                        }
                        "searchmoves" => {
                            while let Some(word) = words.next_if(|next| looks_like_move(next)) {
                                go.search_moves.push(word.to_owned());
                            }
                        }
                        _ => faults.push(format!("unknown word `{}`", excerpt(word))),
                    }
                }
            }
            if needs_value && value.is_none() {
                faults.push(format!("`{word}` needs a whole number"));
            }
        }
        (go, faults)
    }

    /// The same bounds for Kogoma's engine, when it is `mover`'s turn.
    pub fn limits(&self, mover: Side) -> Limits {
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let mut limits = Limits::default();
        (limits.depth, limits.nodes) = (self.depth.map(narrow), self.nodes);
        (limits.movetime, limits.ponder) = (self.movetime, self.ponder);
        limits.infinite = self.infinite || !self.ponder && !self.is_bounded();
        let times = [self.time[mover.index()], self.increment[mover.index()], self.byoyomi]
            .map(Option::unwrap_or_default);
        // Clocks that are all zero, beside another bound, stand for a game without clocks.
        let is_untimed = times.iter().all(Duration::is_zero)
            && self.time[(!mover).index()].is_none_or(|time| time.is_zero())
            && (self.movetime.is_some() || self.depth.or(self.nodes).is_some());
        if self.has_clock() && !is_untimed {
            let mut clock = Clock::new(times[0], times[1], times[2]);
            clock.moves_to_go = self.moves_to_go.map(narrow);
            limits.clock = Some(clock);
        }
        limits
    }

    /// As [`limits`](Self::limits), with the `searchmoves` that are legal, and why the others aren't.
    pub(crate) fn limits_in(&self, position: &Position) -> (Limits, Vec<MoveError>) {
        let (mut limits, mut faults) = (self.limits(position.turn()), Vec::new());
        for text in &self.search_moves {
            match position.parse_usi(text) {
                Ok(mv) => limits.searchmoves.push(mv),
                Err(error) => faults.push(error),
            }
        }
        (limits, faults)
    }

    /// Whether the search would never end if the GUI said no more.
    pub(crate) fn is_endless(&self) -> bool {
        match self.mate {
            Some(limit) => limit == MateLimit::Infinite && self.nodes.is_none(),
            None => self.infinite || self.ponder || !self.is_bounded(),
        }
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.time.iter().chain(&self.increment).chain([&self.byoyomi]).any(Option::is_some)
    }

    /// Whether the search would end by itself.
    pub(crate) fn is_bounded(&self) -> bool {
        self.has_clock() || self.movetime.is_some() || self.depth.or(self.nodes).is_some()
    }
}

/// A clock that has run out may be sent as a negative number.
fn number(word: &str) -> Option<u64> {
    // Over 30,000 years in milliseconds, and small enough to add to an `Instant`.
    const MOST: i128 = 1 << 50;
    word.parse::<i128>().ok().map(|number| number.clamp(0, MOST) as u64)
}

fn looks_like_move(word: &str) -> bool {
    word.contains('*') || word.starts_with(|c: char| c.is_ascii_digit())
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = |time: Option<Duration>| time.map(|time| time.as_millis() as u64);
        let fields = [
            ("btime", millis(self.time[0])),
            ("wtime", millis(self.time[1])),
            ("binc", millis(self.increment[0])),
            ("winc", millis(self.increment[1])),
            ("byoyomi", millis(self.byoyomi)),
            ("movetime", millis(self.movetime)),
            ("depth", self.depth),
            ("nodes", self.nodes),
        ];
        f.write_str("go")?;
        for (name, value) in fields {
            if let Some(value) = value {
                write!(f, " {name} {value}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(text: &str) -> Go {
        let (go, faults) = Go::parse(text);
        assert_eq!(faults, [""; 0]);
        go
    }

    #[test]
    fn bounds_mix_in_any_order() {
        let go = clean("nodes 9 wtime 2 btime 1 winc 4 binc 3 depth 8 movetime 7");
        assert_eq!(go.to_string(), "go btime 1 wtime 2 binc 3 winc 4 movetime 7 depth 8 nodes 9");
        assert_eq!(clean("btime -20").time[0], Some(Duration::ZERO));
    }

    #[test]
    fn mate_takes_a_time_or_none() {
        assert_eq!(clean("mate 50").mate, Some(MateLimit::Time(Duration::from_millis(50))));
        assert_eq!(clean("mate infinite"), clean("mate"));
    }

    #[test]
    fn searchmoves_ends_at_the_next_word() {
        let go = clean("searchmoves 7g7f P*5e depth 2");
        assert_eq!((go.search_moves, go.depth), (vec!["7g7f".into(), "P*5e".into()], Some(2)));
    }

    #[test]
    fn a_fault_spares_the_other_bounds() {
        let (go, faults) = Go::parse("rtime 5 depth byoyomi 100");
        assert_eq!(go.to_string(), "go byoyomi 100");
        assert_eq!(faults, ["unknown word `rtime`", "`depth` needs a whole number"]);
    }
}
