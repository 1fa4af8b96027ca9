//! A game on one line, as USI's `position` command gives it.

use std::fmt::Write;

use crate::{Game, Move, MoveError, Position, PositionError, Setup, Variant, VariantError};

/// Why a line does not give a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A switch does not suit the game.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The start position is malformed or impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// Something other than `moves` follows `startpos`.
    #[error("{}", tr!("\"{_0}\" follows startpos; put \"moves\" before the moves", "startpos の後に「{_0}」が続いています。指し手の前に moves と書いてください"))]
    AfterStartpos(String),
    /// A move cannot be played.
    #[error("{}", tr!("move {number}: {error}", "{number}手目: {error}"))]
    #[non_exhaustive]
    Move {
        /// Its place in the line, from 1.
        number: usize,
        /// What is wrong with it.
        error: MoveError,
    },
}

/// A line split into its start (`None` for `startpos`) and its moves.
struct Line<'a> {
    start: Option<Setup>,
    moves: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn read(text: &'a str) -> Result<Self, GameError> {
        let mut words = text.split_whitespace().peekable();
        words.next_if_eq(&"position");
        let is_sfen = words.next_if_eq(&"sfen").is_some();
        let head: Vec<_> = words.by_ref().take_while(|&word| word != "moves").collect();
        let start = match head[..] {
            [] if !is_sfen => None,
            ["startpos"] => None,
            ["startpos", extra, ..] => {
                return Err(GameError::AfterStartpos(crate::text::excerpt(extra)));
            }
            _ => Some(head.join(" ").parse()?),
        };
        Ok(Self { start, moves: words.collect() })
    }

    fn replay(&self, variant: &Variant) -> Result<Game, GameError> {
        let mut game = match &self.start {
            Some(setup) => Game::from_position(Position::from_setup(variant, setup)?),
            None => Game::new(variant),
        };
        for (text, number) in self.moves.iter().zip(1..) {
            game.play_usi(text).map_err(|error| GameError::Move { number, error })?;
        }
        Ok(game)
    }

    fn likely_variant(&self) -> Result<Variant, GameError> {
        let mut moves = self.moves.iter().filter_map(|text| text.parse::<Move>().ok());
        let Some(setup) = &self.start else {
            let dobutsu = Variant::builtin("dobutsu")?;
            let fits = moves.next().is_none_or(|first| dobutsu.contains(first.to()));
            return Ok(if fits { dobutsu } else { Variant::builtin("shogi")? });
        };
        Ok(Variant::detect(setup, moves.any(|mv| mv.dropped().is_some()))?)
    }
}

impl Variant {
    /// The built-in game that a set-up most plainly belongs to. 9×9 means shogi unless a piece
    /// says otherwise, and Heian has drops only if a hand or `has_drops` shows that it does.
    pub fn detect(setup: &Setup, has_drops: bool) -> Result<Self, PositionError> {
        let needs_drops = has_drops || setup.hands.values().any(|&count| count > 0);
        let usual = ["dobutsu", "shogi"].into_iter().filter_map(|name| Self::builtin(name).ok());
        let mut best: Option<(Self, [bool; 2])> = None;
        for variant in usual.chain(Self::builtins()) {
            if (variant.files(), variant.ranks()) != (setup.files, setup.ranks) {
                continue;
            }
            let has_pieces = setup.all_pieces().all(|(p, _)| variant.read_kind(p.kind()).is_some());
            let fit = [has_pieces, variant.rules().drops || !needs_drops];
            if fit == [true; 2] {
                return Ok(variant);
            }
            if best.as_ref().is_none_or(|(_, best)| fit > *best) {
                best = Some((variant, fit));
            }
        }
        let unknown = PositionError::UnknownSize { files: setup.files, ranks: setup.ranks };
        best.map(|(variant, _)| variant).ok_or(unknown)
    }
}

impl Game {
    /// Reads `startpos` or an SFEN, with any `moves …` after it, and with or without `position`
    /// and `sfen` before it.
    ///
    /// ```
    /// # use kogoma_rules::{Game, Variant};
    /// let game = Game::from_usi(&Variant::builtin("dobutsu")?, "startpos moves 2c2b 1a2b")?;
    /// assert_eq!(game.position().sfen(), "rk1/1b1/3/BKR b Pp 3");
    /// # Ok::<(), kogoma_rules::GameError>(())
    /// ```
    pub fn from_usi(variant: &Variant, line: &str) -> Result<Self, GameError> {
        Line::read(line)?.replay(variant)
    }

    /// As [`from_usi`](Self::from_usi), telling the game from the line as [`Variant::detect`]
    /// does and applying `switches` to it. `startpos` is Dobutsu's, unless the first move is off
    /// that board; then it is shogi's.
    pub fn detect_usi<S: AsRef<str>>(line: &str, switches: &[S]) -> Result<Self, GameError> {
        let line = Line::read(line)?;
        line.replay(&line.likely_variant()?.with_rules(switches)?)
    }

    /// The game as `sfen … moves …`, which is what follows `position` in USI.
    pub fn to_usi(&self) -> String {
        let mut line = format!("sfen {}", self.start());
        if !self.moves().is_empty() {
            line.push_str(" moves");
        }
        for mv in self.moves() {
            let _ = write!(line, " {mv}");
        }
        line
    }
}
