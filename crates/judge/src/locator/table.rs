//! A program's values: a column for each variable, and a sheet of steps for each run or tower.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::locator::roles::map;
use crate::locator::rounds::Layout;
use crate::locator::score::{GARBAGE, MOST};
use crate::locator::trial::Trial;
use crate::problems::Rulebook;

/// Larger numbers are left out, so that no sum of values overflows.
pub(crate) const LARGEST_NUMBER: u64 = 1 << 40;
/// Words are kept as numbers from here up.
const FIRST_WORD: i64 = 1 << 50;

/// The scope of a global.
pub(crate) const GLOBAL: &str = "-";

pub(crate) type ColumnId = usize;

#[derive(Clone)]
pub(crate) struct Column {
    /// As the learner is shown it.
    pub name: String,
    /// The variable that it is part of: `cube` for `cube.faces[3]`.
    pub variable: usize,
    /// The array that it is an item of, and the last one or two indexes: `cube.faces`, and 3.
    pub array: usize,
    pub indexes: Vec<i64>,
    /// It is the sum of a list, which the program itself does not hold.
    pub is_sum: bool,
}

/// The columns and words of all the runs of one program.
#[derive(Clone, Default)]
pub(crate) struct Columns {
    pub all: Vec<Column>,
    ids: BTreeMap<(usize, Vec<i64>), ColumnId>,
    /// Variables, arrays and words, each known by its place here.
    texts: Vec<String>,
    text_ids: BTreeMap<String, usize>,
}

impl Columns {
    pub fn text_id(&mut self, text: &str) -> usize {
        if let Some(&id) = self.text_ids.get(text) {
            return id;
        }
        self.text_ids.insert(text.to_owned(), self.texts.len());
        self.texts.push(text.to_owned());
        self.texts.len() - 1
    }

    /// Adds the column if it is new.
    pub fn id(&mut self, column: Column) -> ColumnId {
        *self.ids.entry((column.array, column.indexes.clone())).or_insert_with(|| {
            self.all.push(column);
            self.all.len() - 1
        })
    }

    pub fn item(&self, array: usize, indexes: &[i64]) -> Option<ColumnId> {
        self.ids.get(&(array, indexes.to_vec())).copied()
    }

    pub fn scope(&self, column: ColumnId) -> &str {
        self.texts[self.all[column].variable].split(' ').next().unwrap_or_default()
    }

    /// Variables and arrays are kept as their scope, a space and their name.
    pub fn array_name(&self, column: ColumnId) -> &str {
        self.texts[self.all[column].array].rsplit(' ').next().unwrap_or_default()
    }

    pub fn word(&mut self, word: &str) -> i64 {
        FIRST_WORD + self.text_id(word) as i64
    }

    pub fn value_text(&self, value: i64) -> String {
        let word = usize::try_from(value - FIRST_WORD).ok().and_then(|id| self.texts.get(id));
        word.cloned().unwrap_or_else(|| value.to_string())
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub value: Option<i64>,
    /// The line of the source that changed it in this step, or 0.
    pub line: u32,
}

/// How a pass through the loop ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Left,
    /// The program crashed or hung in the step after the last. Its entries are what it held then.
    Broken,
    /// No more of it was recorded.
    Unknown,
}

pub(crate) struct Sheet<'a> {
    pub trial: &'a Trial<'a>,
    /// Which run of the program it is from. The failing one is 0.
    pub run: usize,
    /// The step after which the loop begins: 1 where the first is made before it.
    pub first: usize,
    /// The last step that the loop completed, which may be past the input's last.
    pub last: usize,
    pub ending: Ending,
    /// The mark of the trace at which each step was complete, from `first` on.
    pub marks: Vec<usize>,
    /// For each column, its entries by step. The last value holds from there on.
    pub entries: Vec<Vec<Entry>>,
    /// Where a column here holds another's values, as `sums[0]` does for the tower in `sums[4]`.
    pub stands_for: BTreeMap<ColumnId, ColumnId>,
}

impl Sheet<'_> {
    pub fn value(&self, column: ColumnId, step: usize) -> Option<i64> {
        let entries = self.entries.get(column)?;
        entries.get(step).or(entries.last())?.value
    }

    pub fn line(&self, column: ColumnId, step: usize) -> Option<u32> {
        Some(self.entries.get(column)?.get(step)?.line).filter(|&line| line > 0)
    }

    /// The last step of the input that was completed.
    pub fn steps(&self) -> usize {
        self.last.min(self.trial.steps)
    }

    pub fn values(&self, column: ColumnId) -> impl Iterator<Item = i64> {
        (0..=self.steps()).filter_map(move |step| self.value(column, step))
    }
}

pub(crate) struct Table<'a> {
    pub rulebook: &'static dyn Rulebook,
    pub layout: Layout,
    pub columns: Rc<Columns>,
    pub sheets: Vec<Sheet<'a>>,
    /// The columns that change from step to step. Of those that are always equal, only one.
    pub varying: Vec<ColumnId>,
    /// Not where the map was read wrongly, which makes right rules look wrong.
    pub holds_input: bool,
}

