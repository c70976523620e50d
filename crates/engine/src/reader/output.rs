//! The output that stands under a case, if one does.

use super::Notice;
use super::case::{FACES, begins_case};
use super::dress::Kind;
use super::headings::is_heading;
use super::lines::{Line, Lines};
use super::plain::RowRule;
use super::tokens::{digit, has, is_digit, is_letter, is_quote, tokens};
use super::words::announces_output;
use crate::definition::push_rows;

/// A caption may have a line or two beside it, such as a Copy button's word.
const MOST_LINES_BETWEEN: usize = 3;
/// Lines after these are read in batches, up to the most that any answer has.
const FEW_LINES: usize = 1000;
const MOST_LINES: usize = 1_000_000;

pub(crate) struct Output {
    line: usize,
    /// One number to a line.
    text: String,
    count: usize,
    prints_many: bool,
    /// Something stands next to it that may be more of it: an ellipsis, a slip, a further number.
    may_be_cut: bool,
    /// Nothing calls it an output, and it stands outside the case's comment or string.
    is_outside: bool,
}

impl Output {
    /// An output is compared only where it was read whole.
    pub fn compared_with(&self, answer: &str) -> Notice {
        let matches = self.text.trim_ascii_end() == answer;
        let answer_lines = || answer.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let is_whole = if self.prints_many {
            !self.may_be_cut || self.count == answer_lines()
        } else {
            self.count == 1
        };
        if is_whole && (matches || !self.is_outside) {
            Notice::Output { line: self.line, matches }
        } else {
            Notice::Unread { line: self.line }
        }
    }

    fn append_plain_column(&mut self, lines: &mut Lines) {
        let rule = RowRule { width: 1, values: 0..=99, inspect: |_| None };
        let mut room = [0; 512];
        let values = lines.plain_rows(&rule, &mut room);
        push_rows(&mut self.text, values, 1);
        self.count += values.len();
    }

    fn append(&mut self, line: &Line) {
        for token in line.tokens() {
            for digit in token.text.chars().filter_map(digit) {
                self.text.push(char::from(b'0' + digit));
            }
            self.text.push('\n');
            self.count += 1;
        }
    }
}

/// Reads the output under the case from `top` to the current line, and adds the lines of its caption
/// to `skipped`. `next_case` is the number that a heading over the next case would have.
pub(super) fn read_output(
    lines: &mut Lines,
    top: &Line,
    prints_many: bool,
    next_case: u64,
    skipped: &mut Vec<usize>,
) -> Option<Output> {
    let mut ahead = lines.fork();
    let mut between = Vec::new();
    let mut caption = None;
    let first = loop {
        let line = ahead.next()?;
        if !is_words(&line) {
            break line;
        }
        if between.len() == MOST_LINES_BETWEEN {
            return None;
        }
        between.push(line.number);
        let words = &line.text[line.dress.label_start..];
        caption = announces_output(words).then_some(words).or(caption);
    };

    let is_announced = announces_output(first.label());
    // Further down, `ans = 0` is code.
    let is_assignment = has(first.label(), |c| c == '=') && has(first.label(), is_letter);
    let is_output = if is_assignment {
        is_announced && between.is_empty() && (first.gap <= 1 || ahead.peek().is_none())
    } else {
        let is_unlabelled = !has(first.label(), is_letter) || first.dress.is_stamped;
        is_announced || caption.is_some() || (between.is_empty() && is_unlabelled)
    };
    let is_expected = is_announced || caption.is_some();
    let fits = first.count == 1 || (first.count > 1 && (prints_many || is_expected));
    if !fits || !is_output || (!is_expected && begins_more(&ahead, &first, next_case)) {
        return None;
    }

    let is_outside = !is_expected && leaves_case(lines, top, &first);
    if is_outside && top.dress.is_listed {
        return None;
    }
    let may_be_cut = caption.is_some_and(|words| has(words, is_digit)) || between.len() > 1;
    let mut output = Output {
        line: first.number,
        text: String::new(),
        count: 0,
        prints_many,
        may_be_cut,
        is_outside,
    };
    read_rest(&mut ahead, first, &mut output, next_case)?;
    if lines.budget.is_spent() {
        return None;
    }
    skipped.append(&mut between);
    lines.position = ahead.position;
    Some(output)
}

/// Whether a comment or a string ends or begins between the case and `line`.
fn leaves_case(lines: &Lines, top: &Line, line: &Line) -> bool {
    let has_delimiter = has(lines.text_until(line), |c| is_quote(c) || c == '*');
    has_delimiter || line.is_comment() != top.is_comment()
}

/// In a chat, `Example output 1` is a label and a number.
fn is_words(line: &Line) -> bool {
    let is_open = || !tokens(line.label(), 0).any(|token| token.ends_label());
    line.is(Kind::Words) || (line.is(Kind::Labelled) && line.count == 1 && is_open())
}

/// Whether the current line begins or heads the next case.
fn begins_more(lines: &Lines, line: &Line, next_case: u64) -> bool {
    if line.count == 1 {
        let Some(next) = lines.peek() else { return false };
        // Most lines of a long output have another like them underneath, and need no second look.
        let is_column =
            next.count == 1 && next.text.len() < 3 && line.text.len() < 3 && next.gap == line.gap;
        return next.count == FACES || (!is_column && is_heading(lines, line, Some(next_case)));
    }
    begins_case(&mut lines.fork(), *line)
}

/// Reads an output from its first line on. `None` if it turns out to be rows of something else.
fn read_rest<'a>(
    lines: &mut Lines<'a>,
    first: Line<'a>,
    output: &mut Output,
    next_case: u64,
) -> Option<()> {
    output.append(&first);
    let mut spacing = None;
    let mut ahead = lines.fork();
    while let Some(line) = ahead.next() {
        let is_adjacent = line.gap <= spacing.unwrap_or(first.gap.min(1));
        let is_alike = line.is_dressed_like(&first) && line.count == 1 && first.count == 1;
        // With no empty line above it, a number that could head the next case is the output's last.
        let heading = if line.gap > 0 { next_case } else { u64::MAX };
        if is_adjacent && is_alike && !begins_more(&ahead, &line, heading) {
            spacing = spacing.or(Some(line.gap));
            output.append(&line);
            if output.count > FEW_LINES && output.count < MOST_LINES {
                output.append_plain_column(&mut ahead);
            }
            lines.position = ahead.position;
            continue;
        }
        let is_row = line.gap <= first.gap.min(1) && (line.count > 1 || line.is(Kind::Damaged));
        if first.count > 1 && is_row && !begins_case(&mut ahead.fork(), line) {
            return None;
        }
        let resumes = ahead.next().is_some_and(|after| after.count == 1 && after.is(Kind::Numbers));
        let is_ellipsis = !has(line.text, is_letter) && line.is(Kind::Words);
        output.may_be_cut |= line.gap == 0 || line.count == 1 || is_ellipsis || resumes;
        break;
    }
    Some(())
}
