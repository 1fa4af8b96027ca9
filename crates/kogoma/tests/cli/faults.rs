//! Kills, full disks, missing folders and rivals: nothing is lost and no answer is wrong.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::support::{kogoma, kogoma_at, process};

/// A position whose table takes long enough to be interrupted.
const LESSON: &str = "k2/3/3/2K b RBPrb";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn solve(home: &TempDir, more: &[&str]) -> Child {
    process(home.path(), &["solve", LESSON]).args(more).stdout(Stdio::null()).spawn().unwrap()
}

/// Waits until a file with `mark` in its name is being written, unless the writer ends first.
fn await_draft(folder: &TempDir, mark: &str, writer: &mut Child) {
    let is_begun = |name: &String| {
        name.contains(mark) && folder.path().join(name).metadata().is_ok_and(|it| it.len() > 0)
    };
    while !names(folder.path()).iter().any(is_begun) && writer.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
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
        await_draft(&home, ".part", &mut running);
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
fn a_read_only_file_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.kif");
    fs::write(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let refused = kogoma(&["convert", "--output"]).arg(&path).write_stdin("7g7f").assert().code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    #[test]
    fn a_private_file_stays_private() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.kif");
        fs::write(&path, "old").unwrap();
        set_mode(&path, 0o600);
        kogoma(&["convert", "--output"]).arg(&path).write_stdin("7g7f").assert().success();
        assert_eq!(path.metadata().unwrap().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_read_only_data_folder_is_probed_and_not_solved_into() {
        const NOBODY: u32 = 65_534;
        let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        kogoma_at(&home, &["solve", "k2/3/3/2K b R"]).assert().success();
        set_mode(home.path(), 0o555);
        // Root may write anywhere, so it runs a copy of the program as another user.
        let is_root = home.path().metadata().unwrap().uid() == 0;
        let mut program = Path::new(env!("CARGO_BIN_EXE_kogoma")).to_owned();
        if is_root {
            set_mode(elsewhere.path(), 0o755);
            Command::new("cp").arg(&program).arg(elsewhere.path()).status().unwrap();
            program = elsewhere.path().join("kogoma");
        }
        let probe = |position: &str| {
            let mut command = Command::new(&program);
            command.args(["probe", position]).env("KOGOMA_HOME", home.path());
            if is_root { command.uid(NOBODY) } else { &mut command }.output().unwrap()
        };
        let (solved, unsolved) = (probe("k2/3/3/2K b R"), probe("k2/3/3/2K b B"));
        set_mode(home.path(), 0o755);
        assert!(solved.status.success(), "{solved:?}");
        assert_eq!(unsolved.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&unsolved.stderr).contains("writable folder"));
        assert_one_sound_table(&home);
    }

    #[test]
    fn ctrl_c_in_an_export_keeps_the_old_file_and_leaves_no_draft() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("sample.csv");
        fs::write(&path, "old").unwrap();
        let arguments = ["export", "--count", "100000000", "--output", path.to_str().unwrap()];
        // A test run in the background ignores Ctrl-C, and would hand that down.
        ctrlc::set_handler(|| std::process::exit(130)).unwrap();
        let mut running = process(&crate::support::home(), &arguments).spawn().unwrap();
        await_draft(&folder, ".kogoma-", &mut running);
        let interrupt = format!("kill -INT {}", running.id());
        assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!(running.wait().unwrap().code(), Some(130));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names(folder.path()), ["sample.csv"]);
    }
}
