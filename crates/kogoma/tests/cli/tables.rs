//! The tables commands.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{json, kogoma_at, refusal, stdout};

/// A position whose table is solved in an instant.
const LESSON: &str = "k2/3/3/2K b RP";
const KING_AND_GOLD: [&str; 6] =
    ["--variant", "heian-8x8", "--rule", "bare-king=off", "--material", "KGvK"];

fn json_of(command: &mut Command) -> Value {
    serde_json::from_str(&stdout(&command.arg("--json").assert().success())).unwrap()
}

fn error_of(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(1).get_output().stderr.clone()).unwrap()
}

#[test]
fn the_census_agrees_with_tanaka_in_every_figure() {
    let folder = TempDir::new().unwrap();
    let svg = folder.path().join("depths.svg");
    let published = include_str!("../../src/commands/tables/census/tanaka.json");
    let census = json(&["census", "--svg", svg.to_str().unwrap()]);
    assert_eq!(census, serde_json::from_str::<Value>(published).unwrap());
    assert!(fs::read_to_string(svg).unwrap().contains("<title>win in 173: 12</title>"));
}

#[test]
fn a_small_game_has_a_census_of_its_own() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("small.toml");
    fs::write(
        &file,
        "name = 'small'\nextends = 'dobutsu'\nstart = '1k1/1p1/1P1/1K1 b R 1'\nhandicaps = []",
    )
    .unwrap();
    let run = |more: &[&str]| {
        let mut command = kogoma_at(&home, &["census", "--variant", file.to_str().unwrap()]);
        stdout(&command.args(more).assert().success())
    };
    let census: Value = serde_json::from_str(&run(&["--json"])).unwrap();
    let report = run(&[]);
    assert!(report.contains("The census of small") && !report.contains("Tanaka"), "{report}");

    let probe = |lines: String| {
        let mut command =
            kogoma_at(&home, &["probe", "-", "--json", "--variant", file.to_str().unwrap()]);
        let answers = stdout(&command.write_stdin(lines).assert().success());
        answers.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let longest = probe(run(&["--list", "longest-wins"]));
    assert_eq!(longest.len(), census["longest_win_positions"]);
    assert!(longest.iter().all(|answer| answer["plies"] == census["longest_win"]));
    let line = run(&["--line"]);
    assert_eq!(line.split(' ').count() - 2, census["start_plies"]);
    assert_eq!(probe(line)[0]["plies"], 0);
}

#[test]
fn a_table_is_solved_once_listed_and_verified() {
    let home = TempDir::new().unwrap();
    assert!(stdout(&kogoma_at(&home, &["tables"]).assert().success()).contains("no tables"));
    let solve = |more: &[&str]| {
        json_of(kogoma_at(&home, &["solve", LESSON]).args(more))["tables"][0].clone()
    };
    assert!(solve(&["--threads", "1"])["seconds"].is_number());
    assert!(solve(&[])["seconds"].is_null());
    assert!(solve(&["--force"])["seconds"].is_number());
    solve(&["--rule", "try=off"]);

    let listed = json_of(&mut kogoma_at(&home, &["tables"]));
    let mut rules: Vec<_> =
        (0..2).map(|n| listed["tables"][n]["rules"].as_str().unwrap()).collect();
    rules.sort();
    assert_eq!(rules, ["", "try=off"]);
    let verified = json_of(&mut kogoma_at(&home, &["verify", LESSON]));
    assert_eq!(verified["tables"][0]["table"], "dobutsu KKRP");
}

#[test]
fn damage_is_named_until_a_solve_mends_it() {
    let home = TempDir::new().unwrap();
    let solved = json_of(&mut kogoma_at(&home, &["solve", LESSON]));
    let path = PathBuf::from(solved["tables"][0]["path"].as_str().unwrap());
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();
    for arguments in [&["tables"][..], &["verify", LESSON]] {
        let error = error_of(&mut kogoma_at(&home, arguments));
        assert!(error.contains(&format!("{} is damaged in block", path.display())), "{error}");
    }
    kogoma_at(&home, &["solve", LESSON]).assert().success();
    kogoma_at(&home, &["verify", LESSON]).assert().success();
}

