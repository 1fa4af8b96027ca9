//! Asking for exact values, wherever they are kept.

use kogoma_rules::{Move, Outcome, Position, Side, Variant};

use crate::{Error, Value};

/// A source of exact values, such as a `Store`.
pub trait Probe: Send + Sync {
    /// The value for the side to move, or `None` if no table covers the position.
    /// A finished game always has a value. History is ignored.
    fn value(&self, position: &Position) -> Result<Option<Value>, Error>;

    /// The most pieces, on the board and in hand, of any position of this game
    /// that may be covered. A search asks once, and spares itself the other probes.
    fn most_pieces(&self, _variant: &Variant) -> usize {
        usize::MAX
    }

    /// The value of the position and of each legal move, or `None` unless all are known.
    fn rank(&self, position: &Position) -> Result<Option<Ranking>, Error> {
        let Some(value) = self.value(position)? else { return Ok(None) };
        let mut moves = Vec::new();
        for (mv, after) in successors(position) {
            let Some(reply) = self.value(&after)? else { return Ok(None) };
            moves.push(RankedMove { mv, value: reply.before() });
        }
        moves.sort_by_key(|ranked| std::cmp::Reverse(ranked.value));
        Ok(Some(Ranking { value, moves }))
    }
}

/// A position's value, and its moves from best to worst.
///
/// ```
/// # #[cfg(feature = "native")] {
/// use kogoma_rules::{Position, Variant};
/// use kogoma_tables::{Probe, Store, Value, Work};
///
/// let folder = tempfile::tempdir()?;
/// let store = Store::at(folder.path()).solve_missing(Work::new());
/// let position = Position::from_sfen(&Variant::builtin("dobutsu")?, "k2/R2/3/2K b -")?;
/// let ranking = store.rank(&position)?.expect("a missing table is solved");
/// assert_eq!(ranking.value, Value::win(1));
/// assert!(ranking.best_moves().eq(["3b3a".parse()?]));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranking {
    /// The value for the side to move.
    pub value: Value,
    /// Every legal move. Equal ones keep the order of [`Position::legal_moves`].
    pub moves: Vec<RankedMove>,
}

impl Ranking {
    /// The moves that keep the position's value, distance included.
    pub fn best_moves(&self) -> impl Iterator<Item = Move> {
        let best = self.moves.first().map(|ranked| ranked.value);
        self.moves
            .iter()
            .take_while(move |ranked| Some(ranked.value) == best)
            .map(|ranked| ranked.mv)
    }

    /// The value of a legal move.
    pub fn value_of(&self, mv: Move) -> Option<Value> {
        self.moves.iter().find(|ranked| ranked.mv == mv).map(|ranked| ranked.value)
    }
}

/// A move and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// Its value for the side that makes it, the move itself counted.
    pub value: Value,
}

impl Value {
    /// The value of a finished game for one side.
    #[inline]
    pub fn of_outcome(outcome: Outcome, side: Side) -> Self {
        match outcome.winner {
            None => Self::DRAW,
            Some(winner) if winner == side => Self::win(0),
            Some(_) => Self::loss(0),
        }
    }
}

pub(crate) fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(|mv| Some((mv, position.after(mv).ok()?)))
}

/// The value of an unfinished position that its table leaves out, from the values of its moves.
/// Tables leave out only what ends at once, or leads nowhere else but into them.
pub(crate) fn look_ahead(probe: &dyn Probe, position: &Position) -> Result<Option<Value>, Error> {
    let winner = |after: Position| after.outcome()?.winner;
    if successors(position).any(|(_, after)| winner(after) == Some(position.turn())) {
        return Ok(Some(Value::win(1)));
    }
    let mut best = None;
    for (_, after) in successors(position) {
        let Some(reply) = probe.value(&after)? else { return Ok(None) };
        best = best.max(Some(reply.before()));
    }
    Ok(best)
}
