//! The programs, run as a user runs them. One module for each family of commands.

mod engine;
mod faults;
mod lab;
mod limits;
mod play;
mod positions;
mod probe;
mod promises;
mod records;
mod rules;
mod support;
mod tables;
mod web;
