//! What a net sees: each piece, by its square and by its place beside the king.
//!
//! Each side has its own view, turned so that it sits at the bottom and mirrored
//! so that its king is on the left. A position and its twins therefore look alike.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Kind, Piece, PieceInfo, Side, Square, Variant};

use super::contacts::{Contact, Contacts};
use crate::eval::Force;

/// A net's first rows are its output weights, for the mover's view and for the other.
pub(crate) const OUTPUT_ROWS: usize = 2;
/// The row that every view includes.
const BIAS: u16 = OUTPUT_ROWS as u16;
/// Further pieces of a kind in hand each count as the last of these does.
const HAND_ROWS: usize = 6;
/// Pieces further from the king than this count as being this far.
const NEAR_FILES: i8 = 4;
const NEAR_BEHIND: i8 = 3;
const NEAR_AHEAD: i8 = 5;
const NEAR_WIDTH: usize = 2 * NEAR_FILES as usize + 1;
const NEAR_ROWS: usize = NEAR_WIDTH * (NEAR_BEHIND + NEAR_AHEAD + 1) as usize;

/// What one row of a net stands for. A piece is sente's if it is the viewer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Feature {
    Output {
        view: usize,
    },
    Bias,
    /// Files count from the left and ranks from home, both from 0.
    Placed {
        piece: Piece,
        file: u8,
        rank: u8,
    },
    Near {
        piece: Piece,
        right: i8,
        ahead: i8,
    },
    /// The hand holds at least `count` of the piece.
    Held {
        piece: Piece,
        count: u8,
    },
    /// These rows come last, and a net may lack them all.
    Contact(Contact),
}

/// Where one piece's rows begin.
#[derive(Clone, Copy, Default)]
struct Rows {
    board: u16,
    hand: u16,
}

/// One game's numbering of the features.
pub(crate) struct Features {
    all: Vec<Feature>,
    firsts: [Rows; Piece::COUNT],
    /// By side, king's square and piece's square: the two rows counted from the piece's first.
    offsets: Vec<[u8; 2]>,
    area: u8,
    contacts: Contacts,
}

/// The features as one side sees them while its king stays where it is.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) side: Side,
    area: u8,
    pub(super) king: Square,
    firsts: &'a [Rows; Piece::COUNT],
    offsets: &'a [[u8; 2]],
}

impl Features {
    pub(crate) fn new(variant: &Variant) -> Self {
        let mut all = vec![Feature::Output { view: 0 }, Feature::Output { view: 1 }, Feature::Bias];
        let mut firsts = [Rows::default(); Piece::COUNT];
        for info in variant.pieces() {
            for piece in Side::BOTH.map(|side| Piece::new(side, info.kind)) {
                let board = all.len() as u16;
                for rank in 0..variant.ranks() {
                    all.extend((0..variant.files()).map(|file| Feature::Placed {
                        piece,
                        file,
                        rank,
                    }));
                }
                for ahead in -NEAR_BEHIND..=NEAR_AHEAD {
                    all.extend((-NEAR_FILES..=NEAR_FILES).map(|right| Feature::Near {
                        piece,
                        right,
                        ahead,
                    }));
                }
                firsts[piece.index()] = Rows { board, hand: all.len() as u16 };
                if can_be_held(variant, info) {
                    all.extend((1..=HAND_ROWS as u8).map(|count| Feature::Held { piece, count }));
                }
            }
        }
        let mut offsets = vec![[0; 2]; 2 * Square::COUNT * Square::COUNT];
        for (side, king) in variant.squares().flat_map(|king| Side::BOTH.map(|side| (side, king))) {
            for square in variant.squares() {
                offsets[first_offset(side, king) + square.index()] =
                    offsets_of(variant, side, king, square);
            }
        }
        let (contacts, meanings) = Contacts::new(variant, all.len());
        all.extend(meanings.into_iter().map(Feature::Contact));
        Self { all, firsts, offsets, area: variant.files() * variant.ranks(), contacts }
    }

    /// The rows of a net without contacts, and of one with them.
    pub(super) fn counts(variant: &Variant) -> [usize; 2] {
        let on_board = variant.squares().count() + NEAR_ROWS;
        let rows = |info| on_board + if can_be_held(variant, info) { HAND_ROWS } else { 0 };
        let plain = usize::from(BIAS) + 1 + 2 * variant.pieces().iter().map(rows).sum::<usize>();
        [plain, plain + Contacts::new(variant, plain).1.len()]
    }

