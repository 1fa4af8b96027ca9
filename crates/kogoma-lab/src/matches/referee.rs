//! One game, with its clocks, under our rules.

use std::fmt::Display;
use std::time::Duration;

use kogoma_engine::Control;
use kogoma_rules::message::with_japanese;
use kogoma_rules::{Game, Side};
use kogoma_usi::{Choice, ClientError, Go};
use rand::Rng;

use super::agreement::Agreement;
use super::player::Seat;
use super::{Effort, End, Pace};

pub(super) struct Referee<'a> {
    pub(super) pace: Pace,
    pub(super) grace: Duration,
    /// The game's length at which it is stopped.
    pub(super) last_ply: usize,
    pub(super) adjudicate: Option<i32>,
    pub(super) control: &'a Control,
    /// The cause of a fault in Japanese. [`End`] holds it in English, as a record keeps it.
    pub(super) japanese_fault: Option<String>,
}

impl Referee<'_> {
    /// Plays `game` to its end. The seats and the efforts are sente's and gote's.
    pub(super) fn run(
        &mut self,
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
        &mut self,
        game: &mut Game,
        seats: &mut [&mut Seat; 2],
        efforts: &mut [Effort; 2],
        rng: &mut impl Rng,
    ) -> End {
        for side in Side::BOTH {
            if let Err(error) = seats[side.index()].begin(game.variant()) {
                return End::Crash(side, self.word(&error));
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
                Err(error) => return End::Crash(side, self.word(&error)),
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
                Choice::Illegal(cause) => {
                    let refusal = game.position().parse_usi(&turn.word).err();
                    return End::IllegalMove(side, refusal.map_or(cause, |it| self.word(&it)));
                }
            }
            let agreed = agreement.as_mut().and_then(|it| it.hear(side, turn.score));
            // A record can show only the side to move as giving up.
            if agreed == Some(side) && game.outcome().is_none() {
                return End::Adjudication(side);
            }
        }
        game.outcome().map_or(End::MoveCap, End::Rules)
    }

    fn word(&mut self, fault: &impl Display) -> String {
        self.japanese_fault = Some(with_japanese(true, || fault.to_string()));
        fault.to_string()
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
