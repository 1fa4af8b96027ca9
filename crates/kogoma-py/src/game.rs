//! Variants and games.

use kogoma_api::GameChoice;
use kogoma_coach::Diagram;
use kogoma_records::notation;
use kogoma_rules::{self as rules, Move, Side, Square};
use pyo3::prelude::*;

use crate::errors::{bad_value, illegal_move};

#[pyfunction]
pub fn variants() -> Vec<&'static str> {
    rules::Variant::builtin_names().to_vec()
}

#[pyclass(frozen, module = "kogoma._native")]
pub struct Variant(pub rules::Variant);

#[pymethods]
impl Variant {
    /// `source` is the text of a variant file; without one, `name` is a built-in game's.
    #[new]
    fn new(name: &str, source: Option<&str>, switches: Vec<String>) -> PyResult<Self> {
        let base = source.map_or_else(|| rules::Variant::builtin(name), rules::Variant::from_toml);
        base.and_then(|base| base.with_rules(switches)).map(Self).map_err(bad_value)
    }

    fn __getnewargs__(&self) -> (&str, Option<&str>, Vec<String>) {
        (self.0.name(), self.0.source(), self.0.switches())
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    #[getter]
    fn switches(&self) -> Vec<String> {
        self.0.switches()
    }

    #[getter]
    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    #[getter]
    fn shape(&self) -> (u8, u8) {
        (self.0.ranks(), self.0.files())
    }
}

#[pyclass(module = "kogoma._native")]
pub struct Game(pub rules::Game);

impl Game {
    fn read_move(&self, text: &str) -> PyResult<Move> {
        let (position, previous) = (self.0.position(), self.0.moves().last().copied());
        match text.parse::<Move>() {
            Ok(_) => position.parse_usi(text).map_err(illegal_move),
            Err(_) => notation::read_move(position, previous, text).map_err(illegal_move),
        }
    }
}

pub fn words(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        variant: Option<&Variant>,
        switches: Vec<String>,
        handicap: Option<String>,
        position: &str,
    ) -> PyResult<Self> {
        let mut choice = GameChoice::new(variant.map(|variant| variant.0.clone()), switches);
        choice.handicap = handicap;
        choice.game(position).map(Self).map_err(bad_value)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn variant(&self) -> Variant {
        Variant(self.0.variant().clone())
    }

    fn sfen(&self) -> String {
        self.0.position().sfen()
    }

    fn usi(&self) -> String {
        self.0.to_usi()
    }

    fn turn(&self) -> &'static str {
        self.0.position().turn().as_str()
    }

    fn move_number(&self) -> u32 {
        self.0.position().move_number()
    }

    fn key(&self) -> u64 {
        self.0.position().key()
    }

    fn same_position(&self, other: &Self) -> bool {
        self.0.position() == other.0.position()
    }

    fn moves(&self) -> Vec<String> {
        words(self.0.moves())
    }

    fn legal_moves(&self) -> Vec<String> {
        words(&self.0.legal_moves())
    }

    fn is_legal(&self, text: &str) -> bool {
        self.0.outcome().is_none() && self.read_move(text).is_ok()
    }

    fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    fn outcome(&self) -> Option<(Option<&'static str>, &'static str)> {
        self.0.outcome().map(|it| (it.winner.map(Side::as_str), it.reason.as_str()))
    }

    fn piece_at(&self, square: &str) -> PyResult<Option<String>> {
        let square: Square = square.parse().map_err(bad_value)?;
        if !self.0.variant().contains(square) {
            return Err(bad_value(format!("{} has no square {square}", self.0.variant().name())));
        }
        Ok(self.0.position().piece_at(square).map(|piece| piece.to_string()))
    }

    fn hand(&self, side: &str) -> PyResult<Vec<(String, u8)>> {
        let hand = self.0.position().hand(side.parse().map_err(bad_value)?);
        Ok(hand.into_iter().map(|(kind, count)| (kind.to_string(), count)).collect())
    }

    fn play(&mut self, text: &str) -> PyResult<String> {
        let mv = self.read_move(text)?;
        self.0.play(mv).map(|()| mv.to_string()).map_err(illegal_move)
    }

    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|mv| mv.to_string())
    }

    fn notation(&self, text: &str) -> PyResult<String> {
        let previous = self.0.moves().last().copied();
        Ok(notation::japanese(self.0.position(), self.read_move(text)?, previous))
    }

    fn svg(&self, flip: bool) -> String {
        let diagram = Diagram::new(self.0.position()).last_move(self.0.moves().last().copied());
        diagram.viewer(if flip { Side::Gote } else { Side::Sente }).svg()
    }
}
