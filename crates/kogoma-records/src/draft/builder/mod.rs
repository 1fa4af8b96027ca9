//! What every format's reader does with the moves, words and comments that it finds.

mod closing;

use std::time::Duration;

use kogoma_rules::{Game, Position, Reason, Side, Square, tr};

use super::clues::Clues;
use super::remarks::Remarks;
use crate::conventions::handicap;
use crate::error::{Fault, Parsed};
use crate::notation::resolve::{self, Refused, Resolver};
use crate::notation::written::{Coord, Written};
use crate::{Editor, Ending, EndingKind, Entry, Error, ErrorKind, MAX_MOVES, Record, text};

pub(crate) struct Builder<'a> {
    editor: Editor,
    remarks: Remarks<'a>,
    /// Fouls are errors, and so is playing on after a repetition.
    strict: bool,
    stops_at_repetition: bool,
    before_start: Option<Square>,
    /// The error that the foul at the cursor becomes if a move follows it.
    foul: Option<Fault<'a>>,
    /// Where the line at the cursor was closed.
    closed_at: Option<&'a str>,
    moves: usize,
    fouls: usize,
    /// Moves replayed to reach variations that are out of order.
    replayed: usize,
    outlived_try: bool,
    /// The nodes that there were when the variation at the cursor began.
    earlier_nodes: usize,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(start: Position, strict: bool) -> Self {
        Self {
            editor: Editor::new(Record::new(start)),
            remarks: Remarks::default(),
            strict,
            stops_at_repetition: strict,
            before_start: None,
            foul: None,
            closed_at: None,
            moves: 0,
            fouls: 0,
            replayed: 0,
            outlived_try: false,
            earlier_nodes: 0,
        }
    }

    /// The game up to the cursor.
    pub(crate) fn game(&self) -> &Game {
        self.editor.game()
    }

    pub(crate) fn moves(&self) -> usize {
        self.moves
    }

    pub(crate) fn has_foul(&self) -> bool {
        self.fouls > 0
    }

    pub(crate) fn has_outlived_try(&self) -> bool {
        self.outlived_try
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.moves + self.fouls > 0
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.closed_at.is_some()
    }

    pub(crate) fn has_players(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.editor.record().player(side).is_some())
    }

    /// The moves and the foul of the line at the cursor.
    pub(crate) fn ply(&self) -> usize {
        self.editor.game().moves().len() + usize::from(self.foul.is_some())
    }

    /// The side that the next move or closing word stands for.
    pub(crate) fn mover(&self) -> Side {
        let turn = self.editor.game().position().turn();
        if self.foul.is_some() { !turn } else { turn }
    }

    /// Makes a repetition end the game, in a format that programs write rather than players.
    pub(crate) fn stop_at_repetition(&mut self) {
        self.stops_at_repetition = true;
    }

    /// Sets the square that 同 means in the first move.
    pub(crate) fn set_move_before_start(&mut self, to: Option<Coord>) {
        self.before_start = to.and_then(Coord::square);
    }

    pub(crate) fn note(&mut self, at: &'a str, remark: impl Into<String>) {
        self.remarks.add(at, remark.into());
    }

    pub(crate) fn header(&mut self, key: &str, value: &str) {
        const MOST_HEADERS: usize = 1000;
        let says_the_start =
            key == handicap::HEADER && !handicap::is_label(self.editor.game().variant(), value);
        if self.editor.record().headers().len() >= MOST_HEADERS {
            self.note(
                "",
                tr!(
                    "headers past the first {MOST_HEADERS} were left out",
                    "対局情報は最初の{MOST_HEADERS}件だけを読みました"
                ),
            );
        } else if !says_the_start && !Clues::is_game_header(key, value) {
            self.editor.record_mut().push_header(key, value);
        }
    }

    pub(crate) fn player(&mut self, side: Side, name: &str) {
        self.editor.record_mut().set_player(side, name);
    }

    pub(crate) fn comment(&mut self, text: &str) {
        self.editor.add_comment(text);
    }

    pub(crate) fn bookmark(&mut self, name: &str) {
        match self.editor.node().bookmark() {
            Some(first) if first != name => self.comment(name),
            _ => self.editor.set_bookmark(name),
        }
    }

    pub(crate) fn time(&mut self, elapsed: Duration) {
        if self.editor.node().time().is_none() && self.editor.node().ply() > 0 {
            self.editor.set_time(elapsed);
        }
    }

    /// Words that the format has no place for: a title above the record, or a remark within it.
    pub(crate) fn stray_text(&mut self, words: &'a str) {
        if self.has_moves() {
            self.comment(text::trim(words));
            self.note(
                words,
                tr!(
                    "this text is not a move, and was kept as a comment",
                    "この文は指し手ではないので、コメントにしました"
                ),
            );
        } else {
            self.note(
                words,
                tr!(
                    "this text stands above the moves, and was left out",
                    "指し手より前にあるこの文は読み飛ばしました"
                ),
            );
        }
    }

    /// Refuses to go on from a foul or a closing word.
    pub(crate) fn check_open(&mut self, at: &'a str) -> Parsed<'a, ()> {
        if let Some(foul) = self.foul.take() {
            return Err(foul);
        }
        match (self.closed_at, self.editor.node().entry()) {
            (Some(closed_at), Entry::End(Ending { kind: EndingKind::Other(word), .. })) => {
                Err(Fault::syntax(
                    closed_at,
                    tr!(
                        "{} is not a move, yet moves follow it",
                        "「{}」は指し手ではありませんが、そのあとに指し手が続いています",
                        text::excerpt(word)
                    ),
                ))
            }
            (Some(closed_at), _) => {
                let cause = tr!(
                    "a move follows the end of the game at \"{}\"",
                    "「{}」で終局したあとに指し手があります",
                    text::excerpt(closed_at)
                );
                Err(Fault::syntax(at, cause))
            }
            (None, _) => Ok(()),
        }
    }

    pub(crate) fn play(&mut self, at: &'a str, written: &Written) -> Parsed<'a, ()> {
        self.check_open(at)?;
        if self.moves + self.fouls >= MAX_MOVES {
            return Err(Error::too_many_moves().at(at));
        }
        self.check_repetition(at)?;
        let game = self.editor.game();
        let previous = game.moves().last().map(|mv| mv.to()).or(self.before_start);
        match (Resolver { position: game.position(), previous, text: at, typed: false })
            .resolve(written)
        {
            Ok(mv) => {
                let played = self.editor.play(mv);
                played.map_err(|cause| {
                    resolve::illegal(self.editor.game().position(), at, &cause).at(at)
                })?;
                self.moves += 1;
                Ok(())
            }
            Err(refused) => self.refuse(at, refused),
        }
    }

    fn check_repetition(&mut self, at: &'a str) -> Parsed<'a, ()> {
        let game = self.editor.game();
        let limit = game.variant().rules().repetition;
        if game.moves().len() < 4 || game.occurrences() < limit.into() {
            return Ok(());
        }
        if self.stops_at_repetition {
            let cause = tr!(
                "{} is illegal: the game is over, as the position has stood {limit} times",
                "{} は指せません: 同じ局面が{limit}回現れて、対局は終わっています",
                text::excerpt(at)
            );
            return Err(Error::new(ErrorKind::IllegalMove, cause).of_move(self.ply() + 1).at(at));
        }
        self.note(
            at,
            tr!(
                "the game goes on after a repetition that could have ended it",
                "千日手が成立したあとも対局が続いています"
            ),
        );
        Ok(())
    }

    /// Keeps a foul, until a further move shows that it did not end the game.
    fn refuse(&mut self, at: &'a str, Refused { error, foul }: Refused) -> Parsed<'a, ()> {
        let fault = error.of_move(self.ply() + 1).at(at);
        let reason = self.editor.game().position().outcome().map(|outcome| outcome.reason);
        self.outlived_try = reason == Some(Reason::Try);
        // A player who is mated may well move on, and lose by that. Nobody does after a capture.
        let could_be_played = matches!(reason, None | Some(Reason::Checkmate | Reason::Stalemate));
        let Some(foul) = foul.filter(|_| could_be_played && !self.strict) else {
            return Err(fault);
        };
        self.check_room(at)?;
        self.editor.foul(foul);
        self.foul = Some(fault);
        self.fouls += 1;
        Ok(())
    }

    /// Legal moves are few, but nothing else would bound the alternatives to one move.
    fn check_room(&self, at: &'a str) -> Parsed<'a, ()> {
        const MOST: usize = 32;
        let record = self.editor.record();
        let closers = record
            .children(self.editor.cursor())
            .filter(|&id| record.node(id).entry().as_move().is_none());
        if closers.count() < MOST && record.ids().len() <= 2 * MAX_MOVES + 1 {
            return Ok(());
        }
        let cause = tr!(
            "a position may have at most {MOST} fouls and closing words, and a record {MAX_MOVES}",
            "反則手と終局の表記は、1つの局面に{MOST}個まで、棋譜全体で{MAX_MOVES}個までです"
        );
        Err(Error::new(ErrorKind::TooLarge, cause).at(at))
    }

    /// Begins an alternative to move `ply` of the latest line, or of the main line if the latest
    /// is too short for that.
    pub(crate) fn vary(&mut self, at: &'a str, ply: usize) -> Parsed<'a, ()> {
        (self.foul, self.closed_at) = (None, None);
        self.editor.leave_closing_nodes();
        if ply > self.ply() + 1 {
            self.replayed += ply.min(self.moves);
            if self.replayed > 4 * MAX_MOVES {
                let cause = tr!(
                    "too many variations are out of order; list later ones first",
                    "順序の違う変化が多すぎます。手数の大きい変化から先に書いてください"
                );
                return Err(Error::new(ErrorKind::TooLarge, cause).at(at));
            }
            while self.editor.back() {}
            while self.ply() + 1 < ply && self.editor.forward() {}
            self.editor.leave_closing_nodes();
        }
        if ply == 0 || ply > self.ply() + 1 {
            return Err(Fault::syntax(
                at,
                tr!(
                    "a variation can't begin at move {ply}: no line above it has the move before",
                    "{ply}手目から変化は始められません。その前の指し手がありません"
                ),
            ));
        }
        while self.ply() >= ply {
            self.editor.back();
        }
        self.earlier_nodes = self.editor.record().ids().len();
        self.keep_earlier_line_closed();
        Ok(())
    }

    /// Closes an earlier line that ends at the cursor. Without a closing word, it would seem to go
    /// on with the variation.
    pub(crate) fn keep_earlier_line_closed(&mut self) {
        let cursor = self.editor.cursor();
        let is_end = self.editor.record().children(cursor).next().is_none();
        if is_end && cursor.index() < self.earlier_nodes && !self.has_ended() && self.foul.is_none()
        {
            self.editor.end(Ending::new(EndingKind::Interrupted, None));
            self.editor.back();
        }
    }
}
