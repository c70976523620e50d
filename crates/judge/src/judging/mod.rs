//! Chooses each run: the cases, then a smaller failure, then the traces that show its first wrong step.

pub(crate) mod attempt;
pub(crate) mod crash;
pub(crate) mod elsewhere;
mod first_wrong;
mod other_problem;
pub(crate) mod results;
pub(crate) mod runner;

use std::collections::BTreeSet;

use dice_engine::Problem;
use dice_engine::playground::{simpler, test_set, tiny_cases};
use serde::Deserialize;
use tsify::Tsify;

use crate::execution::{BadIndex, Ending, SourceFacts};
use crate::finding::{Basis, Finding, Verdict};
use attempt::{Attempt, Case};
use results::Results;
use runner::{Progress, Request, Runner, Stopped};

/// Once a failure is known and no mistake fits, the other cases only add to the count.
const AFTER_FAILURE_SECONDS: f64 = 1.0;
const TINY_CASES_SECONDS: f64 = 1.0;
const SHRINK_SECONDS: f64 = 3.0;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub problem: Problem,
    pub source: SourceFacts,
    /// One valid input of the problem, to be run as it is in place of the test set.
    #[serde(default)]
    pub input: Option<String>,
    /// To prove a fix: the tiny cases are made from this, and all are run however long they take.
    /// A failure is not looked into.
    #[serde(default)]
    pub fresh_seed: Option<u32>,
}

pub(crate) fn test_cases(problem: Problem) -> Vec<Case> {
    test_set(problem).into_iter().filter_map(|test| Case::of(test.input)).collect()
}

pub(crate) async fn judge(runner: &Runner, task: Task) -> Finding {
    let (basis, cases) = match task.input {
        Some(input) => (Basis::OneInput, Vec::from_iter(Case::of(input))),
        None => (Basis::TestSet, test_cases(task.problem)),
    };
    let results = Results::new(task.problem, basis, cases.len(), task.source);
    let mut judging = Judging { runner, results };
    let (Ok(()) | Err(Stopped)) = judging.run_all(&cases, task.fresh_seed).await;
    judging.results.finding()
}

struct Judging<'a> {
    runner: &'a Runner,
    results: Results,
}

impl Judging<'_> {
    async fn run_all(&mut self, cases: &[Case], fresh_seed: Option<u32>) -> Result<(), Stopped> {
        self.run_cases(cases).await?;
        self.confirm_pass(fresh_seed).await?;
        if fresh_seed.is_some() {
            return Ok(());
        }
        if self.results.basis == Basis::TestSet && self.results.failure.is_some() {
            self.results.other_problem = other_problem::find(self.runner, &self.results).await?;
            if self.results.other_problem.is_some() {
                return Ok(());
            }
            self.shrink().await?;
        }
        first_wrong::find(self.runner, &mut self.results).await
    }

    async fn run_cases(&mut self, cases: &[Case]) -> Result<(), Stopped> {
        let mut time_left = None;
        for (index, case) in cases.iter().enumerate() {
            if self.results.is_settled() {
                let time_left = time_left.get_or_insert(self.runner.timer(AFTER_FAILURE_SECONDS));
                if case.is_large() || time_left() < 0.0 {
                    continue;
                }
            }
            let tried = self.runner.attempt(case).await?;
            let (is_unrunnable, is_endless) =
                (tried.ended(Ending::Unrunnable), tried.is(Verdict::Timeout));
            self.results.add_test(index, tried);
            self.runner.report(Progress::Running { ran: index + 1, all: cases.len() }).await?;
            if is_unrunnable || (is_endless && self.results.is_settled()) {
                break;
            }
        }
        Ok(())
    }

    /// A right output fails after a stray write, or a stray read of a container: elsewhere, either may crash.
    async fn check_indexes(&mut self, mut tried: Attempt) -> Result<Attempt, Stopped> {
        if tried.is(Verdict::Passed) {
            let input = tried.case.input.clone();
            let strays: Vec<BadIndex> = self.runner.ask(Request::Strays { input }).await?;
            let is_harmful = |own: &&BadIndex| own.is_write || own.is_container == Some(true);
            tried.bad_index = strays.iter().find(is_harmful).cloned();
            tried.verdict =
                Some(if tried.bad_index.is_some() { Verdict::Error } else { Verdict::Passed });
            let pass = &mut self.results.pass;
            pass.stray_read = pass.stray_read.take().or(strays.into_iter().next());
        }
        Ok(tried)
    }

    /// Right outputs on the cases are not yet a pass.
    async fn confirm_pass(&mut self, fresh_seed: Option<u32>) -> Result<(), Stopped> {
        if self.results.failure.is_some() || self.results.count(Some(Verdict::Passed)) == 0 {
            return Ok(());
        }
        let ran: Vec<Attempt> = self.results.ran().cloned().collect();
        let count = ran.len();
        for (index, tried) in ran.into_iter().enumerate() {
            let checked = self.check_indexes(tried).await?;
            self.results.add_test(index, checked);
        }
        let time_left = self.runner.timer(fresh_seed.map_or(TINY_CASES_SECONDS, |_| f64::INFINITY));
        let tiny = tiny_cases(self.results.problem, fresh_seed.unwrap_or(0));
        for case in tiny.into_iter().filter_map(Case::of) {
            if self.results.failure.is_some()
                || self.results.basis != Basis::TestSet
                || time_left() < 0.0
            {
                break;
            }
            let tried = self.check_indexes(self.runner.attempt(&case).await?).await?;
            self.results.pass.tiny_passed += usize::from(tried.is(Verdict::Passed));
            if tried.has_failed() {
                self.results.add_test(count, tried);
            }
        }
        self.results.is_confirmed = true;
        Ok(())
    }

    /// Keeps a simpler input only if it fails in the same way.
    async fn shrink(&mut self) -> Result<(), Stopped> {
        // Each try of a program that has to be stopped would cost the whole time limit.
        let can_shrink = |own: &Attempt| {
            !own.is(Verdict::Timeout) && !own.ended(Ending::Unrunnable) && own.bad_index.is_none()
        };
        let Some(mut smallest) = self.results.failure.clone().filter(can_shrink) else {
            return Ok(());
        };
        self.runner.report(Progress::Shrinking).await?;
        let time_left = self.runner.timer(SHRINK_SECONDS);
        let mut seen = BTreeSet::from([smallest.case.input.clone()]);
        let mut index = 0;
        while time_left() > 0.0
            && let Some(case) = simpler(&smallest.case.run, index).and_then(Case::of)
        {
            index += 1;
            if !seen.insert(case.input.clone()) {
                continue;
            }
            let tried = self.runner.attempt_within(case.seconds().min(time_left()), &case).await?;
            // A run that outlasts our patience says nothing about the program.
            if tried.ended(Ending::Interrupted) {
                continue;
            }
            let is_alike = smallest.fails_like(&tried, &self.results.printing_alike());
            self.results.rule_out_by(&tried);
            if is_alike {
                self.results.shrink_to(tried.clone());
                (smallest, index) = (tried, 0);
            }
        }
        Ok(())
    }
}
