//! Which positions are held out for testing.

use kogoma_rules::{Kind, Position, Side};

use super::shuffle::mix;

/// The part of a data set that a position belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// To learn from.
    Train,
    /// To be held out.
    Test,
}

impl Split {
    /// The position's part, when `test_share` of all are held out.
    ///
    /// Its mirror image and its twins with the colours swapped get the same. No seed enters into
    /// it, so exports with different seeds never leak into each other.
    pub fn of(position: &Position, test_share: f64) -> Self {
        let twins = [(false, false), (true, false), (false, true), (true, true)];
        let family = twins.map(|(mirror, swap)| hash(position, mirror, swap)).into_iter().min();
        let draw = (mix(family.unwrap_or_default()) >> 11) as f64 / (1u64 << 53) as f64;
        if draw < test_share { Self::Test } else { Self::Train }
    }

    /// `train` or `test`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Test => "test",
        }
    }
}

/// Unlike `Position::key`, it stays the same from release to release.
fn hash(position: &Position, mirror: bool, swap: bool) -> u64 {
    let (files, ranks) = (position.variant().files(), position.variant().ranks());
    let seen = |side: Side| u8::from((side == Side::Gote) != swap);
    let item = |side, kind: Kind, file, rank| {
        let promoted = u8::from(kind.is_promoted());
        mix(u64::from_le_bytes([seen(side), kind.letter() as u8, promoted, file, rank, 0, 0, 0]))
    };
    let board = position.pieces().map(|(square, piece)| {
        let file = if mirror { files + 1 - square.file() } else { square.file() };
        let rank = if swap { ranks + 1 - square.rank() } else { square.rank() };
        item(piece.side(), piece.kind(), file, rank)
    });
    let hand = |side| position.hand(side).into_iter().map(move |(kind, n)| item(side, kind, 0, n));
    let items = board.chain(Side::BOTH.into_iter().flat_map(hand));
    items.fold(seen(position.turn()).into(), u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use kogoma_rules::Variant;

    use super::*;

    #[test]
    fn twins_stay_together_at_every_share() {
        let dobutsu = Variant::builtin("dobutsu").unwrap();
        let first_share = |sfen| {
            let position = Position::from_sfen(&dobutsu, sfen).unwrap();
            (0..=1000).find(|share| Split::of(&position, f64::from(*share) / 1000.0) == Split::Test)
        };
        let twins = [
            "rk1/+P2/3/1KR b B2p",
            "1kr/2+P/3/RK1 b B2p",
            "rk1/3/2+p/1KR w 2Pb",
            "1kr/3/+p2/RK1 w 2Pb",
        ];
        assert_eq!(twins.map(first_share), [first_share(twins[0]); 4]);
        assert_ne!(first_share("rk1/+P2/3/1KR w B2p"), first_share(twins[0]));
    }
}
