//! Legal moves, as a set of destinations for each piece.

use super::{Bits, Board, Tables};
use crate::{Move, Piece, Royalty, Square};

/// The legal moves of one piece on the board, or the legal drops of one kind.
#[derive(Clone, Copy, Debug)]
pub struct MoveSet<B> {
    pub piece: Piece,
    /// `None` for drops.
    pub from: Option<Square>,
    /// Where it may go without promoting.
    pub plain: B,
    /// Where it may go and promote.
    pub promoting: B,
}

impl<B: Bits> MoveSet<B> {
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.plain.count() + self.promoting.count()
    }

    /// Those that end on `squares`.
    #[inline(always)]
    pub(super) fn within(self, squares: B) -> Self {
        Self { plain: self.plain & squares, promoting: self.promoting & squares, ..self }
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Move)) {
        let nowhere = Square::from_index(0);
        let origin = match self.from {
            Some(from) => Move::new(from, nowhere, false),
            None => Move::drop(self.piece.kind(), nowhere),
        };
        for to in self.promoting.squares() {
            visit(origin.promoting().aimed_at(to));
        }
        for to in self.plain.squares() {
            visit(origin.aimed_at(to));
        }
    }
}

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug)]
pub struct Selection<B> {
    /// Only the pieces on these squares move.
    pub from: B,
    /// Only moves and drops that end on these squares count.
    pub to: B,
    pub drops: bool,
}

impl<B: Bits> Selection<B> {
    #[inline(always)]
    pub fn all() -> Self {
        Self::to(!B::EMPTY)
    }

    /// The moves and drops that end on `squares`.
    #[inline(always)]
    pub fn to(squares: B) -> Self {
        Self { from: !B::EMPTY, to: squares, drops: true }
    }
}

impl<B: Bits> Board<B> {
    /// Visits the selected legal moves; a set may be empty. It does not ask whether the game is
    /// over: see [`verdict`](Self::verdict). Call it inside [`Cpu::run`](super::Cpu::run).
    #[inline(always)]
    pub fn move_sets(
        &self,
        tables: &Tables<B>,
        selection: Selection<B>,
        mut visit: impl FnMut(MoveSet<B>),
    ) {
        let ours = self.side(self.turn());
        let open = selection.to & !ours;
        let mut movers = selection.from & ours;
        let mut answers = !B::EMPTY;
        // The pieces that need more than `answers` to tell their legal moves.
        let mut delicate = B::EMPTY;

        if tables.rules.royalty == Royalty::Checkmate {
            if let Some(king) = self.king(self.turn()) {
                answers = self.answers_to_check(tables, king);
                delicate = self.shields(tables, king, !self.turn());
                if movers.has(king) {
                    movers ^= B::of(king);
                    let piece = self.occupant(king);
                    let safe = self.safe_steps(tables, king, tables.steps(piece, king) & open);
                    visit(Self::moves_to(tables, piece, king, safe));
                }
            } else if self.royals(self.turn()).is_empty() {
                delicate = self.heirs(tables);
            }
        }

        let allowed = open & answers;
        for (from, piece) in self.pieces_on(movers & !delicate & !self.sliders) {
            visit(Self::moves_to(tables, piece, from, allowed));
        }
        for (from, piece) in self.pieces_on(movers & !delicate & self.sliders) {
            let attacks = tables.attacks(piece, from, self.occupied());
            visit(Self::moves_to(tables, piece, from, attacks & allowed));
        }
        for from in (movers & delicate).squares() {
            visit(self.delicate_moves(tables, from, allowed));
        }
        let vacant = allowed & !self.occupied();
        if selection.drops && vacant.any() {
            for (kind, _) in self.hand(self.turn()) {
                let piece = Piece::new(self.turn(), kind);
                let plain = self.drop_squares(tables, piece, vacant);
                visit(MoveSet { piece, from: None, plain, promoting: B::EMPTY });
            }
        }
    }

    #[inline(always)]
    pub(super) fn moves_to(
        tables: &Tables<B>,
        piece: Piece,
        from: Square,
        allowed: B,
    ) -> MoveSet<B> {
        let (plain, promoting) = tables.destinations(piece, from);
        MoveSet { piece, from: Some(from), plain: plain & allowed, promoting: promoting & allowed }
    }

    /// The squares on which a piece other than the king ends every check.
    #[inline(always)]
    fn answers_to_check(&self, tables: &Tables<B>, king: Square) -> B {
        let mut answers = !B::EMPTY;
        for (from, piece) in self.pieces_on(self.checkers()) {
            let steps = tables.steps(piece, from).has(king);
            answers &= B::of(from) | if steps { B::EMPTY } else { tables.between(from, king) };
        }
        answers
    }

