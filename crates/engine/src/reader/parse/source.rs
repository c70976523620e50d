//! Hands one case's numbers to its problem, a line at a time, so that a missing number is reported
//! on its own row and is never filled from the next.

use std::ops::{Range, RangeInclusive};

use super::header::Header;
use super::output::announces_output;
use crate::Problem;
use crate::grid::Grid;
use crate::reader::classify::{Kind, Line, is_digit, is_space};
use crate::reader::{Fault, Field, Hint, Notice, Part};

/// Finds fault with one number of some whole rows, and gives its index.
type Inspect = fn(&[u8]) -> Option<(Fault, usize)>;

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

    fn fault(&self) -> Fault {
        let (min, max) = self.accepted.clone().into_inner();
        Fault::OutOfRange { field: self.field, min, max }
    }
}

/// An error while it is one of many tries. Only the one that is shown gets a line and a column.
pub(crate) struct Refusal {
    pub(in crate::reader) fault: Fault,
    pub(in crate::reader) bytes: Range<usize>,
    pub(in crate::reader) hint: Option<Hint>,
    /// The problem that the lines were read as.
    pub(in crate::reader) problem: Option<Problem>,
}

impl Refusal {
    pub(super) fn new(fault: Fault, bytes: Range<usize>) -> Self {
        Self { fault, bytes, hint: None, problem: None }
    }

    pub(super) fn of(self, problem: Problem) -> Self {
        Self { problem: Some(problem), ..self }
    }

    pub fn hinting(self, hint: Option<Hint>) -> Self {
        Self { hint, ..self }
    }
}

impl Line<'_> {
    /// A refusal at the number with this index, or at the data's end if there are fewer.
    pub(super) fn refuse(&self, fault: Fault, index: usize) -> Refusal {
        let end = self.start + self.text[..self.data.end].trim_end_matches(is_space).len();
        let bytes = if self.count == 0 {
            self.tokens()
                .nth(index)
                .map(|token| self.start + token.offset..self.start + token.end())
        } else {
            self.numerals().nth(index).map(|(_, bytes)| bytes)
        };
        Refusal::new(fault, bytes.unwrap_or(end..end))
    }

    /// A refusal at the first token that is not a number.
    pub(super) fn refuse_damage(&self) -> Refusal {
        let damaged = self.tokens().enumerate().find(|(_, token)| token.number.is_none());
        let (index, hint) = damaged.map_or((0, None), |(index, token)| (index, token.flaw()));
        self.refuse(Fault::NotANumber, index).hinting(hint)
    }
}

pub(crate) struct Source<'a> {
    /// From the case's first line to the end of the text.
    lines: &'a [Line<'a>],
    header: &'a Header,
    is_one_line: bool,
    /// The numbers of the last line that are still to be handed out.
    left: &'a [u8],
    /// The lines read so far.
    pub(super) length: usize,
    pub(super) last_part: (Part, usize),
    pub(super) is_near_miss: bool,
    pub(super) notices: Vec<Notice>,
}

