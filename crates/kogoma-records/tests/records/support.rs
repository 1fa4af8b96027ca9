use kogoma_records::{Error, Reader, Reading, Record};

#[track_caller]
pub fn reading(text: &str) -> Reading {
    Reader::new().read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\nin:\n{text}"))
}

/// A record that is read without a note.
#[track_caller]
pub fn read(text: &str) -> Record {
    let reading = reading(text);
    assert_eq!(reading.notes, [], "in:\n{text}");
    reading.record
}

#[track_caller]
pub fn refusal(text: &str) -> Error {
    match Reader::new().read(text.as_bytes()) {
        Ok(reading) => panic!("read as {:?}:\n{text}", reading.record.summary()),
        Err(error) => error,
    }
}

pub fn moves(record: &Record) -> String {
    record.summary().moves.join(" ")
}

pub fn result(record: &Record) -> String {
    record.outcome().map_or_else(|| "undecided".into(), |verdict| verdict.to_string())
}

pub fn unnumbered(sfen: &str) -> &str {
    sfen.rsplit_once(' ').unwrap().0
}

/// The rows of a TSV file, without its head.
pub fn rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Every node in KIF's order, with all that it holds.
pub fn outline(record: &Record) -> Vec<String> {
    let describe = |id| {
        let node = record.node(id);
        format!(
            "{} {:?} {:?} {:?} {:?}",
            node.ply(),
            node.entry(),
            node.comment(),
            node.bookmark(),
            node.time()
        )
    };
    let mut nodes = vec![describe(record.root())];
    record.walk(|id, _| nodes.push(describe(id)));
    nodes
}

/// The legal moves of [`outline`] with their times, which is the tree as PGN holds it.
pub fn move_outline(record: &Record) -> Vec<String> {
    let mut moves = Vec::new();
    record.walk(|id, _| {
        let node = record.node(id);
        moves.extend(
            node.entry().as_move().map(|mv| format!("{} {mv} {:?}", node.ply(), node.time())),
        );
    });
    moves
}

/// Chick takes chick, the elephant retakes, an elephant goes up, and gote drops a chick.
pub const DOBUTSU_LINE: &str = "2c2b 1a2b 3d2c P*1b";

/// The exchange of bishops.
pub const SHOGI_LINE: &str = "7g7f 3c3d 8h2b+ 3a2b";

pub const TABLE_HEAD: &str = "手数----指手---------消費時間--\n";

/// Asserts that the error is on a line, and has some words.
#[track_caller]
pub fn assert_refused(text: &str, line: usize, words: &str) {
    let error = refusal(text);
    assert!(error.line() == Some(line) && error.cause().contains(words), "{error}\nin:\n{text}");
}
