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
