//! A move tree as a flat list, which JSON can hold however deep the variations go.

use std::time::Duration;

use kogoma_records::{Editor, Ending, EndingKind, Entry, Node, Record, RecordOutcome};
use kogoma_rules::{Move, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::game::{RuleSet, bad_move, check_length};
use crate::app::words::NamedMove;
use crate::app::{Code, Error, Language};

#[derive(Serialize, Deserialize, ToSchema)]
pub(in crate::app) struct FlatRecord {
    #[serde(flatten)]
    rule_set: RuleSet,
    /// An SFEN, unless the game began as usual.
    start: Option<String>,
    /// Each is a name and its value.
    #[serde(default)]
    headers: Vec<[String; 2]>,
    #[serde(flatten)]
    notes: Notes,
    /// Depth first: each move follows the one before it, or one of those that led there.
    moves: Vec<FlatMove>,
    /// How the main line ended.
    #[serde(skip_deserializing)]
    #[schema(value_type = Option<Object>)]
    outcome: Option<RecordOutcome>,
    /// What was passed over in reading it.
    #[serde(skip_deserializing)]
    pub remarks: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct FlatMove {
    /// The place in the list of the move that it follows; null for a first move.
    parent: Option<usize>,
    usi: String,
    #[serde(skip_deserializing)]
    notation: String,
    #[serde(flatten)]
    notes: Notes,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
struct Notes {
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<Extra>,
}

/// What the page doesn't show, but carries from an import to an export.
#[derive(Default, PartialEq, Serialize, Deserialize, ToSchema)]
struct Extra {
    #[serde(skip_serializing_if = "Option::is_none")]
    millis: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bookmark: Option<String>,
    /// The closing word after this move.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    winner: Option<Side>,
}

static ENDINGS: [(EndingKind, &str); 13] = [
    (EndingKind::Resignation, "resignation"),
    (EndingKind::Time, "time"),
    (EndingKind::IllegalMove, "illegal-move"),
    (EndingKind::Forfeit, "forfeit"),
    (EndingKind::Checkmate, "checkmate"),
    (EndingKind::Try, "try"),
    (EndingKind::Capture, "capture"),
    (EndingKind::Impasse, "impasse"),
    (EndingKind::Repetition, "repetition"),
    (EndingKind::Draw, "agreement"),
    (EndingKind::MoveLimit, "move-limit"),
    (EndingKind::NoMate, "no-mate"),
    (EndingKind::Interrupted, "interrupted"),
];

impl Notes {
    fn of(node: &Node) -> Self {
        let extra = Extra {
            millis: node.time().map(|time| time.as_millis().try_into().unwrap_or(u32::MAX)),
            bookmark: node.bookmark().map(Into::into),
            ..Extra::default()
        };
        let extra = Some(extra).filter(|extra| *extra != Extra::default());
        Self { comment: node.comment().map(Into::into), extra }
    }

    /// Takes in the closing word that follows this move, with its comment.
    fn close(&mut self, ending: &Ending, comment: Option<&str>) {
        let extra = self.extra.get_or_insert_default();
        extra.winner = ending.winner;
        extra.ending = match &ending.kind {
            EndingKind::Other(word) => Some(word.clone()),
            kind => ENDINGS.iter().find(|(known, _)| known == kind).map(|&(_, name)| name.into()),
        };
        let comments: Vec<_> = self.comment.as_deref().into_iter().chain(comment).collect();
        self.comment = (!comments.is_empty()).then(|| comments.join("\n"));
    }

    /// Writes them at the cursor. A closing word stays only where the line still ends.
    fn write(&self, editor: &mut Editor, line_ends: bool) {
        if let Some(comment) = self.comment.as_deref().filter(|text| !text.is_empty()) {
            editor.add_comment(comment);
        }
        let Some(Extra { millis, bookmark, ending, winner }) = &self.extra else { return };
        if let Some(millis) = millis {
            editor.set_time(Duration::from_millis((*millis).into()));
        }
        if let Some(name) = bookmark {
            editor.set_bookmark(name);
        }
        if let Some(word) = ending.as_ref().filter(|_| line_ends) {
            let known = ENDINGS.iter().find(|(_, name)| name == word);
            let kind = known.map_or_else(|| EndingKind::Other(word.clone()), |row| row.0.clone());
            editor.end(Ending::new(kind, *winner));
            editor.back();
        }
    }
}

impl FlatRecord {
    pub(super) fn of(record: &Record, language: Language) -> Self {
        let (start, variant) = (record.start(), record.variant());
        let mut flat = Self {
            rule_set: RuleSet::of(variant),
            start: Some(start.sfen()).filter(|sfen| *sfen != variant.start().sfen()),
            headers: record.headers().iter().map(|(k, v)| [k.clone(), v.clone()]).collect(),
            notes: Notes::of(record.node(record.root())),
            moves: Vec::new(),
            outcome: record.outcome(),
            remarks: Vec::new(),
        };
        // The places of the moves that led to the node being visited.
        let mut path = Vec::new();
        record.walk(|id, game| {
            path.truncate(game.moves().len());
            let (node, parent) = (record.node(id), path.last().copied());
            match node.entry() {
                Entry::Move(mv) => {
                    let name = NamedMove::next(language, game, *mv);
                    let (usi, notation, notes) = (name.usi, name.notation, Notes::of(node));
                    path.push(flat.moves.len());
                    flat.moves.push(FlatMove { parent, usi, notation, notes });
                }
                Entry::End(ending) => flat.notes_at(parent).close(ending, node.comment()),
                Entry::Foul(foul) => {
                    let (ply, reason) = (node.ply(), foul.reason());
                    flat.remarks.push(format!("move {ply}, {foul}, is left out: {reason}"));
                    let winner = Some(!game.position().turn());
                    let ending = Ending::new(EndingKind::IllegalMove, winner);
                    flat.notes_at(parent).close(&ending, node.comment());
                }
                _ => {}
            }
        });
        flat
    }

    fn notes_at(&mut self, place: Option<usize>) -> &mut Notes {
        place.map_or(&mut self.notes, |place| &mut self.moves[place].notes)
    }

    pub(super) fn build(&self) -> Result<Record, Error> {
        check_length(self.moves.len())?;
        Error::check_range("the number of headers", self.headers.len(), 0..=1000)?;
        let mut record = Record::new(self.rule_set.position(self.start.as_deref())?);
        for [key, value] in &self.headers {
            record.set_header(key, value);
        }
        let mut editor = Editor::new(record);
        self.notes.write(&mut editor, self.moves.is_empty());
        let mut path = Vec::new();
        for (place, flat) in self.moves.iter().enumerate() {
            while path.last() != flat.parent.as_ref() {
                path.pop().ok_or_else(|| out_of_order(place))?;
                editor.back();
            }
            let mv: Move =
                editor.game().position().parse_usi(&flat.usi).map_err(bad_move(path.len()))?;
            editor.play(mv).map_err(bad_move(path.len()))?;
            path.push(place);
            let goes_on = self.moves.get(place + 1).is_some_and(|next| next.parent == Some(place));
            if mv == Move::WIN && goes_on {
                return Err(Error::new(Code::BadMove, "no move can follow a declared win"));
            }
            flat.notes.write(&mut editor, !goes_on && mv != Move::WIN);
        }
        Ok(editor.finish())
    }
}

fn out_of_order(place: usize) -> Error {
    Error::new(
        Code::BadRequest,
        format!("the parent of moves[{place}] is not on the line before it"),
    )
}
