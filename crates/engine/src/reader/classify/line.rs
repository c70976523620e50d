//! What one line is, and where its data lies:
//!
//! ```text
//! [Kim] [3:04 PM]  //  input:  3 4 9  # N M K
//! └─ timestamp ─┘ marks label   data  remark
//! ```

use std::ops::Range;

use super::fields::named_fields;
use super::timestamps::timestamp_end;
use super::tokens::{Token, head, is_digit, is_letter, is_quote, is_separator, is_space, tokens};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::reader) enum Kind {
    #[default]
    Numbers,
    /// `ans: 30`
    Labelled,
    /// `N=3, M=4`
    Fields,
    /// `3 x 9`
    Damaged,
    Prose,
}

/// A line of the text, or a part of one that ends in a written break such as `\n`. Far down a long
/// list of like rows, one `Line` stands for many.
#[derive(Default)]
pub(in crate::reader) struct Line<'a> {
    pub kind: Kind,
    pub number: usize,
    /// Differs from `number` only where it stands for many rows.
    pub last_number: usize,
    /// Blank lines directly above.
    pub gap: usize,
    /// Bytes from the start of the paste.
    pub start: usize,
    pub text: &'a str,
    pub label: &'a str,
    /// Bytes of `text`.
    pub data: Range<usize>,
    /// The numbers in one row. Only `Numbers` and `Labelled` have any.
    pub count: usize,
    /// Only a first line has numbers above 99, so they stop at 255.
    pub values: Vec<u8>,
    pub has_timestamp: bool,
    /// The data stands in brackets or bars or before a comma, as in an array or a table.
    pub is_listed: bool,
}

impl<'a> Line<'a> {
    pub(super) fn plain(text: &'a str, start: usize, values: Vec<u8>) -> Option<Self> {
        let (data, count) = (0..text.len(), values.len());
        (count > 0).then(|| Self { start, text, data, count, values, ..Self::default() })
    }

    /// `None` if the line is blank.
    pub(super) fn classify(text: &'a str, start: usize) -> Option<Self> {
        let timestamp = timestamp_end(text);
        let (has_timestamp, after_timestamp) = (timestamp.is_some(), timestamp.unwrap_or(0));
        if is_blank(&text[after_timestamp..]) {
            return None;
        }
        let from = after_marks(text, after_timestamp);
        let body = &text[..comment_start(text, from)];
        let data = from..body.len();
        let mut line = Self { start, text, data, has_timestamp, ..Self::default() };

        let first = first_number(body, from);
        let numbers = first.and_then(|first| Some((first, read_numbers(body, first)?)));
        let is_bare = numbers.as_ref().is_some_and(|(first, _)| *first == from);
        // `1)` heads a case.
        let is_ordinal = numbers.as_ref().is_some_and(|(_, (values, end))| {
            is_bare && values.len() == 1 && body[*end..].starts_with(')')
        });
        if is_ordinal {
            line.kind = Kind::Prose;
        } else if !is_bare && named_fields(body, from).is_some() {
            line.kind = Kind::Fields;
        } else if let Some((first, (values, end))) = numbers
            && let Some(kind) = kind_of_data(&body[from..first], values.len(), has_timestamp)
        {
            let (label, count) = (&body[from..first], values.len());
            line = Self { kind, label, data: first..end, count, values, ..line };
        } else if is_mostly_numbers(&body[from..]) {
            line.kind = Kind::Damaged;
            line.label = &body[from..label_end(body, from)];
            line.data.start += line.label.len();
        } else {
            line.kind = Kind::Prose;
        }

        let before_data = &body[after_timestamp..first.unwrap_or(from)];
        line.is_listed = (line.is(Kind::Damaged) && head(&body[from..]).contains(['[', '{']))
            || before_data.trim_end_matches(is_space).ends_with(['[', '{', '(', '|'])
            || body.trim_end_matches(is_space).ends_with(',');
        Some(line)
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// All of the line but its timestamp and its marks.
    pub fn words(&self) -> &'a str {
        &self.text[self.data.start - self.label.len()..]
    }

