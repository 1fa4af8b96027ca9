//! How a line of play ends when no move ends it, and the words that formats have for that.

use kogoma_rules::{Outcome, Position, Reason, Side};

use crate::text::{self, Scanner, fold};

/// The closing word of a line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// What happened.
    pub kind: EndingKind,
    /// Who won by it, if anyone did.
    pub winner: Option<Side>,
}

/// What a record says ended a line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndingKind {
    /// 投了.
    Resignation,
    /// 切れ負け.
    Time,
    /// 反則勝ち or 反則負け.
    IllegalMove,
    /// 不戦勝 or 不戦敗.
    Forfeit,
    /// 詰み.
    Checkmate,
    /// トライ.
    Try,
    /// キャッチ: the lion was taken.
    Capture,
    /// 入玉勝ち with a winner, 持将棋 without.
    Impasse,
    /// 千日手.
    Repetition,
    /// 引き分け, for no stated reason.
    Draw,
    /// 最大手数.
    MoveLimit,
    /// 不詰: a problem has no mate.
    NoMate,
    /// 中断.
    Interrupted,
    /// Any other word, such as 封じ手.
    Other(String),
}

/// Who wins by a closing word, which stands in the place of a move.
#[derive(Clone, Copy)]
enum Wins {
    Mover,
    Waiter,
    Nobody,
}

impl Wins {
    fn side(self, mover: Side) -> Option<Side> {
        match self {
            Self::Mover => Some(mover),
            Self::Waiter => Some(!mover),
            Self::Nobody => None,
        }
    }
}

/// Each ending with its winner, its CSA code if it has one, and its words, KIF's own first.
#[rustfmt::skip]
static WORDS: [(EndingKind, Wins, &str, &[&str]); 17] = [
    (EndingKind::Resignation, Wins::Waiter, "TORYO", &["投了", "まいりました", "resign", "resigns", "resigned", "lose"]),
    (EndingKind::Time, Wins::Waiter, "TIME_UP", &["切れ負け", "時間切れ", "時間切れ負け", "時間切", "切負", "time-up", "timeup", "timeout"]),
    (EndingKind::Time, Wins::Mover, "", &["時間切れ勝ち", "切れ勝ち"]),
    (EndingKind::IllegalMove, Wins::Waiter, "ILLEGAL_MOVE", &["反則負け"]),
    (EndingKind::IllegalMove, Wins::Mover, "", &["反則勝ち", "反則", "反則手", "連続王手の千日手", "王手千日手", "illegal", "RepetitionWin"]),
    (EndingKind::Forfeit, Wins::Mover, "", &["不戦勝"]),
    (EndingKind::Forfeit, Wins::Waiter, "", &["不戦敗", "接続切れ", "切断", "切断負け", "通信切断", "回線切断", "disconnect", "disconnection"]),
    (EndingKind::Checkmate, Wins::Waiter, "TSUMI", &["詰み", "詰", "詰め", "mate", "checkmate"]),
    (EndingKind::Try, Wins::Waiter, "", &["トライ", "トライ勝ち"]),
    (EndingKind::Capture, Wins::Waiter, "", &["キャッチ", "キャッチ勝ち"]),
    (EndingKind::Impasse, Wins::Mover, "KACHI", &["入玉勝ち", "入玉宣言", "入玉宣言勝ち", "宣言勝ち", "勝ち宣言", "win", "DeclarationWin"]),
    (EndingKind::Impasse, Wins::Nobody, "JISHOGI", &["持将棋", "jishogi", "impasse"]),
    (EndingKind::Repetition, Wins::Nobody, "SENNICHITE", &["千日手", "rep_draw", "sennichite", "repetition", "RepetitionDraw"]),
    (EndingKind::Draw, Wins::Nobody, "HIKIWAKE", &["引き分け", "引分け", "引分", "draw"]),
    (EndingKind::MoveLimit, Wins::Nobody, "MAX_MOVES", &["最大手数", "手数制限", "MaxMovesDraw"]),
    (EndingKind::NoMate, Wins::Nobody, "FUZUMI", &["不詰", "不詰み"]),
    (EndingKind::Interrupted, Wins::Nobody, "CHUDAN", &["中断", "break", "interrupt"]),
];

/// Words that say nothing of the result, with their CSA codes.
const OTHER_WORDS: [(&str, &str); 3] = [("封じ手", ""), ("待った", "MATTA"), ("エラー", "ERROR")];

impl Ending {
    /// An ending of that kind, won by that side.
    pub fn new(kind: EndingKind, winner: Option<Side>) -> Self {
        Self { kind, winner }
    }

