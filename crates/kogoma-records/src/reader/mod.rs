//! From bytes to a record: decode, tell the format, tell the game, play the moves.

mod attempt;
mod games;

use kogoma_rules::{Game, GameError, Variant, tr};

use self::attempt::{Attempt, Built};
use self::games::Choice;
use crate::error::Place;
use crate::formats::{Family, link_refusal};
use crate::text::{self, Decoded};
use crate::{Error, ErrorKind, Format, MAX_BYTES, Note, Record};

/// Reads records and positions, telling the encoding, the format and the game from the content.
///
/// ```
/// use kogoma_records::{Format, Reader};
///
/// let reading = Reader::new().read(b"[Variant \"Dobutsu\"]\n1. Cxb3 Exb3 0-1")?;
/// assert_eq!(reading.format, Format::Pgn);
/// assert_eq!(reading.record.summary().moves, ["2c2b", "1a2b"]);
///
/// let link = "https://lishogi.org/analysis/minishogi?moves=2e3d_4a3b";
/// assert_eq!(Reader::new().read_str(link)?.record.variant().name(), "minishogi");
/// # Ok::<(), kogoma_records::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    choice: Choice,
    game: Option<usize>,
}

/// A record, and what was learned in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The record.
    pub record: Record,
    /// The format that it came in.
    pub format: Format,
    /// The encoding that it came in: `UTF-8`, `Shift_JIS` and so on.
    pub encoding: &'static str,
    /// How many games the input holds.
    pub games: usize,
    /// All that was passed over or taken for granted. Show these to the user.
    pub notes: Vec<Note>,
}

impl Reader {
    /// A reader that is told nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as this game, whatever it says itself. `None` leaves that to the input.
    #[must_use]
    pub fn variant(self, variant: impl Into<Option<Variant>>) -> Self {
        Self { choice: Choice { variant: variant.into(), ..self.choice }, ..self }
    }

    /// Applies switches, each `KEY=VALUE`, after any that the input gives.
    #[must_use]
    pub fn rules(mut self, switches: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.choice.rules.extend(switches.into_iter().map(Into::into));
        self
    }

    /// Reads this game, counted from 1, of an input that holds several.
    #[must_use]
    pub fn game(self, number: impl Into<Option<usize>>) -> Self {
        Self { game: number.into(), ..self }
    }

    /// Reads a record in any format and encoding.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, Error> {
        let decoded = decode(bytes)?;
        let text = plain(&decoded.text)?;
        with_encoding(self.read_text(text, false), &decoded, text)
    }

    /// As [`read`](Self::read), for what is text already.
    pub fn read_str(&self, text: &str) -> Result<Reading, Error> {
        check_size(text.len())?;
        self.read_text(plain(text)?, false)
    }

    /// Reads every game of a file, so that one that is unreadable does not stop the rest. A file
    /// that holds no record at all gives one error.
    ///
    /// ```
    /// let games = kogoma_records::Reader::new().read_all(b"1. Pc4 1-0\n1. Pc4 Xx9 0-1\n1. Ph4 *");
    /// let lines: Vec<_> = games.iter().map(|game| game.as_ref().err()?.line()).collect();
    /// assert_eq!(lines, [None, Some(2), None]);
    /// ```
    pub fn read_all(&self, bytes: &[u8]) -> Vec<Result<Reading, Error>> {
        let all = decode(bytes).and_then(|decoded| {
            let text = plain(&decoded.text)?;
            let first = self.clone().game(None).first_reading(text, false);
            let Found { family, games, .. } = first.map_err(|it| explained(it, text))?;
            // Lines are counted as the games go by, so that a note costs no more than its game.
            let (mut lines, mut counted) = (0, 0);
            let read = |&game: &&str| {
                let start = text::offset(text, game);
                lines += text::line_ends(&text[std::mem::replace(&mut counted, start)..start]);
                let reading = reading(self.attempt(family, game, false), game, games.len());
                match with_encoding(reading, &decoded, game) {
                    Ok(Reading { notes, record, format, encoding, games }) => {
                        let notes = notes.into_iter().map(|note| note.below(lines)).collect();
                        Ok(Reading { notes, record, format, encoding, games })
                    }
                    Err(error) => Err(explained(error, game).below(lines)),
                }
            };
            Ok(games.iter().map(read).collect())
        });
        all.unwrap_or_else(|error| vec![Err(error)])
    }

    /// Reads a position, with any moves after it: `startpos`, an SFEN, Fairy-Stockfish's FEN,
    /// Clausecker's or Tanaka's notation, a diagram, or just moves from the start. Unlike
    /// [`read`](Self::read), it refuses a foul and passes over nothing.
    ///
    /// ```
    /// let game = kogoma_records::Reader::new().position("S/gle/-c-/-C-/ELG/- moves Cb3xb2")?;
    /// assert_eq!(game.position().sfen(), "rkb/1P1/3/BKR w P 2");
    /// # Ok::<(), kogoma_records::Error>(())
    /// ```
    pub fn position(&self, text: &str) -> Result<Game, Error> {
        check_size(text.len())?;
        let Choice { variant, rules } = &self.choice;
        let as_usi = match variant {
            Some(variant) => (variant.with_rules(rules).map_err(GameError::from))
                .and_then(|variant| Game::from_usi(&variant, text)),
            None => Game::detect_usi(text, rules),
        };
        as_usi.or_else(|usi_error| match self.read_text(text, true) {
            Ok(reading) => Ok(reading.record.to_game()),
            Err(error) if error.kind() == ErrorKind::NotARecord && link_refusal(text).is_none() => {
                Err(Error::new(ErrorKind::Position, usi_error))
            }
            Err(error) if text::lines(text).nth(1).is_none() => Err(error.without_place()),
            Err(error) => Err(error),
        })
    }

    fn read_text(&self, text: &str, strict: bool) -> Result<Reading, Error> {
        let Found { attempt, games, .. } =
            self.first_reading(text, strict).map_err(|error| explained(error, text))?;
        let count = games.len();
        let mut reading = reading(attempt, text, count).map_err(|error| explained(error, text))?;
        if count > 1 && self.game.is_none() {
            let remark = tr!(
                "the input holds {count} games, and only the first was read; the second begins here",
                "{count}局のうち、最初の1局だけを読みました。2局目はここから始まります"
            );
            reading.notes.push(Note::new(remark, Place::of(text, games[1])));
        }
        if let Some(note) = reading.notes.first().filter(|_| strict) {
            let cause = tr!(
                "this is more than a position: {note}",
                "局面以外のものが含まれています: {note}"
            );
            return Err(Error::new(ErrorKind::Syntax, cause));
        }
        Ok(reading)
    }

    /// Tells the family of formats by reading the chosen game in each that some line speaks for.
    fn first_reading<'a>(&self, text: &'a str, strict: bool) -> Result<Found<'a>, Error> {
        let text = text::unquoted(text);
        let found_as = |family: Family| {
            let games = family.games(text);
            let (count, number) = (games.len(), self.game.unwrap_or(1));
            let attempt = match games.get(number.wrapping_sub(1)) {
                Some(game) => self.attempt(family, game, strict),
                None => {
                    let cause = tr!(
                        "there is no game {number}: the input holds {count}, counted from 1",
                        "{number}局目はありません。入っているのは{count}局です"
                    );
                    Attempt::refused(Error::new(ErrorKind::NotARecord, cause).at(""))
                }
            };
            Found { family, games, attempt }
        };
        let mut best = found_as(Family::detect(text).ok_or_else(Error::not_a_record)?);
        if !best.attempt.is_flawless() {
            for other in best.family.rivals(text).into_iter().map(found_as) {
                if other.attempt.outreads(&best.attempt) {
                    best = other;
                }
            }
        }
        Ok(best)
    }

    fn attempt<'a>(&self, family: Family, game: &'a str, strict: bool) -> Attempt<'a> {
        let best = |drafts| attempt::best(&self.choice, &drafts, strict);
        family.drafts(game).map_or_else(Attempt::refused, best)
    }
}