    /// What stands before the data, timestamp apart: `#` in `#2`, `Case:` in `Case: 2`.
    pub fn prefix(&self) -> &'a str {
        if self.has_timestamp { self.label } else { &self.text[..self.data.start] }
    }

    pub fn has_prefix(&self) -> bool {
        self.prefix().contains(|c| !is_space(c) && !is_digit(c))
    }

    pub fn is_comment(&self) -> bool {
        self.prefix().contains(['#', '/'])
    }

    /// The label runs into the numbers, as in `I got 3 4` and not in `Kim: 3 4` or `INFO 3 4`.
    pub fn has_open_label(&self) -> bool {
        let has_word = self.label.contains(|c| is_letter(c) && !c.is_ascii_uppercase());
        self.is(Kind::Labelled) && has_word && !is_closed(self.label)
    }

    pub fn is_assignment(&self) -> bool {
        self.label.contains('=')
    }

    pub fn is_die(&self) -> bool {
        self.count == 6 && (1..=6).all(|face| self.values[..6].contains(&face))
    }

    /// Whether it could be a further row of what `first` begins.
    pub fn continues(&self, first: &Line) -> bool {
        let is_row = first.is(Kind::Fields) || (self.count > 1 && !self.has_open_label());
        let is_next_message = self.has_timestamp && first.has_timestamp;
        let has_same_label = self.label == first.label || (is_next_message && is_row);
        self.is(Kind::Numbers) || (self.is(Kind::Labelled) && has_same_label)
    }

    /// Whether it may be the next row of what `above` belongs to. A lone number may also be a title.
    pub fn is_under_data(&self, above: &Line, may_be_lone: bool) -> bool {
        let is_data = above.count > usize::from(!may_be_lone)
            || above.is(Kind::Damaged)
            || above.is(Kind::Fields);
        is_data && !above.is_assignment() && self.gap <= above.gap.min(1)
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> {
        tokens(&self.text[..self.data.end], self.data.start)
    }

    /// Each run of digits in the data, with its bytes in the paste.
    pub fn numerals(&self) -> impl Iterator<Item = (&'a str, Range<usize>)> {
        let (mut rest, end) = (&self.text[self.data.clone()], self.start + self.data.end);
        std::iter::from_fn(move || {
            let numeral = &rest[rest.find(is_digit)?..];
            rest = numeral.trim_start_matches(is_digit);
            Some((&numeral[..numeral.len() - rest.len()], end - numeral.len()..end - rest.len()))
        })
    }
}

/// An empty line, a rule or a code fence. An ellipsis is not blank: it says that lines are left out.
fn is_blank(line: &str) -> bool {
    let is_fence = line.trim_start_matches(is_space).starts_with("```") && !line.contains(is_digit);
    is_fence || !line.contains(|c| is_digit(c) || is_letter(c) || matches!(c, '.' | '…' | '⋮'))
}

fn after_marks(line: &str, from: usize) -> usize {
    let is_mark = |c| is_separator(c) || matches!(c, '#' | '/' | '*' | '>' | '%' | '•' | '+');
    let mut rest = line[from..].trim_start_matches(is_mark);
    // `- 3 4` is an item of a list, and `-3 4` has a sign. `+3 4` is a line of a diff.
    let after_signs = rest.trim_start_matches('-');
    if after_signs.starts_with(is_separator) {
        rest = after_signs.trim_start_matches(is_mark);
    }
    line.len() - rest.len()
}

/// Where a comment begins that follows a number, or else the line's end.
fn comment_start(line: &str, from: usize) -> usize {
    const OPENERS: [&str; 7] = ["#", "\\", "//", "/*", "*/", "**", "</"];
    let mut follows_number = false;
    for (index, character) in line[from..].char_indices() {
        if is_digit(character) {
            follows_number = true;
        } else if follows_number && !is_separator(character) {
            if OPENERS.iter().any(|opener| line[from + index..].starts_with(opener)) {
                return from + index;
            }
            follows_number = false;
        }
    }
    line.len()
}

/// The byte at which the label ends and the data begins.
fn first_number(line: &str, from: usize) -> Option<usize> {
    let mut first = None;
    // The label so far holds a number that no colon or bracket has closed: `3 x` in `3 x 9 9`.
    let mut is_open = false;
    for token in tokens(&line[..from + head(&line[from..]).len()], from) {
        if token.number.is_some() {
            // `1) 3 4 9` and `[Kim 2] 3 4 9`, but not `[3], [4], [9]`.
            let closes_label =
                token.gap.starts_with([')', ']']) && !token.gap.contains([',', '(', '[']);
            if first.is_some() && !closes_label {
                break;
            }
            is_open &= !closes_label && !token.gap.contains(is_quote);
            first = Some(token.offset);
        } else if first == Some(from) && is_remark(line, token, 1) {
            break;
        } else {
            let is_ordinal = token.offset == from && token.text.ends_with('.');
            is_open |= first.take().is_some() || token.is_numeric();
            is_open &= !token.ends_label() && !is_ordinal;
        }
    }
    first.filter(|_| !is_open)
}

/// The end of `input:` or `2.` before damaged data, or else `from`.
fn label_end(line: &str, from: usize) -> usize {
    let words =
        tokens(&line[..from + head(&line[from..]).len()], from).take_while(|it| !it.is_numeric());
    let is_end = |it: &Token| it.ends_label() || (it.offset == from && it.text.ends_with('.'));
    words.filter(is_end).last().map_or(from, |word| word.end())
}

