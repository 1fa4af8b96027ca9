//! Between the rules library's boards and the solver's placements and states.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side};

use super::board::{self, FIRST_CHICK, OFF, Placement};
use super::rules::{Cast, Role, Rules};

const KINDS: [Role; 3] = [Role::Elephant, Role::Giraffe, Role::Chick];

/// A position as the mover sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub placement: Placement,
    /// See [`Word`](super::word::Word).
    pub state: u8,
    /// How many of each kind are on the board or in hand.
    pub counts: [u8; 3],
}

impl Cast {
    /// Fails if a side has two lions, or the game more than two of another kind.
    #[inline(always)]
    pub fn see<B: Bits>(&self, board: &Board<B>) -> Option<Seen> {
        let us = board.turn();
        let placement = Placement { lions: [OFF; 2], pieces: [OFF; 6] };
        let mut seen = Seen { placement, state: 0, counts: [0; 3] };
        for (square, piece) in board.pieces_on(board.occupied()) {
            let number = board::number(square);
            let square = if us == Side::Sente { number } else { board::turn(number) };
            seen.add(self.role(piece.kind())?, piece.side() != us, square)?;
        }
        for side in [us, !us] {
            for (kind, count) in board.hand(side) {
                let role = self.role(kind)?;
                (0..count).try_for_each(|_| seen.add(role, side != us, OFF))?;
            }
        }
        Some(seen)
    }

    /// The position with sente to move, unless the variant lacks one of its pieces.
    #[inline(always)]
    pub fn board<B: Bits>(
        &self,
        rules: &Rules,
        tables: &Tables<B>,
        placement: Placement,
        state: u8,
    ) -> Option<Board<B>> {
        let mut board = Board::empty(Side::Sente);
        for (side, lion) in Side::BOTH.into_iter().zip(placement.lions) {
            if lion != OFF {
                board.put(tables, board::square(lion), Piece::new(side, self.kind(Role::Lion)?));
            }
        }
        for (n, square) in placement.pieces.into_iter().enumerate() {
            let side = Side::BOTH[usize::from(state >> n & 1)];
            if square != OFF {
                let is_hen = n >= FIRST_CHICK && state >> (n + 2) & 1 != 0;
                let kind = self.kind(if is_hen { Role::Hen } else { KINDS[n / 2] })?;
                board.put(tables, board::square(square), Piece::new(side, kind));
            } else if rules.drops && n % 2 < usize::from(rules.counts[n / 2]) {
                board.add_to_hand(side, self.kind(KINDS[n / 2])?);
            }
        }
        board.settle(tables);
        Some(board)
    }
}

impl Seen {
    #[inline(always)]
    fn add(&mut self, role: Role, is_theirs: bool, square: u8) -> Option<()> {
        if role == Role::Lion {
            let lion = &mut self.placement.lions[usize::from(is_theirs)];
            return (std::mem::replace(lion, square) == OFF).then_some(());
        }
        let kind = (role as usize).min(Role::Chick as usize);
        let piece = 2 * kind + usize::from(Some(self.counts[kind]).filter(|&count| count < 2)?);
        self.counts[kind] += 1;
        self.placement.pieces[piece] = square;
        self.state |= u8::from(is_theirs) << piece | u8::from(role == Role::Hen) << (piece + 2);
        Some(())
    }
}
