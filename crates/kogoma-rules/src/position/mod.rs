//! Positions: checked, and tied to their game.

mod refusal;
mod setup;
mod validation;

use std::{fmt, hash};

pub use refusal::{MoveError, Refusal};
pub use setup::Setup;
pub use validation::PositionError;

use crate::{
    Kind, Move, Outcome, Piece, Reason, Side, Square, Variant,
    raw::{Bits, Board, Compact, Narrow, Raw, Tables, Wide},
    variant::AnyTables,
    with_raw,
};

/// A valid position of one game, without its history.
///
/// ```
/// use kogoma_rules::{Position, Variant};
///
/// let heian = Variant::builtin("heian-9x9")?;
/// let mut position = Position::from_sfen(&heian, "4k4/9/9/9/4p4/4G4/9/9/4K4 b -")?;
/// position.play("5f5e".parse()?)?;
/// assert_eq!(position.outcome().unwrap().to_string(), "sente wins by baring the king");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    board: AnyBoard,
    move_number: u32,
    /// The side to move has declared a win.
    declared: bool,
}

#[derive(Clone, PartialEq, Eq)]
enum AnyBoard {
    Narrow(Board<Narrow>),
    Wide(Board<Wide>),
}

impl Position {
    /// Reads an SFEN. Its move number is optional.
    pub fn from_sfen(variant: &Variant, sfen: &str) -> Result<Self, PositionError> {
        Self::from_setup(variant, &sfen.parse()?)
    }

    /// Checks a set-up. It need not be reachable from the start.
    pub fn from_setup(variant: &Variant, setup: &Setup) -> Result<Self, PositionError> {
        let board = match variant.tables() {
            AnyTables::Narrow(tables) => {
                AnyBoard::Narrow(validation::board(variant, tables, setup)?)
            }
            AnyTables::Wide(tables) => AnyBoard::Wide(validation::board(variant, tables, setup)?),
        };
        let move_number = setup.move_number.max(1);
        Ok(Self { variant: variant.clone(), board, move_number, declared: false })
    }

