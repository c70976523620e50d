//! Judges runs that were made elsewhere. Nothing more can be asked of the program.

use dice_engine::Problem;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::attempt::{Attempt, Case, traced};
use super::first_wrong::{hides_fault, revealing};
use super::results::Results;
use super::test_cases;
use crate::execution::{Examination, Execution, SourceFacts};
use crate::finding::{Basis, Finding, NoLine};
use crate::locator::locate;

#[derive(Deserialize, Tsify)]
pub struct FinishedRun {
    pub input: String,
    pub execution: Execution,
}

impl FinishedRun {
    fn attempt(&self) -> Option<Attempt> {
        Some(Attempt::of(Case::of(self.input.clone())?, self.execution.clone()))
    }
}

/// As Java's self-checking file makes them.
#[derive(Deserialize, Tsify)]
pub struct FinishedRuns {
    pub problem: Problem,
    pub source: SourceFacts,
    /// One for each case of the test set, in order. `None` where it was not run.
    pub tests: Vec<Option<Execution>>,
    /// The smallest failing case, in the test set or not, with its trace.
    #[serde(default)]
    pub failing: Option<FinishedRun>,
    pub probes: Vec<FinishedRun>,
    #[serde(default)]
    pub untraced: Option<NoLine>,
}

pub(crate) fn finding_of_runs(runs: FinishedRuns) -> Finding {
    let cases = test_cases(runs.problem);
    let mut results = Results::new(runs.problem, Basis::TestSet, cases.len(), runs.source);
    for (index, (case, execution)) in cases.into_iter().zip(runs.tests).enumerate() {
        if let Some(execution) = execution {
            results.add_test(index, Attempt::of(case, execution));
        }
    }
    // A tiny case may fail only by its debug prints, where a larger one has a wrong answer.
    let has_fault = results.failure.as_ref().is_some_and(|own| !own.fails_in_form_only());
    let smallest = runs.failing.and_then(|run| run.attempt()).filter(Attempt::has_failed);
    if let Some(smallest) = smallest.filter(|own| !has_fault || !own.fails_in_form_only()) {
        results.fail_on(smallest);
    }
    results.examination =
        Examination { is_traceable: true, untraced: runs.untraced, ..Examination::default() };
    (results.is_examined, results.is_confirmed) = (true, true);

    if let Some(failure) = results.failure.clone().filter(Attempt::may_have_wrong_step) {
        let probed: Vec<_> =
            runs.probes.iter().map(|run| traced(&run.input, run.execution.clone())).collect();
        results.located =
            locate(&traced(&failure.case.input, failure.execution), &probed).unwrap_or_default();
        let mut clearer = revealing(&probed).filter_map(|(index, located)| {
            Some((runs.probes[index].attempt().filter(Attempt::may_have_wrong_step)?, located))
        });
        if hides_fault(&results.located)
            && let Some((probe, located)) = clearer.next()
        {
            results.fail_on(probe);
            results.located = located;
        }
    }
    results.finding()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PastedFinding {
    #[serde(flatten)]
    pub finding: Finding,
    /// The known mistakes that print this answer, also where it says too little to name them.
    pub guesses: Vec<&'static str>,
    /// The limit on steps, where the input is too long for mistakes to be tried.
    pub too_long_above: Option<u64>,
}

/// All that an output shows without its program.
pub(crate) fn finding_of_output(case: Case, output: String) -> PastedFinding {
    let limit = dice_engine::playground::MOST_DIAGNOSED_STEPS;
    let too_long_above = (case.run.steps() > limit).then_some(limit);
    let mut results =
        Results::new(case.run.problem(), Basis::PastedOutput, 1, SourceFacts::default());
    results.add_test(0, Attempt::of(case, Execution { output, ..Execution::default() }));
    results.is_confirmed = true;
    PastedFinding { finding: results.finding(), guesses: results.printing_alike(), too_long_above }
}
