//! The engine: its settings, its memory, and the choice between tables, search and levels.

use std::sync::Arc;
use std::time::Duration;

use kogoma_rules::{Game, Move, Variant};
use kogoma_tables::Probe;

use crate::eval::{Knowledge, Role};
use crate::exact::{self, Oracle};
use crate::level::{Chooser, Style};
use crate::score::Value;
use crate::search::{Job, Memory, Report, TimeSource, Timer, system_time};
use crate::{Analysis, Control, Evaluation, Level, Limits, Line, Score};

/// Searches positions of any game, and remembers what it finds for the next search.
///
/// On one thread it spawns none, and with limits on depth or nodes alone its
/// answers depend only on the calls made since [`new`](Self::new) or [`clear`](Self::clear).
///
/// ```
/// use kogoma_engine::{Engine, Level, Limits};
/// use kogoma_rules::{Game, Variant};
///
/// let (mut engine, mut game) = (Engine::new(), Game::new(&Variant::builtin("minishogi")?));
/// let reply = engine.choose(&game, "3".parse::<Level>()?, &Limits::default(), 7);
/// game.play(reply.expect("the game is not over"))?;
///
/// engine.set_multipv(3);
/// let analysis = engine.analyse(&game, &Limits::default().nodes(5_000));
/// assert_eq!(analysis.lines.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    hash_bytes: usize,
    threads: usize,
    multipv: usize,
    evaluation: Evaluation,
    move_overhead: Duration,
    tables: Option<Arc<dyn Probe>>,
    time: TimeSource,
    /// For each role. It and the memory are made on first use, so an engine is cheap to set up.
    knowledge: [Option<Arc<Knowledge>>; 2],
    memory: Option<Memory>,
}

/// One call's arguments.
#[derive(Clone, Copy)]
struct Request<'a> {
    game: &'a Game,
    limits: &'a Limits,
    control: &'a Control,
    /// The level and seed of an opponent; `None` in analysis.
    opponent: Option<(Level, u64)>,
}

impl Engine {
    /// The largest hash table, in MiB.
    pub const MAX_HASH_SIZE: usize = if usize::BITS > 32 { 1 << 16 } else { 1 << 10 };
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    /// An engine with one thread, a hash table of 16 MiB, its best evaluation and no tables.
    pub fn new() -> Self {
        Self {
            hash_bytes: 16 << 20,
            threads: 1,
            multipv: 1,
            evaluation: Evaluation::Best,
            move_overhead: Duration::from_millis(20),
            tables: None,
            time: system_time(),
            knowledge: [None, None],
            memory: None,
        }
    }

    /// Sets the hash table's size in MiB, from 1 to [`MAX_HASH_SIZE`](Self::MAX_HASH_SIZE).
    /// It gets less if memory is short.
    pub fn set_hash_size(&mut self, mebibytes: usize) {
        let bytes = mebibytes.clamp(1, Self::MAX_HASH_SIZE) << 20;
        if std::mem::replace(&mut self.hash_bytes, bytes) != bytes {
            self.memory = None;
        }
    }

