//! Lines a program's values up with the rules, and finds where they part.
//!
//! ```text
//!                                                          ┌─▶ each rule's state
//! trace ─▶ rounds ─▶ tables ─▶ readings ─▶ checks ─▶ score ┼─▶ the first wrong step
//!                                                          └─▶ the program's own run
//! ```
//!
//! A *table* has a column for each variable and a row for each step. A *reading* says which columns
//! play which *role*, such as the position or the die. Under a reading, each value has a *check*:
//! the true rule, applied to the program's own values of the step before. So one fault spoils only
//! its own checks, and the reading whose checks score best is the program's meaning even where its
//! very first step is wrong. Only what all close rivals agree on is reported.

pub(crate) mod by_fix;
pub(crate) mod check;
mod own_run;
pub(crate) mod reading;
pub(crate) mod report;
pub(crate) mod roles;
pub(crate) mod rounds;
pub(crate) mod score;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trace;
pub(crate) mod trial;
pub(crate) mod verdict;

use dice_engine::Error;
use report::Located;
use table::Columns;
use trace::Trace;
use trial::{TracedRun, Trial};
use verdict::Doubt;

/// What the runs of one program show. The step is that of `failing`; roles and rules rest on all.
pub(crate) fn locate(failing: &TracedRun, probes: &[TracedRun]) -> Result<Located, Error> {
    locate_heeding(|_| true, failing, probes)
}

/// Tests leave a doubt out, to show the false claim that it prevents.
pub(crate) fn locate_heeding(
    is_heeded: impl Fn(&Doubt) -> bool,
    failing: &TracedRun,
    probes: &[TracedRun],
) -> Result<Located, Error> {
    let runs: Vec<&TracedRun> = [failing].into_iter().chain(probes).collect();
    let trials = runs.iter().copied().map(Trial::new).collect::<Result<Vec<_>, _>>()?;
    let mut columns = Columns::default();
    let (tables, unreadable_trace) = match traces_of(runs, &mut columns) {
        Ok(traces) => (rounds::tables(&trials, &traces, &columns), None),
        Err(fault) => (Vec::new(), Some(fault)),
    };
    let doubts = doubts_of(&trials[0], is_heeded);
    let located = verdict::conclude(&trials[0], &reading::best(&tables), &doubts);
    Ok(Located { unreadable_trace, ..located })
}

/// Where the fix shows nothing, no reading of the original is to be trusted either.
pub(crate) fn locate_by_fix(runs: &[TracedRun], fixed: &[TracedRun]) -> Result<Located, Error> {
    let [trials, fixed_trials] =
        [runs, fixed].map(|own| own.iter().map(Trial::new).collect::<Result<Vec<_>, _>>());
    let (trials, fixed_trials) = (trials?, fixed_trials?);
    let by_fix = || {
        let mut columns = Columns::default();
        let fixed_traces = traces_of(fixed, &mut columns).ok()?;
        let traces = traces_of(runs, &mut columns).ok()?;
        let fixed_tables = rounds::tables(&fixed_trials, &fixed_traces, &columns);
        let right = *reading::best(&fixed_tables).first()?;
        let table = rounds::table(&trials, &traces, &columns, right.table.layout)?;
        by_fix::conclude(right, &table, &doubts_of(&trials[0], |_| true))
    };
    Ok(by_fix().unwrap_or_else(|| verdict::conclude(&trials[0], &[], &[])))
}

fn traces_of<'a>(
    runs: impl IntoIterator<Item = &'a TracedRun>,
    columns: &mut Columns,
) -> Result<Vec<Trace>, String> {
    runs.into_iter().map(|run| Trace::parse(run.trace.as_deref(), columns)).collect()
}

fn doubts_of(trial: &Trial, is_heeded: impl Fn(&Doubt) -> bool) -> Vec<&'static Doubt> {
    let all = verdict::DOUBTS.iter().chain(trial.rulebook.doubts());
    all.filter(|doubt| is_heeded(doubt)).collect()
}
