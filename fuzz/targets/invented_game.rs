//! Well-formed variant files with any board, pieces and rules. One that passes validation must
//! never make the rules or the engine panic.

#![no_main]

use kogoma_rules::Variant;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

const LETTERS: [char; 6] = ['K', 'P', 'A', 'B', 'C', 'G'];

const RULES: [(&str, &[&str]); 13] = [
    ("drops", &["on", "off"]),
    ("royalty", &["checkmate", "capture"]),
    ("try", &["off", "survive", "unattacked"]),
    ("bare-king", &["off", "win", "counter"]),
    ("promotion", &["optional", "forced"]),
    ("promotion-zone", &["1", "0", "2", "3", "7"]),
    ("stalemate", &["loss", "draw"]),
    ("repetition", &["4", "2", "3"]),
    ("repetition-result", &["draw", "sente-loses"]),
    ("perpetual-check", &["draw", "loss"]),
    ("last-rank-drop", &["allowed", "forbidden"]),
    ("dead-pieces", &["allowed", "forbidden"]),
    ("impasse", &["off", "on"]),
];

const DIRECTIONS: [&str; 8] =
    ["all", "forward", "orthogonal", "diagonal", "back", "sideways", "left", "back-right"];

fn piece(name: &str, is_king: bool, input: &mut Unstructured) -> Result<String> {
    let mut toml = format!("[pieces.'{name}']\nsteps = ['{}']\n", input.choose(&DIRECTIONS)?);
    toml += if is_king { "royal = true\n" } else { "" };
    toml += &match input.int_in_range(0..=9)? {
        1 | 2 => format!("slides = ['{}']\n", input.choose(&DIRECTIONS)?),
        3 | 4 => {
            let (right, forward) = (input.int_in_range(-4..=4)?, input.int_in_range(-4..=12)?);
            format!("jumps = [[{right}, {forward}]]\n")
        }
        5 if !is_king => "royal = true\n".to_owned(),
        6 => "one-per-file = true\ndrop-mate = 'forbidden'\n".to_owned(),
        7 => format!("promotes-to = '{}'\n", input.choose(&LETTERS)?),
        8 => "points = 255\n".to_owned(),
        _ => String::new(),
    };
    Ok(toml)
}

fn start(input: &mut Unstructured) -> Result<String> {
    let (files, ranks) = (input.int_in_range(1..=13)?, input.int_in_range(2..=13)?);
    let mut squares = vec![None; files * ranks];
    let either_side = |letter: char, count: usize| match count % 2 {
        0 => letter,
        _ => letter.to_ascii_lowercase(),
    };
    for count in (0..input.int_in_range(2..=40)?).rev() {
        let letter = if count < 2 { 'K' } else { *input.choose(&LETTERS[1..])? };
        squares[(input.choose_index(files * ranks)? + count) % (files * ranks)] =
            Some(either_side(letter, count));
    }
    let rank = |rank: &[Option<char>]| -> String {
        let runs = rank.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), String::from)).collect()
    };
    let board: Vec<_> = squares.chunks(files).map(rank).collect();
    let (turn, hands) =
        (input.choose(&["b", "w"])?, input.choose(&["-", "Pp", "2Ab", "40P", "K"])?);
    Ok(format!("{} {turn} {hands}", board.join("/")))
}

fn invent(input: &mut Unstructured) -> Result<String> {
    let mut toml = String::from("[rules]\n");
    for (key, values) in RULES {
        toml += &format!("{key} = '{}'\n", input.choose(values)?);
    }
    for letter in LETTERS {
        toml += &piece(&letter.to_string(), letter == 'K', input)?;
        if input.arbitrary()? {
            toml += &piece(&format!("+{letter}"), false, input)?;
        }
    }
    Ok(format!("start = '{}'\n{toml}", start(input)?))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut input = Unstructured::new(bytes);
    let Ok(toml) = invent(&mut input) else { return };
    if std::env::var_os("SHOW_VARIANT").is_some() {
        eprintln!("{toml}");
    }
    if let Ok(variant) = Variant::from_toml(&toml) {
        kogoma_fuzz::checks::variant(&variant, input.take_rest());
    }
});
