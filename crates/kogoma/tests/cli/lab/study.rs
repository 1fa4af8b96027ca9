use std::fs;
use std::path::Path;

use super::words;
use crate::support::{output, refusal};

fn arguments<'a>(folder: &'a Path, more: &'a str) -> Vec<&'a str> {
    let study = words("study --variant minishogi --games 40 --nodes 200 --seed 3");
    [study, vec!["--output", folder.to_str().unwrap()], words(more)].concat()
}

fn report<'a>(folder: &'a Path, more: &'a str) -> Vec<&'a str> {
    [vec!["study", "report", folder.to_str().unwrap()], words(more)].concat()
}

#[test]
fn a_killed_shard_resumes_to_the_report_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, parts) = (folder.path().join("whole"), folder.path().join("parts"));
    output(&arguments(&whole, "--threads 1"));

    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_kogoma"));
    let mut running = program.args(arguments(&parts, "--shard 2/2")).spawn().unwrap();
    let lines =
        || fs::read_to_string(parts.join("shard-2-of-2.jsonl")).map_or(0, |it| it.lines().count());
    while lines() < 3 && running.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    running.kill().unwrap();
    running.wait().unwrap();
    output(&arguments(&parts, "--shard 2/2"));
    assert_eq!(lines(), 21);

    assert!(refusal(&report(&parts, "")).contains("shard 1/2 is missing"));
    assert!(output(&report(&parts, "--partial")).contains("of 40"));
    output(&arguments(&parts, "--shard 1/2"));
    for format in ["", "--json", "--csv", "--html -"] {
        assert_eq!(output(&report(&parts, format)), output(&report(&whole, format)));
    }
}

#[test]
fn a_folder_without_a_study_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal(&report(folder.path(), "")).contains("holds no study"));
    fs::write(folder.path().join("shard-1-of-1.jsonl"), "{\"kogoma_study\":2}\n").unwrap();
    assert!(refusal(&report(folder.path(), "")).contains("a later Kogoma wrote this shard"));
}
