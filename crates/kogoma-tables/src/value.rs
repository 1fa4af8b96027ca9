//! The exact value of a position or a move.

use std::cmp::Ordering;
use std::fmt;

use kogoma_rules::tr;
use serde::{Deserialize, Serialize, Serializer};

/// How a game ends for one side under perfect play, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl Verdict {
    /// The same end, for the other side.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// `win`, `draw` or `loss`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }

    /// Its name in the language that this thread speaks.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        match self {
            Self::Loss => tr!("loss", "負け"),
            Self::Draw => tr!("draw", "引き分け"),
            Self::Win => tr!("win", "勝ち"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The result for the side to move, and the plies until the game is over when
/// the winner hurries and the loser delays.
///
/// The greater value is the better one for the mover.
///
/// ```
/// use kogoma_tables::Value;
///
/// assert!(Value::win(1) > Value::win(3) && Value::win(3) > Value::DRAW);
/// assert!(Value::DRAW > Value::loss(78) && Value::loss(78) > Value::loss(2));
/// assert_eq!(Value::win(77).before(), Value::loss(78));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Value {
    result: Verdict,
    #[serde(serialize_with = "unless_endless")]
    plies: Option<u16>,
}

fn unless_endless<S: Serializer>(plies: &Option<u16>, serializer: S) -> Result<S::Ok, S::Error> {
    plies.filter(|&plies| plies < Value::ENDLESS).serialize(serializer)
}

impl Value {
    /// Neither side can force a win.
    pub const DRAW: Self = Self { result: Verdict::Draw, plies: None };

    /// The least [`remoteness`](Self::remoteness) of a result by perpetual check.
    #[doc(hidden)]
    pub const ENDLESS: u16 = 1 << 15;

    /// A win for the mover.
    pub const fn win(plies: u16) -> Self {
        Self { result: Verdict::Win, plies: Some(plies) }
    }

    /// A loss for the mover.
    pub const fn loss(plies: u16) -> Self {
        Self { result: Verdict::Loss, plies: Some(plies) }
    }

    /// Win, draw or loss.
    pub fn result(self) -> Verdict {
        self.result
    }

    /// The plies until the game is over, or `None` in a draw. It is also `None` where the loser can
    /// hold out only by a perpetual check that loses, since the length then depends on the past.
    pub fn plies(self) -> Option<u16> {
        self.plies.filter(|&plies| plies < Self::ENDLESS)
    }

    /// The plies, or for a result by perpetual check a greater number that orders the moves.
    #[doc(hidden)]
    pub fn remoteness(self) -> u16 {
        self.plies.unwrap_or(0)
    }

    /// The value of the move that leads to this position, for the side that
    /// makes it.
    #[must_use]
    pub fn before(self) -> Self {
        Self { result: self.result.opposite(), plies: self.plies.map(|n| n.saturating_add(1)) }
    }

    /// As it is displayed, in the language that this thread speaks.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        let result = self.result.spoken();
        match self.plies {
            Some(Self::ENDLESS..) => {
                tr!("{result} by perpetual check", "連続王手の千日手で{result}")
            }
            Some(plies) => tr!("{result} in {plies}", "{plies}手で{result}"),
            None => result,
        }
    }

    /// A number that is greater for a better value, so that loops compare without branches.
    #[inline(always)]
    pub(crate) fn merit(self) -> i32 {
        let haste = (1 << 16) - i32::from(self.plies.unwrap_or(0));
        (self.result as i32 - Verdict::Draw as i32) * haste
    }

    #[inline(always)]
    pub(crate) fn from_merit(merit: i32) -> Self {
        let plies = ((1 << 16) - merit.abs()) as u16;
        match merit.cmp(&0) {
            Ordering::Less => Self::loss(plies),
            Ordering::Equal => Self::DRAW,
            Ordering::Greater => Self::win(plies),
        }
    }

    /// Reads a table's entry: 0 for a draw, or else the plies and one more.
    /// The winner makes the last move, so the plies tell the result.
    #[inline(always)]
    pub(crate) fn from_code(code: u16) -> Self {
        match code.checked_sub(1) {
            None => Self::DRAW,
            Some(plies) if plies % 2 == 1 => Self::win(plies),
            Some(plies) => Self::loss(plies),
        }
    }

    /// The [`merit`](Self::merit) of an entry, without a branch that would be hard to predict.
    #[inline(always)]
    pub(crate) fn merit_of_code(code: u16) -> i32 {
        let code = i32::from(code);
        ((1 << 16) + 1 - code) * (1 - 2 * (code & 1)) * i32::from(code != 0)
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `draw`, `win in 1`, `loss in 78` or `win by perpetual check`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies {
            Some(Self::ENDLESS..) => f.pad(&format!("{} by perpetual check", self.result)),
            Some(plies) => f.pad(&format!("{} in {plies}", self.result)),
            None => self.result.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_has_the_merit_of_its_value() {
        for code in 0..=u16::MAX {
            assert_eq!(Value::merit_of_code(code), Value::from_code(code).merit());
        }
    }
}
