//! The `kogoma` program.

fn main() {}