    pub(crate) fn other(word: &str) -> Self {
        Self::new(EndingKind::Other(word.to_owned()), None)
    }

    /// The closing word that other programs expect of a game that the rules have ended.
    pub(crate) fn of_outcome(outcome: Outcome) -> Option<Self> {
        let kind = match outcome.reason {
            Reason::Checkmate => EndingKind::Checkmate,
            Reason::Repetition => EndingKind::Repetition,
            Reason::PerpetualCheck => EndingKind::IllegalMove,
            _ => return None,
        };
        Some(Self::new(kind, outcome.winner))
    }

    /// Whether it is the move `win`, and that is legal in the position.
    pub(crate) fn is_declaration(&self, position: &Position) -> bool {
        *self == Self::new(EndingKind::Impasse, Some(position.turn())) && position.can_declare()
    }

    /// The ending that a known word or CSA code means where `mover` is to move.
    pub(crate) fn from_word(word: &str, mover: Side) -> Option<Self> {
        let word = word.strip_prefix('%').unwrap_or(word);
        let ends = ["にて終局", "により終局", "で終局"].iter();
        let word = ends.filter_map(|end| word.strip_suffix(end)).next().unwrap_or(word);
        for (code, winner) in [("+ILLEGAL_ACTION", Side::Gote), ("-ILLEGAL_ACTION", Side::Sente)] {
            if word == code {
                return Some(Self::new(EndingKind::IllegalMove, Some(winner)));
            }
        }
        let is_code = |code: &str| !code.is_empty() && code == word;
        let is_word = |known: &str| text::same_word(known, word);
        let known = WORDS
            .iter()
            .find(|(_, _, code, words)| is_code(code) || words.iter().any(|w| is_word(w)));
        known.map(|(kind, wins, ..)| Self::new(kind.clone(), wins.side(mover))).or_else(|| {
            let other = OTHER_WORDS.iter().find(|(known, code)| is_code(code) || is_word(known));
            other.map(|(known, _)| Self::other(known)).or_else(|| Self::from_wars(word))
        })
    }

    /// Reads what follows まで: `98手で後手の勝ち`, `7手詰`, `3手で時間切れにより先手の勝ち`.
    /// Gives the number of moves too, if it is there.
    pub(crate) fn from_summary(summary: &str, mover: Side) -> (Option<u32>, Option<Self>) {
        let mut scanner = Scanner::new(summary);
        scanner.take_while(|c| " 、,".contains(c));
        let count = scanner.attempt(|scanner| scanner.number().filter(|_| scanner.eat('手')));
        scanner.take_while(|c| " 、,で".contains(c));
        let words = text::trim(scanner.rest()).trim_end_matches(['。', '.', '！', '!']);
        let ending = Self::from_word(words, mover)
            .or_else(|| Self::from_sentence(&fold(words)))
            .or_else(|| (count.is_some() && !words.is_empty()).then(|| Self::other(words)));
        (count, ending)
    }

    /// Reads a sentence that names the winner or the loser.
    pub(super) fn from_sentence(sentence: &str) -> Option<Self> {
        let sides = [Side::Sente, Side::Gote].into_iter().flat_map(|side| {
            let names = [false, true].map(|handicap| side_name(side, handicap));
            names.into_iter().filter_map(move |name| Some((sentence.rfind(name)?, side)))
        });
        let (start, named) = sides.max_by_key(|&(start, _)| start)?;
        let clues = [
            ("接続", EndingKind::Forfeit),
            ("切断", EndingKind::Forfeit),
            ("切れ", EndingKind::Time),
            ("反則", EndingKind::IllegalMove),
            ("不戦", EndingKind::Forfeit),
            ("入玉", EndingKind::Impasse),
            ("宣言", EndingKind::Impasse),
            ("とらい", EndingKind::Try),
            ("きゃっち", EndingKind::Capture),
            ("詰", EndingKind::Checkmate),
        ];
        let clue = clues.into_iter().find(|(word, _)| sentence.contains(word));
        let said = |words: &[&str]| words.iter().any(|word| sentence[start..].contains(word));
        let winner = match () {
            () if said(&["勝"]) => named,
            () if said(&["負", "敗", "投了", "切れ", "切断", "反則"]) => !named,
            () => return None,
        };
        Some(Self::new(clue.map_or(EndingKind::Resignation, |(_, kind)| kind), Some(winner)))
    }

