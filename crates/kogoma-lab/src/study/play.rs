//! One game of self-play.

use kogoma_engine::{Control, Engine, Evaluation, Limits};
use kogoma_rules::{Move, Side};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Strength, Study};
use crate::opening;

/// How a game of a study came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// Sente won.
    Sente,
    /// Gote won.
    Gote,
    /// The rules declared a draw.
    Draw,
    /// It was stopped at the move cap.
    Capped,
}

/// A game of a study, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayedGame {
    /// Its number in the whole study, from 0.
    pub game: u64,
    /// How it came out.
    pub result: GameResult,
    /// The outcome's reason, or `move-cap`.
    pub reason: String,
    /// Its length, the opening included.
    pub plies: u32,
    /// The legal moves, summed over the positions in which a move was played.
    pub choices: u64,
    /// Its moves in USI, with spaces between them.
    pub moves: String,
}

impl Study {
    /// Plays the game with this number. It is `None` only if `control` stops it.
    pub fn play(&self, index: u64, control: &Control) -> Option<PlayedGame> {
        let mut rng = opening::randomness(self.seed, index);
        let (mut game, first) = (self.start.clone(), self.start.moves().len());
        opening::play(&mut game, self.opening_plies.min(self.max_plies), &mut rng);
        let mut searcher = self.searcher();
        while game.outcome().is_none() && game.moves().len() - first < self.max_plies as usize {
            let mv = match &mut searcher {
                Some((engine, limits)) => {
                    engine.analyse_with(&game, limits, control, |_| {}).best_move()
                }
                None => game.legal_moves().choose(&mut rng).copied(),
            };
            if control.is_stopped() {
                return None;
            }
            game.play(mv.expect("an unfinished game has a move")).expect("the move is legal");
        }

        let moves = &game.moves()[first..];
        let faced = &game.positions()[first..game.moves().len()];
        let outcome = game.outcome();
        Some(PlayedGame {
            game: index,
            result: match outcome.map(|outcome| outcome.winner) {
                Some(Some(Side::Sente)) => GameResult::Sente,
                Some(Some(Side::Gote)) => GameResult::Gote,
                Some(None) => GameResult::Draw,
                None => GameResult::Capped,
            },
            reason: outcome.map_or(crate::MOVE_CAP, |outcome| outcome.reason.as_str()).to_owned(),
            plies: moves.len() as u32,
            choices: faced.iter().map(|position| position.perft(1)).sum(),
            moves: moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        })
    }

    /// A new engine for each game, so that none remembers another.
    fn searcher(&self) -> Option<(Engine, Limits)> {
        let Strength::Nodes(nodes) = self.strength else { return None };
        let mut engine = Engine::new();
        engine.set_hash_size((nodes / 10_000).clamp(1, 256) as usize);
        engine.set_evaluation(if self.learned { Evaluation::Best } else { Evaluation::Derived });
        Some((engine, Limits::default().nodes(nodes)))
    }
}
