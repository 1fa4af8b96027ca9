//! What a search found.

use std::time::Duration;

use kogoma_rules::Move;

use crate::Score;

/// A move, the best play after it, and what that is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The worth to the side to move, the first move counted.
    pub score: Score,
    /// Legal moves in their order. The first may be [`Move::WIN`], a declaration.
    pub moves: Vec<Move>,
}

/// The engine's view of a position.
///
/// ```
/// use kogoma_engine::{Engine, Limits, Score};
/// use kogoma_rules::{Game, Variant};
///
/// let game = Game::from_usi(&Variant::builtin("dobutsu")?, "1k1/1P1/3/1K1 b -")?;
/// let analysis = Engine::new().analyse(&game, &Limits::default().depth(3));
/// assert_eq!((analysis.score(), analysis.ponder_move()), (Score::Win(1), None));
/// assert_eq!(analysis.lines[0].moves, ["2b2a+".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best moves' lines, best first. There is at least one; in a finished
    /// game it has the result and no moves.
    pub lines: Vec<Line>,
    /// The depth of the last whole iteration, in plies.
    pub depth: u32,
    /// The length of the longest line searched.
    pub seldepth: u32,
    /// The positions visited by all threads.
    pub nodes: u64,
    /// The time since the search began.
    pub time: Duration,
    /// The thousandths of the hash table that this search has filled.
    pub hashfull: u32,
    /// Whether the scores come from a table or the rules, not from a search.
    pub exact: bool,
}

impl Analysis {
    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The expected reply to the best move.
    pub fn ponder_move(&self) -> Option<Move> {
        self.lines.first()?.moves.get(1).copied()
    }

    /// The position's worth to the side to move.
    pub fn score(&self) -> Score {
        self.lines.first().map_or(Score::Draw, |line| line.score)
    }

    /// An analysis that took no search.
    pub(crate) fn unsearched(lines: Vec<Line>, exact: bool) -> Self {
        let depth = lines.first().map_or(0, |line| line.moves.len() as u32);
        Self { lines, depth, seldepth: depth, nodes: 0, time: Duration::ZERO, hashfull: 0, exact }
    }
}
