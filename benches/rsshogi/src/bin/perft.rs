//! Prints rsshogi's leaf count. `cargo xtask bench --rsshogi` runs it with a depth and an SFEN.

use std::error::Error;

use rsshogi::board::{self, perft::perft};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, depth, sfen] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a depth and an SFEN".into());
    };
    board::init();
    println!("{}", perft(&board::position_from_sfen(sfen)?, depth.parse()?)?.nodes);
    Ok(())
}
