//! Games: a position with its history.

mod usi;

use std::collections::HashMap;

pub use usi::GameError;

use crate::{
    Move, MoveError, Outcome, Position, Reason, RepetitionResult, Sanction, Side, Variant,
};

/// A start position and the moves played from it. Playing and undoing take constant time.
#[derive(Clone, Debug)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// For each position, how many moves in a row the side that has just moved has given check.
    check_runs: Vec<usize>,
    /// The plies at which each position stood, by its key.
    occurrences: HashMap<u64, Vec<usize>>,
}

impl Game {
    /// A game at the variant's start.
    pub fn new(variant: &Variant) -> Self {
        Self::from_position(variant.start())
    }

    /// A game that starts from any position.
    pub fn from_position(start: Position) -> Self {
        let occurrences = HashMap::from([(start.key(), vec![0])]);
        Self { positions: vec![start], moves: Vec::new(), check_runs: vec![0], occurrences }
    }

    /// The game being played.
    pub fn variant(&self) -> &Variant {
        self.start().variant()
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Every position from the first to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The legal moves. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.repetition().is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// Plays a move, or leaves the game as it is and says why not.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        match self.repetition() {
            Some(outcome) => Err(MoveError::game_over(mv, outcome)),
            None => self.play_on(mv),
        }
    }

    /// As [`play`](Self::play), but also past a repetition that nobody claimed, as records and
    /// other programs sometimes do.
    pub fn play_on(&mut self, mv: Move) -> Result<(), MoveError> {
        let next = self.position().after(mv)?;
        let ply = self.positions.len();
        let earlier_checks = ply.checked_sub(2).map_or(0, |ply| self.check_runs[ply]);
        self.check_runs.push(if next.is_check() { earlier_checks + 1 } else { 0 });
        self.occurrences.entry(next.key()).or_default().push(ply);
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Reads a move as [`Position::parse_usi`] does, and plays it.
    pub fn play_usi(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position().parse_usi(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Takes back the last move, if there is one.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let mut game = Game::new(&Variant::builtin("shogi")?);
    /// let mv = game.play_usi("7g7f")?;
    /// assert_eq!((game.undo(), game.undo()), (Some(mv), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.check_runs.pop();
        let key = self.positions.pop()?.key();
        if self
            .occurrences
            .get_mut(&key)
            .is_some_and(|plies| plies.pop().is_some() && plies.is_empty())
        {
            self.occurrences.remove(&key);
        }
        Some(mv)
    }

    /// How often the present position has stood, this time included.
    pub fn occurrences(&self) -> usize {
        self.plies_of_position().len()
    }

    /// How the game has ended, if it has.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let mut game = Game::new(&Variant::builtin("dobutsu")?);
    /// for usi in ["1d1c", "3a3b", "1c1d", "3b3a"].repeat(2) {
    ///     game.play_usi(usi)?;
    /// }
    /// assert_eq!(game.occurrences(), 3);
    /// assert_eq!(game.outcome().unwrap().reason, Reason::Repetition);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.repetition())
    }

    /// The plies at which the position with this key has stood, earliest first.
    #[doc(hidden)]
    pub fn plies_with_key(&self, key: u64) -> &[usize] {
        self.occurrences.get(&key).map_or(&[], Vec::as_slice)
    }

    /// How many moves in a row the side that had just moved had given check, at this ply.
    #[doc(hidden)]
    pub fn checks_in_a_row(&self, ply: usize) -> usize {
        self.check_runs[ply]
    }

    fn plies_of_position(&self) -> &[usize] {
        self.plies_with_key(self.position().key())
    }

    fn repetition(&self) -> Option<Outcome> {
        let (rules, plies) = (self.variant().rules(), self.plies_of_position());
        let first = plies[plies.len().checked_sub(rules.repetition.into())?];
        let (now, mover) = (self.moves.len(), self.position().turn());
        if self.moves.last() == Some(&Move::WIN) {
            return None;
        }
        let checked_throughout = |ply: usize| {
            rules.perpetual_check == Sanction::Loss && self.check_runs[ply] >= (now - first) / 2
        };
        Some(
            match (checked_throughout(now), checked_throughout(now - 1), rules.repetition_result) {
                (true, false, _) => Outcome::win(mover, Reason::PerpetualCheck),
                (false, true, _) => Outcome::win(!mover, Reason::PerpetualCheck),
                (.., RepetitionResult::Draw) => Outcome::draw(Reason::Repetition),
                (.., RepetitionResult::SenteLoses) => Outcome::win(Side::Gote, Reason::Repetition),
            },
        )
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_position(start)
    }
}
