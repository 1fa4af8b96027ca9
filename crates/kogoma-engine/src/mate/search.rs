//! The search: always into the child that looks cheapest, for as long as it stays so.

use std::collections::HashMap;

use kogoma_rules::raw::{Bits, Board, Selection, Tables};
use kogoma_rules::{Game, Move, Outcome, Side};

use super::hand::{Hand, Id, Packing};
use super::moves;
use super::node::{Child, Node, Standing, kept_from_blocking};
use super::path::Path;
use super::table::{Lookup, Table};
use super::value::{INFINITE, NEVER, Value};

const NODES_BETWEEN_POLLS: u64 = 512;

pub(super) struct Search<'a, B: Bits> {
    pub(super) tables: &'a Tables<B>,
    attacker: Side,
    packing: Packing,
    /// The keys of the positions that would end the game by repetition if they stood once more.
    spent: Vec<u64>,
    table: Table,
    pub(super) path: Path,
    /// The children of every node on the path, the deepest last.
    pub(super) children: Vec<Child>,
    moves: Vec<Move>,
    pub(super) nodes: u64,
    pub(super) node_limit: u64,
    should_stop: &'a mut dyn FnMut() -> bool,
    pub(super) stopped: bool,
}

/// A node, and how large its numbers may grow before its parent prefers another.
struct Frame<B: Bits> {
    node: Node<B>,
    win_limit: u32,
    loss_limit: u32,
    /// The child being searched.
    current: Option<usize>,
    nodes_before: u64,
    /// No search of it is on record.
    fresh: bool,
}

impl<'a, B: Bits> Search<'a, B> {
    pub(super) fn new(
        (mebibytes, node_limit): (usize, u64),
        game: &Game,
        tables: &'a Tables<B>,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        let spent = spent_positions(game);
        Self {
            tables,
            attacker: game.position().turn(),
            // A line for one hand says nothing of whether another hand's meets the game's history.
            packing: if spent.is_empty() { Packing::new(game.position()) } else { Packing::NONE },
            spent,
            table: Table::new(mebibytes),
            path: Path::new(),
            children: Vec::new(),
            moves: Vec::new(),
            nodes: 0,
            node_limit,
            should_stop,
            stopped: false,
        }
    }

    /// Decides whether `root` is a mate within `horizon` plies, unless the search must stop.
    pub(super) fn decide(&mut self, root: &Board<B>, horizon: u16) -> Value {
        let mut frames = vec![self.enter(root, horizon, [INFINITE; 2], true)];
        // Owed expansions of new nodes; see `step`.
        let mut debt = false;
        loop {
            let frame = frames.last_mut().expect("the root returns below");
            match self.step(frame, &mut debt) {
                Ok(child) => frames.push(child),
                Err(value) => {
                    self.leave(frame, value);
                    frames.pop();
                    let Some(parent) = frames.last_mut() else { return value };
                    let index = parent.current.expect("the frame was its child");
                    self.children[parent.node.first_child + index].fresh = false;
                    self.update(&mut parent.node, index, value);
                }
            }
        }
    }

    /// The child to search next, or the value with which the frame ends.
    fn step(&mut self, frame: &mut Frame<B>, debt: &mut bool) -> Result<Frame<B>, Value> {
        let node = &frame.node;
        let standing = node.assess(&self.children[node.first_child..], self.path.depth() - 1);
        let Standing { win, loss, best, best_loss, second } =
            standing.inspect_err(|_| *debt = false)?;
        let (mut win_limit, mut loss_limit) = (frame.win_limit, frame.loss_limit);
        // In a cycle the numbers feed on themselves and outgrow every limit, with nothing new
        // searched. So near one, the limits give way until a new node has been expanded.
        if *debt && frame.fresh {
            *debt = false;
        } else if frame.current.is_none() && node.has_old_child {
            *debt = true;
        }
        if *debt {
            (win_limit, loss_limit) = (win_limit.max(win + 1), loss_limit.max(loss + 1));
        }
        if win >= win_limit || loss >= loss_limit || self.must_stop() {
            let (proof, disproof) = if node.attacks { (win, loss) } else { (loss, win) };
            return Err(Value::Open { proof, disproof });
        }
        frame.current = Some(best);
        let child = self.children[node.first_child + best];
        // Letting a child overshoot its rival by a part saves much switching between them.
        let rival = second.saturating_add(second / 4 + 1);
        let limits = [(loss_limit - loss).saturating_add(best_loss), win_limit.min(rival)];
        let board = node.board.after(self.tables, child.mv);
        Ok(self.enter(&board, node.horizon - 1, limits, child.fresh))
    }

