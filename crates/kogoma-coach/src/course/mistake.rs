//! Names the mistakes of a game that can be seen on the board, each with the idea that it missed.

use kogoma_rules::{Game, Move, Position, Side};
use kogoma_tables::{Probe, Value};

use super::answer::{self, Fault, Flaw};
use super::idea::Idea;
use super::shape::{Scene, mate_plies};
use super::sight::{self, DECISIVE, Way};
use crate::Error;
use crate::exact::after;

/// A move that is seen to lose or to miss something, where another would not have.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    /// What is wrong with it.
    pub fault: Fault,
    /// What to practise.
    pub idea: Idea,
    /// A move without the fault.
    pub better: Move,
}

/// One side's mistakes, in any game. Tables, where they cover it, clear a move that only looks worse.
pub fn mistakes(
    game: &Game,
    side: Side,
    tables: Option<&dyn Probe>,
) -> Result<Vec<Mistake>, Error> {
    let mut found = Vec::new();
    for (ply, position, mv) in turns(game, side) {
        let Some(mistake) = Mistake::of(ply, position, mv) else { continue };
        let value = |mv| tables.map_or(Ok(None), |tables| value_of(tables, position, mv));
        if value(mv)?.zip(value(mistake.better)?).is_none_or(|(played, better)| played < better) {
            found.push(mistake);
        }
    }
    Ok(found)
}

/// A side's moves, each with the number of moves before it and its position.
pub(super) fn turns(
    game: &Game,
    side: Side,
) -> impl DoubleEndedIterator<Item = (usize, &Position, Move)> {
    let all = game.positions().iter().zip(game.moves()).enumerate();
    all.map(|(ply, (position, &mv))| (ply, position, mv))
        .filter(move |&(_, position, mv)| position.turn() == side && mv != Move::WIN)
}

pub(super) fn value_of(
    tables: &dyn Probe,
    position: &Position,
    mv: Move,
) -> Result<Option<Value>, Error> {
    Ok(tables.value(&after(position, mv))?.map(Value::before))
}

impl Mistake {
    pub(super) fn of(ply: usize, position: &Position, mv: Move) -> Option<Self> {
        if sight::reaches(position, mv, DECISIVE) {
            return None;
        }
        let (fault, better) = missed_win(position, 1)
            .or_else(|| loss(position, mv))
            .or_else(|| missed_win(position, mate_plies(position, 1)))
            .or_else(|| missed_capture(position, mv))?;
        Some(Self { ply, idea: idea(position, mv, fault.flaw, better), fault, better })
    }
}

fn missed_win(position: &Position, plies: u8) -> Option<(Fault, Move)> {
    let better = sight::winning_move(position, plies, Way::Any)?;
    let mut line = vec![better];
    if plies > 1 {
        let answers = answer::to_win(position, plies);
        let (reply, finish) = answers.into_iter().find(|it| it.mv == better)?.next?;
        line.extend([reply, finish.first()?.mv]);
    }
    Some((Fault { line, ..Fault::plain(Flaw::WinMissed) }, better))
}

fn loss(position: &Position, mv: Move) -> Option<(Fault, Move)> {
    let fault = Fault::of(position, mv)?;
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| -sight::taken(position, mv));
    let reaching = |least| moves.iter().copied().find(|&mv| sight::reaches(position, mv, least));
    let is_defeat = !matches!(fault.flaw, Flaw::PieceLeft | Flaw::ForkAllowed);
    let better = reaching(0).or_else(|| is_defeat.then(|| reaching(-DECISIVE))?)?;
    Some((fault, better))
}

fn missed_capture(position: &Position, mv: Move) -> Option<(Fault, Move)> {
    let is_free = |&capture: &Move| {
        let worth = sight::taken(position, capture);
        worth > 0 && sight::reaches(position, capture, worth)
    };
    let captures = position.legal_moves().into_iter().filter(is_free);
    let better = captures.max_by_key(|&capture| sight::taken(position, capture))?;
    let piece = position.piece_at(better.to()).map(|piece| piece.kind());
    let fault = Fault { flaw: Flaw::CaptureMissed, piece, line: vec![better] };
    (sight::taken(position, mv) == 0 && sight::score(position, mv) <= 0).then_some((fault, better))
}

fn idea(position: &Position, mv: Move, flaw: Flaw, better: Move) -> Idea {
    use Idea::*;
    let like = |idea| Scene::of(idea, position).is_some_and(|scene| scene.resembles(better));
    let (mover, next) = (position.turn(), after(position, better));
    match flaw {
        Flaw::WinMissed if !sight::lion_is_taken(position) => Checkmate,
        Flaw::WinMissed if position.king(!mover) == Some(better.to()) => Catch,
        Flaw::WinMissed if next.outcome().is_some() => Goal,
        Flaw::WinMissed if next.is_check() => MateOne,
        Flaw::WinMissed => Race,
        Flaw::LionLeft if like(StrikeBack) => StrikeBack,
        Flaw::LionLeft if position.is_check() => Run,
        Flaw::TryAllowed if like(Block) => Block,
        Flaw::TryAllowed => StopTry,
        Flaw::MateAllowed => StopMate,
        Flaw::ForkAllowed => Fork,
        Flaw::CaptureMissed => Free,
        Flaw::PieceLeft if sight::taken(position, mv) > 0 => Free,
        Flaw::PieceLeft if like(Guard) => Guard,
        Flaw::PieceLeft if Scene::of(Escape, position).is_some() => Escape,
        _ => Careful,
    }
}
