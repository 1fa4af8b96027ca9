//! Endings of the games without drops.

use kogoma_rules::{Position, Variant};

use crate::{Error, Table};

/// The table of a position's ending.
pub(crate) fn table_of(position: &Position) -> Result<Table, Error> {
    Err(Error::Unsolvable(format!("there is no solver for {}", position.variant())))
}

/// The most pieces in any ending of this game whose file is among `names`.
pub(crate) fn most_pieces(_variant: &Variant, _names: &[String]) -> usize {
    0
}
