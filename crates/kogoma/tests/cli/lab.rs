//! The lab commands.
