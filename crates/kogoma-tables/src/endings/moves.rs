//! The moves that stay within an ending, made for all squares of gote's king at once.

use std::collections::BTreeMap;

use kogoma_rules::raw::{Bits, Tables};
use kogoma_rules::{Side, Square};

use super::layout::Layout;
use super::placement::{Placement, path, turned};

/// Squares, and the distance in bits by which all of them move.
type Shifts<B> = Vec<(i32, B)>;

pub(super) struct Moves<'a, B> {
    pub tables: &'a Tables<B>,
    pub layout: &'a Layout,
    /// The moves of gote's king, from their destinations back to their origins.
    king_steps: Shifts<B>,
    mirror: Shifts<B>,
}

impl<'a, B: Bits> Moves<'a, B> {
    pub fn new(tables: &'a Tables<B>, layout: &'a Layout) -> Self {
        let king = layout.placement(0).gote_king();
        let squares = layout.squares().iter().copied();
        let steps = |from| tables.destinations(king, from).0.squares().map(move |to| (to, from));
        let king_steps = shifts(squares.clone().flat_map(steps));
        let mirror = shifts(squares.map(|square| (square, layout.mirror(square))));
        Self { tables, layout, king_steps, mirror }
    }

    /// Those of `kings` with which `turn` has a move into `targets`, which gives a set of squares
    /// of gote's king for each row with the other side to move.
    #[inline(always)]
    pub fn reaching(&self, turn: Side, row: usize, kings: B, targets: impl Fn(usize) -> B) -> B {
        let mut unreached = kings;
        if turn == Side::Gote {
            unreached &= !shift(&self.king_steps, targets(row));
            if unreached.is_empty() {
                return kings;
            }
        }
        let (tables, placement) = (self.tables, self.layout.placement(row));
        let occupied: B = placement.occupied();
        for (number, &(from, piece)) in placement.men().iter().enumerate() {
            if piece.side() != turn {
                continue;
            }
            let plain = tables.destinations(piece, from).0;
            for to in (tables.attacks(piece, from, occupied) & plain & !occupied).squares() {
                let (next, mirrored) = self.layout.row_after(row, &placement, number, to);
                let found = targets(next);
                if found.any() {
                    let found = if mirrored { shift(&self.mirror, found) } else { found };
                    unreached &= !found | path(tables, piece, from, to);
                    if unreached.is_empty() {
                        return kings;
                    }
                }
            }
        }
        kings ^ unreached
    }

    /// Visits every row from which a move by `mover` may lead to this one, and perhaps others.
    #[inline(always)]
    pub fn rows_before(&self, mover: Side, row: usize, mut visit: impl FnMut(usize)) {
        if mover == Side::Gote {
            visit(row);
        }
        let placement: Placement = self.layout.placement(row);
        let occupied: B = placement.occupied();
        for (number, &(to, piece)) in placement.men().iter().enumerate() {
            if piece.side() != mover {
                continue;
            }
            for from in (self.tables.attacks(turned(piece), to, occupied) & !occupied).squares() {
                visit(self.layout.row_after(row, &placement, number, from).0);
                if number == 0 && self.layout.keeps_both_images(from) {
                    visit(self.layout.twin_row(&placement, from));
                }
            }
        }
    }
}

fn shifts<B: Bits>(pairs: impl Iterator<Item = (Square, Square)>) -> Shifts<B> {
    let mut by_distance = BTreeMap::new();
    for (from, to) in pairs {
        let distance = to.index() as i32 - from.index() as i32;
        *by_distance.entry(distance).or_insert(B::EMPTY) |= B::of(from);
    }
    by_distance.into_iter().collect()
}

#[inline(always)]
fn shift<B: Bits>(shifts: &Shifts<B>, set: B) -> B {
    let mut moved = B::EMPTY;
    for &(distance, squares) in shifts {
        moved |= (set & squares).shifted(distance);
    }
    moved
}
