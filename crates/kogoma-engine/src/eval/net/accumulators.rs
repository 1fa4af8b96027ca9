//! Each side's sum of rows at each ply, updated move by move.

use std::cell::Cell;

use fearless_simd::Level;
use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Side, Square};

use super::arithmetic::{Block, Change, accumulate, output, vector_level};
use super::features::{Features, View};
use super::{MOST_BLOCKS, Net};
use crate::eval::{Force, Played};
use crate::score::Value;
use crate::search::MAX_PLY;

const PLIES: usize = MAX_PLY + 2;
/// The place, after the last ply, of the sums that are being evaluated.
const WITH_CONTACTS: usize = PLIES;

thread_local! {
    /// The last search's sums. An aligned block that is freed after each search fragments glibc's heap.
    static SPARE: Cell<Vec<Block>> = const { Cell::new(Vec::new()) };
}

pub(crate) struct Accumulators<'a> {
    net: &'a Net,
    features: &'a Features,
    pub has_contacts: bool,
    level: Level,
    /// A row for each side at each ply, and then at [`WITH_CONTACTS`].
    sums: Vec<Block>,
    /// By ply and side: the square from which the sum sees the board.
    kings: [[Square; 2]; PLIES],
    scratch: [Vec<u16>; 2],
}

impl Drop for Accumulators<'_> {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.sums));
    }
}

impl<'a> Accumulators<'a> {
    pub(crate) fn new<B: Bits>(net: &'a Net, features: &'a Features, root: &Board<B>) -> Self {
        let mut sums = SPARE.take();
        sums.resize(sums.len().max((PLIES + 1) * 2 * net.breadth), Block::ZERO);
        let views = Side::BOTH.map(|side| features.view(root, side));
        let kings = [views.map(|view| view.king); PLIES];
        let mut this = Self {
            net,
            features,
            has_contacts: net.rows() == features.all().len(),
            level: vector_level(),
            sums,
            kings,
            scratch: Default::default(),
        };
        for (side, view) in Side::BOTH.into_iter().zip(views) {
            this.refresh(this.place(0, side), root, view);
        }
        this
    }

    #[inline(always)]
    pub(crate) fn follow<B: Bits>(&mut self, board: &Board<B>, ply: usize, played: Option<Played>) {
        let Some(played) = played else {
            let [before, now] = [ply - 1, ply].map(|ply| self.place(ply, Side::Sente));
            self.sums.copy_within(before..now, now);
            self.kings[ply] = self.kings[ply - 1];
            return;
        };
        for side in Side::BOTH {
            let view = self.features.view(board, side);
            self.kings[ply][side.index()] = view.king;
            if self.kings[ply - 1][side.index()] == view.king {
                self.update(self.place(ply, side), board, view, played);
            } else {
                self.refresh(self.place(ply, side), board, view);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate<B: Bits>(
        &mut self,
        tables: &Tables<B>,
        board: &Board<B>,
        mut ply: usize,
        forces: &mut [Force<B>; 2],
    ) -> Value {
        if self.has_contacts {
            self.scratch.iter_mut().for_each(Vec::clear);
            *forces = self.features.list_contacts(tables, board, &mut self.scratch);
            self.add_contacts(ply);
            ply = WITH_CONTACTS;
        }
        let mover = board.turn();
        output(self.level, [self.sum(ply, mover), self.sum(ply, !mover)], &self.net.blocks)
    }

    #[inline(never)]
    fn add_contacts(&mut self, ply: usize) {
        for side in Side::BOTH {
            let [from, to] = [ply, WITH_CONTACTS].map(|ply| self.place(ply, side));
            let (earlier, sum) = self.sums.split_at_mut(to);
            let change = Change { added: &self.scratch[side.index()], removed: &[] };
            accumulate(
                self.level,
                &self.net.blocks,
                &earlier[from..][..self.net.breadth],
                change,
                sum,
            );
        }
    }

    #[inline(always)]
    fn place(&self, ply: usize, side: Side) -> usize {
        (2 * ply + side.index()) * self.net.breadth
    }

    #[inline(always)]
    fn sum(&self, ply: usize, side: Side) -> &[Block] {
        &self.sums[self.place(ply, side)..][..self.net.breadth]
    }

    #[inline(never)]
    fn refresh<B: Bits>(&mut self, place: usize, board: &Board<B>, view: View) {
        static ZEROS: [Block; MOST_BLOCKS] = [Block::ZERO; MOST_BLOCKS];
        let rows = &mut self.scratch[0];
        rows.clear();
        view.list(board, rows);
        let (start, change) = (&ZEROS[..self.net.breadth], Change { added: rows, removed: &[] });
        accumulate(self.level, &self.net.blocks, start, change, &mut self.sums[place..]);
    }

    /// Makes the sum for `board` from that before the move.
    #[inline(always)]
    fn update<B: Bits>(&mut self, place: usize, board: &Board<B>, view: View, played: Played) {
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
        let (earlier, sum) = self.sums.split_at_mut(place);
        let before = &earlier[place - 2 * self.net.breadth..][..self.net.breadth];
        let change = Change { added: &added[..additions], removed: &removed[..removals] };
        accumulate(self.level, &self.net.blocks, before, change, sum);
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::{Position, Variant, with_raw};
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn updates_agree_with_fresh_sums_along_random_games() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        // In the last, kings and crown princes are soon taken.
        let games = ["heian-8x8", "heian-9x8-drops", "shogi", "minishogi"].map(|name| (name, None));
        let princes = ("sho", Some("r3k3r/4+e4/9/4E4/1B5b1/9/9/9/R3K3R b -"));
        for ((name, sfen), breadth) in games.into_iter().chain([princes]).zip([1, 2, 4, 8, 4]) {
            let variant = Variant::builtin(name).unwrap();
            let features = Features::new(&variant);
            let blocks = (0..features.all().len() * breadth)
                .map(|_| Block(std::array::from_fn(|_| rng.random_range(-99..99))));
            let net = Net::new(&variant, breadth, blocks.collect());
            assert_eq!(Net::from_bytes(&net.to_bytes()).as_ref(), Ok(&net));
            let start =
                sfen.map_or(variant.start(), |sfen| Position::from_sfen(&variant, sfen).unwrap());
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
                        let fresh = Accumulators::new(&net, &features, &board);
                        for side in Side::BOTH {
                            assert_eq!(sums.sum(ply, side), fresh.sum(0, side));
                        }
                    }
                });
            }
        }
    }
}
