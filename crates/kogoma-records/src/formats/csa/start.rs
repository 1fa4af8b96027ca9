//! CSA's three ways to give the start position: `PI`, ranks, and piece by piece.

use kogoma_rules::{Kind, Position, Side, tr};

use super::statement::{self, Statement, cell};
use crate::draft::layout::{Layout, usual_length};
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::notation::lex::csa_side;
use crate::notation::written::Coord;
use crate::text::{self, Scanner};

fn head(text: &str) -> impl Iterator<Item = (&str, Statement<'_>)> {
    statement::all(text).take_while(|(_, statement)| !matches!(statement, Statement::Move))
}

fn cells(rank: &str) -> impl Iterator<Item = Option<(Side, Scanner<'_>)>> {
    let mut scanner = Scanner::new(rank);
    std::iter::from_fn(move || cell(&mut scanner))
}

/// The board's size, if ranks give it, and the first of them. Nine files mean shogi's board.
pub(super) fn size(text: &str) -> Option<((usize, usize), &str)> {
    let ranks = || {
        head(text).filter_map(|(at, statement)| {
            if let Statement::Rank(rank, row) = statement { Some((at, rank, row)) } else { None }
        })
    };
    let files = usual_length(ranks().map(|(.., row)| cells(row).count()))?;
    let last = ranks().map(|(_, rank, _)| rank as usize).max()?;
    Some(((files, if files == 9 { 9 } else { last }), ranks().next()?.0))
}

pub(super) fn position<'a>(text: &'a str, lexicon: &Lexicon) -> Parsed<'a, Position> {
    let even = lexicon.variant().start();
    let mut layout = None;
    let (mut first, mut turn, mut takes_the_rest) = (None, None, None);
    let mut ranks = 0;
    for (at, statement) in head(text) {
        let empty = || Layout::empty(lexicon.variant());
        match statement {
            Statement::Even(removed) => {
                remove(layout.insert(Layout::of(&even)), at, removed, lexicon)?
            }
            Statement::Rank(rank, row) => {
                ranks += 1;
                if rank != ranks {
                    return Err(Fault::position(
                        at,
                        tr!("P{ranks} should stand here", "ここには P{ranks} が来るはずです"),
                    ));
                }
                fill_rank(
                    if rank == 1 {
                        layout.insert(empty())
                    } else {
                        layout.get_or_insert_with(empty)
                    },
                    at,
                    rank,
                    row,
                    lexicon,
                )?;
            }
            Statement::Pieces(side, pieces) => {
                let takes = place(layout.get_or_insert_with(empty), at, side, pieces, lexicon)?;
                takes_the_rest = takes.then_some(side).or(takes_the_rest);
            }
            Statement::Turn(side) => turn = Some(side),
            _ => {}
        }
        first = first.or(layout.as_ref().map(|_| at));
    }
    let at = first.unwrap_or(text);
    if ranks > 0 && ranks != lexicon.ranks {
        return Err(Fault::position(
            at,
            tr!(
                "the board has {ranks} ranks, not {}",
                "盤が{ranks}段ですが、正しくは{}段です",
                lexicon.ranks
            ),
        ));
    }
    let mut layout = layout.unwrap_or_else(|| Layout::of(&even));
    if let Some(side) = takes_the_rest {
        layout.give_the_rest(side);
    }
    // Without the line for the turn, only the first move tells who begins from a diagram.
    let first_mover = || {
        statement::all(text)
            .find(|(_, statement)| matches!(statement, Statement::Move))
            .and_then(|(at, _)| Scanner::new(at).take_if(csa_side))
    };
    layout.setup.turn = turn
        .or_else(|| first_mover().filter(|_| layout.setup != even.setup()))
        .unwrap_or(Side::Sente);
    layout.position().map_err(|error| error.at(at))
}

fn fill_rank<'a>(
    layout: &mut Layout,
    at: &'a str,
    rank: u32,
    row: &'a str,
    lexicon: &Lexicon,
) -> Parsed<'a, ()> {
    let found = cells(row).count();
    if found != lexicon.files as usize {
        return Err(Fault::position(
            at,
            tr!(
                "this rank has {found} squares, not {}",
                "この段は{found}マスですが、正しくは{}マスです",
                lexicon.files
            ),
        ));
    }
    for (cell, file) in cells(row).zip((1..=lexicon.files).rev()) {
        if let Some((side, mut code)) = cell {
            layout.place(Coord { file, rank }, side, kind(&mut code, lexicon)?);
        }
    }
    Ok(())
}

fn remove<'a>(
    layout: &mut Layout,
    at: &'a str,
    pieces: &'a str,
    lexicon: &Lexicon,
) -> Parsed<'a, ()> {
    let mut scanner = Scanner::new(pieces);
    while let Some(coord) = coord(&mut scanner) {
        let named = kind(&mut scanner, lexicon)?;
        let removed = coord.square().and_then(|square| layout.setup.board.remove(&square));
        if removed.is_none_or(|piece| piece.kind() != named) {
            return Err(Fault::position(
                at,
                tr!(
                    "PI takes from {}{} a piece that is not there",
                    "PI が落とす駒は {}{} にありません",
                    coord.file,
                    coord.rank
                ),
            ));
        }
    }
    Ok(())
}

/// Places the pieces of a `P+` or `P-`, and says whether `00AL` is among them.
fn place<'a>(
    layout: &mut Layout,
    at: &'a str,
    side: Side,
    pieces: &'a str,
    lexicon: &Lexicon,
) -> Parsed<'a, bool> {
    let mut scanner = Scanner::new(pieces);
    let mut takes_the_rest = false;
    while let Some(coord) = coord(&mut scanner) {
        let in_hand = coord == Coord { file: 0, rank: 0 };
        if in_hand && scanner.eat_word("AL") {
            takes_the_rest = true;
        } else if in_hand {
            layout.give(side, kind(&mut scanner, lexicon)?, 1);
        } else if !layout.place(coord, side, kind(&mut scanner, lexicon)?) {
            return Err(Fault::position(
                at,
                tr!(
                    "{}{} is not an empty square",
                    "{}{} は空いているマスではありません",
                    coord.file,
                    coord.rank
                ),
            ));
        }
    }
    Ok(takes_the_rest)
}

fn coord(scanner: &mut Scanner) -> Option<Coord> {
    Some(Coord { file: scanner.digit()?, rank: scanner.digit()? })
}

fn kind<'a>(scanner: &mut Scanner<'a>, lexicon: &Lexicon) -> Parsed<'a, Kind> {
    lexicon.code(scanner).ok_or_else(|| {
        let code: String = text::fold(scanner.rest()).chars().take(2).collect();
        Fault::position(
            scanner.rest(),
            tr!(
                "{} has no piece {code}",
                "{} に {code} という駒はありません",
                lexicon.variant().name()
            ),
        )
    })
}
