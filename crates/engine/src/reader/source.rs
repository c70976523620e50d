//! Hands one case's numbers to a problem, a row at a time, so that a missing number is reported
//! on its own row and is never filled from the next.

use std::ops::{Range, RangeInclusive};

use super::dress::Kind;
use super::header::Header;
use super::lines::{Line, Lines};
use super::plain::{Inspect, RowRule, first_outside};
use super::tokens::{has, is_digit};
use super::words::announces_output;
use super::{Fault, Field, Hint, Notice, Part, Refusal};
use crate::grid::Grid;

/// Rows after these are read in batches, where they are plain.
const FEW_ROWS: usize = 2;
const BATCH_VALUES: usize = 16_000;

/// The values a field had in the original problem, and those accepted here.
pub(crate) struct Limit {
    pub field: Field,
    pub original: RangeInclusive<u64>,
    pub accepted: RangeInclusive<u64>,
}

impl Limit {
    pub const fn original_ends(&self) -> [u8; 2] {
        [*self.original.start() as u8, *self.original.end() as u8]
    }

    pub const fn exactly(field: Field, min: u64, max: u64) -> Self {
        Self { field, original: min..=max, accepted: min..=max }
    }

    fn notice(&self) -> Notice {
        Notice::BeyondOriginal {
            field: self.field,
            min: *self.original.start(),
            max: *self.original.end(),
        }
    }

    fn fault(&self) -> Fault {
        Fault::OutOfRange {
            field: self.field,
            min: *self.accepted.start(),
            max: *self.accepted.end(),
        }
    }
}

/// How far a case has been read, to tell more of the same from what may stand underneath.
pub(super) struct Ending<'a> {
    pub part: Part,
    pub expected: usize,
    pub line: Line<'a>,
    /// Empty lines under the header: blogs put some after every line.
    pub spacing: usize,
}

pub(crate) struct Source<'a, 'l> {
    lines: &'l mut Lines<'a>,
    header: &'l Header<'a>,
    /// The whole case stands on the header's line.
    one_line: bool,
    /// Numbers of the current line that have been handed out.
    taken: usize,
    /// The numbers that a line of the current part should hold.
    width: usize,
    /// What was left of the budget before the case, whose rows are free.
    budget: usize,
    pub(super) ending: Ending<'a>,
    /// The data has begun as the header announces, or very nearly.
    pub(super) is_near_miss: bool,
    pub(super) notices: Vec<Notice>,
}

impl<'a, 'l> Source<'a, 'l> {
    /// `header` must end on the current line of `lines`, and have at least `fields` numbers.
    pub(super) fn new(lines: &'l mut Lines<'a>, header: &'l Header<'a>, fields: usize) -> Self {
        Self {
            budget: lines.budget.left(),
            lines,
            header,
            one_line: header.count > fields,
            taken: fields,
            width: 0,
            ending: Ending { part: Part::Row, expected: 0, line: header.line, spacing: 0 },
            is_near_miss: false,
            notices: Vec::new(),
        }
    }

    /// A number of the first line, unchecked.
    pub fn peek_field(&self, index: usize) -> u64 {
        self.header.fields[index].0
    }

    pub fn field(&mut self, index: usize, limit: &Limit) -> Result<u64, Refusal> {
        let (value, spot) = self.header.fields[index];
        if !limit.accepted.contains(&value) {
            return Err(spot.refuse(limit.fault()));
        }
        if !limit.original.contains(&value) {
            self.note_beyond(limit);
        }
        Ok(value)
    }

    /// States how many numbers follow the first line's.
    pub fn announce(&mut self, numbers: usize) -> Result<(), Refusal> {
        let found = self.header.count;
        self.is_near_miss = self.one_line && found == self.taken + numbers;
        if self.one_line && !self.is_near_miss {
            return Err(self.header.line.refuse(Fault::UnknownProblem { found }, 0));
        }
        Ok(())
    }

    pub fn grid(&mut self, rows: usize, columns: usize, limit: &Limit) -> Result<Grid, Refusal> {
        let cells = self.rows(Part::Row, rows, columns, limit, |_| None)?;
        Ok(Grid { rows, columns, cells })
    }

    /// Reads `count` lines of `width` numbers. `inspect` may find fault with one of a row's.
    pub fn rows(
        &mut self,
        part: Part,
        count: usize,
        width: usize,
        limit: &Limit,
        inspect: Inspect,
    ) -> Result<Vec<u8>, Refusal> {
        self.begin(part, count, width);
        let size = count * width;
        let mut values = Vec::with_capacity(size);
        let mut room = Vec::new();
        while values.len() < size {
            let row = values.len() / width;
            if !self.one_line {
                self.advance_to_row(row)?;
            }
            let taken = self.take(width, limit)?;
            let numbers = &self.lines.values[taken.clone()];
            if let Some((fault, index)) = inspect(numbers) {
                return Err(self.ending.line.refuse(fault, taken.start + index));
            }
            values.extend_from_slice(numbers);

            if row >= FEW_ROWS && !self.one_line {
                let range = if self.has_noted(limit) { &limit.accepted } else { &limit.original };
                let rule = RowRule { width, values: range.clone(), inspect };
                room.resize(BATCH_VALUES.min(size - values.len()), 0);
                values.extend_from_slice(self.lines.plain_rows(&rule, &mut room));
            }
        }
        Ok(values)
    }

    fn advance_to_row(&mut self, row: usize) -> Result<(), Refusal> {
        let Ending { part, expected, .. } = self.ending;
        self.advance(row == 0, Fault::Missing { part, expected, found: row })?;
        if row == 0 {
            self.ending.spacing = self.ending.line.gap;
        }
        if self.ending.line.count != self.width {
            return Err(self.miscounted(self.width, row));
        }
        self.is_near_miss = true;
        Ok(())
    }

