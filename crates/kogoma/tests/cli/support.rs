//! Running the program.

use std::path::{Path, PathBuf};

use assert_cmd::{Command, assert::Assert};
use serde_json::Value;

/// The data folder that the tests share, so that Dobutsu is solved only once.
pub fn home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("home")
}

pub fn kogoma(arguments: &[&str]) -> Command {
    kogoma_at(home(), arguments)
}

/// The program with a data folder of the test's own.
pub fn kogoma_at(home: impl AsRef<Path>, arguments: &[&str]) -> Command {
    Command::from_std(process(home.as_ref(), arguments))
}

/// The program as a process that a test can steer and kill.
pub fn process(home: &Path, arguments: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kogoma"));
    command.args(arguments).env("KOGOMA_HOME", home).env("LC_ALL", "C");
    command
}

pub fn stdout(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// What a successful run prints.
pub fn output(arguments: &[&str]) -> String {
    stdout(&kogoma(arguments).assert().success())
}

/// What a successful run prints with `--json`.
pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout(&kogoma(arguments).arg("--json").assert().success())).unwrap()
}

/// The error of a run that ends with status 1.
pub fn refusal(arguments: &[&str]) -> String {
    String::from_utf8(kogoma(arguments).assert().code(1).get_output().stderr.clone()).unwrap()
}
