//! The two sets of piece letters: ours, and the one that Fairy-Stockfish and lishogi's client
//! use for Dobutsu. The rules library reads both; this writes either.

use kogoma_rules::{Game, Kind, Move, Piece, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Letters {
    Ours,
    Others,
}

impl Letters {
    /// The letters of a `position` command's arguments.
    pub(crate) fn of(variant: &Variant, position: &str) -> Self {
        let is_other = |letter: char| {
            let written = Kind::from_letter(letter.to_ascii_uppercase());
            written.is_some_and(|kind| variant.read_kind(kind).is_some_and(|read| read != kind))
        };
        let is_board = |word: &str| word.contains('/');
        let tells = |word: &str| match word.split_once('*') {
            Some((dropped, _)) => dropped.contains(is_other),
            None => is_board(word) && word.contains(is_other),
        };
        if position.split_whitespace().any(tells) { Self::Others } else { Self::Ours }
    }

    fn kind(self, variant: &Variant, kind: Kind) -> Kind {
        let other = variant.piece(kind.unpromoted()).and_then(|piece| piece.other_letter);
        match other.filter(|_| self == Self::Others) {
            Some(other) if kind.is_promoted() => other.promoted(),
            Some(other) => other,
            None => kind,
        }
    }

    /// The moves in USI, with spaces between them.
    pub(crate) fn moves(self, variant: &Variant, moves: &[Move]) -> String {
        let written = |&mv: &Move| match mv.dropped() {
            Some(kind) => Move::drop(self.kind(variant, kind), mv.to()).to_string(),
            None => mv.to_string(),
        };
        moves.iter().map(written).collect::<Vec<_>>().join(" ")
    }

    /// The `position` command for a game. `startpos` is used only where no switch can have
    /// changed its meaning.
    pub(crate) fn position(self, game: &Game) -> String {
        let variant = game.variant();
        let is_usual = variant.switches().is_empty() && *game.start() == variant.start();
        let mut line = String::from("position startpos");
        if !is_usual {
            let written = |piece: Piece| piece.with_kind(self.kind(variant, piece.kind()));
            let mut setup = game.start().setup();
            setup.board.values_mut().for_each(|piece| *piece = written(*piece));
            setup.hands = setup.hands.into_iter().map(|(piece, n)| (written(piece), n)).collect();
            line = format!("position sfen {setup}");
        }
        if !game.moves().is_empty() {
            line = format!("{line} moves {}", self.moves(variant, game.moves()));
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_written_and_recognised_in_either_set() {
        let dobutsu = Variant::builtin("dobutsu").unwrap();
        let game = Game::from_usi(&dobutsu, "rk1/+P2/3/1KR b Bp 1 moves B*2c").unwrap();
        for (letters, line) in [
            (Letters::Ours, "position sfen rk1/+P2/3/1KR b Bp 1 moves B*2c"),
            (Letters::Others, "position sfen gl1/+C2/3/1LG b Ec 1 moves E*2c"),
        ] {
            assert_eq!(letters.position(&game), line);
            assert_eq!(Letters::of(&dobutsu, line), letters);
        }
        assert_eq!(Letters::of(&dobutsu, "startpos moves 2c2b 1a2b"), Letters::Ours);
        assert_eq!(Letters::of(&dobutsu, "startpos moves 2c2b 1a2b C*2c"), Letters::Others);
    }
}
