//! What a solver must say of its tables. The store does the rest.

use std::ops::Range;
use std::sync::Arc;

use kogoma_rules::{Position, Sanction, Variant};

use crate::container::Writer;
use crate::index::{AnyIndex, Loaded, Origin};
use crate::label::Label;
use crate::survey::Tally;
use crate::{Error, Work};

/// An estimate of what a solve takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The most bytes of memory at any time.
    pub memory: u64,
    /// The bytes of the file, and of the journal that a long solve keeps until it ends.
    pub disk: u64,
    /// The values that it stores.
    pub positions: u64,
    /// The seconds that one core would take. It is a rough guess: machines and games differ.
    pub core_seconds: u64,
}

/// Unpacks some entries of a solved table, on the current pool.
pub(crate) type Read<'a> = dyn Fn(Range<usize>) -> Result<Vec<u16>, Error> + Sync + 'a;

/// Unpacks a solved table, on the current pool.
pub(crate) type Load<'a> = dyn Fn(&Arc<dyn Subject>) -> Result<Loaded, Error> + Sync + 'a;

/// A solver's side of one table.
pub(crate) trait Subject: Send + Sync {
    fn variant(&self) -> &Variant;

    fn label(&self) -> Label;

    /// The arguments with which `kogoma solve` builds it.
    fn arguments(&self) -> Vec<String>;

    fn index(&self) -> Box<dyn AnyIndex>;

    fn cost(&self) -> Cost;

    /// Whether it takes seconds at most, so that a probe may solve it unasked.
    fn is_quick(&self) -> bool;

    /// The other tables that one move leads into. They are solved first.
    fn needs(&self) -> Vec<Arc<dyn Subject>> {
        Vec::new()
    }

    /// Appends every entry to the writer. It runs on the work's pool.
    fn solve(&self, load: &Load, writer: &mut Writer, work: &Work) -> Result<(), Error>;

    /// Runs the verifier with its own index, and counts the positions.
    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error>;

    fn origin(&self) -> Origin {
        let command = ["kogoma solve".to_owned()].into_iter().chain(self.arguments());
        let command = command.collect::<Vec<_>>().join(" ");
        Origin { label: self.label(), variant: self.variant().clone(), command }
    }
}

/// A table that holds all that its pieces can come to.
pub(crate) trait WholeGame: Subject {
    /// Counts over the game's space, on the current pool.
    fn survey(&self, read: &Read, work: &Work) -> Result<Tally, Error>;
}

/// `method` names the solver, since each numbers the positions in its own way.
pub(crate) fn whole_game_label(variant: &Variant, pieces: String, method: &str) -> Label {
    const OF_HISTORY: [&str; 4] =
        ["pawn-rank", "repetition", "repetition-result", "perpetual-check"];
    let mut rules = variant.switches();
    rules
        .retain(|switch| !switch.split_once('=').is_some_and(|(key, _)| OF_HISTORY.contains(&key)));
    if variant.rules().perpetual_check == Sanction::Loss {
        rules.push("perpetual-check=loss".into());
    }
    rules.push(format!("{method} {:016x}", variant.value_fingerprint()));
    Label { game: variant.name().into(), pieces, rules: rules.join(", ") }
}

/// The arguments that choose the table of a position, or of the start.
pub(crate) fn whole_game_arguments(variant: &Variant, position: Option<&Position>) -> Vec<String> {
    game_arguments(variant).into_iter().chain(position.map(|it| format!("'{it}'"))).collect()
}

/// The arguments that choose a game. A variant does not know its file's name.
pub(crate) fn game_arguments(variant: &Variant) -> Vec<String> {
    let name = if variant.source().is_some() { "FILE.toml" } else { variant.name() };
    let rules = variant.switches().into_iter().map(|switch| format!("--rule {switch}"));
    [format!("--variant {name}")].into_iter().chain(rules).collect()
}
