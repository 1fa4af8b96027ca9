//! The parts of JKF that do not nest, for reading and for writing.

use std::collections::BTreeMap;
use std::time::Duration;

use kogoma_rules::Square;
use serde::{Deserialize, Serialize};

use crate::notation::written::Coord;

#[derive(Deserialize, Serialize)]
pub(super) struct Initial {
    pub(super) preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) data: Option<Data>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Data {
    #[serde(default)]
    pub(super) color: u8,
    /// By file from the right, then by rank from the top.
    pub(super) board: Vec<Vec<Option<Cell>>>,
    #[serde(default)]
    pub(super) hands: Vec<BTreeMap<String, u32>>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Cell {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) color: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) kind: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct JkfMove {
    pub(super) color: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) from: Option<Point>,
    pub(super) to: Option<Point>,
    pub(super) piece: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) same: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) promote: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) capture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) relative: Option<String>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Point {
    x: u32,
    y: u32,
}

impl From<Point> for Coord {
    fn from(point: Point) -> Self {
        Self { file: point.x, rank: point.y }
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self { x: square.file().into(), y: square.rank().into() }
    }
}

#[derive(Deserialize)]
pub(super) struct Time {
    now: Option<Clock>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Clock {
    h: Option<f64>,
    m: Option<f64>,
    s: Option<f64>,
}

impl Time {
    pub(super) fn elapsed(&self) -> Option<Duration> {
        let Clock { h, m, s } = self.now.as_ref()?;
        let seconds = [h, m, s].iter().fold(0.0, |sum, part| sum * 60.0 + part.unwrap_or(0.0));
        Duration::try_from_secs_f64(seconds).ok()
    }
}
