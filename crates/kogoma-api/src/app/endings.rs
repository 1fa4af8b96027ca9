//! The small endings of a game without drops: which there are, and what their tables say.

use kogoma_rules::{Kind, Piece, Position, Setup, Side, Variant};
use kogoma_tables::{EndingCensus, State, Store, Table, Work};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::RuleSet;
use super::{Code, Context, Error, Nothing};
use crate::host::Job;

/// A larger ending takes minutes and gigabytes, and is for the command line.
const MOST_PIECES: usize = 4;
const SAMPLES: usize = 40;

#[derive(Serialize, ToSchema)]
pub(super) struct EndingList {
    endings: Vec<EndingInfo>,
    /// Why there are none.
    unsolvable: Option<Unsolvable>,
}

/// Rules under which no table would be exact.
#[derive(Serialize, ToSchema)]
struct Unsolvable {
    reason: String,
    /// Those of the game's switches that are each enough to cause this.
    switches: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct EndingInfo {
    #[schema(example = "KGvKS")]
    material: String,
    /// Its table is there, and sound.
    solved: bool,
    /// Its table is there, but must be solved again.
    damaged: bool,
    /// Its solve, if that is waiting, is under way or has failed.
    job: Option<Job>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct EndingRequest {
    #[serde(flatten)]
    rule_set: RuleSet,
    material: String,
    #[serde(default)]
    seed: u64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Explored {
    /// As `kogoma census --material` gives it.
    #[schema(value_type = shape::EndingCensus)]
    census: EndingCensus,
    /// Random unfinished positions, as SFEN.
    samples: Vec<String>,
}

/// The fields of the tables' types that the page reads.
#[allow(dead_code, reason = "they only describe, and are never built")]
mod shape {
    use utoipa::ToSchema;

    #[derive(ToSchema)]
    pub struct EndingCensus {
        positions: u64,
        wins: u64,
        draws: u64,
        losses: u64,
        longest_win: Option<Longest>,
        longest_loss: Option<Longest>,
    }

    #[derive(ToSchema)]
    struct Longest {
        plies: u16,
        sfen: String,
    }
}

fn store(context: Context<'_>) -> Result<&Store, Error> {
    context.host.store().ok_or_else(|| Error::new(Code::NoTable, "this host keeps no tables"))
}

impl EndingRequest {
    fn table(&self) -> Result<Table, Error> {
        let endings = Table::endings(&self.rule_set.variant()?, MOST_PIECES)?;
        endings.into_iter().find(|table| table.pieces() == self.material).ok_or_else(|| {
            Error::new(Code::NoTable, "that is not one of the endings that `endings` lists")
        })
    }
}

pub(super) fn list(rule_set: RuleSet, context: Context) -> Result<EndingList, Error> {
    let (store, variant) = (store(context)?, rule_set.variant()?);
    let describe = |table: &Table| {
        // In this order, a solve that ends meanwhile is never taken for one that has not begun.
        let (job, state) = (context.host.job(table), store.state(table)?);
        let (solved, damaged) = (matches!(state, State::Sound), matches!(state, State::Damaged(_)));
        Ok(EndingInfo { material: table.pieces(), solved, damaged, job })
    };
    Ok(match Table::endings(&variant, MOST_PIECES) {
        Ok(tables) => {
            let endings = tables.iter().map(describe).collect::<Result<_, Error>>()?;
            EndingList { endings, unsolvable: None }
        }
        Err(cause) => {
            let unsolvable = Unsolvable { reason: cause.to_string(), switches: blamed(&variant) };
            EndingList { endings: Vec::new(), unsolvable: Some(unsolvable) }
        }
    })
}

fn blamed(variant: &Variant) -> Vec<String> {
    let has_endings = |switches: &[String]| {
        let alone = Variant::builtin(variant.name()).and_then(|it| it.with_rules(switches));
        alone.is_ok_and(|alone| Table::endings(&alone, MOST_PIECES).is_ok())
    };
    let mut switches = variant.switches();
    switches.retain(|switch| has_endings(&[]) && !has_endings(std::slice::from_ref(switch)));
    switches
}

pub(super) fn solve(request: EndingRequest, context: Context) -> Result<Nothing, Error> {
    context.host.solve(request.table()?);
    Ok(Nothing {})
}

pub(super) fn explore(request: EndingRequest, context: Context) -> Result<Explored, Error> {
    let (table, store) = (request.table()?, store(context)?);
    let variant = table.variant();
    let census = store.ending_census(variant, &request.material, &Work::new().threads(1));
    let census = census.map_err(|cause| Error::new(Code::NoTable, cause))?;
    let mut rng = ChaCha8Rng::seed_from_u64(request.seed);
    let attempts = (0..10 * SAMPLES).filter_map(|_| scatter(variant, &request.material, &mut rng));
    Ok(Explored { census, samples: attempts.take(SAMPLES).map(|it| it.sfen()).collect() })
}

/// Puts the pieces down at random, unless that gives a position that no game goes on from.
fn scatter(variant: &Variant, material: &str, rng: &mut ChaCha8Rng) -> Option<Position> {
    let pieces = material.split('v').zip(Side::BOTH).flat_map(|(letters, side)| {
        let kinds = letters.split_inclusive(char::is_alphabetic);
        kinds.filter_map(move |kind| Some(Piece::new(side, kind.parse::<Kind>().ok()?)))
    });
    let mut squares: Vec<_> = variant.squares().collect();
    squares.shuffle(rng);
    let mut setup = Setup::empty(variant);
    setup.board.extend(squares.into_iter().zip(pieces));
    let can_move = setup.board.iter().all(|(&square, piece)| {
        let info = variant.piece(piece.kind());
        let mut ways = info.into_iter().flat_map(|info| info.steps.iter().chain(&info.slides));
        ways.any(|&offset| variant.step(piece.side(), square, offset).is_some())
    });
    Position::from_setup(variant, &setup).ok().filter(|it| can_move && it.outcome().is_none())
}
