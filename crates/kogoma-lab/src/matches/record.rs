//! A game of a match as a record.

use kogoma_records::{Editor, Ending, EndingKind, Record};

use super::{End, MatchGame};

impl MatchGame {
    /// The game with its players, given the first and the second one's names, and its ending.
    pub fn record(&self, names: &[String; 2]) -> Record {
        let mut record = Record::from_game(&self.game);
        record.set_player(self.first_player, &names[0]);
        record.set_player(!self.first_player, &names[1]);
        let kind = match self.end {
            End::Rules(_) => return record,
            End::MoveCap => EndingKind::MoveLimit,
            End::Adjudication(_) | End::Resignation(_) => EndingKind::Resignation,
            End::Time(_) => EndingKind::Time,
            End::IllegalMove(..) => EndingKind::IllegalMove,
            End::Crash(..) => EndingKind::Forfeit,
        };
        let mut editor = Editor::new(record);
        while editor.forward() {}
        editor.end(Ending::new(kind, self.end.winner()));
        if let Some(fault) = self.end.fault() {
            editor.add_comment(fault);
        }
        editor.finish()
    }
}