    /// The position as a set-up, to be edited.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::empty(&self.variant);
        setup.board.extend(self.pieces());
        for side in Side::BOTH {
            let held = self.hand(side).into_iter();
            setup.hands.extend(held.map(|(kind, count)| (Piece::new(side, kind), count)));
        }
        Setup { turn: self.turn(), move_number: self.move_number, ..setup }
    }

    /// The position as SFEN, with its move number.
    pub fn sfen(&self) -> String {
        self.setup().to_string()
    }

    /// The game that it belongs to.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        with_raw!(self, |_, board| board.turn())
    }

    /// The number of the next move, counting both sides' moves from 1.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The piece on a square.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// assert_eq!(start.piece_at("2a".parse()?), Some("k".parse()?));
    /// assert_eq!(start.piece_at("1b".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        with_raw!(self, |_, board| board.piece_at(square)).filter(|_| self.variant.contains(square))
    }

    /// The pieces on the board, in SFEN's order.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.variant.squares().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// How many pieces of a kind the side holds.
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        if kind.is_promoted() { 0 } else { with_raw!(self, |_, board| board.in_hand(side, kind)) }
    }

    /// The kinds that the side holds, in SFEN's order, with their counts.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// let after = start.after("2c2b".parse()?)?;
    /// assert_eq!(after.hand(Side::Sente), [("P".parse()?, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hand(&self, side: Side) -> Vec<(Kind, u8)> {
        let mut hand: Vec<_> = with_raw!(self, |_, board| board.hand(side).collect());
        hand.sort_by_key(|(kind, _)| kind.hand_order());
        hand
    }

    /// The square of the side's royal piece, if it has exactly one.
    pub fn king(&self, side: Side) -> Option<Square> {
        with_raw!(self, |_, board| board.king(side))
    }

    /// Whether the mover's only royal piece is attacked, even in a game where it may stay so.
    pub fn is_check(&self) -> bool {
        with_raw!(self, |_, board| board.in_check())
    }

    /// The squares of the pieces of `by` that attack or guard `square`.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// let guards = start.attackers("2b".parse()?, Side::Gote);
    /// assert_eq!(guards, ["1a".parse()?, "2a".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attackers(&self, square: Square, by: Side) -> Vec<Square> {
        if !self.variant.contains(square) {
            return Vec::new();
        }
        with_raw!(self, |tables, board| {
            board.attackers(tables, square, by, board.occupied()).squares().collect()
        })
    }

    /// A hash of the pieces, the hands and the side to move. It may change between releases.
    pub fn key(&self) -> u64 {
        with_raw!(self, |_, board| board.key())
    }

    /// The legal moves. A finished game has none.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// let mut moves: Vec<_> = start.legal_moves().iter().map(Move::to_string).collect();
    /// moves.sort();
    /// assert_eq!(moves, ["1d1c", "2c2b", "2d1c", "2d3c"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if !self.declared {
            with_raw!(self, |tables, board| board.moves(tables, &mut moves));
        }
        moves
    }

    /// Whether [`play`](Self::play) would take the move, [`Move::WIN`] included.
    pub fn is_legal(&self, mv: Move) -> bool {
        !self.declared
            && with_raw!(self, |tables, board| match mv {
                Move::WIN => board.can_declare(tables) && board.outcome(tables).is_none(),
                _ => board.verdict(tables).is_none() && board.is_legal(tables, mv),
            })
    }

    /// Whether the side to move may declare a win by impasse, with [`Move::WIN`].
    pub fn can_declare(&self) -> bool {
        self.is_legal(Move::WIN)
    }

    /// Says why a move is illegal, if it is.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// let error = start.check_move("3d3c".parse()?).unwrap_err();
    /// assert_eq!(error.refusal(), Some(Refusal::OutOfReach));
    /// assert_eq!(error.to_string(), "3d3c is illegal: the elephant on 3d does not move to 3c");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_move(&self, mv: Move) -> Result<(), MoveError> {
        if self.is_legal(mv) { Ok(()) } else { Err(refusal::explain(self, mv)) }
    }

    /// Reads a legal move from USI. It may use another program's piece letters, and may leave out
    /// the `+` in a game where promotion is always forced.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let position = Position::from_sfen(&Variant::builtin("dobutsu")?, "k2/2P/3/2K b -")?;
    /// assert_eq!(position.parse_usi("1b1a")?.to_string(), "1b1a+");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_usi(&self, text: &str) -> Result<Move, MoveError> {
        let mut mv: Move = text.parse()?;
        if let Some(kind) = mv.dropped().and_then(|kind| self.variant.read_kind(kind)) {
            mv = Move::drop(kind, mv.to());
        }
        let forced = self.variant.rules().promotion == crate::Promotion::Forced;
        match self.check_move(mv) {
            Err(error) if forced && error.refusal() == Some(Refusal::MustPromote) => {
                self.check_move(mv.promoting()).map(|()| mv.promoting())
            }
            checked => checked.map(|()| mv),
        }
    }

    /// Plays a move, or leaves the position as it is and says why not.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check_move(mv)?;
        if mv == Move::WIN {
            self.declared = true;
            return Ok(());
        }
        match (self.variant.tables(), &mut self.board) {
            (AnyTables::Narrow(tables), AnyBoard::Narrow(board)) => board.play(tables, mv),
            (AnyTables::Wide(tables), AnyBoard::Wide(board)) => board.play(tables, mv),
            _ => unreachable!("a board has its variant's width"),
        }
        self.move_number = self.move_number.saturating_add(1);
        Ok(())
    }

    /// The position after a move.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("dobutsu")?.start();
    /// let after = start.after("2c2b".parse()?)?;
    /// assert_eq!(after.sfen(), "rkb/1P1/3/BKR w P 2");
    /// assert!(after.is_check() && !start.is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(&self, mv: Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }

    /// How the game has ended, if it has. Repetition needs a [`Game`](crate::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        if self.declared {
            return Some(Outcome::win(self.turn(), Reason::Impasse));
        }
        with_raw!(self, |tables, board| board.outcome(tables))
    }

    /// The number of legal move sequences of `depth` plies. Repetition is ignored.
    ///
    /// ```
    /// assert_eq!(kogoma_rules::Variant::builtin("shogi")?.start().perft(3), 25_470);
    /// # Ok::<(), kogoma_rules::VariantError>(())
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if self.declared {
            return u64::from(depth == 0);
        }
        with_raw!(self, |tables, board| board.perft(tables, depth, tables.cpu()))
    }

    #[doc(hidden)]
    #[inline]
    pub fn raw(&self) -> Raw<'_> {
        match (self.variant.tables(), &self.board) {
            (AnyTables::Narrow(tables), AnyBoard::Narrow(board)) => Raw::Narrow(tables, board),
            (AnyTables::Wide(tables), AnyBoard::Wide(board)) => Raw::Wide(tables, board),
            _ => unreachable!("a board has its variant's width"),
        }
    }

    /// A copy of a small board in single words. Only the search gains enough from that to be
    /// compiled a third time.
    #[doc(hidden)]
    pub fn compact(&self) -> Option<(&Tables<Compact>, Board<Compact>)> {
        let tables = self.variant.compact_tables()?;
        Some((tables, with_raw!(self, |_, board| board.resized(tables))))
    }
}

/// Positions are equal if the rules of repetition count them as one: move numbers may differ.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
            && self.declared == other.declared
            && self.variant == other.variant
    }
}

impl Eq for Position {}

impl hash::Hash for Position {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.variant)
    }
}
