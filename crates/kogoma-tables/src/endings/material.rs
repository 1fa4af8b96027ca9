//! The pieces of an ending, such as `KGvKS`, and the moves that change them.

use std::fmt;

use kogoma_rules::text::excerpt;
use kogoma_rules::{Kind, Piece, Position, Royalty, Side, Try, Variant, tr};

use crate::history;

/// The most pieces in an ending, the kings included.
pub(super) const MOST_PIECES: usize = 5;

/// Each side's king and its other pieces, these in the variant's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Material {
    pub king: Kind,
    pub others: [Vec<Kind>; 2],
}

/// A capture, a promotion or both. The numbers are places in [`Material::pieces`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub mover: usize,
    pub victim: Option<usize>,
    pub promotes: bool,
}

/// The king of a game whose endings can be solved exactly, or the reason why they cannot.
pub(super) fn king_of(variant: &Variant) -> Result<Kind, String> {
    let rules = variant.rules();
    let king = variant.pieces().first().filter(|king| king.royal && king.promotes_to.is_none());
    let obstacle = match king {
        _ if rules.drops => {
            tr!("has drops, so its pieces never get fewer", "には持駒があり、駒が減りません")
        }
        _ if rules.royalty != Royalty::Checkmate => {
            tr!("lets kings be captured", "では玉を取れます")
        }
        _ if rules.try_rule != Try::Off => tr!("has the try rule", "にはトライルールがあります"),
        None => tr!("has no king that stays a king", "には、成らない玉がありません"),
        Some(king) => return history::require_draws(variant).map(|()| king.kind),
    };
    Err(tr!(
        "{variant} {obstacle}; it cannot be solved ending by ending",
        "{variant} {obstacle}。終盤ごとには解析できません"
    ))
}

impl Material {
    /// Checks the pieces of both sides, kings included.
    fn new(variant: &Variant, sides: [Vec<Kind>; 2]) -> Result<Self, String> {
        let king = king_of(variant)?;
        let count: usize = sides.iter().map(Vec::len).sum();
        if count > MOST_PIECES {
            return Err(tr!(
                "an ending has at most {MOST_PIECES} pieces, not {count}",
                "終盤の駒は{MOST_PIECES}枚までですが、{count}枚あります"
            ));
        }
        if sides.iter().any(|side| side.iter().filter(|&&kind| kind == king).count() != 1) {
            return Err(tr!(
                "each side of an ending has one king, {king}",
                "終盤では、両者に玉（{king}）が1枚ずつ必要です"
            ));
        }
        let others = sides.map(|side| side.into_iter().filter(|&kind| kind != king).collect());
        let material = Self { king, others }.sorted(variant);
        match material.others.iter().flatten().find(|&&kind| can_be_royal(variant, kind)) {
            Some(kind) => Err(tr!(
                "{kind} is or can become a second king",
                "{kind} は2枚目の玉であるか、玉に成れる駒です"
            )),
            None => Ok(material),
        }
    }

    pub fn of(position: &Position) -> Result<Self, String> {
        let own = |side| position.pieces().filter(move |(_, piece)| piece.side() == side);
        let sides = Side::BOTH.map(|side| own(side).map(|(_, piece)| piece.kind()).collect());
        Self::new(position.variant(), sides)
    }

    pub fn parse(variant: &Variant, name: &str) -> Result<Self, String> {
        let malformed = || {
            tr!(
                "\"{}\" names no ending; write the two sides as in KGvKS",
                "「{}」は終盤の名前ではありません。KGvKS のように両者の駒を書いてください",
                excerpt(name)
            )
        };
        let (sente, gote) = name.trim().split_once('v').ok_or_else(malformed)?;
        let read = |side: &str| -> Result<Vec<Kind>, String> {
            let letters = side.split_inclusive(|c| c != '+').map(str::parse::<Kind>);
            let known = |kind| {
                variant
                    .read_kind(kind)
                    .ok_or(tr!("{variant} has no {kind}", "{variant} に {kind} はありません"))
            };
            letters.map(|kind| known(kind.map_err(|_| malformed())?)).collect()
        };
        Self::new(variant, [read(sente)?, read(gote)?])
    }

