//! Finds the data on one line. All that is around it is its dress:
//!
//! ```text
//! [Kim] [3:04 PM]  //  input:  3 4 9  # N M K
//! └──── stamp ──┘ marks label   data  remark
//! ```

use super::names::named_fields;
use super::stamps::stamp_end;
use super::tokens::{
    Token, has, head, is_digit, is_letter, is_quote, is_separator, is_space, skip, tokens,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Numbers,
    /// Numbers behind a label, as in `ans: 30`.
    Labelled,
    /// Numbers that each have a name, as in `N=3, M=4`.
    Named,
    /// Meant as numbers, but one of them is something else.
    Damaged,
    Words,
}

/// The positions are bytes from the start of the line.
#[derive(Clone, Copy)]
pub(super) struct Dress {
    pub kind: Kind,
    pub label_start: usize,
    pub data_start: usize,
    pub data_end: usize,
    pub is_stamped: bool,
    /// The data stands in brackets or bars or before a comma, as a row of an array or a table does.
    pub is_listed: bool,
}

impl Dress {
    /// Of a line that holds only numbers.
    #[inline(always)]
    pub fn none(length: usize) -> Self {
        Self {
            kind: Kind::Numbers,
            label_start: 0,
            data_start: 0,
            data_end: length,
            is_stamped: false,
            is_listed: false,
        }
    }
}

/// `None` if the line says nothing. Its numbers, if it is data, are appended to `values`.
pub(super) fn undress(line: &str, values: &mut Vec<u8>) -> Option<Dress> {
    let stamp = stamp_end(line);
    if says_nothing(&line[stamp.unwrap_or(0)..]) {
        return None;
    }
    let start = after_marks(line, stamp.unwrap_or(0));
    let body = &line[..comment_start(line, start)];
    let mut dress = Dress {
        label_start: start,
        data_start: start,
        is_stamped: stamp.is_some(),
        ..Dress::none(body.len())
    };

    let first_number = first_number(body, start);
    let data =
        first_number.and_then(|first| Some((first, read_numbers(body, first.offset, values)?)));
    let is_bare = data.is_some_and(|(first, _)| first.offset == start);
    if is_bare && skip(&body[start..], is_digit).starts_with(')') && values.len() == 1 {
        // `1)` heads a case.
        dress.kind = Kind::Words;
    } else if !is_bare && named_fields(body, start.min(head(body).len())).is_some() {
        dress.kind = Kind::Named;
    } else if let Some((first, end)) = data
        && let Some(kind) = kind_of_data(&body[start..first.offset], values.len(), dress.is_stamped)
    {
        dress = Dress { kind, data_start: first.offset, data_end: end, ..dress };
    } else {
        dress.kind = if is_mostly_numbers(body, start) { Kind::Damaged } else { Kind::Words };
    }
    if !matches!(dress.kind, Kind::Numbers | Kind::Labelled) {
        values.clear();
    }

    let before_data = &body[stamp.unwrap_or(0)..first_number.map_or(start, |first| first.offset)];
    let is_array =
        dress.kind == Kind::Damaged && has(head(&body[start..]), |c| matches!(c, '[' | '{'));
    dress.is_listed = is_array
        || before_data.trim_end_matches(is_space).ends_with(['[', '{', '(', '|'])
        || body.trim_end_matches(is_space).ends_with(',');
    Some(dress)
}

/// An empty line, a rule or a code fence. An ellipsis does say something: that lines are left out.
fn says_nothing(line: &str) -> bool {
    let says_something = |c| is_digit(c) || is_letter(c) || matches!(c, '.' | '…' | '⋮');
    let is_fence = skip(head(line), is_space).starts_with("```") && !has(line, is_digit);
    is_fence || !has(line, says_something)
}

fn after_marks(line: &str, from: usize) -> usize {
    let is_mark = |c| is_separator(c) || matches!(c, '#' | '/' | '*' | '>' | '%' | '•');
    let mut rest = skip(&line[from..], is_mark);
    // Before a digit these are signs.
    let after_signs = skip(rest, |c| matches!(c, '-' | '+'));
    if after_signs.starts_with(is_separator) {
        rest = skip(after_signs, is_mark);
    }
    line.len() - rest.len()
}

/// Where a comment begins that follows a number, or else the line's end.
fn comment_start(line: &str, from: usize) -> usize {
    let mut follows_number = false;
    for (index, character) in line[from..].char_indices() {
        let begins_comment = matches!(
            line.as_bytes()[from + index..],
            [b'#' | b'\\', ..]
                | [b'/', b'/' | b'*', ..]
                | [b'*', b'/' | b'*', ..]
                | [b'<', b'/', ..]
        );
        if begins_comment && follows_number {
            return from + index;
        }
        follows_number = is_digit(character) || (follows_number && is_separator(character));
    }
    line.len()
}

