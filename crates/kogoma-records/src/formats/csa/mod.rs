//! The Computer Shogi Association's format, versions 1 to 3.0.

mod start;
mod statement;
mod write;

use kogoma_rules::{Position, tr};
pub(super) use write::write;

use self::statement::Statement;
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::record::side_name;
use crate::text::{self, Scanner};
use crate::{Ending, Format};

/// CSA's keys, and KIF's names for the same headers.
const HEADERS: [(&str, &str); 11] = [
    ("EVENT", "棋戦"),
    ("SITE", "場所"),
    ("START_TIME", "開始日時"),
    ("END_TIME", "終了日時"),
    ("TIME_LIMIT", "持ち時間"),
    ("TIME+", "先手持ち時間"),
    ("TIME-", "後手持ち時間"),
    ("OPENING", "戦型"),
    ("MAX_MOVES", "最大手数"),
    ("JISHOGI", "持将棋"),
    ("NOTE", "備考"),
];

/// Whether no other format has such a line.
pub(super) fn is_typical(line: &str) -> bool {
    let mut statements = statement::of_line(line);
    statements.find(|(_, statement)| !matches!(statement, Statement::Version)).is_some_and(
        |(at, statement)| match statement {
            Statement::Even(_) | Statement::Rank(..) => true,
            Statement::Pieces(_, pieces) => !pieces.is_empty(),
            Statement::Name(..) => at.starts_with("N+"),
            Statement::Move => {
                text::fold(at).bytes().skip(1).take(4).filter(u8::is_ascii_digit).count() == 4
            }
            _ => false,
        },
    )
}

/// Splits the text at each `/`, and where a new game's header follows moves without one.
pub(super) fn games(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let (mut has_moves, mut parted) = (false, false);
    for (at, statement) in statement::all(text) {
        match statement {
            Statement::Separator => parted = true,
            Statement::Comment(_) | Statement::Unknown => {}
            _ if parted || has_moves && statement.begins_game() => {
                starts.push(text::offset(text, at));
                (has_moves, parted) = (false, false);
            }
            Statement::Move | Statement::Ending(_) => has_moves = true,
            _ => {}
        }
    }
    text::split_at(text, &starts)
}

pub(super) fn drafts(text: &str) -> Drafts<'_> {
    let mut clues = Clues::new(text);
    (clues.size, clues.at) =
        start::size(text).map_or((Some((9, 9)), clues.at), |(size, at)| (Some(size), at));
    vec![Box::new(Csa { text, clues })]
}

struct Csa<'a> {
    text: &'a str,
    clues: Clues<'a>,
}

impl<'a> Draft<'a> for Csa<'a> {
    fn format(&self, _: &Lexicon) -> Format {
        Format::Csa
    }

    fn clues(&self) -> &Clues<'a> {
        &self.clues
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        start::position(self.text, lexicon)
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        let (mut begun, mut awaits_time) = (false, false);
        for (at, statement) in statement::all(self.text) {
            match statement {
                Statement::Name(side, name) => builder.header(side_name(side, false), name),
                Statement::Header(key, value) => add_header(builder, key, value),
                Statement::Comment(comment) => match comment.strip_prefix('*') {
                    Some(comment) => builder.comment(comment),
                    // Above the moves, plain comments only label the file's parts.
                    None if builder.has_moves() => builder.comment(comment),
                    None => {}
                },
                Statement::Move => {
                    let written =
                        lexicon.csa(&mut Scanner::new(at)).ok_or_else(|| unreadable(at))?;
                    builder.play(at, &written)?;
                }
                Statement::Ending(word) => {
                    let ending = Ending::from_word(&text::fold(word), builder.mover())
                        .unwrap_or_else(|| {
                            builder.note(
                                at,
                                tr!(
                                    "this closing word is unknown, and gives no result",
                                    "この終局の表記は不明なので、勝敗はなしとしました"
                                ),
                            );
                            Ending::other(word)
                        });
                    builder.end(at, ending)?;
                }
                Statement::Time(elapsed) if awaits_time => builder.time(elapsed),
                Statement::Time(_) => {
                    return Err(Fault::syntax(
                        at,
                        tr!(
                            "this time follows no move: a move is missing above it",
                            "この消費時間の前に指し手がありません"
                        ),
                    ));
                }
                Statement::Turn(_) if builder.has_moves() && !builder.has_ended() => {
                    return Err(unreadable(at));
                }
                Statement::Unknown if begun && !builder.has_ended() && is_damaged(at) => {
                    return Err(unreadable(at));
                }
                Statement::Unknown => builder.stray_text(at),
                _ => {}
            }
            begun |= !matches!(statement, Statement::Unknown | Statement::Comment(_));
            match statement {
                Statement::Move | Statement::Ending(_) => awaits_time = true,
                Statement::Time(_) => awaits_time = false,
                _ => {}
            }
        }
        Ok(())
    }
}

fn add_header(builder: &mut Builder, key: &str, value: &str) {
    let name = HEADERS.iter().find(|(known, _)| *known == key).map_or(key, |(_, name)| name);
    if key == "NOTE" {
        let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\n", "\n")).collect();
        builder.header(name, &parts.join("\\"));
    } else {
        builder.header(name, value);
    }
}

/// Whether unknown text was meant as a move or a part of the position.
fn is_damaged(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    let is_marked = scanner.eat_any(&['+', '-', 'P']).is_some();
    let is_rule = scanner.eat('-');
    is_marked && !is_rule && !scanner.peek().is_some_and(|c| c.is_ascii_lowercase())
        || Scanner::new(text).number().is_some_and(|n| n > 9) && text.len() < 9
}

fn unreadable(at: &str) -> Fault<'_> {
    Fault::syntax(
        at,
        tr!(
            "\"{}\" is not CSA: a move is written +7776FU, and a drop +0055KA",
            "「{}」はCSA形式ではありません。指し手は +7776FU、駒打ちは +0055KA のように書きます",
            text::excerpt(at)
        ),
    )
}
