//! 14499: a die that starts blank rolls by command, and trades values with the cells it lands on.
//!
//! ```text
//! cell is 0:  bottom ──copy──▶ cell
//! otherwise:  bottom ◀──move── cell, which becomes 0
//! ```
//!
//! The map changes as the die goes, so a run keeps a journal of what each command found and left.
//! Any step's die is a checkpoint and a few commands, and a window of its map is the first map plus
//! the journal's entries inside it.

mod cases;
mod input;
mod mistakes;
pub(crate) mod rules;
mod simulation;

pub use rules::{Exchange, Transfer};
pub use simulation::{Command, CommandEvent, CopyingStep};

use std::sync::Arc;

use crate::definition::Definition;
use crate::playground::Size;

pub(crate) static DEFINITION: Definition = Definition {
    header: 5,
    read: input::read,
    random: |size, random| Arc::new(cases::random_input(size, random)),
    smallest: Size { rows: 1, columns: 1, steps: 1 },
    largest_original: Size::original(&input::ROWS, &input::COMMANDS),
    largest: Size::accepted(&input::ROWS, &input::COMMANDS),
    values: input::CELL.original_ends(),
    mistakes: || mistakes::ALL.iter().map(|mistake| mistake.0).collect(),
    traps: cases::traps,
};
