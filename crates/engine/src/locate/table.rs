//! A program's values: a column for each variable, and a sheet of rows for each run or tower.

use std::collections::BTreeMap;

use super::truth::{Play, Truth};

pub(super) const LARGEST_NUMBER: u64 = 1 << 52;
/// Words are kept as numbers from here up.
const FIRST_WORD: i64 = 1 << 60;

pub(super) struct Column {
    pub name: String,
    /// Whether the program reads it in a later step. A print cannot tell, and is taken to.
    pub is_carried: bool,
}

/// A column, read `shift` rows late: 1 for a print that comes after its step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Source {
    pub column: usize,
    pub shift: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: i64,
    /// The row of the trace, or the line of the output.
    pub origin: usize,
}

pub(super) struct Sheet<'a> {
    pub truth: &'a Truth,
    /// Which run of the program it is from, and which pass of that run.
    pub run: usize,
    pub pass: usize,
    /// From the input that was asked about, and not from a probe.
    pub is_target: bool,
    /// The number that the run printed as its answer.
    pub answer: Option<i64>,
    /// The step of each row.
    pub steps: Vec<usize>,
    cells: Vec<Vec<Option<Cell>>>,
    /// What to call a column here, where that is not its name.
    pub labels: BTreeMap<usize, String>,
}

impl<'a> Sheet<'a> {
    pub fn new(seen: &Seen<'a>, pass: usize, steps: Vec<usize>) -> Self {
        let Seen { truth, run, is_target, answer } = *seen;
        Self {
            truth,
            run,
            pass,
            is_target,
            answer,
            steps,
            cells: Vec::new(),
            labels: BTreeMap::new(),
        }
    }

    pub fn set(&mut self, column: usize, row: usize, cell: Cell) {
        if row >= self.steps.len() {
            return;
        }
        self.cells.resize(self.cells.len().max(column + 1), Vec::new());
        let cells = &mut self.cells[column];
        cells.resize(cells.len().max(row + 1), None);
        cells[row] = Some(cell);
    }

    pub fn cell(&self, source: Source, row: usize) -> Option<Cell> {
        *self.cells.get(source.column)?.get(row.checked_sub(source.shift)?)?
    }

    pub fn value(&self, source: Source, row: usize) -> Option<i64> {
        self.cell(source, row).map(|cell| cell.value)
    }

    /// The rows that have a value, with it.
    pub fn values(&self, source: Source) -> impl Iterator<Item = (usize, i64)> {
        let end = self.cells.get(source.column).map_or(0, |cells| cells.len() + source.shift);
        (0..end.min(self.steps.len())).filter_map(move |row| Some((row, self.value(source, row)?)))
    }

    /// Each row with its value and that of the row before, as (row, before, after).
    pub fn changes(&self, source: Source) -> impl Iterator<Item = (usize, i64, i64)> {
        self.values(source).filter_map(move |(row, after)| {
            Some((row, self.value(source, row.checked_sub(1)?)?, after))
        })
    }

    /// The rows that were recorded.
    pub fn height(&self) -> usize {
        self.cells.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The first step that was recorded without this column.
    pub fn first_gap(&self, source: Source) -> Option<usize> {
        (source.shift..self.height())
            .find(|&row| self.cell(source, row).is_none())
            .map(|row| self.steps[row])
    }

    /// How far a column goes along with what is `expected` of it at each step.
    pub fn follow(&self, source: Source, expected: impl Fn(usize) -> Option<i64>) -> Following {
        let mut following = Following::default();
        let mut previous = None;
        for (row, value) in self.values(source) {
            let Some(right) = expected(self.steps[row]) else { continue };
            if value != right {
                following.departs = true;
                break;
            }
            // Standing still proves little: a constant does that too.
            match previous.replace(right) {
                None => following.starts = 1,
                Some(before) => following.changes += i64::from(before != right),
            }
        }
        following.streak = following.changes;
        following
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Following {
    /// The sheets on which the first value is right.
    pub starts: i64,
    /// The changes that were followed, on all sheets and on the best one.
    pub changes: i64,
    pub streak: i64,
    pub departs: bool,
}

impl Following {
    pub fn points(self) -> i64 {
        2 * (self.starts + self.changes)
    }

    /// Too good for chance: right throughout, or for a good while.
    pub fn is_convincing(self) -> bool {
        self.streak >= 4 || (!self.departs && self.changes >= 2)
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            starts: self.starts + other.starts,
            changes: self.changes + other.changes,
            streak: self.streak.max(other.streak),
            departs: self.departs || other.departs,
        }
    }
}

/// One run of the program.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub truth: &'a Truth,
    pub run: usize,
    pub is_target: bool,
    pub answer: Option<i64>,
}

pub(super) struct Table<'a> {
    pub play: Play,
    pub is_printed: bool,
    pub columns: Vec<Column>,
    pub sheets: Vec<Sheet<'a>>,
    by_name: BTreeMap<String, usize>,
    words: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn new(play: Play, is_printed: bool) -> Self {
        let (columns, sheets, words) = Default::default();
        Self { play, is_printed, columns, sheets, by_name: BTreeMap::new(), words }
    }

