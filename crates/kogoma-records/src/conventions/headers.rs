//! KIF's headers, under which a record keeps them, with PGN's tags and their names in English.

/// When the game began, which PGN parts into `Date` and `Time`.
pub(crate) const BEGAN: &str = "開始日時";
pub(crate) const SITE: &str = "場所";

/// The header, its tag if it has one of its own, and its English name.
#[rustfmt::skip]
const HEADERS: [(&str, &str, &str); 28] = [
    ("先手", "", "Sente"), ("後手", "", "Gote"), ("下手", "", "Sente"), ("上手", "", "Gote"),
    (BEGAN, "", "Began"), ("手合割", "", "Handicap"), ("棋戦", "Event", "Event"), (SITE, "Site", "Site"),
    ("終了日時", "Ended", "Ended"), ("対局日", "Day", "Day"), ("戦型", "Opening", "Opening"),
    ("表題", "Title", "Title"), ("備考", "Note", "Note"), ("掲載", "Published", "Published"),
    ("持ち時間", "TimeLimit", "Time limit"), ("秒読み", "Byoyomi", "Byoyomi"),
    ("先手持ち時間", "WhiteTimeLimit", "Sente's time"), ("後手持ち時間", "BlackTimeLimit", "Gote's time"),
    ("消費時間", "TimeUsed", "Time used"), ("最大手数", "MoveLimit", "Move limit"),
    ("持将棋", "ImpasseRule", "Impasse rule"), ("作品名", "Problem", "Problem"), ("作者", "Composer", "Composer"),
    ("作品番号", "ProblemNumber", "Number"), ("発表誌", "Journal", "Journal"), ("出典", "Source", "Source"),
    ("先手省略名", "WhiteShortName", "Sente, in short"), ("後手省略名", "BlackShortName", "Gote, in short"),
];

pub(crate) fn english(header: &str) -> &str {
    HEADERS.iter().find(|row| row.0 == header).map_or(header, |row| row.2)
}

pub(crate) fn tag_of(header: &str) -> &str {
    HEADERS.iter().find(|row| row.0 == header).map_or(header, |row| row.1)
}

pub(crate) fn header_of(tag: &str) -> &str {
    HEADERS.iter().find(|row| row.1 == tag).map_or(tag, |row| row.0)
}
