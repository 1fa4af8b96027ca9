//! Results that sites and programs give in words of their own, outside any closing word.

use kogoma_rules::Side;

use super::{Ending, EndingKind};
use crate::text;

/// Each cause with the English that speaks of it, PGN's own first. An earlier row outranks a later.
#[rustfmt::skip]
static CAUSES: [(EndingKind, &[&str]); 10] = [
    (EndingKind::Time, &["time forfeit", "on time", "timeout", "time out", "time up", "out of time", "outoftime"]),
    (EndingKind::IllegalMove, &["rules infraction", "illegal", "invalid move", "oute", "uchifuzume"]),
    (EndingKind::Forfeit, &["abandoned", "disconnect", "stall", "abnormal", "forfeit"]),
    (EndingKind::Repetition, &["repetition", "sennichi"]),
    (EndingKind::Impasse, &["impasse", "jishogi", "kachi", "enteringking"]),
    (EndingKind::MoveLimit, &["move limit", "max moves", "maximal game length"]),
    (EndingKind::Resignation, &["normal", "resign", "toryo"]),
    (EndingKind::Checkmate, &["checkmate", "mates"]),
    (EndingKind::Try, &["try rule"]),
    (EndingKind::Capture, &["royal capture"]),
];

impl Ending {
    /// The ending with this winner, for the cause that the words give. Where they give none, a win
    /// is by resignation and a draw by agreement.
    pub(crate) fn from_english(words: &str, winner: Option<Side>) -> Self {
        use EndingKind::{Draw, Impasse, MoveLimit, Other, Repetition, Resignation};
        /// A longer comment is a person's, and may speak of anything.
        const LONGEST: usize = 100;
        let words = if words.len() <= LONGEST { words.to_lowercase() } else { String::new() };
        let words = format!(" {}", words.replace(['_', '-'], " "));
        let says = |word: &str| words.contains(&format!(" {word}"));
        let cause = CAUSES.iter().find(|(_, known)| known.iter().any(|word| says(word)));
        let kind = match (cause.map(|(kind, _)| kind.clone()), winner) {
            (Some(kind @ (Repetition | Impasse | MoveLimit)), _) | (Some(kind), Some(_)) => kind,
            (_, None) => Draw,
            (None, Some(_)) if says("adjudicat") => Other("判定".to_owned()),
            (None, Some(_)) => Resignation,
        };
        Self::new(kind, winner)
    }

    /// The cause, for PGN's `Termination`.
    pub(crate) fn in_english(&self) -> &'static str {
        let cause = CAUSES.iter().find(|(kind, _)| *kind == self.kind);
        let unlisted = if self.kind == EndingKind::Draw { "normal" } else { "adjudication" };
        cause.map_or(unlisted, |(_, words)| words[0])
    }

    /// Shogi Wars's `SENTE_WIN_TIMEOUT` and `DRAW_SENNICHI`.
    pub(super) fn from_wars(code: &str) -> Option<Self> {
        let sides = [("SENTE_WIN_", Some(Side::Sente)), ("GOTE_WIN_", Some(Side::Gote))];
        let mut starts = sides.into_iter().chain([("DRAW_", None)]);
        starts
            .find_map(|(start, winner)| Some(Self::from_english(code.strip_prefix(start)?, winner)))
    }

    /// The result that a game's last comment gives in place of a closing word: 81Dojo's
    /// `時間切れにて終局`, or floodgate's `summary:time up:A win:B lose`.
    pub(crate) fn from_comment(line: &str, mover: Side) -> Option<Self> {
        use EndingKind::{Forfeit, IllegalMove, Resignation, Time};
        let line = text::trim(line).trim_end_matches(['。', '.']);
        if let Some((cause, players)) =
            line.strip_prefix("summary:").and_then(|it| it.split_once(':'))
        {
            let winner = match players.rsplit_once(' ')?.1 {
                "lose" => Some(Side::Sente),
                "win" => Some(Side::Gote),
                _ => None,
            };
            return Some(Self::from_english(cause, winner));
        }
        // 詰み or 先手の勝ち may be an opinion. Nobody says these of a game that goes on.
        let is_fact = |ending: &Self| matches!(ending.kind, Time | IllegalMove | Forfeit);
        if let Some(ending) = Self::from_word(line, mover) {
            let is_final = line.ends_with("終局") || ending.kind == Resignation;
            return Some(ending).filter(|ending| is_final || is_fact(ending));
        }
        let is_verdict = line.chars().count() <= 20
            && ["勝ち", "負け", "時間切れ"].iter().any(|end| line.ends_with(end))
            && !["なら", "ば", "と"].iter().any(|word| line.contains(word));
        Self::from_sentence(&text::fold(line)).filter(|ending| is_verdict && is_fact(ending))
    }
}
