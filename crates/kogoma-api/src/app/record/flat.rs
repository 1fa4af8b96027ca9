//! A move tree as a flat list, which JSON can hold however deep the variations go.

use std::time::Duration;

use kogoma_records::{Editor, Ending, EndingKind, Entry, Node, Record, RecordOutcome};
use kogoma_rules::{Move, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::game::{RuleSet, bad_move, check_length};
use crate::app::words::NamedMove;
use crate::app::{Code, Error, Language};
use crate::schema;

#[derive(Serialize, Deserialize, ToSchema)]
pub(in crate::app) struct FlatRecord {
    #[serde(flatten)]
    rule_set: RuleSet,
    /// An SFEN, unless the game began as usual.
    start: Option<String>,
    /// Each is a name and its value.
    #[serde(default)]
    headers: Vec<(String, String)>,
    #[serde(flatten)]
    notes: Notes,
    /// Depth first: each move follows the one before it, or one of those that led there.
    moves: Vec<FlatMove>,
    /// How the main line ended.
    #[serde(skip_deserializing)]
    outcome: Option<RecordOutcome>,
    /// What was passed over in reading it.
    #[serde(default)]
    pub remarks: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct FlatMove {
    /// The place in the list of the move that it follows; null for a first move.
    #[schema(required)]
    parent: Option<usize>,
    usi: String,
    /// A request may leave it out.
    #[serde(default)]
    notation: String,
    #[serde(flatten)]
    notes: Notes,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
struct Notes {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    extra: Option<Extra>,
}

/// What a record holds besides moves and their comments.
#[derive(Default, PartialEq, Serialize, Deserialize, ToSchema)]
struct Extra {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    millis: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bookmark: Option<String>,
    /// The closing word after this move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schema::Side>, nullable = false)]
    winner: Option<Side>,
    /// How many of the moves that follow this one come before the closing word. With none, the
    /// line ends here, and those moves are variations.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending_place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending_comment: Option<String>,
}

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

    /// Takes in a closing word that follows this move. Of several, the first stays.
    fn close(&mut self, ending: &Ending, place: Option<usize>, comment: Option<&str>) {
        let extra = self.extra.get_or_insert_default();
        if extra.ending.is_none() {
            extra.winner = ending.winner;
            extra.ending_place = place.filter(|&place| place > 0);
            extra.ending = Some(ending.kind.name().into());
        }
        let comments: Vec<_> = extra.ending_comment.as_deref().into_iter().chain(comment).collect();
        extra.ending_comment = (!comments.is_empty()).then(|| comments.join("\n"));
    }

    /// Writes all but the closing word at the cursor.
    fn write(&self, editor: &mut Editor) {
        add_comment(editor, self.comment.as_deref());
        let Some(Extra { millis, bookmark, .. }) = &self.extra else { return };
        if let Some(millis) = millis {
            editor.set_time(Duration::from_millis((*millis).into()));
        }
        if let Some(name) = bookmark {
            editor.set_bookmark(name);
        }
    }
}

fn add_comment(editor: &mut Editor, comment: Option<&str>) {
    if let Some(comment) = comment.filter(|text| !text.is_empty()) {
        editor.add_comment(comment);
    }
}

/// The start or a move, while what follows it is being written.
struct Branch<'a> {
    place: Option<usize>,
    /// Until its closing word has been written.
    extra: Option<&'a Extra>,
    moves_written: usize,
}

impl<'a> Branch<'a> {
    fn new(place: Option<usize>, extra: Option<&'a Extra>) -> Self {
        Self { place, extra, moves_written: 0 }
    }

    /// Writes the closing word if it comes before the next move.
    fn before_move(&mut self, editor: &mut Editor) {
        if self.extra.is_some_and(|extra| extra.ending_place.unwrap_or(0) == self.moves_written) {
            self.close(editor);
        }
        self.moves_written += 1;
    }

    fn close(&mut self, editor: &mut Editor) {
        let Some(Extra { ending: Some(word), winner, ending_comment, .. }) = self.extra.take()
        else {
            return;
        };
        editor.end(Ending::new(EndingKind::named(word), *winner));
        add_comment(editor, ending_comment.as_deref());
        editor.back();
    }
}

impl FlatRecord {
    pub(super) fn of(record: &Record, language: Language) -> Self {
        let (start, variant) = (record.start(), record.variant());
        let mut flat = Self {
            rule_set: RuleSet::of(variant),
            start: Some(start.sfen()).filter(|sfen| *sfen != variant.start().sfen()),
            headers: record.headers().to_vec(),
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
            let rank = || record.children(node.parent()?).position(|sibling| sibling == id);
            match node.entry() {
                Entry::Move(mv) => {
                    let name = NamedMove::next(language, game, *mv);
                    let (usi, notation, notes) = (name.usi, name.notation, Notes::of(node));
                    path.push(flat.moves.len());
                    flat.moves.push(FlatMove { parent, usi, notation, notes });
                }
                Entry::End(ending) => flat.notes_at(parent).close(ending, rank(), node.comment()),
                Entry::Foul(foul) => {
                    let (ply, reason) = (node.ply(), foul.reason());
                    flat.remarks.push(format!("move {ply}, {foul}, is left out: {reason}"));
                    let winner = Some(!game.position().turn());
                    let ending = Ending::new(EndingKind::IllegalMove, winner);
                    flat.notes_at(parent).close(&ending, rank(), node.comment());
                }
                _ => {}
            }
        });
        flat
    }

    fn notes_at(&mut self, place: Option<usize>) -> &mut Notes {
        place.map_or(&mut self.notes, |place| &mut self.moves[place].notes)
    }

    pub fn build(&self) -> Result<Record, Error> {
        check_length(self.moves.len())?;
        Error::check_range("the number of headers", self.headers.len(), 0..=1000)?;
        let mut record = Record::new(self.rule_set.position(self.start.as_deref())?);
        for (key, value) in &self.headers {
            record.set_header(key, value);
        }
        let mut editor = Editor::new(record);
        self.notes.write(&mut editor);
        let mut branch = Branch::new(None, self.notes.extra.as_ref());
        let mut path = Vec::new();
        for (place, flat) in self.moves.iter().enumerate() {
            while branch.place != flat.parent {
                branch.close(&mut editor);
                branch = path.pop().ok_or_else(|| out_of_order(place))?;
                editor.back();
            }
            branch.before_move(&mut editor);
            let mv: Move =
                editor.game().position().parse_usi(&flat.usi).map_err(bad_move(path.len()))?;
            editor.play(mv).map_err(bad_move(path.len()))?;
            let goes_on = self.moves.get(place + 1).is_some_and(|next| next.parent == Some(place));
            if mv == Move::WIN && goes_on {
                return Err(Error::new(Code::BadMove, "no move can follow a declared win"));
            }
            flat.notes.write(&mut editor);
            // A declaration is its own closing word.
            let extra = flat.notes.extra.as_ref().filter(|_| mv != Move::WIN);
            path.push(std::mem::replace(&mut branch, Branch::new(Some(place), extra)));
        }
        for mut branch in [branch].into_iter().chain(path.into_iter().rev()) {
            branch.close(&mut editor);
            editor.back();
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

#[cfg(test)]
mod tests {
    use kogoma_records::{Format, Reader};
    use serde_json::json;

    use super::*;

    #[test]
    fn moves_played_after_a_resignation_are_a_variation() {
        let moves = json!([
            {"parent": null, "usi": "7g7f", "extra": {"ending": "resignation", "winner": "sente"}},
            {"parent": 0, "usi": "3c3d"},
        ]);
        let flat: FlatRecord =
            serde_json::from_value(json!({"variant": "shogi", "moves": moves})).unwrap();
        let record = flat.build().unwrap();
        assert_eq!(record.outcome().unwrap().to_string(), "sente wins by resignation");
        let kif = record.write(Format::Kif).unwrap().text;
        let (main, variation) = kif.split_once("変化：2手").unwrap();
        assert!(main.contains("投了") && variation.contains("３四歩"), "{kif}");
    }

    #[test]
    fn a_closing_word_keeps_its_place_among_variations_and_its_comment() {
        let lines = ["2 ３四歩(33)\n", "2 ８四歩(83)\n", "2 投了\n*早すぎる\n"];
        for order in [[2, 0, 1], [0, 2, 1], [0, 1, 2]] {
            let branches = order.map(|index| lines[index]).join("\n変化：2手\n");
            let kif = format!("手合割：平手\n1 ７六歩(77)\n*初手\n{branches}");
            let record = Reader::new().read(kif.as_bytes()).unwrap().record;
            let again = FlatRecord::of(&record, Language::English).build().unwrap();
            let [before, after] = [record, again].map(|it| it.write(Format::Kif).unwrap().text);
            assert_eq!(after, before);
        }
    }
}
