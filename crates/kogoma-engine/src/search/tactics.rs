//! Moves that win on the spot, found without searching.

use kogoma_rules::raw::{Bits, Board, Selection, Tables};
use kogoma_rules::{BareKing, Move, Piece, Royalty, Square, Try};

/// The squares from which `piece` would attack the enemy's king.
#[inline(always)]
pub(super) fn checking_squares<B: Bits>(tables: &Tables<B>, board: &Board<B>, piece: Piece) -> B {
    let them = !piece.side();
    let reversed = Piece::new(them, piece.kind());
    board.king(them).map_or(B::EMPTY, |king| tables.attacks(reversed, king, board.occupied()))
}

/// A move that ends the game by capture, try, bare king or impasse.
#[inline(always)]
pub(super) fn sudden_win<B: Bits>(tables: &Tables<B>, board: &Board<B>) -> Option<Move> {
    let (rules, us) = (tables.rules(), board.turn());
    let theirs = board.side(!us);
    let mut targets = B::EMPTY;
    if rules.royalty == Royalty::Capture && board.king_attackers(tables, !us).any() {
        targets |= board.royals(!us);
    }
    if rules.try_rule != Try::Off {
        for (from, royal) in board.pieces_on(board.royals(us)) {
            targets |= tables.steps(royal, from) & tables.goal(us);
        }
    }
    if rules.bare_king != BareKing::Off && theirs.without_first().without_first().is_empty() {
        targets |= theirs;
    }
    let on_board = if targets.any() { winning_move_to(tables, board, targets) } else { None };
    on_board.or_else(|| (board.can_declare(tables) && board.has_move(tables)).then_some(Move::WIN))
}

#[inline(never)]
fn winning_move_to<B: Bits>(tables: &Tables<B>, board: &Board<B>, targets: B) -> Option<Move> {
    let wins = |mv| {
        board.after(tables, mv).verdict(tables).is_some_and(|end| end.winner == Some(board.turn()))
    };
    let mut found = None;
    board.move_sets(tables, Selection { drops: false, ..Selection::to(targets) }, |set| {
        set.for_each(|mv| found = found.or_else(|| wins(mv).then_some(mv)));
    });
    found
}

/// A direct check that mates. It looks only at a king with little room beside which
/// the mover attacks something, so it may miss a mate, but it never errs.
#[inline(always)]
pub(super) fn mate_in_one<B: Bits>(tables: &Tables<B>, board: &Board<B>) -> Option<Move> {
    if board.in_check() || tables.rules().royalty != Royalty::Checkmate {
        return None;
    }
    let king = board.king(!board.turn())?;
    let ring = tables.steps(board.piece_at(king)?, king);
    let safe = board.safe_steps(tables, king, ring);
    if safe == ring {
        return None;
    }
    let escapes = safe & !board.side(!board.turn());
    Siege { tables, board, king, escapes, safe }.mate()
}

/// The surroundings of the enemy's king.
struct Siege<'a, B: Bits> {
    tables: &'a Tables<B>,
    board: &'a Board<B>,
    king: Square,
    /// The squares beside it that the mover does not attack.
    safe: B,
    /// Those of them that its own pieces do not fill.
    escapes: B,
}

impl<B: Bits> Siege<'_, B> {
    #[inline(never)]
    fn mate(&self) -> Option<Move> {
        let (tables, board, us) = (self.tables, self.board, self.board.turn());
        // No piece covers more of a king's surroundings than a gold at its head does.
        if self.escapes.count() > 4 {
            return None;
        }
        for (kind, _) in board.hand(us) {
            for to in self.checks(Piece::new(us, kind), !board.occupied()).squares() {
                if self.mates(Piece::new(us, kind), Move::drop(kind, to)) {
                    return Some(Move::drop(kind, to));
                }
            }
        }
        let open = !board.side(us) & !self.safe;
        for (from, piece) in
            board.pieces_on(board.side(us) & (board.sliders() | vicinity(self.king)))
        {
            let reached = tables.attacks(piece, from, board.occupied()) & open;
            let (plain, promoting) = tables.destinations(piece, from);
            for (placed, targets) in [(tables.promoted(piece), promoting), (Some(piece), plain)] {
                let Some(placed) = placed.filter(|_| (reached & targets).any()) else { continue };
                for to in self.checks(placed, reached & targets).squares() {
                    if self.mates(placed, Move::new(from, to, placed != piece)) {
                        return Some(Move::new(from, to, placed != piece));
                    }
                }
            }
        }
        None
    }

    /// Those of `squares` from which the piece would check, out of the king's own reach.
    #[inline(always)]
    fn checks(&self, piece: Piece, squares: B) -> B {
        checking_squares(self.tables, self.board, piece) & squares & !self.safe
    }

    #[inline(always)]
    fn mates(&self, placed: Piece, mv: Move) -> bool {
        let vacated = B::of(self.king) | mv.from().map_or(B::EMPTY, B::of);
        let occupied = self.board.occupied() & !vacated;
        (self.escapes & !self.tables.attacks(placed, mv.to(), occupied)).is_empty()
            && self.confirm(mv, occupied)
    }

    #[inline(never)]
    fn confirm(&self, mv: Move, occupied: B) -> bool {
        let (tables, board) = (self.tables, self.board);
        if board.attackers(tables, mv.to(), !board.turn(), occupied).any() {
            return false;
        }
        let after = board.after(tables, mv);
        after.verdict(tables).is_none() && !after.has_move(tables) && board.is_legal(tables, mv)
    }
}

/// The five files around the king, from which alone an ordinary step can give check.
#[inline(always)]
fn vicinity<B: Bits>(king: Square) -> B {
    let reach = 2 * usize::from(Square::MAX_SIDE) + 4;
    let corner = |index: usize| B::of(Square::from_index(index.min(B::WIDTH - 1)));
    corner(king.index().saturating_sub(reach)).last_and_above()
        & corner(king.index() + reach).up_to_first()
}
