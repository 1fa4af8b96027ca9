//! What players send, and what they and the watchers are told.

use kogoma_rules::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::clock::ClockReading;
use crate::{Key, schema};

/// A new game, and the key of each seat.
#[derive(Serialize, ToSchema)]
pub struct GameKeys {
    pub id: String,
    pub sente: Key,
    pub gote: Key,
}

/// A seat, and the key that now alone opens it.
#[derive(Serialize, ToSchema)]
pub struct SeatKey {
    #[schema(value_type = schema::Side)]
    pub side: Side,
    pub key: Key,
}

#[derive(Deserialize, ToSchema)]
pub struct PlayedMove {
    /// Its number among the game's `moves`, from 1.
    #[schema(example = 1)]
    pub ply: usize,
    #[schema(example = "2c2b")]
    pub usi: String,
}

/// Anything that a player does besides moving.
#[derive(Deserialize, ToSchema)]
pub struct GameAction {
    /// Who does it, where one key holds both seats.
    #[schema(value_type = Option<schema::Side>)]
    pub(super) side: Option<Side>,
    #[serde(flatten)]
    pub(super) deed: Deed,
}

impl GameAction {
    pub fn may_start_game(&self) -> bool {
        matches!(self.deed, Deed::Offer { offer } | Deed::Accept { offer } if offer == Proposal::Rematch)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Deed {
    Resign,
    /// It stands until it is answered or a move is made.
    Offer {
        offer: Proposal,
    },
    Accept {
        offer: Proposal,
    },
    /// Refuses the other's offer, or withdraws one's own.
    Decline,
    Sticker {
        sticker: Sticker,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proposal {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Offer {
    #[schema(value_type = schema::Side)]
    pub by: Side,
    pub offer: Proposal,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sticker {
    Hello,
    Clap,
    Surprise,
    Think,
    Thanks,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub(crate) struct SentSticker {
    #[schema(value_type = schema::Side)]
    pub by: Side,
    pub sticker: Sticker,
    /// The number of the event that brought it.
    pub seq: u64,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct GameEnd {
    /// Null in a draw.
    #[schema(value_type = Option<schema::Side>)]
    pub winner: Option<Side>,
    /// One of the rules' reasons, or `resignation`, `time`, `agreement`, `move-limit` or `teacher`.
    pub reason: String,
}

/// The whole of a game as anyone may see it.
#[derive(Serialize, ToSchema)]
pub struct GameState {
    pub id: String,
    /// The number of the last event. Of two states, the one with the higher number is the later.
    pub seq: u64,
    pub variant: String,
    pub rules: Vec<String>,
    /// The first position.
    pub start: String,
    /// The position now.
    pub sfen: String,
    /// The moves played, in USI.
    pub moves: Vec<String>,
    #[schema(value_type = schema::Side)]
    pub turn: Side,
    pub(crate) outcome: Option<GameEnd>,
    /// The seats that nobody has yet taken or moved from.
    #[schema(value_type = Vec<schema::Side>)]
    pub vacant: Vec<Side>,
    pub(crate) clock: Option<ClockReading>,
    pub(crate) offer: Option<Offer>,
    /// How often moves have been taken back.
    pub take_backs: u32,
    /// The last one sent.
    pub(crate) sticker: Option<SentSticker>,
    /// The id of the next game, in which the same keys hold the opposite seats.
    pub rematch: Option<String>,
}
