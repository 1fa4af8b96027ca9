//! What a table is, and what a solver must say of its own.

use std::fmt;
use std::sync::Arc;

use kogoma_rules::raw::{Bits, Board, Raw, Tables};
use kogoma_rules::{Position, Square, Variant};

use crate::container::{EXTENSION, Writer};
use crate::dobutsu::{self, Dobutsu};
pub(crate) use crate::label::Label;
use crate::verify::{self, Loaded};
use crate::{Error, Store, Work, endings};

/// The name of a table, whether or not it has been solved: a set of pieces under a set of rules.
#[derive(Clone)]
pub struct Table {
    pub(crate) variant: Variant,
    pub(crate) subject: Arc<dyn Subject>,
}

impl Table {
    /// The table that holds a position, or [`Error::Unsolvable`] with the reason why none can.
    pub fn of(position: &Position) -> Result<Self, Error> {
        let variant = position.variant();
        if dobutsu::has_its_board(variant) {
            Ok(Self::new(variant, Dobutsu::of(position).map_err(Error::Unsolvable)?))
        } else {
            endings::table_of(position)
        }
    }

    pub(crate) fn new(variant: &Variant, subject: impl Subject + 'static) -> Self {
        Self { variant: variant.clone(), subject: Arc::new(subject) }
    }

    /// The game that it belongs to.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Its pieces, such as `KGvKS`; empty for a whole game.
    pub fn pieces(&self) -> String {
        self.subject.label().pieces
    }

    /// About what solving it takes, apart from the smaller tables that it needs.
    pub fn cost(&self) -> Cost {
        self.subject.cost()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.subject.label().fmt(f)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({self})")
    }
}

/// An estimate of what a solve takes, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The most memory at any time.
    pub memory: u64,
    /// The size of the file.
    pub disk: u64,
}

impl Label {
    pub fn file_name(&self) -> String {
        format!("{}.{EXTENSION}", self.stem())
    }
}

/// A solver's side of one table. The store does the rest.
pub(crate) trait Subject: Send + Sync {
    fn label(&self) -> Label;

    fn index(&self) -> Box<dyn AnyIndex>;

    fn cost(&self) -> Cost;

    /// Whether it takes seconds at most, so that a probe may solve it unasked.
    fn is_quick(&self) -> bool {
        false
    }

    /// The other tables that one move leads into. They are solved first.
    fn needs(&self) -> Vec<Table> {
        Vec::new()
    }

    /// Appends every entry to the writer. It runs on the work's pool, and
    /// [`Store::load`] gives it the tables that it needs.
    fn solve(&self, store: &Store, writer: &mut Writer, work: &Work) -> Result<(), Error>;
}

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

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error>;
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

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error> {
        verify::run(self, own, needs, work)
    }
}
