//! The engine's end, spoken to as real clients speak.

mod clients;
mod faults;
mod gui;
mod host;
