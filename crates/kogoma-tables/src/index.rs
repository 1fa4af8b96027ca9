//! From a position to its entry, and to its value in a table that is in memory.

use kogoma_rules::raw::{Bits, Board, Raw, Tables};
use kogoma_rules::{Piece, Position, Setup, Side, Square, Variant, tr, with_raw};

use crate::Error;
use crate::container::{BLOCK_ENTRIES, Block};
use crate::label::Label;

/// Numbers the positions of a table, up to its symmetries.
pub(crate) trait Index: Send + Sync {
    fn entries(&self) -> u64;

    /// The entry of a board with either side to move. It is `None` for a board that a move has
    /// taken into another table, and for one that is left out because it ends at once.
    /// No board with a [`verdict`](Board::verdict) is asked for.
    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64>;

    /// A board whose entry this is. It is `None` for an entry that no valid position has.
    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>>;

    /// A short cut from the [`board`](Self::board) of an entry to the entry after the piece on
    /// `from` has moved to an empty square without promoting. It gives `None` where the index has
    /// none, and must wherever such a move can bring a verdict.
    #[inline(always)]
    fn short_cut<B: Bits>(
        &self,
        _entry: u64,
        _board: &Board<B>,
        _from: Square,
    ) -> impl Fn(Square) -> Option<u64> {
        |_| None
    }
}

/// An [`Index`] behind a pointer.
pub(crate) trait AnyIndex: Send + Sync {
    fn entry_count(&self) -> u64;

    fn entry_of(&self, raw: Raw<'_>) -> Option<u64>;

    /// A position whose entry this is, unless there is none.
    fn position(&self, variant: &Variant, entry: u64) -> Option<Position>;
}

impl<I: Index> AnyIndex for I {
    fn entry_count(&self) -> u64 {
        self.entries()
    }

    fn entry_of(&self, raw: Raw<'_>) -> Option<u64> {
        match raw {
            Raw::Narrow(_, board) => self.entry(board),
            Raw::Wide(_, board) => self.entry(board),
        }
    }

    fn position(&self, variant: &Variant, entry: u64) -> Option<Position> {
        let board = with_raw!(variant.start(), |tables, _| {
            self.board(tables, entry).map(|board| setup_of(variant, &board))
        })?;
        // Where one side may have more royal pieces than the other, only the twin may be valid.
        let valid = |setup: &Setup| Position::from_setup(variant, setup).ok();
        valid(&board).or_else(|| valid(&turned(&board)?))
    }
}

/// Which table some values came from.
pub(crate) struct Origin {
    pub label: Label,
    pub variant: Variant,
    /// The command that solves it.
    pub command: String,
}

impl Origin {
    /// The error for a value that does not follow from the rules.
    pub fn wrong(&self, sfen: String, fault: &str) -> Error {
        let command = &self.command;
        let fault =
            tr!("{fault}; run `{command} --force`", "{fault}。`{command} --force` で作り直せます");
        Error::Wrong { table: self.label.to_string(), sfen, fault }
    }
}

/// A whole table in memory.
pub(crate) struct Loaded {
    pub origin: Origin,
    pub index: Box<dyn AnyIndex>,
    pub blocks: Vec<Block>,
}

impl Loaded {
    /// 0 for a draw, or else the plies and one more.
    #[inline]
    pub fn code(&self, entry: u64) -> u16 {
        let per_block = BLOCK_ENTRIES as u64;
        self.blocks[(entry / per_block) as usize].code((entry % per_block) as usize)
    }

    /// Fills `codes`, which is no longer than a block, with the entries from `first` on.
    #[inline(always)]
    pub fn copy(&self, first: usize, codes: &mut [u16]) {
        let copied = self.blocks[first / BLOCK_ENTRIES].copy(first % BLOCK_ENTRIES, codes);
        if copied < codes.len() {
            self.blocks[first / BLOCK_ENTRIES + 1].copy(0, &mut codes[copied..]);
        }
    }
}

/// A raw board, as the public types can take it.
pub(crate) fn setup_of<B: Bits>(variant: &Variant, board: &Board<B>) -> Setup {
    let mut setup = Setup::empty(variant);
    setup.turn = board.turn();
    setup.board.extend(board.pieces_on(board.occupied()));
    for side in Side::BOTH {
        setup.hands.extend(board.hand(side).map(|(kind, count)| (Piece::new(side, kind), count)));
    }
    setup
}

/// The same position with the board turned round and the sides exchanged.
fn turned(setup: &Setup) -> Option<Setup> {
    let other = |piece: &Piece| Piece::new(!piece.side(), piece.kind());
    let square =
        |it: &Square| Square::new(setup.files + 1 - it.file(), setup.ranks + 1 - it.rank());
    let mut twin = setup.clone();
    twin.turn = !setup.turn;
    twin.hands = setup.hands.iter().map(|(piece, &count)| (other(piece), count)).collect();
    let board = setup.board.iter().map(|(at, piece)| Some((square(at)?, other(piece))));
    twin.board = board.collect::<Option<_>>()?;
    Some(twin)
}
