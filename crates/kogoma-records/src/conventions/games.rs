//! The games that other programs know.

use kogoma_rules::Variant;

use crate::text;

/// How other programs tell a record's game, from the most that must be said to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Known {
    /// They can't, so the record names the game and draws its start.
    Not,
    /// By the title in 手合割.
    ByTitle,
    /// By its first move.
    ByMoves,
    /// It is the game that KIF, CSA, JKF and USI were made for.
    AsStandard,
}

/// Each game with its name in Fairy-Stockfish, and its other names in KIF's titles, tags and links.
#[rustfmt::skip]
const GAMES: [(&str, Known, &str, &[&str]); 6] = [
    ("shogi", Known::AsStandard, "shogi", &["将棋", "standard"]),
    ("dobutsu", Known::ByMoves, "dobutsu", &["どうぶつしょうぎ", "どうぶつ", "どうぶつ将棋", "動物将棋", "動物", "doubutsu", "dobutsushogi"]),
    ("minishogi", Known::ByTitle, "minishogi", &["5五将棋", "五々将棋", "五五将棋", "55将棋", "5五", "五々", "mini"]),
    ("gorogoro", Known::Not, "gorogoro", &["ごろごろ", "ごろごろ将棋"]),
    ("greenwood", Known::Not, "shogi", &[]),
    ("sho", Known::Not, "shoshogi", &["shoshogi"]),
];

/// A user's game has no row, whatever name it takes.
fn row(variant: &Variant) -> Option<(Known, &'static str)> {
    let row = GAMES.iter().find(|(name, ..)| *name == variant.name());
    row.filter(|_| variant.source().is_none()).map(|&(_, known, name, _)| (known, name))
}

/// The game's name in PGN's `Variant`.
pub(crate) fn pgn_name(variant: &Variant) -> &str {
    row(variant).map_or(variant.name(), |(_, name)| name)
}

impl Known {
    pub(crate) fn of(variant: &Variant) -> Self {
        row(variant).map_or(Self::Not, |(known, _)| known)
    }
}

/// The built-in game that goes by this name elsewhere.
pub(crate) fn game_called(name: &str) -> Option<&'static str> {
    let is_called = |names: &[&str]| names.iter().any(|known| text::same_word(known, name));
    GAMES.iter().find(|(game, .., names)| is_called(&[game]) || is_called(names)).map(|row| row.0)
}

/// The games that a record may be when it names none and draws no board, the likeliest first.
pub(crate) fn assumed_games(dobutsu_first: bool) -> [&'static str; 3] {
    if dobutsu_first {
        ["dobutsu", "shogi", "greenwood"]
    } else {
        ["shogi", "dobutsu", "greenwood"]
    }
}
