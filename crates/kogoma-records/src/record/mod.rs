//! The move tree.

mod editor;
mod ending;
mod node;
mod summary;
mod verdict;

pub use editor::Editor;
pub(crate) use ending::side_name;
pub use ending::{Ending, EndingKind};
use kogoma_rules::message::is_japanese;
use kogoma_rules::{Game, Move, Position, Side, Variant};
pub use node::{Entry, Foul, Node, NodeId};
pub use summary::{RecordOutcome, Summary};

use crate::conventions::{handicap, headers};

/// A game with its headers, variations, comments, times and result. An [`Editor`] changes it.
///
/// Every move in it is legal, save a [`Foul`] at the end of a line. A node's first child continues
/// its line and the others are variations. Nothing here recurses, so a tree may be of any depth.
///
/// ```
/// use kogoma_records::{Format, Record};
/// use kogoma_rules::{Game, Side, Variant};
///
/// let game = Game::from_usi(&Variant::builtin("minishogi")?, "startpos moves 2e3d 4a3b")?;
/// let mut record = Record::from_game(&game);
/// record.set_player(Side::Sente, "A");
/// assert_eq!(record.main_line().count(), 2);
/// assert!(record.write(Format::Pgn)?.text.ends_with("1. Bc2 Bc4 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    start: Position,
    headers: Vec<(String, String)>,
    nodes: Vec<Node>,
}

impl Record {
    /// A record with no moves.
    pub fn new(start: Position) -> Self {
        Self { start, headers: Vec::new(), nodes: vec![Node::new(Entry::Start, None, 0)] }
    }

    /// The record of a game, with the closing word that other programs expect if it has ended.
    pub fn from_game(game: &Game) -> Self {
        let mut editor = Editor::new(Self::new(game.start().clone()));
        for &mv in game.moves() {
            editor.play(mv).expect("a game's moves are legal");
        }
        if let Some(ending) = game.outcome().and_then(Ending::of_outcome) {
            editor.end(ending);
        }
        editor.finish()
    }

    /// The main line as a game, without any foul.
    pub fn to_game(&self) -> Game {
        let mut game = Game::from_position(self.start.clone());
        for node in self.main_line() {
            let mv = match self.node(node).entry() {
                Entry::End(ending) if ending.is_declaration(game.position()) => Move::WIN,
                entry => match entry.as_move() {
                    Some(mv) => mv,
                    None => break,
                },
            };
            replay(&mut game, mv);
        }
        game
    }

    /// The game that was played.
    pub fn variant(&self) -> &Variant {
        self.start.variant()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The headers in order, under KIF's names: 先手, 後手, 棋戦, 開始日時 and so on.
    pub fn headers(&self) -> &[(String, String)] {
        &self.headers
    }

    /// The value of a header.
    pub fn header(&self, key: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// What a header is called in the language of messages.
    #[doc(hidden)]
    pub fn spoken_header(key: &str) -> &str {
        if is_japanese() { key } else { headers::english(key) }
    }

    /// Sets a header, in place of any with that name.
    pub fn set_header(&mut self, key: &str, value: &str) {
        match self.headers.iter_mut().find(|(known, _)| known == key) {
            Some(header) => value.clone_into(&mut header.1),
            None => self.headers.push((key.to_owned(), value.to_owned())),
        }
    }

    /// Adds a header. One that repeats the last header's name is a further line of its value.
    pub(crate) fn push_header(&mut self, key: &str, value: &str) {
        match self.headers.last_mut().filter(|(last, _)| last == key) {
            Some((_, lines)) => lines.extend(["\n", value]),
            None => self.headers.push((key.to_owned(), value.to_owned())),
        }
    }

    /// The name of a side's player.
    pub fn player(&self, side: Side) -> Option<&str> {
        let mut names =
            [false, true].into_iter().filter_map(|handicap| self.header(side_name(side, handicap)));
        names.find(|name| !name.is_empty())
    }

    /// Names a side's player.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.set_header(side_name(side, self.is_handicap()), name);
    }

    /// Whether the sides are called 下手 and 上手.
    pub(crate) fn is_handicap(&self) -> bool {
        let is_named = |handicap| {
            Side::BOTH.iter().any(|&side| self.header(side_name(side, handicap)).is_some())
        };
        is_named(true) || !is_named(false) && handicap::name_of(&self.start).is_some()
    }

    /// The node before the first move, which holds the opening comment.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// A node of this record. It panics on the id of another record's node.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// What may follow a node: the continuation of its line, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.node(id).first_child, |&child| self.node(child).next_sibling)
    }

    /// The nodes of the main line, after the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.node(NodeId::ROOT).first_child, |&id| self.node(id).first_child)
    }

    /// Whether the node is an alternative to an earlier sibling.
    pub fn begins_variation(&self, id: NodeId) -> bool {
        self.node(id).parent().is_some_and(|parent| self.node(parent).first_child != Some(id))
    }

    /// Visits every node after the root, with the game as it stands before that node. The order is
    /// KIF's: a line to its end, then its variations from the last to the first.
    pub fn walk(&self, mut visit: impl FnMut(NodeId, &Game)) {
        let mut game = Game::from_position(self.start.clone());
        let mut pending = Vec::from_iter(self.node(NodeId::ROOT).first_child);
        while let Some(id) = pending.pop() {
            let node = self.node(id);
            while game.moves().len() >= node.ply() {
                game.undo();
            }
            visit(id, &game);
            if let Some(mv) = node.entry().as_move() {
                replay(&mut game, mv);
            }
            pending.extend(node.next_sibling.into_iter().chain(node.first_child));
        }
    }

    /// The ends of the move tree: 1 for a record without variations.
    pub fn leaves(&self) -> usize {
        let is_played = |node: &Node| !matches!(node.entry(), Entry::End(_));
        let goes_on = |id| self.children(id).any(|child| is_played(self.node(child)));
        self.ids().filter(|&id| is_played(self.node(id)) && !goes_on(id)).count()
    }

    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId::new)
    }

    /// The side that a node's move or closing word stands for, given the game before it.
    pub(crate) fn mover(&self, id: NodeId, before: &Game) -> Side {
        let follows_foul = self
            .node(id)
            .parent()
            .is_some_and(|parent| matches!(self.node(parent).entry(), Entry::Foul(_)));
        if follows_foul { !before.position().turn() } else { before.position().turn() }
    }
}

/// Plays a move of a record, which was checked when it was added.
fn replay(game: &mut Game, mv: Move) {
    game.play_on(mv).expect("a record's moves are legal");
}
