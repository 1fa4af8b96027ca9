//! Games, as data.

mod borrow;
mod builtin;
mod compile;
mod error;
mod file;
mod fingerprint;
mod grid;
mod pieces;
mod rules;
mod start;
mod switches;

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use compile::{check_label, is_word};
pub use error::VariantError;
use file::VariantFile;
pub(crate) use grid::Grid;
pub use grid::Offset;
pub use pieces::PieceInfo;
pub use rules::{BareKing, Permission, Promotion, RepetitionResult, Royalty, Rules, Sanction, Try};
pub use start::Handicap;
use switches::Changes;
pub use switches::Switch;

use crate::{
    Kind, Position, Setup, Side, Square,
    message::is_japanese,
    raw::{Bits, Compact, Narrow, Tables, Wide},
    text::excerpt,
};

keywords! {
    /// How players name the squares.
    #[non_exhaustive]
    pub enum Coordinates {
        /// As in shogi: the file's number from the right, then the rank's. ７六.
        Numbers = "numbers",
        /// As in Dobutsu: the file's letter from the left, then the rank's number. B2.
        Letters = "letters",
    }
}

keywords! {
    /// What the pieces show.
    #[non_exhaustive]
    pub enum Faces {
        /// A character.
        Kanji = "kanji",
        /// An animal.
        Animals = "animals",
    }
}

/// A game: its board, pieces, start and rules. Cloning one is cheap.
///
/// ```
/// use kogoma_rules::Variant;
///
/// let tiny = Variant::from_toml(r#"
///     name = "tiny"
///     extends = "shogi"
///     start = "2k/2p/P2/K2 b - 1"
///     rules = { promotion-zone = 1 }
/// "#)?;
/// assert_eq!((tiny.files(), tiny.ranks()), (3, 4));
/// # Ok::<(), kogoma_rules::VariantError>(())
/// ```
#[derive(Clone)]
pub struct Variant(Arc<Compiled>);

/// A game as its file defines it, before any switch.
struct Origin {
    name: String,
    /// A user's file, word for word.
    source: Option<String>,
    file: VariantFile,
    rules: Rules,
}

struct Compiled {
    origin: Arc<Origin>,
    changes: Changes,
    grid: Grid,
    rules: Rules,
    pieces: Vec<PieceInfo>,
    start: Setup,
    handicaps: Vec<Handicap>,
    tables: AnyTables,
    /// Made when first wanted, if the board is small enough.
    compact: OnceLock<Option<Box<Tables<Compact>>>>,
}

pub(crate) enum AnyTables {
    Narrow(Box<Tables<Narrow>>),
    Wide(Box<Tables<Wide>>),
}

impl Variant {
    /// The longest variant file, in bytes.
    pub const MAX_FILE_BYTES: usize = file::MAX_BYTES;

