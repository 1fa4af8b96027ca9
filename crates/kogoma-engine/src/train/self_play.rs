//! Quick, varied games of the engine against itself.

use std::iter;
use std::ops::Range;

use kogoma_rules::{Game, Move, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::games::{Games, Record};
use super::{Untrainable, check_trainable, stretch};
use crate::eval::{Knowledge, Role};
use crate::level::misjudgement;
use crate::score::Value;
use crate::search::{Job, Memory, Timer, system_time};
use crate::{Analysis, Control, Evaluation, Limits, Score};

/// A game is called a draw after this many plies, or as many as `STAGNANT_PLIES`
/// without a capture or a promotion. Both grow with the board's [`stretch`].
const LONGEST_GAME: usize = 400;
const STAGNANT_PLIES: usize = 80;
/// Most games end once both sides agree on a lead this large; the rest show how to finish.
const RESIGNATION: Value = 1_800;
const RESIGNING_SHARE: f64 = 0.8;
/// An opening that leaves either side further ahead than this is drawn again, a few times at most.
/// On a small board most random ones decide the game, which then teaches little.
const FAIR_LEAD: Value = 500;
const REDRAWS: usize = 8;
/// Each game's moves are misjudged by a whim from this range, for variety.
const WHIMS: Range<f64> = 2.0..25.0;

/// A numbered series of games, each the same whoever plays it and in whatever order.
pub struct SelfPlay {
    knowledge: Knowledge,
    limits: Limits,
    seed: u64,
}

impl SelfPlay {
    /// The series with this seed, in which each move is searched for `nodes`.
    pub fn new(
        variant: &Variant,
        evaluation: &Evaluation,
        nodes: u64,
        seed: u64,
    ) -> Result<Self, Untrainable> {
        check_trainable(variant)?;
        Ok(Self {
            knowledge: Knowledge::new(variant, evaluation, Role::Best),
            limits: Limits::default().nodes(nodes),
            seed,
        })
    }

    /// Plays the games with these numbers. If it is stopped, it returns those that it finished.
    pub fn play(&self, numbers: impl IntoIterator<Item = u64>, control: &Control) -> Games {
        let mut memory = Memory::new(1 << 19, 1);
        let play = |number| self.play_one(number, &mut memory, control);
        let records = numbers.into_iter().map_while(play).collect();
        Games { variant: self.knowledge.variant().clone(), records }
    }

    fn play_one(&self, number: u64, memory: &mut Memory, control: &Control) -> Option<Record> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number);
        memory.clear();
        let mut game = self.fair_opening(&mut rng, memory, control);
        let (whim, resigns) = (rng.random_range(WHIMS), rng.random_bool(RESIGNING_SHARE));
        let (mut values, mut stagnant) = (Vec::<Value>::new(), 0);
        let stretch = stretch(self.knowledge.variant());
        let result = loop {
            if let Some(line) = crate::exact::by_the_rules(&game, &self.limits) {
                break line.score.centipawns().signum();
            }
            if game.moves().len() >= LONGEST_GAME * stretch || stagnant >= STAGNANT_PLIES * stretch
            {
                break 0;
            }
            let moves: Vec<_> = game
                .legal_moves()
                .into_iter()
                .map(|mv| (mv, misjudgement(&mut rng, whim)))
                .collect();
            let analysis = self.search(&game, &moves, memory, control);
            if control.is_stopped() {
                return None;
            }
            let (mv, value) = (analysis.lines[0].moves[0], analysis.score().centipawns());
            let is_agreed = values.last().is_some_and(|&theirs| value.min(-theirs) >= RESIGNATION);
            if resigns && is_agreed || matches!(analysis.score(), Score::Win(_)) {
                break 1;
            }
            let progresses = mv.is_promotion() || game.position().piece_at(mv.to()).is_some();
            stagnant = if progresses { 0 } else { stagnant + 1 };
            values.push(value);
            game.play(mv).expect("the search chose among the legal moves");
        };
        Some(Record { moves: game.moves().to_vec(), values, result })
    }

    fn fair_opening(&self, rng: &mut ChaCha8Rng, memory: &mut Memory, control: &Control) -> Game {
        let mut draw = || random_opening(self.knowledge.variant(), rng);
        let is_fair = |game: &Game| {
            let moves: Vec<_> = game.legal_moves().into_iter().map(|mv| (mv, 0)).collect();
            !moves.is_empty()
                && self.search(game, &moves, memory, control).score().centipawns().abs()
                    <= FAIR_LEAD
        };
        iter::repeat_with(&mut draw).take(REDRAWS).find(is_fair).unwrap_or_else(draw)
    }

    fn search(
        &self,
        game: &Game,
        moves: &[(Move, Value)],
        memory: &mut Memory,
        control: &Control,
    ) -> Analysis {
        let limits = &self.limits;
        let job = Job {
            game,
            moves,
            multipv: 1,
            limits,
            control,
            knowledge: &self.knowledge,
            oracle: None,
        };
        memory.search(&job, Timer::start(system_time(), limits, Default::default()), &mut |_| {})
    }
}

/// A few random moves; more on a larger board, where each matters less.
fn random_opening(variant: &Variant, rng: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(variant);
    for _ in 0..rng.random_range(2..=2 + variant.squares().count() / 5) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play(mv).expect("the move is one of the legal ones");
        }
    }
    game
}