    fn heirs(&self, tables: &Tables<B>) -> B {
        let ours = self.pieces_on(self.side(self.turn()));
        B::from_squares(ours.filter(|&(_, piece)| tables.traits(piece).heir).map(|(from, _)| from))
    }

    /// The moves of a piece that is pinned, or that would become its side's only royal piece.
    #[inline(always)]
    fn delicate_moves(&self, tables: &Tables<B>, from: Square, mut allowed: B) -> MoveSet<B> {
        let (us, piece) = (self.turn(), self.occupant(from));
        allowed &= tables.attacks(piece, from, self.occupied());
        if let Some(king) = self.king(us) {
            for (pinner, between) in self.sliders_aimed_at(tables, king, !us) {
                if between & self.occupied() == B::of(from) {
                    allowed &= between | B::of(pinner);
                }
            }
        }
        let mut set = Self::moves_to(tables, piece, from, allowed);
        if tables.traits(piece).heir && self.royals(us).is_empty() {
            set.promoting = self.safe_crownings(tables, from, set.promoting);
        }
        set
    }

    #[cold]
    fn safe_crownings(&self, tables: &Tables<B>, from: Square, targets: B) -> B {
        let vacated = self.occupied() ^ B::of(from);
        let is_safe = |&to: &Square| self.attackers(tables, to, !self.turn(), vacated).is_empty();
        B::from_squares(targets.squares().filter(is_safe))
    }

    #[inline(always)]
    fn drop_squares(&self, tables: &Tables<B>, piece: Piece, vacant: B) -> B {
        let (us, traits) = (self.turn(), tables.traits(piece));
        let mut squares = vacant & traits.drop_squares;
        if traits.one_per_file {
            for holder in (self.file_holders & self.side(us)).squares() {
                squares &= !tables.around(holder).file;
            }
        }
        if !traits.may_mate_by_drop
            && tables.rules.royalty == Royalty::Checkmate
            && let Some(king) = self.king(!us)
        {
            // The enemy's like piece on the king's square steps to just those squares that check.
            let checks = tables.steps(Piece::new(!us, piece.kind()), king);
            for to in (squares & checks).squares() {
                if !self.after(tables, Move::drop(piece.kind(), to)).can_move(tables) {
                    squares ^= B::of(to);
                }
            }
        }
        squares
    }

    /// Appends the selected legal moves, without asking whether the game is over.
    #[inline]
    pub fn select_moves(&self, tables: &Tables<B>, selection: Selection<B>, moves: &mut Vec<Move>) {
        tables.cpu().run(
            #[inline(always)]
            || {
                self.move_sets(
                    tables,
                    selection,
                    #[inline(always)]
                    |set| set.for_each(|mv| moves.push(mv)),
                );
            },
        );
    }

    /// Appends the legal moves. A finished game has none.
    #[inline]
    pub fn moves(&self, tables: &Tables<B>, moves: &mut Vec<Move>) {
        if self.verdict(tables).is_none() {
            self.select_moves(tables, Selection::all(), moves);
        }
    }

    /// Whether there is a legal move. A finished game has none.
    #[inline]
    pub fn has_move(&self, tables: &Tables<B>) -> bool {
        self.verdict(tables).is_none() && self.can_move(tables)
    }

    pub(super) fn can_move(&self, tables: &Tables<B>) -> bool {
        let royals = self.royals(self.turn());
        // The king alone usually settles it.
        self.reached(tables, Selection { from: royals, to: !B::EMPTY, drops: false }).any()
            || self.reached(tables, Selection { from: !royals, ..Selection::all() }).any()
    }

    /// The squares on which the selected legal moves end.
    #[inline(never)]
    pub(super) fn reached(&self, tables: &Tables<B>, selection: Selection<B>) -> B {
        let mut reached = B::EMPTY;
        self.move_sets(tables, selection, |set| reached |= set.plain | set.promoting);
        reached
    }

    /// Whether any 32 bits are a legal move, without asking whether the game is over.
    pub fn is_legal(&self, tables: &Tables<B>, mv: Move) -> bool {
        let only = |square: Square| {
            if square.index() < B::WIDTH { B::of(square) } else { B::EMPTY }
        };
        let selection = Selection {
            from: mv.from().map_or(B::EMPTY, only),
            to: only(mv.to()),
            drops: mv.dropped().is_some(),
        };
        let mut found = false;
        self.move_sets(tables, selection, |set| set.for_each(|legal| found |= legal == mv));
        found
    }
}
