//! The plain solver, for any small game: it takes every move from the general rules.

mod layout;
mod perpetual;
mod solver;
mod stock;
mod subject;
mod unmoves;

pub(crate) use self::stock::MOST_PIECES;
pub(crate) use self::subject::Plain;