    /// The row of [`WORDS`] that says this ending exactly.
    fn row(&self, mover: Side) -> Option<(&'static str, &'static str)> {
        let row = WORDS
            .iter()
            .find(|(kind, wins, ..)| *kind == self.kind && wins.side(mover) == self.winner);
        row.map(|(_, _, code, words)| (*code, words[0]))
    }

    /// KIF's word for the ending. Where it names the wrong winner, the summary puts that right.
    pub(crate) fn word(&self, mover: Side) -> &str {
        let nearest = || WORDS.iter().find(|(kind, ..)| *kind == self.kind).map(|row| row.3[0]);
        match &self.kind {
            EndingKind::Other(word) => word,
            _ => self.row(mover).map(|(_, word)| word).or_else(nearest).unwrap_or_default(),
        }
    }

    /// CSA's code for the ending, without its `%`, if it has one that says the same.
    pub(crate) fn code(&self, mover: Side) -> Option<&'static str> {
        let code = match (&self.kind, self.winner) {
            (EndingKind::IllegalMove, Some(Side::Sente)) if mover == Side::Sente => {
                "-ILLEGAL_ACTION"
            }
            (EndingKind::IllegalMove, Some(Side::Gote)) if mover == Side::Gote => "+ILLEGAL_ACTION",
            (EndingKind::Other(word), None) => {
                OTHER_WORDS.iter().find(|(known, _)| known == word)?.1
            }
            _ => self.row(mover)?.0,
        };
        (!code.is_empty()).then_some(code)
    }

    /// The last line of a KIF or KI2 record: `まで98手で後手の勝ち`.
    pub(crate) fn summary(&self, plies: usize, mover: Side, handicap: bool) -> String {
        let name = |side| side_name(side, handicap);
        let words = match (&self.kind, self.winner) {
            (EndingKind::Checkmate, Some(winner)) if winner != mover => {
                return format!("まで{plies}手で詰み");
            }
            (EndingKind::Time, Some(winner)) => format!("時間切れにより{}の勝ち", name(winner)),
            (EndingKind::IllegalMove, Some(winner)) if winner == mover => {
                format!("{}の反則勝ち", name(winner))
            }
            (EndingKind::IllegalMove, Some(winner)) => format!("{}の反則負け", name(!winner)),
            (EndingKind::Impasse, Some(winner)) => format!("{}の入玉勝ち", name(winner)),
            (EndingKind::Forfeit, Some(winner)) => format!("{}の不戦勝", name(winner)),
            (EndingKind::Resignation, Some(winner)) => format!("{}の勝ち", name(winner)),
            (_, Some(winner)) => format!("{}により{}の勝ち", self.word(mover), name(winner)),
            (_, None) => self.word(mover).to_owned(),
        };
        format!("まで{plies}手で{words}")
    }

    /// The reason as JSON gives it, or `None` if the ending leaves the game undecided.
    pub(crate) fn reason(&self) -> Option<&'static str> {
        match self.kind {
            EndingKind::NoMate | EndingKind::Interrupted | EndingKind::Other(_) => {
                self.winner.map(|_| "other")
            }
            _ => self.kind.known_name(),
        }
    }
}

impl EndingKind {
    /// The kind that has this name in JSON and in the app's links. Any other name is a word.
    #[doc(hidden)]
    pub fn named(name: &str) -> Self {
        let known = WORDS.iter().map(|row| &row.0).find(|kind| kind.known_name() == Some(name));
        known.cloned().unwrap_or_else(|| Self::Other(name.to_owned()))
    }

    /// The name from which [`Self::named`] gives it back.
    #[doc(hidden)]
    pub fn name(&self) -> &str {
        if let Self::Other(word) = self { word } else { self.known_name().unwrap_or_default() }
    }

    fn known_name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::IllegalMove => "illegal-move",
            Self::Forfeit => "forfeit",
            Self::Checkmate => "checkmate",
            Self::Try => "try",
            Self::Capture => "capture",
            Self::Impasse => "impasse",
            Self::Repetition => "repetition",
            Self::Draw => "agreement",
            Self::MoveLimit => "move-limit",
            Self::NoMate => "no-mate",
            Self::Interrupted => "interrupted",
            Self::Other(_) => return None,
        })
    }
}

/// 先手 and 後手, or 下手 and 上手 in a handicap game.
pub(crate) fn side_name(side: Side, handicap: bool) -> &'static str {
    match (side, handicap) {
        (Side::Sente, false) => "先手",
        (Side::Gote, false) => "後手",
        (Side::Sente, true) => "下手",
        (Side::Gote, true) => "上手",
    }
}
