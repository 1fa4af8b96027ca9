//! The children's course: its problems, and what a child's own game has to teach.

use kogoma_coach::course::{self, Answer, Fault, Flaw, Idea, LEVELS, Problems};
use kogoma_rules::{Game, Kind, Move, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::GameSpec;
use super::{Context, Effort, Error, Nothing};
use crate::{Service, schema};

const MOST_PROBLEMS: usize = 12;
const MOST_MOVES: usize = 1000;

#[derive(Deserialize, ToSchema)]
pub(super) struct CourseRequest {
    #[schema(value_type = String, example = "fork")]
    idea: Idea,
    /// From 1 to 3.
    level: u8,
    seed: u64,
    /// From 1 to 12.
    count: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CourseProblems {
    variant: String,
    problems: Vec<CourseProblem>,
}

/// Sente moves.
#[derive(Serialize, ToSchema)]
struct CourseProblem {
    sfen: String,
    /// The move that the opponent threatens.
    #[schema(required)]
    threat: Option<String>,
    /// The moves to offer, right ones first.
    answers: Vec<CourseAnswer>,
}

#[derive(Serialize, ToSchema)]
struct CourseAnswer {
    usi: String,
    /// Null if it is right.
    #[schema(required)]
    fault: Option<CourseFault>,
    /// The squares that the moved piece then bears on, or of the pieces that make the move illegal.
    #[schema(value_type = Vec<String>)]
    points_at: Vec<Square>,
    /// The opponent's reply, if there is more to do.
    #[schema(required)]
    reply: Option<String>,
    /// The answers to that reply.
    #[schema(no_recursion)]
    next: Vec<CourseAnswer>,
}

#[derive(Serialize, ToSchema)]
struct CourseFault {
    #[schema(value_type = String, example = "piece-left")]
    flaw: Flaw,
    /// The piece that is lost or was there to be taken, or else the one that takes the lion.
    #[schema(required, value_type = Option<String>)]
    piece: Option<Kind>,
    /// The moves that follow the wrong one; for a chance that was missed, those in its place.
    line: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ChildGame {
    /// Of up to 1,000 moves.
    game: GameSpec,
    /// The side that the child played.
    #[schema(value_type = schema::Side)]
    side: Side,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CourseMistakes {
    mistakes: Vec<CourseMistake>,
}

#[derive(Serialize, ToSchema)]
struct CourseMistake {
    /// The number of moves before it.
    ply: usize,
    /// What to practise.
    #[schema(value_type = String)]
    idea: Idea,
    fault: CourseFault,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CourseMoment {
    /// Null if she won, or made no mistake that can be seen.
    #[schema(required)]
    mistake: Option<CourseMistake>,
    /// The moves that she had at the mistake, better ones first.
    answers: Vec<CourseAnswer>,
    /// Her best move, where there is no mistake to show.
    #[schema(required)]
    best: Option<CourseHighlight>,
}

#[derive(Serialize, ToSchema)]
struct CourseHighlight {
    /// The number of moves before it.
    ply: usize,
    #[schema(value_type = String)]
    idea: Idea,
    /// The move that it prevented.
    #[schema(required)]
    threat: Option<String>,
    #[schema(value_type = Vec<String>)]
    points_at: Vec<Square>,
}

pub(super) fn effort(_: Nothing, _: &Service) -> Result<Effort, Error> {
    Ok(Effort::Short)
}

pub(super) fn problems(request: CourseRequest, context: Context) -> Result<CourseProblems, Error> {
    let level = Error::check_range("level", request.level, LEVELS)?;
    let count = Error::check_range("count", request.count, 1..=MOST_PROBLEMS)?;
    let mut supply = Problems::new(context.service.tables(), request.idea, level, request.seed)
        .control(context.control.clone());
    let mut problems = Vec::new();
    for _ in 0..count {
        let course::Problem { position, threat, answers } = supply.draw()?;
        let (sfen, answers) = (position.sfen(), describe(answers));
        problems.push(CourseProblem { sfen, threat: usi(threat), answers });
    }
    Ok(CourseProblems { variant: request.idea.variant().name().into(), problems })
}

/// It is asked of every game that a child finishes, so it must not cost her the table's download.
pub(super) fn mistakes(request: ChildGame, _: Context) -> Result<CourseMistakes, Error> {
    let found = course::mistakes(&request.game()?, request.side, None)?;
    Ok(CourseMistakes { mistakes: found.into_iter().map(CourseMistake::from).collect() })
}

pub(super) fn moment(request: ChildGame, context: Context) -> Result<CourseMoment, Error> {
    let (game, side, tables) = (request.game()?, request.side, context.service.tables());
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner == Some(side));
    if !has_won && let Some(moment) = course::moment(&game, side, tables)? {
        let (mistake, answers) = (Some(moment.mistake.into()), describe(moment.answers));
        return Ok(CourseMoment { mistake, answers, best: None });
    }
    let best = course::highlight(&game, side, tables)?.map(|best| CourseHighlight {
        ply: best.ply,
        idea: best.idea,
        threat: usi(best.threat),
        points_at: best.points_at,
    });
    Ok(CourseMoment { mistake: None, answers: Vec::new(), best })
}

impl ChildGame {
    fn game(&self) -> Result<Game, Error> {
        let game = self.game.game()?;
        Error::check_range("the number of moves", game.moves().len(), 0..=MOST_MOVES)?;
        Ok(game)
    }
}

fn usi(mv: Option<Move>) -> Option<String> {
    mv.map(|mv| mv.to_string())
}

fn describe(answers: Vec<Answer>) -> Vec<CourseAnswer> {
    let one = |Answer { mv, fault, points_at, next }| {
        let (reply, next) = next.unzip();
        let (fault, next) = (fault.map(CourseFault::from), describe(next.unwrap_or_default()));
        CourseAnswer { usi: mv.to_string(), fault, points_at, reply: usi(reply), next }
    };
    answers.into_iter().map(one).collect()
}

impl From<Fault> for CourseFault {
    fn from(Fault { flaw, piece, line }: Fault) -> Self {
        Self { flaw, piece, line: line.iter().map(Move::to_string).collect() }
    }
}

impl From<course::Mistake> for CourseMistake {
    fn from(mistake: course::Mistake) -> Self {
        Self { ply: mistake.ply, idea: mistake.idea, fault: mistake.fault.into() }
    }
}
