//! Matches and self-play studies for Kogoma.