    /// Reads `count` commands, over as many lines as they take.
    pub fn commands(&mut self, count: usize, limit: &Limit) -> Result<Vec<u8>, Refusal> {
        let part = Part::Commands;
        self.begin(part, count, count);
        let mut values = Vec::new();
        while values.len() < count {
            let missing = count - values.len();
            if !self.one_line {
                let too_few = Fault::Count { part, expected: count, found: values.len() };
                let previous = self.ending.line;
                self.advance(values.is_empty(), too_few.clone())?;
                let line = self.ending.line;
                // A lone number set apart from a line of commands is an output, not a command.
                let is_set_apart = line.gap > self.ending.spacing && line.count == 1;
                if is_set_apart && !values.is_empty() && previous.count > 1 {
                    return Err(previous.refuse(too_few, previous.count));
                }
                if line.count > missing {
                    let found = values.len() + line.count;
                    return Err(line.refuse(Fault::Count { part, expected: count, found }, missing));
                }
            }
            let taken = self.take(missing.min(self.ending.line.count), limit)?;
            values.extend_from_slice(&self.lines.values[taken]);
        }
        Ok(values)
    }

    /// Notes, once for each field, that an original limit is passed.
    pub fn note_beyond(&mut self, limit: &Limit) {
        if !self.has_noted(limit) {
            self.notices.push(limit.notice());
        }
    }

    fn has_noted(&self, limit: &Limit) -> bool {
        let is_its_notice = |notice: &Notice| matches!(notice, Notice::BeyondOriginal { field, .. } if *field == limit.field);
        self.notices.iter().any(is_its_notice)
    }

    /// Steps over a caption, such as `A B C D E F` or `map:`, if a line of `width` is under it.
    fn begin(&mut self, part: Part, count: usize, width: usize) {
        self.ending.part = part;
        self.ending.expected = count;
        self.width = width;
        if self.one_line || width < 2 || self.lines.is_before_digit() {
            return;
        }
        let mut ahead = self.lines.fork();
        let is_caption = |line: &Line| {
            line.is(Kind::Words) && !has(line.text, is_digit) && !announces_output(line.text)
        };
        if ahead.next_if(&is_caption).is_some()
            && ahead.peek().is_some_and(|row| row.count == width)
        {
            self.lines.position = ahead.position;
        }
        self.lines.budget.restore(self.budget);
    }

    fn advance(&mut self, begins_part: bool, at_end: Fault) -> Result<(), Refusal> {
        // Where the first line's numbers have names, each part may too: `commands: 4 4 1`.
        let has_names = self.header.line.is(Kind::Named);
        let last = &self.ending.line;
        let follows_name = last.is(Kind::Labelled) && !last.dress.is_stamped;
        let may_be_named = has_names && (begins_part || follows_name);
        let is_named_row =
            |line: &Line| may_be_named && line.count > 1 && !announces_output(line.label());
        match self.lines.next() {
            Some(line) if line.is_dressed_like(&self.header.line) || is_named_row(&line) => {
                self.ending.line = line;
                self.taken = 0;
                Ok(())
            }
            next => Err(self.stopped_by(next, at_end)),
        }
    }

    /// A label or a sentence ends the data early; anything that begins like data is damaged.
    fn stopped_by(&mut self, next: Option<Line>, at_end: Fault) -> Refusal {
        let Ending { line: last, spacing, .. } = self.ending;
        let begins_like_data = |line: &Line| {
            let has_number_first =
                line.tokens().next().is_some_and(|token| has(token.text, is_digit));
            let is_as_long = || line.tokens().take(last.count + 1).count() == last.count;
            let is_like_row = has_number_first || (line.gap <= spacing && is_as_long());
            line.is(Kind::Damaged) || (line.count == 0 && is_like_row)
        };
        // Whatever stands in one row's place, the rows under it are not a case of their own.
        let has_row_under =
            self.lines.peek().is_some_and(|row| row.count == self.width && row.gap <= 1);
        self.is_near_miss |=
            has_row_under && self.width > 1 && next.is_some_and(|line| line.gap <= 1);
        match next.filter(begins_like_data) {
            Some(line) => {
                self.is_near_miss |= line.is(Kind::Damaged) && line.gap == 0 && last.count > 1;
                line.damage()
            }
            None => last.refuse(at_end, usize::MAX),
        }
    }

    fn miscounted(&mut self, width: usize, row: usize) -> Refusal {
        let Ending { part, expected: rows, line, .. } = self.ending;
        let digits =
            line.tokens().take(width + 1).map(|token| token.text.chars().count()).sum::<usize>();
        let is_swapped = part == Part::Row && row == 0 && line.count == rows;
        let hint = if digits == width {
            Some(Hint::Unspaced)
        } else {
            is_swapped.then_some(Hint::SwappedSize)
        };
        self.is_near_miss |= line.gap == 0 && (hint.is_some() || line.count.abs_diff(width) == 1);
        line.refuse(Fault::Count { part, expected: width, found: line.count }, width).hinting(hint)
    }

    /// Hands out the next `count` numbers of the current line.
    fn take(&mut self, count: usize, limit: &Limit) -> Result<Range<usize>, Refusal> {
        let taken = self.taken..self.taken + count;
        self.taken = taken.end;
        self.lines.budget.restore(self.budget);
        let values = &self.lines.values[taken.clone()];
        if first_outside(values, &limit.original).is_some() {
            if let Some(index) = first_outside(values, &limit.accepted) {
                return Err(self.ending.line.refuse(limit.fault(), taken.start + index));
            }
            self.note_beyond(limit);
        }
        Ok(taken)
    }
}
