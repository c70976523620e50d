//! A cursor over the lines that say something, with the values on the current one.

use super::tokens::{Kind, Token, classify, is_space, tokens};
use super::{Error, Fault, Place};

const LONGEST_EXCERPT: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Bytes from the start of the text.
    pub start: usize,
    pub text: &'a str,
    pub kind: Kind,
    /// How many numbers the line holds, if it holds nothing else.
    pub count: usize,
    /// Empty lines directly above.
    pub gap: usize,
    data: usize,
}

impl<'a> Line<'a> {
    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        tokens(self.text, self.data)
    }

    /// The marks or label in front of the data.
    pub fn prefix(&self) -> &'a str {
        self.text[..self.data].trim_matches(is_space)
    }

    /// An error at the token with this index, or at the line's end if there are fewer.
    pub fn error(&self, fault: Fault, index: usize) -> Error {
        let end = (self.text.trim_end_matches(is_space).len(), "");
        let (offset, found) = self.tokens().nth(index).map_or(end, |t| (t.offset, t.text));
        let column = self.text[..offset].chars().count() + 1;
        let found = found.chars().take(LONGEST_EXCERPT).collect();
        Error::new(fault, Some(Place { line: self.number, column, found }))
    }

    /// The error for the first token that is not a number.
    pub fn damage(&self) -> Error {
        let index = self.tokens().take_while(|token| token.number().is_some()).count();
        let hint = self.tokens().nth(index).and_then(|token| token.flaw());
        self.error(Fault::NotANumber, index).hinting(hint)
    }
}

pub(super) struct Lines<'a> {
    text: &'a str,
    next_start: usize,
    next_number: usize,
    /// The current line's numbers. Only a first line has any above 99, so they stop at 255.
    pub values: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next_start: 0, next_number: 1, values: Vec::new() }
    }

    /// A second cursor at the same place, for looking ahead.
    pub fn fork(&self) -> Self {
        Self { values: Vec::new(), ..*self }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.fork().next()
    }

    /// Makes `line` the current line again.
    pub fn return_to(&mut self, line: Line) {
        (self.next_start, self.next_number) = (line.start, line.number);
        self.next();
    }

    #[inline]
    pub fn next(&mut self) -> Option<Line<'a>> {
        let first_number = self.next_number;
        while self.next_start < self.text.len() {
            let (start, number) = (self.next_start, self.next_number);
            let (text, class) = match self.scan_plain() {
                Some(end) => (
                    &self.text[start..end],
                    (!self.values.is_empty()).then_some((Kind::Numbers, 0)),
                ),
                None => self.scan_any(),
            };
            self.step_over(start + text.len());
            if let Some((kind, data)) = class {
                let (count, gap) = (self.values.len(), number - first_number);
                return Some(Line { number, start, text, kind, count, gap, data });
            }
        }
        None
    }

    #[inline(always)]
    fn step_over(&mut self, end: usize) {
        self.next_number += 1;
        self.next_start = end
            + match self.text.as_bytes()[end..] {
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => self.text[end..].chars().next().map_or(0, char::len_utf8),
            };
    }

    /// The quick way through a line of ASCII digits and spaces. Gives up on anything else.
    #[inline(always)]
    fn scan_plain(&mut self) -> Option<usize> {
        self.values.clear();
        let mut rest = &self.text.as_bytes()[self.next_start..];
        loop {
            match rest {
                [digit @ b'0'..=b'9', b' ', tail @ ..] => {
                    self.values.push(digit - b'0');
                    rest = tail;
                }
                [b'0'..=b'9', ..] => {
                    let mut value = 0u32;
                    while let [digit @ b'0'..=b'9', tail @ ..] = rest {
                        value = (value * 10 + u32::from(digit - b'0')).min(255);
                        rest = tail;
                    }
                    self.values.push(value as u8);
                }
                [] | [b'\n' | b'\r', ..] => return Some(self.text.len() - rest.len()),
                [b' ' | b'\t', tail @ ..] => rest = tail,
                _ => return None,
            }
        }
    }

    #[inline(never)]
    fn scan_any(&mut self) -> (&'a str, Option<(Kind, usize)>) {
        let rest = &self.text[self.next_start..];
        let ends_line = |c| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let text = &rest[..rest.find(ends_line).unwrap_or(rest.len())];
        let class = classify(text);
        self.values.clear();
        if let Some((Kind::Numbers | Kind::Labelled, data)) = class {
            let numbers = tokens(text, data).filter_map(|token| token.number());
            self.values.extend(numbers.map(|number| number.min(255) as u8));
        }
        (text, class)
    }
}
