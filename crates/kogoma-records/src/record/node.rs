//! One step of a record.

use std::fmt;
use std::time::Duration;

use kogoma_rules::{Kind, Move};

use super::Ending;

/// Names a node of one [`Record`](crate::Record).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(0);

    pub(super) fn new(index: usize) -> Self {
        Self(u32::try_from(index).expect("no record has four billion nodes"))
    }

    /// A small number for tables of nodes. The root's is 0, and a parent's is below its children's.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What happens at a node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Nothing yet: this is the root.
    Start,
    /// A legal move.
    Move(Move),
    /// An illegal move, which only a closing word may follow.
    Foul(Box<Foul>),
    /// A closing word, which nothing follows.
    End(Ending),
}

impl Entry {
    /// The move, if this is a legal one.
    pub fn as_move(&self) -> Option<Move> {
        if let Self::Move(mv) = self { Some(*mv) } else { None }
    }
}

/// An illegal move that ended a game. It prints as USI, or in Japanese if its origin is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    pub(crate) mv: Option<Move>,
    pub(crate) piece: Option<Kind>,
    /// The move as KIF writes it.
    pub(crate) text: String,
    pub(crate) reason: String,
}

impl Foul {
    /// The move, unless the record doesn't tell which piece made it.
    pub fn as_move(&self) -> Option<Move> {
        self.mv
    }

    /// The rule that it broke, in the language that was [spoken](crate::Language::speak) when the
    /// record was read.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.mv {
            Some(mv) => mv.fmt(f),
            None => f.pad(&self.text),
        }
    }
}

/// A move or a closing word, with what the record says of it.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) entry: Entry,
    parent: Option<NodeId>,
    pub(super) first_child: Option<NodeId>,
    pub(crate) next_sibling: Option<NodeId>,
    ply: u32,
    pub(super) comment: Option<String>,
    pub(super) bookmark: Option<String>,
    pub(super) time: Option<Duration>,
}

impl Node {
    pub(super) fn new(entry: Entry, parent: Option<NodeId>, ply: u32) -> Self {
        Self {
            entry,
            parent,
            first_child: None,
            next_sibling: None,
            ply,
            comment: None,
            bookmark: None,
            time: None,
        }
    }

    /// What happens here.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The node before this one; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Its number in the record: 0 at the root and 1 for a first move.
    pub fn ply(&self) -> usize {
        self.ply as usize
    }

    /// The comment that follows it, which may have several lines.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The name of its bookmark (しおり).
    pub fn bookmark(&self) -> Option<&str> {
        self.bookmark.as_deref()
    }

    /// The time that the player spent on it.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }
}
