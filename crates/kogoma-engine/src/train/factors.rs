//! Which parameters make up each feature's row, and which of them the games share.

use std::collections::HashMap;

use kogoma_rules::{Offset, Piece, Side, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::model::{Parameter, Recipe};
use crate::Score;
use crate::eval::Material;
use crate::eval::net::{BLOCK, Contact, Feature};

/// Data is short, so weights decay hard, and those that no other game shares learn slowly.
const DECAY: f32 = 3.0;
const OWN_DECAY: f32 = 30.0;
const OWN_PACE: f32 = 0.15;

/// Pieces that move alike and belong to the same side: a gold and a promoted pawn are one breed.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Breed {
    side: Side,
    steps: Vec<Offset>,
    slides: Vec<Offset>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Factor {
    /// One feature of one game: what the shared factors leave unexplained.
    Own {
        game: usize,
        feature: Feature,
    },
    /// A feature that concerns no square, in every game.
    Common(Feature),
    /// A piece of one game, wherever it stands.
    Piece {
        game: usize,
        piece: Piece,
    },
    /// Files and ranks count from the nearer edge, so that boards of different sizes agree.
    Placed {
        breed: Breed,
        file: i8,
        rank: i8,
    },
    /// A piece on a rank of one game, on whatever file.
    Ranked {
        game: usize,
        piece: Piece,
        rank: u8,
    },
    Near {
        breed: Breed,
        right: i8,
        ahead: i8,
    },
    /// A contested square at this distance from the king, in whatever direction.
    Contested {
        steps: u8,
        occupant: Option<Side>,
        attackers: u8,
        defenders: u8,
    },
    Threat {
        attacker: Breed,
        victim: Breed,
        is_defended: bool,
    },
    Freedom {
        breed: Breed,
        squares: u8,
    },
}

/// How a parameter starts, and how it learns.
#[derive(Clone, Copy, Default)]
pub(super) struct Seed {
    /// Its linear term.
    linear: f32,
    /// The middle of its hidden units' range.
    centre: f32,
    /// Half of that range.
    spread: f32,
    /// Scales the learning rate.
    pace: f32,
    /// Pulls the value towards zero, relative to the learning rate.
    decay: f32,
}

impl Seed {
    pub(super) fn grow(&self, block: usize, rng: &mut ChaCha8Rng) -> Parameter {
        let mut value = [0.0; BLOCK];
        if self.linear != 0.0 || self.centre != 0.0 || self.spread != 0.0 {
            let (linear, hidden) = value.split_at_mut(usize::from(block == 0));
            linear.fill(self.linear);
            hidden.fill_with(|| self.centre + self.spread * rng.random_range(-1.0..1.0));
        }
        Parameter::new(value, self.pace, self.decay)
    }
}

/// Numbers the parameters as the games' features ask for them.
#[derive(Default)]
pub(super) struct Factory {
    known: HashMap<Factor, usize>,
    pub seeds: Vec<Seed>,
}

impl Factory {
    pub(super) fn recipe(
        &mut self,
        game: usize,
        variant: &Variant,
        features: &[Feature],
    ) -> Recipe {
        let material = Material::new(variant);
        let parts = |&feature| {
            factors(game, variant, feature)
                .into_iter()
                .map(|factor| self.index(factor, &material))
                .collect()
        };
        features.iter().map(parts).collect()
    }

    fn index(&mut self, factor: Factor, material: &Material) -> usize {
        *self.known.entry(factor).or_insert_with_key(|factor| {
            self.seeds.push(seed(factor, material));
            self.seeds.len() - 1
        })
    }
}

fn factors(game: usize, variant: &Variant, feature: Feature) -> Vec<Factor> {
    let breed = |piece: Piece| {
        let info = variant.piece(piece.kind()).expect("features name the game's own pieces");
        Breed { side: piece.side(), steps: info.steps.clone(), slides: info.slides.clone() }
    };
    let from_edge =
        |index: u8, size: u8| index as i8 - if 2 * index < size { 0 } else { size as i8 };
    let own = Factor::Own { game, feature };
    match feature {
        Feature::Placed { piece, file, rank } => vec![
            own,
            Factor::Piece { game, piece },
            Factor::Ranked { game, piece, rank },
            Factor::Placed {
                breed: breed(piece),
                file: from_edge(file, variant.files()),
                rank: from_edge(rank, variant.ranks()),
            },
        ],
        Feature::Near { piece, right, ahead } => {
            vec![own, Factor::Near { breed: breed(piece), right, ahead }]
        }
        Feature::Held { piece, .. } => {
            vec![own, Factor::Piece { game, piece }, Factor::Common(feature)]
        }
        Feature::Contact(Contact::Zone { right, ahead, occupant, attackers, defenders }) => {
            let steps = right.unsigned_abs().max(ahead.unsigned_abs());
            vec![
                own,
                Factor::Common(feature),
                Factor::Contested { steps, occupant, attackers, defenders },
            ]
        }
        Feature::Contact(Contact::Threat { attacker, victim, is_defended }) => {
            vec![
                own,
                Factor::Threat { attacker: breed(attacker), victim: breed(victim), is_defended },
            ]
        }
        Feature::Contact(Contact::Freedom { piece, squares }) => {
            vec![own, Factor::Freedom { breed: breed(piece), squares }]
        }
        Feature::Output { .. } | Feature::Bias => vec![own, Factor::Common(feature)],
    }
}

/// A net starts out counting material, with faint noise in its hidden units.
fn seed(factor: &Factor, material: &Material) -> Seed {
    let plain = Seed { pace: 1.0, ..Seed::default() };
    match *factor {
        Factor::Own { .. } => Seed { pace: OWN_PACE, decay: OWN_DECAY, ..plain },
        Factor::Common(Feature::Bias) => Seed { centre: 0.3, ..plain },
        Factor::Common(Feature::Output { .. }) => Seed { spread: 0.1, ..plain },
        Factor::Piece { piece, .. } => {
            // The two views add up, to half of the derived worth: the hidden units learn the rest.
            let worth = material.on_board(piece.kind()) as f32 / Score::LOGISTIC_SCALE as f32;
            let share = if piece.side() == Side::Sente { 0.25 } else { -0.25 };
            Seed { linear: share * worth, pace: 0.5, ..plain }
        }
        Factor::Ranked { .. } => Seed { pace: 0.5, decay: DECAY, ..plain },
        _ => Seed { spread: 0.02, decay: DECAY, ..plain },
    }
}
