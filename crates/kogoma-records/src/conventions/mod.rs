//! What other programs call the games and their handicaps. Writers ask these tables, and never
//! which game they have.

mod games;
pub(crate) mod handicap;
pub(crate) mod headers;

pub(crate) use games::{Known, assumed_games, game_called, pgn_name};
