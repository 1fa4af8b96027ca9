//! Finds the move that a written one means in a position.

use kogoma_rules::message::is_japanese;
use kogoma_rules::{Kind, Move, MoveError, Piece, Position, Refusal, Square, Variant, tr};

use super::relative::Rivals;
use super::written::{Coord, Origin, Promotion, Relative, Written};
use super::{english_square, japanese_square, names, san, spoken, write};
use crate::text::excerpt;
use crate::{Error, ErrorKind, Foul};

/// Why a move can't be played.
pub(crate) struct Refused {
    pub(crate) error: Box<Error>,
    /// The move, if it is one that the side to move could have made against the rules.
    pub(crate) foul: Option<Box<Foul>>,
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self { error: Box::new(error), foul: None }
    }
}

pub(crate) struct Resolver<'p> {
    pub(crate) position: &'p Position,
    /// The square that 同 means.
    pub(crate) previous: Option<Square>,
    /// The move as written, for errors.
    pub(crate) text: &'p str,
    /// A player typed it, and is asked about a promotion where a record's silence declines it.
    pub(crate) typed: bool,
}

impl Resolver<'_> {
    pub(crate) fn resolve(&self, written: &Written) -> Result<Move, Refused> {
        let turn = self.position.turn();
        if written.side == Some(!turn) && self.position.outcome().is_none() {
            return Err(self.wrong(tr!(
                "it is {}'s move, but {} is to move",
                "{}の指し手ですが、{}の手番です",
                (!turn).spoken(),
                turn.spoken()
            )));
        }
        let to = self.target(written)?;
        match (written.from, written.piece) {
            (Origin::Board(from), _) => self.by_origin(self.square(from)?, to, written),
            (Origin::Hand, Some(kind))
                if kind.is_promoted() || written.promotion == Promotion::Taken =>
            {
                Err(self.wrong(tr!("a piece is dropped unpromoted", "成った駒は打てません")))
            }
            (Origin::Hand, Some(kind)) => self.checked(Move::drop(kind, to), Some(kind)),
            (Origin::Unstated, Some(kind)) => self.by_name(kind, to, written),
            (Origin::Partly { file, rank, by_letter }, Some(kind)) => {
                let letter = |kind| {
                    if by_letter { san::letter(self.position.variant(), kind) } else { kind }
                };
                self.by_hint(kind, to, written, |from| {
                    file.is_none_or(|file| file == u32::from(from.file()))
                        && rank.is_none_or(|rank| rank == u32::from(from.rank()))
                        && self.position.piece_at(from).map(|it| letter(it.kind()))
                            == Some(letter(kind))
                })
            }
            (_, None) => Err(self.wrong(tr!("it names no piece", "駒の名前がありません"))),
        }
    }

    fn square(&self, coord: Coord) -> Result<Square, Refused> {
        let variant = self.position.variant();
        coord.square().filter(|&square| variant.contains(square)).ok_or_else(|| {
            let (text, files, ranks) = (excerpt(self.text), variant.files(), variant.ranks());
            let cause = tr!(
                "{text} names a square that is not on {}'s {files}×{ranks} board",
                "{text} のマスは {} の{files}×{ranks}の盤にありません",
                variant.name()
            );
            Error::new(ErrorKind::Syntax, cause).into()
        })
    }

    fn target(&self, written: &Written) -> Result<Square, Refused> {
        match (written.to.map(|to| self.square(to)).transpose()?, self.previous) {
            (Some(to), Some(previous)) if written.same && to != previous => Err(self.wrong(tr!(
                "同 means {}, where the previous move went",
                "「同」は、直前の指し手の行き先の{}を指します",
                self.name(previous)
            ))),
            (Some(to), _) | (None, Some(to)) => Ok(to),
            (None, None) => Err(self.wrong(tr!(
                "同 has no previous move to refer to; write the square",
                "「同」が指す直前の指し手がありません。マスを書いてください"
            ))),
        }
    }

    fn by_origin(&self, from: Square, to: Square, written: &Written) -> Result<Move, Refused> {
        let mv = Move::new(from, to, written.promotion == Promotion::Taken);
        let own = self.position.piece_at(from).filter(|piece| piece.side() == self.position.turn());
        let Some(kind) = own.map(Piece::kind) else { return self.checked(mv, written.piece) };
        let promoting = Move::new(from, to, true);
        let is_promoted_name = |name| {
            self.promoted(kind) == Some(name)
                && (matches!(written.promotion, Promotion::InName | Promotion::Taken)
                    || self.is_forced())
        };
        let mv = match written.piece {
            Some(name) if name != kind && is_promoted_name(name) => promoting,
            // Clausecker's program goes on calling a hen C.
            Some(name) if name != kind && !(self.is_forced() && name == kind.unpromoted()) => {
                let [found, named] =
                    [kind, name].map(|kind| names::spoken(self.position.variant(), kind));
                return Err(self.wrong(tr!(
                    "{} holds the {found}, not the {named}",
                    "{}にあるのは{named}ではなく{found}です",
                    self.name(from)
                )));
            }
            _ => self.completed(mv, written),
        };
        self.checked(mv, Some(kind))
    }

    /// The move with a promotion that goes without saying.
    fn completed(&self, mv: Move, written: &Written) -> Move {
        let Some(promoting) = mv.from().map(|from| Move::new(from, mv.to(), true)) else {
            return mv;
        };
        let is_implied = match written.promotion {
            Promotion::Declined => false,
            Promotion::UnlessCheck => !self.position.after(mv).is_ok_and(|after| after.is_check()),
            _ => (self.typed || self.is_forced()) && !self.position.is_legal(mv),
        };
        if is_implied && self.position.is_legal(promoting) { promoting } else { mv }
    }

    /// The move of whichever piece `fits`.
    fn by_hint(
        &self,
        kind: Kind,
        to: Square,
        written: &Written,
        fits: impl Fn(Square) -> bool,
    ) -> Result<Move, Refused> {
        let promotes = written.promotion == Promotion::Taken;
        let origins = self.position.attackers(to, self.position.turn()).into_iter();
        let (legal, illegal): (Vec<_>, Vec<_>) = (origins.filter(|&from| fits(from)))
            .map(|from| self.completed(Move::new(from, to, promotes), written))
            .partition(|&mv| self.position.is_legal(mv));
        match (&legal[..], illegal.first()) {
            (&[mv], _) => Ok(mv),
            ([], Some(&mv)) => self.checked(mv, write::moving_kind(self.position, mv)),
            ([], None) => self.out_of_reach(kind, to, promotes),
            _ => Err(self.ambiguous(&legal)),
        }
    }

    fn by_name(&self, kind: Kind, to: Square, written: &Written) -> Result<Move, Refused> {
        let rivals = Rivals::new(self.position, kind, to);
        let promotes = written.promotion == Promotion::Taken;
        let fitting = rivals.select(written.relative);
        let tried: Vec<_> = fitting
            .iter()
            .map(|&from| self.completed(Move::new(from, to, promotes), written))
            .collect();
        let mut legal = tried.clone();
        if self.typed && written.promotion == Promotion::Unstated {
            let could_promote =
                tried.iter().filter(|&&mv| write::declines_promotion(self.position, mv));
            legal.extend(could_promote.filter_map(|mv| Some(Move::new(mv.from()?, to, true))));
        }
        if rivals.origins.is_empty() && self.is_forced() {
            legal.extend(self.promotions_into(kind, to));
        }
        legal.retain(|&mv| self.position.is_legal(mv));

        let is_plain = written.relative == Relative::default() && !promotes;
        let drop = Some(Move::drop(kind, to))
            .filter(|_| is_plain && self.position.in_hand(self.position.turn(), kind) > 0);
        match (&legal[..], &tried[..], drop) {
            (&[mv], ..) => Ok(mv),
            ([_, _, ..], ..) => Err(self.ambiguous(&legal)),
            ([], _, Some(drop)) if tried.is_empty() || self.position.is_legal(drop) => {
                self.checked(drop, Some(kind))
            }
            ([], &[mv, ..], _) => self.checked(mv, Some(kind)),
            ([], [], _) if rivals.origins.is_empty() => self.out_of_reach(kind, to, promotes),
            ([], [], _) => {
                let others =
                    rivals.origins.iter().map(|&from| self.written(Move::new(from, to, promotes)));
                Err(self.wrong(tr!(
                    "no piece moves there that way; did you mean {}?",
                    "そのように動ける駒はありません。{} のことですか？",
                    others.collect::<Vec<_>>().join(&tr!(" or ", " か "))
                )))
            }
        }
    }

    /// `▲B1にわとり` for a chick that becomes one there.
    fn promotions_into(&self, kind: Kind, to: Square) -> impl Iterator<Item = Move> {
        let becomes = move |&from: &Square| {
            self.position
                .piece_at(from)
                .is_some_and(|piece| self.promoted(piece.kind()) == Some(kind))
        };
        let origins = self.position.attackers(to, self.position.turn()).into_iter().filter(becomes);
        origins.map(move |from| Move::new(from, to, true))
    }

    /// Refuses a move that no piece of its kind can make, blaming the likeliest piece.
    fn out_of_reach(&self, kind: Kind, to: Square, promotes: bool) -> Result<Move, Refused> {
        let (variant, turn) = (self.position.variant(), self.position.turn());
        let own = self.position.pieces().filter(|&(_, piece)| piece == Piece::new(turn, kind));
        let moves: Vec<_> = own.map(|(from, _)| Move::new(from, to, promotes)).collect();
        let refusal = |mv| self.position.check_move(mv).err().and_then(|error| error.refusal());
        let blocked = moves
            .iter()
            .find(|&&mv| matches!(refusal(mv), Some(Refusal::Blocked | Refusal::GameOver)));
        if let Some(&mv) = blocked.or(moves.first().filter(|_| moves.len() == 1)) {
            return self.checked(mv, Some(kind));
        }
        let name = names::spoken(variant, kind);
        let turn = turn.spoken();
        let reason = match moves.len() {
            0 => tr!("{turn} has no {name} to move", "{turn}の{name}は盤上にありません"),
            _ => tr!(
                "no {name} of {turn}'s can move to {}",
                "{}へ動ける{turn}の{name}はありません",
                self.name(to)
            ),
        };
        let text = format!(
            "{}{}{}",
            write::numbered(to),
            names::japanese(variant, kind),
            if promotes { "成" } else { "" }
        );
        let foul = Foul { mv: None, piece: Some(kind), text, reason: reason.clone() };
        Err(Refused { foul: Some(Box::new(foul)), ..self.wrong(reason) })
    }

    fn checked(&self, mv: Move, piece: Option<Kind>) -> Result<Move, Refused> {
        let Err(cause) = self.position.check_move(mv) else { return Ok(mv) };
        let variant = self.position.variant();
        let text = piece.map_or_else(
            || mv.to_string(),
            |kind| write::numbered(mv.to()) + &write::piece_and_origin(variant, kind, mv),
        );
        let foul = Foul { mv: Some(mv), piece, text, reason: explanation(self.position, &cause) };
        // Moving the other side's piece is the sign of a lost line, not of a foul.
        let is_foul = cause.refusal() != Some(Refusal::NotYours);
        Err(Refused {
            error: Box::new(illegal(self.position, self.text, &cause)),
            foul: is_foul.then(|| Box::new(foul)),
        })
    }

    fn ambiguous(&self, moves: &[Move]) -> Refused {
        let candidates = moves.iter().map(|&mv| (mv, self.written(mv)));
        Error::ambiguous(&excerpt(self.text), candidates.collect()).into()
    }

    fn wrong(&self, why: impl std::fmt::Display) -> Refused {
        Error::new(
            ErrorKind::IllegalMove,
            tr!("{} is illegal: {why}", "{} は指せません: {why}", excerpt(self.text)),
        )
        .into()
    }

    fn written(&self, mv: Move) -> String {
        spoken(self.position, mv)
    }

    fn name(&self, square: Square) -> String {
        spoken_square(self.position.variant(), square)
    }

    fn promoted(&self, kind: Kind) -> Option<Kind> {
        self.position.variant().piece(kind)?.promotes_to
    }

    fn is_forced(&self) -> bool {
        self.position.variant().rules().promotion == kogoma_rules::Promotion::Forced
    }
}

fn spoken_square(variant: &Variant, square: Square) -> String {
    if is_japanese() { japanese_square(variant, square) } else { english_square(variant, square) }
}

/// The rules' refusal of a move, quoting the move as it was written.
pub(crate) fn illegal(position: &Position, text: &str, cause: &MoveError) -> Error {
    let message = tr!(
        "{} is illegal: {}",
        "{} は指せません: {}",
        excerpt(text),
        explanation(position, cause)
    );
    Error::new(ErrorKind::IllegalMove, message).breaking(cause.refusal())
}

/// The rules' explanation, with the squares named as the game's players name them.
fn explanation(position: &Position, cause: &MoveError) -> String {
    let MoveError::Illegal { explanation, .. } = cause else { return cause.to_string() };
    let renamed = |word: &str| {
        word.parse()
            .map_or_else(|_| word.to_owned(), |square| spoken_square(position.variant(), square))
    };
    explanation.split(' ').map(renamed).collect::<Vec<_>>().join(" ")
}
