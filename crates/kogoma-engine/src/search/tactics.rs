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

/// A drop next to the enemy's king that mates. It may miss one, but never errs.
#[inline(always)]
pub(super) fn mating_drop<B: Bits>(tables: &Tables<B>, board: &Board<B>) -> Option<Move> {
    let us = board.turn();
    if !board.has_hand(us) || board.in_check() || tables.rules().royalty != Royalty::Checkmate {
        return None;
    }
    let king = board.king(!us)?;
    let flights = tables.steps(board.piece_at(king)?, king) & !board.side(!us);
    let without_king = board.occupied() ^ B::of(king);
    let attacks = board
        .pieces_on(board.side(us))
        .map(|(from, piece)| tables.attacks(piece, from, without_king));
    let guarded = flights & attacks.fold(B::EMPTY, |all, attacks| all | attacks);
    let landings = guarded & !board.occupied();
    if landings.any() {
        mating_drop_on(tables, board, king, landings, flights & !guarded)
    } else {
        None
    }
}

#[inline(never)]
fn mating_drop_on<B: Bits>(
    tables: &Tables<B>,
    board: &Board<B>,
    king: Square,
    landings: B,
    escapes: B,
) -> Option<Move> {
    let without_king = board.occupied() ^ B::of(king);
    board.hand(board.turn()).find_map(|(kind, _)| {
        let piece = Piece::new(board.turn(), kind);
        (checking_squares(tables, board, piece) & landings)
            .squares()
            .filter(|&to| (escapes & !tables.attacks(piece, to, without_king)).is_empty())
            .filter(|&to| board.attackers(tables, to, !board.turn(), without_king).is_empty())
            .map(|to| Move::drop(kind, to))
            .find(|&mv| {
                let mated =
                    |next: Board<B>| next.verdict(tables).is_none() && !next.has_move(tables);
                board.is_legal(tables, mv) && mated(board.after(tables, mv))
            })
    })
}
