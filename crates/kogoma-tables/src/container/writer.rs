//! Writes a table's entries in order, compressing them on the current pool.

use std::io::{self, Seek, SeekFrom, Write};

use rayon::prelude::*;
use zstd::bulk::Compressor;

use super::head::{Head, Record};
use super::{BLOCK_ENTRIES, Draft, Journal};
use crate::Error;
use crate::label::Label;

/// Higher levels save about 1% of Dobutsu's table, in much more time.
const ZSTD_LEVEL: i32 = 1;
/// The blocks that are held in memory between compressing and writing.
const BATCH_BLOCKS: usize = 1024;

pub(crate) struct Writer {
    draft: Draft,
    head: Head,
    /// The entries of a block that is not yet full.
    pending: Vec<u16>,
    received: u64,
}

impl Writer {
    pub fn new(mut draft: Draft, label: Label, entries: u64) -> Result<Self, Error> {
        let head = Head { label, entries, records: Vec::new() };
        draft.write(|file| file.seek(SeekFrom::Start(head.start(0))))?;
        Ok(Self { draft, head, pending: Vec::new(), received: 0 })
    }

    /// Adds the next entries, as `u8` or `u16`: 0 for a draw, or else the plies
    /// and one more. Runs of a few million keep every thread busy.
    pub fn append<T: Copy + Into<u16> + Sync>(&mut self, codes: &[T]) -> Result<(), Error> {
        self.received += codes.len() as u64;
        let (filling, codes) = codes.split_at(codes.len().min(BLOCK_ENTRIES - self.pending.len()));
        self.pending.extend(filling.iter().map(|&code| code.into()));
        if self.pending.len() == BLOCK_ENTRIES {
            self.flush()?;
        }
        let (whole, rest) = codes.split_at(codes.len() - codes.len() % BLOCK_ENTRIES);
        self.pending.extend(rest.iter().map(|&code| code.into()));
        whole.chunks(BATCH_BLOCKS * BLOCK_ENTRIES).try_for_each(|batch| self.write_blocks(batch))
    }

    /// The table's journal, which outlives a solve that is stopped or killed.
    pub fn journal(&self, parts: usize) -> Result<Journal, Error> {
        Journal::open(&self.draft.target, &self.head.label, parts)
    }

    /// Puts the whole table under its own name, and deletes its journal if it has one.
    pub fn finish(mut self) -> Result<(), Error> {
        assert_eq!(self.received, self.head.entries, "a solver must write every entry once");
        self.flush()?;
        let head = self.head.to_bytes();
        self.draft.write(|file| file.rewind().and_then(|()| file.write_all(&head)))?;
        let journal = Journal::path_of(&self.draft.target);
        self.draft.publish()?;
        let _ = std::fs::remove_file(journal);
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Error> {
        let pending = std::mem::take(&mut self.pending);
        self.write_blocks(&pending)
    }

    fn write_blocks<T: Copy + Into<u16> + Sync>(&mut self, codes: &[T]) -> Result<(), Error> {
        let head = &mut self.head;
        self.draft.write(|file| {
            let runs = codes.par_chunks(16 * BLOCK_ENTRIES).map(pack);
            for (bytes, records) in runs.collect::<io::Result<Vec<_>>>()? {
                let start = head.start(head.records.len());
                head.records.extend(records.iter().map(|r| Record { end: start + r.end, ..*r }));
                file.write_all(&bytes)?;
            }
            Ok(())
        })
    }
}

/// Compresses some blocks. The records count from the first one's start.
fn pack<T: Copy + Into<u16>>(codes: &[T]) -> io::Result<(Vec<u8>, Vec<Record>)> {
    let mut zstd = Compressor::new(ZSTD_LEVEL)?;
    let (mut bytes, mut records) = (Vec::new(), Vec::new());
    for block in codes.chunks(BLOCK_ENTRIES) {
        let half = |half: usize| block.iter().map(move |&code| code.into().to_le_bytes()[half]);
        let mut plain: Vec<u8> = half(0).collect();
        if half(1).any(|high| high != 0) {
            plain.extend(half(1));
        }
        let packed = zstd.compress(&plain)?;
        bytes.extend(&packed);
        records.push(Record { end: bytes.len() as u64, checksum: crc32fast::hash(&packed) });
    }
    Ok((bytes, records))
}
