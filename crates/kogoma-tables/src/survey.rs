//! What a designer wants to know of a game that is solved whole.

use std::collections::{BTreeMap, BTreeSet};

use kogoma_rules::{Move, Piece, Position, Setup, Side, Square, Variant};
use serde::{Serialize, Serializer};

use crate::{Value, Verdict};

/// How many positions are listed for a figure.
const EXAMPLES: usize = 100;

/// A report on a game that is solved whole.
///
/// The counts are over the game's *space*: every valid way to place its pieces, as the mover sees
/// the board, whether or not a game can reach it. Mirror images are counted apart. Where a try
/// wins, the mover's king is off its goal.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Survey {
    /// The size of the space.
    pub positions: u64,
    /// The mover wins.
    pub wins: u64,
    /// Neither side can force a win.
    pub draws: u64,
    /// The mover loses.
    pub losses: u64,
    /// The plies of the longest win. A win by perpetual check has no length, and does not count.
    pub longest_plies: u16,
    /// The positions with so long a win.
    pub longest_positions: u64,
    /// The unfinished positions that are lost for whichever side is to move.
    pub zugzwangs: u64,
    /// The game's start.
    pub start: Valued,
    /// Its moves, from best to worst.
    pub first_moves: Vec<FirstMove>,
    /// The starts in which each of sente's pieces is anywhere on its own rank, and gote has the
    /// same array turned round. Mirror images are left out. It is empty unless the game's start is
    /// such an array.
    pub arrays: Vec<Valued>,
    /// Up to 100 of the longest wins.
    #[serde(serialize_with = "as_sfens")]
    pub longest_examples: Vec<Position>,
    /// Up to 100 of the zugzwangs.
    #[serde(serialize_with = "as_sfens")]
    pub zugzwang_examples: Vec<Position>,
    /// A game in which both sides play perfectly; empty if it would have no length.
    #[serde(skip)]
    pub line: Vec<Move>,
}

/// A position and its value.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Valued {
    /// The position.
    pub sfen: String,
    /// Its value for the side to move.
    #[serde(flatten)]
    pub value: Value,
}

/// A move from the start, and its value.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FirstMove {
    /// The move, as in USI.
    pub usi: String,
    /// Its value for the side that makes it, the move itself counted.
    #[serde(flatten)]
    pub value: Value,
}

fn as_sfens<S: Serializer>(positions: &[Position], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(positions.iter().map(Position::sfen))
}

/// Some positions: how many, and the first entries that stand for them.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub count: u64,
    pub entries: Vec<usize>,
}

impl Found {
    fn add(&mut self, count: u64, entries: &[usize]) {
        self.count += count;
        self.entries.extend(entries.iter().take(EXAMPLES - self.entries.len()));
    }
}

/// The counts over part of a game's space.
#[derive(Default)]
pub(crate) struct Tally {
    /// By [`Verdict`].
    pub results: [u64; 3],
    pub longest_plies: u16,
    pub longest: Found,
    pub zugzwangs: Found,
}

impl Tally {
    /// Adds a run of entries, each of which stands for `weight` positions.
    #[inline]
    pub fn add(&mut self, first: usize, codes: &[u16], weight: u64) {
        let (mut losses, mut draws, mut longest) = (0, 0, 0);
        for &code in codes {
            losses += code % 2;
            draws += u16::from(code == 0);
            longest = longest.max(if code % 2 == 0 && code < Value::ENDLESS { code } else { 0 });
        }
        let counts = [losses, draws, codes.len() as u16 - losses - draws];
        self.results.iter_mut().zip(counts).for_each(|(all, n)| *all += weight * u64::from(n));
        if longest > self.longest_plies {
            for (entry, _) in (first..).zip(codes).filter(|&(_, &code)| code == longest) {
                self.add_wins(longest - 1, weight, &[entry]);
            }
        }
    }

    /// Adds positions that have no entry.
    pub fn add_ended(&mut self, value: Value, count: u64) {
        self.results[value.result() as usize] += count;
        if value.result() == Verdict::Win && count > 0 {
            self.add_wins(value.plies().unwrap_or(0), count, &[]);
        }
    }

    /// Compares an entry with that of the same position with the other side to move.
    #[inline]
    pub fn add_twins(&mut self, entry: usize, codes: [u16; 2], weight: u64) {
        let is_being_lost = |code: u16| (code % 2 == 1) & (code > 1);
        if is_being_lost(codes[0]) & is_being_lost(codes[1]) {
            self.zugzwangs.add(weight, &[entry]);
        }
    }

    fn add_wins(&mut self, plies: u16, count: u64, entries: &[usize]) {
        if plies > self.longest_plies {
            (self.longest_plies, self.longest) = (plies, Found::default());
        }
        if plies == self.longest_plies {
            self.longest.add(count, entries);
        }
    }

    /// Adds the counts over a later part.
    pub fn merge(mut self, later: Self) -> Self {
        self.results = [0, 1, 2].map(|n| self.results[n] + later.results[n]);
        self.add_wins(later.longest_plies, later.longest.count, &later.longest.entries);
        self.zugzwangs.add(later.zugzwangs.count, &later.zugzwangs.entries);
        self
    }
}

/// See [`Survey::arrays`]. The game's own start comes first.
pub(crate) fn arrays(variant: &Variant) -> Vec<Position> {
    type Array = BTreeMap<Square, Piece>;
    let (start, files, ranks) = (variant.start().setup(), variant.files(), variant.ranks());
    let at = |file, rank| Square::new(file, rank).expect("the square is on the board");
    let whole = |array: &Array| {
        let turned = array.iter().map(|(square, piece)| {
            let square = at(files + 1 - square.file(), ranks + 1 - square.rank());
            (square, Piece::new(Side::Gote, piece.kind()))
        });
        let mut setup: Setup = start.clone();
        setup.board = array.clone().into_iter().chain(turned).collect();
        (setup.board.len() == 2 * array.len()).then_some(setup)
    };
    let mut own = start.board.clone();
    own.retain(|_, piece| piece.side() == Side::Sente);
    if whole(&own).as_ref() != Some(&start) {
        return Vec::new();
    }
    let mut all = BTreeSet::from([Array::new()]);
    for (square, &piece) in &own {
        let with_piece = |array: &Array| {
            let free = (1..=files).map(|file| at(file, square.rank()));
            let free = free.filter(|square| !array.contains_key(square));
            free.map(|to| array.clone().into_iter().chain([(to, piece)]).collect())
                .collect::<Vec<_>>()
        };
        all = all.iter().flat_map(with_piece).collect();
    }
    let mut seen = BTreeSet::new();
    let is_new = |array: &Array| {
        let mirror =
            |(square, &piece): (&Square, _)| (at(files + 1 - square.file(), square.rank()), piece);
        let is_new = seen.insert(array.clone());
        seen.extend(variant.is_symmetric().then(|| array.iter().map(mirror).collect::<Array>()));
        is_new
    };
    let arrays = [own].into_iter().chain(all).filter(is_new);
    arrays.filter_map(|array| Position::from_setup(variant, &whole(&array)?).ok()).collect()
}
