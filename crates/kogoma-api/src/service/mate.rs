//! Mates by checks.

use std::time::{Duration, Instant};

use kogoma_engine::mate::{Solution, Solver, Tsume};
use kogoma_rules::{Game, Move};
use serde::Serialize;
use utoipa::ToSchema;

use super::Service;

/// How long a mate is looked for if nothing limits the search.
const USUAL_TIME: Duration = Duration::from_secs(60);

/// How a mate is looked for. With neither limit, the search gives up after a minute.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct MateQuestion {
    /// Give up after this many positions.
    pub nodes: Option<u64>,
    /// Give up after this time.
    pub movetime: Option<Duration>,
    /// The most memory for the table of positions, in MiB, instead of 256.
    pub hash_size: Option<usize>,
    /// Give the composer's solution, and look for a second one.
    pub tsume: bool,
}

/// The answer of `mate`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Mated {
    /// `mate`, `no-mate` or `unknown`.
    pub status: &'static str,
    /// The mating line, if there is one.
    #[schema(value_type = Option<Vec<String>>)]
    pub moves: Option<Vec<Move>>,
    /// Whether the line is proved to be the quickest mate against the longest defence.
    pub shortest: bool,
    /// The positions searched.
    pub nodes: u64,
    /// With `tsume`: whether the attacker has just one way to mate at every step of the line but
    /// the last, if that is known.
    pub sound: Option<bool>,
    /// With `tsume`, if it is not sound: a line in which the attacker mates in another way.
    #[schema(value_type = Option<Vec<String>>)]
    pub second_solution: Option<Vec<Move>>,
    /// With `tsume`: the side to move is in check, and the answer says whether it is mated.
    pub defender_to_move: bool,
}

impl From<Solution> for Mated {
    fn from(solution: Solution) -> Self {
        Self {
            status: solution.verdict.status(),
            moves: solution.verdict.moves().map(Vec::from),
            shortest: solution.shortest,
            nodes: solution.nodes,
            sound: None,
            second_solution: None,
            defender_to_move: false,
        }
    }
}

impl Service {
    /// Finds a mate in which every move of the side to move gives check, or proves that there is none.
    ///
    /// ```
    /// use kogoma_api::{GameChoice, MateQuestion, Service};
    ///
    /// let game = GameChoice::default().game("4k4/9/4P4/9/9/9/9/9/9 b G")?;
    /// let mated = Service::without_tables().mate(&game, MateQuestion::default());
    /// assert_eq!(mated.moves, Some(vec!["G*5b".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mate(&self, game: &Game, question: MateQuestion) -> Mated {
        let solver = Solver::new().nodes(question.nodes.unwrap_or(u64::MAX));
        let solver = question.hash_size.map_or(solver, |size| solver.hash_size(size));
        let time = question.movetime.or(question.nodes.is_none().then_some(USUAL_TIME));
        // A browser has no clock, so none is read unless time is a limit.
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let should_stop = || self.control().is_stopped() || is_late();
        if !question.tsume {
            return solver.solve(game, should_stop).into();
        }
        let Tsume { solution, sound, second_solution, defender_to_move, .. } =
            solver.tsume(game, should_stop);
        Mated { sound, second_solution, defender_to_move, ..solution.into() }
    }
}
