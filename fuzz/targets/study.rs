//! A study's shard, with the checksum of each line made right, and every form of its report.

#![no_main]

use std::sync::LazyLock;

use kogoma_lab::study::Merged;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

fn resealed(line: &str) -> String {
    match line.rsplit_once(r#","crc":"#) {
        Some((body, _)) => {
            format!("{body},\"crc\":\"{:08x}\"}}\n", crc32fast::hash(body.as_bytes()))
        }
        None => line.to_owned(),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let shard: String =
        String::from_utf8_lossy(bytes).split_inclusive('\n').map(resealed).collect();
    std::fs::write(FOLDER.path().join("shard-1-of-1.jsonl"), shard).unwrap();
    if let Ok(Merged { report, .. }) = Merged::read(&[FOLDER.path()]) {
        let _ = (report.to_string(), report.to_csv());
        assert!(!report.to_html().contains("<script"));
    }
});
