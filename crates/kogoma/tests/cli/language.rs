//! The terminal speaks English or Japanese, and never both.

use crate::support::{kogoma, stdout};

const ENDING: &str = "3k4/3s4/8/8/8/8/3G4/3K4_b_-";
const MATE: &str = "4k4/9/4P4/9/9/9/9/9/4K4_b_G";
const GAME: &str = "position startpos moves 2c2b 2a2b 2d2c 2b2c\n";
const DIALOGUE: &str = "help\nhint\nmoves\n2c2a\nnonsense\n2c2b\nundo\nboard\nsave\nresign\n";

/// Commands that succeed and commands that fail, with `_` for a space inside an argument.
fn command_lines() -> Vec<String> {
    let lines = [
        "variants",
        "variants heian-9x9",
        "variants shogi",
        "show startpos_moves_2c2b_1a2b",
        "show --variant shogi startpos_moves_7g7f",
        "show --variant chess",
        "show --rule try=maybe",
        "show startpos_moves_2c2a",
        "show rkb/1p1_b",
        "show missing.kif",
        "show --nonsense",
        "perft --depth x",
        "probe",
        "probe --variant shogi",
        &format!("probe {ENDING}"),
        &format!("analyse {MATE} --depth 2"),
        "analyse",
        &format!("mate {MATE}"),
        "mate --variant minishogi",
        "play --seed 1",
        "play --seed 1 --variant heian-8x8 --nodes 100",
        "inspect -",
        "review -",
        "puzzles --count 1 --seed 1",
        "bench --variant minishogi --depth 1",
        "match level:1 random --games 2 --seed 1",
        "solve k2/3/3/2K_b_RP",
        "verify k2/3/3/2K_b_RP",
        "census --variant heian-8x8 --rule bare-king=off --material KGvK",
        "tables",
        "help play",
        "--help",
    ];
    lines.map(String::from).into()
}

/// All that a command prints, on both streams.
fn printed(line: &str, locale: &str) -> String {
    let mut command = kogoma(&[]);
    command.args(line.split(' ').map(|word| word.replace('_', " "))).env("LC_ALL", locale);
    let ended = command.write_stdin(if line.starts_with("play") { DIALOGUE } else { GAME });
    let ended = ended.output().unwrap();
    String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap()
}

fn is_japanese(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

#[test]
fn english_has_no_japanese_in_it() {
    for line in command_lines() {
        let text = printed(&line, "en_US.UTF-8");
        assert!(!text.is_empty() && !text.contains(is_japanese), "{line}:\n{text}");
    }
}

#[test]
fn japanese_has_no_english_sentences_in_it() {
    const TELLING: [&str; 16] = [
        "the", "a", "is", "to", "of", "and", "or", "in", "for", "with", "no", "not", "error",
        "sente", "gote", "plies",
    ];
    for line in command_lines() {
        let text = printed(&line, "ja_JP.UTF-8");
        // Values to type, such as sente, stand among Japanese punctuation or after a flag.
        let sentences = text.lines().filter(|line| !line.contains("--") && !line.contains("値"));
        let english = sentences.flat_map(str::split_whitespace).find(|word| TELLING.contains(word));
        assert!(text.contains(is_japanese) && english.is_none(), "{line}: {english:?}\n{text}");
    }
}

#[test]
fn the_flag_outranks_the_locale() {
    assert_eq!(printed("show --lang en", "ja_JP.UTF-8"), printed("show", "C"));
    assert_eq!(printed("--lang=ja show", "C"), printed("show", "ja_JP.UTF-8"));
    let by_lang = kogoma(&["show"]).env_remove("LC_ALL").env("LANG", "ja_JP.UTF-8").assert();
    assert!(stdout(&by_lang).contains("先手"));
}

#[test]
fn json_is_the_same_in_every_locale() {
    for line in ["show", "probe", "inspect -", "review -", "variants", "show 2c2a"] {
        let line = format!("{line} --json");
        assert_eq!(printed(&line, "ja_JP.UTF-8"), printed(&line, "C"), "{line}");
    }
}
