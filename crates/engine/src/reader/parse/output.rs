//! The output that stands under a case, if one does.

use std::ops::Range;

use super::ParsedCase;
use super::case::begins_case;
use super::titles::{is_heading, is_problem_number};
use crate::reader::classify::{
    Document, Kind, Line, digit, head, is_digit, is_letter, is_quote, tokens,
};
use crate::reader::group::is_short_array;
use crate::reader::{FACES, Notice, Part};

/// A caption may have a line or two beside it, such as a Copy button's word.
const MOST_CAPTION_LINES: usize = 3;
/// A word that begins with one of these says that an output follows. A Korean one may end with it.
const OUTPUT_WORDS: &[&str] =
    &["ans", "out", "expect", "result", "correct", "출력", "정답", "답", "결과", "기대", "예상"];

pub(crate) struct Output {
    pub(in crate::reader) lines: Range<usize>,
    line_number: usize,
    /// One number to a line.
    pub(in crate::reader) text: String,
    prints_many: bool,
    /// Something stands next to it that may be more of it: an ellipsis, a slip, a further number.
    may_be_cut: bool,
    /// It stands outside the case's comment or string.
    is_outside: bool,
    is_announced: bool,
}

impl Output {
    /// An output is compared only where it was read whole.
    pub fn compared_with(&self, answer: &str) -> Notice {
        let found = self.text.trim_ascii_end();
        let is_whole = (self.prints_many && !self.may_be_cut)
            || found.lines().count() == answer.lines().count().max(1);
        // A student's number or a phone's is far longer than the answer.
        let longest = |text: &str| text.lines().map(str::len).max().unwrap_or(0);
        let is_likely =
            self.is_announced || (!self.is_outside && longest(found) <= longest(answer).max(1) + 1);
        if is_whole && (found == answer || is_likely) {
            Notice::Output { line: self.line_number, matches: found == answer }
        } else {
            Notice::Unread { line: self.line_number }
        }
    }
}

/// Whether these words speak of an output, and are not code.
pub(in crate::reader) fn announces_output(words: &str) -> bool {
    let words = head(words).to_ascii_lowercase();
    let is_known = |word: &str| {
        let fits =
            |known: &&str| word.starts_with(known) || (!known.is_ascii() && word.ends_with(known));
        OUTPUT_WORDS.iter().any(fits)
    };
    !words.contains(';') && tokens(&words, 0).any(|token| is_known(token.text))
}

/// `next_case` is the number that a heading over the next case would have.
pub(super) fn read_output(
    document: &Document,
    own: &Range<usize>,
    case: &ParsedCase,
    next_case: usize,
) -> Option<Output> {
    let (top, below) = (&document.lines[own.start], &document.lines[own.end..]);
    let skipped = below.iter().take(MOST_CAPTION_LINES + 1).position(|line| !is_caption(line))?;
    let (captions, lines) = below.split_at(skipped);
    let (first, prints_many) = (&lines[0], case.last_part.0 == Part::Commands);
    let caption = captions.iter().map(Line::words).rfind(|words| announces_output(words));
    let is_announced = announces_output(first.label) || caption.is_some();

    let has_word = first.label.contains(is_letter);
    let is_output = if has_word && first.is_assignment() {
        // Further down, `ans = 0` is code.
        is_announced && skipped == 0 && (first.gap <= 1 || lines.len() == 1)
    } else {
        let is_bare = skipped == 0 && (!has_word || first.has_timestamp);
        is_announced
            || (is_bare && (prints_many || first.count == 1) && !begins_more(lines, next_case))
    };
    let between = &document.text[case.span.end..first.start];
    let leaves_case =
        between.contains(|c| is_quote(c) || c == '*') || first.is_comment() != top.is_comment();
    let is_outside = !is_announced && leaves_case;
    if first.count == 0 || !is_output || (is_outside && top.is_listed) {
        return None;
    }

    let (numbers, after) = lines.split_at(column_length(lines, next_case));
    let mut may_be_cut = caption.is_some_and(|words| words.contains(is_digit)) || skipped > 1;
    if let [next, more @ ..] = after {
        let is_row = next.gap <= first.gap.min(1) && (next.count > 1 || next.is(Kind::Damaged));
        if first.count > 1 && is_row && !begins_case(after) {
            return None;
        }
        let resumes = more.first().is_some_and(|line| line.count == 1 && line.is(Kind::Numbers));
        let is_ellipsis = next.is(Kind::Prose) && !next.text.contains(is_letter);
        may_be_cut |= next.gap == 0 || next.count == 1 || is_ellipsis || resumes;
    } else {
        may_be_cut |= document.stopped_at.is_some();
    }

    let mut text = String::new();
    for (numeral, _) in numbers.iter().flat_map(Line::numerals) {
        text.extend(numeral.chars().filter_map(digit).map(|digit| char::from(b'0' + digit)));
        text.push('\n');
    }
    let lines = own.end + skipped..own.end + skipped + numbers.len();
    Some(Output {
        lines,
        line_number: first.number,
        text,
        prints_many,
        may_be_cut,
        is_outside,
        is_announced,
    })
}

/// In a chat, `Example output 1` is a label and a number.
fn is_caption(line: &Line) -> bool {
    let has_colon = || tokens(line.label, 0).any(|token| token.ends_label());
    line.is(Kind::Prose) || (line.is(Kind::Labelled) && line.count == 1 && !has_colon())
}

/// The first line, with the evenly spaced lone numbers under it if it is one too.
fn column_length(lines: &[Line], next_case: usize) -> usize {
    let first = &lines[0];
    let spacing = lines.get(1).map_or(0, |second| second.gap).min(first.gap).min(1);
    let belongs = |&index: &usize| {
        let line = &lines[index];
        // With no blank line above it, a number that could head the next case is the output's last.
        let heading = if line.gap > 0 { next_case } else { usize::MAX };
        let is_alike = first.count == 1 && line.count == 1 && line.continues(first);
        is_alike && line.gap <= spacing && !begins_more(&lines[index..], heading)
    };
    1 + (1..lines.len()).take_while(belongs).count()
}

/// Whether the first line begins the next case, or heads it with the number `heading`.
fn begins_more(lines: &[Line], heading: usize) -> bool {
    match lines {
        [top, ..] if top.count != 1 => begins_case(lines),
        [top, next, ..] => {
            let is_column = next.count == 1 && next.gap == top.gap && !top.has_prefix();
            let is_expected = (usize::from(top.values[0]) == heading && !is_column)
                || (is_problem_number(top) && !next.is(Kind::Prose));
            (next.count == FACES && !is_short_array(next)) || (is_expected && is_heading(lines))
        }
        _ => false,
    }
}
