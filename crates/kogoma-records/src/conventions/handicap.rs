//! 手合割: the header that names a handicap, or a game.

use kogoma_rules::{Piece, Position, Side, Variant, tr};

use super::games::{Known, game_called};
use crate::{Error, ErrorKind, text};

pub(crate) const HEADER: &str = "手合割";
pub(crate) const EVEN: &str = "平手";
const DRAWN: &str = "その他";
const RIGHT_THREE: &str = "右三枚落ち";

/// The handicaps that every reader of KIF knows, with JKF's names. Others need a diagram.
pub(crate) const WELL_KNOWN: [(&str, &str); 10] = [
    ("香落ち", "KY"),
    ("右香落ち", "KY_R"),
    ("角落ち", "KA"),
    ("飛車落ち", "HI"),
    ("飛香落ち", "HIKY"),
    ("二枚落ち", "2"),
    ("四枚落ち", "4"),
    ("六枚落ち", "6"),
    ("八枚落ち", "8"),
    ("十枚落ち", "10"),
];

/// The other handicaps of KIF's specification, which are written with both a name and a diagram.
pub(crate) const LESS_KNOWN: [(&str, &str); 5] = [
    ("三枚落ち", "3"),
    ("五枚落ち", "5"),
    ("左五枚落ち", "5_L"),
    ("左七枚落ち", "7_L"),
    ("右七枚落ち", "7_R"),
];

/// Handicaps that lishogi and 81Dojo name, with gote's side of the board and any hand.
const ONLINE: [(&str, &str, &str); 12] = [
    (RIGHT_THREE, "1nsgkgsnl/9/ppppppppp", "-"),
    ("両香落ち", "1nsgkgsn1/1r5b1/ppppppppp", "-"),
    ("七枚落ち", "3gkgs2/9/ppppppppp", "-"),
    ("九枚落ち", "4kg3/9/ppppppppp", "-"),
    ("歩三兵", "4k4/9/9", "3p"),
    ("裸玉", "4k4/9/9", "-"),
    ("トンボ", "4k4/1r5b1/ppppppppp", "-"),
    ("トンボ＋香", "l3k3l/1r5b1/ppppppppp", "-"),
    ("トンボ＋桂香", "ln2k2nl/1r5b1/ppppppppp", "-"),
    ("太閤落ち", "lnsgkgsnl/1r5b1/p1ppppppp", "-"),
    ("三枚落ち", "3gk/4p", "-"),
    ("四枚落ち", "4k/4p", "-"),
];

/// Games whose records would pass for shogi or minishogi, with wrong results.
const FOREIGN: [&str; 4] = ["京都将棋", "安南将棋", "王手将棋", "中将棋"];

/// The built-in games that a value of 手合割 may name. 平安将棋 names several.
pub(crate) fn games_titled(title: &str) -> Result<Vec<Variant>, Error> {
    if FOREIGN.contains(&title) {
        return Err(Error::new(
            ErrorKind::Variant,
            tr!("{title} is not a game that Kogoma plays", "{title}には対応していません"),
        ));
    }
    if title.is_empty() || is_even(title) || title == DRAWN || title.ends_with("落ち") {
        return Ok(Vec::new());
    }
    if let Some(variant) = game_called(title).and_then(|name| Variant::builtin(name).ok()) {
        return Ok(vec![variant]);
    }
    Ok(Variant::builtins().filter(|variant| is_title(variant, title)).collect())
}

fn is_title(variant: &Variant, title: &str) -> bool {
    let japanese = variant.japanese();
    let own = [
        variant.name(),
        variant.english(),
        japanese,
        japanese.split('（').next().unwrap_or_default(),
    ];
    own.iter().any(|own| text::same_word(text::trim(own), title))
        || game_called(title) == Some(variant.name())
}

/// The start position that a value of 手合割 means in a game.
pub(crate) fn start(variant: &Variant, name: &str) -> Option<Position> {
    let is_any_game = text::same_word(name, "将棋");
    if name.is_empty() || is_even(name) || is_title(variant, name) || is_any_game {
        return Some(variant.start());
    }
    let name = canonical(name);
    if let Some(stem) = name.strip_suffix('得') {
        return gained(&start(variant, &format!("{stem}落ち"))?);
    }
    variant.handicap(&name).ok().or_else(|| {
        let (_, far_side, hands) = ONLINE.iter().find(|(known, ..)| *known == name)?;
        let even = variant.start().sfen();
        let near_side = even.split(' ').next()?.split('/').skip(far_side.split('/').count());
        let board = near_side.fold((*far_side).to_owned(), |board, rank| board + "/" + rank);
        Position::from_sfen(variant, &format!("{board} w {hands}")).ok()
    })
}

/// As [`start`], in a record from lishogi, whose three-piece handicap gives up the other lance.
pub(crate) fn start_on_lishogi(variant: &Variant, name: &str) -> Option<Position> {
    let is_three = Known::of(variant) == Known::AsStandard && canonical(name).starts_with("三枚");
    start(variant, &if is_three { format!("右{}", canonical(name)) } else { name.to_owned() })
}

/// 平手, perhaps with a short remark: 平手戦, 平手（振り駒）.
fn is_even(name: &str) -> bool {
    name.starts_with(EVEN) && name.chars().count() <= 10
}

/// `2枚落` as `二枚落ち`.
fn canonical(name: &str) -> String {
    let mut scanner = text::Scanner::new(name);
    let count =
        scanner.number().and_then(|count| u8::try_from(count).ok()).map(text::numerals::kanji);
    let name = count.unwrap_or_default()
        + &scanner.rest().replace('兩', "両").replace("飛落", "飛車落").replace("左香落", "香落");
    if name.ends_with('落') { name + "ち" } else { name }
}

/// 香得 and its like: what gote gives up goes to sente's hand.
fn gained(handicap: &Position) -> Option<Position> {
    let mut setup = handicap.setup();
    for (square, piece) in handicap.variant().start().pieces() {
        if handicap.piece_at(square).is_none() {
            *setup.hands.entry(Piece::new(Side::Sente, piece.kind())).or_default() += 1;
        }
    }
    Position::from_setup(handicap.variant(), &setup).ok()
}

/// Whether a value of 手合割 says something that the start position does not, such as 詰将棋.
pub(crate) fn is_label(variant: &Variant, name: &str) -> bool {
    let name = text::trim(name);
    name != DRAWN && start(variant, name).is_none()
}

/// The Japanese name of the handicap that starts from this position.
pub(crate) fn name_of(position: &Position) -> Option<&str> {
    let variant = position.variant();
    let handicaps = variant.handicaps().iter().filter(|_| position.turn() == Side::Gote);
    let mut names = handicaps.map(|handicap| handicap.japanese.as_str());
    names.find(|name| variant.handicap(name).is_ok_and(|start| start == *position))
}

/// KIF's and JKF's names for the position, if it is a start of shogi that every program knows.
pub(crate) fn well_known(position: &Position) -> Option<(&'static str, &'static str)> {
    let variant = position.variant();
    if Known::of(variant) != Known::AsStandard {
        return None;
    }
    let name = name_of(position);
    let even = (*position == variant.start()).then_some((EVEN, "HIRATE"));
    even.or_else(|| WELL_KNOWN.into_iter().find(|&(known, _)| Some(known) == name))
}

/// KIF's name for the position, if it is one of [`LESS_KNOWN`].
pub(crate) fn less_known(position: &Position) -> Option<&str> {
    name_of(position).filter(|name| LESS_KNOWN.iter().any(|(known, _)| known == name))
}
