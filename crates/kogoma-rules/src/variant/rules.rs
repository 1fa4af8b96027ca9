//! The rules of a game, apart from its board and pieces.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{SyntaxError, keywords::Keyword};

keywords! {
    /// How a side loses its king.
    #[non_exhaustive]
    pub enum Royalty {
        /// A side's only royal piece may not be left in check.
        Checkmate = "checkmate",
        /// Royal pieces may be left to be taken, and taking the last one wins.
        Capture = "capture",
    }
}

keywords! {
    /// Whether a piece that can promote must.
    #[non_exhaustive]
    pub enum Promotion {
        /// The player chooses.
        Optional = "optional",
        /// It always promotes.
        Forced = "forced",
    }
}

keywords! {
    /// What follows when a king loses its last companion.
    #[non_exhaustive]
    pub enum BareKing {
        /// The bared side loses at once.
        Win = "win",
        /// The bared side has one move, and draws if it bares back.
        Counter = "counter",
        /// The game goes on.
        Off = "off",
    }
}

keywords! {
    /// Whether a king wins by reaching the far rank.
    #[non_exhaustive]
    pub enum Try {
        /// It wins unless it is captured on the very next move.
        Survive = "survive",
        /// It wins once nothing attacks it there.
        Unattacked = "unattacked",
        /// It does not.
        Off = "off",
    }
}

keywords! {
    /// What stalemate or perpetual check costs.
    #[non_exhaustive]
    pub enum Sanction {
        /// The side that has no move, or that gave the checks, loses.
        Loss = "loss",
        /// The game is drawn.
        Draw = "draw",
    }
}

keywords! {
    /// Who gains from a repetition without perpetual check.
    #[non_exhaustive]
    pub enum RepetitionResult {
        /// Neither side.
        Draw = "draw",
        /// Gote, as in minishogi.
        SenteLoses = "sente-loses",
    }
}

keywords! {
    /// Whether something may be done.
    pub enum Permission {
        /// It may.
        Allowed = "allowed",
        /// It may not.
        Forbidden = "forbidden",
    }
}

keywords! {
    /// A rule that is in force or not.
    pub enum Toggle {
        /// In force.
        On = "on",
        /// Not in force.
        Off = "off",
    }
}

/// The rules of a game, apart from its board and pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How a side loses its king.
    pub royalty: Royalty,
    /// Whether a piece that can promote must.
    pub promotion: Promotion,
    /// The number of far ranks in which pieces promote.
    pub promotion_zone: u8,
    /// The rank on which the pawns start, in games that let it be chosen.
    pub pawn_rank: Option<u8>,
    /// Whether captured pieces go to the hand.
    pub drops: bool,
    /// Whether a piece may be dropped where it could never move.
    pub last_rank_drop: Permission,
    /// Whether a piece may move, without promoting, to where it could never move again.
    pub dead_pieces: Permission,
    /// What follows when a king loses its last companion.
    pub bare_king: BareKing,
    /// Whether a king wins by reaching the far rank.
    pub try_rule: Try,
    /// What having no move costs.
    pub stalemate: Sanction,
    /// The occurrence of a position that ends the game.
    pub repetition: u8,
    /// Who gains from a repetition.
    pub repetition_result: RepetitionResult,
    /// What checking throughout a repetition costs.
    pub perpetual_check: Sanction,
    /// Whether a win may be declared by the 27-point rule.
    pub impasse: bool,
}

const REPETITIONS: RangeInclusive<u8> = 2..=255;
const ZONES: RangeInclusive<u8> = 1..=crate::Square::MAX_SIDE;
const PAWN_RANKS: RangeInclusive<u8> = 2..=3;

/// One line of [`RULES`]: how a key reads and writes its field.
pub(super) struct Rule {
    pub key: &'static str,
    pub summary: fn() -> String,
    /// Empty where the value is a number.
    pub words: &'static [&'static str],
    pub get: fn(&Rules) -> Option<String>,
    pub set: fn(&mut Rules, &str) -> Result<(), SyntaxError>,
}

