//! Reads the record of one run (docs/tracing.md), so that a learner can step through it.
//!
//! A *stop* is one statement's turn: the record has its line, and all that it tested and changed.
//! Everything here is a fact of that run, but for the step that a stop belongs to, which is the
//! locator's reading.

mod bindings;
mod conditions;
mod read;
mod steps;
mod variables;

use std::collections::BTreeMap;

pub use conditions::Condition;

/// A statement's place in the source, which is also its id.
type Position = u64;

struct Statement {
    line: u32,
    /// It decides whether the statements between it and this position run.
    reach: Position,
    /// The variables and fields that it assigns.
    writes: Vec<String>,
}

#[derive(Clone, Default)]
struct Stop {
    line: u32,
    /// `None` where a global gets its first value, before `main`.
    statement: Option<Position>,
    depth: usize,
    /// The stop that made the call which this one is in.
    caller: Option<usize>,
    /// The tests of this call under which it ran, and then its own.
    guards: Vec<usize>,
    /// How many marks came before it. A loop's head counts as part of the round that it begins.
    marks: usize,
}

/// One evaluation of a condition.
struct Test {
    statement: Position,
    condition: u64,
    operands: BTreeMap<usize, String>,
    /// `None` for what a `switch` chooses by.
    result: Option<bool>,
    /// For `if inside(x, y)`, the tests that decided it in that call.
    because: Vec<usize>,
}

/// A variable, or a part of one.
#[derive(Default)]
struct Path {
    /// `dice`, `[3]` or `.top`.
    label: String,
    parts: Vec<usize>,
    /// Each stop at which it changed, and its value as a `set` event has it.
    changes: Vec<(usize, String)>,
}

#[derive(Default)]
struct Record {
    statements: BTreeMap<Position, Statement>,
    /// The line and the text of each.
    conditions: BTreeMap<u64, (u32, String)>,
    stops: Vec<Stop>,
    tests: Vec<Test>,
    paths: Vec<Path>,
    /// The path of each, with the depth of its call. A global has none.
    variables: Vec<(usize, Option<usize>)>,
    is_cut: bool,
}
