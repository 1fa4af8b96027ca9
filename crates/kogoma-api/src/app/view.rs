//! A position with all that each move does, so that the page can show a move without any rules.

use kogoma_records::Language;
use kogoma_rules::{Game, Move, Outcome, Position, Royalty, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::GameSpec;
use super::layout::Layout;
use super::words::NamedMove;
use super::{Context, Error};

#[derive(Deserialize, ToSchema)]
pub(super) struct ViewRequest {
    game: GameSpec,
    /// One side makes all the moves.
    #[serde(default)]
    solo: bool,
    /// Write out the moves so far.
    #[serde(default)]
    history: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct View {
    sfen: String,
    #[serde(flatten)]
    layout: Layout,
    moves: Vec<LegalMove>,
    /// The attacks on the mover's only royal piece.
    checks: Vec<Way>,
    last: Option<Way>,
    /// Whether the move `win` is open.
    can_declare: bool,
    #[schema(value_type = Option<Object>)]
    outcome: Option<Outcome>,
    history: Vec<String>,
}

/// A drop comes from no square.
#[derive(Serialize, ToSchema)]
struct Way {
    #[schema(value_type = Option<String>)]
    from: Option<Square>,
    #[schema(value_type = String)]
    to: Square,
}

#[derive(Serialize, ToSchema)]
struct LegalMove {
    #[serde(flatten)]
    name: NamedMove,
    #[serde(flatten)]
    way: Way,
    kind: String,
    becomes: String,
    /// What goes to the mover's hand.
    gains: Option<String>,
    /// How the mover's only royal piece could then be captured.
    dangers: Vec<Way>,
}

pub(super) fn view(request: ViewRequest, context: Context) -> Result<View, Error> {
    let game =
        if request.solo { request.game.solo_position()?.into() } else { request.game.game()? };
    let (position, language) = (game.position(), context.language);
    let played = if request.history { game.moves() } else { &[] };
    let outcome = game.outcome();
    Ok(View {
        sfen: position.sfen(),
        layout: Layout::of(position),
        moves: game.legal_moves().into_iter().filter_map(|mv| legal(&game, mv, language)).collect(),
        checks: attacks_on(position, position.turn()),
        last: game.moves().iter().rfind(|&&mv| mv != Move::WIN).map(|&mv| way(mv)),
        can_declare: outcome.is_none() && position.can_declare(),
        outcome,
        history: language.write_moves(game.start(), played, None),
    })
}

fn way(mv: Move) -> Way {
    Way { from: mv.from(), to: mv.to() }
}

fn legal(game: &Game, mv: Move, language: Language) -> Option<LegalMove> {
    let (before, mover) = (game.position(), game.position().turn());
    let after = before.after(mv).ok()?;
    let kind = mv.dropped().or_else(|| Some(before.piece_at(mv.from()?)?.kind()))?;
    let gained = after.hand(mover).into_iter().find(|&(kind, n)| n > before.in_hand(mover, kind));
    let may_blunder = before.variant().rules().royalty == Royalty::Capture;
    let at_risk = may_blunder && after.outcome().is_none();
    Some(LegalMove {
        name: NamedMove::next(language, game, mv),
        way: way(mv),
        kind: kind.to_string(),
        becomes: after.piece_at(mv.to())?.kind().to_string(),
        gains: gained.map(|(kind, _)| kind.to_string()),
        dangers: if at_risk { attacks_on(&after, mover) } else { Vec::new() },
    })
}

fn attacks_on(position: &Position, side: Side) -> Vec<Way> {
    let Some(to) = position.king(side) else { return Vec::new() };
    position.attackers(to, !side).into_iter().map(|from| Way { from: Some(from), to }).collect()
}