    /// Sets the number of threads, from 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, Self::MAX_THREADS);
        if std::mem::replace(&mut self.threads, threads) != threads {
            self.memory = None;
        }
    }

    /// Sets how many of the best moves get a line and a score.
    pub fn set_multipv(&mut self, lines: usize) {
        self.multipv = lines.max(1);
    }

    /// Chooses the evaluation.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.knowledge = [None, None];
    }

    /// Sets the time that a move is expected to lose on its way to the clock.
    pub fn set_move_overhead(&mut self, overhead: Duration) {
        self.move_overhead = overhead;
    }

    /// Gives the engine exact values to use wherever they exist. It searches where
    /// a table is missing or cannot be read.
    pub fn set_tables(&mut self, tables: Option<Arc<dyn Probe>>) {
        self.tables = tables;
    }

    /// Replaces the system's clock by a function that gives the time since any fixed
    /// moment. In a browser, limits on time need one.
    pub fn set_time_source(&mut self, now: impl Fn() -> Duration + Send + Sync + 'static) {
        self.time = Arc::new(now);
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        if let Some(memory) = &mut self.memory {
            memory.clear();
        }
    }

    /// Allocates and loads now what the first search of this game would, off the clock.
    pub fn prepare(&mut self, variant: &Variant) {
        self.knowledge_of(variant, Role::Best);
        self.memory();
    }

    /// Finds the best moves in the game's present position.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.analyse_with(game, limits, &Control::new(), |_| {})
    }

    /// As [`analyse`](Self::analyse), steered by `control`. It calls `report` after
    /// each iteration, last with what it returns.
    pub fn analyse_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.answer(Request { game, limits, control, opponent: None }, &mut report)
    }

    /// The move of an opponent of this level, unless the game is over.
    ///
    /// The seed is mixed with the position, so one serves a whole game. Levels 1 to 12
    /// have limits of their own, which `limits` can only tighten. [`Level::BEST`]
    /// thinks for as long as `limits` allow, or for a million nodes if they are empty.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: &Limits,
        seed: u64,
    ) -> Option<Move> {
        self.choose_with(game, level, limits, seed, &Control::new(), |_| {}).best_move()
    }

    /// As [`choose`](Self::choose), steered and reported as [`analyse_with`](Self::analyse_with) is.
    /// The analysis is the level's own view, and its first line starts with the chosen move.
    pub fn choose_with(
        &mut self,
        game: &Game,
        level: Level,
        limits: &Limits,
        seed: u64,
        control: &Control,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.answer(Request { game, limits, control, opponent: Some((level, seed)) }, &mut report)
    }

    fn answer(&mut self, request: Request, report: Report) -> Analysis {
        let mut last_report = None;
        let analysis = self.think(request, &mut |analysis| {
            report(analysis);
            last_report = Some((analysis.nodes, analysis.lines.clone()));
        });
        if last_report
            .is_none_or(|(nodes, lines)| nodes != analysis.nodes || lines != analysis.lines)
        {
            report(&analysis);
        }
        request.control.hold_answer(request.limits);
        analysis
    }

    fn think(&mut self, request: Request, report: Report) -> Analysis {
        let Request { game, limits, control, opponent } = request;
        let timer = Timer::start(self.time.clone(), limits, self.move_overhead);
        if let Some(line) = exact::by_the_rules(game, limits) {
            return Analysis::unsearched(vec![line], true);
        }
        let moves = candidates(game, limits);
        let copy = opponent.and_then(|(level, _)| level.symmetry()?.reply(game));
        if let Some(copy) = copy.filter(|copy| moves.contains(copy)) {
            let line = Line { score: Score::Estimate(0), moves: vec![copy] };
            return Analysis::unsearched(vec![line], false);
        }
        let mut chooser = opponent.map(|(level, seed)| Chooser::new(level, seed, game));
        let style = chooser.as_ref().map_or(Style::Best, |chooser| chooser.style);
        let role = if matches!(style, Style::Best) { Role::Best } else { Role::Level };
        let knowledge = self.knowledge_of(game.variant(), role);
        if let (Some(chooser), Style::Novice(habits)) = (&mut chooser, style) {
            return Analysis::unsearched(
                vec![chooser.as_novice(&habits, game, &moves, &knowledge)],
                false,
            );
        }

        let tables = self.tables.clone().filter(|_| matches!(style, Style::Best));
        let oracle = tables.as_deref().map(|tables| Oracle::new(tables, game.variant()));
        if let Some(oracle) = &oracle
            && let Some(mut ranked) = oracle.rank(game, &moves)
        {
            if let Some(chooser) = &mut chooser {
                chooser.put_hardest_first(oracle, game.position(), &mut ranked);
            }
            let lines =
                ranked.iter().take(self.multipv).map(|&(mv, score)| oracle.line(game, mv, score));
            return Analysis {
                time: timer.elapsed(),
                ..Analysis::unsearched(lines.collect(), true)
            };
        }

        let mut bias = || -> Value { chooser.as_mut().map_or(0, Chooser::bias) };
        let job = Job {
            game,
            moves: &moves.iter().map(|&mv| (mv, bias())).collect::<Vec<_>>(),
            multipv: self.multipv,
            limits: &chooser
                .as_ref()
                .map_or_else(|| limits.clone(), |chooser| chooser.tighten(limits)),
            control,
            knowledge: &knowledge,
            oracle: oracle.as_ref(),
        };
        match style {
            Style::Best => self.memory().search(&job, timer, report),
            // A fresh memory keeps earlier searches from lengthening a level's foresight.
            _ => Memory::new(1 << 18, 1).search(&job, timer, report),
        }
    }

    fn memory(&mut self) -> &mut Memory {
        self.memory.get_or_insert_with(|| Memory::new(self.hash_bytes, self.threads))
    }

    fn knowledge_of(&mut self, variant: &Variant, role: Role) -> Arc<Knowledge> {
        let known = self.knowledge[role as usize].as_ref();
        if let Some(knowledge) = known.filter(|known| known.variant() == variant) {
            return knowledge.clone();
        }
        if role == Role::Best {
            self.clear();
        }
        let knowledge = Knowledge::new(variant, &self.evaluation, role);
        self.knowledge[role as usize].insert(Arc::new(knowledge)).clone()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

/// The legal moves that the limits let the engine consider.
fn candidates(game: &Game, limits: &Limits) -> Vec<Move> {
    let mut moves = game.legal_moves();
    if moves.iter().any(|mv| limits.searchmoves.contains(mv)) {
        moves.retain(|mv| limits.searchmoves.contains(mv));
    }
    moves
}
