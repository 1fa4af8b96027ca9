//! The head of a table's file: what it holds, and where each block is.

use std::io::Read;

use super::BLOCK_ENTRIES;
use super::fault::{Failure, Fault};
use crate::label::Label;

const MAGIC: &[u8; 8] = b"KOGOMATB";
const VERSION: u32 = 1;
/// The magic, the version, the label's length, the fingerprint and the entries.
const FIXED_BYTES: usize = 32;
const RECORD_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;

/// Where a block ends in the file, and the CRC-32 of its compressed bytes.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub end: u64,
    pub checksum: u32,
}

pub(super) struct Head {
    pub label: Label,
    pub entries: u64,
    pub records: Vec<Record>,
}

/// The length of a head, which is where its first block starts.
fn length(label_bytes: usize, entries: u64) -> u64 {
    let records = entries.div_ceil(BLOCK_ENTRIES as u64) * RECORD_BYTES as u64;
    records + (FIXED_BYTES + CHECKSUM_BYTES) as u64 + label_bytes as u64
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

impl Head {
    fn label_text(&self) -> String {
        let Label { game, pieces, rules } = &self.label;
        format!("{game}\n{pieces}\n{rules}")
    }

    /// Where a block starts, or for the block after the last, where the file ends.
    pub fn start(&self, block: usize) -> u64 {
        match block.checked_sub(1) {
            Some(previous) => self.records[previous].end,
            None => length(self.label_text().len(), self.entries),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let label = self.label_text();
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend((label.len() as u32).to_le_bytes());
        bytes.extend(self.label.fingerprint().to_le_bytes());
        bytes.extend(self.entries.to_le_bytes());
        bytes.extend(label.bytes());
        for record in &self.records {
            bytes.extend(record.end.to_le_bytes());
            bytes.extend(record.checksum.to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads and checks the head of a file that is `file_bytes` long.
    pub fn read(file: &mut impl Read, file_bytes: u64) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        file.by_ref().take(FIXED_BYTES as u64).read_to_end(&mut bytes)?;
        if !MAGIC.iter().zip(&bytes).all(|(wanted, found)| wanted == found) {
            return Err(Fault::NoTable.into());
        }
        let fixed = bytes.get(..FIXED_BYTES).ok_or(Fault::CutOff)?;
        let version = number(&fixed[8..12]);
        if version != u64::from(VERSION) {
            return Err(Fault::Format { found: version, known: VERSION }.into());
        }
        let (label_bytes, entries) = (number(&fixed[12..16]) as usize, number(&fixed[24..32]));
        let head_bytes = length(label_bytes, entries);
        if head_bytes > file_bytes {
            return Err(Fault::ShortHead.into());
        }
        bytes.resize(head_bytes as usize, 0);
        file.read_exact(&mut bytes[FIXED_BYTES..])?;
        let head = Self::parse(&bytes, label_bytes, entries).ok_or(Fault::Head)?;
        let whole = head.start(head.records.len());
        if whole != file_bytes {
            return Err(Fault::Length { found: file_bytes, wanted: whole }.into());
        }
        Ok(head)
    }

    fn parse(bytes: &[u8], label_bytes: usize, entries: u64) -> Option<Self> {
        let (covered, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        if number(checksum) != u64::from(crc32fast::hash(covered)) {
            return None;
        }
        let (label, records) = covered[FIXED_BYTES..].split_at(label_bytes);
        let mut lines = str::from_utf8(label).ok()?.splitn(3, '\n').map(String::from);
        let label = Label { game: lines.next()?, pieces: lines.next()?, rules: lines.next()? };
        let records = records.chunks_exact(RECORD_BYTES).map(|record| Record {
            end: number(&record[..8]),
            checksum: number(&record[8..]) as u32,
        });
        let head = Self { label, entries, records: records.collect() };
        let in_order = (0..head.records.len()).all(|n| head.start(n) < head.start(n + 1));
        (in_order && number(&bytes[16..24]) == head.label.fingerprint()).then_some(head)
    }
}
