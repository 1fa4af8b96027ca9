//! From bytes to a record: decode, tell the format, tell the game, play the moves.

mod attempt;
mod games;

use kogoma_rules::{Game, GameError, Variant};

use self::attempt::Attempt;
use self::games::Choice;
use crate::error::Place;
use crate::formats::Family;
use crate::text::{self, encoding};
use crate::{Error, ErrorKind, Format, MAX_BYTES, Note, Record};

/// Reads records and positions, telling the encoding, the format and the game from the content.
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
        check_size(bytes.len())?;
        let decoded = encoding::decode(bytes);
        let text = decoded.text.trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(Error::new(
                ErrorKind::NotARecord,
                "this is not a text file, so it is not a record",
            ));
        }
        let mut reading = self.read_text(text, false)?;
        reading.encoding = decoded.encoding.name();
        if let Some(start) =
            decoded.damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten()
        {
            let remark =
                format!("some bytes are not {}, and were read as \u{fffd}", reading.encoding);
            reading.notes.insert(0, Note::new(remark, Place::of(text, &text[start..])));
        }
        Ok(reading)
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
            Err(error) if error.kind() == ErrorKind::NotARecord => {
                Err(Error::new(ErrorKind::Position, usi_error))
            }
            Err(error) if text::lines(text).nth(1).is_none() => Err(error.without_place()),
            Err(error) => Err(error),
        })
    }

    fn read_text(&self, text: &str, strict: bool) -> Result<Reading, Error> {
        let inner = text::unquoted(text);
        let family = Family::detect(inner).ok_or_else(Error::not_a_record)?;
        let (mut attempt, mut games) = self.attempt(family, inner, strict);
        let rivals = if attempt.is_flawless() { Vec::new() } else { family.rivals(inner) };
        for rival in rivals {
            let other = self.attempt(rival, inner, strict);
            if other.0.outreads(&attempt) {
                (attempt, games) = other;
            }
        }
        let (built, count) = (attempt.result.map_err(|fault| fault.locate(text))?, games.len());
        let mut notes = built.remarks.into_notes(text);
        if count > 1 && self.game.is_none() {
            let remark = format!(
                "the input holds {count} games, and only the first was read; the second begins here"
            );
            notes.push(Note::new(remark, Place::of(text, games[1])));
        }
        if let Some(note) = notes.first().filter(|_| strict) {
            return Err(Error::new(
                ErrorKind::Syntax,
                format!("this is more than a position: {note}"),
            ));
        }
        Ok(Reading {
            record: built.record,
            format: built.format,
            encoding: "UTF-8",
            games: count,
            notes,
        })
    }

    /// Reads the chosen game as one family of formats, and gives the text of every game.
    fn attempt<'a>(
        &self,
        family: Family,
        text: &'a str,
        strict: bool,
    ) -> (Attempt<'a>, Vec<&'a str>) {
        let games = family.games(text);
        let (count, number) = (games.len(), self.game.unwrap_or(1));
        let game = games.get(number.wrapping_sub(1)).ok_or_else(|| {
            let cause =
                format!("there is no game {number}: the input holds {count}, counted from 1");
            Error::new(ErrorKind::NotARecord, cause).at("")
        });
        let drafts = game.and_then(|game| family.drafts(game));
        (
            drafts.map_or_else(Attempt::refused, |drafts| {
                attempt::best(&self.choice, &drafts, strict)
            }),
            games,
        )
    }
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause =
        format!("a record may be at most {} MiB; split the file into its games", MAX_BYTES >> 20);
    Err(Error::new(ErrorKind::TooLarge, cause))
}