/// The numbers from byte `from` on and their end, if nothing but a remark follows them.
fn read_numbers(line: &str, from: usize) -> Option<(Vec<u8>, usize)> {
    let (mut values, mut end) = (Vec::new(), from);
    for token in tokens(line, from) {
        match token.number {
            Some(number) => values.push(number.min(255) as u8),
            None if is_remark(line, token, values.len()) => break,
            None => return None,
        }
        end = token.end();
    }
    Some((values, end))
}

/// Whether the line is a remark from `token` on, after this many numbers.
fn is_remark(line: &str, token: Token, numbers: usize) -> bool {
    let rest = head(&line[token.offset..]);
    let words = rest.trim_start_matches(|c| !is_letter(c) && !is_digit(c));
    let has_number = tokens(rest, 0).any(|token| token.is_numeric());
    if words.is_empty() {
        // The `+` that joins two strings.
        token.text == "+"
    } else if token.is_numeric() || (token.text.starts_with('<') && token.text.contains(is_digit)) {
        false
    } else if !words.starts_with(is_letter) {
        // `3 1 2 (2행)`
        numbers > 1 && token.gap.ends_with('(') && token.text.contains(is_letter)
    } else if words.len() < rest.len() || token.gap.contains(|c| c == '(' || is_quote(c)) {
        // `3 3 9 <- N M K`
        numbers > 1 || !has_number
    } else {
        // `3 3 9 입니다`, but not a slip (`3 3 x`, `3,3,NaN`) or a title (`2 cases`).
        let is_last = !line[token.end()..].trim_start_matches(is_separator).starts_with(is_letter);
        let is_slip = token.gap == "," || (token.text.len() == 1 && is_last);
        numbers > 1 && !has_number && !is_slip
    }
}

/// `input:` and `[Kim]`, but not `input`.
fn is_closed(label: &str) -> bool {
    let last = tokens(label, 0).last();
    last.is_some_and(|word| word.ends_label() || label[word.end()..].starts_with([')', ']']))
}

/// `None` where the label and its numbers are more likely a title, as `Examples 1, 2` is.
fn kind_of_data(label: &str, count: usize, has_timestamp: bool) -> Option<Kind> {
    let Some(last_word) = tokens(label, 0).last() else { return Some(Kind::Numbers) };
    // `sb.append("3 4 9`
    if label[last_word.end()..].contains(is_quote) {
        return Some(Kind::Numbers);
    }
    // `NaN,6,1` has a slip in its first cell.
    if label.ends_with(',') && !last_word.ends_label() {
        return None;
    }
    if label.starts_with(is_digit) && !label.contains(is_letter) {
        // `1)`, `1.` and `1:` number a line. `1 -> 3` is a note.
        let is_ordinal = is_closed(label) || last_word.text.ends_with('.');
        return (is_ordinal && last_word.offset == 0).then_some(Kind::Numbers);
    }
    let is_speech = has_timestamp && !last_word.text.starts_with(is_digit);
    let is_label = is_closed(label) || (last_word.end() > 1 && (count > 2 || is_speech));
    // `right: 12, mine:` is no label, though `Case 12:` is one.
    let mut after_colon = tokens(label, 0).skip_while(|token| !token.ends_label());
    let holds_value = after_colon.any(|token| token.number.is_some());
    (is_label && (count > 1 || !holds_value)).then_some(Kind::Labelled)
}

/// Tells `3 x 9` from `Examples 1, 2`. Skipping the former would promote a row to first line.
fn is_mostly_numbers(line: &str) -> bool {
    let mut data = head(line);
    let (mut numeric, mut slips, mut words) = (0, 0, 0);
    for token in tokens(data, 0) {
        let is_one_character = token.text.chars().count() == 1 && !matches!(token.text, "≤" | "→");
        if token.is_numeric() {
            // `조회수 1,234 댓글 3` has two numbers.
            numeric += usize::from(words == 0 || token.gap != "," || token.text.len() != 3);
        } else if token.ends_label() && numeric == 0 {
            (slips, words, data) = (0, 0, line[token.end()..].trim_start_matches(is_space));
        } else if token.ends_label() {
            return false;
        } else if is_one_character || token.text.contains(is_digit) {
            slips += 1;
        } else {
            words += 1;
        }
        if (numeric, slips, words) == (2, 0, 0) {
            return true;
        }
    }
    if words > 0 {
        numeric >= 3 && numeric > slips + words
    } else {
        numeric > slips || (numeric == slips && data.starts_with(is_digit))
    }
}
