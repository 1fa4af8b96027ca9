//! How a line of play, and at last the record, is brought to its end.

use kogoma_rules::{Move, tr};

use super::Builder;
use crate::draft::Remarks;
use crate::error::Parsed;
use crate::notation::resolve;
use crate::{Ending, EndingKind, Entry, Record, text};

impl<'a> Builder<'a> {
    pub(crate) fn end(&mut self, at: &'a str, mut ending: Ending) -> Parsed<'a, ()> {
        if self.foul.is_some() && ending.kind == EndingKind::IllegalMove {
            ending.winner = Some(self.mover());
        }
        match self.editor.node().entry() {
            Entry::End(first) if *first == ending => {}
            Entry::End(_) => self.note(
                at,
                tr!(
                    "this is a second closing word, and the first one stands",
                    "終局の表記が2つあるので、最初のものを採りました"
                ),
            ),
            _ => {
                self.check_room(at)?;
                self.editor.end(ending);
                self.closed_at = Some(at);
            }
        }
        Ok(())
    }

    /// Ends the line with a word of USI's, where `win` is a move and must be legal.
    pub(crate) fn declare_or_end(&mut self, at: &'a str, ending: Ending) -> Parsed<'a, ()> {
        // After the game's end, ShogiGUI's `win` only repeats the result.
        if let Some(outcome) = self.game().outcome().filter(|_| at == "win") {
            return Ending::of_outcome(outcome).map_or(Ok(()), |ending| self.end(at, ending));
        }
        let position = self.editor.game().position();
        match (at, position.check_move(Move::WIN)) {
            ("win", Err(cause)) => {
                Err(resolve::illegal(position, at, &cause).of_move(self.ply() + 1).at(at))
            }
            _ => self.end(at, ending),
        }
    }

    /// Takes in まで98手で後手の勝ち. A winner named there outranks one that a word implied.
    pub(crate) fn summarise(
        &mut self,
        at: &'a str,
        count: Option<usize>,
        ending: Option<Ending>,
    ) -> Parsed<'a, ()> {
        let played = self.editor.game().moves().len()..=self.ply();
        if let Some(count) = count.filter(|count| !played.contains(count)) {
            self.note(
                at,
                tr!(
                    "this counts {count} moves, but {} were found",
                    "ここには{count}手とありますが、指し手は{}手です",
                    self.ply()
                ),
            );
        }
        let Some(ending) = ending else { return Ok(()) };
        let Entry::End(first) = self.editor.node().entry() else { return self.end(at, ending) };
        if ending.winner.is_some() && ending.winner != first.winner && self.foul.is_none() {
            let kind = if first.kind == EndingKind::Interrupted {
                ending.kind
            } else {
                first.kind.clone()
            };
            self.editor.amend(Ending::new(kind, ending.winner));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> (Record, Remarks<'a>) {
        if let Some(ending) = self.ending_in_comment() {
            while self.editor.back() {}
            while self.editor.forward() {}
            if self.game().outcome().is_none() {
                self.editor.end(ending);
            }
        }
        (self.editor.finish(), self.remarks)
    }

    /// The result in the comment on the main line's last move, where no closing word follows.
    fn ending_in_comment(&self) -> Option<Ending> {
        let record = self.editor.record();
        let last = record.node(record.main_line().last()?);
        let first = record.start().turn();
        let mover = if last.ply().is_multiple_of(2) { first } else { !first };
        let lines = text::split_lines(last.entry().as_move().and(last.comment())?);
        lines.filter_map(|line| Ending::from_comment(line, mover)).last()
    }
}