    /// The names of the built-in games.
    pub fn builtin_names() -> &'static [&'static str] {
        builtin::NAMES
    }

    /// The built-in game of this name, in which case and hyphens make no difference.
    pub fn builtin(name: &str) -> Result<Self, VariantError> {
        builtin::variant(name)
    }

    /// All the built-in games.
    pub fn builtins() -> impl Iterator<Item = Self> {
        (0..builtin::NAMES.len()).map(builtin::nth)
    }

    /// The variant file that defines a built-in game.
    pub fn builtin_toml(name: &str) -> Result<&'static str, VariantError> {
        builtin::text(name)
    }

    /// A game from the text of a variant file.
    pub fn from_toml(text: &str) -> Result<Self, VariantError> {
        Self::read(text, Some(text))
    }

    /// The name by which it is chosen: `heian-9x9`.
    pub fn name(&self) -> &str {
        &self.0.origin.name
    }

    /// Its English title.
    pub fn english(&self) -> &str {
        self.0.origin.file.english.as_deref().unwrap_or(self.name())
    }

    /// Its Japanese title.
    pub fn japanese(&self) -> &str {
        self.0.origin.file.japanese.as_deref().unwrap_or(self.english())
    }

    /// Its title in hiragana.
    pub fn kana(&self) -> &str {
        self.0.origin.file.kana.as_deref().unwrap_or(self.japanese())
    }

    /// The text of the user's file that defines it; `None` for a built-in game.
    pub fn source(&self) -> Option<&str> {
        self.0.origin.source.as_deref()
    }

    /// How players name its squares.
    pub fn coordinates(&self) -> Coordinates {
        self.0.origin.file.coordinates.unwrap_or(Coordinates::Numbers)
    }

    /// What its pieces show.
    pub fn faces(&self) -> Faces {
        self.0.origin.file.faces.unwrap_or(Faces::Kanji)
    }

    /// The board's width.
    pub fn files(&self) -> u8 {
        self.0.grid.files
    }

    /// The board's height.
    pub fn ranks(&self) -> u8 {
        self.0.grid.ranks
    }

    /// The board's squares in SFEN's order: by rank from the top, each rank from the left.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.0.grid.squares()
    }

    /// Whether the square is on the board.
    pub fn contains(&self, square: Square) -> bool {
        self.0.grid.contains(square)
    }

    /// The square that `side` reaches from `from` by `offset`, if it is on the board.
    pub fn step(&self, side: Side, from: Square, offset: Offset) -> Option<Square> {
        self.0.grid.step(side, from, offset)
    }

    /// Whether the square is in the side's promotion zone.
    pub fn in_promotion_zone(&self, side: Side, square: Square) -> bool {
        self.contains(square) && self.0.grid.depth(side, square) <= self.rules().promotion_zone
    }

    /// Whether every piece moves alike to the left and to the right.
    pub fn is_symmetric(&self) -> bool {
        self.pieces().iter().all(PieceInfo::is_symmetric)
    }

    /// Its rules, with the switches applied.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Its kinds of piece: the royal ones, the rest in the order of a hand, then the promoted.
    pub fn pieces(&self) -> &[PieceInfo] {
        &self.0.pieces
    }

    /// The piece of this kind, if the game has it.
    pub fn piece(&self, kind: Kind) -> Option<&PieceInfo> {
        self.pieces().iter().find(|piece| piece.kind == kind)
    }

    /// The kind that a written letter means here. In Dobutsu `C` is `P`; in Heian `+P` is `G`.
    pub fn read_kind(&self, written: Kind) -> Option<Kind> {
        let letter = written.unpromoted();
        let by_other_letter = || self.pieces().iter().find(|p| p.other_letter == Some(letter));
        let piece = self.piece(letter).or_else(by_other_letter)?;
        if written.is_promoted() { piece.promotes_to } else { Some(piece.kind) }
    }

    /// The start position.
    pub fn start(&self) -> Position {
        Position::from_setup(self, &self.0.start).expect("the start was checked with the game")
    }

    /// Its handicaps.
    pub fn handicaps(&self) -> &[Handicap] {
        &self.0.handicaps
    }

    /// The start position of the handicap with this name, in English or Japanese.
    ///
    /// ```
    /// # use kogoma_rules::*;
    /// let start = Variant::builtin("shogi")?.handicap("two-piece")?;
    /// assert_eq!((start.turn(), start.pieces().count()), (Side::Gote, 38));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn handicap(&self, name: &str) -> Result<Position, VariantError> {
        let Some(found) = self.handicaps().iter().find(|h| h.name == name || h.japanese == name)
        else {
            let known = self.handicaps().iter().map(|h| h.name.clone()).collect();
            let variant = self.name().into();
            return Err(VariantError::UnknownHandicap { variant, name: excerpt(name), known });
        };
        Position::from_setup(self, &found.applied_to(&self.0.start))
            .map_err(|cause| VariantError::at(&format!("handicaps.{}", found.name), cause))
    }

    pub(crate) fn grid(&self) -> Grid {
        self.0.grid
    }

    pub(crate) fn tables(&self) -> &AnyTables {
        &self.0.tables
    }

    pub(crate) fn compact_tables(&self) -> Option<&Tables<Compact>> {
        let Compiled { grid, rules, pieces, start, compact, .. } = &*self.0;
        let make = || {
            let fits = grid.squares().all(|square| square.index() < Compact::WIDTH);
            fits.then(|| Box::new(Tables::new(*grid, rules, pieces, start)))
        };
        compact.get_or_init(make).as_deref()
    }

    pub(crate) fn piece_name(&self, kind: Kind) -> String {
        self.piece(kind).map_or_else(
            || kind.to_string(),
            |piece| if is_japanese() { &piece.japanese } else { &piece.english }.clone(),
        )
    }

    /// The most royal pieces that a side can come to have in play from the start.
    pub(crate) fn most_royals(&self, side: Side) -> usize {
        let is_royal = |kind| self.piece(kind).is_some_and(|piece| piece.royal);
        let is_heir = |kind| self.piece(kind).and_then(|p| p.promotes_to).is_some_and(is_royal);
        let counts = self.0.start.all_pieces().filter_map(|(piece, count)| {
            let kind = self.read_kind(piece.kind())?;
            let can_change_sides = self.rules().drops && !is_royal(kind.unpromoted());
            let may_own = piece.side() == side || can_change_sides;
            (may_own && (is_royal(kind) || is_heir(kind))).then_some(count)
        });
        counts.sum::<usize>().max(1)
    }
}

/// Two variants are equal if they have the same name and play alike.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.name() == other.name() && self.fingerprint() == other.fingerprint())
    }
}

impl Eq for Variant {}

/// The name, then any switches in brackets.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.switches().join(", ").as_str() {
            "" => f.pad(self.name()),
            switches => f.pad(&format!("{} ({switches})", self.name())),
        }
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}
