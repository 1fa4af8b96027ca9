//! From a proof to the composer's solution.
//!
//! Only the [`principal`] line is examined. Each move of the attacker's on it has its [`doubts`]:
//! another check may mate sooner, or mate at all. The move that has had least effort is examined
//! next, so that a badly answered defence is put right cheaply and a hard refutation comes last.

mod doubts;
mod principal;
#[cfg(test)]
mod tests;

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{Move, Royalty};

use self::doubts::Doubts;
use self::principal::{Principal, Step};
use super::search::Search;
use super::solution::{Solution, Tsume, Verdict};
use super::spot::{Edge, Spot};
use super::value::{HORIZON, MATED, NEVER, Value};

/// The nodes for examining a solution if nothing limits them, besides four times the proof's.
const EXAMINING_NODES: u64 = 10_000_000;
/// The nodes for shortening a second solution.
const SECOND_NODES: u64 = 20_000;

pub(super) fn solve<B: Bits>(mut search: Search<B>, root: &Board<B>) -> Tsume {
    let defender_to_move = root.turn() != search.attacker;
    let unchecked = |verdict, nodes| Tsume::unchecked(verdict, nodes, defender_to_move);
    let plies = match search.decide(&Spot::new(root), HORIZON) {
        Value::Mate { plies, .. } => plies,
        Value::Safe { plies: NEVER, .. } => return unchecked(Verdict::NoMate, search.nodes),
        _ => return unchecked(Verdict::Unknown, search.nodes),
    };
    // The proof's own line stands in if the search is stopped while the table lacks a part.
    let limit = std::mem::take(&mut search.node_limit);
    let rough = search.line(root, plies, &mut false);
    search.node_limit = if limit == u64::MAX { EXAMINING_NODES + 5 * search.nodes } else { limit };
    search.skips_futile = true;

    let mut line = Principal::new(search);
    line.restart(0, Spot::new(root), plies);
    let Some(moves) = line.refine(true) else {
        return unchecked(rough.map_or(Verdict::Unknown, Verdict::Mate), line.search.nodes);
    };
    let (shortest, sound) = (line.is_shortest(), line.soundness());
    let second_solution = line.second_solution();
    let solution = Solution { verdict: Verdict::Mate(moves), shortest, nodes: line.search.nodes };
    Tsume { solution, defender_to_move, sound, second_solution }
}

impl<B: Bits> Principal<'_, B> {
    /// Examines the line until no doubt or no effort is left, and gives its moves.
    fn refine(&mut self, wants_rivals: bool) -> Option<Vec<Move>> {
        loop {
            self.complete()?;
            while !self.search.must_stop() {
                let seeks_rival = wants_rivals && self.first_rival().is_none();
                let Some(index) = self.most_doubted(seeks_rival) else { break };
                if self.examine(index, seeks_rival) {
                    self.steps.truncate(index + 1);
                    self.complete()?;
                }
            }
            // An interposition that lasts longer than every other reply is not futile after all.
            let Some(index) = self.steps.iter().position(Step::is_dismissal) else { break };
            self.restart(index, Spot::new(&self.steps[index].spot.board), HORIZON);
        }
        Some(self.moves())
    }

    /// The attacker's steps, each with its doubts if it has been examined.
    fn attacks(&self) -> impl Iterator<Item = (usize, &Step<B>, Option<&Doubts>)> {
        self.steps.iter().enumerate().filter_map(|(index, step)| {
            let (mv, _) = step.choice.filter(|_| step.spot.board.turn() == self.search.attacker)?;
            Some((index, step, self.doubts.get(&step.spot.key()).filter(|it| it.chosen == mv)))
        })
    }

    /// The mating move may have rivals. Where the king is captured, the last check is that move.
    fn must_be_unique(&self, step: &Step<B>) -> bool {
        let is_captured = self.search.tables.rules().royalty != Royalty::Checkmate;
        step.plies() > MATED + if is_captured { 3 } else { 1 } && !step.is_dismissal()
    }

    fn most_doubted(&self, seeks_rival: bool) -> Option<usize> {
        let open = self.attacks().filter(|&(index, step, doubts)| {
            let is_untested = |it: &Doubts| !it.untested.is_empty() && self.must_be_unique(step);
            index >= self.first_open
                && doubts.is_none_or(|it| !it.is_quickest || seeks_rival && is_untested(it))
        });
        open.min_by_key(|(.., doubts)| doubts.map(|it| it.effort)).map(|(index, ..)| index)
    }

    /// Whether it has found something that may change the line.
    fn examine(&mut self, index: usize, seeks_rival: bool) -> bool {
        let step = &self.steps[index];
        let Some((chosen, _)) = step.choice else { return false };
        let seeks_rival = seeks_rival && self.must_be_unique(step);
        let (search, spot) = (&mut self.search, &step.spot);
        self.steps[..index].iter().for_each(|it| search.path.push(search.identify(&it.spot).0));

        let known = self.doubts.remove(&spot.key()).filter(|doubts| doubts.chosen == chosen);
        let mut doubts = known.unwrap_or_else(|| Doubts::new(search, spot, chosen));
        let has_found = seeks_rival && doubts.find_rival(search, spot, step.plies())
            || doubts.find_quicker(search, spot, step.plies());
        doubts.effort = doubts.effort.saturating_mul(if has_found { 1 } else { 4 });
        self.doubts.insert(spot.key(), doubts);

        (0..index).for_each(|_| search.path.pop());
        has_found
    }

    fn first_rival(&self) -> Option<(usize, Move)> {
        let mut bound = self.attacks().filter(|(_, step, _)| self.must_be_unique(step));
        bound.find_map(|(index, _, doubts)| Some((index, doubts?.rival?)))
    }

    fn is_shortest(&self) -> bool {
        usize::from(self.steps[0].plies() - MATED) == self.steps.len() - 1
            && self.attacks().all(|(.., doubts)| doubts.is_some_and(|it| it.is_quickest))
    }

    fn soundness(&self) -> Option<bool> {
        if self.first_rival().is_some() {
            return Some(false);
        }
        let mut bound = self.attacks().filter(|(_, step, _)| self.must_be_unique(step));
        bound.all(|(.., doubts)| doubts.is_some_and(|it| it.untested.is_empty())).then_some(true)
    }

    /// The line of the first rival, or as far as the rival itself if the search has been stopped.
    fn second_solution(&mut self) -> Option<Vec<Move>> {
        let (index, mv) = self.first_rival()?;
        self.steps.truncate(index + 1);
        self.steps[index].choice = Some((mv, Edge::Plain));
        let (opening, search) = (self.moves(), &mut self.search);
        self.steps.iter().for_each(|it| search.path.push(search.identify(&it.spot).0));
        search.set_table_aside(self.steps[index].plies());
        search.node_limit = search.node_limit.min(search.nodes + SECOND_NODES);
        let after = self.steps[index].spot.after(search.tables, mv, Edge::Plain);
        self.restart(index + 1, after, HORIZON);
        Some(self.refine(false).unwrap_or(opening))
    }

    fn moves(&self) -> Vec<Move> {
        self.steps.iter().filter_map(|step| Some(step.choice?.0)).collect()
    }
}
