//! The 3×4 board as the side to move sees it, and where each piece steps.
//!
//! Squares count from 0 at the top left to 11 at the bottom right, and the
//! mover plays upwards. A set of squares is a `u16`.

use kogoma_rules::Square;

/// How many squares the board has.
pub(crate) const SQUARES: u8 = 12;
/// The place of a piece that is not on the board.
pub(crate) const OFF: u8 = SQUARES;
/// The mover's far rank.
pub(crate) const GOAL: u16 = 0b111;

/// The squares that a piece reaches from each square, and from [`OFF`].
pub(crate) type Steps = [u16; 13];

pub(crate) const LION: Steps =
    steps(&[(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)]);
pub(crate) const ELEPHANT: Steps = steps(&[(-1, 1), (1, 1), (-1, -1), (1, -1)]);
pub(crate) const GIRAFFE: Steps = steps(&[(0, 1), (-1, 0), (1, 0), (0, -1)]);
pub(crate) const CHICK: Steps = steps(&[(0, 1)]);
pub(crate) const HEN: Steps = steps(&[(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (0, -1)]);

/// Each offset is (files to the right, ranks forward).
const fn steps(offsets: &[(i8, i8)]) -> Steps {
    let mut table = [0; 13];
    let mut n = 0;
    while n < SQUARES as usize * offsets.len() {
        let (from, (right, forward)) = (n / offsets.len(), offsets[n % offsets.len()]);
        let (column, row) = (from as i8 % 3 + right, from as i8 / 3 - forward);
        if 0 <= column && column < 3 && 0 <= row && row < 4 {
            table[from] |= 1 << (row * 3 + column);
        }
        n += 1;
    }
    table
}

/// The number of a square, as sente sees the board.
#[inline]
pub(crate) fn number(square: Square) -> u8 {
    3 * square.rank() - square.file()
}

/// The inverse of [`number`].
#[inline]
pub(crate) fn square(number: u8) -> Square {
    Square::new(3 - number % 3, number / 3 + 1).expect("the number is a square's")
}

/// Whether a set holds a square. No set holds [`OFF`].
pub(crate) fn holds(set: u16, square: u8) -> bool {
    set >> square & 1 != 0
}

/// The squares of a set, in rising order.
pub(crate) fn squares(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        square
    })
}

/// The square as the other side sees it.
pub(crate) fn turn(square: u8) -> u8 {
    if square == OFF { OFF } else { SQUARES - 1 - square }
}

/// The square in a mirror that stands on the middle file.
pub(crate) fn mirror(square: u8) -> u8 {
    if square == OFF { OFF } else { square + 2 - 2 * (square % 3) }
}

/// The numbers of the six pieces besides the lions: two elephants, two
/// giraffes, then the two chicks from this number on.
pub(crate) const FIRST_CHICK: usize = 4;

/// Where the pieces stand, whoever owns them and whether or not the chicks
/// are hens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// The mover's lion, then the opponent's.
    pub lions: [u8; 2],
    pub pieces: [u8; 6],
}

impl Placement {
    /// The same placement from the other side of the table.
    #[inline]
    pub fn turned(self) -> Self {
        let [own, other] = self.lions;
        Self { lions: [turn(other), turn(own)], pieces: self.pieces.map(turn) }
    }

    pub fn mirrored(self) -> Self {
        Self { lions: self.lions.map(mirror), pieces: self.pieces.map(mirror) }
    }

    /// The number of the piece on each square, lions aside.
    pub fn occupants(self) -> [Option<u8>; 13] {
        let mut occupants = [None; 13];
        for (piece, square) in (0..).zip(self.pieces) {
            occupants[usize::from(square)] = Some(piece);
        }
        occupants
    }
}
