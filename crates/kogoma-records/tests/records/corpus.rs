//! Real records, from the folder that KOGOMA_RECORD_CORPUS names. Its expected.tsv has a row for
//! each: file, variant, start, moves, final, leaves.

use std::{env, fs, path::PathBuf};

use kogoma_records::{Format, Loss, Reader};

use crate::support::{outline, read, rows, unnumbered};

#[test]
fn real_records_give_their_expected_results() {
    let Some(folder) = env::var_os("KOGOMA_RECORD_CORPUS").map(PathBuf::from) else {
        return eprintln!("KOGOMA_RECORD_CORPUS is not set, so no real records were read");
    };
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(rows(&expected).count() > 0);
    for row in rows(&expected) {
        let (file, bytes) = (row[0], fs::read(folder.join(row[0])).unwrap());
        let reading = Reader::new().read(&bytes).unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(reading.notes, [], "{file}");
        let summary = reading.record.summary();
        let (count, leaves) = (summary.moves.len().to_string(), summary.leaves.to_string());
        let found = [
            &summary.variant,
            unnumbered(&summary.start),
            &count,
            unnumbered(&summary.last),
            &leaves,
        ];
        assert_eq!(found, row[1..6], "{file}");

        for &format in Format::ALL.iter().filter(|format| format.can_hold(reading.record.variant()))
        {
            let output = reading.record.write(format).unwrap();
            let again = read(&output.text);
            assert_eq!(again.summary().last, summary.last, "{file} as {format}");
            if output.dropped.iter().all(|&loss| loss == Loss::Headers) && format != Format::Usi {
                assert_eq!(outline(&again), outline(&reading.record), "{file} as {format}");
            }
        }
    }
}
