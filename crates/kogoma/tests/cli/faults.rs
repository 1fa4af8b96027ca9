//! Kills, full disks, missing folders, rivals and limits: nothing is lost and no answer is wrong.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::support::{kogoma, kogoma_at, output, process, refusal, stdout};

/// A position whose table takes long enough to be interrupted.
const LESSON: &str = "k2/3/3/2K b RBPrb";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn solve(home: &TempDir, more: &[&str]) -> Child {
    process(home.path(), &["solve", LESSON]).args(more).stdout(Stdio::null()).spawn().unwrap()
}

/// Waits until a solve is writing its table, unless it ends first.
fn await_draft(home: &TempDir, solve: &mut Child) {
    let is_begun = |name: &String| {
        name.ends_with(".part") && home.path().join(name).metadata().is_ok_and(|it| it.len() > 0)
    };
    while !names(home.path()).iter().any(is_begun) && solve.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
}

fn assert_one_sound_table(home: &TempDir) {
    assert_eq!(names(home.path()).len(), 1, "{:?}", names(home.path()));
    kogoma_at(home, &["tables"]).assert().success();
}

#[test]
fn a_killed_solve_leaves_no_bad_table_and_the_next_clears_up() {
    let home = TempDir::new().unwrap();
    for more in [&[][..], &["--force"]] {
        let mut running = solve(&home, more);
        await_draft(&home, &mut running);
        running.kill().unwrap();
        running.wait().unwrap();
        kogoma_at(&home, &["tables"]).assert().success();
        assert!(solve(&home, more).wait().unwrap().success());
        assert_one_sound_table(&home);
    }
}

#[test]
fn two_processes_that_solve_at_once_both_succeed() {
    let home = TempDir::new().unwrap();
    for mut running in [solve(&home, &[]), solve(&home, &[])] {
        assert!(running.wait().unwrap().success());
    }
    assert_one_sound_table(&home);
}

#[test]
fn a_missing_data_folder_is_made_and_an_impossible_one_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let run =
        |home: &str, arguments: &[&str]| kogoma_at(folder.path().join(home), arguments).assert();
    run("new/deep", &["probe", "k2/3/3/2K b P"]).success();
    let refused = run("file/deep", &["probe", "k2/3/3/2K b P"]).code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("KOGOMA_HOME"));
    run("file/deep", &["analyse", "--variant", "heian-8x8", "--depth", "2"]).success();
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_keeps_the_old_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.jkf");
    fs::write(&path, "old").unwrap();
    let mut limited = assert_cmd::Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" convert - --to jkf --output \"$1\""]);
    limited.arg(env!("CARGO_BIN_EXE_kogoma")).arg(&path).write_stdin("startpos moves 7g7f");
    let refused = limited.assert().code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("game.jkf"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(names(folder.path()), ["game.jkf"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = TempDir::new().unwrap();
    for line in ["variants", "completions zsh", "show --svg", "play --side both", "mate --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = process(home.path(), &line.split(' ').collect::<Vec<_>>());
        let ended = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
fn a_variant_file_may_reach_its_limits_and_not_pass_them() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("large.toml");
    let arguments = ["perft", "--depth", "1", "--variant", path.to_str().unwrap()];
    let write = |files: usize, ranks: usize, bytes: usize| {
        let middle = format!("{files}/").repeat(ranks - 2);
        let start = format!("k{0}/{middle}{0}K b -", files - 1);
        let text = format!("extends = 'heian-dai'\nstart = '{start}'\nrules.bare-king = 'off'\n#");
        fs::write(&path, text.clone() + &"x".repeat(bytes - text.len())).unwrap();
    };
    write(13, 13, 64 << 10);
    assert_eq!(output(&arguments), "3\n");
    write(13, 13, (64 << 10) + 1);
    assert!(refusal(&arguments).contains("64"));
    for (files, ranks) in [(14, 13), (13, 14)] {
        write(files, ranks, 1000);
        assert!(refusal(&arguments).contains("13"));
    }
}

#[test]
fn a_line_of_input_may_reach_its_limit_and_not_pass_it() {
    let show = |bytes: usize| {
        let line = format!("startpos{}moves 2c2b\n", " ".repeat(bytes - 18));
        kogoma(&["show", "-", "--json"]).write_stdin(line).assert()
    };
    assert!(stdout(&show(1 << 20).success()).contains("rkb/1P1/3/BKR w P 2"));
    assert!(stdout(&show((1 << 20) + 1).code(1)).contains("1 MiB"));
}
