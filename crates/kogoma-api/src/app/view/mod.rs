//! A position with all that each move does, so that the page can show a move without any rules.

mod tour;

use kogoma_records::Language;
use kogoma_rules::{Game, Move, Outcome, Position, Royalty, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::{GameSpec, check_length};
use super::layout::Layout;
use super::words::NamedMove;
use super::{Context, Error};
use crate::schema;

#[derive(Deserialize, ToSchema)]
pub(super) struct ViewRequest {
    game: GameSpec,
    /// Further moves, which are played for as long as they are legal.
    #[serde(default)]
    attempts: Vec<String>,
    /// One side makes all the moves.
    #[serde(default)]
    solo: bool,
    /// Write out the moves so far.
    #[serde(default)]
    history: bool,
    /// Up to six squares that the board's only piece is to stop on, in any order.
    #[serde(default)]
    #[schema(value_type = Vec<String>)]
    visit: Vec<Square>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct View {
    sfen: String,
    #[serde(flatten)]
    layout: Layout,
    /// How many moves have been played.
    plies: usize,
    moves: Vec<LegalMove>,
    /// The attacks on the mover's only royal piece.
    checks: Vec<Way>,
    last: Option<Way>,
    /// Whether the move `win` is open.
    can_declare: bool,
    #[schema(value_type = Option<schema::Outcome>)]
    outcome: Option<Outcome>,
    history: Vec<String>,
    /// The first move of a shortest way round the squares to visit, if there is a way.
    tour: Option<String>,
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
    /// How the game ends, if this move ends it.
    #[schema(value_type = Option<schema::Outcome>)]
    outcome: Option<Outcome>,
}

pub(super) fn view(request: ViewRequest, context: Context) -> Result<View, Error> {
    let mut game =
        if request.solo { request.game.solo_position()?.into() } else { request.game.game()? };
    check_length(game.moves().len() + request.attempts.len())?;
    for usi in &request.attempts {
        if game.position().parse_usi(usi).and_then(|mv| game.play_on(mv)).is_err() {
            break;
        }
    }
    let language = context.language;
    let moves = game.legal_moves().into_iter();
    let moves = moves.filter_map(|mv| legal(&mut game, mv, language)).collect();
    let (position, outcome) = (game.position(), game.outcome());
    let played = if request.history { game.moves() } else { &[] };
    Ok(View {
        sfen: position.sfen(),
        layout: Layout::of(position),
        plies: game.moves().len(),
        moves,
        checks: attacks_on(position, position.turn()),
        last: game.moves().iter().rfind(|&&mv| mv != Move::WIN).map(|&mv| way(mv)),
        can_declare: outcome.is_none() && position.can_declare(),
        outcome,
        history: language.write_moves(game.start(), played, None),
        tour: tour::first_move(position, &request.visit)?.map(|mv| mv.to_string()),
    })
}

fn way(mv: Move) -> Way {
    Way { from: mv.from(), to: mv.to() }
}

/// Leaves the game as it was.
fn legal(game: &mut Game, mv: Move, language: Language) -> Option<LegalMove> {
    game.play(mv).ok()?;
    let (after, outcome) = (game.position().clone(), game.outcome());
    game.undo();
    let (before, mover) = (game.position(), game.position().turn());
    let kind = mv.dropped().or_else(|| Some(before.piece_at(mv.from()?)?.kind()))?;
    let gained = after.hand(mover).into_iter().find(|&(kind, n)| n > before.in_hand(mover, kind));
    let may_blunder = before.variant().rules().royalty == Royalty::Capture;
    let at_risk = may_blunder && outcome.is_none();
    Some(LegalMove {
        name: NamedMove::next(language, game, mv),
        way: way(mv),
        kind: kind.to_string(),
        becomes: after.piece_at(mv.to())?.kind().to_string(),
        gains: gained.map(|(kind, _)| kind.to_string()),
        dangers: if at_risk { attacks_on(&after, mover) } else { Vec::new() },
        outcome,
    })
}

fn attacks_on(position: &Position, side: Side) -> Vec<Way> {
    let Some(to) = position.king(side) else { return Vec::new() };
    position.attackers(to, !side).into_iter().map(|from| Way { from: Some(from), to }).collect()
}

#[cfg(test)]
mod tests;