#[test]
fn the_command_that_an_error_names_mends_the_table() {
    let home = TempDir::new().unwrap();
    for choice in [&KING_AND_GOLD[..], &[LESSON, "--rule", "try=off"], &["3/1r1/3/3 b 2B2P"]] {
        let solved = json_of(kogoma_at(&home, &["solve"]).args(choice));
        let path = solved["tables"].as_array().unwrap().last().unwrap()["path"].as_str().unwrap();
        fs::write(path, "").unwrap();
        let error = error_of(&mut kogoma_at(&home, &["tables"]));
        let mut parts = error.split('`').nth(1).unwrap().split('\'');
        let words = parts.next().unwrap().split_whitespace().skip(1).chain(parts.next());
        kogoma_at(&home, &words.collect::<Vec<_>>()).assert().success();
        assert!(fs::metadata(path).unwrap().len() > 0, "{error}");
    }
}

#[test]
fn a_bare_solve_mends_or_names_every_damaged_file() {
    let home = TempDir::new().unwrap();
    let dobutsu = json(&["solve"]);
    let dobutsu = PathBuf::from(dobutsu["tables"][0]["path"].as_str().unwrap());
    fs::copy(&dobutsu, home.path().join(dobutsu.file_name().unwrap())).unwrap();
    let solved = json_of(kogoma_at(&home, &["solve"]).args(KING_AND_GOLD));
    fs::write(solved["tables"][1]["path"].as_str().unwrap(), "").unwrap();
    let stranger = home.path().join("mine-KGvK-0123456789abcdef.kgt");
    fs::write(&stranger, "").unwrap();

    let output = kogoma_at(&home, &["solve"]).assert().success();
    let notes = String::from_utf8_lossy(&output.get_output().stderr);
    assert!(notes.contains("KGvK (bare-king=off) is damaged") && notes.contains("mine-KGvK"));
    fs::remove_file(stranger).unwrap();
    kogoma_at(&home, &["tables"]).assert().success();
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing() {
    let home = TempDir::new().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve 'k2/3/3/2K b RBP'"]);
    let error = error_of(limited.arg(env!("CARGO_BIN_EXE_kogoma")).env("KOGOMA_HOME", home.path()));
    assert!(error.contains("KOGOMA_HOME"), "{error}");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn an_ending_is_solved_counted_and_verified() {
    let home = TempDir::new().unwrap();
    assert!(error_of(kogoma_at(&home, &["verify"]).args(KING_AND_GOLD)).contains("no table"));
    kogoma_at(&home, &["solve"]).args(KING_AND_GOLD).assert().success();
    let census = json_of(kogoma_at(&home, &["census"]).args(KING_AND_GOLD));
    let figures = ["positions", "wins", "longest_plies"].map(|key| census[key].clone());
    assert_eq!(figures, [205_896, 189_792, 71]);
    let verified = json_of(kogoma_at(&home, &["verify"]).args(&KING_AND_GOLD[..4]));
    let tables = verified["tables"].as_array().unwrap();
    assert!(tables.last().unwrap()["table"].as_str().unwrap().contains("KGvK"));
}

#[test]
fn packing_writes_a_head_and_its_parts() {
    let (home, output) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let packed = json_of(kogoma_at(&home, &["pack", LESSON, "--output"]).arg(output.path()));
    assert_eq!(packed["files"].as_array().unwrap().len(), 2);
    assert!(output.path().join(packed["files"][1].as_str().unwrap()).exists());
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_mend() {
    for (arguments, words) in [
        (&["solve", "--rule", "perpetual-check=loss"][..], "perpetual-check=draw"),
        (&["solve", "--material", "KGvKS"], "--variant"),
        (&["solve", "--variant", "heian-9x9"], "--material"),
        (&["census", "--variant", "heian-9x9"], "--material"),
        (&["solve", "--variant", "shogi"], "drops"),
        (&["solve", "--variant", "heian-9x9", "--pieces", "2"], "already over"),
    ] {
        let error = refusal(arguments);
        assert!(error.contains(words), "{arguments:?}: {error}");
    }
}
