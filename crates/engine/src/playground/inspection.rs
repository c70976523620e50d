//! Closer looks at a run or a problem than a `Step` gives.

use super::{Observation, Visit};
use crate::{Problem, Run};

/// The state after a step, as named values. Anything past the end is the end.
pub fn observe(run: &Run, step: u64) -> Vec<Observation> {
    run.simulation.observe(step.min(run.steps()))
}

/// The cells of the die's region, in the order that a breadth-first search takes them.
pub fn region_search(run: &Run, step: u64) -> Vec<Visit> {
    run.simulation.search(step.min(run.steps()))
}

/// The lowest and highest value of a cell or face in the original problem.
pub fn value_range(problem: Problem) -> [u8; 2] {
    problem.definition().values
}
