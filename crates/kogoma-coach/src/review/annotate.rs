//! Writes a review into its record, as comments and variations.

use kogoma_records::{Editor, Ending, EndingKind, Entry, Record};
use kogoma_rules::Move;

use super::{Judge, Review};
use crate::Language;

impl Review {
    /// A sentence that says what judged the moves.
    pub fn method(&self, language: Language) -> &'static str {
        match self.judge {
            Some(Judge::Table) => language.pick("Every move was judged exactly, by the table.", "すべての手を解析表で正確に判定しました。"),
            Some(Judge::Engine) => language.pick(
                "The moves were judged by the engine, so the grades are estimates.",
                "エンジンで判定したので、評価は推定です。",
            ),
            Some(Judge::Both) => language.pick(
                "The moves were judged exactly where a table covers them, and by the engine elsewhere.",
                "解析表にある局面は正確に、そのほかはエンジンで判定しました。",
            ),
            None => language.pick("There are no moves to judge.", "判定する手がありません。"),
        }
    }

    /// The record that was reviewed, with each comment after its move, and each better line and
    /// refutation as a variation. The main line and all that the record held stay as they are.
    pub fn annotate(&self, record: Record, language: Language) -> Record {
        let mut editor = Editor::new(record);
        close_main_line(&mut editor);
        editor.add_comment(self.summary.get(language));
        editor.add_comment(self.method(language));
        for reviewed in &self.moves {
            add_line(&mut editor, &reviewed.best_line);
            editor.forward();
            let (grade, comment) = (reviewed.grade.name(language), reviewed.comment.get(language));
            if reviewed.grade.is_fault() {
                editor.add_comment(
                    &language.pick(format!("[{grade}] {comment}"), format!("【{grade}】{comment}")),
                );
            } else if !comment.is_empty() {
                editor.add_comment(comment);
            }
            add_line(&mut editor, &reviewed.refutation);
        }
        editor.finish()
    }
}

/// Without a closing word, a refutation of the last move would lengthen the game.
fn close_main_line(editor: &mut Editor) {
    while editor.forward() {}
    let is_open =
        matches!(editor.record().node(editor.cursor()).entry(), Entry::Start | Entry::Move(_));
    if is_open && editor.game().outcome().is_none() {
        editor.end(Ending::new(EndingKind::Interrupted, None));
    }
    while editor.back() {}
}

/// Adds as much of the line as the game's history allows, and steps back to where it began.
fn add_line(editor: &mut Editor, line: &[Move]) {
    let played = line
        .iter()
        .take_while(|&&mv| editor.game().outcome().is_none() && editor.play(mv).is_ok())
        .count();
    for _ in 0..played {
        editor.back();
    }
}
