//! One game, with its clocks, under our rules.

use std::time::Duration;

use kogoma_engine::Control;
use kogoma_rules::{Game, Outcome, Side};
use kogoma_usi::{Choice, ClientError, Go};
use rand::Rng;

use super::agreement::Agreement;
use super::player::Seat;
use super::{Effort, Pace};

/// Why a game of a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By the rules.
    Rules(Outcome),
    /// It reached the move cap, and counts as a draw.
    MoveCap,
    /// Both players agreed that this side is far ahead, so it wins.
    Adjudication(Side),
    /// This side resigned.
    Resignation(Side),
    /// This side overstepped its time, or hung.
    Time(Side),
    /// This side chose a move that is illegal for the given reason.
    IllegalMove(Side, String),
    /// This side's engine exited or could not be made ready, for the given reason.
    Crash(Side, String),
}

impl End {
    /// The side that won.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Rules(outcome) => outcome.winner,
            Self::MoveCap => None,
            Self::Adjudication(winner) => Some(*winner),
            Self::Resignation(loser)
            | Self::Time(loser)
            | Self::IllegalMove(loser, _)
            | Self::Crash(loser, _) => Some(!*loser),
        }
    }

    /// An outcome's reason, or `move-cap`, `adjudication`, `resignation`, `time`,
    /// `illegal-move` or `crash`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Rules(outcome) => outcome.reason.as_str(),
            Self::MoveCap => crate::MOVE_CAP,
            Self::Adjudication(_) => "adjudication",
            Self::Resignation(_) => "resignation",
            Self::Time(_) => "time",
            Self::IllegalMove(..) => "illegal-move",
            Self::Crash(..) => "crash",
        }
    }

    /// What the loser did wrong, if it lost by a fault.
    pub fn fault(&self) -> Option<&str> {
        match self {
            Self::Time(_) => Some("it did not move in time"),
            Self::IllegalMove(_, cause) | Self::Crash(_, cause) => Some(cause),
            _ => None,
        }
    }
}

pub(super) struct Referee<'a> {
    pub(super) pace: Pace,
    pub(super) grace: Duration,
    /// The game's length at which it is stopped.
    pub(super) last_ply: usize,
    pub(super) adjudicate: Option<i32>,
    pub(super) control: &'a Control,
}

impl Referee<'_> {
    /// Plays `game` to its end. The seats and the efforts are sente's and gote's.
    pub(super) fn run(
        &self,
        game: &mut Game,
        mut seats: [&mut Seat; 2],
        rng: &mut impl Rng,
    ) -> (End, [Effort; 2]) {
        let mut efforts = [Effort::default(); 2];
        let end = self.play(game, &mut seats, &mut efforts, rng);
        for (seat, side) in seats.into_iter().zip(Side::BOTH) {
            if end.fault().is_some() && end.winner() != Some(side) {
                seat.dismiss();
            }
            seat.finish(end.winner().map(|winner| winner == side));
        }
        (end, efforts)
    }

    fn play(
        &self,
        game: &mut Game,
        seats: &mut [&mut Seat; 2],
        efforts: &mut [Effort; 2],
        rng: &mut impl Rng,
    ) -> End {
        for side in Side::BOTH {
            if let Err(error) = seats[side.index()].begin(game.variant()) {
                return End::Crash(side, error.to_string());
            }
        }
        let mut go = self.pace.first_go();
        let mut agreement = self.adjudicate.map(Agreement::new);
        while game.outcome().is_none()
            && game.moves().len() < self.last_ply
            && !self.control.is_stopped()
        {
            let (side, mover) = (game.position().turn(), game.position().turn().index());
            let allowed = self.allowed(&go, side);
            let turn = match seats[mover].turn(game, &go, allowed, rng, self.control) {
                Ok(turn) => turn,
                Err(ClientError::Late(_)) => return End::Time(side),
                Err(error) => return End::Crash(side, error.to_string()),
            };
            efforts[mover] += Effort { moves: 1, time: turn.time, nodes: turn.nodes };
            if let Some(clock) = &mut go.time[mover] {
                if turn.time > allowed {
                    return End::Time(side);
                }
                *clock = clock.saturating_sub(turn.time) + go.increment[mover].unwrap_or_default();
            }
            match turn.choice {
                Choice::Play(mv) => game.play(mv).expect("the move is legal"),
                Choice::Resign => return End::Resignation(side),
                Choice::Illegal(cause) => return End::IllegalMove(side, cause),
            }
            let agreed = agreement.as_mut().and_then(|it| it.hear(side, turn.score));
            // A record can show only the side to move as giving up.
            if agreed == Some(side) && game.outcome().is_none() {
                return End::Adjudication(side);
            }
        }
        game.outcome().map_or(End::MoveCap, End::Rules)
    }

    fn allowed(&self, go: &Go, side: Side) -> Duration {
        // Engines for shogi count this move's increment as theirs already.
        let times = [go.time[side.index()], go.increment[side.index()], go.movetime];
        times.into_iter().flatten().sum::<Duration>() + self.grace
    }
}

impl Pace {
    fn first_go(self) -> Go {
        let mut go = Go::default();
        match self {
            Self::Nodes(nodes) => go.nodes = Some(nodes),
            Self::MoveTime(time) => go.movetime = Some(time),
            Self::Clock { base, increment } => {
                (go.time, go.increment) = ([Some(base); 2], [Some(increment); 2]);
            }
        }
        go
    }

    /// Only a clock is enforced strictly. Otherwise this is just what tells a hang.
    pub(super) fn usual_grace(self) -> Duration {
        match self {
            Self::Nodes(nodes) => Duration::from_secs(5 + (nodes / 10_000).min(1 << 20)),
            Self::MoveTime(_) => Duration::from_secs(2),
            Self::Clock { .. } => Duration::from_millis(100),
        }
    }
}
