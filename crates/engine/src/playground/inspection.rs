//! Closer looks at a run or a problem than a `Step` gives.

use super::{Observation, Observed, Visit};
use crate::{Error, Problem, Run, reader};

/// As `Run::read_case`, but the run is played in the text's memory. In a browser, touching new
/// memory takes longer than reading.
pub fn read_owned(text: String, case: usize) -> Result<Run, Error> {
    let read = reader::read(&text, case)?;
    drop(text);
    Ok(Run::play(read))
}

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

/// The die's row and column in turn, at each step up to `last` that is a multiple of `stride`.
pub fn path(run: &Run, last: u64, stride: usize) -> Vec<i32> {
    let mut places = Vec::new();
    for step in (0..=last.min(run.steps())).step_by(stride.max(1)) {
        for Observation { name, value, .. } in observe(run, step) {
            if let (Observed::Row | Observed::Column, Some(value)) = (name, value) {
                places.push(value as i32);
            }
        }
    }
    places
}
