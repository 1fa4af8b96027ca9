use std::fs;
use std::ops::ControlFlow;

use kogoma_lab::study::{Merged, Shard, Strength};
use tempfile::tempdir;

use crate::{read, run, study};

#[test]
fn threads_and_shards_change_nothing() {
    let (whole, parts) = (tempdir().unwrap(), tempdir().unwrap());
    let study = study("minishogi", Strength::Nodes(150), 10);
    run(&study, whole.path(), "1/1", 1).unwrap();
    for shard in ["3/3", "1/3", "2/3"] {
        run(&study, parts.path(), shard, 2).unwrap();
    }
    let report = read(whole.path()).report;
    assert_eq!(report.studies()[0].games, 10);
    assert_eq!(read(parts.path()).report, report);
    assert_eq!(Merged::read(&[whole.path(), parts.path()]).unwrap().report, report);
}

#[test]
fn a_file_cut_or_damaged_anywhere_is_resumed_to_the_same_games() {
    let (folder, study) = (tempdir().unwrap(), study("dobutsu", Strength::Random, 4));
    let path = folder.path().join("shard-1-of-1.jsonl");
    run(&study, folder.path(), "1/1", 1).unwrap();
    let (bytes, report) = (fs::read(&path).unwrap(), read(folder.path()).report);
    for length in (0..bytes.len()).step_by(23) {
        fs::write(&path, &bytes[..length]).unwrap();
        run(&study, folder.path(), "1/1", 1).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes, "cut at {length}");
    }
    let header = bytes.iter().position(|byte| *byte == b'\n').unwrap();
    for at in (0..bytes.len()).step_by(29) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        fs::write(&path, &damaged).unwrap();
        match run(&study, folder.path(), "1/1", 1) {
            Ok(progress) => assert!(progress.resumed < 4 && read(folder.path()).report == report),
            Err(_) => assert!(at <= header && fs::read(&path).unwrap() == damaged),
        }
    }
}

#[test]
fn a_stopped_study_resumes_and_a_finished_one_extends() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    let mut study = study("dobutsu", Strength::Random, 30);
    let stop_at_7 = |at: kogoma_lab::study::Progress| match at.stored {
        7 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    study.run(folder.path(), Shard::WHOLE, 2, stop_at_7).unwrap();
    assert_eq!(read(folder.path()).gaps, ["dobutsu, random: shard 1/1 lacks 23 of its 30 games"]);
    assert_eq!(run(&study, folder.path(), "1/1", 2).unwrap().resumed, 7);
    study.games = 50;
    assert_eq!(run(&study, folder.path(), "1/1", 2).unwrap().resumed, 30);
    run(&study, fresh.path(), "1/1", 1).unwrap();
    assert_eq!(read(folder.path()).report, read(fresh.path()).report);
    study.games = 10;
    assert!(run(&study, folder.path(), "1/1", 1).unwrap_err().to_string().contains("has 50 games"));
}

#[test]
fn other_settings_are_never_mixed_in() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut study = study("dobutsu", Strength::Random, 6);
    run(&study, folder.path(), "1/2", 1).unwrap();
    assert!(
        run(&study, folder.path(), "2/3", 1).unwrap_err().to_string().contains("2 shard(s), not 3")
    );
    study.seed = 9;
    assert!(
        run(&study, folder.path(), "2/2", 1)
            .unwrap_err()
            .to_string()
            .contains("seed 0, not seed 9")
    );
    run(&study, other.path(), "2/2", 1).unwrap();
    assert_eq!(
        Merged::read(&[folder.path(), other.path()]).unwrap().gaps,
        [
            "dobutsu, random, seed 0: shard 2/2 is missing",
            "dobutsu, random, seed 9: shard 1/2 is missing"
        ]
    );
}

#[test]
fn two_runs_never_write_one_shard() {
    let (folder, study) = (tempdir().unwrap(), study("dobutsu", Strength::Random, 1));
    let second_run = |_| {
        assert!(
            run(&study, folder.path(), "1/1", 1)
                .unwrap_err()
                .to_string()
                .contains("another process")
        );
        ControlFlow::Continue(())
    };
    assert_eq!(study.run(folder.path(), Shard::WHOLE, 1, second_run).unwrap().stored, 1);
}

#[test]
fn a_shard_of_the_first_format_still_opens() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/format-1");
    let merged = read(sample.as_ref());
    assert_eq!((merged.report.studies()[0].games, merged.gaps.len()), (3, 0));
}
