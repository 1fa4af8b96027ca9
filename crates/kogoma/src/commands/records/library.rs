//! `review --all`: every game of many files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kogoma_api::Service;
use kogoma_coach::{Language, Review};
use kogoma_records::{ErrorKind, Format, Reader, Record, RecordOutcome};
use kogoma_rules::text::{excerpt, one_line};
use kogoma_rules::{Side, tr};
use rayon::prelude::*;
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use super::totals::Totals;
use super::{file, report};
use crate::terminal::{self, BOLD, DIM};
use crate::{Reported, files};

pub struct Library {
    pub service: Service,
    pub reader: Reader,
    pub player: Option<String>,
    pub nodes: u64,
    pub threads: usize,
    pub json: bool,
}

/// A game that waits for its review.
#[derive(Serialize)]
struct Entry {
    file: String,
    /// Its number in the file, from 1.
    game: usize,
    id: String,
    /// An earlier game has the same id.
    duplicate: bool,
    sente: Option<String>,
    gote: Option<String>,
    /// The side of the player who was asked for.
    side: Option<Side>,
    outcome: Option<RecordOutcome>,
    #[serde(skip)]
    record: Record,
    /// What messages call it.
    #[serde(skip)]
    name: String,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    #[serde(flatten)]
    review: &'a Review,
}

/// What has been met so far.
#[derive(Default)]
struct Progress {
    waiting: Vec<Entry>,
    ids: HashSet<String>,
    /// How often each other player's name has come, for when the one asked for never does.
    others: BTreeMap<String, usize>,
    totals: Totals,
}

impl Progress {
    fn fail(&mut self, error: &anyhow::Error) {
        terminal::complain(error);
        self.totals.unreadable += 1;
    }
}

