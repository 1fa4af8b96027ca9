//! What a record comes to.

use std::fmt;

use kogoma_rules::message::is_japanese;
use kogoma_rules::{Game, Move, Side};
use serde::Serialize;
use twox_hash::XxHash64;

use super::{Ending, Entry, Foul, Record};
use crate::conventions::headers;
use crate::text;

/// The result of a record's main line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RecordOutcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// One of the rules' reasons, or `resignation`, `time`, `illegal-move`, `forfeit`,
    /// `agreement`, `move-limit` or `other`.
    pub reason: &'static str,
}

impl RecordOutcome {
    /// The outcome in the language of messages.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        let cause = match (self.reason.parse(), self.reason) {
            _ if !is_japanese() => return self.to_string(),
            (Ok(reason), _) => {
                return kogoma_rules::Outcome { winner: self.winner, reason }.spoken();
            }
            (_, "resignation") => "投了で",
            (_, "time") => "時間切れで",
            (_, "illegal-move") => "反則で",
            (_, "forfeit") => "棄権で",
            (_, "agreement") => "合意で",
            (_, "move-limit") => "手数制限で",
            _ => "",
        };
        let result = |side: Side| format!("{}の勝ち", side.spoken());
        cause.to_owned() + &self.winner.map_or_else(|| "引き分け".to_owned(), result)
    }
}

impl fmt::Display for RecordOutcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Ok(reason) = self.reason.parse() {
            return kogoma_rules::Outcome { winner: self.winner, reason }.fmt(f);
        }
        match (self.winner, self.reason) {
            (Some(side), "time") => write!(f, "{side} wins on time"),
            (Some(side), "illegal-move") => write!(f, "{side} wins by {}'s illegal move", !side),
            (Some(side), "other") => write!(f, "{side} wins"),
            (Some(side), reason) => write!(f, "{side} wins by {reason}"),
            (None, "move-limit") => write!(f, "a draw at the move limit"),
            (None, reason) => write!(f, "a draw by {reason}"),
        }
    }
}

/// A record in brief, as `kogoma inspect --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name.
    pub variant: String,
    /// Its switches, each `KEY=VALUE`.
    pub rules: Vec<String>,
    /// The first position, as SFEN.
    pub start: String,
    /// The legal moves of the main line, as USI.
    pub moves: Vec<String>,
    /// The position after them, as SFEN.
    #[serde(rename = "final")]
    pub last: String,
    /// The ends of the move tree.
    pub leaves: usize,
    /// The illegal move that ended the main line.
    pub foul: Option<String>,
    /// How the main line ended, if it was decided.
    pub outcome: Option<RecordOutcome>,
}

impl Record {
    /// The illegal move that ends the main line.
    pub fn foul(&self) -> Option<&Foul> {
        self.main_line().find_map(|id| match self.node(id).entry() {
            Entry::Foul(foul) => Some(&**foul),
            _ => None,
        })
    }

    /// The closing word of the main line.
    pub fn ending(&self) -> Option<&Ending> {
        match self.node(self.main_line().last()?).entry() {
            Entry::End(ending) => Some(ending),
            _ => None,
        }
    }

    /// How the main line ended: by the rules, else by a foul, else as its closing word says.
    pub fn outcome(&self) -> Option<RecordOutcome> {
        self.verdict(&self.to_game())
    }

    fn verdict(&self, game: &Game) -> Option<RecordOutcome> {
        let by_rule = game.outcome().map(|outcome| RecordOutcome {
            winner: outcome.winner,
            reason: outcome.reason.as_str(),
        });
        let by_foul = || {
            self.foul().map(|_| RecordOutcome {
                winner: Some(!game.position().turn()),
                reason: "illegal-move",
            })
        };
        let by_word = || {
            self.ending().and_then(|ending| {
                Some(RecordOutcome { winner: ending.winner, reason: ending.reason()? })
            })
        };
        by_rule.or_else(by_foul).or_else(by_word)
    }

    /// A short text by which to recognise a game that is met twice, in whatever format. It depends
    /// on the rules, the start, the main line's moves, the players, the date and the site, and is the
    /// same in every release.
    ///
    /// ```
    /// use kogoma_records::Reader;
    ///
    /// let identity = |text| Reader::new().read_str(text).unwrap().record.identity();
    /// assert_eq!(identity("▲B2ひよこ △同ぞう"), identity("1. Cxb3 {a comment} Exb3 *"));
    /// assert_ne!(identity("▲B2ひよこ △同ぞう"), identity("先手：A\n▲B2ひよこ △同ぞう"));
    /// ```
    pub fn identity(&self) -> String {
        let header = |key| self.header(key).unwrap_or_default();
        let began = text::fold(header(headers::BEGAN));
        let numbers = began.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        // To the minute, since not every format has the seconds.
        let began: Vec<u32> = numbers.take(5).collect();
        let moves = self.main_line().filter_map(|id| self.node(id).entry().as_move());
        let start = self.start.sfen();
        let facts = serde_json::json!([
            self.variant().fingerprint(),
            start.rsplit_once(' ').map(|(unnumbered, _)| unnumbered),
            moves.map(|mv| mv.to_string()).collect::<Vec<_>>(),
            Side::BOTH.map(|side| self.player(side)),
            began,
            header(headers::SITE),
        ]);
        format!("{:016x}", XxHash64::oneshot(0, facts.to_string().as_bytes()))
    }

    /// The record in brief.
    pub fn summary(&self) -> Summary {
        let game = self.to_game();
        Summary {
            variant: self.variant().name().to_owned(),
            rules: self.variant().switches(),
            start: self.start.sfen(),
            moves: game
                .moves()
                .iter()
                .filter(|&&mv| mv != Move::WIN)
                .map(Move::to_string)
                .collect(),
            last: game.position().sfen(),
            leaves: self.leaves(),
            foul: self.foul().map(Foul::to_string),
            outcome: self.verdict(&game),
        }
    }
}
