//! Where perpetual check loses, finds the draws that a side can hold only by checking for ever.
//!
//! Such a loss has a *stage*, which falls whenever the loser gives no check, and never rises. The
//! winner must also give some move that is no check, or else both have checked and it is a draw.
//! So within a stage a loss has a *step*, which falls for as long as the winner checks too.

use rayon::prelude::*;

use crate::Value;
use crate::history::{Trap, is_below};

/// A position that is a draw if every repetition draws.
pub(super) struct Draw {
    pub entry: usize,
    pub is_in_check: bool,
    /// Whether a move ends the game in a draw.
    pub can_end: bool,
    /// The other moves that do not lose, as places in the list of draws.
    pub moves: Box<[u32]>,
}

/// The value of each draw under the rule. `None` if a stage or a step is too high to be stored.
pub(super) fn judge(draws: &[Draw]) -> Option<Vec<Value>> {
    let mut traps = vec![None; draws.len()];
    for stage in 0.. {
        // Guess that all are lost but those that plainly escape, and strike out until the rest hold.
        let in_doubt = |&n: &usize| {
            let is_caught = |&to: &u32| {
                let reply = &draws[to as usize];
                reply.is_in_check || reply.moves.iter().any(|&to| traps[to as usize].is_some())
            };
            traps[n].is_none() && !draws[n].can_end && draws[n].moves.iter().all(is_caught)
        };
        let mut guessed: Vec<_> = (0..draws.len()).into_par_iter().filter(in_doubt).collect();
        loop {
            let held = hold(draws, &mut traps, stage, &guessed)?;
            if held.len() == guessed.len() {
                break;
            }
            guessed.iter().for_each(|&n| traps[n] = None);
            guessed = held;
        }
        if guessed.is_empty() {
            break;
        }
    }
    let value = |(draw, trap): (&Draw, &Option<Trap>)| match trap {
        Some(trap) => trap.loss(),
        None => best_trap(draw, &traps).map_or(Value::DRAW, |trap| trap.loss().before()),
    };
    Some(draws.par_iter().zip(&traps).map(value).collect())
}

/// Gives the guesses their steps, lowest first, and lists those that have got one.
fn hold(
    draws: &[Draw],
    traps: &mut [Option<Trap>],
    stage: u16,
    guessed: &[usize],
) -> Option<Vec<usize>> {
    let unplaced = Trap::new(stage, Trap::STEPS - 1)?;
    guessed.iter().for_each(|&n| traps[n] = Some(unplaced));
    let (mut held, mut rest) = (Vec::new(), guessed.to_vec());
    for step in 0..Trap::STEPS - 1 {
        let trap = Trap::new(stage, step)?;
        let holds = |&n: &usize| {
            draws[n].moves.iter().map(|&to| &draws[to as usize]).all(|reply| {
                let checks = [draws[n].is_in_check, reply.is_in_check];
                best_trap(reply, traps).is_some_and(|next| is_below(next, trap, checks))
            })
        };
        let new: Vec<_>;
        (new, rest) = rest.into_par_iter().partition(holds);
        if new.is_empty() {
            return Some(held);
        }
        new.iter().for_each(|&n| traps[n] = Some(trap));
        held.extend(new);
    }
    None
}

fn best_trap(draw: &Draw, traps: &[Option<Trap>]) -> Option<Trap> {
    draw.moves.iter().filter_map(|&to| traps[to as usize]).min()
}
