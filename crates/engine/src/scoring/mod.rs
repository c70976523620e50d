//! 23288: a die steers itself over a map that never changes, and scores each region it lands on.
//!
//! ```text
//! start ──▶ ··· ──▶ ○ ──▶ ··· ──▶ ○
//!                   ▲─── cycle ───┘
//! ```
//!
//! Cell, heading and die have finitely many states, so every walk falls into a cycle. A run walks
//! until it sees the cycle close and keeps checkpoints on the way. Any of 10^15 steps is then some
//! whole laps, a checkpoint and a short walk.

mod cases;
mod input;
mod mistakes;
pub(crate) mod regions;
pub(crate) mod rules;
pub(crate) mod search;
mod shortcuts;
mod simulation;
mod visits;

pub use rules::{MoveEvent, State, Turn};
pub use simulation::{Cycle, ScoringStep};

use crate::definition::Definition;
use crate::playground::Size;
use input::Edition;

pub(crate) static DEFINITION: Definition = Definition {
    header: 3,
    read: |source| input::read(Edition::Original, source),
    random: |size, random| cases::random(Edition::Original, size, random),
    smallest: Size { rows: 2, columns: 2, steps: 1 },
    largest_original: Size::original(&input::ROWS, &input::MOVES),
    largest: Size::accepted(&input::ROWS, &input::MOVES),
    values: Edition::Original.cell().original_ends(),
    mistakes: || mistakes::ALL.iter().map(|mistake| mistake.0).collect(),
    traps: |random| cases::traps(Edition::Original, random),
};

pub(crate) static CODETREE: Definition = Definition {
    header: 2,
    read: |source| input::read(Edition::Codetree, source),
    random: |size, random| cases::random(Edition::Codetree, size, random),
    traps: |random| cases::traps(Edition::Codetree, random),
    values: Edition::Codetree.cell().original_ends(),
    ..DEFINITION
};
