//! The numbers that begin a case, however they are written.

use std::ops::Range;

use super::Refusal;
use crate::Problem;
use crate::reader::Fault;
use crate::reader::classify::{Kind, Line, digit, named_fields};

/// No problem's first line holds more numbers.
const MOST_FIELDS: usize = 5;

pub(super) struct Header {
    /// Each value with its bytes in the paste.
    pub fields: Vec<(u64, Range<usize>)>,
    /// More than `fields` holds, where the whole case stands on one line.
    pub count: usize,
    /// The lines that it takes up.
    pub length: usize,
}

impl Header {
    pub fn read(lines: &[Line]) -> Result<Self, Refusal> {
        let top = &lines[0];
        match top.kind {
            Kind::Fields => Self::of_fields(lines),
            Kind::Damaged | Kind::Prose => Err(top.refuse_damage()),
            Kind::Numbers | Kind::Labelled => {
                let header = Self { count: top.count, ..Self::of_numerals(top) };
                // `3. 3 9` is the third case of one problem, or a slip in another with the same rows.
                let ordinal = top.label.trim_end_matches(|c: char| !c.is_ascii_digit());
                if top.count == 2 && ordinal.parse() == Ok(header.fields[0].0) {
                    return Err(top.refuse(Fault::UnclearFirstLine, 0));
                }
                Ok(header)
            }
        }
    }

    pub fn of_numerals(line: &Line) -> Self {
        let value = |numeral: &str| {
            let digits = numeral.chars().filter_map(digit);
            digits.fold(0u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()))
        };
        let numerals = line.numerals().take(MOST_FIELDS + 1);
        let fields: Vec<_> = numerals.map(|(numeral, bytes)| (value(numeral), bytes)).collect();
        Self { count: fields.len(), fields, length: 1 }
    }

    /// Named fields come in any order, and over any number of lines.
    fn of_fields(lines: &[Line]) -> Result<Self, Refusal> {
        let mut values = [const { None }; MOST_FIELDS];
        let mut length = 0;
        for line in lines.iter().take_while(|line| line.is(Kind::Fields)) {
            let fields = named_fields(&line.text[..line.data.end], line.data.start);
            for (value, token) in values.iter_mut().zip(fields.unwrap_or_default()) {
                let Some(token) = token else { continue };
                let bytes = line.start + token.offset..line.start + token.end();
                match token.number {
                    Some(number) if value.is_none() => *value = Some((number, bytes)),
                    Some(_) => return Err(Refusal::new(Fault::UnclearFirstLine, bytes)),
                    None => {
                        return Err(Refusal::new(Fault::NotANumber, bytes).hinting(token.flaw()));
                    }
                }
            }
            length += 1;
        }
        // By count alone, `N=3, M=3` without its K would pass for `n K`.
        match values.each_ref().map(Option::is_some) {
            [true, false, false, false, _] | [true, true, false, false, true] => {}
            [true, true, true, true, true] => {}
            _ => return Err(lines[0].refuse(Fault::UnclearFirstLine, 0)),
        }
        let fields: Vec<_> = values.into_iter().flatten().collect();
        Ok(Self { count: fields.len(), fields, length })
    }

    pub fn problem(&self) -> Option<Problem> {
        problem_with(self.count)
    }
}

/// The problem whose first line holds this many numbers.
pub(super) fn problem_with(count: usize) -> Option<Problem> {
    Problem::ALL.into_iter().find(|problem| problem.definition().header == count)
}
