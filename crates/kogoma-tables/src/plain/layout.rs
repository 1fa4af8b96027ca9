//! Numbers the positions of a game: stock by stock, and within a stock like pieces together.
//!
//! The board is turned so that sente moves. Squares count file by file, so that the first piece
//! of a stock can be kept to the first half of them where a mirror changes nothing.

use std::collections::HashSet;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Royalty, Side, Square, Variant};

use super::stock::{Codes, HELD, MOST_PIECES, Stock};
use crate::index::Index;

/// The most entries in a table. A solve takes over two bytes of memory for each.
pub(super) const MOST_ENTRIES: u64 = 1 << 34;

/// A piece's code in the high byte, and its square in the low one.
type Item = u16;

/// The pieces of a position, in rising order.
#[derive(Clone, Copy)]
struct List {
    items: [Item; MOST_PIECES],
    count: usize,
}

/// The entries of one stock.
struct Shelf {
    first: u64,
    /// Each run of like pieces on the board: its length, and the ways to place it.
    groups: Vec<(usize, u64)>,
    /// Whether mirror images share an entry, unless the first piece is on the middle file.
    is_folded: bool,
}

pub(super) struct Layout {
    pub codes: Codes,
    ranks: u8,
    area: u8,
    /// The squares up to the end of the middle file.
    half: u8,
    is_symmetric: bool,
    /// By a square's index: its number for each side to move.
    numbers: [[u8; 256]; 2],
    mirrors: [u8; 256],
    binomials: Vec<[u64; MOST_PIECES + 1]>,
    /// In rising order.
    stocks: Vec<Stock>,
    shelves: Vec<Shelf>,
    entries: u64,
}

impl Layout {
    /// The layout of all that play can make of a stock, unless it has too many entries.
    pub fn new(variant: &Variant, seed: Stock) -> Option<Self> {
        let (files, ranks) = (variant.files(), variant.ranks());
        let mut layout = Self {
            codes: Codes::new(variant),
            ranks,
            area: files * ranks,
            half: files.div_ceil(2) * ranks,
            is_symmetric: variant.is_symmetric(),
            numbers: [[0; 256]; 2],
            mirrors: [0; 256],
            binomials: vec![std::array::from_fn(|k| u64::from(k == 0))],
            stocks: Vec::new(),
            shelves: Vec::new(),
            entries: 0,
        };
        for number in 0..layout.area {
            let (at, above) =
                (layout.square(number).index(), layout.binomials[usize::from(number)]);
            (layout.numbers[0][at], layout.numbers[1][at]) = (number, layout.area - 1 - number);
            layout.mirrors[usize::from(number)] =
                (files - 1 - number / ranks) * ranks + number % ranks;
            let sum = |k: usize| k.checked_sub(1).map_or(1, |j| above[j].saturating_add(above[k]));
            layout.binomials.push(std::array::from_fn(sum));
        }
        layout.stocks = layout.stocks_from(seed)?;
        for n in 0..layout.stocks.len() {
            let (shelf, entries) = layout.shelf(layout.stocks[n]);
            layout.shelves.push(shelf);
            layout.entries += entries;
        }
        Some(layout)
    }

    fn stocks_from(&self, seed: Stock) -> Option<Vec<Stock>> {
        let (mut seen, mut unvisited, mut entries) = (HashSet::from([seed]), vec![seed], 0u64);
        while let Some(stock) = unvisited.pop() {
            entries = entries.saturating_add(self.shelf(stock).1);
            (entries <= MOST_ENTRIES).then_some(())?;
            unvisited.extend(self.codes.next(stock).into_iter().filter(|&next| seen.insert(next)));
        }
        let mut stocks = Vec::from_iter(seen);
        stocks.sort_unstable();
        Some(stocks)
    }

    /// A stock's shelf after those that there are, and its number of entries.
    fn shelf(&self, stock: Stock) -> (Shelf, u64) {
        let standing: Vec<_> = stock.codes().filter(|&code| code < HELD).collect();
        let (mut groups, mut free) = (Vec::new(), usize::from(self.area));
        for like in standing.chunk_by(|a, b| a == b) {
            groups.push((like.len(), self.binomials[free][like.len()]));
            free = free.saturating_sub(like.len());
        }
        let first = groups.first_mut().filter(|(count, _)| self.is_symmetric && *count == 1);
        let is_folded = first.map(|(_, ways)| *ways = self.half.into()).is_some();
        let entries = groups.iter().fold(1, |all: u64, (_, ways)| all.saturating_mul(*ways));
        (Shelf { first: self.entries, groups, is_folded }, entries)
    }

    pub fn holds(&self, stock: Stock) -> bool {
        self.stocks.binary_search(&stock).is_ok()
    }

    /// The entries of a stock that it holds.
    pub fn entries_of(&self, stock: Stock) -> std::ops::Range<u64> {
        let n = self.stocks.partition_point(|&it| it < stock);
        self.shelves[n].first..self.shelves.get(n + 1).map_or(self.entries, |next| next.first)
    }

