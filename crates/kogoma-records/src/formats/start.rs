//! Start positions in one-line notations, and Tanaka's rows.

use kogoma_rules::{Piece, Position, Setup, Side, Square, Variant, tr};

use crate::error::{Fault, Parsed};
use crate::notation::lex::csa_side;
use crate::notation::names;
use crate::text::{self, Scanner};

#[derive(Clone)]
pub(super) struct Start {
    /// `None` for the game's own start.
    pub(super) setup: Option<Setup>,
    /// Whether the ranks of lettered squares run upwards, if the notation tells.
    pub(super) upward: Option<bool>,
}

/// Whether a position begins `line`, which begins `text`.
pub(super) fn begins(text: &str, line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    let announced = skip_keywords(&mut scanner);
    let first = word(&mut scanner);
    // A path may look like a board, but no side to move follows it.
    let has_turn = ["b", "w"].contains(&word(&mut scanner).as_str());
    let is_position = || {
        has_turn || clausecker(&first).is_some() || format!("{first} b -").parse::<Setup>().is_ok()
    };
    first == "startpos"
        || announced && first.contains('/')
        || is_board(&first) && is_position()
        || tanaka_board(&mut Scanner::new(text)).is_some()
}

impl Start {
    pub(super) fn usual() -> Self {
        Self { setup: None, upward: None }
    }

    /// The files and ranks of the board, if one is given.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        self.setup.as_ref().map(|setup| (setup.files.into(), setup.ranks.into()))
    }

    /// The position in a game. `at` is where it stands.
    pub(super) fn position<'a>(&self, variant: &Variant, at: &'a str) -> Parsed<'a, Position> {
        let Some(setup) = &self.setup else { return Ok(variant.start()) };
        Position::from_setup(variant, setup).map_err(|cause| Fault::position(at, cause))
    }

    /// Reads the position that begins `text`, and gives what follows it.
    pub(super) fn parse(text: &str) -> Parsed<'_, (Self, &str)> {
        let downward = |setup| Self { setup: Some(setup), upward: Some(false) };
        let mut scanner = Scanner::new(text);
        if let Some(setup) = scanner.attempt(tanaka_board) {
            let setup = tanaka_rest(setup, &mut scanner).ok_or_else(|| {
                Fault::position(text, tr!("six digits for the hands, then + or - for the side to move, must follow Tanaka's four rows", "田中形式の4段のあとには、持駒を表す6桁の数字と、手番を表す + か - が必要です"))
            })?;
            return Ok((downward(setup), scanner.rest()));
        }
        let line = text.split(['\r', '\n']).next().unwrap_or_default();
        let mut scanner = Scanner::new(line);
        skip_keywords(&mut scanner);
        let board = word(&mut scanner);
        let start = if board == "startpos" {
            Ok(Self::usual())
        } else if let Some(sfen) = clausecker(&board) {
            sfen.parse().map(downward)
        } else {
            let fields = fields(&mut scanner);
            match fen(&board, &fields) {
                Some(sfen) => {
                    sfen.parse().map(|setup| Self { setup: Some(setup), upward: Some(true) })
                }
                None => format!("{board} {}", fields.join(" ")).parse().map(downward),
            }
        };
        let rest = &text[line.len() - scanner.rest().len()..];
        Ok((start.map_err(|cause| Fault::position(text, cause))?, rest))
    }
}

