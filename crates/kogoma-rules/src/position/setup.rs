//! An arrangement of pieces that has not been checked against any game, and its SFEN.

use std::{collections::BTreeMap, fmt, str::FromStr};

use super::PositionError;
use crate::{Piece, Side, Square, text::excerpt, variant::Grid};

/// Pieces on a board and in hand, free to be edited.
/// [`Position::from_setup`](crate::Position::from_setup) checks it. It prints and parses as SFEN.
///
/// ```
/// use kogoma_rules::{Position, Setup, Variant};
///
/// let dobutsu = Variant::builtin("dobutsu")?;
/// let mut setup = Setup::empty(&dobutsu);
/// setup.board.insert("2a".parse()?, "k".parse()?);
/// setup.board.insert("2d".parse()?, "K".parse()?);
/// setup.hands.insert("P".parse()?, 2);
/// assert_eq!(Position::from_setup(&dobutsu, &setup)?.sfen(), "1k1/3/3/1K1 b 2P 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board's width.
    pub files: u8,
    /// The board's height.
    pub ranks: u8,
    /// The pieces on the board.
    pub board: BTreeMap<Square, Piece>,
    /// How many of each piece its owner holds.
    pub hands: BTreeMap<Piece, u8>,
    /// The side to move.
    pub turn: Side,
    /// The number of the next move, from 1.
    pub move_number: u32,
}

impl Setup {
    /// The game's board with nothing on it, and sente to move.
    pub fn empty(variant: &crate::Variant) -> Self {
        Self::of_size(variant.files(), variant.ranks())
    }

    /// A board of any size with nothing on it, and sente to move.
    pub fn of_size(files: u8, ranks: u8) -> Self {
        let (board, hands) = Default::default();
        Self { files, ranks, board, hands, turn: Side::Sente, move_number: 1 }
    }

    /// The pieces on the board and in hand, each with how many it stands for.
    pub(crate) fn all_pieces(&self) -> impl Iterator<Item = (Piece, usize)> {
        let held = self.hands.iter().map(|(&piece, &count)| (piece, usize::from(count)));
        self.board.values().map(|&piece| (piece, 1)).chain(held.filter(|&(_, count)| count > 0))
    }

    fn read_board(text: &str) -> Result<Self, String> {
        let most = usize::from(Square::MAX_SIDE);
        let rows = text.split('/').zip(1..).take(most + 1);
        let rows = rows.map(|(row, rank)| {
            read_row(row).map_err(|e| tr!("rank {rank}: {e}", "{rank}段目: {e}"))
        });
        let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
        if rows.len() > most {
            return Err(tr!("the board has more than {most} ranks", "盤が{most}段を超えています"));
        }
        let mut setup = Self::of_size(rows[0].len() as u8, rows.len() as u8);
        for (row, rank) in rows.iter().zip(1..) {
            if row.len() != rows[0].len() {
                let (found, first) = (row.len(), rows[0].len());
                return Err(tr!(
                    "rank {rank} has {found} squares, but rank 1 has {first}",
                    "{rank}段目は{found}マスですが、1段目は{first}マスです"
                ));
            }
            let cells = setup.grid().rank(rank).zip(row);
            setup.board.extend(cells.filter_map(|(square, &piece)| Some((square, piece?))));
        }
        Ok(setup)
    }

    fn read_hands(&mut self, mut text: &str) -> Result<(), String> {
        if text == "-" {
            return Ok(());
        }
        while !text.is_empty() {
            let count = take_number(&mut text).unwrap_or(1);
            let piece = take_piece(&mut text)?;
            let held = self.hands.entry(piece).or_default();
            let total = u8::try_from(count).ok().and_then(|count| held.checked_add(count));
            *held = total.filter(|_| count > 0).ok_or_else(|| {
                tr!("an impossible number of {piece}", "{piece} の枚数が正しくありません")
            })?;
        }
        Ok(())
    }