    /// Every row's meaning, in their order.
    pub(crate) fn all(&self) -> &[Feature] {
        &self.all
    }

    /// The side's view of a board on which it has a royal piece.
    #[inline(always)]
    pub(crate) fn view<B: Bits>(&self, board: &Board<B>, side: Side) -> View<'_> {
        let king = board.king(side).unwrap_or_else(|| senior_royal(board, side));
        let offsets = &self.offsets[first_offset(side, king)..][..Square::COUNT];
        View { side, area: self.area, king, firsts: &self.firsts, offsets }
    }

    /// Appends the rows of the contacts, to sente's view and to gote's. It returns their forces.
    #[inline]
    pub(crate) fn list_contacts<B: Bits>(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        rows: &mut [Vec<u16>; 2],
    ) -> [Force<B>; 2] {
        let views = [self.view(board, Side::Sente), self.view(board, Side::Gote)];
        tables.cpu().run(
            #[inline(always)]
            || self.contacts.list(tables, board, views, rows),
        )
    }
}

impl View<'_> {
    /// Appends all the rows that the board switches on.
    #[inline]
    pub(crate) fn list<B: Bits>(self, board: &Board<B>, rows: &mut Vec<u16>) {
        rows.push(BIAS);
        for (square, piece) in board.pieces_on(board.occupied()) {
            rows.extend(self.on_board(piece, square));
        }
        for side in Side::BOTH {
            for (kind, held) in board.hand(side) {
                rows.extend((1..=held).map(|count| self.in_hand(side, kind, count)));
            }
        }
    }

    #[inline(always)]
    pub(super) fn on_board(self, piece: Piece, square: Square) -> [u16; 2] {
        let first = self.first(piece).board;
        self.offsets[square.index()].map(|offset| first + u16::from(offset))
    }

    /// How far a square is to the right of the king, and how far ahead of it.
    #[inline(always)]
    pub(super) fn beside_king(self, square: Square) -> (i8, i8) {
        let near = (self.offsets[square.index()][1] - self.area) as i8;
        (near % NEAR_WIDTH as i8 - NEAR_FILES, near / NEAR_WIDTH as i8 - NEAR_BEHIND)
    }

    /// The row of the `count`th piece of a kind in a hand.
    #[inline(always)]
    pub(super) fn in_hand(self, owner: Side, kind: Kind, count: u8) -> u16 {
        self.first(Piece::new(owner, kind.unpromoted())).hand
            + u16::from(count.min(HAND_ROWS as u8))
            - 1
    }

    #[inline(always)]
    fn first(self, piece: Piece) -> Rows {
        let owner = if piece.side() == self.side { Side::Sente } else { Side::Gote };
        self.firsts[Piece::new(owner, piece.kind()).index()]
    }
}

/// A side that has a crown prince as well sees the board from its king.
#[cold]
fn senior_royal<B: Bits>(board: &Board<B>, side: Side) -> Square {
    let royals = board.royals(side);
    let king = board.pieces_on(royals).find(|(_, piece)| !piece.kind().is_promoted());
    king.map_or(royals.first(), |(square, _)| square)
}

fn can_be_held(variant: &Variant, info: &PieceInfo) -> bool {
    variant.rules().drops && !info.royal && !info.kind.is_promoted()
}

#[inline(always)]
fn first_offset(side: Side, king: Square) -> usize {
    (side.index() * Square::COUNT + king.index()) * Square::COUNT
}

fn offsets_of(variant: &Variant, side: Side, king: Square, square: Square) -> [u8; 2] {
    const _: () = assert!(Square::COUNT + NEAR_ROWS <= 256);
    let (files, ranks) = (variant.files() as i8, variant.ranks() as i8);
    let turned = |square: Square| match side {
        Side::Sente => (files - square.file() as i8, ranks - square.rank() as i8),
        Side::Gote => (square.file() as i8 - 1, square.rank() as i8 - 1),
    };
    let is_mirrored = 2 * turned(king).0 >= files;
    let [(king_file, king_rank), (file, rank)] = [king, square]
        .map(turned)
        .map(|(file, rank)| (if is_mirrored { files - 1 - file } else { file }, rank));
    let right = (file - king_file).clamp(-NEAR_FILES, NEAR_FILES) + NEAR_FILES;
    let ahead = (rank - king_rank).clamp(-NEAR_BEHIND, NEAR_AHEAD) + NEAR_BEHIND;
    let area = variant.files() * variant.ranks();
    [rank as u8 * files as u8 + file as u8, area + ahead as u8 * NEAR_WIDTH as u8 + right as u8]
}
