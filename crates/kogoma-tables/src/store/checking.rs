//! Checks that a table's values follow from the rules: all of them, or a sample.

use std::sync::atomic::{AtomicU64, Ordering};

use kogoma_rules::{Position, tr};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::Store;
use crate::memory::free_memory;
use crate::probe::{look_ahead, successors};
use crate::{Error, Probe, Table, Work, history, verify};

/// How many entries are drawn for one position before it is given up. Some tables have few or no
/// unfinished positions.
const DRAWS: usize = 1000;
/// The positions between two reports of progress.
const BATCH: u64 = 256;

impl Store {
    /// Checks every value of a table against the rules library, and counts the positions.
    /// The tables that its moves lead into must exist, and are taken on trust. It holds them all
    /// in memory, at about a byte a position.
    pub fn verify(&self, table: &Table, work: &Work) -> Result<u64, Error> {
        self.supply(table)?;
        let needs = table.subject.needs();
        let bytes: u64 = needs.iter().chain([&table.subject]).map(|it| it.cost().positions).sum();
        if let Some(free) = free_memory().filter(|&free| free < bytes && self.has(table)) {
            let (needed, free) = (bytes.div_ceil(1 << 20), free >> 20);
            return Err(Error::TooLarge(tr!(
                "verifying all of {table} needs about {needed} MiB of memory, and only {free} MiB are free; `kogoma verify --sample 1000000` needs little",
                "{table} の全体の検証には約{needed} MiBのメモリが必要ですが、空きは{free} MiBです。`kogoma verify --sample 1000000` なら少しで済みます"
            )));
        }
        work.run(|| {
            let own = self.load(&table.subject)?;
            let needs: Vec<_> =
                needs.iter().map(|need| self.load(need)).collect::<Result<_, _>>()?;
            table.subject.verify(&own, &needs, work)
        })
    }

    /// Checks `count` unfinished positions, drawn at random with repeats, and counts those that it
    /// found. Each must have the value of its best move, as probes give it.
    pub fn verify_sample(
        &self,
        table: &Table,
        count: u64,
        seed: u64,
        work: &Work,
    ) -> Result<u64, Error> {
        let open = self.open_table(table)?.ok_or_else(|| Error::Missing(table.to_string()))?;
        let (entries, origin) = (open.index.entry_count(), table.subject.origin());
        let check = |number: u64| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            random.set_stream(number);
            let drawn = (0..DRAWS).filter(|_| entries > 0).find_map(|_| {
                let entry = random.random_range(0..entries);
                let position = open.index.position(table.variant(), entry)?;
                position.outcome().is_none().then_some((entry, position))
            });
            let Some((entry, position)) = drawn else { return Ok(0) };
            let stored = self.stored(&open, entry)?;
            let reply =
                |(_, after): (_, Position)| Some((self.value(&after).ok()??, after.is_check()));
            let replies = || successors(&position).map(reply).collect();
            let trapped =
                history::is_trapped(table.variant(), stored, position.is_check(), replies);
            match look_ahead(self, &position)? {
                Some(found) if trapped.unwrap_or(found == stored) => Ok(1),
                found => Err(origin.wrong(position.sfen(), &verify::mismatch(stored, found))),
            }
        };
        let (task, done) = (tr!("verifying {table}", "{table} を検証中"), AtomicU64::new(0));
        let check_batch = |batch: u64| {
            let numbers = batch * BATCH..count.min((batch + 1).saturating_mul(BATCH));
            let checked = numbers.map(check).sum::<Result<u64, Error>>()?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            work.report(&task, done, count.div_ceil(BATCH)).map(|()| checked)
        };
        let batches = (0..count.div_ceil(BATCH)).into_par_iter().map(check_batch);
        work.run(|| batches.try_reduce(|| 0, |a, b| Ok(a + b)))
    }
}