/// Passes over `position sfen` and its like, and says whether there was any.
fn skip_keywords(scanner: &mut Scanner) -> bool {
    let is_keyword = |word: &str| {
        ["position", "sfen", "fen", "setup"].iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let keyword = |scanner: &mut Scanner| {
        scanner.take_while(|c| " :=\"[".contains(c));
        is_keyword(&text::fold(scanner.take_while(|c| c.is_ascii_alphabetic()))).then_some(())
    };
    let found = std::iter::from_fn(|| scanner.attempt(keyword)).count() > 0;
    scanner.take_while(|c| " :=\"".contains(c));
    found
}

/// The next word. In lishogi's addresses, underscores stand for the spaces.
fn word(scanner: &mut Scanner) -> String {
    let is_gap = |c| matches!(c, ' ' | '_' | '"');
    scanner.take_while(is_gap);
    text::fold(scanner.take_while(|c| !is_gap(c)))
}

/// Four or more ranks with a piece among them: neither a date nor an address.
fn is_board(word: &str) -> bool {
    let is_part = |byte: u8| byte.is_ascii_alphanumeric() || b"+-~[]".contains(&byte);
    let is_rank = |rank: &str| !rank.is_empty() && rank.bytes().all(is_part);
    let has_piece = word.contains(|c: char| c.is_ascii_alphabetic());
    let has_gap = word.contains(|c: char| c.is_ascii_digit() || c == '-');
    word.split('/').count() >= 4 && word.split('/').all(is_rank) && has_piece && has_gap
}

/// What follows the board: the side, the hands, and numbers or dashes.
fn fields(scanner: &mut Scanner) -> Vec<String> {
    let mut fields = Vec::new();
    while let Some(field) = scanner.attempt(|scanner| {
        let field = word(scanner);
        let is_counter = field == "-" || field.bytes().all(|byte| byte.is_ascii_digit());
        (!field.is_empty()
            && field != "moves"
            && fields.len() < 6
            && (fields.len() < 2 || is_counter))
            .then_some(field)
    }) {
        fields.push(field);
    }
    fields
}

/// Fairy-Stockfish's `gle/1c1/1C1/ELG[-] w 0 1` as SFEN. Its white is sente, and it counts moves
/// in pairs.
fn fen(board: &str, fields: &[String]) -> Option<String> {
    let is_number = |field: &String| field.bytes().all(|byte| byte.is_ascii_digit());
    let has_counters = fields.len() >= 3 && fields[fields.len() - 2..].iter().all(is_number);
    let (board, hands) = board
        .strip_suffix(']')
        .and_then(|board| board.split_once('['))
        .or(has_counters.then_some((board, "")))?;
    let (turn, half) = match fields.first().map_or("", String::as_str) {
        "w" => ("b", 1),
        "b" => ("w", 0),
        other => (other, 0),
    };
    let pairs = fields.last().and_then(|pairs| pairs.parse::<u16>().ok());
    let number = pairs.map_or(1, |pairs| 2 * u32::from(pairs.max(1)) - half);
    Some(format!(
        "{} {turn} {} {number}",
        board.replace('~', ""),
        if hands.is_empty() { "-" } else { hands }
    ))
}

/// Clausecker's `S/gle/-c-/-C-/ELG/-` as SFEN. His R is the rooster, our hen.
fn clausecker(word: &str) -> Option<String> {
    let (turn, rest) = word.split_once('/')?;
    let turn = match turn {
        "S" | "s" => "b",
        "G" | "g" => "w",
        _ => return None,
    };
    let (board, hands) =
        rest.rsplit_once('/').filter(|(board, _)| board.contains('/') && rest.len() > 10)?;
    let board = board
        .replace('R', "+C")
        .replace('r', "+c")
        .replace("---", "3")
        .replace("--", "2")
        .replace('-', "1");
    Some(format!("{board} {turn} {}", if hands.is_empty() { "-" } else { hands }))
}

fn skip_gaps(scanner: &mut Scanner) {
    scanner.take_while(|c| " /,\">".contains(c));
}

/// Twelve cells such as `-KI`, `+HI` and `.`.
fn tanaka_board(scanner: &mut Scanner) -> Option<Setup> {
    scanner.peek().filter(|c| "+-.".contains(*c))?;
    let mut setup = Setup::of_size(3, 4);
    for (rank, file) in (1..=4).flat_map(|rank| [3, 2, 1].map(|file| (rank, file))) {
        skip_gaps(scanner);
        if scanner.eat_any(&['.', '*']).is_none() {
            let side = scanner.take_if(csa_side)?;
            let kind = names::from_tanaka(&String::from_iter([scanner.take()?, scanner.take()?]))?;
            setup.board.insert(Square::new(file, rank)?, Piece::new(side, kind));
        }
    }
    (!setup.board.is_empty()).then_some(setup)
}

/// Sente's chicks, elephants and giraffes, then gote's, then the side to move.
fn tanaka_rest(mut setup: Setup, scanner: &mut Scanner) -> Option<Setup> {
    for side in Side::BOTH {
        for code in ["HI", "ZO", "KI"] {
            skip_gaps(scanner);
            let count = u8::try_from(scanner.digit()?).ok()?;
            setup.hands.extend(
                (count > 0).then_some((Piece::new(side, names::from_tanaka(code)?), count)),
            );
        }
    }
    skip_gaps(scanner);
    setup.turn = scanner.take_if(csa_side)?;
    (!scanner.peek().is_some_and(char::is_alphanumeric)).then_some(setup)
}
