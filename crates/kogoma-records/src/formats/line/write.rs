//! Writes the main line as a USI `position` command.

use kogoma_rules::Game;

use crate::conventions::Known;
use crate::{Loss, Output, Record};

pub(crate) fn write(record: &Record, out: &mut Output) {
    let (variant, game) = (record.variant(), record.to_game());
    let is_even = Known::of(variant) == Known::AsStandard
        && *game.start() == variant.start()
        && game.start().move_number() == 1;
    let sfen = game.to_usi();
    // `startpos` alone would be read as Dobutsu's.
    let line = match sfen.split_once(" moves").filter(|_| is_even) {
        Some((_, moves)) => format!("startpos moves{moves}"),
        None => sfen,
    };
    // Where the line does not tell its game, the commands that an engine would need go first.
    let switches = variant.switches();
    let told = Game::detect_usi(&line, &switches).is_ok_and(|told| told.variant() == variant);
    if !told || !switches.is_empty() {
        out.line(format_args!("setoption name USI_Variant value {}", variant.name()));
    }
    if !switches.is_empty() {
        out.line(format_args!("setoption name Rules value {}", switches.join(" ")));
    }
    out.line(format_args!("position {line}"));
    if record.foul().is_some() {
        out.lose(Loss::Foul);
    }
    if record.ending().is_some() && game.outcome().is_none() {
        out.lose(Loss::Ending);
    }
}
