//! What the page needs beyond answers and steps: made-up inputs, edits and mistakes.
//!
//! This module exists for crates/web. It is not part of the public API and may change freely.

mod diagnosis;
mod edit;
mod random;
mod test_set;

pub use diagnosis::{
    Diagnosis, Difference, MOST_DIAGNOSED_STEPS, diagnose, first_divergence, mistaken, mistakes,
    output_lines, step_of_line,
};
pub use edit::{Edit, edit, plain_input, simpler};
pub use random::{Recipe, Size, SizeRange, random_input, size_range};
pub use test_set::{TestCase, telling_input, test_set, tiny_cases};

pub use crate::observation::{Observation, Observed};
pub use crate::reader::cases_alone;
pub use crate::scoring::search::Visit;

pub(crate) use random::Random;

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
