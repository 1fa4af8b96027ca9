//! Reads and writes records through the public API.

mod corpus;
mod reports;
mod round_trip;
mod support;
