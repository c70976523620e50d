//! Reads a tracer's reply, as docs/tracing.md describes it.

use std::collections::BTreeMap;

use crate::locator::table::{Column, ColumnId, Columns, Entry, LARGEST_NUMBER};

/// Time is counted in marks.
pub(crate) type Time = usize;

/// One go through a loop, or one descent of a recursion.
#[derive(Clone, Default)]
pub(crate) struct Pass {
    /// When each round began and, if it was left, when that was.
    pub times: Vec<Time>,
    pub is_left: bool,
}

#[derive(Default)]
pub(crate) struct Site {
    pub passes: Vec<Pass>,
    pub marks: usize,
    /// Passes that are under way, as places in `passes`.
    open: Vec<usize>,
    /// When each call that is under way began.
    calls: Vec<Time>,
    is_descending: bool,
}

impl Site {
    fn mark(&mut self, kind: &str, now: Time) -> Option<()> {
        self.marks += 1;
        match kind {
            "enter" => {
                self.open.push(self.passes.len());
                self.passes.push(Pass::default());
            }
            "round" => self.passes[*self.open.last()?].times.push(now),
            "leave" => {
                let pass = &mut self.passes[self.open.pop()?];
                pass.times.push(now);
                pass.is_left = true;
            }
            "call" => {
                self.calls.push(now);
                self.is_descending = true;
            }
            "return" => {
                self.end_descent(Some(now));
                self.calls.pop()?;
            }
            _ => return None,
        }
        Some(())
    }

    /// A recursion's pass is the calls that led to one which made no other.
    fn end_descent(&mut self, left: Option<Time>) {
        if std::mem::take(&mut self.is_descending) {
            let times = self.calls.iter().copied().chain(left).collect();
            self.passes.push(Pass { times, is_left: left.is_some() });
        }
    }
}

#[derive(Default)]
pub(crate) struct Trace {
    /// For each column, its changes in order of time.
    pub changes: Vec<Vec<(Time, Entry)>>,
    pub sites: BTreeMap<u64, Site>,
    pub end: Time,
    pub was_cut: bool,
    /// For each of the tracer's ids, its column and that of its list's sum.
    paths: Vec<(ColumnId, Option<ColumnId>)>,
}

impl Trace {
    /// A run that was not traced has an empty trace. The error names the line that breaks the protocol.
    pub fn parse(text: Option<&str>, columns: &mut Columns) -> Result<Self, String> {
        let mut trace = Self::default();
        // A crash may cut the last line short.
        let lines = text.unwrap_or("").split_inclusive('\n').filter(|line| line.ends_with('\n'));
        for (index, line) in lines.map(str::trim_end).enumerate() {
            let is_read =
                if index == 0 { line == "trace 1" } else { trace.read(line, columns).is_some() };
            if !is_read {
                return Err(format!("line {}: {line:.60}", index + 1));
            }
        }
        trace.sites.values_mut().for_each(|site| site.end_descent(None));
        Ok(trace)
    }

    fn read(&mut self, line: &str, columns: &mut Columns) -> Option<()> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["path", id, scope, name, ref parts @ ..] if id.parse() == Ok(self.paths.len()) => {
                self.paths.push(path_columns(scope, name, parts, columns));
            }
            ["set", id, value, line] => {
                let value = match value.strip_prefix('\'') {
                    Some(word) => Some(columns.word(word)),
                    None if value == "-" => None,
                    None => {
                        let number: i128 = value.parse().ok()?;
                        (number.unsigned_abs() <= LARGEST_NUMBER.into()).then_some(number as i64)
                    }
                };
                let (column, sum) = *self.paths.get(id.parse::<usize>().ok()?)?;
                let line = line.parse().ok()?;
                if let Some(sum) = sum {
                    let total = self.latest(sum) + value.unwrap_or(0) - self.latest(column);
                    self.set(sum, Entry { value: Some(total), line });
                }
                self.set(column, Entry { value, line });
            }
            ["end"] => {}
            ["cut"] => self.was_cut = true,
            [kind, site] => {
                self.sites.entry(site.parse().ok()?).or_default().mark(kind, self.end)?;
                self.end += 1;
            }
            _ => return None,
        }
        Some(())
    }

    fn latest(&self, column: ColumnId) -> i64 {
        let last = self.changes.get(column).and_then(|changes| changes.last());
        last.and_then(|(_, entry)| entry.value).unwrap_or(0)
    }

    fn set(&mut self, column: ColumnId, entry: Entry) {
        self.changes.resize(self.changes.len().max(column + 1), Vec::new());
        self.changes[column].push((self.end, entry));
    }

    /// What a column holds at `time`, and since when.
    pub fn at(&self, column: ColumnId, time: Time) -> Option<(Time, Entry)> {
        let changes = self.changes.get(column)?;
        changes[..changes.partition_point(|change| change.0 <= time)].last().copied()
    }
}

fn indexes_in(part: &str) -> Option<Vec<i64>> {
    part.strip_prefix('[')?.strip_suffix(']')?.split(',').map(|index| index.parse().ok()).collect()
}

/// A path's column. Many programs add up a list of scores at the end, so a list has one for its sum.
fn path_columns(
    scope: &str,
    name: &str,
    parts: &[&str],
    columns: &mut Columns,
) -> (ColumnId, Option<ColumnId>) {
    let (mut leading, mut indexes) = (parts, Vec::new());
    while let Some((last, rest)) = leading.split_last()
        && let Some(own) = indexes_in(last).filter(|own| own.len() + indexes.len() <= 2)
    {
        indexes.splice(..0, own);
        leading = rest;
    }
    let variable = columns.text_id(&format!("{scope} {name}"));
    let array_name = format!("{name}{}", leading.concat());
    let mut add = |name: String, array_name: &str, indexes: Vec<i64>, is_sum| {
        let array = columns.text_id(&format!("{scope} {array_name}"));
        columns.id(Column { name, variable, array, indexes, is_sum })
    };
    let is_list = indexes.len() == 1;
    let column =
        add(format!("{name}{}", parts.concat().replace(',', ", ")), &array_name, indexes, false);
    let sum_name = format!("sum({array_name})");
    (column, is_list.then(|| add(sum_name.clone(), &sum_name, Vec::new(), true)))
}
