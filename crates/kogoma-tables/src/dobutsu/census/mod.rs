//! Counts over the whole game, in the terms of Tanaka's analysis of 2009.

mod counting;
mod reach;
mod results;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kogoma_rules::{Move, Position, tr, with_raw};
use rayon::prelude::*;
use serde::Serialize;

use self::counting::{Counter, Tally};
use self::reach::Reach;
use self::results::Results;
use super::Dobutsu;
use crate::index::setup_of;
use crate::sliced::layout::Layout;
use crate::subject::{Load, Subject};
use crate::{Error, Work};

/// The words that a thread counts at a time.
const RUN: usize = 4096;

/// The figures of a census. Apart from `arrangements`, the board is turned so
/// that sente moves, and mirror images are one position. From `wins` on they
/// count the reachable positions that are not terminal.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// Every way to place the pieces, with sente to move.
    pub arrangements: u64,
    /// What the start leads to without moving on from a terminal position.
    pub reachable: u64,
    /// The mover can capture the lion.
    pub terminal_wins: u64,
    /// Otherwise, the enemy lion stands on the mover's home rank.
    pub terminal_losses: u64,
    /// The other reachable positions.
    pub non_terminal: u64,
    /// The mover wins.
    pub wins: u64,
    /// Neither side can force a win.
    pub draws: u64,
    /// The mover loses.
    pub losses: u64,
    /// The length of the game under perfect play; `None` if it is a draw.
    pub start_plies: Option<u16>,
    /// The plies of the longest win.
    pub longest_win: u16,
    /// The positions with so long a win.
    pub longest_win_positions: u64,
    /// The moves of all positions, those into attack included.
    pub moves: u64,
    /// The most moves in one position.
    pub most_moves: u8,
    /// The positions with so many.
    pub most_moves_positions: u64,
    /// The positions without a move.
    pub stalemates: u64,
    /// The losses whose twin, with the other side to move, is reachable and a loss too.
    pub zugzwangs: u64,
    /// The zugzwangs that are their own twin.
    pub symmetric_zugzwangs: u64,
    /// Only a chick's drop on the far rank keeps the win or the draw.
    pub last_rank_drop_only: u64,
    /// The wins among those.
    pub last_rank_drop_only_wins: u64,
    /// Win, draw or loss changes when that drop is banned.
    pub changed_without_last_rank_drop: u64,
    /// The wins and losses of each length.
    pub positions_by_plies: BTreeMap<u16, u64>,
    /// The positions with each number of moves.
    pub positions_by_moves: BTreeMap<u8, u64>,
    /// A game in which both sides play perfectly; empty if it would be a draw.
    #[serde(skip)]
    pub line: Vec<Move>,
    #[serde(skip)]
    positions: BTreeMap<Notable, Vec<Position>>,
}

/// A figure whose positions a [`Census`] lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described at its figure")]
pub enum Notable {
    LongestWins,
    MostMoves,
    Stalemates,
    Zugzwangs,
    SymmetricZugzwangs,
    LastRankDropOnly,
    LastRankDropOnlyWins,
    ChangedWithoutLastRankDrop,
}

impl Notable {
    /// Every figure whose positions are listed.
    pub const ALL: &[Self] = &[
        Self::LongestWins,
        Self::MostMoves,
        Self::Stalemates,
        Self::Zugzwangs,
        Self::SymmetricZugzwangs,
        Self::LastRankDropOnly,
        Self::LastRankDropOnlyWins,
        Self::ChangedWithoutLastRankDrop,
    ];

    /// Its name in `kogoma census --list`.
    pub fn name(self) -> &'static str {
        match self {
            Self::LongestWins => "longest-wins",
            Self::MostMoves => "most-moves",
            Self::Stalemates => "stalemates",
            Self::Zugzwangs => "zugzwangs",
            Self::SymmetricZugzwangs => "symmetric-zugzwangs",
            Self::LastRankDropOnly => "last-rank-drop-only",
            Self::LastRankDropOnlyWins => "last-rank-drop-only-wins",
            Self::ChangedWithoutLastRankDrop => "changed-without-last-rank-drop",
        }
    }
}

impl Census {
    /// The positions behind a figure, with sente to move.
    pub fn positions(&self, notable: Notable) -> &[Position] {
        self.positions.get(&notable).map_or(&[], Vec::as_slice)
    }
}

/// Counts from the variant's start, on the current pool. It leaves the start's value and the line
/// to its caller.
pub(crate) fn take(dobutsu: &Dobutsu, load: &Load, work: &Work) -> Result<Census, Error> {
    let load = |dobutsu: &Dobutsu| load(&(Arc::new(dobutsu.sliced()) as Arc<dyn Subject>));
    let (Dobutsu { variant, cast, .. }, game) = (dobutsu, &dobutsu.game());
    let start = variant.start();
    let seen = with_raw!(start, |_, board| cast.see(board));
    let reach = Reach::from(game, seen.expect("the game was told from its start"), work)?;
    let layout = Layout::new(game);
    let with_ban = Results::new(&layout, &load(&dobutsu.without_last_rank_drops())?)?;
    let values = load(dobutsu)?;
    let results = Results::new(&layout, &values)?;
    let counter = Counter::new(game, &reach, &layout, &values, [&results, &with_ban]);

    let (words, done) = (reach.layout.words(), AtomicU64::new(0));
    let count_run = |first: usize| {
        let tally = counter.count(first..words.min(first + RUN));
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        work.report(&tr!("counting", "集計中"), done, words.div_ceil(RUN) as u64).map(|()| tally)
    };
    let runs = (0..words).into_par_iter().step_by(RUN).with_max_len(1).map(count_run);
    let tally = runs.try_reduce(Tally::default, |a, b| Ok::<_, Error>(a.merge(b)))?;

    Ok(tally.into_census(|(word, state)| {
        with_raw!(start, |tables, _| {
            let board = cast.board(tables, game.held, reach.layout.placement(word), state)?;
            Position::from_setup(variant, &setup_of(variant, &board)).ok()
        })
    }))
}
