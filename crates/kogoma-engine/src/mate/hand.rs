//! Hands in one word, so that a result for one hand serves all better or worse ones.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{BareKing, Kind, Move, Piece, Position, Royalty, Side, Try};

const LANES: usize = 8;
/// The top bit of each lane, which absorbs a borrow.
const GUARDS: u64 = 0x8080_8080_8080_8080;

/// A byte for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hand(pub(super) u64);

impl Hand {
    /// All ones in the lanes where `self` has at least what `other` has.
    fn lanes_covering(self, other: Self) -> u64 {
        ((((self.0 | GUARDS) - other.0) & GUARDS) >> 7) * 0xff
    }

    pub(super) fn covers(self, other: Self) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// Stops at none of a kind.
    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0 - self.min(other).0)
    }

    pub(super) fn min(self, other: Self) -> Self {
        let mask = self.lanes_covering(other);
        Self(other.0 & mask | self.0 & !mask)
    }

    pub(super) fn max(self, other: Self) -> Self {
        other.plus(self.minus(other))
    }

    /// Only the kinds of which `other` has none.
    pub(super) fn lacking_in(self, other: Self) -> Self {
        Self(self.0 & Self::default().lanes_covering(other))
    }
}

/// What the table knows a position by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Id {
    /// The board, the turn and both hands together.
    pub(super) key: u64,
    /// The attacker's hand. The defender holds the rest.
    pub(super) hand: Hand,
}

impl Id {
    #[inline(always)]
    fn new(board_key: u64, attacker: Hand, defender: Hand) -> Self {
        let total = attacker.plus(defender).0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { key: board_key ^ total ^ total >> 32, hand: attacker }
    }
}

/// Which lane each kind has.
pub(super) struct Packing(Option<[u8; Kind::COUNT]>);

impl Packing {
    /// Hands are not compared at all: each position stands for itself.
    pub(super) const NONE: Self = Self(None);

    /// Hands are compared only where a larger one can never hurt, and where they fit a word.
    pub(super) fn new(position: &Position) -> Self {
        let (variant, rules) = (position.variant(), position.variant().rules());
        let mates_only = rules.royalty == Royalty::Checkmate
            && (rules.bare_king, rules.try_rule) == (BareKing::Off, Try::Off);
        let kinds = || variant.pieces().iter().filter(|p| !p.royal && !p.kind.is_promoted());
        let held = Side::BOTH.iter().flat_map(|&side| position.hand(side));
        let pieces = position.pieces().count() + held.map(|(_, n)| usize::from(n)).sum::<usize>();
        let is_royal = |kind| variant.piece(kind).is_some_and(|piece| piece.royal);
        let one_king = variant.pieces().iter().filter(|piece| piece.royal).count() == 1
            && Side::BOTH.iter().all(|&side| {
                let own = position.pieces().filter(|(_, piece)| piece.side() == side);
                own.filter(|(_, piece)| is_royal(piece.kind())).count() <= 1
                    && !position.hand(side).iter().any(|(kind, _)| is_royal(*kind))
            })
            && variant.pieces().iter().all(|piece| !piece.promotes_to.is_some_and(is_royal));
        if !(rules.drops && mates_only && one_king && kinds().count() <= LANES && pieces < 0x80) {
            return Self::NONE;
        }
        let mut shifts = [0; Kind::COUNT];
        for (piece, lane) in kinds().zip(0..) {
            shifts[piece.kind.index()] = 8 * lane;
        }
        Self(Some(shifts))
    }

    #[inline(always)]
    pub(super) fn hand<B: Bits>(&self, board: &Board<B>, side: Side) -> Hand {
        let Some(shifts) = &self.0 else { return Hand::default() };
        Hand(board.hand(side).map(|(kind, count)| u64::from(count) << shifts[kind.index()]).sum())
    }

    #[inline(always)]
    pub(super) fn id<B: Bits>(&self, board: &Board<B>, attacker: Hand, defender: Hand) -> Id {
        match self.0 {
            Some(_) => Id::new(board.board_key(), attacker, defender),
            None => Id { key: board.key(), hand: attacker },
        }
    }

    /// The id after a move, mostly without playing it. `hands` are the defender's and the attacker's.
    #[inline(always)]
    pub(super) fn after<B: Bits>(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        mut hands: [Hand; 2],
        attacks: bool,
        mv: Move,
    ) -> Id {
        let to = mv.to();
        let Some(shifts) = &self.0 else {
            return Id { key: board.after(tables, mv).key(), hand: Hand::default() };
        };
        let one = |kind: Kind| 1u64 << shifts[kind.unpromoted().index()];
        let mut key = board.board_key() ^ Board::<B>::empty(Side::Gote).board_key();
        let hand = &mut hands[usize::from(attacks)].0;
        if let Some(kind) = mv.dropped() {
            key ^= tables.key(Piece::new(board.turn(), kind), to);
            *hand -= one(kind);
        } else if let Some(from) = mv.from()
            && let Some(piece) = board.piece_at(from)
        {
            let arrived = tables.promoted(piece).filter(|_| mv.is_promotion()).unwrap_or(piece);
            key ^= tables.key(piece, from) ^ tables.key(arrived, to);
            if let Some(victim) = board.piece_at(to) {
                key ^= tables.key(victim, to);
                *hand += one(victim.kind());
            }
        }
        Id::new(key, hands[1], hands[0])
    }
}
