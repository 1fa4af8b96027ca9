//! The shortest way for a lone piece to stop on some squares, as when it collects a lesson's stars.

use std::collections::{HashSet, VecDeque};

use kogoma_rules::{Move, Position, Square};

use super::Error;

const MOST_SQUARES: usize = 6;

/// `None` if there is nothing to visit, or no way to visit it all.
pub(super) fn first_move(start: &Position, squares: &[Square]) -> Result<Option<Move>, Error> {
    if squares.is_empty() {
        return Ok(None);
    }
    Error::check_range("the number of squares to visit", squares.len(), 1..=MOST_SQUARES)?;
    Error::check_range("the number of pieces on a tour", start.pieces().count(), 1..=1)?;
    let all = (1u8 << squares.len()) - 1;
    let bits = |to| (0..squares.len()).filter(move |&at| squares[at] == to).map(|at| 1u8 << at);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0, None)]);
    while let Some((position, visited, first)) = queue.pop_front() {
        for mv in position.legal_moves().into_iter().filter(|mv| mv.from().is_some()) {
            let (visited, first) = (visited | bits(mv.to()).sum::<u8>(), first.or(Some(mv)));
            if visited == all {
                return Ok(first);
            }
            let Ok(after) = position.after(mv) else { continue };
            if seen.insert((after.key(), visited)) {
                let mut setup = after.setup();
                setup.turn = start.turn();
                queue.push_back((Position::from_setup(start.variant(), &setup)?, visited, first));
            }
        }
    }
    Ok(None)
}
