//! A table's file, both as it is and with its checksums made right, to reach what lies behind them.

#![no_main]

use std::sync::LazyLock;

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Probe, Store, Table};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

/// Follows the format in docs/tables.md.
fn reseal(bytes: &mut [u8]) -> Option<()> {
    let label = u32::from_le_bytes(*bytes.get(12..)?.first_chunk()?) as usize;
    let blocks = u64::from_le_bytes(*bytes.get(24..)?.first_chunk()?).div_ceil(1 << 14) as usize;
    let records = 32 + label..32 + label + 12 * blocks;
    let mut start = records.end + 4;
    for record in records.clone().step_by(12) {
        let is_last = record + 12 == records.end;
        let stated = u64::from_le_bytes(*bytes.get(record..)?.first_chunk()?) as usize;
        let end = if is_last { bytes.len() } else { stated };
        let checksum = crc32fast::hash(bytes.get(start..end)?);
        bytes[record..record + 8].copy_from_slice(&(end as u64).to_le_bytes());
        bytes[record + 8..record + 12].copy_from_slice(&checksum.to_le_bytes());
        start = end;
    }
    let checksum = crc32fast::hash(bytes.get(..records.end)?);
    bytes.get_mut(records.end..records.end + 4)?.copy_from_slice(&checksum.to_le_bytes());
    Some(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let dobutsu = Variant::builtin("dobutsu").unwrap();
    let position = Position::from_sfen(&dobutsu, "k2/3/3/2K b RP").unwrap();
    let table = Table::of(&position).unwrap();
    let mut sealed = bytes.to_vec();
    reseal(&mut sealed);
    for file in [bytes, &sealed] {
        let store = Store::at(FOLDER.path());
        std::fs::write(store.path(&table), file).unwrap();
        let _ = (store.list(true), store.rank(&position));
    }
});