    #[inline(always)]
    fn square(&self, number: u8) -> Square {
        Square::new(number / self.ranks + 1, number % self.ranks + 1).expect("it is on the board")
    }

    /// A board's shelf and its pieces as the table has them, and whether its mirror image is
    /// another position with the same entry.
    #[inline(always)]
    fn find<B: Bits>(&self, board: &Board<B>) -> Option<(&Shelf, List, bool)> {
        let (us, mut list) = (board.turn(), List { items: [0; MOST_PIECES], count: 0 });
        for (square, piece) in board.pieces_on(board.occupied()) {
            let code = self.codes.code(piece.kind(), piece.side() != us);
            list.insert(code, self.numbers[us.index()][square.index()])?;
        }
        for side in Side::BOTH {
            for (kind, count) in board.hand(side) {
                (0..count)
                    .try_for_each(|_| list.insert(self.codes.code(kind, side != us) | HELD, 0))?;
            }
        }
        let stock = Stock::of_sorted(list.items[..list.count].iter().map(|item| (item >> 8) as u8));
        let shelf = &self.shelves[self.stocks.binary_search(&stock).ok()?];
        let first = list.items[0] as u8;
        let is_shared = shelf.is_folded && self.mirrors[usize::from(first)] != first;
        Some((
            shelf,
            if is_shared && first >= self.half { self.mirror(list) } else { list },
            is_shared,
        ))
    }

    #[inline(always)]
    fn mirror(&self, list: List) -> List {
        let mut mirrored = List { count: 0, ..list };
        for item in &list.items[..list.count] {
            let [code, square] = item.to_be_bytes();
            mirrored.insert(code, self.mirrors[usize::from(square)]);
        }
        mirrored
    }

    #[inline(always)]
    fn number(&self, shelf: &Shelf, list: &List) -> u64 {
        let (mut number, mut placed) = (0, 0);
        for &(count, ways) in &shelf.groups {
            number *= ways;
            for (k, &item) in (1..).zip(&list.items[placed..placed + count]) {
                let below = list.items[..placed].iter().filter(|&&it| (it as u8) < item as u8);
                number += self.binomials[usize::from(item as u8) - below.count()][k];
            }
            placed += count;
        }
        shelf.first + number
    }

    /// Visits the entry of a board, and that of its mirror image if that has one of its own.
    #[inline(always)]
    pub fn for_each_image<B: Bits>(&self, board: &Board<B>, mut visit: impl FnMut(u64)) {
        let Some((shelf, list, is_shared)) = self.find(board) else { return };
        visit(self.number(shelf, &list));
        if self.is_symmetric && !is_shared {
            visit(self.number(shelf, &self.mirror(list)));
        }
    }

    /// How many positions the entry of a board stands for.
    pub fn weight<B: Bits>(&self, board: &Board<B>) -> u64 {
        self.find(board).map_or(0, |(.., is_shared)| 1 + u64::from(is_shared))
    }
}

impl List {
    #[inline(always)]
    fn insert(&mut self, code: u8, square: u8) -> Option<()> {
        let mut item = Item::from_be_bytes([code, square]);
        let (last, sorted) = self.items.get_mut(..=self.count)?.split_last_mut()?;
        for held in sorted {
            (*held, item) = (item.min(*held), item.max(*held));
        }
        (*last, self.count) = (item, self.count + 1);
        Some(())
    }
}

impl Index for Layout {
    fn entries(&self) -> u64 {
        self.entries
    }

    #[inline(always)]
    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64> {
        let (shelf, list, _) = self.find(board)?;
        Some(self.number(shelf, &list))
    }

    #[inline(always)]
    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>> {
        let n = self.shelves.partition_point(|shelf| shelf.first <= entry) - 1;
        let (groups, mut number) = (&self.shelves[n].groups, entry - self.shelves[n].first);
        let mut squares = [0u8; MOST_PIECES];
        let standing: usize = groups.iter().map(|(count, _)| count).sum();
        let mut end = standing;
        // From the last group to the first. Each moves the later ones aside as it takes its squares.
        for &(count, ways) in groups.iter().rev() {
            let mut rank = number % ways;
            let (own, later) = squares[end - count..standing].split_at_mut(count);
            for k in (1..=count).rev() {
                let slot = self.binomials.partition_point(|row| row[k] <= rank) - 1;
                (own[k - 1], rank) = (slot as u8, rank - self.binomials[slot][k]);
            }
            for &taken in &*own {
                later.iter_mut().for_each(|slot| *slot += u8::from(*slot >= taken));
            }
            (number, end) = (number / ways, end - count);
        }
        let mut board = Board::empty(Side::Sente);
        for (code, square) in self.stocks[n].codes().zip(squares) {
            match self.codes.piece(code) {
                piece if code < HELD => board.put(tables, self.square(square), piece),
                piece => board.add_to_hand(piece.side(), piece.kind()),
            }
        }
        board.settle(tables);
        let check_binds = tables.rules().royalty == Royalty::Checkmate;
        (!check_binds || board.king_attackers(tables, Side::Gote).is_empty()).then_some(board)
    }
}
