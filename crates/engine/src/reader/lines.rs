//! A cursor over the lines that say something, with the values on the current one.

use super::dress::{Dress, Kind, undress};
use super::plain::{self, RowRule};
use super::refusal::Spot;
use super::tokens::{Token, Tokens, ends_line, has, is_digit, is_separator, is_space, tokens};
use super::{Fault, Refusal};
use crate::slices::Slices;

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
        tokens(self.text.before(self.dress.data_end), self.dress.data_start)
    }

    pub fn label(&self) -> &'a str {
        self.text.between(self.dress.label_start, self.dress.data_start)
    }

    /// What stands before the data, stamp apart: `#` in `#2`, `Case:` in `Case: 2`.
    pub fn marks(&self) -> &'a str {
        if self.dress.is_stamped { self.label() } else { self.text.before(self.dress.data_start) }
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
        let end =
            self.start + self.text.before(self.dress.data_end).trim_end_matches(is_space).len();
        let end = Spot { line: self.number, start: end, length: 0 };
        self.tokens().nth(index).map_or(end, |token| self.spot_of(token)).refuse(fault)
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
    number: usize,
    /// The number of the last line that said something.
    pub previous: usize,
}

pub(super) struct Lines<'a> {
    text: &'a str,
    pub position: Position,
    /// The current line's numbers. Only a first line has any above 99, so they stop at 255.
    pub values: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: Position { start: 0, number: 1, previous: 0 }, values: Vec::new() }
    }

    /// A second cursor at the same place, for looking ahead.
    pub fn fork(&self) -> Self {
        Self { values: Vec::new(), ..*self }
    }

    /// The text from this place to a line further down.
    pub fn text_until(&self, line: &Line) -> &'a str {
        self.text.between(self.position.start, line.start)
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

    #[inline(never)]
    pub fn next(&mut self) -> Option<Line<'a>> {
        while self.position.start < self.text.len() {
            let Position { start, number, previous } = self.position;
            let rest = self.text.onwards(start);
            self.values.clear();
            let plain = plain::read_line(rest.as_bytes(), &mut self.values);
            let follows_tag = self.text.before(start).ends_with('>');
            let (length, break_length) = find_break(rest, plain.unwrap_or(0), follows_tag);
            let text = rest.before(length);
            self.position.start += length + break_length;
            self.position.number += usize::from(rest.onwards(length).starts_with(ends_line));
            let dress = if plain.is_some() {
                (!self.values.is_empty()).then(|| Dress::none(length))
            } else {
                self.values.clear();
                undress(text, &mut self.values)
            };
            if let Some(dress) = dress {
                self.position.previous = number;
                let gap = (number - previous).saturating_sub(1);
                return Some(Line { number, start, text, dress, count: self.values.len(), gap });
            }
        }
        None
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

    /// Passes quickly over text in which no two numbers stand side by side, since it holds no case.
    /// Stops a few lines early, for the first line may be a lone number or named fields.
    pub fn skip_prose(&mut self) {
        let mut recent = [self.position; 16];
        let mut passed = 0;
        let mut number = self.position.number;
        let (mut in_number, mut after_number) = (false, false);
        let rest = self.text.onwards(self.position.start);
        for (index, character) in rest.char_indices() {
            if is_digit(character) {
                if after_number {
                    break;
                }
                in_number = true;
                continue;
            }
            after_number = (in_number || after_number) && is_separator(character);
            in_number = false;
            if ends_line(character) && !rest.onwards(index).starts_with("\r\n") {
                after_number = false;
                number += 1;
                let start = self.position.start + index + character.len_utf8();
                recent[passed % recent.len()] = Position { start, number, previous: number - 1 };
                passed += 1;
            }
        }
        self.position = recent[passed % recent.len()];
    }
}

/// The length of the first line of `text`, which is at least `from`, and of the break after it.
/// A row also ends with its string, its inner array, or its cell in a Markdown table.
#[inline(always)]
fn find_break(text: &str, from: usize, is_in_cell: bool) -> (usize, usize) {
    let bytes = text.as_bytes();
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
