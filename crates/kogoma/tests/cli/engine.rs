//! The engine commands.