    /// The column of this name, which is added if it is new.
    pub fn column(&mut self, name: &str, is_carried: bool) -> usize {
        let column = self.find(name).unwrap_or_else(|| {
            self.by_name.insert(name.to_owned(), self.columns.len());
            self.columns.push(Column { name: name.to_owned(), is_carried });
            self.columns.len() - 1
        });
        self.columns[column].is_carried |= is_carried;
        column
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn word(&mut self, word: &str) -> i64 {
        let index = self.words.iter().position(|known| known == word).unwrap_or_else(|| {
            self.words.push(word.to_owned());
            self.words.len() - 1
        });
        FIRST_WORD + index as i64
    }

    pub fn text(&self, value: i64) -> String {
        if is_word(value) {
            self.words[(value - FIRST_WORD) as usize].clone()
        } else {
            value.to_string()
        }
    }

    pub fn label(&self, sheet: &Sheet, column: usize) -> String {
        sheet.labels.get(&column).unwrap_or(&self.columns[column].name).clone()
    }

    pub fn targets(&self) -> impl Iterator<Item = &Sheet<'a>> {
        self.sheets.iter().filter(|sheet| sheet.is_target)
    }

    /// A trace is taken between steps. A print may come before its step's work, or after it.
    pub fn shifts(&self) -> &'static [usize] {
        if self.is_printed && self.play != Play::Stacked { &[1, 0] } else { &[0] }
    }

    /// Whether a column changes in the course of some sheet.
    pub fn varies(&self, column: usize) -> bool {
        let source = Source { column, shift: 0 };
        self.sheets
            .iter()
            .any(|sheet| sheet.changes(source).any(|(_, before, after)| before != after))
    }

    pub fn values(&self, source: Source) -> impl Iterator<Item = i64> {
        self.sheets.iter().flat_map(move |sheet| sheet.values(source).map(|(_, value)| value))
    }

    pub fn follow(
        &self,
        source: Source,
        expected: impl Fn(&Sheet, usize) -> Option<i64>,
    ) -> Following {
        let each =
            self.sheets.iter().map(|sheet| sheet.follow(source, |step| expected(sheet, step)));
        each.fold(Following::default(), Following::and)
    }

    /// On how many runs the program's answer is the largest last value of this column.
    pub fn gives_answer(&self, source: Source) -> Tally {
        let mut tally = Tally::default();
        for sheets in self.sheets.chunk_by(|a, b| a.run == b.run) {
            if let Some(answer) = sheets[0].answer {
                let ends = sheets.iter().filter_map(|sheet| sheet.values(source).last());
                tally.add(ends.map(|(_, value)| value).max() == Some(answer));
            }
        }
        tally
    }
}

pub(super) fn is_word(value: i64) -> bool {
    value >= FIRST_WORD
}

/// The variable that a name is part of: `dice` for `dice[3]`, `dice.top` and `sum(dice)`.
pub(super) fn root_of(name: &str) -> &str {
    let path = name.strip_prefix("sum(").unwrap_or(name);
    path.split(['[', '.', ')']).next().unwrap_or(path)
}

/// How often something held, of the times that it could.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub hits: i64,
    pub chances: i64,
}

impl Tally {
    pub fn add(&mut self, holds: bool) {
        self.hits += i64::from(holds);
        self.chances += 1;
    }

    pub fn percent(self) -> i64 {
        100 * self.hits / self.chances.max(1)
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<T: IntoIterator<Item = bool>>(outcomes: T) -> Self {
        let mut tally = Self::default();
        outcomes.into_iter().for_each(|holds| tally.add(holds));
        tally
    }
}
