//! Each stated limit, from both sides.

use std::fs;

use tempfile::TempDir;

use crate::support::{kogoma, output, refusal, stdout};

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
