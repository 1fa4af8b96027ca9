//! The tables commands.
