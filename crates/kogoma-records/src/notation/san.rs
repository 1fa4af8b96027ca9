//! Algebraic notation, as PGN has it: `Pc4`, `Bxh8=H`, `Gde8`, `C@c3`. Ranks count upwards.

use kogoma_rules::{Kind, Move, Offset, PieceInfo, Position, Reason, Royalty, Square, Variant};

use super::write::moving_kind;
use super::written::{Coord, Origin, Promotion, Written};
use crate::text::Scanner;

/// The two ways in which programs write it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Fairy-Stockfish's and pychess's. `=H` promotes, `+` checks, and a tokin is a `G`.
    Fairy,
    /// XBoard's and cutechess's. `+` promotes, and a tokin is `+P`.
    Xboard,
}

/// Horse, dragon and hen.
const PROMOTED_LETTERS: [(char, char); 3] = [('B', 'H'), ('R', 'D'), ('P', 'H')];

/// The piece's letter in a FEN.
pub(crate) fn fen_kind(variant: &Variant, kind: Kind) -> Kind {
    let other = variant.piece(kind.unpromoted()).and_then(|piece| piece.other_letter);
    let other = other.map(|other| if kind.is_promoted() { other.promoted() } else { other });
    other.filter(|&other| variant.read_kind(other) == Some(kind)).unwrap_or(kind)
}

/// The piece's letter in [`Dialect::Fairy`], where a promoted piece takes that of the piece that it
/// moves like.
pub(super) fn letter(variant: &Variant, kind: Kind) -> Kind {
    let Some(piece) = variant.piece(kind).filter(|_| kind.is_promoted()) else {
        return fen_kind(variant, kind);
    };
    let same = |a: &[Offset], b: &[Offset]| a.len() == b.len() && a.iter().all(|it| b.contains(it));
    let is_twin = |other: &&PieceInfo| {
        !other.kind.is_promoted()
            && other.royal == piece.royal
            && same(&other.steps, &piece.steps)
            && same(&other.slides, &piece.slides)
    };
    let own = || {
        let (_, own) = PROMOTED_LETTERS.iter().find(|(base, _)| *base == kind.letter())?;
        Kind::from_letter(*own).filter(|&own| variant.read_kind(own).is_none())
    };
    let twin = variant.pieces().iter().find(is_twin).map(|twin| fen_kind(variant, twin.kind));
    twin.or_else(own).unwrap_or_else(|| fen_kind(variant, kind))
}

/// A legal move in [`Dialect::Fairy`].
pub(crate) fn write(position: &Position, mv: Move) -> String {
    let variant = position.variant();
    let Some(kind) = moving_kind(position, mv) else { return mv.to_string() };
    let file = |square: Square| char::from(b'a' + variant.files() - square.file()).to_string();
    let rank = |square: Square| (variant.ranks() + 1 - square.rank()).to_string();
    let name = letter(variant, kind);
    let link = mv.from().map_or_else(
        || "@".to_owned(),
        |from| {
            let mut rivals = position.attackers(mv.to(), position.turn());
            rivals.retain(|&other| {
                other != from
                    && position.piece_at(other).is_some_and(|it| letter(variant, it.kind()) == name)
                    && position.is_legal(Move::new(other, mv.to(), mv.is_promotion()))
            });
            let origin = match () {
                () if rivals.is_empty() => String::new(),
                () if rivals.iter().all(|other| other.file() != from.file()) => file(from),
                () if rivals.iter().all(|other| other.rank() != from.rank()) => rank(from),
                () => file(from) + &rank(from),
            };
            origin + if position.piece_at(mv.to()).is_some() { "x" } else { "" }
        },
    );
    let promoted = variant.piece(kind).and_then(|it| it.promotes_to).filter(|_| mv.is_promotion());
    let promotion = promoted.map_or_else(String::new, |it| format!("={}", letter(variant, it)));
    // Fairy-Stockfish marks no check in a game where a king may be left to be taken.
    let royals = variant.pieces().iter().filter(|piece| piece.royal).count();
    let check = match position.after(mv) {
        _ if variant.rules().royalty != Royalty::Checkmate || royals > 1 => "",
        Ok(after) if after.outcome().is_some_and(|end| end.reason == Reason::Checkmate) => "#",
        Ok(after) if after.is_check() => "+",
        _ => "",
    };
    format!("{name}{link}{}{}{promotion}{check}", file(mv.to()), rank(mv.to()))
}

