//! Learning nets from the engine's own games.
//!
//! Training goes in rounds: [`SelfPlay`] plays [`Games`] with the latest net, and a
//! [`Trainer`] learns the next net from them. All of it is seeded.
//!
//! ```
//! use kogoma_engine::train::{SelfPlay, Trainer};
//! use kogoma_engine::{Control, Evaluation};
//!
//! let variant = kogoma_rules::Variant::builtin("minishogi")?;
//! let mut trainer = Trainer::new(&[variant.clone()], 1)?;
//! let games = SelfPlay::new(&variant, &Evaluation::Derived, 100, 1)?.play(0..10, &Control::new());
//! trainer.add(&games);
//! trainer.fit();
//! trainer.finish();
//! assert!(trainer.net(&variant).unwrap().fits(&variant));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod factors;
mod games;
mod model;
mod sample;
mod self_play;
mod trainer;

use kogoma_rules::{Side, Variant, tr};

#[doc(hidden)]
pub use self::course::{Batch, Course, Keeper};
pub use self::games::Games;
pub use self::self_play::SelfPlay;
pub use self::trainer::Trainer;

/// A game for which no net can be trained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(
    "no net can be trained for {_0}: a game needs one king a side that is mated, not captured, \
     no try, and pieces that move alike to the left and to the right",
    "{_0} の評価関数は学習できません。学習できるのは、玉が双方に1枚ずつあって詰みで決着し、\
     トライがなく、駒の動きが左右対称なゲームです"
))]
pub struct Untrainable(String);

/// How many times longer than usual a game takes, because its pieces have further to walk.
fn stretch(variant: &Variant) -> usize {
    variant.squares().count().div_ceil(100)
}

fn check_trainable(variant: &Variant) -> Result<(), Untrainable> {
    let has_kings = Side::BOTH.into_iter().all(|side| variant.start().king(side).is_some());
    if has_kings && crate::eval::net::can_learn(variant) {
        Ok(())
    } else {
        Err(Untrainable(variant.to_string()))
    }
}
