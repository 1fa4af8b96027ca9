//! Games between people: the referee, clubs and their tournaments, kept in SQLite.
//!
//! The database is the only state. A [`Hall`] runs every request on its one thread, at a [`Desk`]
//! inside a transaction, and answers and tells the watchers only once that is on disk. Requests
//! that arrive together share a transaction, and so one wait for the disk.
//!
//! The crate serves `kogoma-server`. Other programs should use the HTTP routes, which are stable.

#![doc(hidden)]

mod club;
mod game;
mod hall;
mod key;
mod schema;
mod store;

use kogoma_api::{Code, Error};

pub use club::{ANIMALS, Archive, ClubAction, ClubKeys, ClubState, NewClub, TabletKey};
pub use game::{GameAction, GameKeys, GameState, NewGame, PlayedMove, SeatKey, Terms};
pub use hall::{Hall, News};
pub use key::{Claim, Key};
pub use schema::schemas;
pub use store::{Desk, Ledger, Topic};

type Result<T, E = Error> = std::result::Result<T, E>;

fn refuse<T>(code: Code, cause: impl ToString) -> Result<T> {
    Err(Error::new(code, cause))
}

/// Refuses a request that does not suit the way things now stand.
fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { refuse(Code::Conflict, otherwise) }
}