    /// Every ending of up to `most` pieces, smallest first, with the stronger side as sente.
    pub fn all(variant: &Variant, most: usize) -> Result<Vec<Self>, String> {
        if !(2..=MOST_PIECES).contains(&most) {
            return Err(tr!(
                "an ending has from 2 to {MOST_PIECES} pieces, not {most}",
                "終盤の駒は2〜{MOST_PIECES}枚です。{most}枚は指定できません"
            ));
        }
        let kinds = variant.pieces().iter().map(|piece| piece.kind);
        let kinds: Vec<_> = kinds.filter(|&kind| !can_be_royal(variant, kind)).collect();
        let mut all = vec![Self { king: king_of(variant)?, others: Default::default() }];
        let mut next = 0;
        while let Some(smaller) = all.get(next).filter(|m| m.count() < most).cloned() {
            for (side, &kind) in [0, 1].into_iter().flat_map(|s| kinds.iter().map(move |k| (s, k)))
            {
                let mut larger = smaller.clone();
                larger.others[side].push(kind);
                let larger = larger.sorted(variant).stronger_first(variant);
                if !all.contains(&larger) {
                    all.push(larger);
                }
            }
            next += 1;
        }
        Ok(all)
    }

    pub fn count(&self) -> usize {
        2 + self.others[0].len() + self.others[1].len()
    }

    pub fn has_bare_king(&self) -> bool {
        self.others.iter().any(Vec::is_empty)
    }

    /// Sente's king, sente's others, gote's others, and last gote's king.
    pub fn pieces(&self) -> Vec<Piece> {
        let others =
            |side: Side| self.others[side.index()].iter().map(move |&k| Piece::new(side, k));
        let [sente, gote] = Side::BOTH.map(|side| [Piece::new(side, self.king)]);
        sente.into_iter().chain(others(Side::Sente)).chain(others(Side::Gote)).chain(gote).collect()
    }

    /// One table serves an ending and its twin with the sides swapped. This is the one stored.
    pub fn stronger_first(mut self, variant: &Variant) -> Self {
        self.others.sort_by_key(|side| {
            let places: Vec<_> = side.iter().map(|&kind| place(variant, kind)).collect();
            (std::cmp::Reverse(side.len()), places)
        });
        self
    }

    /// The ways out of this ending, grouped by the stored ending that they lead into.
    pub fn exits(&self, variant: &Variant) -> Vec<(Self, Vec<Exit>)> {
        let pieces = self.pieces();
        let mut groups: Vec<(Self, Vec<Exit>)> = Vec::new();
        for (mover, piece) in pieces.iter().enumerate() {
            let promoted = variant.piece(piece.kind()).and_then(|info| info.promotes_to);
            let victims = (1..pieces.len() - 1).filter(|&v| pieces[v].side() != piece.side());
            for victim in victims.map(Some).chain([None]) {
                let plain = victim.map(|_| piece.kind());
                for kind in plain.into_iter().chain(promoted) {
                    let exit = Exit { mover, victim, promotes: kind != piece.kind() };
                    let next = self.after(variant, exit, kind);
                    match groups.iter_mut().find(|(material, _)| *material == next) {
                        Some((_, exits)) => exits.push(exit),
                        None => groups.push((next, vec![exit])),
                    }
                }
            }
        }
        groups
    }

    fn after(&self, variant: &Variant, exit: Exit, becomes: Kind) -> Self {
        let mut others = [Vec::new(), Vec::new()];
        for (number, piece) in self.pieces().into_iter().enumerate() {
            if piece.kind() != self.king && Some(number) != exit.victim {
                let kind = if number == exit.mover { becomes } else { piece.kind() };
                others[piece.side().index()].push(kind);
            }
        }
        Self { king: self.king, others }.sorted(variant).stronger_first(variant)
    }

    fn sorted(mut self, variant: &Variant) -> Self {
        self.others.iter_mut().for_each(|side| side.sort_by_key(|&kind| place(variant, kind)));
        self
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [sente, gote] = self.others.each_ref().map(|side| {
            [&self.king].into_iter().chain(side).map(Kind::to_string).collect::<String>()
        });
        write!(f, "{sente}v{gote}")
    }
}

fn place(variant: &Variant, kind: Kind) -> Option<usize> {
    variant.pieces().iter().position(|piece| piece.kind == kind)
}

fn can_be_royal(variant: &Variant, kind: Kind) -> bool {
    variant.piece(kind).is_some_and(|piece| {
        piece.royal || piece.promotes_to.is_some_and(|promoted| can_be_royal(variant, promoted))
    })
}
