//! The engine commands.

use serde_json::json;

use crate::support::{json, output, refusal};

const MATE_IN_1: &str = "4k4/9/4P4/9/9/9/9/9/4K4 b G";

#[test]
fn analyse_ranks_moves() {
    let analysis = json(&["analyse", MATE_IN_1, "--depth", "4", "--multipv", "3"]);
    assert_eq!(analysis["best"], "G*5b");
    assert_eq!(analysis["score"], json!({"centipawns": 31_999, "result": "win", "plies": 1}));
    assert_eq!(analysis["lines"].as_array().unwrap().len(), 3);
    assert!(output(&["analyse", MATE_IN_1]).contains("win in 1"));
}

#[test]
fn analyse_says_that_a_game_is_over() {
    let mated = format!("{MATE_IN_1} moves G*5b");
    assert!(output(&["analyse", &mated]).contains("sente wins by checkmate"));
    assert_eq!(json(&["analyse", &mated])["best"], json!(null));
}

/// A change that is meant to alter the search or a net changes this number too.
#[test]
fn the_bench_signature_is_pinned() {
    assert_eq!(json(&["bench", "--depth", "6"])["signature"], 1_460_628);
}

#[test]
fn training_is_the_same_whatever_the_threads_and_stops() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [whole, resumed] = folders.each_ref().map(|folder| folder.path().to_str().unwrap());
    let train = |folder, rounds, threads| {
        output(&[
            "train",
            "minishogi:6",
            "--nodes",
            "50",
            "--width",
            "128",
            "--output",
            folder,
            "--rounds",
            rounds,
            "--threads",
            threads,
        ]);
        std::fs::read(format!("{folder}/minishogi.net")).unwrap()
    };
    assert_ne!(train(resumed, "1", "2"), train(whole, "2", "1"));
    assert_eq!(train(resumed, "2", "2"), train(whole, "2", "1"));

    let net = format!("{whole}/minishogi.net");
    assert!(std::fs::read(&net).unwrap().starts_with(b"KGNN\x02"));
    assert_eq!(
        json(&["analyse", "--variant", "minishogi", "--evaluation", &net, "--depth", "2"])["depth"],
        2
    );
    assert!(
        refusal(&["analyse", "--variant", "shogi", "--evaluation", &net])
            .contains("not a net for shogi")
    );
    assert!(refusal(&["train", "dobutsu", "--output", whole]).contains("no net can be trained"));
}
