//! The stated limits, from both sides. Work that grew faster than the input would never finish.

use kogoma_records::{ErrorKind, Format, MAX_BYTES, MAX_MOVES, Reader};

use crate::support::{reading, refusal};

/// The lions step out and back, and could do so for ever.
const SHUFFLE: [&str; 4] = ["▲A3ラ", "△C2ラ", "▲B4ラ", "△B1ラ"];

#[test]
fn the_size_is_limited() {
    let mut bytes = "▲B2ひよこ\n*".as_bytes().to_vec();
    bytes.resize(MAX_BYTES, b'x');
    assert!(Reader::new().read(&bytes).is_ok());
    bytes.push(b'x');
    assert_eq!(Reader::new().read(&bytes).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn the_moves_are_limited() {
    let text = format!("手合割：どうぶつしょうぎ\n{}\n", SHUFFLE.concat().repeat(MAX_MOVES / 4));
    assert_eq!(reading(&text).record.main_line().count(), MAX_MOVES);
    let error = refusal(&format!("{text}変化：1手\n▲B2ひよこ"));
    assert_eq!((error.kind(), error.line()), (ErrorKind::TooLarge, Some(4)));
}

#[test]
fn variations_nest_to_any_depth() {
    const DEPTH: usize = 10_000;
    const ASIDES: [&str; 2] = ["▲B2ひ", "△B3ひ"];
    let mut text = "手合割：どうぶつしょうぎ\n▲B2ひ".to_owned();
    for ply in 0..DEPTH {
        text += &format!("\n変化：{}手\n{}{}", ply + 1, SHUFFLE[ply % 4], ASIDES[(ply + 1) % 2]);
    }
    let record = reading(&text).record;
    assert_eq!(record.leaves(), DEPTH + 1);
    for format in [Format::Kif, Format::Jkf, Format::Pgn] {
        assert_eq!(reading(&record.write(format).unwrap().text).record.leaves(), DEPTH + 1);
    }
}

#[test]
fn long_runs_of_one_thing_are_read_once() {
    for run in [
        "あ、",
        "まで、",
        "投了 ",
        "(",
        "(1:",
        "▲ ",
        "1 ",
        "a：\n",
        "|\n",
        "変化：1手\n",
        ".\n",
        "{\n",
    ] {
        let text = format!("▲B2ひよこ\n{}", run.repeat(15_000));
        assert_eq!(reading(&text).record.summary().moves, ["2c2b"], "{run}");
    }
}

#[test]
fn long_runs_of_one_thing_are_read_once_in_pgn() {
    for run in ["(", "{", "[a \"", "1. ", "; a\n", "{a} ", "* 1. Pc4 ", "[a \"b\"]", "$1 ", "あ\n"]
    {
        let text = format!("[Variant \"Shogi\"]\n1. Pc4 {}", run.repeat(50_000));
        match Reader::new().read_str(&text) {
            Ok(reading) => assert_eq!(reading.record.summary().moves, ["7g7f"], "{run}"),
            Err(error) => assert_eq!(error.line(), Some(2), "{run}"),
        }
    }
}

#[test]
fn variations_out_of_order_are_replayed_only_so_often() {
    let mut text = format!("手合割：どうぶつしょうぎ\n{}", SHUFFLE.concat().repeat(1000));
    text += &"\n変化：1手\n▲B2ひ\n変化：3997手\n▲B2ひ".repeat(200);
    assert_eq!(reading(&text).record.leaves(), 3);
    let error = refusal(&(text + "\n変化：1手\n▲B2ひ\n変化：3997手\n▲B2ひ"));
    assert!(error.cause().contains("out of order"), "{error}");
}
