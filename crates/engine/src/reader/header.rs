//! The numbers that begin a case, however they are written.

use super::dress::Kind;
use super::lines::{Line, Lines};
use super::names::named_fields;
use super::refusal::Spot;
use super::tokens::{append_digit, digit, head};
use super::{Fault, Refusal};
use crate::Problem;

/// No problem's first line holds more numbers.
const MOST_FIELDS: usize = 5;

pub(super) struct Header<'a> {
    /// The byte at which the case begins.
    pub start: usize,
    /// The header's line, or the last of them.
    pub line: Line<'a>,
    /// More than `fields` holds, where the whole case stands on this line.
    pub count: usize,
    pub fields: Vec<(u64, Spot)>,
}

impl<'a> Header<'a> {
    fn empty(line: Line<'a>) -> Self {
        Self { start: line.start, line, count: 0, fields: Vec::new() }
    }

    fn push(&mut self, value: u64, spot: Spot) {
        self.fields.push((value, spot));
        self.count += 1;
    }

    /// `line` is the current line. Named fields may go on under it.
    pub fn read(lines: &mut Lines<'a>, line: Line<'a>) -> Result<Self, Refusal> {
        match line.dress.kind {
            Kind::Named => Self::named(lines, line),
            Kind::Damaged | Kind::Words => Err(line.damage()),
            Kind::Numbers | Kind::Labelled => Self::listed(line),
        }
    }

    fn listed(line: Line<'a>) -> Result<Self, Refusal> {
        let mut header = Self::empty(line);
        for token in line.tokens().take(MOST_FIELDS) {
            header.push(token.number.unwrap_or(u64::MAX), line.spot_of(token));
        }
        header.count = line.count;

        // `3. 3 9` is the third case of one problem, or a slip in another with the same rows.
        if line.count == 2 && line.is(Kind::Numbers) {
            let with_label = Self::among_words(line, line.dress.label_start);
            if matches!(with_label.fields[..], [(rows, _), (columns, _), _] if rows == columns) {
                return Err(line.refuse(Fault::UnclearFirstLine, 0));
            }
        }
        Ok(header)
    }

    fn named(lines: &mut Lines<'a>, first: Line<'a>) -> Result<Self, Refusal> {
        let mut header = Self::empty(first);
        let mut values = [None; MOST_FIELDS];
        let mut next = Some(first);
        while let Some(line) = next {
            let fields = named_fields(&line.text[..line.dress.data_end], line.dress.data_start);
            for (value, token) in values.iter_mut().zip(fields.unwrap_or_default()) {
                let Some(token) = token else { continue };
                let spot = line.spot_of(token);
                match token.number {
                    Some(number) if value.is_none() => *value = Some((number, spot)),
                    Some(_) => return Err(spot.refuse(Fault::UnclearFirstLine)),
                    None => return Err(spot.refuse(Fault::NotANumber).hinting(token.flaw())),
                }
            }
            header.line = line;
            next = lines.next_if(&|line| line.is(Kind::Named));
        }
        for (value, spot) in values.into_iter().flatten() {
            header.push(value, spot);
        }
        // By count alone, `N=3, M=3` without its K would pass for `n K`.
        match values.map(|value| value.is_some()) {
            [true, false, false, false, _] | [true, true, false, false, true] => Ok(header),
            [true, true, true, true, true] => Ok(header),
            _ => Err(first.refuse(Fault::UnclearFirstLine, 0)),
        }
    }

    /// Every run of digits from byte `from` on, as in `3 rows, 4 columns, 9 moves`.
    pub fn among_words(line: Line<'a>, from: usize) -> Self {
        let mut header = Self::empty(line);
        let mut in_number = false;
        for (index, character) in head(&line.text[from..line.dress.data_end]).char_indices() {
            let digit = digit(character);
            if digit.is_some() && !in_number {
                header.push(
                    0,
                    Spot { line: line.number, start: line.start + from + index, length: 0 },
                );
            }
            if let (Some(digit), Some((value, spot))) = (digit, header.fields.last_mut()) {
                *value = append_digit(*value, digit);
                spot.length += character.len_utf8();
            }
            in_number = digit.is_some();
        }
        header
    }

    /// The header that a list of rows would have had, whose first one is `line`.
    pub fn counting(rows: usize, line: Line<'a>) -> Self {
        let mut header = Self::empty(line);
        header.push(rows as u64, Spot { line: line.number, start: line.start, length: 0 });
        header
    }

    pub fn problem(&self) -> Option<Problem> {
        problem_with(self.count)
    }
}

/// The problem whose first line holds this many numbers.
pub(super) fn problem_with(count: usize) -> Option<Problem> {
    Problem::ALL.into_iter().find(|problem| problem.definition().header == count)
}
