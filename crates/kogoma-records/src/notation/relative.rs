//! 左, 右, 直, 上, 引 and 寄: which of several like pieces moves.

use kogoma_rules::{Kind, Piece, Position, Side, Square};

use super::written::{Across, Along, Relative};

/// The mover's pieces of one kind that reach one square. Pinned ones count, as they do for players.
pub(crate) struct Rivals {
    side: Side,
    to: Square,
    /// Dragons and horses go without 直.
    slides: bool,
    pub(crate) origins: Vec<Square>,
}

impl Rivals {
    pub(crate) fn new(position: &Position, kind: Kind, to: Square) -> Self {
        let side = position.turn();
        let mut origins = position.attackers(to, side);
        origins.retain(|&from| position.piece_at(from) == Some(Piece::new(side, kind)));
        let slides = position.variant().piece(kind).is_some_and(|piece| !piece.slides.is_empty());
        Self { side, to, slides, origins }
    }

    /// How far right of the target a piece stands, and which way it moves, as the mover sees it.
    fn bearing(&self, from: Square) -> (i32, Along) {
        let sign = if self.side == Side::Sente { 1 } else { -1 };
        let right = sign * (i32::from(self.to.file()) - i32::from(from.file()));
        let along = match sign * (i32::from(from.rank()) - i32::from(self.to.rank())) {
            1.. => Along::Forward,
            0 => Along::Sideways,
            _ => Along::Back,
        };
        (right, along)
    }

    /// The pieces that the words fit.
    pub(crate) fn select(&self, relative: Relative) -> Vec<Square> {
        let mut fitting = self.origins.clone();
        fitting.retain(|&from| relative.along.is_none_or(|along| self.bearing(from).1 == along));
        let toward = match relative.across {
            None => return fitting,
            Some(Across::Straight) => {
                fitting.retain(|&from| self.bearing(from) == (0, Along::Forward));
                return fitting;
            }
            Some(Across::Left) => -1,
            Some(Across::Right) => 1,
        };
        // 左 is the leftmost piece. It may be right of the target if a rival is further right.
        let lean = |from: Square| toward * self.bearing(from).0;
        let most = fitting.iter().copied().map(lean).max().unwrap_or(0);
        let is_apt = most >= 0 || self.origins.iter().any(|&other| lean(other) < most);
        fitting.retain(|&from| is_apt && lean(from) == most);
        fitting
    }

    /// The fewest words that fit only the piece on `from`, in the order of the Japan Shogi
    /// Association's rules: its direction, else its side, else both.
    pub(crate) fn describe(&self, from: Square) -> Option<Relative> {
        let (right, along) = self.bearing(from);
        let sides: &[Across] = match right {
            0 if !self.slides => &[Across::Straight, Across::Left, Across::Right],
            ..=0 => &[Across::Left, Across::Right, Across::Straight],
            _ => &[Across::Right, Across::Left],
        };
        let with_side =
            |along| sides.iter().map(move |&side| Relative { across: Some(side), along });
        let plain = [None, Some(along)].map(|along| Relative { across: None, along });
        let mut tries = plain.into_iter().chain(with_side(None)).chain(with_side(Some(along)));
        tries.find(|&relative| self.select(relative) == [from])
    }
}

impl Relative {
    /// The words, from a table of six in the order 左, 右, 直, 上, 寄, 引.
    pub(crate) fn spell(self, words: [char; 6]) -> impl Iterator<Item = char> {
        let across = self.across.map(|across| words[across as usize]);
        across.into_iter().chain(self.along.map(|along| words[3 + along as usize]))
    }
}
