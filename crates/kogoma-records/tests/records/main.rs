//! Reads and writes records through the public API.

mod corpus;
mod csa;
mod dobutsu;
mod jkf;
mod kakinoki;
mod limits;
mod links;
mod pasted;
mod pgn;
mod prose;
mod reports;
mod round_trip;
mod support;
mod typed;
