//! Pieces on a board and in hand, in the shape that the page draws and edits.

use std::collections::BTreeMap;

use kogoma_rules::{Kind, Outcome, Piece, Position, PositionError, Setup, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::RuleSet;
use super::{Context, Error};
use crate::schema;

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct Layout {
    #[schema(value_type = schema::Side)]
    turn: Side,
    /// By the squares' USI names.
    #[schema(value_type = HashMap<String, Placed>)]
    board: BTreeMap<Square, Placed>,
    /// How many of each kind each side holds.
    #[schema(value_type = HashMap<schema::Side, HashMap<String, u8>>)]
    hands: BTreeMap<Side, BTreeMap<Kind, u8>>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Placed {
    #[schema(value_type = String, example = "+P")]
    kind: Kind,
    #[schema(value_type = schema::Side)]
    side: Side,
}

impl Layout {
    pub fn of(position: &Position) -> Self {
        let placed = |piece: Piece| Placed { kind: piece.kind(), side: piece.side() };
        Self {
            turn: position.turn(),
            board: position.pieces().map(|(square, piece)| (square, placed(piece))).collect(),
            hands: Side::BOTH.map(|side| (side, position.hand(side).into_iter().collect())).into(),
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ComposeRequest {
    #[serde(flatten)]
    rule_set: RuleSet,
    layout: Layout,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Composed {
    sfen: String,
    problem: Option<Problem>,
    /// The result, if the game is over in this position.
    #[schema(value_type = Option<schema::Outcome>)]
    outcome: Option<Outcome>,
}

/// Why an edited position is of no use.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Problem {
    Empty,
    Royals,
    Pieces,
    Check,
    Other,
}

/// An editor passes through impossible positions, so one is an answer and not an error.
pub(super) fn compose(request: ComposeRequest, _: Context) -> Result<Composed, Error> {
    let (variant, Layout { turn, board, hands }) = (request.rule_set.variant()?, request.layout);
    let mut setup = Setup::empty(&variant);
    setup.turn = turn;
    setup.board.extend(board.into_iter().map(|(at, it)| (at, Piece::new(it.side, it.kind))));
    for (side, hand) in hands {
        let held = hand.into_iter().filter(|&(_, count)| count > 0);
        setup.hands.extend(held.map(|(kind, count)| (Piece::new(side, kind), count)));
    }
    let (problem, outcome) = match Position::from_setup(&variant, &setup) {
        _ if setup.board.is_empty() => (Some(Problem::Empty), None),
        Ok(position) => (None, position.outcome()),
        Err(PositionError::TooManyRoyals { .. }) => (Some(Problem::Royals), None),
        Err(PositionError::TooManyPieces { .. }) => (Some(Problem::Pieces), None),
        Err(PositionError::WaitingSideInCheck { .. }) => (Some(Problem::Check), None),
        Err(_) => (Some(Problem::Other), None),
    };
    Ok(Composed { sfen: setup.to_string(), problem, outcome })
}
