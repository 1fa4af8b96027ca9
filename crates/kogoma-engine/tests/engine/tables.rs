//! The engine with exact values.
