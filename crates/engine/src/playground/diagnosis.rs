//! Judges a program's output, and names the mistakes that would print exactly that.

use serde::Serialize;

use crate::reader::is_space;
use crate::{Problem, Reading, Run};

/// Naming mistakes plays the input once for each, so longer runs are only judged.
pub const MOST_DIAGNOSED_STEPS: u64 = 10_000;
const LONGEST_EXCERPT: usize = 60;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// `None` where the output is right.
    pub difference: Option<Difference>,
    /// The mistakes that print this wrong output.
    pub mistakes: Vec<&'static str>,
    /// The mistakes that print something else.
    pub ruled_out: Vec<&'static str>,
    /// The limit on steps, where the run is too long for mistakes to be tried.
    pub skipped_above: Option<u64>,
}

/// The first line that differs. A side that has already ended is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Difference {
    pub line: usize,
    pub step: u64,
    pub expected: Option<String>,
    pub found: Option<String>,
}

/// The ids of a problem's mistakes.
pub fn mistakes(problem: Problem) -> Vec<&'static str> {
    (problem.definition().mistakes)()
}

/// The same input played with a mistake; `None` if it is too long, or has no output to match.
pub fn mistaken(run: &Run, id: &str) -> Option<Run> {
    if run.steps() > MOST_DIAGNOSED_STEPS {
        return None;
    }
    let simulation = run.input.clone().simulate_mistake(id)?;
    Some(Run {
        problem: run.problem,
        input: run.input.clone(),
        simulation,
        reading: Reading::default(),
    })
}

/// The first step at which a mistake's state is not the true one.
pub fn first_divergence(run: &Run, id: &str) -> Option<u64> {
    let other = mistaken(run, id)?;
    (0..run.steps() + 1)
        .find(|&step| run.simulation.observe(step) != other.simulation.observe(step))
}

/// The step that prints this line of the answer, counted from 1.
pub fn step_of_line(run: &Run, line: usize) -> u64 {
    run.simulation.step_of_line(line)
}

pub fn diagnose(run: &Run, output: &str) -> Diagnosis {
    let difference = first_difference(run, output);
    let skipped_above = (run.steps() > MOST_DIAGNOSED_STEPS).then_some(MOST_DIAGNOSED_STEPS);
    let (mut matching, mut ruled_out) = (Vec::new(), Vec::new());
    for id in mistakes(run.problem) {
        match mistaken(run, id).map(|other| first_difference(&other, output)) {
            Some(Some(_)) => ruled_out.push(id),
            Some(None) if difference.is_some() => matching.push(id),
            _ => {}
        }
    }
    Diagnosis { difference, mistakes: matching, ruled_out, skipped_above }
}

fn first_difference(run: &Run, output: &str) -> Option<Difference> {
    let (mut expected, mut found) = (output_lines(run.answer()), output_lines(output));
    let excerpt = |line: &str| line.chars().take(LONGEST_EXCERPT).collect();
    let mut line = 1;
    loop {
        match (expected.next(), found.next()) {
            (None, None) => return None,
            (expected, found) if expected == found => line += 1,
            (expected, found) => {
                let (expected, found) = (expected.map(excerpt), found.map(excerpt));
                return Some(Difference { line, step: step_of_line(run, line), expected, found });
            }
        }
    }
}

/// An output as it is compared: lines without their trailing space, and without empty ones at the end.
pub fn output_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
    std::iter::from_fn(move || {
        let whole = Some(rest).filter(|rest| !rest.is_empty())?;
        let line = &whole[..whole.find(['\n', '\r']).unwrap_or(whole.len())];
        let tail = &whole[line.len()..];
        rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or("");
        Some(line.trim_end_matches(is_space))
    })
}
