//! Between the rules library's boards and the solver's placements and states.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side};

use super::board::{self, FIRST_CHICK, OFF, Placement, SQUARES};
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
        let mut list = List::EMPTY;
        for (square, piece) in board.pieces_on(board.occupied()) {
            let number = board::number(square);
            let square = if us == Side::Sente { number } else { SQUARES - 1 - number };
            list.add(self.role(piece.kind())?, piece.side() != us, square);
        }
        for side in [us, !us] {
            for (kind, count) in board.hand(side) {
                let role = self.role(kind)?;
                (0..count).for_each(|_| list.add(role, side != us, OFF));
            }
        }
        list.finish()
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

/// A [`Seen`] in the making. Every probe builds one, so it stays in registers
/// and takes no branch on what a piece is.
struct List {
    /// A byte for each of the six pieces, then for the two lions.
    squares: u64,
    /// The same for how many there are: in a kind's first byte, and in each lion's.
    counts: u64,
    state: u32,
}

impl List {
    const EMPTY: Self = Self { squares: u64::from_le_bytes([OFF; 8]), counts: 0, state: 0 };

    #[inline(always)]
    fn add(&mut self, role: Role, is_theirs: bool, square: u8) {
        let is_lion = role == Role::Lion;
        let first = [0, 2, 4, 4, 6][role as usize] + u32::from(is_lion & is_theirs);
        let piece = (first + (self.counts >> (8 * first) & 1) as u32) % 8;
        self.counts += 1 << (8 * first);
        self.squares ^= u64::from(square ^ OFF) << (8 * piece);
        self.state |=
            (u32::from(is_theirs & !is_lion) | u32::from(role == Role::Hen) << 2) << piece;
    }

    #[inline(always)]
    fn finish(self) -> Option<Seen> {
        let [pieces @ .., own, other] = self.squares.to_le_bytes();
        let [elephants, _, giraffes, _, chicks, _, ours, theirs] = self.counts.to_le_bytes();
        (elephants.max(giraffes).max(chicks) <= 2 && ours.max(theirs) <= 1).then_some(Seen {
            placement: Placement { lions: [own, other], pieces },
            state: self.state as u8,
            counts: [elephants, giraffes, chicks],
        })
    }
}
