//! The bound on a quiescence search, for boards on which everything attacks everything.

use super::margins;

/// How many nodes the search past one leaf may take before it narrows to a single line.
pub(super) struct Allowance {
    nodes: u64,
    /// The thread's count of nodes at which the present search narrows.
    end: u64,
}

impl Allowance {
    pub(super) fn new() -> Self {
        Self { nodes: margins::QUIESCENCE_NODES, end: u64::MAX }
    }

    #[inline(always)]
    pub(super) fn renew(&mut self, nodes_so_far: u64) {
        self.end = nodes_so_far + self.nodes;
    }

    /// Once one leaf has used it up, its neighbours would too, so they get far less.
    #[inline(always)]
    pub(super) fn is_spent(&mut self, nodes_so_far: u64) -> bool {
        if nodes_so_far >= self.end {
            self.nodes = margins::CROWDED_QUIESCENCE_NODES;
        }
        nodes_so_far >= self.end
    }
}
