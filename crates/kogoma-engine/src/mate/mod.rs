//! Mates by checks, found by depth-first proof-number search (df-pn).
//!
//! The side to move attacks, and each of its moves must give check. It has mated once the game
//! is over in its favour, so in Dobutsu a line runs on to the lion's capture. Repeating a
//! position never mates.
//!
//! ```
//! use kogoma_engine::mate::{Solver, Verdict};
//! use kogoma_rules::{Game, Variant};
//!
//! let game = Game::from_usi(&Variant::builtin("shogi")?, "4k4/9/4P4/9/9/9/9/9/9 b G")?;
//! let solution = Solver::new().solve(&game, || false);
//! assert_eq!(solution.verdict, Verdict::Mate(vec!["G*5b".parse()?]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ancestors;
mod hand;
mod line;
mod moves;
mod node;
mod path;
mod search;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod value;

use kogoma_rules::{Game, with_raw};

use search::Search;
pub use solution::{Solution, Verdict};

/// The mate solver's settings.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    mebibytes: usize,
    nodes: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self { mebibytes: 256, nodes: u64::MAX }
    }
}

impl Solver {
    /// A solver with no limit on nodes, whose table may grow to 256 MiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets the table grow to so many MiB.
    #[must_use]
    pub fn hash_size(self, mebibytes: usize) -> Self {
        Self { mebibytes, ..self }
    }

    /// Gives up after expanding so many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Searches the game's present position, asking `should_stop` about once a millisecond.
    pub fn solve(&self, game: &Game, mut should_stop: impl FnMut() -> bool) -> Solution {
        if game.outcome().is_some() {
            return Solution { verdict: Verdict::NoMate, shortest: false, nodes: 0 };
        }
        self.run(game, &mut should_stop)
    }

    /// Not generic, so that it is compiled here, optimised, and not in the caller's crate.
    fn run(&self, game: &Game, should_stop: &mut dyn FnMut() -> bool) -> Solution {
        with_raw!(game.position(), |tables, board| {
            Search::new((self.mebibytes, self.nodes), game, tables, should_stop).solve(board)
        })
    }
}
