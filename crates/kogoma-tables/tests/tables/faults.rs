//! Damaged files, failed solves and solves that meet.

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use kogoma_rules::message::with_japanese;
use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, State, Store, Table, Work};

use crate::{empty_store, position};

/// A position whose table is one block.
fn lesson(rules: &[&str]) -> (Position, Table) {
    let position = position(rules, "k2/3/3/2K b P");
    let table = Table::of(&position).unwrap();
    (position, table)
}

fn files(store: &Store) -> usize {
    fs::read_dir(store.folder()).unwrap().count()
}

fn complaint(store: &Store, position: &Position) -> String {
    match Store::at(store.folder()).value(position) {
        Err(error @ Error::Damaged { .. }) => error.to_string(),
        other => panic!("damage went unnoticed: {other:?}"),
    }
}

#[test]
fn every_flipped_bit_and_every_cut_is_detected_and_named() {
    let (_folder, store) = empty_store();
    let (position, table) = lesson(&[]);
    store.solve(&table, &Work::new()).unwrap();
    let path = store.path(&table);
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        fs::write(&path, bytes).unwrap();
        assert!(complaint(&store, &position).contains(path.to_str().unwrap()));
        fs::write(&path, &whole[..at]).unwrap();
        assert!(complaint(&store, &position).contains("cut off"));
    }
    fs::write(&path, [&whole[..], b"\n"].concat()).unwrap();
    assert!(complaint(&store, &position).contains("damaged"));
    assert!(store.list(false).unwrap()[0].contents.is_err());

    store.solve(&table, &Work::new()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), whole);
}

fn king_and_gold() -> (Position, Table) {
    let heian = Variant::builtin("heian-8x8").unwrap().with_rule("bare-king", "off").unwrap();
    let position = Position::from_sfen(&heian, "k7/8/KG6/8/8/8/8/8 b -").unwrap();
    let table = Table::of(&position).unwrap();
    (position, table)
}

#[test]
fn damage_that_a_probe_meets_is_remembered_until_a_solve_mends_it() {
    let ((_folder, store), (position, table)) = (empty_store(), king_and_gold());
    assert!(matches!(store.state(&table), Ok(State::Missing)));
    store.solve(&table, &Work::new()).unwrap();
    let path = store.path(&table);
    let write = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    };
    let mut bytes = fs::read(&path).unwrap();
    write(&bytes);
    assert!(matches!(store.state(&table), Ok(State::Sound)));

    // Decay keeps a file's size and time, so only reading the blocks again can find it.
    bytes[400..].fill(0);
    write(&bytes);
    assert!(matches!(store.state(&table), Ok(State::Sound)) && store.damaged().is_empty());
    let error = store.clone().value(&position).unwrap_err().to_string();
    let mend = "`kogoma solve --variant heian-8x8 --rule bare-king=off --material KGvK`";
    assert!(error.contains(mend), "{error}");
    let [damage] = &store.damaged()[..] else { panic!("{:?}", store.damaged()) };
    assert_eq!((damage.table().pieces(), damage.to_string()), ("KGvK".into(), error));
    assert!(with_japanese(true, || damage.to_string()).contains("作り直せます"));
    assert!(matches!(store.state(&table), Ok(State::Damaged(_))));

    store.solve(&table, &Work::new()).unwrap();
    assert!(store.damaged().is_empty() && store.value(&position).unwrap().is_some());
}

#[test]
fn a_file_is_told_from_its_name_alone() {
    let (_folder, store) = empty_store();
    let ending = |name, rules: &[&str]| {
        Table::ending(&Variant::builtin(name).unwrap().with_rules(rules).unwrap(), "KGvKP").unwrap()
    };
    for table in [
        lesson(&[]).1,
        Table::of(&position(&["try=off", "promotion=optional", "drops=off"], "startpos")).unwrap(),
        ending("heian-9x9", &[]),
        ending("heian-dai", &["promotion-zone=12", "stalemate=draw", "copper=forward"]),
        ending("shogi", &["drops=off", "perpetual-check=draw"]),
    ] {
        let told = Table::of_file(&store.path(&table)).unwrap();
        assert_eq!(told.solve_command(), table.solve_command());
    }
    assert!(Table::of_file("heian-9x9-KGvKP-0123456789abcdef.kgt".as_ref()).is_none());
}

