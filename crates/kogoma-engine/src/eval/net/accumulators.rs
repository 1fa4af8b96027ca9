//! Each side's sum of rows at each ply, updated move by move.

use std::cell::Cell;

use fearless_simd::Level;
use kogoma_rules::Side;
use kogoma_rules::raw::{Bits, Board};

use super::Net;
use super::arithmetic::{Row, accumulate, output, vector_level};
use super::features::{Features, View};
use crate::eval::Played;
use crate::score::Value;
use crate::search::MAX_PLY;

thread_local! {
    /// The last search's sums. An aligned block that is freed after each search fragments glibc's heap.
    static SPARE: Cell<Vec<[Row; 2]>> = const { Cell::new(Vec::new()) };
}

pub(crate) struct Accumulators<'a> {
    rows: &'a [Row],
    features: &'a Features,
    level: Level,
    /// By ply and side.
    sums: Vec<[Row; 2]>,
    scratch: Vec<u16>,
}

impl Drop for Accumulators<'_> {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.sums));
    }
}

impl<'a> Accumulators<'a> {
    pub(crate) fn new<B: Bits>(net: &'a Net, features: &'a Features, root: &Board<B>) -> Self {
        let mut sums = SPARE.take();
        sums.resize(MAX_PLY + 2, [Row::ZERO; 2]);
        let mut this =
            Self { rows: &net.rows, features, level: vector_level(), sums, scratch: Vec::new() };
        this.sums[0] = Side::BOTH.map(|side| this.fresh(root, features.view(root, side)));
        this
    }

    #[inline(always)]
    pub(crate) fn follow<B: Bits>(&mut self, board: &Board<B>, ply: usize, played: Option<Played>) {
        let Some(played) = played else {
            self.sums[ply] = self.sums[ply - 1];
            return;
        };
        for side in Side::BOTH {
            let view = self.features.view(board, side);
            self.sums[ply][side.index()] = if board.royals(side).has(played.mv.to()) {
                self.fresh(board, view)
            } else {
                self.updated(&self.sums[ply - 1][side.index()], board, view, played)
            };
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, mover: Side, ply: usize) -> Value {
        let sums = &self.sums[ply];
        let weights = self.rows.first_chunk().expect("a net has output rows");
        output(self.level, [&sums[mover.index()], &sums[(!mover).index()]], weights)
    }

    #[inline(never)]
    fn fresh<B: Bits>(&mut self, board: &Board<B>, view: View) -> Row {
        self.scratch.clear();
        view.list(board, &mut self.scratch);
        accumulate(self.level, self.rows, &Row::ZERO, &self.scratch, &[])
    }

    /// The sum for `board`, from that before the move.
    #[inline(always)]
    fn updated<B: Bits>(&self, before: &Row, board: &Board<B>, view: View, played: Played) -> Row {
        let Played { mv, piece, victim } = played;
        let (to, mover) = (mv.to(), piece.side());
        let [placed, near] = view.on_board(board.piece_at(to).unwrap_or(piece), to);
        let (mut added, mut removed) = ([placed, near, 0], [0; 4]);
        let (mut additions, mut removals) = (2, 2);
        match mv.from() {
            Some(from) => removed[..2].copy_from_slice(&view.on_board(piece, from)),
            None => {
                removed[0] =
                    view.in_hand(mover, piece.kind(), board.in_hand(mover, piece.kind()) + 1);
                removals = 1;
            }
        }
        if let Some(victim) = victim {
            removed[2..].copy_from_slice(&view.on_board(victim, to));
            removals = 4;
            if let held @ 1.. = board.in_hand(mover, victim.kind()) {
                added[2] = view.in_hand(mover, victim.kind(), held);
                additions = 3;
            }
        }
        accumulate(self.level, self.rows, before, &added[..additions], &removed[..removals])
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::{Variant, with_raw};
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn updates_agree_with_fresh_sums_along_random_games() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for name in ["heian-8x8", "heian-9x8-drops", "shogi", "minishogi"] {
            let variant = Variant::builtin(name).unwrap();
            let features = Features::new(&variant);
            let rows = features
                .all()
                .iter()
                .map(|_| Row(std::array::from_fn(|_| rng.random_range(-99..99))));
            let net = Net::new(&variant, rows.collect());
            let start = variant.start();
            for _ in 0..20 {
                with_raw!(start, |tables, &(mut board)| {
                    let mut sums = Accumulators::new(&net, &features, &board);
                    for ply in 1..=MAX_PLY {
                        let mut moves = Vec::new();
                        board.moves(tables, &mut moves);
                        let Some(&mv) = moves.choose(&mut rng) else { break };
                        let played = Played::new(&board, mv);
                        board.play(tables, mv);
                        sums.follow(&board, ply, Some(played));
                        assert_eq!(
                            sums.sums[ply],
                            Accumulators::new(&net, &features, &board).sums[0]
                        );
                    }
                });
            }
        }
    }
}