/// A move's parts. Files count from the left and ranks from the bottom.
pub(crate) struct San {
    piece: Option<Kind>,
    is_drop: bool,
    from: (Option<u32>, Option<u32>),
    to: (u32, u32),
    /// What follows the target: `=`, `^`, `+`, or `>` for a promotion that names its piece.
    mark: Option<char>,
}

impl San {
    /// Reads a whole word, in any game.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let scanner = &mut Scanner::new(word);
        let piece = scanner.attempt(kind);
        let is_drop = scanner.eat_any(&['@', '*', '\'']).is_some();
        let with_origin = scanner.attempt(|scanner| {
            let from = (file(scanner), scanner.number());
            scanner.eat_any(&['x', '-', ':']);
            Some((from, square(scanner)?))
        });
        let (from, to) = with_origin.or_else(|| Some(((None, None), square(scanner)?)))?;
        let named = scanner.attempt(|scanner| scanner.eat('=').then(|| kind(scanner))?);
        let mark = named.map(|_| '>').or_else(|| scanner.eat_any(&['=', '^', '+']));
        scanner.take_while(|c| "+#".contains(c));
        scanner.is_done().then_some(Self { piece, is_drop, from, to, mark })
    }

    /// Whether it has a piece's letter, and is not Clausecker's `Cb3xb2`, whose ranks count down.
    pub(crate) fn is_typical(&self) -> bool {
        self.piece.is_some() && !matches!(self.from, (Some(_), Some(_)))
    }

    /// Whether only [`Dialect::Fairy`] has it.
    pub(crate) fn names_its_promotion(&self) -> bool {
        self.mark == Some('>')
    }

    /// What it says in a game, unless that lacks the piece or the squares.
    pub(crate) fn written(&self, variant: &Variant, dialect: Dialect) -> Option<Written> {
        let (files, ranks) = (u32::from(variant.files()), u32::from(variant.ranks()));
        let flip = |count: u32, of: u32| (of + 1).saturating_sub(count);
        let (file, rank) =
            (self.from.0.map(|it| flip(it, files)), self.from.1.map(|it| flip(it, ranks)));
        let to = Some(Coord { file: flip(self.to.0, files), rank: flip(self.to.1, ranks) });
        let uci = file.zip(rank).filter(|_| self.piece.is_none());
        let promotion = match self.mark {
            Some('=') => Promotion::Declined,
            Some('+') if self.is_drop => Promotion::Unstated,
            Some('+') if dialect == Dialect::Fairy && uci.is_none() => Promotion::UnlessCheck,
            Some(_) => Promotion::Taken,
            None => Promotion::Unstated,
        };
        if let Some((file, rank)) = uci {
            let from = Origin::Board(Coord { file, rank });
            return Some(Written { from, to, promotion, ..Written::default() });
        }
        // XBoard leaves out the pawn's letter.
        let named = self.piece.or(Kind::from_letter('P'))?;
        let mut kinds = variant.pieces().iter().map(|piece| piece.kind);
        let piece =
            variant.read_kind(named).or_else(|| kinds.find(|&it| letter(variant, it) == named))?;
        let by_letter = dialect == Dialect::Fairy && !named.is_promoted();
        let from =
            if self.is_drop { Origin::Hand } else { Origin::Partly { file, rank, by_letter } };
        Some(Written { piece: Some(piece), from, to, promotion, ..Written::default() })
    }
}

fn kind(scanner: &mut Scanner) -> Option<Kind> {
    let promoted = scanner.eat('+');
    let kind = scanner.take().filter(char::is_ascii_uppercase).and_then(Kind::from_letter)?;
    Some(if promoted { kind.promoted() } else { kind })
}

fn file(scanner: &mut Scanner) -> Option<u32> {
    scanner.take_if(|c| ('a'..='m').contains(&c).then(|| c as u32 - 'a' as u32 + 1))
}

fn square(scanner: &mut Scanner) -> Option<(u32, u32)> {
    Some((file(scanner)?, scanner.number()?))
}
