//! A problem that the teacher sets for everyone.

use kogoma_api::{Code, Error};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PupilId;
use crate::{Result, Terms, refuse, require};

const MOST_SOLUTIONS: usize = 64;
/// How many different moves one child may try.
const MOST_TRIES: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Problem {
    number: u32,
    terms: Terms,
    sfen: String,
    solutions: Vec<String>,
    revealed: bool,
    answers: Vec<PupilAnswer>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct PupilAnswer {
    #[schema(value_type = u32)]
    pupil: PupilId,
    /// Each different move, in order.
    tries: Vec<String>,
    /// Whether the last of them is right.
    solved: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ProblemState {
    number: u32,
    variant: String,
    rules: Vec<String>,
    sfen: String,
    revealed: bool,
    /// A tablet is told none until they are revealed.
    solutions: Vec<String>,
    /// In the order in which they came. A tablet is told only those of its own children.
    answers: Vec<PupilAnswer>,
}

impl Problem {
    pub fn new(number: u32, terms: Terms, solutions: &[String]) -> Result<Self> {
        if !(1..=MOST_SOLUTIONS).contains(&solutions.len()) {
            return refuse(Code::BadRequest, "a problem has from 1 to 64 right moves");
        }
        let board = terms.replay(&terms.opening)?;
        let solutions = solutions.iter().map(|usi| legal(&board, usi)).collect::<Result<_>>()?;
        let sfen = board.position().sfen();
        Ok(Self { number, terms, sfen, solutions, revealed: false, answers: Vec::new() })
    }

    pub fn answer(&mut self, number: u32, pupil: PupilId, usi: &str) -> Result<()> {
        require(number == self.number && !self.revealed, "that problem is over")?;
        let usi = legal(&self.terms.replay(&self.terms.opening)?, usi)?;
        let known = self.answers.iter().position(|answer| answer.pupil == pupil);
        let index = known.unwrap_or_else(|| {
            self.answers.push(PupilAnswer { pupil, tries: Vec::new(), solved: false });
            self.answers.len() - 1
        });
        let answer = &mut self.answers[index];
        if !answer.solved && !answer.tries.contains(&usi) {
            require(answer.tries.len() < MOST_TRIES, "a child may try 20 moves")?;
            answer.solved = self.solutions.contains(&usi);
            answer.tries.push(usi);
        }
        Ok(())
    }

    pub fn reveal(&mut self) {
        self.revealed = true;
    }

    pub fn forget(&mut self, pupil: PupilId) {
        self.answers.retain(|answer| answer.pupil != pupil);
    }

    /// A tablet gives a test for its own children.
    pub fn state(&self, own: Option<impl Fn(PupilId) -> bool>) -> ProblemState {
        let is_told = |answer: &&PupilAnswer| own.as_ref().is_none_or(|own| own(answer.pupil));
        let is_open = self.revealed || own.is_none();
        ProblemState {
            number: self.number,
            variant: self.terms.variant.clone(),
            rules: self.terms.rules.clone(),
            sfen: self.sfen.clone(),
            revealed: self.revealed,
            solutions: if is_open { self.solutions.clone() } else { Vec::new() },
            answers: self.answers.iter().filter(is_told).cloned().collect(),
        }
    }
}

fn legal(board: &kogoma_rules::Game, usi: &str) -> Result<String> {
    let mv = board.position().parse_usi(usi).map_err(|cause| Error::new(Code::BadMove, cause))?;
    Ok(mv.to_string())
}