impl Library {
    pub fn review(&self, paths: &[PathBuf]) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .spawn_handler(|work| kogoma_engine::search_thread().spawn(|| work.run()).map(drop))
            .build()?;
        let mut progress = Progress::default();
        for path in paths {
            for found in walk(path) {
                let entries = found.and_then(|file| self.read(&file, file != *path, &mut progress));
                for entry in entries.map_err(|error| progress.fail(&error)).unwrap_or_default() {
                    progress.waiting.push(entry);
                    // A few games a thread keep them all busy, and the results coming.
                    if progress.waiting.len() >= 8 * self.threads {
                        self.work(&pool, &mut progress);
                    }
                }
            }
        }
        self.work(&pool, &mut progress);
        self.conclude(progress)
    }

    /// The games of a file that are to be reviewed. `is_found` tells that nobody named the file.
    fn read(&self, path: &Path, is_found: bool, progress: &mut Progress) -> Result<Vec<Entry>> {
        let (file, games) = (files::name(path), self.reader.read_all(&file::read_bytes(path)?));
        if let [Err(error)] = &games[..]
            && error.kind() == ErrorKind::NotARecord
            && is_found
            && !is_named_like_a_record(path)
        {
            terminal::note(tr!("note: {file} is no record", "注意: {file} は棋譜ではありません"));
            return Ok(Vec::new());
        }
        let (count, mut entries) = (games.len(), Vec::new());
        for (reading, game) in games.into_iter().zip(1..) {
            let name = if count > 1 {
                tr!("{file}, game {game}", "{file} の{game}局目")
            } else {
                file.clone()
            };
            let reading = match reading.context(name.clone()) {
                Ok(reading) => reading,
                Err(error) => {
                    progress.fail(&error);
                    continue;
                }
            };
            let record = reading.record;
            let [sente, gote] = Side::BOTH.map(|side| record.player(side).map(str::to_owned));
            let side = self.player.as_deref().and_then(|player| side_of(player, &record));
            if self.player.is_some() && side.is_none() {
                for name in sente.into_iter().chain(gote) {
                    *progress.others.entry(name).or_default() += 1;
                }
                continue;
            }
            file::tell(&name, &reading.notes);
            let (id, outcome) = (record.identity(), record.outcome());
            let duplicate = !progress.ids.insert(id.clone());
            let file = path.to_string_lossy().into_owned();
            entries.push(Entry {
                file,
                game,
                id,
                duplicate,
                sente,
                gote,
                side,
                outcome,
                record,
                name,
            });
        }
        Ok(entries)
    }

    /// Reviews the games that wait, and prints them in their order.
    fn work(&self, pool: &rayon::ThreadPool, progress: &mut Progress) {
        let entries = std::mem::take(&mut progress.waiting);
        // A missing table is solved here, once. Any fault in that shows again in the review.
        for entry in &entries {
            let _ = self.service.prepare(entry.record.start());
        }
        let bar = terminal::progress_bar(tr!("Reviewing", "検討中"), entries.len() as u64);
        let language = Language::spoken();
        let review = |entry: &Entry| {
            let review =
                language.speak(|| self.service.review(&entry.record, self.nodes, |_, _| {}));
            bar.inc(1);
            review
        };
        let reviews: Vec<_> = pool.install(|| entries.par_iter().map(review).collect());
        drop(bar);
        terminal::warn(&self.service);
        for (entry, review) in entries.iter().zip(reviews) {
            match review.with_context(|| entry.name.clone()) {
                Ok(review) => {
                    self.print(entry, &review);
                    progress.totals.add(&review, entry.outcome, entry.side, entry.duplicate);
                }
                Err(error) => progress.fail(&error),
            }
        }
    }

    fn print(&self, entry: &Entry, review: &Review) {
        if self.json {
            return terminal::print_json(&Line { entry, review });
        }
        let (name, record) = (&entry.name, &entry.record);
        let again =
            if entry.duplicate { tr!(" (a duplicate)", "（重複）") } else { String::new() };
        let (players, result) = (super::players(record), super::result(record));
        say!("{BOLD}{name}{BOLD:#}{players}  {DIM}{result}{again}{DIM:#}");
        report::print_sentences(review.summary.get(Language::spoken()));
    }

    fn conclude(&self, Progress { totals, others, ids, .. }: Progress) -> Result<()> {
        match &self.player {
            Some(player) if ids.is_empty() && !others.is_empty() => {
                let mut names = Vec::from_iter(others);
                names.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
                let names: Vec<_> = names.iter().take(5).map(|(name, _)| excerpt(name)).collect();
                let (player, names) = (one_line(player), names.join(", "));
                bail!(tr!(
                    "no game is {player}'s; the commonest names are {names}",
                    "{player} の対局はありません。多い名前は {names} です"
                ));
            }
            Some(player) if ids.is_empty() && totals.unreadable == 0 => bail!(tr!(
                "no game is {}'s, since none names its players",
                "対局者の名前のある棋譜がないので、{} の対局はわかりません",
                one_line(player)
            )),
            None if ids.is_empty() && totals.unreadable == 0 => {
                bail!(tr!("no record was found", "棋譜が見つかりません"))
            }
            _ if self.json => {}
            player => totals.print(player.as_deref()),
        }
        if totals.unreadable > 0 { Err(Reported.into()) } else { Ok(()) }
    }
}

/// The file itself, or a folder's files at any depth, by name and without the hidden ones.
fn walk(path: &Path) -> Box<dyn Iterator<Item = Result<PathBuf>>> {
    if path == "-" || !path.is_dir() {
        return Box::new(std::iter::once(Ok(path.to_owned())));
    }
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.');
    let all = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    Box::new(all.filter_map(|entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file()).map(Ok),
        Err(error) => {
            let name = files::name(error.path().unwrap_or(Path::new("")));
            let cause = anyhow::Error::new(error.into_io_error()?);
            Some(Err(cause.context(tr!("cannot read {name}", "{name} を読めません"))))
        }
    }))
}

fn is_named_like_a_record(path: &Path) -> bool {
    let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default().to_lowercase();
    let is_general = ["txt", "text", "json"].contains(&&*extension);
    extension == "psn" || Format::from_extension(&extension).is_some() && !is_general
}

/// The player's side. A record may put a rank or a rating after the name: `A 三段`, `A(1500)`.
fn side_of(player: &str, record: &Record) -> Option<Side> {
    let player = player.trim().to_lowercase();
    let after = |side| Some(record.player(side)?.to_lowercase().strip_prefix(&player)?.to_owned());
    let is_rank = |rest: &str| {
        let rest = rest.trim_start();
        rest.starts_with(['(', '（', '['])
            || rest.ends_with(['段', '級']) && rest.chars().count() <= 3
    };
    let find = |fits: &dyn Fn(&str) -> bool| {
        Side::BOTH.into_iter().find(|&side| after(side).is_some_and(|rest| fits(&rest)))
    };
    find(&str::is_empty).or_else(|| find(&is_rank))
}
