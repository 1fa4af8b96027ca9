//! Between the rules library's boards and the solver's placements and states.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Kind, Piece, Side, Variant};

use super::board::{Grid, LAST_PAIR, OFF, PROMOTED, Placement, square_of};

/// A position as the mover sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub placement: Placement,
    /// See [`Word`](super::word::Word).
    pub state: u8,
    /// A bit for each of the six pieces that is on the board or in hand.
    pub in_play: u8,
}

/// What one of the six pieces is: unpromoted, and promoted.
pub(crate) type Forms = [Option<Kind>; 2];

/// Which of a variant's kinds plays which part.
#[derive(Clone)]
pub(crate) struct Cast {
    pub grid: Grid,
    pub lion: Option<Kind>,
    pub pieces: [Forms; 6],
    parts: [Option<Part>; Kind::COUNT],
}

/// What a piece of some kind adds to a [`Seen`].
#[derive(Clone, Copy)]
struct Part {
    /// The numbers that it may take, a bit each. The lions have 6 and 7, by their side.
    numbers: [u8; 2],
    place: u8,
    /// The bits of the state, counted from its number.
    state: [u8; 2],
}

impl Cast {
    pub fn new(variant: &Variant, lion: Option<Kind>, pieces: [Forms; 6]) -> Self {
        let mut parts = [None; Kind::COUNT];
        if let Some(lion) = lion {
            parts[lion.index()] = Some(Part { numbers: [1 << 6, 1 << 7], place: 0, state: [0; 2] });
        }
        for (n, forms) in pieces.iter().enumerate() {
            for (kind, is_promoted) in forms.iter().zip([false, true]) {
                let Some(kind) = kind else { continue };
                let place = if is_promoted && n < LAST_PAIR { PROMOTED } else { 0 };
                let state = if is_promoted && n >= LAST_PAIR { [0b100, 0b101] } else { [0, 1] };
                let part =
                    parts[kind.index()].get_or_insert(Part { numbers: [0; 2], place, state });
                part.numbers = part.numbers.map(|numbers| numbers | 1 << n);
            }
        }
        Self { grid: Grid::of(variant), lion, pieces, parts }
    }

    /// Fails if the board has a piece for which there is no part, or none left.
    #[inline(always)]
    pub fn see<B: Bits>(&self, board: &Board<B>) -> Option<Seen> {
        let us = board.turn();
        // Every probe comes here, so these stay in registers and no branch asks what a piece is.
        let (mut places, mut state, mut taken) = (u64::from_le_bytes([OFF; 8]), 0u8, 0u8);
        let mut add = |kind: Kind, side: Side, square: u8| {
            let (part, owner) = (self.parts[kind.index()]?, usize::from(side != us));
            let n = std::num::NonZeroU8::new(part.numbers[owner] & !taken)?.trailing_zeros();
            taken |= 1 << n;
            places ^= u64::from((square | part.place) ^ OFF) << (8 * n);
            state |= part.state[owner] << n;
            Some(())
        };
        for (square, piece) in board.pieces_on(board.occupied()) {
            let number = self.grid.number(square);
            let square = if us == Side::Sente { number } else { self.grid.turned[number] };
            add(piece.kind(), piece.side(), square)?;
        }
        for side in [us, !us] {
            for (kind, count) in board.hand(side) {
                (0..count).try_for_each(|_| add(kind, side, OFF))?;
            }
        }
        Some(Seen { placement: Placement::from_bytes(places), state, in_play: taken & 0b11_1111 })
    }

    /// The position with sente to move, unless the variant lacks one of its pieces. Those of
    /// `held` that are off the board are in hand.
    #[inline(always)]
    pub fn board<B: Bits>(
        &self,
        tables: &Tables<B>,
        held: u8,
        placement: Placement,
        state: u8,
    ) -> Option<Board<B>> {
        let mut board = Board::empty(Side::Sente);
        for (side, lion) in Side::BOTH.into_iter().zip(placement.lions) {
            if lion != OFF {
                board.put(tables, self.grid.square(lion), Piece::new(side, self.lion?));
            }
        }
        for (n, place) in placement.pieces.into_iter().enumerate() {
            let side = Side::BOTH[usize::from(state >> n & 1)];
            if place != OFF {
                let form = if n < LAST_PAIR { place / PROMOTED } else { state >> (n + 2) & 1 };
                let kind = self.pieces[n][usize::from(form)]?;
                board.put(tables, self.grid.square(square_of(place)), Piece::new(side, kind));
            } else if held >> n & 1 != 0 {
                board.add_to_hand(side, self.pieces[n][0]?);
            }
        }
        board.settle(tables);
        Some(board)
    }
}
