//! The engine's tests, in one binary so that they link once.

mod answers;
mod die;
mod edits;
mod forms;
mod mistakes;
mod observations;
mod random;
mod reader;
mod reference;
mod steps;
mod wrappers;

use dice_engine::Problem;
use dice_engine::playground::{Recipe, Size, random_input, size_range};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

const PROBLEMS: [Problem; 4] =
    [Problem::Copying, Problem::Scoring, Problem::Codetree, Problem::Stacking];

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2116),
        failure_persistence: None,
        ..Default::default()
    }
}

fn rows_of(file: &str) -> Vec<Value> {
    let path = format!("{}/../../cases/{file}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn text<'a>(row: &'a Value, key: &str) -> &'a str {
    row[key].as_str().unwrap()
}

fn made_up(problem: Problem, rows: usize, columns: usize, steps: u64, seed: u32) -> String {
    let range = size_range(problem);
    let side = |side: usize| side.clamp(range.min.rows, range.max.rows);
    let size = Size { rows: side(rows), columns: side(columns), steps };
    random_input(Recipe { problem, size, seed }).unwrap()
}

/// A valid input of one of `problems`, with sides in `sides` and up to `steps` steps.
fn inputs(
    problems: &[Problem],
    sides: std::ops::Range<usize>,
    steps: u64,
) -> impl Strategy<Value = String> + use<> {
    (prop::sample::select(problems.to_vec()), sides.clone(), sides, 1..=steps, any::<u32>())
        .prop_map(|(problem, rows, columns, steps, seed)| {
            made_up(problem, rows, columns, steps, seed)
        })
}
