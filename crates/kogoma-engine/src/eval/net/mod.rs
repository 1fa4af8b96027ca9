//! A small neural net that is updated with each move, and its file.

mod accumulators;
mod arithmetic;
mod builtin;
mod features;

use std::fmt::{self, Write};

use kogoma_rules::{Royalty, Try, Variant};

pub(crate) use self::accumulators::Accumulators;
pub(crate) use self::arithmetic::{OUTPUT_LIMIT, OUTPUT_UNIT, Row, UNIT, WIDTH, vector_level};
pub(crate) use self::features::{Feature, Features, OUTPUT_ROWS};
use crate::stored::{FileError, Format};

const FORMAT: Format = Format { magic: *b"KGNN", version: 1, name: "net" };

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
    rows: Vec<Row>,
}

impl Net {
    pub(crate) fn new(variant: &Variant, rows: Vec<Row>) -> Self {
        Self { layout: layout(variant), rows }
    }

    /// Reads a net's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (layout, numbers) = FORMAT.read(bytes)?;
        let weights = numbers.into_iter().map(i16::try_from).collect::<Result<Vec<_>, _>>();
        let weights = weights.map_err(|_| FORMAT.damaged())?;
        let (rows, []) = weights.as_chunks() else { return Err(FORMAT.damaged()) };
        let outputs = rows.get(..OUTPUT_ROWS).ok_or(FORMAT.damaged())?;
        if outputs
            .as_flattened()
            .iter()
            .any(|weight| !(-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(weight))
        {
            return Err(FORMAT.damaged());
        }
        Ok(Self { layout, rows: rows.iter().copied().map(Row).collect() })
    }

    /// The net's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(self.layout, self.rows.iter().flat_map(|row| row.0).map(i32::from))
    }

    /// Whether the game has the board, the pieces and the drops that the net was trained for.
    /// It may differ in how it starts and ends.
    pub fn fits(&self, variant: &Variant) -> bool {
        self.layout == layout(variant)
            && can_learn(variant)
            && self.rows.len() == Features::count(variant)
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({:08x}, {} rows)", self.layout, self.rows.len())
    }
}

/// Whether the features suit a game: it must look alike in a mirror, and keep one king a side.
pub(crate) fn can_learn(variant: &Variant) -> bool {
    let rules = variant.rules();
    let is_royal = |kind| variant.piece(kind).is_some_and(|info| info.royal);
    let crowns = variant.pieces().iter().any(|info| info.promotes_to.is_some_and(is_royal));
    variant.is_symmetric()
        && rules.royalty == Royalty::Checkmate
        && rules.try_rule == Try::Off
        && !crowns
}

/// A hash of all that gives a net's rows their meaning.
fn layout(variant: &Variant) -> u64 {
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
