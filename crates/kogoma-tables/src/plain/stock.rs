//! Which pieces each side has on the board and in hand, and what play can make of them.

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{Kind, Piece, Side, Variant};

/// The most pieces of a game that is solved whole.
pub(crate) const MOST_PIECES: usize = 16;

/// Added to the *code* of a piece in hand.
pub(super) const HELD: u8 = 128;

/// Numbers a variant's pieces, royal ones first, with the mover's before the opponent's like one.
/// No code is 0.
#[derive(Clone)]
pub(super) struct Codes {
    variant: Variant,
    by_kind: [u8; Kind::COUNT],
}

/// The codes of a position's pieces, a byte each, in rising order from the highest byte in use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stock(u128);

impl Stock {
    #[inline(always)]
    pub fn of_sorted(codes: impl IntoIterator<Item = u8>) -> Self {
        Self(codes.into_iter().fold(0, |all, code| all << 8 | u128::from(code)))
    }

    fn new(codes: impl IntoIterator<Item = u8>) -> Option<Self> {
        let mut codes: Vec<_> = codes.into_iter().collect();
        codes.sort_unstable();
        (codes.len() <= MOST_PIECES).then(|| Self::of_sorted(codes))
    }

    #[inline(always)]
    pub fn codes(self) -> impl Iterator<Item = u8> + Clone {
        self.0.to_be_bytes().into_iter().skip(self.0.leading_zeros() as usize / 8)
    }

    /// The same pieces with the other side to move.
    fn turned(self) -> Option<Self> {
        Self::new(self.codes().map(|code| code ^ 1))
    }
}

impl Codes {
    pub fn new(variant: &Variant) -> Self {
        let mut by_kind = [0; Kind::COUNT];
        variant.pieces().iter().zip(1..).for_each(|(it, n)| by_kind[it.kind.index()] = 2 * n);
        Self { variant: variant.clone(), by_kind }
    }

    #[inline(always)]
    pub fn code(&self, kind: Kind, is_theirs: bool) -> u8 {
        self.by_kind[kind.index()] | u8::from(is_theirs)
    }

    /// The piece of a code, with sente as the mover.
    #[inline(always)]
    pub fn piece(&self, code: u8) -> Piece {
        let kind = self.variant.pieces()[usize::from(code % HELD / 2 - 1)].kind;
        Piece::new(Side::BOTH[usize::from(code % 2)], kind)
    }

    /// `None` if the board has too many pieces.
    pub fn stock<B: Bits>(&self, board: &Board<B>) -> Option<Stock> {
        let code = |side, kind| self.code(kind, side != board.turn());
        let standing = board.pieces_on(board.occupied()).map(|(_, it)| code(it.side(), it.kind()));
        let held = Side::BOTH.into_iter().flat_map(|side| {
            board.hand(side).flat_map(move |(kind, n)| vec![code(side, kind) | HELD; n.into()])
        });
        Stock::new(standing.chain(held))
    }

    fn is_royal(&self, kind: Kind) -> bool {
        self.variant.piece(kind).is_some_and(|piece| piece.royal)
    }

    pub fn goes_to_hand(&self, kind: Kind) -> bool {
        self.variant.rules().drops && !self.is_royal(kind.unpromoted())
    }

    /// The one stock that stands for all those with the same pieces in play: whatever can change
    /// hands is in the mover's.
    pub fn seed(&self, stock: Stock) -> Option<Stock> {
        let gathered = |stock: Stock| {
            Stock::new(stock.codes().map(|code| match self.piece(code).kind() {
                kind if self.is_royal(kind) || !self.goes_to_hand(kind) => code,
                kind => self.code(kind.unpromoted(), false) | HELD,
            }))
        };
        gathered(stock).min(gathered(stock.turned()?))
    }

    /// The stocks that a move could lead to, whether or not any position has such a move.
    pub fn next(&self, stock: Stock) -> Vec<Stock> {
        let royals = |side| {
            let pieces = stock.codes().map(|code| self.piece(code));
            pieces.filter(|piece| piece.side() == side && self.is_royal(piece.kind())).count()
        };
        let mut next = vec![stock.turned()];
        for (n, code) in stock.codes().enumerate() {
            let others = stock.codes().enumerate().filter(|(m, _)| *m != n).map(|(_, code)| code);
            let mut change = |to: Option<u8>| next.push(Stock::new(others.clone().chain(to)));
            let (piece, is_theirs) = (self.piece(code), code % 2 == 1);
            if code >= HELD {
                change(Some(code - HELD));
                continue;
            }
            // The game ends with the last royal piece, so no stock lacks it.
            if !self.is_royal(piece.kind()) || royals(piece.side()) > 1 {
                let prize = self.code(piece.kind().unpromoted(), !is_theirs) | HELD;
                change(self.goes_to_hand(piece.kind()).then_some(prize));
            }
            if let Some(promoted) = self.variant.piece(piece.kind()).and_then(|it| it.promotes_to) {
                change(Some(self.code(promoted, is_theirs)));
            }
        }
        next.into_iter().flatten().collect()
    }

    /// A seed's name: each side's pieces on the board, then any that change hands, as `KvK_GGP`.
    pub fn name(&self, seed: Stock) -> String {
        let letters = |part: u8| -> String {
            let own = seed.codes().filter(|code| code & (HELD | 1) == part);
            own.map(|code| self.piece(code).kind().to_string()).collect()
        };
        format!("{}v{}_{}", letters(0), letters(1), letters(HELD)).trim_end_matches('_').into()
    }

    /// The inverse of [`name`](Self::name).
    pub fn named(&self, name: &str) -> Option<Stock> {
        let (standing, held) = name.split_once('_').unwrap_or((name, ""));
        let (ours, theirs) = standing.split_once('v')?;
        let codes =
            [(ours, 0), (theirs, 1), (held, HELD)].into_iter().flat_map(|(letters, part)| {
                letters.split_inclusive(|c| c != '+').map(move |letter| {
                    Some(self.code(self.variant.piece(letter.parse().ok()?)?.kind, false) | part)
                })
            });
        Stock::new(codes.collect::<Option<Vec<_>>>()?)
    }
}
