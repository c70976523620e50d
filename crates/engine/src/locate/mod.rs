//! Finds the first step at which a learner's program leaves the rules.
//!
//! ```text
//! Python, traced (trace) ─┐                 ┌─ rolling ─┐
//!                         ├─▶ table of  ─▶  │           ├─▶ fit ─▶ first step that differs
//! debug prints (prints) ──┘   values        └─ towers ──┘
//! ```
//!
//! A wrong program follows the true steps only until its fault, which may be in the first one. So
//! a column is also known by how it behaves among the program's own values: a position moves by
//! one cell, and a face takes its neighbour's value. Where readings that fit about equally well
//! name different steps, none is named.
//!
//! This module exists for crates/locator. It is not part of the public API and may change freely.

mod answer;
mod fit;
mod pasted;
mod prints;
mod report;
mod rolling;
mod scan;
mod search;
mod table;
mod towers;
mod trace;
mod truth;

pub use answer::answer_among;
pub use pasted::{LocatedInOutput, Prints, locate_in_output};
pub use report::{FirstWrong, Located, Match, OwnState, Quantity, Role, WrongValue};
pub use search::{Errand, Ran, Search};
pub use trace::{Request, Trace};
pub use truth::{PrintedVariable, variables_to_print};
