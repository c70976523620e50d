//! Hands one case's numbers to a problem, a row at a time, so that a missing number is reported
//! on its own row and is never filled from the next.

use std::ops::{Range, RangeInclusive};

use super::lines::{Line, Lines};
use super::tokens::Kind;
use super::{Error, Fault, Field, Hint, Notice, Part};
use crate::grid::Grid;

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
}

/// The last part of a case, to tell more of the same from what may stand underneath.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub part: Part,
    pub expected: usize,
}

pub(crate) struct Source<'a, 'l> {
    lines: &'l mut Lines<'a>,
    header: Line<'a>,
    /// The whole case stands on the header's line.
    one_line: bool,
    /// Numbers of the current line that have been handed out.
    taken: usize,
    pub(super) line: Line<'a>,
    /// Empty lines under the header: blogs put some after every line.
    pub(super) spacing: usize,
    /// On one line, the count of numbers turned out to be what the header announces.
    pub(super) fits: bool,
    pub(super) ending: Option<Ending>,
    pub(super) notices: Vec<Notice>,
}

impl<'a, 'l> Source<'a, 'l> {
    /// `header` must be the current line of `lines`, and begin with `fields` numbers.
    pub(super) fn new(lines: &'l mut Lines<'a>, header: Line<'a>, fields: usize) -> Self {
        let (one_line, notices) = (header.count > fields, Vec::new());
        let (line, taken) = (header, fields);
        Self {
            lines,
            header,
            one_line,
            taken,
            line,
            spacing: 0,
            fits: false,
            ending: None,
            notices,
        }
    }

    /// A number of the first line, unchecked.
    pub fn peek_field(&self, index: usize) -> u64 {
        self.header.tokens().nth(index).and_then(|token| token.number()).unwrap_or(u64::MAX)
    }

    pub fn field(&mut self, index: usize, limit: &Limit) -> Result<u64, Error> {
        let value = self.peek_field(index);
        self.check(value, index, limit).map(|()| value)
    }

    /// States how many numbers follow the first line's.
    pub fn announce(&mut self, numbers: usize) -> Result<(), Error> {
        self.fits = self.header.count == self.taken + numbers;
        if self.one_line && !self.fits {
            return Err(self.header.error(Fault::UnknownProblem { found: self.header.count }, 0));
        }
        Ok(())
    }

    pub fn grid(&mut self, rows: usize, columns: usize, limit: &Limit) -> Result<Grid, Error> {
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
        inspect: impl Fn(&[u8]) -> Option<(Fault, usize)>,
    ) -> Result<Vec<u8>, Error> {
        let mut values = Vec::new();
        for row in 0..count {
            if !self.one_line {
                self.advance(Fault::Missing { part, expected: count, found: row })?;
                if self.line.count != width {
                    let swapped = part == Part::Row && row == 0 && self.line.count == count;
                    return Err(self.miscounted(part, width, swapped));
                }
            }
            let taken = self.take(width, limit)?;
            let row = &self.lines.values[taken.clone()];
            if let Some((fault, index)) = inspect(row) {
                return Err(self.line.error(fault, taken.start + index));
            }
            values.extend_from_slice(row);
        }
        self.ending = Some(Ending { part, expected: count });
        Ok(values)
    }

    /// Reads `count` commands, over as many lines as they take.
    pub fn commands(&mut self, count: usize, limit: &Limit) -> Result<Vec<u8>, Error> {
        let part = Part::Commands;
        let mut values = Vec::new();
        while values.len() < count {
            let missing = count - values.len();
            if !self.one_line {
                let too_few = Fault::Count { part, expected: count, found: values.len() };
                let previous = self.line;
                self.advance(too_few.clone())?;
                // A lone number set apart from a line of commands is an output, not a command.
                let set_apart = self.line.gap > self.spacing && self.line.count == 1;
                if set_apart && !values.is_empty() && previous.count > 1 {
                    return Err(previous.error(too_few, previous.count));
                }
                if self.line.count > missing {
                    let found = values.len() + self.line.count;
                    return Err(self
                        .line
                        .error(Fault::Count { part, expected: count, found }, missing));
                }
            }
            let taken = self.take(missing.min(self.line.count), limit)?;
            values.extend_from_slice(&self.lines.values[taken]);
        }
        self.ending = Some(Ending { part, expected: count });
        Ok(values)
    }

    /// Notes, once for each field, that an original limit is passed.
    pub fn note_beyond(&mut self, limit: &Limit) {
        let field = limit.field;
        let noted =
            |n: &Notice| matches!(n, Notice::BeyondOriginal { field: f, .. } if *f == field);
        if !self.notices.iter().any(noted) {
            let (min, max) = (*limit.original.start(), *limit.original.end());
            self.notices.push(Notice::BeyondOriginal { field, min, max });
        }
    }

    #[inline(always)]
    fn advance(&mut self, at_end: Fault) -> Result<(), Error> {
        match self.lines.next() {
            Some(line) if line.kind == Kind::Numbers => {
                if self.line.number == self.header.number {
                    self.spacing = line.gap;
                }
                (self.line, self.taken) = (line, 0);
                Ok(())
            }
            next => Err(self.stopped_by(next, at_end)),
        }
    }

    /// A label or a sentence ends the data early; anything that begins like data is damaged.
    #[cold]
    fn stopped_by(&self, next: Option<Line>, at_end: Fault) -> Error {
        let begins_like_data = |line: &Line| {
            let number_first = line.tokens().next().is_some_and(|t| t.digits().next().is_some());
            let followed = line.gap <= self.spacing && line.tokens().count() == self.line.count;
            line.kind == Kind::Damaged || (line.kind == Kind::Title && (number_first || followed))
        };
        match next.filter(begins_like_data) {
            Some(line) => line.damage(),
            None => self.line.error(at_end, self.line.count),
        }
    }

    #[cold]
    fn miscounted(&self, part: Part, expected: usize, swapped: bool) -> Error {
        let found = self.line.count;
        let digits: usize = self.line.tokens().map(|token| token.digits().count()).sum();
        let hint = if digits == expected {
            Some(Hint::Unspaced)
        } else {
            swapped.then_some(Hint::SwappedSize)
        };
        self.line.error(Fault::Count { part, expected, found }, expected).hinting(hint)
    }

    #[inline(always)]
    fn take(&mut self, count: usize, limit: &Limit) -> Result<Range<usize>, Error> {
        let taken = self.taken..self.taken + count;
        self.taken = taken.end;
        let (min, max) = (*limit.original.start() as u8, *limit.original.end() as u8);
        if !self.lines.values[taken.clone()]
            .iter()
            .all(|value| value.wrapping_sub(min) <= max - min)
        {
            self.check_all(taken.clone(), limit)?;
        }
        Ok(taken)
    }

    #[inline(never)]
    fn check_all(&mut self, taken: Range<usize>, limit: &Limit) -> Result<(), Error> {
        let refused = |&index: &usize| !limit.accepted.contains(&self.lines.values[index].into());
        match taken.into_iter().find(refused) {
            Some(index) => self.check(self.lines.values[index].into(), index, limit),
            None => {
                self.note_beyond(limit);
                Ok(())
            }
        }
    }

    fn check(&mut self, value: u64, index: usize, limit: &Limit) -> Result<(), Error> {
        if !limit.accepted.contains(&value) {
            let (min, max) = (*limit.accepted.start(), *limit.accepted.end());
            return Err(self.line.error(Fault::OutOfRange { field: limit.field, min, max }, index));
        }
        if !limit.original.contains(&value) {
            self.note_beyond(limit);
        }
        Ok(())
    }
}
