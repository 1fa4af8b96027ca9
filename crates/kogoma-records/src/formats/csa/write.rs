//! Writes the main line of a game of shogi as CSA 3.0.

use kogoma_rules::{Kind, Move, Position, Side, Square};

use super::HEADERS;
use crate::conventions::handicap;
use crate::notation::{names, write::moving_kind};
use crate::record::side_name;
use crate::{Entry, Loss, Node, Output, Record, text};

pub(crate) fn write(record: &Record, out: &mut Output) {
    out.line("'CSA encoding=UTF-8\nV3.0");
    write_headers(record, out);
    write_start(record.start(), out);
    write_comment(record.node(record.root()), out);
    let game = record.to_game();
    let mut mover = record.start().turn();
    for (id, ply) in record.main_line().zip(0..) {
        let node = record.node(id);
        let position = game.positions().get(ply).unwrap_or(game.position());
        let statement = match node.entry() {
            Entry::Move(mv) => {
                moving_kind(position, *mv).map(|kind| move_text(mover, kind, *mv)).ok_or(Loss::Foul)
            }
            Entry::Foul(foul) => foul
                .piece
                .zip(foul.mv)
                .map(|(kind, mv)| move_text(mover, kind, mv))
                .ok_or(Loss::Foul),
            Entry::End(ending) => {
                ending.code(mover).map(|code| format!("%{code}")).ok_or(Loss::Ending)
            }
            Entry::Start => continue,
        };
        match statement {
            Ok(statement) => {
                out.line(statement);
                write_time(node, out);
                mover = !mover;
            }
            Err(loss) => out.lose(loss),
        }
        write_comment(node, out);
    }
}

fn write_headers(record: &Record, out: &mut Output) {
    for side in Side::BOTH {
        if let Some(name) = record.player(side) {
            out.line(format_args!("N{}{}", sign(side), name.replace(['\r', '\n'], " ")));
        }
    }
    let is_player = |key: &str| {
        Side::BOTH.iter().any(|&side| key == side_name(side, false) || key == side_name(side, true))
    };
    for (name, value) in
        record.headers().iter().filter(|(name, value)| !is_player(name) && !value.is_empty())
    {
        let (key, value) = as_specified(name, value);
        let value = &value;
        if key.is_empty()
            || key.contains([':', '：', '\r', '\n'])
            || value.contains(",$")
            || value.contains(",N")
            || value.contains(",P")
        {
            out.lose(Loss::Headers);
        } else if key == "NOTE" {
            let lines: Vec<_> =
                text::split_lines(value).map(|line| line.replace('\\', "\\\\")).collect();
            out.line(format_args!("$NOTE:{}", lines.join("\\n")));
        } else {
            text::split_lines(value).for_each(|line| out.line(format_args!("${key}:{line}")));
        }
    }
}

/// A header as CSA has it: a date has no weekday, and a time limit in words keeps KIF's name.
fn as_specified<'h>(name: &'h str, value: &str) -> (&'h str, String) {
    let key = HEADERS.iter().find(|(_, known)| *known == name).map_or(name, |(key, _)| key);
    let without = |date: String, day: char| date.replace(&format!("({day})"), "");
    match key {
        "START_TIME" | "END_TIME" => (key, "月火水木金土日".chars().fold(value.into(), without)),
        "TIME_LIMIT" if !value.chars().all(|c| c.is_ascii_digit() || ":+".contains(c)) => {
            (name, value.into())
        }
        _ => (key, value.into()),
    }
}

fn write_start(start: &Position, out: &mut Output) {
    if handicap::well_known(start).is_some_and(|(name, _)| name == handicap::EVEN) {
        return out.line("PI\n+");
    }
    let squares: Vec<_> = start.variant().squares().collect();
    for rank in squares.chunk_by(|a, b| a.rank() == b.rank()) {
        let cell = |&square| {
            start.piece_at(square).map_or_else(
                || " * ".to_owned(),
                |piece| format!("{}{}", sign(piece.side()), names::csa(piece.kind())),
            )
        };
        out.line(format_args!("P{}{}", rank[0].rank(), rank.iter().map(cell).collect::<String>()));
    }
    for side in Side::BOTH {
        let hand: String = start
            .hand(side)
            .into_iter()
            .map(|(kind, count)| format!("00{}", names::csa(kind)).repeat(count.into()))
            .collect();
        if !hand.is_empty() {
            out.line(format_args!("P{}{hand}", sign(side)));
        }
    }
    out.line(sign(start.turn()));
}

fn move_text(side: Side, kind: Kind, mv: Move) -> String {
    let digits = |square: Square| format!("{}{}", square.file(), square.rank());
    let code = names::csa(if mv.is_promotion() { kind.promoted() } else { kind });
    format!(
        "{}{}{}{code}",
        sign(side),
        mv.from().map_or_else(|| "00".to_owned(), digits),
        digits(mv.to())
    )
}

fn write_time(node: &Node, out: &mut Output) {
    match node.time().map(|time| (time.as_secs(), time.subsec_millis())) {
        Some((seconds, 0)) => out.line(format_args!("T{seconds}")),
        Some((seconds, millis)) => out.line(format_args!("T{seconds}.{millis:03}")),
        None => {}
    }
}

fn write_comment(node: &Node, out: &mut Output) {
    for line in node.comment().into_iter().flat_map(text::split_lines) {
        out.line(format_args!("'*{line}"));
    }
}

fn sign(side: Side) -> char {
    if side == Side::Sente { '+' } else { '-' }
}
