//! A cursor over the lines that say something, with the values on the current one.

use super::budget::Budget;
use super::dress::{Dress, Kind, undress};
use super::plain::{self, RowRule};
use super::refusal::Spot;
use super::skim::skim;
use super::tokens::{Token, Tokens, ends_line, has, is_space, tokens};
use super::{Fault, Refusal};

/// In bytes. A million commands fit, with a comma and a space after each.
const LONGEST_DRESSED: usize = 3_200_000;

/// A line of the text, or a part of one that ends in a written line break such as `\n`.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Bytes from the start of the text.
    pub start: usize,
    pub text: &'a str,
    pub dress: Dress,
    /// How many numbers the line holds, if it is `Numbers` or `Labelled`.
    pub count: usize,
    /// Empty lines directly above.
    pub gap: usize,
}

impl<'a> Line<'a> {
    pub fn is(&self, kind: Kind) -> bool {
        self.dress.kind == kind
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn tokens(&self) -> Tokens<'a> {
        tokens(&self.text[..self.dress.data_end], self.dress.data_start)
    }

    pub fn label(&self) -> &'a str {
        &self.text[self.dress.label_start..self.dress.data_start]
    }

    /// What stands before the data, stamp apart: `#` in `#2`, `Case:` in `Case: 2`.
    pub fn marks(&self) -> &'a str {
        if self.dress.is_stamped { self.label() } else { &self.text[..self.dress.data_start] }
    }

    pub fn is_comment(&self) -> bool {
        has(self.marks(), |c| matches!(c, '#' | '/'))
    }

    /// Whether the line could be one of the same list of rows as `other`.
    pub fn is_dressed_like(&self, other: &Line) -> bool {
        let both_stamped = self.dress.is_stamped && other.dress.is_stamped;
        let is_row = self.count > 1 || other.is(Kind::Named);
        let is_same_speaker = self.label() == other.label() || (both_stamped && is_row);
        self.is(Kind::Numbers) || (self.is(Kind::Labelled) && is_same_speaker)
    }

    pub fn spot_of(&self, token: Token) -> Spot {
        Spot { line: self.number, start: self.start + token.offset, length: token.text.len() }
    }

    /// A refusal at the token with this index, or at the data's end if there are fewer.
    pub fn refuse(&self, fault: Fault, index: usize) -> Refusal {
        let end = self.start + self.text[..self.dress.data_end].trim_end_matches(is_space).len();
        let end = Spot { line: self.number, start: end, length: 0 };
        let is_past_end = self.count > 0 && index >= self.count;
        let token = if is_past_end { None } else { self.tokens().nth(index) };
        token.map_or(end, |token| self.spot_of(token)).refuse(fault)
    }

    /// The refusal of the first token that is not a number.
    pub fn damage(&self) -> Refusal {
        match self.tokens().find(|token| token.number.is_none()) {
            Some(token) => self.spot_of(token).refuse(Fault::NotANumber).hinting(token.flaw()),
            None => self.refuse(Fault::NotANumber, 0),
        }
    }
}

/// Where a cursor stands: before the line that begins at this byte.
#[derive(Clone, Copy)]
pub(super) struct Position {
    start: usize,
    pub number: usize,
    /// The number of the last line that said something.
    pub previous: usize,
}