/// The number at which the label ends and the data begins.
fn first_number(line: &str, from: usize) -> Option<Token<'_>> {
    let mut first: Option<Token> = None;
    // The label so far holds a number that no colon or bracket has closed: `3 x` in `3 x 9 9`.
    let mut is_open = false;
    for token in tokens(&line[..from + head(&line[from..]).len()], from) {
        if token.number.is_some() {
            // `1) 3 4 9` and `[Kim 2] 3 4 9`, but not `[3], [4], [9]`.
            let closes_label = token.gap.starts_with([')', ']'])
                && !has(token.gap, |c| matches!(c, ',' | '(' | '['));
            if first.is_some() && !closes_label {
                break;
            }
            is_open &= !closes_label && !has(token.gap, is_quote);
            first = Some(token);
        } else if first.is_some_and(|first| first.offset == from) && is_remark(line, token, 1) {
            break;
        } else {
            let is_ordinal = token.offset == from && token.text.ends_with('.');
            is_open |= first.take().is_some() || token.is_numeric();
            is_open &= !token.ends_label() && !is_ordinal;
        }
    }
    first.filter(|_| !is_open)
}

/// Reads the numbers from `from` on, and gives their end if only a remark follows.
fn read_numbers(line: &str, from: usize, values: &mut Vec<u8>) -> Option<usize> {
    let mut end = from;
    for token in tokens(line, from) {
        match token.number {
            Some(number) => values.push(number.min(255) as u8),
            None => return is_remark(line, token, values.len()).then_some(end),
        }
        end = token.end();
    }
    Some(end)
}

/// Whether the line is a remark from `token` on, after this many numbers.
fn is_remark(line: &str, token: Token, numbers: usize) -> bool {
    let rest = head(&line[token.offset..]);
    let words = skip(rest, |c| !is_letter(c) && !is_digit(c));
    let is_set_off = words.len() < rest.len() || has(token.gap, |c| c == '(' || is_quote(c));
    let has_number = tokens(rest, 0).any(|token| token.is_numeric());
    if words.is_empty() {
        // The `+` that joins two strings.
        token.text == "+"
    } else if token.is_numeric() || (token.text.starts_with('<') && has(token.text, is_digit)) {
        false
    } else if !words.starts_with(is_letter) {
        // `(4행)`.
        numbers > 1 && token.gap.ends_with('(') && has(token.text, is_letter)
    } else if is_set_off {
        numbers > 1 || !has_number
    } else {
        // Bare words are a remark only where they cannot be a slip (`3 3 x`, `3,3,NaN`) or a title (`2 cases`).
        let is_slip = token.gap == "," || (words.is_ascii() && words.trim_ascii_end().len() == 1);
        numbers > 1 && !has_number && !is_slip
    }
}

/// `None` where the label and its numbers are more likely a title, as `Examples 1, 2` is.
fn kind_of_data(label: &str, count: usize, is_stamped: bool) -> Option<Kind> {
    let Some(last_word) = tokens(label, 0).last() else { return Some(Kind::Numbers) };
    let after_word = &label[last_word.end()..];
    let is_closed = last_word.ends_label() || after_word.starts_with([')', ']']);
    if has(after_word, is_quote) {
        return Some(Kind::Numbers);
    }
    if label.starts_with(is_digit) && !has(label, is_letter) {
        // `1)`, `1.` and `1:` number a line. `1 -> 3` is a note.
        let is_ordinal = last_word.offset == 0 && (is_closed || last_word.text.ends_with('.'));
        return is_ordinal.then_some(Kind::Numbers);
    }
    let is_word = last_word.end() > 1;
    let is_label = is_closed || (is_word && (count > 2 || is_stamped));
    (is_label && (count > 1 || !holds_value(label))).then_some(Kind::Labelled)
}

/// `right: 12, mine:` is no label, though `Case 12:` is one.
fn holds_value(label: &str) -> bool {
    let mut after_mark = tokens(label, 0).skip_while(|token| !token.ends_label());
    after_mark.any(|token| token.number.is_some())
}

/// Tells `3 x 9` from `Examples 1, 2`. Skipping the former would promote a row to first line.
fn is_mostly_numbers(line: &str, from: usize) -> bool {
    let line = head(&line[from..]);
    let (mut numeric, mut slips, mut words) = (0, 0, 0);
    let mut data = line;
    for token in tokens(line, 0) {
        let is_one_character =
            token.text.chars().nth(1).is_none() && !matches!(token.text, "≤" | "→");
        if token.is_numeric() {
            numeric += 1;
        } else if token.ends_label() && numeric == 0 {
            slips = 0;
            words = 0;
            data = skip(&line[token.end()..], is_space);
        } else if token.ends_label() {
            return false;
        } else if is_one_character || has(token.text, is_digit) {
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
