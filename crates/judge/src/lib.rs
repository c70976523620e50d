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

mod answer;
mod bindings;
mod own_run;
mod reading;
mod record;
mod report;
mod roles;
mod rounds;
mod score;
mod table;
mod trace;
mod trial;
mod verdict;

pub use answer::answer_among;
pub use report::*;
pub use trial::{Probe, TracedRun, probes, trace_request};

use dice_engine::Error;
use table::Columns;
use trace::Trace;
use trial::Trial;

/// What the runs of one program show. The step is that of `failing`; roles and rules rest on all.
pub fn locate(failing: &TracedRun, probes: &[TracedRun]) -> Result<Located, Error> {
    let runs = || [failing].into_iter().chain(probes);
    let trials = runs().map(Trial::new).collect::<Result<Vec<_>, _>>()?;

    let mut columns = Columns::default();
    let traces = runs().map(|run| Trace::parse(run.trace.as_deref(), &mut columns));
    let (tables, unreadable_trace) = match traces.collect::<Result<Vec<_>, _>>() {
        Ok(traces) => (rounds::tables(&trials, &traces, &columns), None),
        Err(fault) => (Vec::new(), Some(fault)),
    };
    let located = verdict::conclude(&trials[0], &reading::best(&tables));
    Ok(Located { unreadable_trace, ..located })
}
