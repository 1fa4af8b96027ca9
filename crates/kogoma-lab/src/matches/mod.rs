//! Matches between any two players, refereed by Kogoma's rules.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use kogoma_lab::matches::{Match, Pace, Player};
//! use kogoma_rules::{Game, Variant};
//!
//! let start = Game::new(&Variant::builtin("dobutsu")?);
//! let mut contest = Match::new(start, ["best".parse()?, Player::Random], Pace::Nodes(1000));
//! contest.games = 4;
//! let standings = contest.seat(&kogoma_engine::Engine::new)?.play(|_, _| ControlFlow::Continue(()));
//! assert_eq!(standings.score.wins, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agreement;
mod end;
mod player;
mod record;
mod referee;
mod result;
mod score;
mod sprt;

use std::ops::ControlFlow;
use std::time::Duration;

use kogoma_engine::{Control, Engine, Level};
use kogoma_rules::{Game, Side, tr};
use kogoma_usi::ClientError;

pub use end::End;
pub use player::Player;
pub use result::{Effort, MatchGame, Standings};
pub use score::Score;
pub use sprt::{Hypothesis, Sprt, SprtState};

use crate::{opening, parallel};
use player::Seat;
use referee::Referee;

/// How long the players may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// So many nodes a move.
    Nodes(u64),
    /// So much time a move.
    MoveTime(Duration),
    /// A clock for each side.
    Clock {
        /// The time at the start.
        base: Duration,
        /// The time added for each move.
        increment: Duration,
    },
}

/// A match's settings. Each opening is played twice, the players changing sides.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The games that the pairs start from, in turn. There must be one at least.
    pub starts: Vec<Game>,
    /// Results are given from the first one's side.
    pub players: [Player; 2],
    /// The side that the first player keeps in every game, each of which then has its own opening.
    pub side: Option<Side>,
    /// How long they may think.
    pub pace: Pace,
    /// The games to play, unless the test ends sooner.
    pub games: u64,
    /// The random calm moves that follow each start.
    pub opening_plies: u32,
    /// The plies from the start after which a game counts as drawn.
    pub max_plies: u32,
    /// Ends a game once both players, for two moves each, give one side a lead of this many
    /// hundredths of a pawn.
    pub adjudicate: Option<i32>,
    /// How far past its time a move may come.
    pub grace: Duration,
    /// Decides the openings and all that built-in players leave to chance.
    pub seed: u64,
    /// The games played at once.
    pub threads: usize,
    /// A test that ends the match once it is decided.
    pub sprt: Option<Sprt>,
}

/// An engine that could not be made ready for the first game.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("cannot use {player} as a USI engine: {cause}", "{player} を USI エンジンとして使えません: {cause}"))]
pub struct StartError {
    player: String,
    cause: ClientError,
}

/// A match whose players are ready.
pub struct Seated<'a> {
    settings: &'a Match,
    boards: Vec<[Seat; 2]>,
    /// The players' names.
    pub names: [String; 2],
    /// What an engine may have been unable to follow of its options and the game's rules.
    pub warnings: Vec<String>,
}

impl Match {
    /// 100 games on one thread. They have openings unless a player varies its play by itself.
    pub fn new(start: Game, players: [Player; 2], pace: Pace) -> Self {
        let is_steady = |player: &Player| {
            matches!(player, Player::Usi(_) | Player::Level(Level::BEST | Level::STUBBORN))
        };
        let needs_openings = players.iter().all(is_steady);
        Self {
            opening_plies: if needs_openings { opening::usual_plies(start.variant()) } else { 0 },
            starts: vec![start],
            players,
            side: None,
            pace,
            games: 100,
            max_plies: crate::DEFAULT_MAX_PLIES,
            adjudicate: None,
            grace: pace.usual_grace(),
            seed: 0,
            threads: 1,
            sprt: None,
        }
    }

    /// Starts the players. `engine` makes each engine of a built-in level.
    ///
    /// # Panics
    ///
    /// If there is no start.
    pub fn seat(&self, engine: &dyn Fn() -> Engine) -> Result<Seated<'_>, StartError> {
        let board = |_| self.players.each_ref().map(|player| Seat::new(player, engine));
        let mut boards: Vec<_> =
            (0..self.games.min(self.threads as u64).max(1)).map(board).collect();
        let (mut names, mut warnings) =
            (self.players.each_ref().map(Player::to_string), Vec::new());
        for (seat, name) in boards[0].iter_mut().zip(&mut names) {
            let failed = |cause| StartError { player: name.clone(), cause };
            if let Some(client) = seat.client(self.starts[0].variant()).map_err(failed)? {
                warnings
                    .extend(client.warnings().iter().map(|warning| format!("{name}: {warning}")));
                client.name().clone_into(name);
            }
        }
        Ok(Seated { settings: self, boards, names, warnings })
    }

    fn play_game(
        &self,
        [first, second]: &mut [Seat; 2],
        index: u64,
        control: &Control,
    ) -> MatchGame {
        let pair = if self.side.is_some() { index } else { index / 2 };
        let mut game = self.starts[(pair % self.starts.len() as u64) as usize].clone();
        // The first player moves first in the first game of a pair, in a handicap game too.
        let in_turn = Side::BOTH[game.position().turn().index() ^ (index % 2) as usize];
        let first_player = self.side.unwrap_or(in_turn);
        let last_ply = game.moves().len() + self.max_plies as usize;
        let plies = self.opening_plies.min(self.max_plies);
        opening::play(&mut game, plies, &mut opening::randomness(!self.seed, pair));

        let Self { pace, grace, adjudicate, .. } = *self;
        let mut referee =
            Referee { pace, grace, last_ply, adjudicate, control, japanese_fault: None };
        let seats = if first_player == Side::Sente { [first, second] } else { [second, first] };
        let (end, mut efforts) =
            referee.run(&mut game, seats, &mut opening::randomness(self.seed, index));
        efforts.rotate_left(first_player.index());
        MatchGame {
            index,
            first_player,
            game,
            end,
            efforts,
            japanese_fault: referee.japanese_fault,
        }
    }
}

impl Seated<'_> {
    /// Plays the match. `watch` sees each game as it ends, and may end the match.
    pub fn play(
        self,
        mut watch: impl FnMut(&MatchGame, &Standings) -> ControlFlow<()>,
    ) -> Standings {
        let Self { settings, boards, names, .. } = self;
        let mut standings = Standings::new(names);
        let play = |seats: &mut _, index, control: &_| settings.play_game(seats, index, control);
        parallel::run(boards, 0..settings.games, play, |played| {
            let Some(played) = played else { return ControlFlow::Continue(()) };
            standings.add(&played, settings.sprt);
            watch(&played, &standings)?;
            match standings.sprt.and_then(|state| state.accepted) {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            }
        });
        standings
    }
}
