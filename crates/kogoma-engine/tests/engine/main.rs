//! The engine, through its public interface.

mod control;
mod cost;
mod formats;
mod levels;
mod mimic;
mod rules;
mod support;
mod tables;
mod training;
