//! Random positions of an idea's pieces, with sente to move.

use kogoma_rules::{Kind, Piece, Position, Setup, Side, Square, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::idea::{Idea, Stage};
use super::sight;

/// A piece, and whether it must be in hand.
type Part = (Piece, bool);

/// Where the lions and the cast stand. A piece without a square is in hand.
#[derive(Clone)]
pub(super) struct Draft {
    pub lions: [Square; 2],
    pieces: Vec<(Piece, Option<Square>)>,
}

pub(super) struct Scatter {
    variant: Variant,
    stage: Stage,
    cast: Vec<Part>,
    /// Whether a piece in upper case may go to either side, to a hand, or be promoted.
    deals: bool,
    /// Whether pieces keep off the far rank, where a beginner loses sight of whose they are.
    is_tidy: bool,
}

impl Scatter {
    /// It keeps to one of the level's sets of pieces, and so to one table.
    pub fn new(idea: Idea, level: u8, rng: &mut ChaCha8Rng) -> Self {
        let (variant, stage) = (idea.variant(), idea.stage(level));
        let casts: Vec<_> = stage.casts[usize::from(level) - 1].split(' ').collect();
        let part = |text: &str| {
            let piece = text.trim_start_matches('*').parse().expect("a cast names pieces");
            (piece, text.starts_with('*'))
        };
        let cast = casts[rng.random_range(..casts.len())].split_inclusive(char::is_alphabetic);
        let deals = sight::lion_is_taken(&variant.start());
        Self { cast: cast.map(part).collect(), variant, stage, deals, is_tidy: level == 1 }
    }

    /// Squares for sente's lion and for gote's.
    pub fn lions(&self, rng: &mut ChaCha8Rng) -> [Square; 2] {
        self.stage.lions.clone().map(|ranks| {
            let file = rng.random_range(1..=self.variant.files());
            Square::new(file, rng.random_range(ranks)).expect("the ranks are on the board")
        })
    }

    /// `None` where the pieces fell as they would not in a game.
    pub fn fresh(&self, lions: [Square; 2], rng: &mut ChaCha8Rng) -> Option<Draft> {
        let pieces = self.cast.iter().map(|&(piece, _)| (piece, None)).collect();
        let draft = (steps_between(lions[0], lions[1]) >= 2).then_some(Draft { lions, pieces })?;
        (0..self.cast.len()).try_fold(draft, |draft, index| self.place(draft, index, rng))
    }

    /// The same with one piece placed anew.
    pub fn nudged(&self, draft: &Draft, rng: &mut ChaCha8Rng) -> Option<Draft> {
        self.place(draft.clone(), rng.random_range(..self.cast.len()), rng)
    }

    /// `None` if it is impossible, or the game is over.
    pub fn position(&self, Draft { lions, pieces }: &Draft) -> Option<Position> {
        let (mut setup, lion) = (Setup::empty(&self.variant), Kind::from_letter('K')?);
        setup.board.extend(Side::BOTH.map(|side| (lions[side.index()], Piece::new(side, lion))));
        for &(piece, square) in pieces {
            match square {
                Some(square) => _ = setup.board.insert(square, piece),
                None => *setup.hands.entry(piece).or_default() += 1,
            }
        }
        Position::from_setup(&self.variant, &setup).ok().filter(|it| it.outcome().is_none())
    }

    fn place(&self, mut draft: Draft, index: usize, rng: &mut ChaCha8Rng) -> Option<Draft> {
        const TRIES: usize = 40;
        let part = self.cast[index];
        let (piece, is_held) = if self.deals { self.deal(part, rng) } else { part };
        draft.pieces[index] = (piece, None);
        if !is_held {
            let (files, ranks) = (1..=self.variant.files(), 1..=self.variant.ranks());
            let mut any =
                || Square::new(rng.random_range(files.clone()), rng.random_range(ranks.clone()));
            let square =
                (0..TRIES).filter_map(|_| any()).find(|&at| self.fits(&draft, piece, at))?;
            draft.pieces[index].1 = Some(square);
        }
        Some(draft)
    }

    fn deal(&self, (piece, is_held): Part, rng: &mut ChaCha8Rng) -> Part {
        if is_held || piece.side() == Side::Gote {
            return (piece, is_held);
        }
        let piece = Piece::new(Side::BOTH[rng.random_range(..2usize)], piece.kind());
        let promoted = self.variant.piece(piece.kind()).and_then(|info| info.promotes_to);
        match (rng.random_range(0..12), promoted) {
            (0 | 1, _) => (piece, true),
            (2, Some(kind)) => (piece.with_kind(kind), false),
            _ => (piece, false),
        }
    }

    /// The square is empty and near enough, the piece could move from it, and it breaks no ban.
    fn fits(&self, Draft { lions, pieces }: &Draft, piece: Piece, square: Square) -> bool {
        let far_rank = if piece.side() == Side::Sente { 1 } else { self.variant.ranks() };
        let is_near = |(side, most): (Side, u8)| steps_between(square, lions[side.index()]) <= most;
        let is_twin = |&(other, at): &(Piece, Option<Square>)| {
            other == piece && at.is_some_and(|at| at.file() == square.file())
        };
        self.stage.near.is_none_or(is_near)
            && !lions.contains(&square)
            && pieces.iter().all(|&(_, at)| at != Some(square))
            && !(self.is_tidy && square.rank() == far_rank)
            && self.variant.piece(piece.kind()).is_some_and(|info| {
                let mut ways = info.steps.iter().chain(&info.slides);
                ways.any(|&way| self.variant.step(piece.side(), square, way).is_some())
                    && !(info.one_per_file && pieces.iter().any(is_twin))
            })
    }
}

fn steps_between(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}
