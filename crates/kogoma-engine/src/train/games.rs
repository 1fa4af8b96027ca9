//! Training games, and their file.

use kogoma_rules::{Move, Variant};

use crate::FileError;
use crate::score::Value;
use crate::stored::Format;

const FORMAT: Format = Format { magic: *b"KGTG", version: 1, name: "training" };

/// One game from the variant's start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub moves: Vec<Move>,
    /// The search's value before each of the last moves. The first were random, and have none.
    pub values: Vec<Value>,
    /// 1, 0 or -1, for the side to move at the end.
    pub result: i32,
}

/// Games of one variant, with the search's value of each position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    pub(super) variant: Variant,
    pub(super) records: Vec<Record>,
}

impl Games {
    /// The number of games.
    pub fn count(&self) -> usize {
        self.records.len()
    }

    /// The number of positions that were searched.
    pub fn positions(&self) -> usize {
        self.records.iter().map(|record| record.values.len()).sum()
    }

    /// The number of games that neither side won.
    pub fn draws(&self) -> usize {
        self.records.iter().filter(|record| record.result == 0).count()
    }

    /// These games and then the others, if they are of the same variant.
    pub fn followed_by(mut self, others: Self) -> Option<Self> {
        self.records.extend(others.records);
        (self.variant == others.variant).then_some(self)
    }

    /// The games' file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.records.iter().flat_map(|Record { moves, values, result }| {
            let head = [moves.len() as i32, values.len() as i32, *result];
            head.into_iter()
                .chain(moves.iter().map(|mv| mv.to_bits() as i32))
                .chain(values.iter().copied())
        });
        FORMAT.write(self.variant.fingerprint(), numbers)
    }

    /// Reads a file of this variant's games, and checks every move.
    pub fn from_bytes(variant: &Variant, bytes: &[u8]) -> Result<Self, FileError> {
        let (fingerprint, numbers) = FORMAT.read(bytes)?;
        if fingerprint != variant.fingerprint() {
            return Err(FileError::OtherRules(FORMAT.name));
        }
        let (mut rest, mut records) = (&numbers[..], Vec::new());
        while !rest.is_empty() {
            records.push(read_record(variant, &mut rest).ok_or(FORMAT.damaged())?);
        }
        Ok(Self { variant: variant.clone(), records })
    }
}

fn read_record(variant: &Variant, numbers: &mut &[i32]) -> Option<Record> {
    let mut take = |count: i32| numbers.split_off(..usize::try_from(count).ok()?);
    let &[moves, values, result @ -1..=1] = take(3)? else { return None };
    let moves: Vec<Move> = take(moves)?.iter().map(|&bits| Move::from_bits(bits as u32)).collect();
    let values = take(values)?.to_vec();
    let mut position = variant.start();
    let is_legal = moves
        .iter()
        .all(|&mv| mv != Move::WIN && position.is_legal(mv) && position.play(mv).is_ok());
    (is_legal && values.len() <= moves.len()).then_some(Record { moves, values, result })
}
