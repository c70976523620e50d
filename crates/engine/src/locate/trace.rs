//! What is asked of www/src/python/tracer.py, what it replies, and the tables made of that.

use serde::{Deserialize, Serialize};

use super::table::{Cell, LARGEST_NUMBER, Seen, Sheet, Table, root_of};
use super::truth::{Play, Truth};

/// Work is counted in lines run and values kept. This much takes Pyodide a few seconds.
const MOST_WORK: usize = 1_000_000;
const PROBE_WORK: usize = 30_000;

#[derive(Clone, Debug, Serialize)]
pub struct Request {
    /// The line of the one site to record; all of them if `None`.
    site: Option<usize>,
    /// A site with more passes, or more rows in one, is not the one that takes the steps.
    passes: usize,
    rows: usize,
    work: usize,
    /// A step that takes more work than this is taken to be endless.
    patience: usize,
    watch: Option<Watch>,
}

/// Asks which line last wrote a variable before a row.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Watch {
    pub variable: String,
    pub pass: usize,
    pub row: usize,
}

impl Request {
    pub(super) fn new(truth: &Truth, site: Option<usize>, watch: Option<Watch>) -> Self {
        let (rows, columns) = truth.size();
        Self {
            site,
            passes: if truth.play == Play::Stacked { 12 } else { 1 },
            // A bounce may take a round of its own.
            rows: if truth.play == Play::SelfSteered { 2 * truth.last } else { truth.last } + 4,
            work: if site.is_some() { MOST_WORK } else { PROBE_WORK },
            patience: PROBE_WORK + 500 * rows * columns,
            watch,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Trace {
    sites: Vec<Site>,
    pub(super) ending: Ending,
    pub(super) write: Option<Write>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Ending {
    /// The program finished or crashed.
    Ended,
    Stuck,
    /// The request's limits were reached, which says nothing about the program.
    Cut,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Write {
    pub line: usize,
    pub stale: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
enum Value {
    Number(i64),
    Word(String),
}

/// A loop or a recursive function, with the values in reach each time that it came round.
#[derive(Clone, Debug, Deserialize)]
struct Site {
    line: usize,
    names: Vec<String>,
    carried: Vec<String>,
    passes: Vec<Vec<Vec<Option<Value>>>>,
    /// The pass and row that each `continue` led to.
    continued: Vec<(usize, usize)>,
}

/// One way that a site's rows may stand for steps.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub site: usize,
    /// 1 where the first step is taken before the loop.
    first_step: usize,
    variant: Variant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Plain,
    /// A round that ends in `continue` only turned the die at a wall.
    Retries,
    /// All six towers grow in one pass, in lists indexed from `first`.
    SideBySide {
        first: usize,
    },
}

impl Layout {
    pub fn all<'a>(play: Play, traces: impl Iterator<Item = &'a Trace>) -> Vec<Self> {
        let sites: Vec<&Site> = traces.flat_map(|trace| &trace.sites).collect();
        let mut lines: Vec<usize> = sites.iter().map(|site| site.line).collect();
        lines.sort_unstable();
        lines.dedup();
        let mut layouts = Vec::new();
        for line in lines {
            let mut own = sites.iter().filter(|site| site.line == line);
            let mut variants = vec![Variant::Plain];
            match play {
                Play::SelfSteered if own.any(|site| !site.continued.is_empty()) => {
                    variants.push(Variant::Retries)
                }
                Play::Stacked if own.all(|site| site.passes.len() == 1) => {
                    variants.extend([0, 1].map(|first| Variant::SideBySide { first }));
                }
                _ => {}
            }
            let first_steps = if play == Play::Commanded { 0..1 } else { 0..2 };
            for first_step in first_steps {
                layouts.extend(variants.iter().map(|&variant| Self {
                    site: line,
                    first_step,
                    variant,
                }));
            }
        }
        layouts
    }

    pub fn table<'a>(self, play: Play, runs: &[(Seen<'a>, &Trace)]) -> Table<'a> {
        let mut table = Table::new(play, false);
        for (seen, trace) in runs {
            let Some(site) = trace.sites.iter().find(|site| site.line == self.site) else {
                continue;
            };
            for pass in 0..site.passes.len() {
                match self.variant {
                    Variant::SideBySide { first } => {
                        (first..first + 6).for_each(|index| {
                            self.add_sheet(&mut table, seen, site, pass, Some(index))
                        });
                    }
                    _ => self.add_sheet(&mut table, seen, site, pass, None),
                }
            }
        }
        table
    }

    /// With an `index`, only that item of each list is taken, and stands for the list.
    fn add_sheet<'a>(
        self,
        table: &mut Table<'a>,
        seen: &Seen<'a>,
        site: &Site,
        pass: usize,
        index: Option<usize>,
    ) {
        let mut sheet = Sheet::new(seen, pass, (self.first_step..=seen.truth.last).collect());
        let is_step = |row: &usize| {
            self.variant != Variant::Retries || !site.continued.contains(&(pass, *row))
        };
        let origins: Vec<usize> = (0..site.passes[pass].len()).filter(is_step).collect();
        let item = index.map(|index| format!("[{index}]"));
        for (place, name) in site.names.iter().enumerate() {
            let key = match &item {
                Some(item) if name.contains(item) => name.replacen(item, "[]", 1),
                Some(_) => continue,
                None => name.clone(),
            };
            let column =
                table.column(&key, site.carried.iter().any(|carried| carried == root_of(name)));
            if item.is_some() {
                sheet.labels.insert(column, name.clone());
            }
            for (row, &origin) in origins.iter().enumerate() {
                let value = match site.passes[pass][origin].get(place) {
                    Some(&Some(Value::Number(number)))
                        if number.unsigned_abs() <= LARGEST_NUMBER =>
                    {
                        number
                    }
                    Some(Some(Value::Word(word))) => table.word(word),
                    _ => continue,
                };
                sheet.set(column, row, Cell { value, origin });
            }
        }
        if !sheet.steps.is_empty() {
            table.sheets.push(sheet);
        }
    }
}
