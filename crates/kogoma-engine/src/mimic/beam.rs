//! The search against a copier. He has no choices, so it is a search for a shortest path.
//!
//! It goes breadth first, and proves all that it finds for as long as each move's positions fit
//! its width. After that it narrows, and keeps those in which the copier's king is hardest pressed.

use std::collections::HashSet;

use kogoma_rules::raw::{Bits, Board, Selection, Tables};
use kogoma_rules::{Move, Outcome, Piece, Position, Side, Variant, with_raw};

use super::symmetry::Symmetry;

/// The moves after which the search gives up.
const MOST_MOVES: usize = 30;
const MOST_STOPS: usize = 256;

/// What sente can do against a gote who always copies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// The shortest game found that sente wins, with gote's copies.
    pub win: Option<Vec<Move>>,
    /// Every game of up to so many plies was tried.
    pub proved_plies: usize,
    /// Up to 256 of the shortest games found whose last move cannot be copied, and does not end them.
    pub stops: Vec<Vec<Move>>,
    /// The moves of sente's that were tried.
    pub nodes: u64,
}

impl Refutation {
    /// Whether no win is shorter than the one that was found.
    pub fn is_shortest(&self) -> bool {
        self.win.as_ref().is_some_and(|win| win.len() <= self.proved_plies + 1)
    }
}

/// Searches from `start`, whose side to move stands for sente, keeping up to `width` positions a move.
pub fn refute(start: &Position, symmetry: Symmetry, width: usize) -> Refutation {
    with_raw!(start, |tables, board| {
        let (variant, sente, width) = (start.variant(), start.turn(), width.max(1));
        let (links, seen, found) = Default::default();
        Beam { variant, tables, symmetry, sente, width, links, seen, found }.run(board)
    })
}

/// A move and its copy, from one of the positions that were kept a move earlier.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    moves: [Move; 2],
}

struct Candidate {
    /// The distance from a win, and then the position's key.
    rank: (u32, u64),
    link: Link,
}

struct Beam<'a, B: Bits> {
    variant: &'a Variant,
    tables: &'a Tables<B>,
    symmetry: Symmetry,
    sente: Side,
    width: usize,
    /// For each move so far, how the positions that were kept came about.
    links: Vec<Vec<Link>>,
    seen: HashSet<u64>,
    found: Refutation,
}

impl<B: Bits> Beam<'_, B> {
    fn run(mut self, start: &Board<B>) -> Refutation {
        let (mut boards, mut is_complete) = (vec![*start], true);
        let narrowest = self.width.div_ceil(16);
        self.seen.insert(start.key());
        while self.links.len() < MOST_MOVES && self.found.win.is_none() {
            let (mut candidates, mut has_all) = (Vec::new(), true);
            for (board, parent) in boards.iter().zip(0..) {
                self.expand(board, parent, &mut candidates);
                if candidates.len() > 2 * self.width {
                    has_all &= self.narrow(&mut candidates);
                }
            }
            has_all &= self.narrow(&mut candidates);
            if is_complete {
                self.found.proved_plies += 2;
            } else {
                self.width = narrowest.max(self.width / 2);
            }
            is_complete &= has_all;

            let follow = |Link { parent, moves: [mv, copy] }| {
                boards[parent as usize].after(self.tables, mv).after(self.tables, copy)
            };
            boards = candidates.iter().map(|it| follow(it.link)).collect();
            self.seen.extend(candidates.iter().map(|it| it.rank.1));
            self.links.push(candidates.iter().map(|it| it.link).collect());
        }
        self.found
    }

    fn expand(&mut self, board: &Board<B>, parent: u32, candidates: &mut Vec<Candidate>) {
        let (tables, mut moves, mut replies) = (self.tables, Vec::new(), Vec::new());
        board.select_moves(tables, Selection::all(), &mut moves);
        for mv in moves {
            self.found.nodes += 1;
            let after = board.after(tables, mv);
            replies.clear();
            after.select_moves(tables, Selection::all(), &mut replies);
            let stuck = || replies.is_empty().then(|| after.without_moves(tables));
            if let Some(outcome) = after.verdict(tables).or_else(stuck) {
                self.end(outcome, parent, &[mv]);
                continue;
            }
            let (was, is) = (|it| board.piece_at(it), |it| after.piece_at(it));
            let copy = self.symmetry.copy(
                self.variant,
                mv,
                |it| was(it).map(Piece::kind),
                |it| is(it).map(Piece::kind),
            );
            let Some(copy) = copy.filter(|copy| replies.contains(copy)) else {
                self.stop(parent, mv);
                continue;
            };
            let next = after.after(tables, copy);
            if let Some(outcome) = next.verdict(tables) {
                self.end(outcome, parent, &[mv, copy]);
            } else if !self.seen.contains(&next.key()) {
                let link = Link { parent, moves: [mv, copy] };
                candidates.push(Candidate { rank: (self.distance(&next), next.key()), link });
            }
        }
    }

    /// Keeps the best of the candidates, each once, and tells whether that is all of them.
    fn narrow(&self, candidates: &mut Vec<Candidate>) -> bool {
        candidates.sort_by_key(|it| it.rank);
        candidates.dedup_by_key(|it| it.rank);
        let fits = candidates.len() <= self.width;
        candidates.truncate(self.width);
        fits
    }

    /// A guess at how far mate is: the king's free squares, and how far off the nearest attackers are.
    fn distance(&self, board: &Board<B>) -> u32 {
        let Some(king) = board.king(!self.sente) else { return 0 };
        let reach = |square, piece| self.tables.attacks(piece, square, board.occupied());
        let mut free = board.piece_at(king).map_or(B::EMPTY, |piece| reach(king, piece));
        let mut nearest = if board.has_hand(self.sente) { [2, 99] } else { [99; 2] };
        for (square, piece) in board.pieces_on(board.side(self.sente)) {
            free &= !reach(square, piece);
            let steps =
                square.file().abs_diff(king.file()).max(square.rank().abs_diff(king.rank()));
            nearest = [nearest[0].min(steps), nearest[1].min(nearest[0].max(steps))];
        }
        (free & !board.side(!self.sente)).count() + u32::from(nearest[0] + nearest[1])
    }

    fn end(&mut self, outcome: Outcome, parent: u32, last: &[Move]) {
        let plies = 2 * self.links.len() + last.len();
        let is_shorter = self.found.win.as_ref().is_none_or(|win| plies < win.len());
        if outcome.winner == Some(self.sente) && is_shorter {
            self.found.win = Some(self.game(parent, last));
        }
    }

    fn stop(&mut self, parent: u32, mv: Move) {
        let (stops, plies) = (&self.found.stops, 2 * self.links.len() + 1);
        if stops.len() < MOST_STOPS && stops.first().is_none_or(|first| first.len() == plies) {
            self.found.stops.push(self.game(parent, &[mv]));
        }
    }

    /// The moves that lead to one of the latest positions, and then `last`.
    fn game(&self, mut parent: u32, last: &[Move]) -> Vec<Move> {
        let mut pairs = Vec::new();
        for links in self.links.iter().rev() {
            pairs.push(links[parent as usize].moves);
            parent = links[parent as usize].parent;
        }
        pairs.iter().rev().flatten().chain(last).copied().collect()
    }
}
