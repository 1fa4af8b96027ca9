//! A small neural net that is updated with each move, and its file.

mod accumulators;
mod arithmetic;
mod builtin;
mod contacts;
mod features;

use std::fmt::{self, Write};
use std::iter;

use kogoma_rules::{Royalty, Try, Variant};

pub(crate) use self::accumulators::Accumulators;
pub(crate) use self::arithmetic::{BLOCK, Block, OUTPUT_LIMIT, OUTPUT_UNIT, UNIT, vector_level};
pub(crate) use self::contacts::Contact;
pub(crate) use self::features::{Feature, Features, OUTPUT_ROWS};
use crate::stored::{FileError, Format};

/// A row is one block.
const NARROW: Format = Format { magic: *b"KGNN", version: 1, name: "net" };
/// The first integer is the width of a row.
const WIDE: Format = Format { version: 2, ..NARROW };
/// With more blocks, the output's sum would come too near to overflowing.
pub(crate) const MOST_BLOCKS: usize = 8;

/// A learned evaluation for one board and set of pieces.
///
/// ```
/// use kogoma_engine::{Engine, Evaluation, Net, train::Trainer};
///
/// let variant = kogoma_rules::Variant::builtin("minishogi")?;
/// let file = Trainer::new(&[variant.clone()], 1)?.net(&variant).unwrap().to_bytes();
/// let net = Net::from_bytes(&file)?;
/// assert!(net.fits(&variant));
/// Engine::new().set_evaluation(Evaluation::Net(net.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Net {
    layout: u64,
    /// The blocks of one row.
    breadth: usize,
    blocks: Vec<Block>,
}

impl Net {
    pub(crate) fn new(variant: &Variant, breadth: usize, blocks: Vec<Block>) -> Self {
        Self { layout: layout(variant), breadth, blocks }
    }

    /// Reads a net's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let is_wide = bytes.get(WIDE.magic.len()) == Some(&WIDE.version);
        let (layout, numbers) = if is_wide { WIDE } else { NARROW }.read(bytes)?;
        let mut numbers = numbers.into_iter();
        let width = if is_wide { numbers.next().unwrap_or(0) as usize } else { BLOCK };
        let weights = numbers.map(i16::try_from).collect::<Result<Vec<_>, _>>().ok();
        weights.and_then(|weights| Self::checked(layout, width, &weights)).ok_or(NARROW.damaged())
    }

    fn checked(layout: u64, width: usize, weights: &[i16]) -> Option<Self> {
        let breadth = (1..=MOST_BLOCKS).find(|breadth| breadth * BLOCK == width)?;
        let outputs = weights.get(..OUTPUT_ROWS * width)?;
        let is_sound = weights.len().is_multiple_of(width)
            && outputs.iter().all(|weight| (-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(weight));
        let blocks = weights.as_chunks().0.iter().copied().map(Block).collect();
        is_sound.then_some(Self { layout, breadth, blocks })
    }

    /// The net's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.blocks.iter().flat_map(|block| block.0).map(i32::from);
        match self.breadth {
            1 => NARROW.write(self.layout, weights),
            _ => WIDE.write(self.layout, iter::once((self.breadth * BLOCK) as i32).chain(weights)),
        }
    }

    /// Whether the game has the board, the pieces and the drops that the net was trained for.
    /// It may differ in how it starts and ends.
    pub fn fits(&self, variant: &Variant) -> bool {
        self.layout == layout(variant)
            && can_learn(variant)
            && Features::counts(variant).contains(&self.rows())
    }

    fn rows(&self) -> usize {
        self.blocks.len() / self.breadth
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({:08x}, {} rows)", self.layout, self.rows())
    }
}

/// Whether the features suit a game: it must look alike in a mirror, and never lose its last king.
pub(crate) fn can_learn(variant: &Variant) -> bool {
    let rules = variant.rules();
    variant.is_symmetric() && rules.royalty == Royalty::Checkmate && rules.try_rule == Try::Off
}

/// A hash of all that gives a net's rows their meaning.
pub(crate) fn layout(variant: &Variant) -> u64 {
    let rules = variant.rules();
    let mut text =
        format!("{}x{} {} {}", variant.files(), variant.ranks(), rules.drops, rules.promotion_zone);
    for info in variant.pieces() {
        let promoted = info.promotes_to.map(|kind| kind.to_string()).unwrap_or_default();
        let _ = write!(text, "|{} {} {promoted}", info.kind, info.royal);
        for offsets in [&info.steps, &info.slides] {
            text.extend(
                offsets.iter().map(|offset| format!(" {},{}", offset.right, offset.forward)),
            );
            text.push(';');
        }
    }
    crc32fast::hash(text.as_bytes()).into()
}
