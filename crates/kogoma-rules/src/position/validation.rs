//! From a set-up to a board on which the rules can be trusted.

use crate::{
    Kind, Piece, Royalty, Setup, Side, Square, Variant,
    raw::{Bits, Board, Tables},
};

/// Why a position was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PositionError {
    #[error("{}", tr!("\"{sfen}\" is not an SFEN: {cause}", "「{sfen}」はSFENではありません: {cause}"))]
    Syntax { sfen: String, cause: String },
    #[error("{}", tr!("the board is {}×{}, but {variant} is played on {}×{}", "盤は{}×{}ですが、{variant} の盤は{}×{}です", found.0, found.1, expected.0, expected.1))]
    WrongSize { variant: String, found: (u8, u8), expected: (u8, u8) },
    #[error("{}", tr!("no built-in game has a board of {files}×{ranks}; give a variant file", "{files}×{ranks}の盤を使う内蔵ゲームはありません。ゲーム定義ファイルを指定してください"))]
    UnknownSize { files: u8, ranks: u8 },
    #[error("{}", tr!("{square} is not on the board", "{square} は盤の外です"))]
    OffBoard { square: Square },
    #[error("{}", tr!("{variant} has no piece {kind}; its pieces are {known}", "{variant} に駒 {kind} はありません。駒は {known} です"))]
    UnknownPiece { variant: String, kind: Kind, known: String },
    #[error("{}", tr!("{} has {found} royal pieces, but the game allows at most {most}", "{}の玉が{found}枚ありますが、このゲームでは{most}枚までです", side.spoken()))]
    TooManyRoyals { side: Side, found: usize, most: usize },
    #[error("{}", tr!("there are {found} pieces in all, but only {squares} squares", "駒が全部で{found}枚ありますが、マスは{squares}しかありません"))]
    TooManyPieces { found: usize, squares: usize },
    #[error("{}", tr!("{variant} has no drops, so both hands must be empty; write - or use drops=on", "{variant} に持ち駒はありません。持ち駒を - と書くか、drops=on を指定してください"))]
    HandWithoutDrops { variant: String },
    #[error("{}", tr!("{piece} cannot be in a hand, which holds no royal or promoted piece", "{piece} は持ち駒にできません。玉と成駒は持ち駒になりません"))]
    NotForHand { piece: Piece },
    #[error("{}", tr!("{} is in check from {attacker}, but it is {}'s move", "{}に {attacker} から王手がかかっていますが、{}の手番です", side.spoken(), (!*side).spoken()))]
    WaitingSideInCheck { side: Side, attacker: Square },
}

pub(super) fn board<B: Bits>(
    variant: &Variant,
    tables: &Tables<B>,
    setup: &Setup,
) -> Result<Board<B>, PositionError> {
    check_size(variant, setup)?;
    let mut board = Board::empty(setup.turn);
    for (&square, &written) in &setup.board {
        board.put(tables, square, read_piece(variant, written)?);
    }
    for (&written, &count) in setup.hands.iter().filter(|&(_, &count)| count > 0) {
        let piece = read_piece(variant, written)?;
        if !variant.rules().drops {
            return Err(PositionError::HandWithoutDrops { variant: variant.to_string() });
        }
        if written.kind().is_promoted() || tables.is_royal(piece) {
            return Err(PositionError::NotForHand { piece: written });
        }
        (0..count).for_each(|_| board.add_to_hand(piece.side(), piece.kind()));
    }
    for side in Side::BOTH {
        let found = board.royals(side).count() as usize;
        if found > 1 && found > variant.most_royals(side) {
            let most = variant.most_royals(side);
            return Err(PositionError::TooManyRoyals { side, found, most });
        }
    }
    let waiting = !setup.turn;
    if variant.rules().royalty == Royalty::Checkmate
        && let Some(attacker) = board.king_attackers(tables, waiting).squares().next()
    {
        return Err(PositionError::WaitingSideInCheck { side: waiting, attacker });
    }
    board.settle(tables);
    Ok(board)
}

fn check_size(variant: &Variant, setup: &Setup) -> Result<(), PositionError> {
    let (found, expected) = ((setup.files, setup.ranks), (variant.files(), variant.ranks()));
    if found != expected {
        return Err(PositionError::WrongSize { variant: variant.name().into(), found, expected });
    }
    if let Some(&square) = setup.board.keys().find(|&&square| !variant.contains(square)) {
        return Err(PositionError::OffBoard { square });
    }
    let (found, squares) = (setup.all_pieces().map(|(_, n)| n).sum(), variant.grid().area());
    if found > squares {
        return Err(PositionError::TooManyPieces { found, squares });
    }
    Ok(())
}

fn read_piece(variant: &Variant, written: Piece) -> Result<Piece, PositionError> {
    let kind = variant.read_kind(written.kind()).ok_or_else(|| {
        let known: Vec<_> = variant.pieces().iter().map(|piece| piece.kind.to_string()).collect();
        let (variant, known) = (variant.name().into(), known.join(" "));
        PositionError::UnknownPiece { variant, kind: written.kind(), known }
    })?;
    Ok(written.with_kind(kind))
}
