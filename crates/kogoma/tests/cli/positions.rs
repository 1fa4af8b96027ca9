//! Where a POSITION may come from.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{json, kogoma, output, refusal, stdout};

const LINE: &str = "startpos moves 2c2b 1a2b 3d2c";

fn kif(position: &str) -> String {
    stdout(&kogoma(&["convert", "-", "--to", "kif"]).write_stdin(position).assert().success())
}

fn saved(folder: &TempDir, name: &str, text: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn a_record_stands_for_its_last_position_or_the_one_after_some_ply() {
    let (folder, text) = (TempDir::new().unwrap(), kif(LINE));
    let path = saved(&folder, "game.kif", encoding_rs::SHIFT_JIS.encode(&text).0);
    assert_eq!(json(&["probe", &path]), json(&["probe", LINE]));
    assert_eq!(json(&["analyse", &path])["sfen"], json(&["show", LINE])["sfen"]);
    assert_eq!(json(&["probe", &path, "--ply", "1"])["plies"], 75);
    assert!(refusal(&["probe", &path, "--ply", "4"]).contains("only 3 moves"));
    assert!(refusal(&["probe", "mistyped.kif"]).contains("cannot read mistyped.kif"));
}

#[test]
fn a_problem_on_standard_input_is_solved_even_if_it_holds_its_solution() {
    for line in ["", " moves G*5b"] {
        let diagram = kif(&format!("sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1{line}"));
        let mated = kogoma(&["mate", "-", "--json"]).write_stdin(diagram).assert().success();
        assert_eq!(stdout(&mated).parse::<Value>().unwrap()["moves"], json!(["G*5b"]));
    }
}

#[test]
fn a_file_of_positions_gets_an_answer_for_each() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, "positions.txt", format!("startpos\r\n\r\n{LINE}\r\n"));
    assert_eq!(output(&["probe", &path, "--json"]).lines().count(), 2);
}

#[test]
fn a_game_may_be_spelt_as_people_spell_it() {
    for name in ["goro-goro", "Goro-Goro", "gorogoro"] {
        assert_eq!(json(&["show", "--variant", name])["variant"], "gorogoro");
    }
}

#[test]
fn escape_codes_in_a_variant_file_or_its_name_do_not_reach_the_terminal() {
    let folder = TempDir::new().unwrap();
    let titled = "extends = 'dobutsu'\nenglish = \"a\\u001b]0;b\\u0007\\u009b2J\"\n";
    let paths = [saved(&folder, "titled.toml", titled), "missing\x1b[2J.toml".into()];
    for arguments in paths.iter().flat_map(|it| [["variants", it, "--"], ["show", "--variant", it]])
    {
        let ended = kogoma(&arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let text = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
        assert!(!text.is_empty());
        assert!(!["\x1b]", "\x1b[2J", "\x07", "\u{9b}"].iter().any(|code| text.contains(code)));
    }
}
