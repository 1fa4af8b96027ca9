//! The web commands.
