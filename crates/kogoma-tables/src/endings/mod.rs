//! Endings of the games without drops: a table for each set of pieces, solved smallest first.

mod census;
mod codes;
mod exits;
mod layout;
mod material;
mod moves;
mod placement;
mod retrograde;
mod subject;

use kogoma_rules::{Position, Variant};

pub use self::census::{EndingCensus, Longest};
use self::material::Material;
use self::subject::Ending;
use crate::table::Subject;
use crate::{Error, Table};

impl Table {
    /// The table of an ending such as `KGvKS`. It serves `KSvKG` too.
    ///
    /// ```
    /// use kogoma_rules::{Position, Variant};
    /// use kogoma_tables::{Probe, Store, Table, Value, Work};
    ///
    /// let heian = Variant::builtin("heian-8x8")?.with_rule("bare-king", "off")?;
    /// let folder = tempfile::tempdir()?;
    /// let store = Store::at(folder.path());
    /// store.solve(&Table::ending(&heian, "KGvK")?, &Work::new())?;
    ///
    /// let position = Position::from_sfen(&heian, "k7/8/KG6/8/8/8/8/8 b -")?;
    /// assert_eq!(store.value(&position)?, Some(Value::win(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(variant: &Variant, material: &str) -> Result<Self, Error> {
        let material = Material::parse(variant, material).map_err(Error::Unsolvable)?;
        Ok(Ending::new(variant, material).table())
    }

    /// The tables of all endings of up to `most_pieces` pieces, kings included, smallest first.
    /// Endings in which the bare-king rule has already ended every game are left out.
    pub fn endings(variant: &Variant, most_pieces: usize) -> Result<Vec<Self>, Error> {
        let all = Material::all(variant, most_pieces).map_err(Error::Unsolvable)?;
        let endings = all.into_iter().map(|material| Ending::new(variant, material));
        Ok(endings.filter(Ending::has_play).map(Ending::table).collect())
    }
}

/// The table of a position's ending.
pub(crate) fn table_of(position: &Position) -> Result<Table, Error> {
    let material = Material::of(position).map_err(Error::Unsolvable)?;
    Ok(Ending::new(position.variant(), material).table())
}

/// The most pieces in any ending of this game whose file is among `names`.
pub(crate) fn most_pieces(variant: &Variant, names: &[String]) -> usize {
    let pieces_in = |name: &String| {
        let material = Material::parse(variant, name.rsplit('-').nth(1)?).ok()?;
        let count = material.count();
        (Ending::new(variant, material).label().file_name() == *name).then_some(count)
    };
    names.iter().filter_map(pieces_in).max().unwrap_or(0)
}
