//! Counts over one ending.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Side, Variant, tr, with_raw};
use rayon::prelude::*;
use serde::Serialize;

use super::codes::ROWS_PER_CHUNK;
use super::layout::Layout;
use super::placement::turned;
use super::subject::Ending;
use crate::index::{Loaded, setup_of};
use crate::subject::Load;
use crate::{Error, Value, Verdict, Work};

/// The results in one ending, with the side named first to move and no symmetry folded.
/// Positions with a piece that could never move are left out, as no game reaches them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EndingCensus {
    /// The ending, such as `KGvKS`.
    pub material: String,
    /// The wins, draws and losses together.
    pub positions: u64,
    /// The positions that the mover wins.
    pub wins: u64,
    /// The positions that neither side can win.
    pub draws: u64,
    /// The positions that the mover loses.
    pub losses: u64,
    /// The plies of the longer of the longest win and the longest loss.
    pub longest_plies: u16,
    /// A win that takes longest.
    pub longest_win: Option<Longest>,
    /// A loss that takes longest.
    pub longest_loss: Option<Longest>,
}

/// A position that takes as long to win or lose as any in its ending.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Longest {
    /// The plies until the game is over.
    pub plies: u16,
    /// The position, with sente to move.
    pub sfen: String,
}

/// Counts the results with one side to move, on the current pool.
pub(crate) fn census(
    ending: &Ending,
    turn: Side,
    load: &Load,
    work: &Work,
) -> Result<EndingCensus, Error> {
    let Ending { variant, material } = ending;
    let table = (!ending.ends_at_once()).then(|| load(&ending.clone().shared())).transpose()?;
    let counter = Counter { variant, layout: ending.layout(), table, turn };
    let mut census = with_raw!(variant.start(), |tables, _| counter.count(tables, work))?;
    let mut material = material.clone();
    material.others.rotate_left(turn.index());
    census.material = material.to_string();
    census.positions = census.wins + census.draws + census.losses;
    let longest = [&census.longest_win, &census.longest_loss].into_iter().flatten();
    census.longest_plies = longest.map(|longest| longest.plies).max().unwrap_or(0);
    Ok(census)
}

struct Counter<'a> {
    variant: &'a Variant,
    layout: Layout,
    /// `None` where every game ends at once.
    table: Option<Loaded>,
    turn: Side,
}

impl Counter<'_> {
    fn count<B: Bits>(&self, tables: &Tables<B>, work: &Work) -> Result<EndingCensus, Error> {
        let (rows, task) = (self.layout.rows(), tr!("counting", "集計中"));
        let count_chunk = |chunk: usize| {
            let mut census = EndingCensus::default();
            for row in chunk * ROWS_PER_CHUNK..rows.min((chunk + 1) * ROWS_PER_CHUNK) {
                self.count_row(tables, row, &mut census);
            }
            work.report(&task, 0, 1).map(|()| census)
        };
        let add = |a: EndingCensus, b: EndingCensus| EndingCensus {
            wins: a.wins + b.wins,
            draws: a.draws + b.draws,
            losses: a.losses + b.losses,
            longest_win: a.longest_win.max(b.longest_win),
            longest_loss: a.longest_loss.max(b.longest_loss),
            ..a
        };
        let chunks = (0..rows.div_ceil(ROWS_PER_CHUNK)).into_par_iter();
        chunks.map(count_chunk).try_reduce(EndingCensus::default, |a, b| Ok(add(a, b)))
    }

    fn count_row<B: Bits>(&self, tables: &Tables<B>, row: usize, census: &mut EndingCensus) {
        let (layout, placement) = (&self.layout, self.layout.placement(row));
        let men = placement.men();
        if men.iter().any(|&(square, piece)| tables.attacks(piece, square, B::EMPTY).is_empty()) {
            return;
        }
        let (start, images) = (layout.start_of(self.turn, row), layout.images(men[0].0));
        for king in placement.valid(tables, self.turn).squares() {
            let board = || placement.board(tables, king, self.turn);
            let value = match &self.table {
                Some(table) => Value::from_code(table.code(start + layout.cell(king) as u64)),
                None => board()
                    .verdict(tables)
                    .map_or(Value::DRAW, |end| Value::of_outcome(end, self.turn)),
            };
            let (count, longest) = match value.result() {
                Verdict::Draw => (&mut census.draws, &mut None),
                Verdict::Win => (&mut census.wins, &mut census.longest_win),
                Verdict::Loss => (&mut census.losses, &mut census.longest_loss),
            };
            *count += images;
            if let Some(plies) =
                value.plies().filter(|&n| longest.as_ref().is_none_or(|l| n > l.plies))
            {
                *longest = Some(Longest { plies, sfen: self.sfen_with_sente_to_move(&board()) });
            }
        }
    }

    fn sfen_with_sente_to_move<B: Bits>(&self, board: &Board<B>) -> String {
        let mut setup = setup_of(self.variant, board);
        if setup.turn == Side::Gote {
            let turn_round = |(&square, &piece)| (self.layout.turn_round(square), turned(piece));
            setup.board = setup.board.iter().map(turn_round).collect();
            setup.turn = Side::Sente;
        }
        setup.to_string()
    }
}
