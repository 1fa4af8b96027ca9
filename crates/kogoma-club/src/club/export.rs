//! A club's results as CSV, and its games as records.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use chrono::{DateTime, Datelike, Timelike};
use kogoma_api::{Code, Error};
use kogoma_records::{Editor, Ending, EndingKind, Format, Record};
use kogoma_rules::Side;
use serde::Serialize;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Club, GameResult, Pairing, PupilId, Tournament};
use crate::game::Game;
use crate::store::parse;
use crate::{Result, refuse};

/// All that a club has stored. Reading it can take a while, so that is left to [`file`](Self::file).
pub struct Archive {
    pub(crate) club: Club,
    pub(crate) earlier: Vec<String>,
    pub(crate) games: HashMap<String, String>,
}

impl Archive {
    /// The media type and the content of `games.csv`, `standings.csv` or `records.zip`.
    pub fn file(mut self, name: &str) -> Result<(&'static str, Vec<u8>)> {
        const CSV: &str = "text/csv; charset=utf-8";
        let mut all =
            self.earlier.iter().map(|it| parse(it)).collect::<Result<Vec<Tournament>>>()?;
        all.extend(self.club.tournament.take());
        match name {
            "games.csv" => Ok((CSV, self.games_csv(&all)?)),
            "standings.csv" => Ok((CSV, self.standings_csv(&all)?)),
            "records.zip" => Ok(("application/zip", self.records(&all)?)),
            _ => refuse(Code::NotFound, "the exports are games.csv, standings.csv and records.zip"),
        }
    }

    fn games_csv(&self, all: &[Tournament]) -> Result<Vec<u8>> {
        let mut sheet = sheet(
            "tournament,system,variant,round,date,sente,sente_animal,gote,gote_animal,handicap,\
             result,corrected,reason,plies,moves",
        )?;
        for (tournament, pairing) in games(all) {
            let game = self.game(pairing)?;
            let [sente, gote] = pairing.pupils.map(|id| self.cells(id));
            let row = (
                (tournament.number, tournament.system, &game.terms.variant, pairing.round),
                (self.date(pairing, '-'), sente, gote, &pairing.handicap),
                (pairing.result, pairing.corrected, game.outcome.as_ref().map(|end| &end.reason)),
                (game.moves.len(), game.moves.join(" ")),
            );
            add(&mut sheet, row)?;
        }
        sheet.into_inner().map_err(fault)
    }

    fn standings_csv(&self, all: &[Tournament]) -> Result<Vec<u8>> {
        let mut sheet = sheet(
            "tournament,system,rank,name,animal,points,tiebreak,wins,draws,losses,byes,sente,gote",
        )?;
        for tournament in all {
            for it in tournament.standings() {
                let who = (tournament.number, tournament.system, it.rank, self.cells(it.pupil));
                let games = [it.wins, it.draws, it.losses, it.byes, it.sente, it.gote];
                add(&mut sheet, (who, it.points, it.tiebreak, games))?;
            }
        }
        sheet.into_inner().map_err(fault)
    }

    fn records(&self, all: &[Tournament]) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (tournament, pairing) in games(all) {
            let [sente, gote] = pairing.pupils.map(|id| match self.pupil(id) {
                ("", _) => format!("child{id}"),
                (animal, _) => animal.into(),
            });
            let name = format!("{:02}-{:02}-{sente}-{gote}.kifu", tournament.number, pairing.round);
            let text = self.record(tournament, pairing)?.write(Format::Kif)?.text;
            zip.start_file(name, SimpleFileOptions::default()).map_err(fault)?;
            zip.write_all(text.as_bytes()).map_err(fault)?;
        }
        Ok(zip.finish().map_err(fault)?.into_inner())
    }

    fn record(&self, tournament: &Tournament, pairing: &Pairing) -> Result<Record> {
        let game = self.game(pairing)?;
        let mut editor = Editor::new(Record::from_game(&game.terms.replay(&game.moves)?));
        while editor.forward() {}
        if let Some(end) = &game.outcome {
            let kind = match &*end.reason {
                "resignation" => Some(EndingKind::Resignation),
                "time" => Some(EndingKind::Time),
                "agreement" => Some(EndingKind::Draw),
                "move-limit" => Some(EndingKind::MoveLimit),
                "teacher" if end.winner.is_some() => Some(EndingKind::Forfeit),
                "teacher" if pairing.result == Some(GameResult::Draw) => Some(EndingKind::Draw),
                "teacher" => Some(EndingKind::Interrupted),
                _ => None,
            };
            kind.map(|kind| editor.end(Ending::new(kind, end.winner)));
        }
        if let Some(result) = pairing.result.filter(|_| pairing.corrected) {
            editor.add_comment(match result {
                GameResult::Sente => "先生の判定：先手の勝ち",
                GameResult::Gote => "先生の判定：後手の勝ち",
                GameResult::Draw => "先生の判定：引き分け",
                GameResult::Void => "先生の判定：無効",
            });
        }
        let mut record = editor.finish();
        let event = format!("{} 第{}回 {}回戦", self.club.name, tournament.number, pairing.round);
        record.set_header("開始日時", &self.date(pairing, '/'));
        record.set_header("棋戦", event.trim());
        for side in Side::BOTH {
            let (animal, name) = self.pupil(pairing.pupils[side.index()]);
            record.set_player(side, if name.is_empty() { animal } else { name });
        }
        Ok(record)
    }

    fn game(&self, pairing: &Pairing) -> Result<Game> {
        parse(self.games.get(&pairing.game).map_or("", String::as_str))
    }

    /// The animal and the name, of which one who was removed has neither.
    fn pupil(&self, id: PupilId) -> (&str, &str) {
        let found = self.club.pupils.iter().find(|pupil| pupil.id == id);
        found.map_or(("", ""), |pupil| (&pupil.animal, &pupil.name))
    }

    /// The name, such that no spreadsheet runs it as a formula, and the animal.
    fn cells(&self, id: PupilId) -> (String, &str) {
        let (animal, name) = self.pupil(id);
        let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        (format!("{}{name}", if is_formula { "'" } else { "" }), animal)
    }

    fn date(&self, pairing: &Pairing, mark: char) -> String {
        let seconds = pairing.time + 60 * i64::from(self.club.utc_offset);
        let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
        let day = format!("{}{mark}{:02}{mark}{:02}", time.year(), time.month(), time.day());
        format!("{day} {:02}:{:02}:{:02}", time.hour(), time.minute(), time.second())
    }
}

fn games(all: &[Tournament]) -> impl Iterator<Item = (&Tournament, &Pairing)> {
    all.iter().flat_map(|it| it.pairings.iter().map(move |pairing| (it, pairing)))
}

type Sheet = csv::Writer<Vec<u8>>;

/// Excel reads UTF-8 only after a byte order mark.
fn sheet(heading: &str) -> Result<Sheet> {
    let mut builder = csv::WriterBuilder::new();
    let mut sheet = builder.has_headers(false).from_writer(Vec::from("\u{feff}"));
    sheet.write_record(heading.split(',')).map_err(fault)?;
    Ok(sheet)
}

fn add(sheet: &mut Sheet, row: impl Serialize) -> Result<()> {
    sheet.serialize(row).map_err(fault)
}

fn fault(cause: impl ToString) -> Error {
    Error::new(Code::Internal, cause)
}