impl<'a> Source<'a> {
    /// `header` must have at least `fields` numbers.
    pub(super) fn new(lines: &'a [Line<'a>], header: &'a Header, fields: usize) -> Self {
        let is_one_line = header.count > fields;
        Self {
            lines,
            header,
            is_one_line,
            left: if is_one_line { &lines[0].values[fields..] } else { &[] },
            length: header.length,
            last_part: (Part::Row, 0),
            is_near_miss: false,
            notices: Vec::new(),
        }
    }

    /// A number of the first line, unchecked.
    pub fn peek_field(&self, index: usize) -> u64 {
        self.header.fields[index].0
    }

    pub fn field(&mut self, index: usize, limit: &Limit) -> Result<u64, Refusal> {
        let (value, bytes) = self.header.fields[index].clone();
        if !limit.accepted.contains(&value) {
            return Err(Refusal::new(limit.fault(), bytes));
        }
        if !limit.original.contains(&value) {
            self.note_beyond(limit);
        }
        Ok(value)
    }

    /// Notes, once for each field, that an original limit is passed.
    pub fn note_beyond(&mut self, limit: &Limit) {
        let (min, max) = limit.original.clone().into_inner();
        let notice = Notice::BeyondOriginal { field: limit.field, min, max };
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// States how many numbers follow the first line's.
    pub fn announce(&mut self, numbers: usize) -> Result<(), Refusal> {
        let found = self.header.count;
        self.is_near_miss = self.is_one_line && self.left.len() == numbers;
        if self.is_one_line && !self.is_near_miss {
            return Err(self.lines[0].refuse(Fault::UnknownProblem { found }, 0));
        }
        Ok(())
    }

    pub fn grid(&mut self, rows: usize, columns: usize, limit: &Limit) -> Result<Grid, Refusal> {
        let cells = self.rows(Part::Row, rows, columns, limit, |_| None)?;
        Ok(Grid { rows, columns, cells })
    }

    /// Reads `count` lines of `width` numbers.
    pub fn rows(
        &mut self,
        part: Part,
        count: usize,
        width: usize,
        limit: &Limit,
        inspect: Inspect,
    ) -> Result<Vec<u8>, Refusal> {
        self.begin(part, count, width);
        self.is_near_miss |= self.has_rows_ahead(count, width);
        let mut values = Vec::with_capacity(count * width);
        while values.len() < count * width {
            let found = values.len() / width;
            let line =
                self.next_line(found == 0, Fault::Missing { part, expected: count, found })?;
            if !self.is_one_line && line.count != width {
                let fault = Fault::Count { part, expected: width, found: line.count };
                let hint = self.miscount_hint(line, found == 0, width);
                return Err(line.refuse(fault, width).hinting(hint));
            }
            self.take(count * width, limit, inspect, &mut values)?;
        }
        Ok(values)
    }

    /// Reads `count` commands, over as many lines as they take.
    pub fn commands(&mut self, count: usize, limit: &Limit) -> Result<Vec<u8>, Refusal> {
        self.begin(Part::Commands, count, count);
        let miscount = |found| Fault::Count { part: Part::Commands, expected: count, found };
        let mut values = Vec::new();
        while values.len() < count {
            let (above, found) = (self.last_line(), values.len());
            let line = self.next_line(found == 0, miscount(found))?;
            // A lone number set apart from a line of commands is an output, not a command.
            if found > 0 && above.count > 1 && line.count == 1 && line.gap > self.spacing() {
                return Err(above.refuse(miscount(found), usize::MAX));
            }
            if !self.is_one_line && found + line.count > count {
                return Err(self.refuse_left(miscount(found + line.count), count - found));
            }
            self.take(count, limit, |_| None, &mut values)?;
        }
        Ok(values)
    }

    /// What is left over: a line that stands for many rows may hold more than the case.
    pub(super) fn surplus(&self) -> Option<Refusal> {
        let (part, expected) = self.last_part;
        (!self.left.is_empty()).then(|| self.refuse_left(Fault::Extra { part, expected }, 0))
    }

    /// A refusal at one of the numbers that are `left`.
    fn refuse_left(&self, fault: Fault, index: usize) -> Refusal {
        let line = self.last_line();
        line.refuse(fault, line.values.len() - self.left.len() + index)
    }

    fn last_line(&self) -> &'a Line<'a> {
        &self.lines[self.length.max(1) - 1]
    }

    /// The blank lines above the first row: blogs put some after every line.
    fn spacing(&self) -> usize {
        self.lines.get(self.header.length).map_or(0, |row| row.gap)
    }

    /// Steps over a caption, such as `A B C D E F` or `map:`, if a line of `width` is under it.
    fn begin(&mut self, part: Part, count: usize, width: usize) {
        self.last_part = (part, count);
        if let [caption, row, ..] = &self.lines[self.length..]
            && (self.left.is_empty() && width > 1 && row.count == width)
            && (caption.is(Kind::Prose) && !caption.text.contains(is_digit))
            && !announces_output(caption.text)
        {
            self.length += 1;
        }
    }

    /// Whether the first row fits, or nearly does, or the second fits.
    fn has_rows_ahead(&self, count: usize, width: usize) -> bool {
        let [first, more @ ..] = &self.lines[self.length..] else { return false };
        let is_even =
            first.gap == 0 || count == 1 || more.first().is_some_and(|row| row.gap == first.gap);
        let second_fits = more.first().is_some_and(|row| {
            width > 1 && row.count == width && (is_even || first.gap.max(row.gap) <= 1)
        });
        let first_fits = if self.is_row(first, true) {
            let has_hint = || self.miscount_hint(first, true, width).is_some();
            first.count == width || (is_even && (first.count.abs_diff(width) == 1 || has_hint()))
        } else {
            let is_as_long = || first.tokens().take(width + 1).count() == width;
            is_even && first.is(Kind::Damaged) && (self.lines[0].count > 1 || is_as_long())
        };
        first_fits || (second_fits && first.count <= width + 1)
    }

    /// Each part may have a name, as in `commands: 4 4 1`, and after one named row so may the next.
    fn is_row(&self, line: &Line, begins_part: bool) -> bool {
        let (top, last) = (&self.lines[self.header.length.max(1) - 1], self.last_line());
        let follows_name = last.is(Kind::Labelled) && !last.has_timestamp && line.count > 1;
        // `dice = [1, 2, 3, 4, 5, 6]` is a program's own die.
        let is_code = self.last_part.0 == Part::Die && line.is_assignment();
        let is_name = top.is(Kind::Fields) || !(is_code || line.has_open_label());
        let is_named = line.count > 0 && is_name && !announces_output(line.label);
        line.continues(top) || (is_named && (begins_part || follows_name))
    }

    /// A label or a sentence ends the data early. Anything else that is no row is a damaged one.
    fn next_line(&mut self, begins_part: bool, at_end: Fault) -> Result<&'a Line<'a>, Refusal> {
        let last = self.last_line();
        if !self.left.is_empty() {
            return Ok(last);
        }
        match self.lines.get(self.length) {
            Some(line) if self.is_row(line, begins_part) => {
                (self.length, self.left) = (self.length + 1, &line.values);
                Ok(line)
            }
            Some(line) if self.is_damaged_row(line) => {
                self.length += 1;
                Err(line.refuse_damage())
            }
            _ => Err(last.refuse(at_end, usize::MAX)),
        }
    }

    /// `3 x 2`, `3rd 1 2`, or `a b c` directly under three numbers.
    fn is_damaged_row(&self, line: &Line) -> bool {
        let width = self.last_line().count;
        let begins_with_digit = line.tokens().next().is_some_and(|it| it.text.contains(is_digit));
        let is_as_long =
            line.gap <= self.spacing() && line.tokens().take(width + 1).count() == width;
        line.is(Kind::Damaged) || (line.count == 0 && (begins_with_digit || is_as_long))
    }

    /// Checks the numbers that are `left` and appends them to `values`, which is to hold `size` in all.
    fn take(
        &mut self,
        size: usize,
        limit: &Limit,
        inspect: Inspect,
        values: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let (numbers, left) = self.left.split_at(self.left.len().min(size - values.len()));
        if first_outside_batch(numbers, &limit.original).is_some() {
            if let Some(index) = first_outside_batch(numbers, &limit.accepted) {
                return Err(self.refuse_left(limit.fault(), index));
            }
            self.note_beyond(limit);
        }
        if let Some((fault, index)) = inspect(numbers) {
            return Err(self.refuse_left(fault, index));
        }
        self.left = left;
        values.extend_from_slice(numbers);
        Ok(())
    }

    /// Why a row may not hold `width` numbers.
    fn miscount_hint(&self, line: &Line, is_first: bool, width: usize) -> Option<Hint> {
        let digits = line.numerals().take(width + 1).map(|(numeral, _)| numeral.chars().count());
        if digits.sum::<usize>() == width {
            return Some(Hint::Unspaced);
        }
        (is_first && self.last_part == (Part::Row, line.count)).then_some(Hint::SwappedSize)
    }
}

#[inline(never)]
fn first_outside_batch(values: &[u8], range: &RangeInclusive<u64>) -> Option<usize> {
    let (min, max) = (*range.start() as u8, *range.end() as u8);
    let is_inside = |value: &u8| value.wrapping_sub(min) <= max - min;
    let mut rest = values;
    // Four at a time, since a loop's own checks cost more than one of these.
    while let [a, b, c, d, later @ ..] = rest
        && is_inside(a) & is_inside(b) & is_inside(c) & is_inside(d)
    {
        rest = later;
    }
    rest.iter().position(|value| !is_inside(value)).map(|index| values.len() - rest.len() + index)
}
