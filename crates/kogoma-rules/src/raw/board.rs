//! The state of a game, and how a move changes it.

use super::{Bits, Tables, tables::random_key};
use crate::{BareKing, Kind, Move, Piece, Side, Square};

const GOTE_TO_MOVE: u64 = 0x6a09_e667_f3bc_c909;
/// The place of a piece in hand, for its key. No square has this index.
const IN_HAND: usize = 255;

/// Pieces, hands and the side to move.
///
/// There is no bitboard for each kind: the mailbox says what stands where. That keeps the board
/// small enough to copy at every move, however many kinds a game has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board<B: Bits> {
    board_key: u64,
    hand_key: u64,
    sides: [B; 2],
    pub(super) sliders: B,
    royals: B,
    /// The pieces that bar their like from being dropped on their file.
    pub(super) file_holders: B,
    checkers: B,
    mailbox: B::Mailbox,
    hands: [[u8; 32]; 2],
    /// A bit for each kind of which the side holds any.
    held: [u32; 2],
    turn: Side,
}

impl<B: Bits> Board<B> {
    /// An empty board. Fill it, then call [`settle`](Self::settle).
    #[inline(always)]
    pub fn empty(turn: Side) -> Self {
        Self {
            board_key: if turn == Side::Gote { GOTE_TO_MOVE } else { 0 },
            hand_key: 0,
            sides: [B::EMPTY; 2],
            sliders: B::EMPTY,
            royals: B::EMPTY,
            file_holders: B::EMPTY,
            checkers: B::EMPTY,
            mailbox: B::EMPTY_MAILBOX,
            hands: [[0; 32]; 2],
            held: [0; 2],
            turn,
        }
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.mailbox.as_ref()[square.index() % B::WIDTH]
    }

    /// The pieces on `squares`, all of which must be occupied.
    #[inline(always)]
    pub fn pieces_on(&self, squares: B) -> impl Iterator<Item = (Square, Piece)> {
        squares.squares().map(
            #[inline(always)]
            |square| (square, self.occupant(square)),
        )
    }

    #[inline(always)]
    pub fn side(&self, side: Side) -> B {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub fn occupied(&self) -> B {
        self.sides[0] | self.sides[1]
    }

    /// The pieces of both sides that slide.
    #[inline(always)]
    pub fn sliders(&self) -> B {
        self.sliders
    }

    #[inline(always)]
    pub fn royals(&self, side: Side) -> B {
        self.royals & self.side(side)
    }

    /// The side's royal piece, if it has exactly one.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Option<Square> {
        self.royals(side).single()
    }

