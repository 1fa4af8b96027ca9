//! Moves about a record and adds to it.

use std::time::Duration;

use kogoma_rules::{Game, Move, MoveError};

use super::{Ending, EndingKind, Entry, Foul, Node, NodeId, Record, replay};

/// A record with a cursor. Each step takes constant time, however deep the cursor stands.
///
/// ```
/// use kogoma_records::{Editor, Format, Record};
/// use kogoma_rules::Variant;
///
/// let mut editor = Editor::new(Record::new(Variant::builtin("dobutsu")?.start()));
/// editor.play("1d1c".parse()?)?;
/// editor.back();
/// editor.play("2c2b".parse()?)?;
/// editor.add_comment("Loses two plies sooner.");
/// let text = editor.finish().write(Format::Text)?.text;
/// assert_eq!(text, "▲C3きりん\n\n変化：1手\n▲B2ひよこ\n*Loses two plies sooner.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    record: Record,
    game: Game,
    cursor: NodeId,
}

impl Editor {
    /// Opens a record at its root.
    pub fn new(record: Record) -> Self {
        Self { game: Game::from_position(record.start.clone()), cursor: NodeId::ROOT, record }
    }

    /// The record as it stands.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Gives the record back.
    pub fn finish(self) -> Record {
        self.record
    }

    /// The node under the cursor.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The game up to the cursor.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn node(&self) -> &Node {
        self.record.node(self.cursor)
    }

    /// Plays a move: along the tree if it is there already, else as the next move or as a new
    /// variation. At a foul or a closing word, it is an alternative to that. A record may go on
    /// after a repetition that nobody claimed.
    pub fn play(&mut self, mv: Move) -> Result<NodeId, MoveError> {
        if mv == Move::WIN {
            self.game.position().check_move(mv)?;
            return Ok(
                self.end(Ending::new(EndingKind::Impasse, Some(self.game.position().turn())))
            );
        }
        self.game.play_on(mv)?;
        self.leave_closing_nodes();
        Ok(self.enter(Entry::Move(mv)))
    }

    /// Closes the line at the cursor. At a closing word, this one is an alternative to it.
    pub fn end(&mut self, ending: Ending) -> NodeId {
        if matches!(self.node().entry, Entry::End(_)) {
            self.back();
        }
        self.enter(Entry::End(ending))
    }

    pub(crate) fn foul(&mut self, foul: Box<Foul>) {
        self.enter(Entry::Foul(foul));
    }

    /// Puts another closing word in place of the one at the cursor.
    pub(crate) fn amend(&mut self, ending: Ending) {
        if let Entry::End(old) = &mut self.node_mut().entry {
            *old = ending;
        }
    }

    /// Steps to the next node of the line, if there is one.
    pub fn forward(&mut self) -> bool {
        let Some(next) = self.node().first_child else { return false };
        if let Some(mv) = self.record.node(next).entry.as_move() {
            replay(&mut self.game, mv);
        }
        self.cursor = next;
        true
    }

    /// Steps to the node before, unless the cursor is at the root.
    pub fn back(&mut self) -> bool {
        let Some(parent) = self.node().parent() else { return false };
        if self.node().entry.as_move().is_some() {
            self.game.undo();
        }
        self.cursor = parent;
        true
    }

    /// Adds lines to the comment at the cursor.
    pub fn add_comment(&mut self, text: &str) {
        match &mut self.node_mut().comment {
            Some(comment) => comment.extend(["\n", text]),
            none => *none = Some(text.to_owned()),
        }
    }

    /// Names the node at the cursor.
    pub fn set_bookmark(&mut self, name: &str) {
        self.node_mut().bookmark = Some(name.to_owned());
    }

    /// Sets the time spent on the move at the cursor.
    pub fn set_time(&mut self, time: Duration) {
        self.node_mut().time = Some(time);
    }

    fn node_mut(&mut self) -> &mut Node {
        &mut self.record.nodes[self.cursor.index()]
    }

    pub(crate) fn leave_closing_nodes(&mut self) {
        while matches!(self.node().entry, Entry::Foul(_) | Entry::End(_)) {
            self.back();
        }
    }

    /// Goes to the child with this entry, making it if need be.
    fn enter(&mut self, entry: Entry) -> NodeId {
        let mut youngest = None;
        let known = self.record.children(self.cursor).find(|&child| {
            youngest = Some(child);
            self.record.node(child).entry == entry
        });
        self.cursor = known.unwrap_or_else(|| {
            let (id, ply) = (NodeId::new(self.record.nodes.len()), self.node().ply() as u32 + 1);
            self.record.nodes.push(Node::new(entry, Some(self.cursor), ply));
            match youngest {
                Some(sibling) => self.record.nodes[sibling.index()].next_sibling = Some(id),
                None => self.node_mut().first_child = Some(id),
            }
            id
        });
        self.cursor
    }
}
