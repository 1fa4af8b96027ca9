//! The one moment of a game to go back to: where it was lost, or the winner's best move.

use std::cmp::Reverse;

use kogoma_rules::{Game, Move, Position, Side, Square};
use kogoma_tables::{Probe, Value, Verdict};

use super::answer::{self, Answer, Flaw};
use super::idea::{Aim, Idea};
use super::mistake::{Mistake, turns, value_of};
use super::shape::Scene;
use super::sight::{self, DECISIVE};
use crate::Error;

/// A loss that is this far off is no loss between children.
const HOPE: Value = Value::loss(12);
/// Without a table, there is hope until a side is this far behind: a dog, lost to the other's hand.
const HOPELESS: i32 = -12;

/// A mistake, as a problem in which to find a better move.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The mistake.
    pub mistake: Mistake,
    /// Every legal move, with the better ones first.
    pub answers: Vec<Answer>,
}

/// The last mistake that can be seen, that mattered, and that was made while there was still hope.
/// Failing that, the last that can be seen at all.
pub fn moment(game: &Game, side: Side, tables: &dyn Probe) -> Result<Option<Moment>, Error> {
    let mut lesser = None;
    for (ply, position, played) in turns(game, side).rev() {
        let Some(mistake) = Mistake::of(ply, position, played) else { continue };
        let mut better = better_moves(position, &mistake);
        let mattered = match value_of(tables, position, played)? {
            Some(played) => {
                let mut ranked = Vec::new();
                for mv in better {
                    let value = value_of(tables, position, mv)?.filter(|&value| value > played);
                    ranked.extend(value.map(|value| (Reverse(value), mv)));
                }
                ranked.sort();
                better = ranked.iter().map(|&(_, mv)| mv).collect();
                let Some(&(Reverse(best), _)) = ranked.first() else { continue };
                best >= HOPE && is_far_worse(played, best)
            }
            None => mattered_by_sight(position, &mistake),
        };
        if mattered {
            return Ok(Some(Moment::new(position, mistake, &better)));
        }
        lesser.get_or_insert((position, mistake, better));
    }
    Ok(lesser.map(|(position, mistake, better)| Moment::new(position, mistake, &better)))
}

impl Moment {
    fn new(position: &Position, mistake: Mistake, better: &[Move]) -> Self {
        let answers = if mistake.fault.flaw == Flaw::WinMissed {
            answer::to_win(position, mistake.fault.line.len() as u8)
        } else {
            let others = position.legal_moves().into_iter().filter(|mv| !better.contains(mv));
            let better = better.iter().map(|&mv| Answer::right(mv));
            better.chain(others.map(|mv| Answer::wrong(position, mv))).collect()
        };
        Self { mistake, answers }
    }
}

/// The moves that are seen not to have the mistake's fault.
fn better_moves(position: &Position, mistake: &Mistake) -> Vec<Move> {
    let least = match mistake.fault.flaw {
        Flaw::WinMissed => return vec![mistake.better],
        Flaw::CaptureMissed => 1,
        _ if sight::reaches(position, mistake.better, 0) => 0,
        _ => -DECISIVE,
    };
    let others = position.legal_moves().into_iter().filter(|&mv| mv != mistake.better);
    [mistake.better]
        .into_iter()
        .chain(others.filter(|&mv| sight::reaches(position, mv, least)))
        .collect()
}

/// It changes the result, or halves the time that is left.
fn is_far_worse(played: Value, best: Value) -> bool {
    played.result() < best.result()
        || best.result() == Verdict::Loss && played.plies().map(|plies| 2 * plies) <= best.plies()
}

fn mattered_by_sight(position: &Position, mistake: &Mistake) -> bool {
    let force = |side| {
        let standing = position.pieces().filter(|(_, piece)| piece.side() == side);
        let all = standing.map(|(_, piece)| (piece.kind(), 1)).chain(position.hand(side));
        all.map(|(kind, count)| sight::worth(position, kind) * i32::from(count)).sum::<i32>()
    };
    let is_trifle = mistake.fault.flaw != Flaw::LionLeft
        && mistake.fault.piece.is_some_and(|kind| sight::worth(position, kind) <= 1);
    let has_hope = force(position.turn()) - force(!position.turn()) > HOPELESS;
    mistake.fault.flaw == Flaw::WinMissed || has_hope && !is_trifle
}

/// A move to be proud of.
#[derive(Clone, Debug)]
pub struct Highlight {
    /// The number of moves before it.
    pub ply: usize,
    /// What it shows. In any game it is named by one of Dobutsu's ideas.
    pub idea: Idea,
    /// The move that it prevented.
    pub threat: Option<Move>,
    /// The squares that the moved piece then bears on.
    pub points_at: Vec<Square>,
}

/// A side's move that shows the hardest idea, and that the table finds no fault with.
pub fn highlight(game: &Game, side: Side, tables: &dyn Probe) -> Result<Option<Highlight>, Error> {
    use Idea::*;
    const HARDEST_FIRST: [Idea; 14] = [
        MateThree, Fork, MateOne, Race, DropAttack, Block, Guard, StopTry, StrikeBack, Free, Hen,
        Escape, Goal, Catch,
    ];
    let is_dobutsu = sight::lion_is_taken(game.start());
    let suits = |idea: &Idea| is_dobutsu || !matches!(idea, Race | Hen | Goal);
    for idea in HARDEST_FIRST.into_iter().filter(suits) {
        for (ply, position, mv) in turns(game, side).rev() {
            let calm = Scene { idea, position, threat: None };
            // A win is a win, whatever the opponent threatened.
            let wins = matches!(idea.aim(), Aim::Win(_) | Aim::Mate(_));
            let scene = if wins { Some(calm) } else { Scene::of(idea, position) };
            let Some(scene) = scene.filter(|it| it.shows(mv) && !it.has_shortcut()) else {
                continue;
            };
            if value_of(tables, position, mv)?.is_none_or(|value| value >= Value::DRAW) {
                let (threat, points_at) = (scene.threat, scene.points_at(mv));
                return Ok(Some(Highlight { ply, idea, threat, points_at }));
            }
        }
    }
    Ok(None)
}
