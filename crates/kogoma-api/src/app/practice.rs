//! Puzzles, gote's repertoire, and diagrams to print.

use kogoma_coach::{Diagram, Theme};
use kogoma_rules::{Faces, Move, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::GameSpec;
use super::words::NamedMove;
use super::{Context, Error};
use crate::schema;

#[derive(Deserialize, ToSchema)]
pub(super) struct PuzzleRequest {
    seed: u64,
    /// From 1 to 24.
    count: usize,
    /// An odd number. Without one, the length is whatever suits the theme.
    plies: Option<u16>,
    #[schema(value_type = Option<schema::Theme>)]
    theme: Option<Theme>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleList {
    puzzles: Vec<Puzzle>,
}

/// Sente moves, and wins.
#[derive(Serialize, ToSchema)]
struct Puzzle {
    sfen: String,
    plies: u16,
    solution: Vec<NamedMove>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct RepertoireRequest {
    /// It covers every defence that lasts this long: from 40 to 78.
    plies: u16,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Repertoire {
    cards: Vec<Card>,
}

/// Gote moves, and wins.
#[derive(Serialize, ToSchema)]
struct Card {
    sfen: String,
    /// From the start to the position.
    moves: Vec<String>,
    /// The fastest win that stays within the repertoire.
    answer: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct DiagramRequest {
    game: GameSpec,
    /// Show kanji even in a game that has animals.
    #[serde(default)]
    kanji: bool,
    /// Put gote at the bottom.
    #[serde(default)]
    flipped: bool,
    /// Leave out the pictures' credit, which the sheet then gives once.
    #[serde(default)]
    uncredited: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Picture {
    svg: String,
    /// What a sheet must say of the animals' pictures.
    credit: &'static str,
}

pub(super) fn puzzles(request: PuzzleRequest, context: Context) -> Result<PuzzleList, Error> {
    let count = Error::check_range("count", request.count, 1..=24)?;
    let plies = request.plies.map(|plies| plies..=plies);
    let supply = context.service.puzzles(request.seed).plies(plies).theme(request.theme);
    let describe = |puzzle: kogoma_coach::Puzzle| Puzzle {
        sfen: puzzle.position.sfen(),
        plies: puzzle.plies,
        solution: NamedMove::line(context.language, &puzzle.position, None, &puzzle.solution),
    };
    let puzzles = supply.take(count).map(|puzzle| puzzle.map(describe));
    Ok(PuzzleList { puzzles: puzzles.collect::<Result<_, _>>()? })
}

pub(super) fn repertoire(
    request: RepertoireRequest,
    context: Context,
) -> Result<Repertoire, Error> {
    let plies = Error::check_range("plies", request.plies, 40..=78)?;
    let describe = |card: &kogoma_coach::Card| Card {
        sfen: card.position.sfen(),
        moves: card.line.iter().map(Move::to_string).collect(),
        answer: card.answer.to_string(),
    };
    let cards = context.service.repertoire(plies)?;
    Ok(Repertoire { cards: cards.iter().map(describe).collect() })
}

pub(super) fn diagram(request: DiagramRequest, context: Context) -> Result<Picture, Error> {
    let game = request.game.game()?;
    let diagram = Diagram::new(game.position())
        .faces(if request.kanji { Faces::Kanji } else { game.variant().faces() })
        .viewer(if request.flipped { Side::Gote } else { Side::Sente })
        .language(context.language)
        .credit(!request.uncredited)
        .last_move(game.moves().last().copied());
    Ok(Picture { svg: diagram.svg(), credit: Diagram::CREDIT })
}
