//! Draws random positions until one is proved to be about an idea.
//!
//! For a rare idea, one that comes close is changed a piece at a time while it gets no further off.
//! The rules sift the positions, and only the few that are left are looked up. A packed table comes
//! in parts by the lions' squares, so the lions stay put from the first look-up on.

use std::collections::HashSet;

use kogoma_engine::Control;
use kogoma_rules::{Move, Position};
use kogoma_tables::{Probe, Value, Verdict};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::answer::{self, Answer, Fault, Flaw};
use super::bans::banned;
use super::idea::{Aim, Idea, LEVELS};
use super::scatter::Scatter;
use super::shape::Scene;
use super::sight;
use crate::Error;
use crate::exact::{self, after};

/// The search for a problem starts afresh, with other pieces and lions, after so many positions.
const ROUND: usize = 1_500;
const MOST_ROUNDS: usize = 200;
/// A position is given up after so many changes that bring it no closer.
const PATIENCE: usize = 30;

/// How far a position is from being a problem, nearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lack {
    /// It has so many good moves too many.
    Surplus(usize),
    /// No move that looks like the idea works.
    Success,
    /// No move looks like the idea.
    Shape,
    /// The opponent threatens something else.
    Scene,
}

/// One that is hard to explain, or that the table refutes, is as near as one with a move too many.
const UNPROVED: Lack = Lack::Surplus(1);

/// A position about one idea, with sente to move.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The position.
    pub position: Position,
    /// The move that the opponent threatens, where the idea is a defence.
    pub threat: Option<Move>,
    /// The moves to offer, right ones first. They are all the legal moves, unless the problem is to
    /// choose among a few drops.
    pub answers: Vec<Answer>,
}

/// An endless supply of different problems, which is the same for the same seed.
pub struct Problems<'t> {
    tables: &'t dyn Probe,
    idea: Idea,
    level: u8,
    rng: ChaCha8Rng,
    control: Control,
    /// The positions given or disproved so far, each as one with its mirror image.
    met: HashSet<u64>,
}

impl<'t> Problems<'t> {
    /// Problems of one of the [`LEVELS`]. Only Dobutsu's need the tables.
    pub fn new(tables: &'t dyn Probe, idea: Idea, level: u8, seed: u64) -> Self {
        let level = level.clamp(*LEVELS.start(), *LEVELS.end());
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { tables, idea, level, rng, control: Control::new(), met: HashSet::new() }
    }

    /// Gives up with [`Error::Stopped`] when this handle is told to stop.
    #[must_use]
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The next problem.
    pub fn draw(&mut self) -> Result<Problem, Error> {
        for _ in 0..MOST_ROUNDS {
            if self.control.is_stopped() {
                return Err(Error::Stopped);
            }
            if let Some(problem) = self.round()? {
                return Ok(problem);
            }
        }
        Err(Error::NoPuzzle)
    }

    fn round(&mut self) -> Result<Option<Problem>, Error> {
        let (scatter, mut settled) = (Scatter::new(self.idea, self.level, &mut self.rng), None);
        let (mut nearest, mut least, mut waited) = (None, Lack::Shape, 0);
        for _ in 0..ROUND {
            waited += 1;
            if waited > PATIENCE {
                (nearest, least) = (None, Lack::Shape);
            }
            let rng = &mut self.rng;
            let draft = match &nearest {
                Some(draft) => scatter.nudged(draft, rng),
                None => scatter.fresh(settled.unwrap_or_else(|| scatter.lions(rng)), rng),
            };
            let Some(draft) = draft else { continue };
            let Some(position) = scatter.position(&draft) else { continue };
            let scene = Scene::of(self.idea, &position).ok_or(Lack::Scene);
            let lack = match scene.and_then(|scene| Ok((scene, self.answers(scene, least)?))) {
                Ok((scene, answers)) if self.met.insert(exact::mirrored_key(&position)) => {
                    if !sight::lion_is_taken(&position) || self.is_proved(scene, &answers)? {
                        return Ok(Some(Problem { threat: scene.threat, position, answers }));
                    }
                    settled = Some(draft.lions);
                    UNPROVED
                }
                Ok(_) => UNPROVED,
                Err(lack) => lack,
            };
            if lack < least || lack == least && nearest.is_none() {
                waited = 0;
            }
            if lack <= least && self.idea.is_rare() {
                (nearest, least) = (Some(draft), lack);
            }
        }
        Ok(None)
    }

