//! Recognises a program that was written for another problem, or for the other edition.

use dice_engine::Problem;
use dice_engine::playground::{Recipe, Size, random_input};

use super::attempt::{Attempt, Case};
use super::results::Results;
use super::runner::{Runner, Stopped};
use crate::execution::Ending;
use crate::finding::OtherProblem;
use crate::problems;

/// Large enough that no answer is right by chance.
const STEPS: u64 = 40;
/// A program that misreads its input may never end.
const SECONDS: f64 = 1.0;

async fn try_on(runner: &Runner, problem: Problem) -> Result<Option<OtherProblem>, Stopped> {
    let mut is_solved = true;
    for (seed, &size) in (1..).zip(problems::rulebook(problem).probes().iter().rev().take(3)) {
        let input = random_input(Recipe { problem, size: Size { steps: STEPS, ..size }, seed });
        let Some(case) = input.and_then(Case::of) else { return Ok(None) };
        let tried = runner.attempt_within(SECONDS, &case).await?;
        if !tried.ended(Ending::Finished) || tried.execution.output.trim().is_empty() {
            return Ok(None);
        }
        is_solved &= tried.is_answer_right();
    }
    Ok(Some(OtherProblem { problem, is_solved }))
}

pub(super) async fn find(
    runner: &Runner,
    results: &Results,
) -> Result<Option<OtherProblem>, Stopped> {
    let is_ever_right =
        results.ran().any(|own| own.is_answer_right() && own.examined.is_distinctive);
    // Each try of a program that has to be stopped would cost the whole time limit.
    let ends = |own: &Attempt| own.ended(Ending::Finished) || own.ended(Ending::Crashed);
    if is_ever_right || !results.ran().all(ends) {
        return Ok(None);
    }
    let mut runs_on = Vec::new();
    let all = problems::ALL.iter().flat_map(|rulebook| rulebook.editions());
    for &problem in all.filter(|&&other| other != results.problem) {
        match try_on(runner, problem).await? {
            Some(found) if found.is_solved => return Ok(Some(found)),
            found => runs_on.extend(found),
        }
    }
    let always_crashes = results.ran().all(|own| own.ended(Ending::Crashed));
    Ok(runs_on.pop().filter(|_| always_crashes && runs_on.is_empty()))
}