/// The text of every game as one family of formats has them, and the reading of the chosen one.
struct Found<'a> {
    family: Family,
    games: Vec<&'a str>,
    attempt: Attempt<'a>,
}

/// What an attempt comes to, with its places as lines of `text`.
fn reading(attempt: Attempt, text: &str, games: usize) -> Result<Reading, Error> {
    let Built { record, format, remarks } = attempt.result.map_err(|fault| fault.locate(text))?;
    Ok(Reading { record, format, encoding: "UTF-8", games, notes: remarks.into_notes(text) })
}

/// Says more than that there is no record, where the text has a link to one.
fn explained(error: Error, text: &str) -> Error {
    let is_bare = error.cause() == Error::not_a_record().cause();
    is_bare.then(|| link_refusal(text)).flatten().map_or(error, |fault| fault.locate(text))
}

fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    check_size(bytes.len()).map(|()| text::decode(bytes))
}

/// The text without the padding that old programs put after it.
fn plain(text: &str) -> Result<&str, Error> {
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if !text.contains('\0') {
        return Ok(text);
    }
    let cause = tr!(
        "this is not a text file, or is UTF-16 without a byte order mark; save the record as UTF-8",
        "テキストファイルでないか、BOMのないUTF-16です。棋譜をUTF-8で保存してください"
    );
    Err(Error::new(ErrorKind::NotARecord, cause))
}

/// Adds what the user should know of the encoding of `text`, which is a part of `decoded`.
fn with_encoding(
    reading: Result<Reading, Error>,
    decoded: &Decoded,
    text: &str,
) -> Result<Reading, Error> {
    const USUAL: [&str; 4] = ["UTF", "Shift_JIS", "EUC-JP", "ISO-2022-JP"];
    let encoding = decoded.encoding.name();
    let is_sure = !decoded.damaged && USUAL.iter().any(|usual| encoding.starts_with(usual));
    let mut reading = reading.map_err(|error| match is_sure {
        true => error,
        false => error.adding(tr!(
            " (the file was read as {encoding}; if that is wrong, some of its bytes are damaged, so save it again as UTF-8)",
            "（ファイルは {encoding} として読みました。違う場合は一部が壊れているので、UTF-8で保存し直してください）"
        )),
    })?;
    reading.encoding = encoding;
    if let Some(start) = decoded.damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        let remark = tr!(
            "some bytes are not {encoding}, and were read as \u{fffd}",
            "{encoding} として読めないバイトを \u{fffd} にしました"
        );
        reading.notes.insert(0, Note::new(remark, Place::of(text, &text[start..])));
    }
    Ok(reading)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = tr!(
        "a record may be at most {} MiB; split the file into its games",
        "棋譜は{} MiBまでです。対局ごとにファイルを分けてください",
        MAX_BYTES >> 20
    );
    Err(Error::new(ErrorKind::TooLarge, cause))
}
