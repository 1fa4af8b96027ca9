//! Counting the leaves of the move tree.

use super::{Bits, Board, Cpu, Selection, Tables};
use crate::Move;

impl<B: Bits> Board<B> {
    /// The number of legal move sequences of `depth` plies.
    pub fn perft(&self, tables: &Tables<B>, depth: u8, cpu: Cpu) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(tables).into(),
            _ => self.count_leaves(tables, depth, cpu, &mut Vec::new()),
        }
    }

    /// The number of legal moves. Call it inside [`Cpu::run`].
    #[inline(always)]
    fn count_moves(&self, tables: &Tables<B>) -> u32 {
        let mut count = 0;
        if self.verdict(tables).is_none() {
            self.move_sets(
                tables,
                Selection::all(),
                #[inline(always)]
                |set| count += set.count(),
            );
        }
        count
    }

    /// `depth` is at least 2. Every level keeps its moves on the one `stack`.
    fn count_leaves(&self, tables: &Tables<B>, depth: u8, cpu: Cpu, stack: &mut Vec<Move>) -> u64 {
        if depth == 2
            && tables.has_local_moves
            && let Some(leaves) = cpu.run(
                #[inline(always)]
                || self.count_replies(tables),
            )
        {
            return leaves;
        }
        let first = stack.len();
        self.moves(tables, stack);
        let leaves = cpu.run(
            #[inline(always)]
            || {
                let mut leaves = 0;
                for index in first..stack.len() {
                    let next = self.after(tables, stack[index]);
                    leaves += match depth {
                        2 => next.count_moves(tables).into(),
                        _ => next.count_leaves(tables, depth - 1, cpu, stack),
                    };
                }
                leaves
            },
        );
        stack.truncate(first);
        leaves
    }
}