    fn must_stop(&mut self) -> bool {
        self.stopped || self.nodes >= self.node_limit
    }

    fn enter(&mut self, board: &Board<B>, horizon: u16, limits: [u32; 2], fresh: bool) -> Frame<B> {
        let [win_limit, loss_limit] = limits;
        let nodes_before = self.nodes;
        let node = self.expand(board, horizon);
        Frame { node, win_limit, loss_limit, current: None, nodes_before, fresh }
    }

    fn leave(&mut self, frame: &Frame<B>, mut value: Value) {
        self.close(&frame.node);
        if let Value::Safe { ancestors: Some(ancestors), plies, .. } = value {
            self.path.remember(frame.node.id, ancestors, plies);
            value = Value::Open { proof: 2, disproof: 1 };
        }
        self.table.put(frame.node.id, value, self.path.depth(), self.nodes - frame.nodes_before);
    }

    /// Puts the position on the path and lists its children with what is known of them.
    pub(super) fn expand(&mut self, board: &Board<B>, horizon: u16) -> Node<B> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.stopped |= (self.should_stop)();
        }
        let (id, defender_hand) = self.identify(board);
        self.path.push(id);
        let attacks = board.turn() == self.attacker;
        let mut node = Node {
            board: *board,
            id,
            defender_hand,
            attacks,
            horizon,
            first_child: self.children.len(),
            blockable: !attacks && moves::can_be_blocked(self.tables, board),
            has_old_child: false,
        };
        self.tables.cpu().run(
            #[inline(always)]
            || self.list_children(&node),
        );
        for index in 0..self.children.len() - node.first_child {
            if self.children[node.first_child + index].leads {
                let value = self.look_up(&mut node, index);
                if self.update(&mut node, index, value).numbers(attacks).0 == 0 {
                    break;
                }
            }
        }
        node
    }

    /// Takes the node off the path.
    pub(super) fn close(&mut self, node: &Node<B>) {
        self.children.truncate(node.first_child);
        self.path.pop();
    }

    #[inline(always)]
    fn identify(&self, board: &Board<B>) -> (Id, Hand) {
        let attacker = self.packing.hand(board, self.attacker);
        let defender = self.packing.hand(board, !self.attacker);
        (self.packing.id(board, attacker, defender), defender)
    }

    #[inline(always)]
    fn list_children(&mut self, node: &Node<B>) {
        let (tables, board) = (self.tables, &node.board);
        let mut moves = std::mem::take(&mut self.moves);
        if node.attacks {
            moves::checks(tables, board, &mut moves);
        } else {
            board.select_moves(tables, Selection::all(), &mut moves);
        }
        let hands = [node.defender_hand, node.id.hand];
        for mv in moves.drain(..) {
            let siblings = &mut self.children[node.first_child..];
            let index = siblings.len() as u16;
            let leads =
                leader(tables, node, mv, siblings).map(|it| it.follower = Some(index)).is_none();
            let id = self.packing.after(tables, board, hands, node.attacks, mv);
            if leads {
                self.table.touch(id);
            }
            self.children.push(Child { mv, id, value: None, follower: None, leads, fresh: true });
        }
        self.moves = moves;
    }

    fn ended(&self, outcome: Outcome, hand: Hand) -> Value {
        match outcome.winner == Some(self.attacker) {
            true => Value::Mate { hand, plies: 0 },
            false => Value::safe(hand, NEVER),
        }
    }

    /// What the child's position shows without a search.
    #[inline(always)]
    fn first_look(&self, node: &Node<B>, mv: Move, id: Id) -> Value {
        let (tables, after) = (self.tables, &node.board.after(self.tables, mv));
        if let Some(outcome) = after.verdict(tables) {
            return self.ended(outcome, id.hand);
        }
        let replies = if node.attacks { moves::count_replies(tables, after) } else { 1 };
        if replies == 0 {
            let hand =
                kept_from_blocking(moves::can_be_blocked(tables, after), id, node.defender_hand);
            return self.ended(after.without_moves(tables), hand);
        }
        if self.spent.binary_search(&after.key()).is_ok() {
            return Value::safe(id.hand, NEVER);
        }
        if node.horizon <= 1 {
            return Value::safe(id.hand, 1);
        }
        // A check is as hard to prove as it has answers. Taking the checker is the likeliest escape.
        let captures = node.board.piece_at(mv.to()).is_some();
        let proof = if node.attacks { 2 * replies } else { 2 + 2 * u32::from(captures) };
        Value::Open { proof, disproof: 2 }
    }

    /// The child's value, from the path, the table or a first look.
    pub(super) fn look_up(&mut self, node: &mut Node<B>, index: usize) -> Value {
        let child = &mut self.children[node.first_child + index];
        let (mv, id, horizon) = (child.mv, child.id, node.horizon - 1);
        if let Some(failure) = self.path.repetition(id) {
            return failure;
        }
        match self.table.get(id, horizon) {
            Lookup::Decided(value) => value,
            Lookup::Visited(visit) if horizon > 0 => {
                child.fresh = false;
                self.path.recall(id, horizon).unwrap_or_else(|| {
                    node.has_old_child |= visit.depth < self.path.depth();
                    Value::Open { proof: visit.proof, disproof: visit.disproof }
                })
            }
            lookup => {
                let seen = self.tables.cpu().run(
                    #[inline(always)]
                    || self.first_look(node, mv, id),
                );
                match (seen, lookup) {
                    (Value::Open { proof, disproof }, Lookup::New(least)) => {
                        Value::Open { proof: proof.max(least[0]), disproof: disproof.max(least[1]) }
                    }
                    _ => seen,
                }
            }
        }
    }

    /// Sets a child's value, and calls up its followers as they are refuted in turn. Returns the
    /// value of the last one.
    fn update(&mut self, node: &mut Node<B>, mut index: usize, mut value: Value) -> Value {
        loop {
            let child = &mut self.children[node.first_child + index];
            child.value = Some(value);
            let is_refuted = value.numbers(node.attacks).1 == 0;
            let Some(follower) = child.follower.filter(|_| is_refuted) else { return value };
            index = follower.into();
            value = self.look_up(node, index);
        }
    }
}

