//! What remains to be shown of one move of the attacker's.

use kogoma_rules::Move;
use kogoma_rules::raw::Bits;

use crate::mate::node::Child;
use crate::mate::search::Search;
use crate::mate::spot::{Edge, Spot};
use crate::mate::value::{HORIZON, MATED, Value};

/// The nodes of a move's first examination. Each later one takes four times as many.
const FIRST_EFFORT: u64 = 32;

pub(super) struct Doubts {
    pub(super) chosen: Move,
    /// The nodes for the next examination.
    pub(super) effort: u64,
    /// The other checks that are neither proved nor refuted.
    pub(super) untested: Vec<Move>,
    /// Another check that mates.
    pub(super) rival: Option<Move>,
    /// Whether no other move mates sooner.
    pub(super) is_quickest: bool,
}

impl Doubts {
    /// The positions before the spot must be on the search's path, here and below: a check that
    /// only leads back to one of them is no second way to mate.
    pub(super) fn new<B: Bits>(search: &mut Search<B>, spot: &Spot<B>, chosen: Move) -> Self {
        let (children, _) = search.survey(spot, HORIZON);
        let is_open = |child: &&Child| {
            child.edge == Edge::Plain
                && child.mv != chosen
                && !matches!(child.value, Some(Value::Safe { .. }))
        };
        let untested = children.iter().filter(is_open).map(|child| child.mv).collect();
        Self { chosen, effort: FIRST_EFFORT, untested, rival: None, is_quickest: false }
    }

    /// Looks for a mate in under `plies`, and tells whether it has found one.
    pub(super) fn find_quicker<B: Bits>(
        &mut self,
        search: &mut Search<B>,
        spot: &Spot<B>,
        plies: u16,
    ) -> bool {
        let is_forced =
            self.untested.is_empty() && self.rival.is_none() && spot.interposed.is_none();
        self.is_quickest |= is_forced || plies <= MATED;
        if self.is_quickest {
            return false;
        }
        let value = decide(search, spot, plies - 2, self.effort);
        self.is_quickest = matches!(value, Value::Safe { .. });
        matches!(value, Value::Mate { .. })
    }

    /// Looks for another check that mates, however slowly, and tells whether it has found one.
    pub(super) fn find_rival<B: Bits>(
        &mut self,
        search: &mut Search<B>,
        spot: &Spot<B>,
        plies: u16,
    ) -> bool {
        let share = (self.effort / self.untested.len().max(1) as u64).max(FIRST_EFFORT / 4);
        search.path.push(search.identify(spot).0);
        // Length does not matter here, and the plain search is quicker.
        search.skips_futile = false;
        self.untested.retain(|&mv| {
            if self.rival.is_some() {
                return true;
            }
            let after = spot.after(search.tables, mv, Edge::Plain);
            let mut value = decide(search, &after, HORIZON, share);
            if let Value::Mate { .. } = value {
                search.set_table_aside(plies);
                value = decide(search, &after, HORIZON, self.effort);
                search.restore_table();
            }
            if let Value::Mate { .. } = value {
                self.rival = Some(mv);
            }
            value.is_open()
        });
        search.skips_futile = true;
        search.path.pop();
        self.rival.is_some()
    }
}

fn decide<B: Bits>(search: &mut Search<B>, spot: &Spot<B>, horizon: u16, nodes: u64) -> Value {
    let limit = search.node_limit;
    search.node_limit = limit.min(search.nodes.saturating_add(nodes));
    let value = search.decide(spot, horizon);
    search.node_limit = limit;
    value
}
