//! Makes tables of traces: one for each way that some site's rounds may stand for the steps.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::locator::table::{ColumnId, Columns, Ending, Entry, Sheet, Table};
use crate::locator::trace::{Pass, Time, Trace};
use crate::locator::trial::{Trial, most_marks};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    pub site: u64,
    /// 1 where the first die is placed, or the first move made, before the loop.
    pub first_step: usize,
    /// Where a bounce takes a round of its own, a column that changes only in the other rounds.
    pub clock: Option<ColumnId>,
    /// Where all six towers grow in one pass, the first of their indexes in each list.
    pub first_index: Option<i64>,
}

impl Layout {
    pub fn plain(site: u64) -> Self {
        Self { site, first_step: 0, clock: None, first_index: None }
    }
}

pub(crate) struct Runs<'a, 'b> {
    trials: &'a [Trial<'a>],
    traces: &'b [Trace],
    columns: Rc<Columns>,
}

pub(crate) fn tables<'a>(
    trials: &'a [Trial<'a>],
    traces: &[Trace],
    columns: &Columns,
) -> Vec<Table<'a>> {
    let runs = Runs { trials, traces, columns: Rc::new(columns.clone()) };
    let layouts = traces[0].sites.keys().flat_map(|&site| trials[0].rulebook.layouts(&runs, site));
    layouts.filter_map(|layout| runs.table(layout)).collect()
}

pub(crate) fn table<'a>(
    trials: &'a [Trial<'a>],
    traces: &[Trace],
    columns: &Columns,
    layout: Layout,
) -> Option<Table<'a>> {
    Runs { trials, traces, columns: Rc::new(columns.clone()) }.table(layout)
}

impl<'a> Runs<'a, '_> {
    fn passes(&self, site: u64) -> impl Iterator<Item = (usize, &[Pass])> {
        let sites = self.traces.iter().enumerate();
        sites.filter_map(move |(run, trace)| Some((run, trace.sites.get(&site)?.passes.as_slice())))
    }

    pub fn is_one_pass(&self, site: u64) -> bool {
        self.passes(site).all(|(_, passes)| passes.len() == 1)
    }

    /// The layout of a site that each run goes through once.
    pub fn single_pass(&self, site: u64) -> Option<Layout> {
        self.is_one_pass(site).then(|| Layout { clock: self.clock(site), ..Layout::plain(site) })
    }

    pub fn may_be_one_short(&self, site: u64) -> bool {
        self.passes(site).all(|(run, passes)| passes[0].times.len() <= self.trials[run].steps)
    }

    /// `None` unless there are more rounds than steps.
    fn clock(&self, site: u64) -> Option<ColumnId> {
        let left = || self.passes(site).filter(|(_, passes)| passes[0].is_left);
        let counts_steps = |&column: &ColumnId| {
            left().all(|(run, passes)| {
                ticks(&self.traces[run], column, &passes[0]).len() == self.trials[run].steps + 1
            })
        };
        let has_more =
            left().any(|(run, passes)| passes[0].times.len() > self.trials[run].steps + 2);
        (0..self.columns.all.len()).filter(|_| has_more).find(counts_steps)
    }

    fn table(&self, layout: Layout) -> Option<Table<'a>> {
        let mut sheets = Vec::new();
        let ids = 0..self.columns.all.len();
        let leftovers: Vec<bool> = ids.map(|id| self.is_left_over(layout.site, id)).collect();
        for (run, passes) in self.passes(layout.site) {
            for pass in passes.iter().filter(|pass| !pass.times.is_empty()) {
                match layout.first_index {
                    None => sheets.push(self.sheet(layout, run, pass, &leftovers)),
                    Some(first) => {
                        let whole = self.sheet(layout, run, pass, &leftovers);
                        // A tower whose items never change is not being built.
                        let towers = (0..6).map(|tower| self.one_tower(&whole, first, tower));
                        sheets.extend(
                            towers.filter(|own| own.entries.iter().any(|all| all.len() > 1)),
                        );
                    }
                }
            }
        }
        Table::new(layout, self.columns.clone(), sheets)
    }

    /// Whether a column begins each pass with what the last one left, as a `top` set only in the loop does.
    fn is_left_over(&self, site: u64, column: ColumnId) -> bool {
        let mut gaps = self.passes(site).flat_map(|(run, passes)| {
            passes.windows(2).filter_map(move |pair| {
                let (since, _) = self.traces[run].at(column, *pair[1].times.first()?)?;
                Some(since <= *pair[0].times.last()?)
            })
        });
        gaps.next().is_some_and(|is_kept| is_kept && gaps.all(|is_kept| is_kept))
    }

    fn sheet(&self, layout: Layout, run: usize, pass: &Pass, leftovers: &[bool]) -> Sheet<'a> {
        let (trial, trace) = (&self.trials[run], &self.traces[run]);
        let mut times = layout.clock.map_or(pass.times.clone(), |clock| ticks(trace, clock, pass));
        let last = layout.first_step + times.len() - 1;
        let is_silenced = trace.sites[&layout.site].marks >= most_marks(&trial.run);
        let may_be_slow = trace.was_cut && !trial.has_ample_statements();
        let ending = if pass.is_left {
            Ending::Left
        } else if trial.finished || is_silenced || may_be_slow {
            Ending::Unknown
        } else {
            times.push(trace.end);
            Ending::Broken
        };
        let entries = |column: ColumnId| {
            let mut entries = vec![Entry::default(); layout.first_step];
            let mut before = None;
            for &time in &times {
                let (since, entry) = trace.at(column, time).unwrap_or_default();
                let is_new = before.replace(time).is_none_or(|before| since > before);
                entries.push(Entry { line: if is_new { entry.line } else { 0 }, ..entry });
            }
            if leftovers[column] {
                entries[layout.first_step] = Entry::default();
            }
            while let [.., earlier, last] = entries[..]
                && (last.value, last.line) == (earlier.value, 0)
            {
                entries.pop();
            }
            entries
        };
        let entries = (0..self.columns.all.len()).map(entries).collect();
        Sheet {
            trial,
            run,
            first: layout.first_step,
            last,
            ending,
            marks: times,
            entries,
            stands_for: BTreeMap::new(),
        }
    }

    /// The items of one tower, moved into the columns of the first.
    fn one_tower(&self, whole: &Sheet<'a>, first: i64, tower: i64) -> Sheet<'a> {
        let mut entries = vec![Vec::new(); self.columns.all.len()];
        let mut stands_for = BTreeMap::new();
        for (id, column) in self.columns.all.iter().enumerate() {
            let Some(rest) = column.indexes.strip_prefix(&[first]) else { continue };
            let item = |tower| self.columns.item(column.array, &[&[first + tower], rest].concat());
            if let Some(own) = item(tower).filter(|_| item(5).is_some()) {
                entries[id].clone_from(&whole.entries[own]);
                stands_for.insert(id, own);
            }
        }
        Sheet { entries, stands_for, marks: whole.marks.clone(), ..*whole }
    }
}

/// The first time of a pass, and each at which `column` has a new value.
fn ticks(trace: &Trace, column: ColumnId, pass: &Pass) -> Vec<Time> {
    let mut times = pass.times.clone();
    times.dedup_by_key(|time| trace.at(column, *time).and_then(|change| change.1.value));
    times
}