macro_rules! rule {
    ($key:literal, $field:ident: bool, $summary:expr) => {
        rule!(
            $key,
            $summary,
            Toggle::WORDS,
            |rules| Some(if rules.$field { Toggle::On } else { Toggle::Off }.to_string()),
            |rules, value| Toggle::from_str(value).map(|v| rules.$field = v == Toggle::On)
        )
    };
    ($key:literal, $field:ident in $range:ident, $summary:expr) => {
        rule!(
            $key,
            $summary,
            &[],
            |rules| Option::<u8>::from(rules.$field).map(|number| number.to_string()),
            |rules, value| number(value, $range).map(|number| rules.$field = number.into())
        )
    };
    ($key:literal, $field:ident: $Words:ident, $summary:expr) => {
        rule!(
            $key,
            $summary,
            $Words::WORDS,
            |rules| Some(rules.$field.to_string()),
            |rules, value| value.parse().map(|value| rules.$field = value)
        )
    };
    ($key:literal, $summary:expr, $words:expr, $get:expr, $set:expr) => {
        Rule { key: $key, summary: || $summary, words: $words, get: $get, set: $set }
    };
}

/// Every rule, under the key that `--rule` and a variant file's `[rules]` both use.
pub(super) const RULES: &[Rule] = &[
    rule!("promotion", promotion: Promotion, tr!("Whether a piece that can promote must", "成れる駒は必ず成るか")),
    rule!("promotion-zone", promotion_zone in ZONES, tr!("The far ranks in which pieces promote", "駒が成れる敵陣の段数")),
    rule!("pawn-rank", pawn_rank in PAWN_RANKS, tr!("The rank on which the pawns start", "歩を並べる段")),
    rule!("drops", drops: bool, tr!("Whether captured pieces return to play", "取った駒を使えるか")),
    rule!("bare-king", bare_king: BareKing, tr!("What taking all but the king brings", "玉だけになったときの勝敗")),
    rule!("stalemate", stalemate: Sanction, tr!("What having no move costs", "指す手がないときの勝敗")),
    rule!("repetition", repetition in REPETITIONS, tr!("The occurrence that ends the game", "同じ局面の何回目で終局するか")),
    rule!("repetition-result", repetition_result: RepetitionResult, tr!("Who gains from a repetition", "千日手の勝敗")),
    rule!("perpetual-check", perpetual_check: Sanction, tr!("What checking throughout a repetition costs", "連続王手の千日手の勝敗")),
    rule!("try", try_rule: Try, tr!("Whether a king wins on the far rank", "玉がいちばん奥の段に入ると勝ちか")),
    rule!("last-rank-drop", last_rank_drop: Permission, tr!("Dropping a piece where it could never move", "行き所のないマスに駒を打てるか")),
    rule!("dead-pieces", dead_pieces: Permission, tr!("Moving a piece to where it could never move again", "行き所のないマスに駒を進められるか")),
    rule!("royalty", royalty: Royalty, tr!("Whether the king is mated or captured", "玉を詰ませるか、取るか")),
    rule!("impasse", impasse: bool, tr!("Declaring a win by the 27-point rule", "27点法の入玉宣言")),
];

impl Rules {
    /// What a variant file gets for the rules that it leaves out and does not inherit.
    pub(super) const PLAIN: Self = Self {
        royalty: Royalty::Checkmate,
        promotion: Promotion::Optional,
        promotion_zone: 1,
        pawn_rank: None,
        drops: false,
        last_rank_drop: Permission::Forbidden,
        dead_pieces: Permission::Forbidden,
        bare_king: BareKing::Off,
        try_rule: Try::Off,
        stalemate: Sanction::Loss,
        repetition: 4,
        repetition_result: RepetitionResult::Draw,
        perpetual_check: Sanction::Draw,
        impasse: false,
    };
}

fn number(text: &str, range: RangeInclusive<u8>) -> Result<u8, SyntaxError> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        SyntaxError::new(
            text,
            tr!("a number from {} to {}", "{}から{}までの数", range.start(), range.end()),
        )
    })
}
