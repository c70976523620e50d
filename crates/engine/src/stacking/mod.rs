//! 2116: stack dice so that touching faces match, and make one side of the tower as high as can be.
//!
//! ```text
//!   A
//!   B C D E     A–F, B–D and C–E are opposite
//!   F
//! ```
//!
//! The first die's bottom fixes every die above it, so there are only six towers. A run builds all
//! six at once and keeps their sums at checkpoints.

mod cases;
mod input;
mod mistakes;
mod placement;
pub(crate) mod rules;
mod simulation;

pub use placement::{Placement, QuarterTurn};
pub use simulation::{StackingStep, Tower};

use crate::definition::Definition;
use crate::playground::Size;

pub(crate) static DEFINITION: Definition = Definition {
    header: 1,
    read: input::read,
    random: cases::random,
    smallest: Size { rows: 0, columns: 0, steps: 1 },
    largest_original: Size { rows: 0, columns: 0, steps: *input::DICE.original.end() },
    largest: Size { rows: 0, columns: 0, steps: *input::DICE.accepted.end() },
    values: input::FACE.original_ends(),
    mistakes: || mistakes::ALL.iter().map(|mistake| mistake.0).collect(),
    traps: cases::traps,
};
