//! The words for how the games of matches and studies end.

use kogoma_rules::tr;

/// The reason given for a game that was stopped for its length.
pub(crate) const MOVE_CAP: &str = "move-cap";

/// A reason as it is stored, such as `bare-king`, in the language of messages.
pub fn spoken_reason(reason: &str) -> String {
    let japanese = match reason {
        "capture" => "キャッチ",
        "try" => "トライ",
        "bare-king" => "裸玉",
        "checkmate" => "詰み",
        "stalemate" => "手詰まり",
        "repetition" => "千日手",
        "perpetual-check" => "連続王手の千日手",
        "impasse" => "入玉宣言",
        MOVE_CAP => "打ち切り",
        "adjudication" => "判定",
        "resignation" => "投了",
        "time" => "時間切れ",
        "illegal-move" => "反則手",
        "crash" => "異常終了",
        other => other,
    };
    kogoma_rules::text::one_line(&tr!("{reason}", "{japanese}"))
}