    fn read(sfen: &str) -> Result<Self, String> {
        let mut fields = sfen.split_whitespace();
        let mut setup =
            Self::read_board(fields.next().ok_or_else(|| tr!("it is empty", "空です"))?)?;
        setup.turn = match fields.next().ok_or_else(|| {
            tr!(
                "the side to move is missing; add \"b -\" or \"w -\"",
                "手番がありません。「b -」か「w -」を足してください"
            )
        })? {
            "b" => Side::Sente,
            "w" => Side::Gote,
            other => {
                return Err(tr!(
                    "the side to move is b or w, not \"{}\"",
                    "手番は b か w で、「{}」ではありません",
                    excerpt(other)
                ));
            }
        };
        let hands = fields.next().ok_or_else(|| {
            tr!(
                "the hands are missing; write - if both are empty",
                "持ち駒がありません。どちらも持っていなければ - と書いてください"
            )
        })?;
        setup.read_hands(hands).map_err(|cause| tr!("the hands: {cause}", "持ち駒: {cause}"))?;
        if let Some(number) = fields.next() {
            let bad = |_| {
                tr!("\"{}\" is not a move number", "「{}」は手数ではありません", excerpt(number))
            };
            setup.move_number = number.parse::<u32>().map_err(bad)?.max(1);
        }
        match fields.next() {
            Some(extra) => Err(tr!(
                "\"{}\" follows the move number",
                "手数の後に「{}」が続いています",
                excerpt(extra)
            )),
            None => Ok(setup),
        }
    }

    fn grid(&self) -> Grid {
        Grid { files: self.files, ranks: self.ranks }
    }

    fn write_rank(&self, f: &mut fmt::Formatter<'_>, rank: u8) -> fmt::Result {
        let cells: Vec<_> = self.grid().rank(rank).map(|square| self.board.get(&square)).collect();
        cells.chunk_by(|a, b| a.is_none() && b.is_none()).try_for_each(|run| match run[0] {
            Some(piece) => write!(f, "{piece}"),
            None => write!(f, "{}", run.len()),
        })
    }
}

fn read_row(mut text: &str) -> Result<Vec<Option<Piece>>, String> {
    let mut row = Vec::new();
    while !text.is_empty() {
        let (count, cell) = match take_number(&mut text) {
            Some(0) => {
                return Err(tr!(
                    "a run of empty squares cannot be 0",
                    "空きマスの数は0にできません"
                ));
            }
            Some(count) => (count, None),
            None => (1, Some(take_piece(&mut text)?)),
        };
        if count > usize::from(Square::MAX_SIDE) - row.len() {
            return Err(tr!(
                "it has more than {} squares",
                "{}マスを超えています",
                Square::MAX_SIDE
            ));
        }
        row.extend(std::iter::repeat_n(cell, count));
    }
    if row.is_empty() { Err(tr!("it is empty", "空です")) } else { Ok(row) }
}

fn take_number(text: &mut &str) -> Option<usize> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

fn take_piece(text: &mut &str) -> Result<Piece, String> {
    let characters = 1 + usize::from(text.starts_with('+'));
    let (piece, rest) = text.split_at(text.chars().take(characters).map(char::len_utf8).sum());
    *text = rest;
    if piece.is_empty() {
        return Err(tr!("a count has no piece after it", "枚数の後に駒がありません"));
    }
    piece.parse().map_err(|error: crate::SyntaxError| error.to_string())
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(sfen: &str) -> Result<Self, PositionError> {
        Self::read(sfen)
            .map_err(|cause| PositionError::Syntax { sfen: excerpt(sfen.trim()), cause })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in 1..=self.ranks {
            f.write_str(if rank == 1 { "" } else { "/" })?;
            self.write_rank(f, rank)?;
        }
        f.write_str(if self.turn == Side::Sente { " b " } else { " w " })?;
        let mut held: Vec<_> = self.hands.iter().filter(|&(_, &count)| count > 0).collect();
        held.sort_by_key(|(piece, _)| (piece.side(), piece.kind().hand_order()));
        f.write_str(if held.is_empty() { "-" } else { "" })?;
        for (piece, &count) in held {
            if count > 1 {
                write!(f, "{count}")?;
            }
            write!(f, "{piece}")?;
        }
        write!(f, " {}", self.move_number)
    }
}
