//! The principal line: best play for both sides, by the lengths that have been proved so far.
//!
//! Those lengths are upper bounds. A defence that only looks long, because it was badly answered,
//! leaves the line as soon as a quicker answer is found.

use std::cmp::Reverse;
use std::collections::HashMap;

use kogoma_rules::Move;
use kogoma_rules::raw::Bits;

use super::doubts::Doubts;
use crate::mate::node::Child;
use crate::mate::search::Search;
use crate::mate::spot::{Edge, Spot};
use crate::mate::value::{MATED, NEVER, Value};

/// How far past the limit on nodes a line may still be read from the table.
const READING_NODES: u64 = 500_000;

/// Why a line is not the composer's. Between equal lengths, the defender takes the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    None,
    SecondSolution,
    SparePiece,
    /// It begins by dismissing an interposition.
    Futile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Rating {
    plies: u16,
    flaw: Flaw,
}

pub(super) struct Step<B: Bits> {
    pub(super) spot: Spot<B>,
    rating: Rating,
    /// The move to the next step, unless the line ends here.
    pub(super) choice: Option<(Move, Edge)>,
}

impl<B: Bits> Step<B> {
    pub(super) fn plies(&self) -> u16 {
        self.rating.plies
    }

    pub(super) fn is_dismissal(&self) -> bool {
        matches!(self.choice, Some((_, Edge::Dismisses)))
    }
}

pub(super) struct Principal<'a, B: Bits> {
    pub(super) search: Search<'a, B>,
    pub(super) steps: Vec<Step<B>>,
    /// The steps before this one are no longer in question.
    pub(super) first_open: usize,
    /// Both are by the key of the spot.
    pub(super) doubts: HashMap<u64, Doubts>,
    ratings: HashMap<u64, Rating>,
}

impl<'a, B: Bits> Principal<'a, B> {
    pub(super) fn new(search: Search<'a, B>) -> Self {
        let (doubts, ratings) = Default::default();
        Self { search, steps: Vec::new(), first_open: 0, doubts, ratings }
    }

    /// Keeps the first `kept` steps for good, and goes on from a spot that is a mate in `plies`.
    pub(super) fn restart(&mut self, kept: usize, spot: Spot<B>, plies: u16) {
        self.steps.truncate(kept);
        self.steps.push(Step { rating: self.rating(&spot, plies), spot, choice: None });
        self.first_open = kept;
    }

    /// Rates the last step again, and follows best play to the end. A step that turns out better or
    /// worse than it seemed puts the choice before it in question.
    pub(super) fn complete(&mut self) -> Option<()> {
        while self.search.nodes < self.search.node_limit.saturating_add(READING_NODES) {
            let Step { spot, rating: expected, .. } = *self.steps.last()?;
            if self.is_end(&spot, expected.plies) {
                self.steps.last_mut()?.choice = None;
                return Some(());
            }
            let (children, plies) = self.search.recall(&spot, expected.plies)?;
            let (child, next) = self.choose(&spot, &children, plies)?;
            let flaw = match child.edge {
                Edge::Dismisses => Flaw::Futile,
                _ if self.rival(&spot, child.mv).is_some() => {
                    next.rating.flaw.max(Flaw::SecondSolution)
                }
                _ => next.rating.flaw.min(Flaw::SparePiece),
            };
            self.ratings.insert(spot.key(), Rating { plies, flaw });
            let rating = self.rating(&spot, plies);
            *self.steps.last_mut()? = Step { spot, rating, choice: Some((child.mv, child.edge)) };
            if rating != expected && self.steps.len() - 1 > self.first_open {
                self.steps.pop();
            } else if !self.is_end(&spot, plies) {
                self.steps.push(next);
            }
        }
        None
    }

    /// A second way to mate that has been found here.
    fn rival(&self, spot: &Spot<B>, chosen: Move) -> Option<Move> {
        self.doubts.get(&spot.key()).filter(|doubts| doubts.chosen == chosen)?.rival
    }

    /// The move that gives the spot its length in `plies`, and the step after it.
    fn choose(&self, spot: &Spot<B>, children: &[Child], plies: u16) -> Option<(Child, Step<B>)> {
        let tied = children.iter().filter(|child| child.mate_plies() == plies).map(|&child| {
            let spot = spot.after(self.search.tables, child.mv, child.edge);
            let rating = self.rating(&spot, child.value.map_or(NEVER, Value::mate_plies));
            (child, Step { spot, rating, choice: None })
        });
        if spot.board.turn() == self.search.attacker {
            return tied.min_by_key(|(child, next)| {
                (child.edge != Edge::Dismisses, Reverse(next.rating.flaw))
            });
        }
        // If an interposition must be played after all, those further from the king are futile.
        let king = spot.board.king(spot.board.turn());
        let distance =
            |mv: Move| king.map(|king| self.search.tables.between(king, mv.to()).count());
        tied.min_by_key(|(child, next)| (next.rating.flaw, distance(child.mv)))
    }

    fn is_end(&self, spot: &Spot<B>, plies: u16) -> bool {
        plies == MATED
            && (spot.interposed.is_none() || spot.board.verdict(self.search.tables).is_some())
    }

    /// A line has no flaw until one is seen.
    fn rating(&self, spot: &Spot<B>, plies: u16) -> Rating {
        if self.is_end(spot, plies) {
            let has_spare = spot.board.has_hand(self.search.attacker);
            return Rating { plies, flaw: if has_spare { Flaw::SparePiece } else { Flaw::None } };
        }
        let known = self.ratings.get(&spot.key()).filter(|known| known.plies == plies);
        known.copied().unwrap_or(Rating { plies, flaw: Flaw::None })
    }
}
