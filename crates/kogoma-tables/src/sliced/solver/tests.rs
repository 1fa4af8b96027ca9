//! Every way of solving gives the same entries.

use std::path::Path;

use kogoma_rules::Variant;

use super::*;
use crate::sliced::Sliced;
use crate::subject::Subject;

fn table(start: &str, more: &str) -> Sliced {
    let text = format!("extends = 'dobutsu'\nstart = '{start}'\n{more}");
    Sliced::of(&Variant::from_toml(&text).unwrap().start()).unwrap()
}

/// The entries and the first ply that was worked on, or `None` if it was stopped at `last_ply`.
fn entries(
    table: &Sliced,
    (plan, processor): (Plan, Processor),
    folder: &Path,
    last_ply: u16,
) -> Option<(Vec<u16>, u16)> {
    let (layout, plies) = (Layout::new(table.game()), std::cell::RefCell::new(Vec::new()));
    let open = || Journal::open(&folder.join("table"), &table.label(), parts(&layout)).unwrap();
    let report = |ply| {
        plies.borrow_mut().push(ply);
        if ply == last_ply { Err(Error::Stopped) } else { Ok(()) }
    };
    let journal = (plan != Plan::Small).then(open);
    let solution = solve(table.game(), &layout, plan, journal, processor, report).ok()?;
    let mut all = Vec::new();
    let take = |entries: &[u16]| {
        all.extend(entries);
        Ok(())
    };
    solution.entries(&layout, take).unwrap();
    Some((all, plies.into_inner()[1]))
}

#[test]
fn every_plan_and_processor_finds_the_same_entries() {
    for table in [
        table("k2/3/3/2K b R2P", ""),
        table("kr/pb/2/1P/RK b -", "rules = { drops = 'off', try = 'off' }"),
        table("k2/3/3/3/3/2K b RP", "rules.stalemate = 'draw'"),
        table(
            "k1/2/2/2/1K b 2B2P",
            "pieces.'+B' = { steps = ['all'], japanese = '馬', kanji = '馬' }",
        ),
    ] {
        let mut found = Vec::new();
        let words = Layout::new(table.game()).words() as u64;
        let large = [0, 8, 16, 32, 1000].map(|bytes| Plan::Large { room: bytes * words });
        for plan in [Plan::Small].into_iter().chain(large) {
            for processor in Processor::available() {
                let folder = tempfile::tempdir().unwrap();
                found.push(entries(&table, (plan, processor), folder.path(), u16::MAX).unwrap());
            }
        }
        assert!(found[0].0.iter().any(|&code| code > 16));
        assert!(found.iter().all(|entries| *entries == found[0]), "{}", table.label());
    }
}

#[test]
fn a_solve_resumes_from_the_last_sound_ply_of_its_journal() {
    let (table, processor) = (table("k2/3/3/2K b 2RP", ""), Processor::best());
    let folder = tempfile::tempdir().unwrap();
    let journal = Journal::path_of(&folder.path().join("table"));
    let run = |plan, last_ply| entries(&table, (plan, processor), folder.path(), last_ply);
    let (whole, _) = run(Plan::Small, u16::MAX).unwrap();
    const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1/sliced.journal");
    type Harm = fn(&mut Vec<u8>);
    let harms: [(Harm, u16); 5] = [
        (|_| {}, 9),
        (|bytes| bytes.truncate(bytes.len() - 1), 8),
        (|bytes| *bytes.iter_mut().nth_back(4).unwrap() ^= 1, 8),
        (|bytes| bytes[9] ^= 1, 1),
        (|bytes| *bytes = std::fs::read(SAMPLE).unwrap(), 3),
    ];
    let [roomy, bare] = [1 << 30, 0].map(|room| Plan::Large { room });
    let plans = [[roomy, bare], [bare, roomy]];
    for ((harm, first_ply), [before, after]) in harms.into_iter().zip(plans.into_iter().cycle()) {
        assert!(run(before, 9).is_none());
        let mut bytes = std::fs::read(&journal).unwrap();
        harm(&mut bytes);
        std::fs::write(&journal, bytes).unwrap();
        let (resumed, ply) = run(after, u16::MAX).unwrap();
        assert!(resumed == whole);
        assert_eq!(ply, first_ply);
        std::fs::remove_file(&journal).unwrap();
    }
}