    /// Fails unless a child can see that the idea works here, and that nothing else does. A lack that
    /// is greater than `least` is not measured in full.
    fn answers(&mut self, scene: Scene, least: Lack) -> Result<Vec<Answer>, Lack> {
        const MOST_COUNTED: usize = 4;
        let Scene { idea, position, .. } = scene;
        let (moves, banned) = (position.legal_moves(), banned(scene).ok_or(Lack::Scene)?);
        if matches!(idea, Idea::TwoChicks | Idea::DeadDrop) {
            return self.choice_of_drops(scene, &moves, banned).ok_or(Lack::Shape);
        }
        let alike: Vec<_> = moves.iter().copied().filter(|&mv| scene.resembles(mv)).collect();
        let decoys = usize::from(idea.has_decoy(self.level));
        if alike.len() <= decoys || scene.has_shortcut() {
            return Err(Lack::Shape);
        }
        // A guess should seldom succeed, and less often at each level.
        let most = ((moves.len() + banned.len()) / 2).min(usize::from(4 - self.level));
        let most = most.min(alike.len() - decoys);
        let counted = match least {
            Lack::Surplus(surplus) => surplus + 1,
            _ if idea.is_rare() => MOST_COUNTED,
            _ => 1,
        };
        let right: Vec<_> =
            alike.into_iter().filter(|&mv| scene.shows(mv)).take(most + counted).collect();
        if right.is_empty() {
            return Err(Lack::Success);
        }
        let others = || moves.iter().copied().filter(|mv| !right.contains(mv));
        let excess = right.len().saturating_sub(most);
        let surplus =
            excess + others().filter(|&mv| scene.is_rival(mv)).take(counted - excess).count();
        if surplus > 0 {
            return Err(Lack::Surplus(surplus));
        }
        let legal = match scene.plies() {
            Some(plies) => answer::to_win(position, plies),
            None => {
                let right = right.iter().map(|&mv| right_answer(scene, mv));
                let all = right.chain(others().map(|mv| wrong_answer(scene, mv)));
                all.collect::<Option<_>>().ok_or(UNPROVED)?
            }
        };
        Ok([legal, banned].concat())
    }

    /// One safe drop near the far end, among as many banned ones as the level.
    fn choice_of_drops(
        &mut self,
        scene: Scene,
        moves: &[Move],
        mut banned: Vec<Answer>,
    ) -> Option<Vec<Answer>> {
        let near: Vec<_> = moves.iter().filter(|mv| mv.to().rank() <= 4).collect();
        let &&right = near.choose(&mut self.rng).filter(|&&&mv| scene.shows(mv))?;
        banned.shuffle(&mut self.rng);
        banned.truncate(self.level.into());
        Some([vec![Answer::right(right)], banned].concat())
    }

    /// Whether the table agrees: the right moves win in just the plies that were seen; or else they
    /// all win, or all draw, and every other move has a worse result.
    fn is_proved(&self, scene: Scene, answers: &[Answer]) -> Result<bool, Error> {
        let value = |position: &Position, mv| {
            let value = self.tables.value(&after(position, mv))?;
            value.map(Value::before).ok_or(Error::NoTable)
        };
        let (position, first) = (scene.position, value(scene.position, answers[0].mv)?);
        if let Some(plies) = scene.plies() {
            return Ok(first == Value::win(plies.into()));
        }
        let result = first.result();
        if result == Verdict::Loss {
            return Ok(false);
        }
        for answer in &answers[1..] {
            let flaw = answer.fault.as_ref().map(|fault| fault.flaw);
            // A defeat that has been played out needs no table.
            let is_sound = match flaw {
                Some(Flaw::LionLeft | Flaw::TryAllowed | Flaw::MateAllowed) => true,
                Some(_) => value(position, answer.mv)?.result() < result,
                None => value(position, answer.mv)?.result() == result,
            };
            if !is_sound {
                return Ok(false);
            }
        }
        for answer in answers {
            let Some((reply, prizes)) = &answer.next else { continue };
            let then = after(&after(position, answer.mv), *reply);
            for prize in prizes.iter().filter(|prize| prize.is_right()) {
                if value(&then, prize.mv)?.result() < result {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

fn right_answer(scene: Scene, mv: Move) -> Option<Answer> {
    let next = match scene.idea {
        Idea::Fork | Idea::DropAttack => Some(answer::to_collect(scene.position, mv)?),
        // The question whether to promote would distract from a new animal's moves.
        _ if scene.idea.aim() == Aim::Gain && mv.is_promotion() => return None,
        _ => None,
    };
    Some(Answer { points_at: scene.points_at(mv), next, ..Answer::right(mv) })
}

/// Where the task is to lose nothing, a wrong move must be seen to lose something.
fn wrong_answer(scene: Scene, mv: Move) -> Option<Answer> {
    match scene.idea.aim() {
        Aim::Keep => Fault::of(scene.position, mv).map(|fault| Answer::faulty(mv, fault)),
        _ => Some(Answer::wrong(scene.position, mv)),
    }
}