/// The sibling whose refutation will most likely refute `mv` too: another piece dropped on the
/// same square to block, or the same move with a promotion that loses nothing.
#[inline(always)]
fn leader<'c, B: Bits>(
    tables: &Tables<B>,
    node: &Node<B>,
    mv: Move,
    siblings: &'c mut [Child],
) -> Option<&'c mut Child> {
    let mut earlier = siblings.iter_mut().rev();
    match mv.from() {
        None if node.attacks => None,
        None => earlier.find(|child| child.mv.dropped().is_some() && child.mv.to() == mv.to()),
        Some(from) => {
            let promoting = Move::new(from, mv.to(), true);
            let piece = node.board.piece_at(from)?;
            earlier
                .find(|child| child.mv == promoting)
                .filter(|_| moves::gains_by_promoting(tables, piece, mv.to()))
        }
    }
}

/// Sorted. The present position is left out, since no line returns to it anyway.
fn spent_positions(game: &Game) -> Vec<u64> {
    let mut counts = HashMap::<u64, usize>::new();
    for position in game.positions().iter().filter(|position| *position != game.position()) {
        *counts.entry(position.key()).or_default() += 1;
    }
    counts.retain(|_, count| *count + 1 >= usize::from(game.variant().rules().repetition));
    let mut keys: Vec<_> = counts.into_keys().collect();
    keys.sort_unstable();
    keys
}
