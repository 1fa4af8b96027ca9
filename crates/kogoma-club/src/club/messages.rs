//! What the teacher and the tablets send, and what they are told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::problem::ProblemState;
use super::standings::Standing;
use super::tournament::{GameResult, Pairing, System};
use super::{Pupil, PupilId, TabletId};
use crate::{Key, NewGame};

#[derive(Deserialize, ToSchema)]
pub struct NewClub {
    /// Up to 40 characters.
    #[serde(default)]
    pub(super) name: String,
    /// Minutes east of UTC, for the dates in exports.
    #[serde(default)]
    pub(super) utc_offset: i16,
}

#[derive(Serialize, ToSchema)]
pub struct ClubKeys {
    pub id: String,
    pub teacher: Key,
    /// Lets a tablet join.
    pub invitation: Key,
}

#[derive(Serialize, ToSchema)]
pub struct TabletKey {
    pub key: Key,
}

/// A tablet may `enter`, `leave` and `answer`. All else is the teacher's.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(private_interfaces, reason = "it is only ever read from JSON")]
pub enum ClubAction {
    /// A child comes to this tablet: a new one, or a member who is at no other.
    Enter {
        animal: String,
        #[serde(default)]
        name: String,
    },
    Leave {
        pupil: u32,
    },
    Answer {
        pupil: u32,
        problem: u32,
        usi: String,
    },
    Configure {
        name: Option<String>,
        open: Option<bool>,
        one_room: Option<bool>,
    },
    EditPupil {
        pupil: u32,
        name: Option<String>,
        strength: Option<u8>,
    },
    /// Takes a child off her tablet, or without `pupil` everyone. They stay members.
    Dismiss {
        pupil: Option<u32>,
    },
    RemovePupil {
        pupil: u32,
    },
    /// Starts the tournament with this number, and its first round.
    Start {
        number: u32,
        system: System,
        game: NewGame,
    },
    NextRound {
        round: u32,
    },
    /// Ends the tournament. Games that are still going on do not count.
    Finish,
    /// Sets the result of the game with this id, and ends it if need be.
    Correct {
        game: String,
        result: GameResult,
    },
    SetProblem {
        game: NewGame,
        /// The right moves.
        solutions: Vec<String>,
    },
    Reveal,
    EndProblem,
}

/// A club as the teacher or one tablet sees it.
#[derive(Serialize, ToSchema)]
pub struct ClubState {
    pub id: String,
    /// The number of the last event.
    pub seq: u64,
    pub(super) name: String,
    /// Whether new tablets and new children may join.
    pub(super) open: bool,
    /// Whether children who share tablets can walk over to play face to face.
    pub(super) one_room: bool,
    /// The number of the tablet that is told, or null for the teacher.
    #[schema(value_type = Option<u32>)]
    pub(super) tablet: Option<TabletId>,
    pub(super) pupils: Vec<Pupil>,
    /// The pictures that no member has.
    pub(super) free_animals: Vec<&'static str>,
    /// The latest one.
    pub(super) tournament: Option<TournamentState>,
    pub(super) problem: Option<ProblemState>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentState {
    pub number: u32,
    pub system: System,
    pub variant: String,
    pub rules: Vec<String>,
    pub round: u32,
    pub finished: bool,
    /// Whether those who are here have another round to play.
    pub has_next_round: bool,
    /// A tablet is told only of the present round.
    pub pairings: Vec<Pairing>,
    /// Who sits out the present round.
    #[schema(value_type = Vec<u32>)]
    pub byes: Vec<PupilId>,
    pub standings: Vec<Standing>,
}
