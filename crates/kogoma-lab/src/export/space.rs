//! Every way to set out some pieces, each with a number.

use kogoma_rules::{Kind, Piece, Position, Setup, Side, Square, Variant};

/// A piece on a square, or in its side's hand.
type Place = (Piece, Option<Square>);

/// A digit of the number for each piece, and one for the turn. Most numbers put two pieces on one
/// square, and stand for nothing.
pub(super) struct Space {
    variant: Variant,
    /// The places that each piece may have. Like pieces are next to each other.
    pieces: Vec<Vec<Place>>,
    /// Whether each piece is like the one before it.
    is_repeat: Vec<bool>,
}

impl Space {
    /// The pieces of the start, on any side and face that play could give them.
    pub(super) fn whole_game(variant: &Variant) -> Self {
        let start = variant.start();
        let held =
            |side| start.hand(side).into_iter().map(move |(kind, n)| (Piece::new(side, kind), n));
        let in_hand =
            Side::BOTH.into_iter().flat_map(held).flat_map(|(piece, n)| vec![piece; n.into()]);
        let pieces = start.pieces().map(|(_, piece)| piece).chain(in_hand);
        Self::new(variant, pieces.map(|piece| places_in_play(variant, piece)).collect())
    }

    /// The pieces of a valid name such as `KGvKS`, the first side's being sente's.
    pub(super) fn ending(variant: &Variant, material: &str) -> Self {
        let side = |(letters, side): (&str, Side)| {
            let kinds =
                letters.split_inclusive(|c| c != '+').filter_map(|it| it.parse::<Kind>().ok());
            let pieces = kinds.filter_map(|kind| Some(Piece::new(side, variant.read_kind(kind)?)));
            pieces.map(|piece| on_board(variant, piece).collect()).collect::<Vec<_>>()
        };
        Self::new(variant, material.trim().split('v').zip(Side::BOTH).flat_map(side).collect())
    }

    fn new(variant: &Variant, mut pieces: Vec<Vec<Place>>) -> Self {
        pieces.sort();
        let is_repeat = (0..pieces.len()).map(|i| i > 0 && pieces[i] == pieces[i - 1]).collect();
        Self { variant: variant.clone(), pieces, is_repeat }
    }

    /// How many numbers there are, unless they are too many for a word.
    pub(super) fn size(&self) -> Option<u64> {
        let size = self.pieces.iter().try_fold(2u64, |size, it| size.checked_mul(it.len() as u64));
        size.filter(|size| *size < 1 << 62)
    }

    /// The position with this number. No two numbers give the same.
    pub(super) fn position(&self, number: u64, places: &mut Vec<Place>) -> Option<Position> {
        let (mut rest, mut previous) = (number / 2, 0);
        places.clear();
        for (choices, &is_repeat) in self.pieces.iter().zip(&self.is_repeat) {
            let digit = (rest % choices.len() as u64) as usize;
            let (piece, square) = choices[digit];
            let is_taken = square.is_some() && places.iter().any(|(_, other)| *other == square);
            if is_taken || is_repeat && digit < previous {
                return None;
            }
            places.push((piece, square));
            (rest, previous) = (rest / choices.len() as u64, digit);
        }
        let mut setup = Setup::empty(&self.variant);
        setup.turn = Side::BOTH[(number % 2) as usize];
        for &(piece, square) in places.iter() {
            match square {
                Some(square) => drop(setup.board.insert(square, piece)),
                None => *setup.hands.entry(piece).or_default() += 1,
            }
        }
        Position::from_setup(&self.variant, &setup).ok()
    }
}

fn on_board(variant: &Variant, piece: Piece) -> impl Iterator<Item = Place> {
    variant.squares().map(move |square| (piece, Some(square)))
}

fn places_in_play(variant: &Variant, piece: Piece) -> Vec<Place> {
    let kind = piece.kind().unpromoted();
    let info = variant.piece(kind);
    let changes_hands = variant.rules().drops && info.is_some_and(|info| !info.royal);
    let mut places = Vec::new();
    for side in Side::BOTH.into_iter().filter(|side| changes_hands || *side == piece.side()) {
        let faces = [kind].into_iter().chain(info.and_then(|info| info.promotes_to));
        places.extend(faces.flat_map(|face| on_board(variant, Piece::new(side, face))));
        places.extend(changes_hands.then_some((Piece::new(side, kind), None)));
    }
    places
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn numbers_every_position_once() {
        let text = "name = 'tiny'\nextends = 'dobutsu'\nstart = 'k1r/3/3/R1K b -'\nhandicaps = []";
        let space = Space::whole_game(&Variant::from_toml(text).unwrap());
        let all = (0..space.size().unwrap()).filter_map(|n| space.position(n, &mut Vec::new()));
        let keys: Vec<_> = all.map(|position| position.key()).collect();
        // Two giraffes on the ten free squares, one there and one in a hand, or both in hands.
        let giraffes = 45 * 4 + 10 * 2 * 2 + 3;
        assert_eq!(keys.len(), 2 * 12 * 11 * giraffes);
        assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len());
    }
}