impl<'a> Table<'a> {
    /// `None` where the failing run has no sheet.
    pub fn new(layout: Layout, columns: Rc<Columns>, sheets: Vec<Sheet<'a>>) -> Option<Self> {
        let rulebook = sheets.first().filter(|sheet| sheet.run == 0)?.trial.rulebook;
        let mut table =
            Self { rulebook, layout, columns, sheets, varying: Vec::new(), holds_input: true };
        let mut seen = BTreeSet::new();
        let is_new = |&column: &ColumnId| {
            let values = table.places().map(|(sheet, step)| sheet.value(column, step));
            seen.insert(values.collect::<Vec<_>>())
        };
        // `start.row` goes before the constructor's parameter `row`.
        let is_part = |&column: &ColumnId| {
            table.column(column).name.ends_with(']') || table.column(column).name.contains('.')
        };
        let (parts, wholes): (Vec<_>, Vec<_>) =
            table.ids().filter(|&column| table.varies(column)).partition(is_part);
        let mut varying: Vec<ColumnId> = parts.into_iter().chain(wholes).filter(is_new).collect();
        varying.sort_unstable();
        table.varying = varying;
        table.holds_input =
            table.sheets[0].trial.size() == (0, 0) || map::of_input(&table).is_some();
        Some(table)
    }

    pub fn ids(&self) -> impl Iterator<Item = ColumnId> + use<> {
        0..self.columns.all.len()
    }

    pub fn column(&self, id: ColumnId) -> &Column {
        &self.columns.all[id]
    }

    pub fn name(&self, sheet: &Sheet, column: ColumnId) -> String {
        self.column(*sheet.stands_for.get(&column).unwrap_or(&column)).name.clone()
    }

    /// Each completed step of each sheet, the start included.
    pub fn places(&self) -> impl Iterator<Item = (&Sheet<'a>, usize)> {
        self.sheets.iter().flat_map(|sheet| (0..=sheet.steps()).map(move |step| (sheet, step)))
    }

    /// The same without the start.
    pub fn steps(&self) -> impl Iterator<Item = (&Sheet<'a>, usize)> {
        self.places().filter(|&(_, step)| step > 0)
    }

    /// The sheets of each run.
    pub fn runs(&self) -> impl Iterator<Item = &[Sheet<'a>]> {
        self.sheets.chunk_by(|a, b| a.run == b.run)
    }

    pub fn values(&self, column: ColumnId) -> impl Iterator<Item = i64> {
        self.sheets.iter().flat_map(move |sheet| sheet.values(column))
    }

    pub fn prints_only_zeros(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.trial.prints_only_zeros())
    }

    pub fn varies(&self, column: ColumnId) -> bool {
        self.sheets.iter().any(|sheet| {
            let mut values = sheet.values(column);
            values.next().is_some_and(|first| values.any(|value| value != first))
        })
    }

    /// As `i++` and `k--` do.
    pub fn counts_steps(&self, column: ColumnId) -> bool {
        // Python's `i` is not set before its loop, and does not go past the last round.
        let inner = self.steps().filter(|&(sheet, step)| 1 < step && step < sheet.last);
        let mut changes = inner.filter_map(|(sheet, step)| {
            Some(sheet.value(column, step)? - sheet.value(column, step - 1)?)
        });
        changes
            .next()
            .is_some_and(|first| first.abs() == 1 && changes.all(|change| change == first))
    }

    pub fn constants(&self) -> impl Iterator<Item = ColumnId> {
        self.ids().filter(|&column| !self.varies(column))
    }

    /// Whether it can hand a value from step to step: `x` exists before the loop, and `nx` does not.
    pub fn may_be_state(&self, column: ColumnId) -> bool {
        let is_set = |sheet: &Sheet| sheet.value(column, sheet.first).is_some();
        !self.column(column).is_sum && self.sheets.iter().all(is_set)
    }

    /// The same for the items of one array, the fields of one object, and all plain variables.
    pub fn family(&self, column: ColumnId) -> Option<usize> {
        let Column { name, variable, array, indexes, .. } = self.column(column);
        if indexes.is_empty() { name.contains('.').then_some(*variable) } else { Some(*array) }
    }

    pub fn are_beside(&self, a: ColumnId, b: ColumnId) -> bool {
        self.columns.scope(a) == self.columns.scope(b) && self.family(a) == self.family(b)
    }

    /// Whether it can be a coordinate or a heading.
    pub fn may_steer(&self, column: ColumnId) -> bool {
        // An item of `visited[r][c]` flips between 0 and 1 much as a coordinate moves.
        let is_in_grid = self.column(column).indexes.len() == 2;
        // In C++, an `nx` that has no value yet holds any number.
        let is_garbage = |value: i64| value < FIRST_WORD && value.abs() > GARBAGE;
        let is_unset =
            self.sheets.iter().any(|sheet| sheet.value(column, 0).is_some_and(is_garbage));
        self.may_be_state(column) && !is_in_grid && !is_unset && !self.counts_steps(column)
    }

    /// Whether most of its values lie in `range`.
    pub fn is_mostly_in(&self, column: ColumnId, range: std::ops::RangeInclusive<i64>) -> bool {
        self.values(column).next().is_some()
            && MOST.of(self.values(column), |value| range.contains(&value))
    }
}
