//! Game records.

use kogoma_records::{self as records, Format, Reader};
use pyo3::prelude::*;

use crate::errors::{bad_record, bad_value};
use crate::game::{Game, Variant};

#[pyclass(module = "kogoma._native")]
pub struct Record(records::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(game: &Game) -> Self {
        Self(records::Record::from_game(&game.0))
    }

    /// The record, and all that was passed over or taken for granted in reading it.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        bytes: &[u8],
        variant: Option<&Variant>,
        switches: Vec<String>,
        game: Option<usize>,
    ) -> PyResult<(Self, Vec<String>)> {
        let reader =
            Reader::new().variant(variant.map(|it| it.0.clone())).rules(switches).game(game);
        let reading = py.detach(|| reader.read(bytes)).map_err(bad_record)?;
        Ok((Self(reading.record), reading.notes.iter().map(ToString::to_string).collect()))
    }

    fn game(&self) -> Game {
        Game(self.0.to_game())
    }

    fn summary(&self) -> String {
        crate::json(&self.0.summary())
    }

    fn headers(&self) -> Vec<(String, String)> {
        self.0.headers().to_vec()
    }

    fn set_header(&mut self, key: &str, value: &str) {
        self.0.set_header(key, value);
    }

    /// Each end of the move tree, as the game that leads to it.
    fn lines(&self) -> Vec<Game> {
        let mut games = Vec::new();
        self.0.walk(|id, before| {
            if self.0.children(id).next().is_none() {
                let mut game = before.clone();
                if let records::Entry::Move(mv) = self.0.node(id).entry() {
                    game.play_on(*mv).expect("a record's moves are legal");
                }
                games.push(Game(game));
            }
        });
        games
    }

    /// The text, its bytes for a file with this extension, and what the format has no place for.
    fn write(
        &self,
        format: Option<&str>,
        extension: &str,
    ) -> PyResult<(String, Vec<u8>, Vec<String>)> {
        let unknown =
            || bad_value(format!("the extension {extension:?} names no format; give one"));
        let format = match format {
            Some(name) => name.parse().map_err(bad_value)?,
            None => Format::from_extension(extension).ok_or_else(unknown)?,
        };
        let output = self.0.write(format).map_err(bad_record)?;
        let (bytes, dropped) =
            (output.bytes_for(extension), output.dropped.iter().map(ToString::to_string));
        let dropped = dropped.collect();
        Ok((output.text, bytes, dropped))
    }
}
