//! The files of a packed table: a head with the model and the parts' checksums, and the parts.

use std::ops::Range;

use super::coder::{Decoder, Model};
use super::marks::{CONTEXTS, Game, Marks};
use crate::label::Label;

const MAGIC: &[u8; 8] = b"KOGOMAPK";
const VERSION: u32 = 1;
/// The words that are coded together. A probe decodes its block up to its own word.
pub(super) const BLOCK_WORDS: usize = 16;
/// A part has as many whole frames as fit in this many words, and at least one.
const PART_WORDS: usize = 1 << 16;

pub(super) fn head_name(label: &Label) -> String {
    format!("{}.kgp", label.stem())
}

pub(super) fn part_name(label: &Label, part: usize) -> String {
    format!("{}.{part:02}.kgp", label.stem())
}

impl Game {
    fn words_per_part(&self) -> usize {
        let frame = self.layout.words_per_frame();
        (PART_WORDS / frame).max(1) * frame
    }

    pub fn parts(&self) -> usize {
        self.layout.words().div_ceil(self.words_per_part())
    }

    /// The words of each block of a part.
    pub fn blocks(&self, part: usize) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let first = part * self.words_per_part();
        let end = self.layout.words().min(first + self.words_per_part());
        (first..end).step_by(BLOCK_WORDS).map(move |start| start..end.min(start + BLOCK_WORDS))
    }

    /// A word's part, its block there, and that block's words up to it.
    pub fn place(&self, word: usize) -> (usize, usize, Range<usize>) {
        let (part, within) = (word / self.words_per_part(), word % self.words_per_part());
        (part, within / BLOCK_WORDS, word - within % BLOCK_WORDS..word + 1)
    }
}

pub(super) struct Head {
    pub model: Model,
    /// The CRC-32 of each part.
    pub checksums: Vec<u32>,
}

fn preamble(label: &Label) -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes(), &label.fingerprint().to_le_bytes()].concat()
}

impl Head {
    pub fn to_bytes(&self, label: &Label) -> Vec<u8> {
        let mut bytes = preamble(label);
        bytes.extend(self.checksums.iter().flat_map(|checksum| checksum.to_le_bytes()));
        bytes.extend(self.model.to_numbers().into_iter().flat_map(u16::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// `None` unless the bytes are a sound head of this table, in this format.
    pub fn parse(bytes: &[u8], label: &Label, game: &Game) -> Option<Self> {
        let (covered, &checksum) = bytes.split_last_chunk()?;
        let rest = covered.strip_prefix(preamble(label).as_slice())?;
        let (checksums, model) = rest.split_at_checked(4 * game.parts())?;
        let numbers = model.as_chunks().0.iter().copied().map(u16::from_le_bytes);
        (crc32fast::hash(covered) == u32::from_le_bytes(checksum)).then_some(())?;
        Some(Self {
            model: Model::from_numbers(CONTEXTS, numbers)?,
            checksums: checksums.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
        })
    }
}

/// The length of each block in two bytes, then the blocks.
pub(super) struct Part {
    bytes: Vec<u8>,
    /// Where each block starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Part {
    pub fn to_bytes(blocks: &[Vec<u8>]) -> Vec<u8> {
        let lengths = blocks.iter().flat_map(|block| (block.len() as u16).to_le_bytes());
        lengths.chain(blocks.concat()).collect()
    }

    /// `None` unless the bytes are the part that the head expects.
    pub fn parse(bytes: Vec<u8>, number: usize, head: &Head, game: &Game) -> Option<Self> {
        let lengths = bytes.get(..2 * game.blocks(number).len())?;
        let mut starts = vec![lengths.len()];
        for (block, &length) in lengths.as_chunks().0.iter().enumerate() {
            starts.push(starts[block] + usize::from(u16::from_le_bytes(length)));
        }
        let is_sound = crc32fast::hash(&bytes) == head.checksums[number];
        (is_sound && starts.last() == Some(&bytes.len())).then_some(Self { bytes, starts })
    }

    /// Visits the marks of a block's first words.
    pub fn decode(
        &self,
        (head, game): (&Head, &Game),
        block: usize,
        words: Range<usize>,
        visit: impl FnMut(usize, &Marks),
    ) {
        let bytes = &self.bytes[self.starts[block]..self.starts[block + 1]];
        let mut decoder = Decoder::new(&head.model, bytes);
        game.walk(words, |_, _, neighbours| neighbours.read(&mut decoder), visit);
    }
}
