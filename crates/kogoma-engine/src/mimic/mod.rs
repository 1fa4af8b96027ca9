//! A gote who copies sente's moves, and how sente beats him.
//!
//! It has been argued that gote holds Heian shogi on 9×9 by copying. [`Level::MIMIC`](crate::Level)
//! plays so, and [`refute`] looks for the shortest win against a gote who never does anything else.
//!
//! ```
//! use kogoma_engine::mimic::{Symmetry, refute};
//!
//! let start = kogoma_rules::Variant::builtin("dobutsu")?.start();
//! let found = refute(&start, Symmetry::Point, 1_000);
//! assert!(found.win.is_some() && found.is_shortest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod symmetry;

pub use self::beam::{Refutation, refute};
pub use self::symmetry::Symmetry;
