//! The fast path under [`Position`](crate::Position), for Kogoma's own search and solvers.
//!
//! Nothing here checks its arguments, and none of it is a stable interface.
//! A [`Board`] is copied and then changed; the [`Tables`] are a variant's rules, precomputed.

mod attacks;
mod bits;
mod board;
mod cpu;
mod endings;
mod movegen;
mod perft;
mod replies;
mod tables;

pub use bits::{Bits, Compact, Narrow, Squares, Wide};
pub use board::Board;
pub use cpu::Cpu;
pub use endings::Declaration;
pub use movegen::{MoveSet, Selection};
pub use tables::Tables;

/// A position's board with its variant's tables, at the width that the variant needs.
#[derive(Clone, Copy)]
pub enum Raw<'a> {
    Narrow(&'a Tables<Narrow>, &'a Board<Narrow>),
    Wide(&'a Tables<Wide>, &'a Board<Wide>),
}

/// Evaluates one expression with a position's tables and board, whatever their width.
///
/// ```
/// # use kogoma_rules::{Variant, with_raw};
/// let start = Variant::builtin("heian-dai")?.start();
/// assert!(with_raw!(start, |tables, board| board.has_move(tables)));
/// # Ok::<(), kogoma_rules::VariantError>(())
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! with_raw {
    ($position:expr, |$tables:pat_param, $board:pat_param| $body:expr) => {
        match $position.raw() {
            $crate::raw::Raw::Narrow($tables, $board) => $body,
            $crate::raw::Raw::Wide($tables, $board) => $body,
        }
    };
}
