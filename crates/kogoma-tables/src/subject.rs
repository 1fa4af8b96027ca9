//! What a solver must say of its tables. The store does the rest.

use std::sync::Arc;

use kogoma_rules::Variant;

use crate::container::Writer;
use crate::index::{AnyIndex, Loaded, Origin};
use crate::label::Label;
use crate::{Error, Work};

/// An estimate of what a solve takes, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The most memory at any time.
    pub memory: u64,
    /// The size of the file.
    pub disk: u64,
}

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

/// The arguments that choose a game. A variant does not know its file's name.
pub(crate) fn game_arguments(variant: &Variant) -> Vec<String> {
    let name = if variant.source().is_some() { "FILE.toml" } else { variant.name() };
    let rules = variant.switches().into_iter().map(|switch| format!("--rule {switch}"));
    [format!("--variant {name}")].into_iter().chain(rules).collect()
}