pub(super) struct Lines<'a> {
    text: &'a str,
    pub budget: &'a Budget,
    pub position: Position,
    /// The current line's numbers. Only a first line has any above 99, so they stop at 255.
    pub values: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, budget: &'a Budget) -> Self {
        Self {
            text,
            budget,
            position: Position { start: 0, number: 1, previous: 0 },
            values: Vec::new(),
        }
    }

    /// A second cursor at the same place, for looking ahead.
    pub fn fork(&self) -> Self {
        Self { values: Vec::new(), ..*self }
    }

    /// The text from this place to a line further down.
    pub fn text_until(&self, line: &Line) -> &'a str {
        &self.text[self.position.start..line.start]
    }

    pub fn is_before_digit(&self) -> bool {
        self.text.as_bytes().get(self.position.start).is_some_and(u8::is_ascii_digit)
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.fork().next()
    }

    /// Moves on only if the next line passes the test.
    pub fn next_if(&mut self, test: &dyn Fn(&Line<'a>) -> bool) -> Option<Line<'a>> {
        let before = self.position;
        let line = self.next().filter(test);
        if line.is_none() {
            self.position = before;
        }
        line
    }

    /// `None` at the end of the text, and once the budget is spent.
    #[inline(never)]
    pub fn next(&mut self) -> Option<Line<'a>> {
        while self.position.start < self.text.len() && self.budget.allows_line() {
            let Position { start, number, previous } = self.position;
            let rest = &self.text[start..];
            let (length, break_length, dress) = self.read_line(rest);
            self.position.start += length + break_length;
            self.position.number += usize::from(rest[length..].starts_with(ends_line));
            if let Some(dress) = dress {
                self.position.previous = number;
                let text = &rest[..length];
                let gap = (number - previous).saturating_sub(1);
                return Some(Line { number, start, text, dress, count: self.values.len(), gap });
            }
        }
        None
    }

    /// The lengths of the line that `rest` begins with and of its break, and its dress if it says
    /// something.
    fn read_line(&mut self, rest: &str) -> (usize, usize, Option<Dress>) {
        self.values.clear();
        if let Some(length) = plain::read_line(rest.as_bytes(), &mut self.values) {
            self.budget.charge_line(length, true);
            let (_, break_length) = find_break(rest.as_bytes(), length, false);
            return (length, break_length, (!self.values.is_empty()).then(|| Dress::none(length)));
        }
        self.values.clear();
        let follows_tag = self.text[..self.position.start].ends_with('>');
        let in_reach = &rest.as_bytes()[..rest.len().min(LONGEST_DRESSED + 1)];
        let (length, break_length) = find_break(in_reach, 0, follows_tag);
        self.budget.charge_line(length, false);
        if length > LONGEST_DRESSED {
            // The budget is spent, and the cursor stays before a line that is too long to look at.
            return (0, 0, None);
        }
        (length, break_length, undress(&rest[..length], &mut self.values))
    }

    /// Moves over some of the plain and valid rows ahead, and gives their numbers.
    pub fn plain_rows<'v>(&mut self, rule: &RowRule, room: &'v mut [u8]) -> &'v [u8] {
        let (rows, length) =
            plain::rows_batch(&self.text.as_bytes()[self.position.start..], rule, room);
        self.position.start += length;
        self.position.number += rows;
        self.position.previous += rows;
        &room[..rows * rule.width]
    }

    /// Passes over the text ahead for as long as it plainly holds no case.
    pub fn skim(&mut self) {
        let (bytes, lines) = skim(&self.text.as_bytes()[self.position.start..]);
        self.position.start += bytes;
        self.position.number += lines;
    }
}

/// The length of the first line of `bytes`, which is at least `from`, and of the break after it.
/// A row also ends with its string, its inner array, or its cell in a Markdown table.
#[inline(never)]
fn find_break(bytes: &[u8], from: usize, is_in_cell: bool) -> (usize, usize) {
    for index in from..bytes.len() {
        let length = match bytes[index..] {
            [b'\r', b'\n', ..] | [b'\\', b'n' | b'r', ..] => 2,
            [b'\n'..=b'\r', ..] => 1,
            // U+0085, U+2028 and U+2029.
            [0xc2, 0x85, ..] => 2,
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
            [b'<', b'b', b'r', b'>', ..] => 4,
            [b'<', b'b', b'r', b'/', b'>', ..] => 5,
            [b'"' | b'\'' | b'`', ..] if ends_row(&bytes[..index], false) => 1,
            [b']' | b'}', ref after @ ..]
                if opens_row(after) && ends_row(&bytes[..index], true) =>
            {
                1
            }
            [b'|', ..] if is_in_cell && ends_row(bytes[..index].trim_ascii_end(), false) => 1,
            _ => continue,
        };
        return (index, length);
    }
    (bytes.len(), 0)
}

/// Whether these bytes end in two numbers. One alone may be a cell of a CSV file or of a table.
fn ends_row(before: &[u8], is_list: bool) -> bool {
    let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let is_second = match before[..before.len() - digits] {
        [.., b'0'..=b'9', b' '] => true,
        [.., b'0'..=b'9', b','] | [.., b'0'..=b'9', b',', b' '] => is_list,
        _ => false,
    };
    digits > 0 && is_second
}

fn opens_row(after: &[u8]) -> bool {
    matches!(after, [b',', b'[' | b'{', ..] | [b',', b' ', b'[' | b'{', ..])
}
