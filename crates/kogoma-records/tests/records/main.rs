//! Reads and writes records through the public API.

mod corpus;
mod csa;
mod dobutsu;
mod jkf;
mod kakinoki;
mod limits;
mod pasted;
mod reports;
mod round_trip;
mod support;
mod typed;
