//! Many positions at once, as the bytes of NumPy arrays.

use kogoma_api::Service;
use kogoma_records::Reader;
use kogoma_rules::{self as rules, Kind, Position, Side};
use kogoma_tables::Verdict;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{bad_value, refused};
use crate::game::{Game, Variant};
use crate::service::put;

/// A position as it came from Python. Text is read later, without the GIL.
enum Given {
    Text(String),
    Position(Box<Position>),
}

/// Gives each position to `append`, and returns the bytes that it has appended.
fn for_each(
    variant: &Variant,
    first_index: usize,
    items: Vec<Bound<'_, PyAny>>,
    py: Python<'_>,
    append: impl Fn(&Service, &Position, &mut Vec<u8>) -> PyResult<()> + Send,
) -> PyResult<Vec<u8>> {
    let given = |item: &Bound<'_, PyAny>| match item.cast::<PyString>() {
        Ok(text) => Ok(Given::Text(text.to_cow()?.into_owned())),
        Err(_) => {
            Ok(Given::Position(item.cast::<Game>()?.try_borrow()?.0.position().clone().into()))
        }
    };
    let items = items.iter().map(given).collect::<PyResult<Vec<_>>>()?;
    put(py, move |service| {
        let mut bytes = Vec::new();
        for (item, index) in items.into_iter().zip(first_index..) {
            let position = read(&variant.0, item)
                .map_err(|why| bad_value(format!("position {index}: {why}")))?;
            append(service, &position, &mut bytes)?;
        }
        Ok(bytes)
    })
}

fn read(variant: &rules::Variant, given: Given) -> Result<Position, String> {
    match given {
        Given::Position(position) if position.variant() == variant => Ok(*position),
        Given::Position(position) => Err(format!("it is of {}, not {variant}", position.variant())),
        Given::Text(text) => Position::from_sfen(variant, &text).or_else(|_| {
            let game = Reader::new().variant(variant.clone()).position(&text);
            Ok(game.map_err(|error| error.to_string())?.position().clone())
        }),
    }
}

/// Two `int32` for each position: 1, 0 or -1, and the plies or -1.
#[pyfunction]
pub fn values(
    py: Python<'_>,
    variant: &Variant,
    first_index: usize,
    items: Vec<Bound<'_, PyAny>>,
) -> PyResult<Vec<u8>> {
    for_each(variant, first_index, items, py, |service, position, bytes| {
        let value = service.value(position).map_err(refused)?;
        let result: i32 = match value.result() {
            Verdict::Win => 1,
            Verdict::Draw => 0,
            Verdict::Loss => -1,
        };
        bytes.extend(result.to_ne_bytes());
        bytes.extend(value.plies().map_or(-1, i32::from).to_ne_bytes());
        Ok(())
    })
}

/// What one plane of a tensor shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plane {
    /// The squares of the mover's pieces of a kind if `true`, and of the opponent's if not.
    Board(bool, Kind),
    /// On every square, how many of them are in hand.
    Hand(bool, Kind),
    GoteMoves,
}

fn planes(variant: &rules::Variant) -> Vec<Plane> {
    let kinds = || variant.pieces().iter();
    let held = || kinds().filter(|it| variant.rules().drops && !it.royal && !it.kind.is_promoted());
    let board =
        [true, false].into_iter().flat_map(|own| kinds().map(move |it| Plane::Board(own, it.kind)));
    let hands =
        [true, false].into_iter().flat_map(|own| held().map(move |it| Plane::Hand(own, it.kind)));
    board.chain(hands).chain([Plane::GoteMoves]).collect()
}

#[pyfunction]
pub fn plane_names(variant: &Variant) -> Vec<String> {
    let whose = |own| if own { "own" } else { "enemy" };
    let name = |plane| match plane {
        Plane::Board(own, kind) => format!("{} {kind}", whose(own)),
        Plane::Hand(own, kind) => format!("{} hand {kind}", whose(own)),
        Plane::GoteMoves => "gote moves".to_owned(),
    };
    planes(&variant.0).into_iter().map(name).collect()
}

/// A byte for each plane, rank and file, with the board turned so that the mover is at the bottom.
#[pyfunction]
pub fn tensors(
    py: Python<'_>,
    variant: &Variant,
    first_index: usize,
    items: Vec<Bound<'_, PyAny>>,
) -> PyResult<Vec<u8>> {
    let (planes, mut squares) =
        (planes(&variant.0), [(); 2].map(|()| variant.0.squares().collect::<Vec<_>>()));
    squares[Side::Gote.index()].reverse();
    for_each(variant, first_index, items, py, |_, position, bytes| {
        let (mover, start) = (position.turn(), bytes.len());
        let squares = &squares[mover.index()];
        for plane in &planes {
            let fill = match *plane {
                Plane::Board(..) => 0,
                Plane::Hand(own, kind) => position.in_hand(if own { mover } else { !mover }, kind),
                Plane::GoteMoves => u8::from(mover == Side::Gote),
            };
            bytes.resize(bytes.len() + squares.len(), fill);
        }
        for (cell, piece) in
            squares.iter().enumerate().filter_map(|(i, it)| Some((i, position.piece_at(*it)?)))
        {
            let shown = Plane::Board(piece.side() == mover, piece.kind());
            let plane = planes.iter().position(|plane| *plane == shown).expect("the game has it");
            bytes[start + plane * squares.len() + cell] = 1;
        }
        Ok(())
    })
}
