//! Makes the runs that the locator needs, and chooses a case that shows what it finds.

use dice_engine::playground::{Edit, edit};

use super::attempt::{Attempt, Case};
use super::results::Results;
use super::runner::{Progress, Request, Runner, Stopped};
use crate::execution::Ending;
use crate::finding::{Basis, Verdict};
use crate::locator::locate;
use crate::locator::report::{FirstWrong, Kind, Located, RuleState};
use crate::locator::trial::{TracedRun, probes};
use crate::problems::rulebook;

/// After so long no further probe is begun, and after as long again no shorter input.
const PATIENCE_SECONDS: f64 = 3.0;
const LEAST_PROBES: usize = 2;

fn first_steps(case: &Case, from: usize) -> Option<Case> {
    match case.run.steps() as usize - from {
        0 => Some(case.clone()),
        count => Case::of(edit(&case.input, 0, Edit::RemoveSteps { from, count })?),
    }
}

/// A rule is crossed on some probe, and the failing case does not show it: there are two faults,
/// a wall hides the wrong value, or the program prints nothing yet and so fails on any case.
pub(super) fn hides_fault(located: &Located) -> bool {
    let shown = located.first_wrong.as_ref().and_then(|wrong| wrong.rule);
    let is_hidden =
        located.rules.iter().any(|own| own.state == RuleState::Wrong && Some(own.rule) != shown);
    is_hidden && located.wrong_value().is_none()
}

/// The probes on which a rule gives a wrong value, each with what it shows as the failing case.
pub(super) fn revealing(probed: &[TracedRun]) -> impl Iterator<Item = (usize, Located)> {
    (0..probed.len()).filter_map(|index| {
        let others = [&probed[..index], &probed[index + 1..]].concat();
        let located = locate(&probed[index], &others).ok()?;
        located.wrong_value()?.rule?;
        Some((index, located))
    })
}

/// The fewest first steps of a probe that fail, and show a wrong value.
async fn clearer_failure(
    runner: &Runner,
    probed: &[TracedRun],
) -> Result<Option<(Attempt, Located)>, Stopped> {
    for (index, located) in revealing(probed) {
        let Some(probe) = Case::of(probed[index].input.clone()) else { continue };
        let wrong_step = located.first_wrong.map_or(1, |wrong| wrong.step.max(1));
        let lengths = wrong_step..=probe.run.steps() as usize;
        for case in lengths.filter_map(|steps| first_steps(&probe, steps)) {
            let tried = runner.attempt(&case).await?;
            if !tried.ended(Ending::Finished) {
                return Ok(None);
            }
            if !tried.is_answer_right()
                && let Ok(located) = locate(&runner.trace(&case).await?, probed)
                && located.wrong_value().is_some()
            {
                return Ok(Some((tried, located)));
            }
        }
    }
    Ok(None)
}

/// The fewest of a failing input's first steps after which the answer is wrong.
async fn fewest_wrong_steps(runner: &Runner, case: &Case) -> Result<Option<usize>, Stopped> {
    // Where each move prints, a wrong line stays wrong. A wrong total may come right again.
    let stays_wrong = rulebook(case.run.problem()).prints_each_step();
    let time_left = runner.timer(PATIENCE_SECONDS);
    let (mut right, mut wrong) = (0, case.run.steps() as usize);
    while right + 1 < wrong {
        let steps = if stays_wrong { right.midpoint(wrong) } else { right + 1 };
        let Some(shorter) = first_steps(case, steps).filter(|_| time_left() > 0.0) else {
            return Ok(None);
        };
        let tried = runner.attempt(&shorter).await?;
        // A program may crash on an input too short for it, which says nothing of its output.
        if !tried.ended(Ending::Finished) {
            return Ok(None);
        }
        *(if tried.is_answer_right() { &mut right } else { &mut wrong }) = steps;
    }
    Ok(Some(wrong).filter(|&wrong| wrong > 0))
}

pub(super) async fn find(runner: &Runner, results: &mut Results) -> Result<(), Stopped> {
    let is_worth_a_look = |own: &Attempt| {
        !own.fails_in_form_only() && !own.ended(Ending::Unrunnable) && own.bad_index.is_none()
    };
    let Some(failure) = results.failure.clone().filter(is_worth_a_look) else { return Ok(()) };
    runner.ask::<()>(Request::Found { finding: Box::new(results.finding()), last: false }).await?;
    runner.report(Progress::Locating).await?;
    let (input, execution) = (failure.case.input.clone(), failure.execution.clone());
    results.examination = runner.ask(Request::Examine { input, execution }).await?;
    results.is_examined = true;
    if !failure.may_have_wrong_step() {
        return Ok(());
    }

    let examination = &results.examination;
    let may_change_case = results.basis == Basis::TestSet
        && failure.is(Verdict::Wrong)
        && examination.bad_index.is_none()
        && examination.missing_return_line.is_none();
    if examination.is_traceable {
        let time_left = runner.timer(PATIENCE_SECONDS);
        let failing = runner.trace(&failure.case).await?;
        let mut probed = Vec::new();
        for case in probes(results.problem).into_iter().filter_map(|probe| Case::of(probe.input)) {
            if failing.trace.is_some() && (probed.len() < LEAST_PROBES || time_left() > 0.0) {
                probed.push(runner.trace(&case).await?);
            }
        }
        results.located = locate(&failing, &probed).unwrap_or_default();
        if may_change_case
            && hides_fault(&results.located)
            && let Some((clearer, located)) = clearer_failure(runner, &probed).await?
        {
            results.fail_on(clearer);
            results.located = located;
        }
    }
    if results.located.first_wrong.is_none()
        && !results.is_unfinished()
        && failure.is(Verdict::Wrong)
    {
        let step = fewest_wrong_steps(runner, &failure.case).await?;
        results.located.first_wrong =
            step.map(|step| FirstWrong { step, tower: None, rule: None, kind: Kind::Shorter });
    }
    Ok(())
}
