//! Reads a table's blocks on demand.

use std::cell::RefCell;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use zstd::bulk::Decompressor;

use super::BLOCK_ENTRIES;
use super::fault::{Failure, Fault};
use super::head::Head;
use crate::label::Label;

/// A run of entries: their low bytes, then their high bytes unless all are 0.
pub(crate) struct Block {
    bytes: Box<[u8]>,
    entries: usize,
}

impl Block {
    #[inline]
    pub fn code(&self, n: usize) -> u16 {
        u16::from_le_bytes([self.bytes[n], self.bytes.get(self.entries + n).copied().unwrap_or(0)])
    }

    /// Copies the entries from `first` on, as many as it has and `codes` holds, and counts them.
    #[inline(always)]
    pub fn copy(&self, first: usize, codes: &mut [u16]) -> usize {
        let (low, high) = self.bytes.split_at(self.entries);
        codes.iter_mut().zip(&low[first..]).for_each(|(code, &low)| *code = low.into());
        for (code, &high) in codes.iter_mut().zip(high.get(first..).unwrap_or_default()) {
            *code |= u16::from(high) << 8;
        }
        codes.len().min(self.entries - first)
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }
}

/// An open file whose head is sound.
pub(crate) struct Reader {
    file: Mutex<File>,
    head: Head,
}

impl Reader {
    /// Opens a file, if there is one.
    pub fn open(path: &Path) -> Result<Option<Self>, Failure> {
        let mut file = match File::open(path) {
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let bytes = file.metadata()?.len();
        let head = Head::read(&mut file, bytes)?;
        Ok(Some(Self { file: Mutex::new(file), head }))
    }

    pub fn label(&self) -> &Label {
        &self.head.label
    }

    pub fn entries(&self) -> u64 {
        self.head.entries
    }

    pub fn blocks(&self) -> usize {
        self.head.records.len()
    }

    pub fn block(&self, block: usize) -> Result<Block, Failure> {
        thread_local!(static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default());
        let rest = self.entries() - block as u64 * BLOCK_ENTRIES as u64;
        let entries = rest.min(BLOCK_ENTRIES as u64) as usize;
        let packed = self.packed(block)?;
        match DECOMPRESSOR.with_borrow_mut(|zstd| zstd.decompress(&packed, 2 * entries)) {
            Ok(bytes) if bytes.len() == entries || bytes.len() == 2 * entries => {
                Ok(Block { bytes: bytes.as_slice().into(), entries })
            }
            _ => Err(self.damage(block)),
        }
    }

    /// Compares every block with its checksum.
    pub fn check(&self) -> Result<(), Failure> {
        (0..self.blocks()).try_for_each(|block| self.packed(block).map(drop))
    }

    /// Unpacks the whole table, on the current pool.
    pub fn load(&self) -> Result<Vec<Block>, Failure> {
        (0..self.blocks()).into_par_iter().map(|block| self.block(block)).collect()
    }

    /// Unpacks some entries, on the current pool.
    pub fn codes(&self, entries: Range<usize>) -> Result<Vec<u16>, Failure> {
        let (first, skipped) = (entries.start / BLOCK_ENTRIES, entries.start % BLOCK_ENTRIES);
        let mut codes = vec![0; skipped + entries.len()];
        let blocks = codes.par_chunks_mut(BLOCK_ENTRIES).enumerate();
        blocks.try_for_each(|(n, codes)| self.block(first + n).map(|it| _ = it.copy(0, codes)))?;
        codes.drain(..skipped);
        Ok(codes)
    }

    fn packed(&self, block: usize) -> Result<Vec<u8>, Failure> {
        let (start, record) = (self.head.start(block), self.head.records[block]);
        let mut bytes = vec![0; (record.end - start) as usize];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let read = file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes));
        drop(file);
        read?;
        if crc32fast::hash(&bytes) == record.checksum { Ok(bytes) } else { Err(self.damage(block)) }
    }

    fn damage(&self, block: usize) -> Failure {
        Fault::Block { number: block + 1, of: self.blocks() }.into()
    }
}
