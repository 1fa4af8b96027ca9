//! The programs, run as a user runs them. One module for each family of commands.

mod engine;
mod faults;
mod front_ends;
mod lab;
mod language;
mod limits;
mod online;
mod play;
mod positions;
mod probe;
mod promises;
mod records;
mod rules;
mod server;
mod support;
mod tables;
mod web;
mod whole_games;
