//! The first step of a solve: the value of each position's best capture or promotion, taken from
//! the smaller endings.

use kogoma_rules::raw::{Bits, Tables};
use kogoma_rules::{Side, Square};

use super::codes::{Codes, DRAW, LOST};
use super::layout::Layout;
use super::material::Exit;
use super::placement::{Placement, path};
use crate::index::Loaded;

/// The ending that some exits lead into.
pub(super) enum Beyond {
    Table(Box<Layout>, Loaded),
    /// A king has been bared, and the rules say at once what follows.
    BareKing,
}

pub(super) struct Exits<'a, B> {
    pub tables: &'a Tables<B>,
    pub layout: &'a Layout,
    pub exits: &'a [Exit],
    pub beyond: Beyond,
}

impl<B: Bits> Exits<'_, B> {
    /// Offers every exit to the positions of the rows from `first_row` on.
    #[inline(always)]
    pub fn offer(&self, turn: Side, first_row: usize, codes: &mut Codes) {
        let area = self.layout.area();
        for row in 0..codes.len() / area {
            let placement = self.layout.placement(first_row + row);
            let valid = placement.valid(self.tables, turn);
            if valid.is_empty() {
                continue;
            }
            let mut offer = |king, reply| codes.offer(row * area + self.layout.cell(king), reply);
            for exit in self.exits {
                match placement.men().get(exit.mover) {
                    Some((_, piece)) if piece.side() == turn => {
                        self.by_piece(&placement, exit, valid, &mut offer)
                    }
                    None if turn == Side::Gote => {
                        self.by_gote_king(&placement, exit, valid, &mut offer)
                    }
                    _ => {}
                }
            }
        }
    }

    #[inline(always)]
    fn by_piece(
        &self,
        placement: &Placement,
        exit: &Exit,
        valid: B,
        offer: &mut impl FnMut(Square, u16),
    ) {
        let (tables, occupied) = (self.tables, placement.occupied::<B>());
        let (from, piece) = placement.men()[exit.mover];
        let (plain, promoting) = tables.destinations(piece, from);
        let (reach, becomes) = match tables.promoted(piece) {
            Some(promoted) if exit.promotes => (promoting, promoted),
            _ => (plain, piece),
        };
        let targets = exit.victim.map_or(!occupied, |victim| B::of(placement.men()[victim].0));
        for to in (tables.attacks(piece, from, occupied) & reach & targets).squares() {
            let mut next = *placement;
            next.men_mut()[exit.mover] = (to, becomes);
            if let Some(victim) = exit.victim {
                next.remove(victim);
            }
            let legal = valid & next.valid(tables, !piece.side()) & !path(tables, piece, from, to);
            self.replies(&next, !piece.side(), legal, offer);
        }
    }

    #[inline(always)]
    fn by_gote_king(
        &self,
        placement: &Placement,
        exit: &Exit,
        valid: B,
        offer: &mut impl FnMut(Square, u16),
    ) {
        let Some(victim) = exit.victim else { return };
        let (tables, to) = (self.tables, placement.men()[victim].0);
        let mut next = *placement;
        next.remove(victim);
        let legal = next.valid(tables, Side::Sente) & B::of(to);
        let origins = valid & tables.steps(placement.men()[0].1, to);
        self.replies(&next, Side::Sente, legal, &mut |_, reply| {
            for from in origins.squares() {
                if tables.destinations(placement.gote_king(), from).0.has(to) {
                    offer(from, reply);
                }
            }
        });
    }

    /// Gives the code of `placement` for each of the squares `kings` of gote's king.
    #[inline(always)]
    fn replies(
        &self,
        placement: &Placement,
        turn: Side,
        kings: B,
        give: &mut impl FnMut(Square, u16),
    ) {
        let Beyond::Table(layout, loaded) = &self.beyond else {
            for king in kings.squares() {
                // A bared side that has not lost yet can bare back, which draws.
                let verdict = placement.board(self.tables, king, turn).verdict(self.tables);
                give(
                    king,
                    if verdict.is_some_and(|end| end.winner.is_some()) { LOST } else { DRAW },
                );
            }
            return;
        };
        let find =
            |king| layout.find(placement.with_king(king), turn).expect("the exit leads here");
        let Some(mut spot) = kings.squares().next().map(find) else { return };
        for king in kings.squares() {
            if spot.swapped {
                spot = find(king);
            } else {
                spot.king = if spot.mirrored { layout.mirror(king) } else { king };
            }
            give(king, loaded.code(layout.entry_at(&spot)));
        }
    }
}