    /// The enemies that attack the mover's only royal piece, whether or not check binds.
    #[inline(always)]
    pub fn checkers(&self) -> B {
        self.checkers
    }

    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    #[inline(always)]
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        self.hands[side.index()][kind.unpromoted().index()]
    }

    #[inline(always)]
    pub fn has_hand(&self, side: Side) -> bool {
        self.held[side.index()] != 0
    }

    /// The kinds that the side holds, by letter, with their counts.
    #[inline(always)]
    pub fn hand(&self, side: Side) -> impl Iterator<Item = (Kind, u8)> {
        let mut held = self.held[side.index()];
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let kind = (held != 0).then(|| Kind::from_index(held.trailing_zeros() as usize))?;
                held &= held - 1;
                Some((kind, self.in_hand(side, kind)))
            },
        )
    }

    /// A hash of the pieces, the hands and the side to move.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.board_key ^ self.hand_key
    }

    /// As [`key`](Self::key), without the hands.
    #[inline(always)]
    pub fn board_key(&self) -> u64 {
        self.board_key
    }

    /// The same board at the width of other tables.
    pub(crate) fn resized<C: Bits>(&self, tables: &Tables<C>) -> Board<C> {
        let Self { hand_key, hands, held, turn, .. } = *self;
        let mut board = Board { hand_key, hands, held, ..Board::empty(turn) };
        self.pieces_on(self.occupied())
            .for_each(|(square, piece)| board.put(tables, square, piece));
        board.settle(tables);
        board
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub fn put(&mut self, tables: &Tables<B>, square: Square, piece: Piece) {
        self.mailbox.as_mut()[square.index() % B::WIDTH] = Some(piece);
        self.toggle(tables, square, piece);
    }

    /// Takes the piece off an occupied square.
    #[inline(always)]
    pub fn lift(&mut self, tables: &Tables<B>, square: Square) -> Piece {
        let piece = self.occupant(square);
        self.mailbox.as_mut()[square.index() % B::WIDTH] = None;
        self.toggle(tables, square, piece);
        piece
    }

    #[inline(always)]
    pub fn add_to_hand(&mut self, side: Side, kind: Kind) {
        let kind = kind.unpromoted();
        self.hands[side.index()][kind.index()] += 1;
        self.held[side.index()] |= 1 << kind.index();
        self.hand_key = self.hand_key.wrapping_add(random_key(Piece::new(side, kind), IN_HAND));
    }

    #[inline(always)]
    pub fn take_from_hand(&mut self, side: Side, kind: Kind) {
        let kind = kind.unpromoted();
        let count = &mut self.hands[side.index()][kind.index()];
        *count -= 1;
        self.held[side.index()] ^= u32::from(*count == 0) << kind.index();
        self.hand_key = self.hand_key.wrapping_sub(random_key(Piece::new(side, kind), IN_HAND));
    }

    /// Finds the checkers after pieces have been put or lifted by hand.
    #[inline(always)]
    pub fn settle(&mut self, tables: &Tables<B>) {
        self.checkers = self.king_attackers(tables, self.turn);
    }

    /// Gives the move to the other side.
    #[inline(always)]
    pub fn pass(&mut self, tables: &Tables<B>) {
        self.turn = !self.turn;
        self.board_key ^= GOTE_TO_MOVE;
        self.settle(tables);
    }

    /// Plays a legal move other than [`Move::WIN`].
    #[inline(always)]
    pub fn play(&mut self, tables: &Tables<B>, mv: Move) {
        let (us, to) = (self.turn, mv.to());
        if let Some(kind) = mv.dropped() {
            self.take_from_hand(us, kind);
            self.put(tables, to, Piece::new(us, kind));
        } else if let Some(from) = mv.from() {
            if self.piece_at(to).is_some() {
                self.capture(tables, to);
            }
            let piece = self.lift(tables, from);
            let promoted = if mv.is_promotion() { tables.promoted(piece) } else { None };
            self.put(tables, to, promoted.unwrap_or(piece));
        }
        self.pass(tables);
    }

    /// The board after a legal move.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, tables: &Tables<B>, mv: Move) -> Self {
        let mut next = *self;
        next.play(tables, mv);
        next
    }

    #[inline(always)]
    fn capture(&mut self, tables: &Tables<B>, square: Square) {
        let victim = self.lift(tables, square);
        // Baring back draws. With the prize in hand, the king would no longer count as bare.
        let bares_back = tables.rules.bare_king == BareKing::Counter && self.is_bare(self.turn);
        if tables.traits(victim).goes_to_hand && !(bares_back && self.is_bare(!self.turn)) {
            self.add_to_hand(self.turn, victim.kind());
        }
    }

    #[inline(always)]
    fn toggle(&mut self, tables: &Tables<B>, square: Square, piece: Piece) {
        let (bit, traits) = (B::of(square), tables.traits(piece));
        let bit_if = |holds: bool| if holds { bit } else { B::EMPTY };
        self.sides[piece.side().index()] ^= bit;
        self.sliders ^= bit_if(traits.slides != 0);
        self.royals ^= bit_if(traits.royal);
        self.file_holders ^= bit_if(traits.one_per_file);
        self.board_key ^= tables.key(piece, square);
    }

    #[inline(always)]
    pub(super) fn occupant(&self, square: Square) -> Piece {
        self.piece_at(square).expect("the bitboards agree with the mailbox")
    }
}