#[test]
fn progress_counts_the_tables_in_the_language_of_the_caller() {
    let (_folder, store) = empty_store();
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let work = Work::new().on_progress(move |progress| {
        log.lock().unwrap().push((
            progress.step,
            progress.steps,
            progress.task.ends_with("解析中"),
        ));
    });
    with_japanese(true, || store.solve(&king_and_gold().1, &work)).unwrap();
    let mut seen = seen.lock().unwrap();
    seen.dedup();
    assert_eq!(*seen, [(1, 2, true), (2, 2, true)]);
}

#[test]
fn a_foreign_file_is_named() {
    let (_folder, store) = empty_store();
    let ((position, table), (_, other)) = (lesson(&[]), lesson(&["try=off"]));
    store.solve(&other, &Work::new()).unwrap();
    fs::rename(store.path(&other), store.path(&table)).unwrap();
    assert!(complaint(&store, &position).contains("holds the table for dobutsu KKP (try=off)"));
    assert!(store.list(false).unwrap()[0].contents.is_err());
    fs::write(store.path(&table), "<html>404</html>").unwrap();
    assert!(complaint(&store, &position).contains("not a Kogoma table"));
}

#[test]
fn a_missing_table_is_solved_only_when_asked_for() {
    let (_folder, store) = empty_store();
    let (position, table) = lesson(&[]);
    assert_eq!(store.value(&position).unwrap(), None);
    assert!(matches!(store.verify(&table, &Work::new()), Err(Error::Missing(_))));
    let value = store.clone().solve_missing(Work::new()).value(&position).unwrap();
    assert!(value.is_some());
    assert_eq!(store.value(&position).unwrap(), value);
}

#[test]
fn a_stopped_solve_leaves_the_old_table_and_nothing_else() {
    let (_folder, store) = empty_store();
    let (_, table) = lesson(&[]);
    let stop = Arc::new(AtomicBool::new(false));
    let work = Work::new().stop_flag(stop.clone()).on_progress(move |progress| {
        stop.store(progress.done > 0, Ordering::Relaxed);
    });
    assert!(matches!(store.solve(&table, &work), Err(Error::Stopped)));
    assert_eq!(files(&store), 0);

    store.solve(&table, &Work::new()).unwrap();
    assert!(matches!(store.solve_again(&table, &work), Err(Error::Stopped)));
    assert!(store.unsolved(&table).unwrap().is_empty());
    assert_eq!(files(&store), 1);
}

#[test]
fn the_remains_of_a_killed_solve_are_cleared_away() {
    let (_folder, store) = empty_store();
    let (_, table) = lesson(&[]);
    fs::write(format!("{}.abcdef.part", store.path(&table).display()), "half a table").unwrap();
    store.solve(&table, &Work::new()).unwrap();
    assert_eq!(files(&store), 1);
}

#[test]
fn solves_that_meet_leave_one_good_table() {
    let (folder, store) = empty_store();
    let table = Table::of(&position(&[], "k2/3/3/2K b RBP")).unwrap();
    let finished = Arc::new(AtomicUsize::new(0));
    let counter = finished.clone();
    let work = Work::new().on_progress(move |progress| {
        counter.fetch_add(usize::from(progress.done == progress.total), Ordering::Relaxed);
    });
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| Store::at(folder.path()).solve(&table, &work).unwrap());
        }
    });
    assert!(finished.load(Ordering::Relaxed) >= 1);
    assert_eq!(files(&store), 1);
    store.verify(&table, &Work::new()).unwrap();
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let (folder, _) = empty_store();
    fs::write(folder.path().join("file"), "").unwrap();
    let store = Store::at(folder.path().join("file/tables"));
    let error = store.solve(&lesson(&[]).1, &Work::new()).unwrap_err().to_string();
    assert!(error.contains("file/tables") && error.contains("KOGOMA_HOME"), "{error}");
}
