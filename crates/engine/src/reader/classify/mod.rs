//! The first pass: cuts the text into lines, and says once what each of them is.

mod bulk;
mod fields;
mod line;
mod timestamps;
mod tokens;

pub(super) use fields::named_fields;
pub(super) use line::{Kind, Line};
pub(crate) use tokens::is_space;
pub(super) use tokens::{digit, ends_line, head, is_digit, is_letter, is_quote, tokens};

use super::FACES;

/// Reading stops after so many lines. See `weight`.
const MOST_LINES: usize = 50_000;
const MOST_DICE: usize = 1_000_000;
/// In bytes, unless it is plain. A million commands fit, with a comma and a space after each.
const LONGEST_LINE: usize = 3_200_000;
/// After so many like lines in a row, the rest are taken in bulk.
const LONG_STREAK: usize = 1100;
/// The same for dice and the rows of a wide map.
const SHORT_STREAK: usize = 16;

pub(super) struct Document<'a> {
    pub text: &'a str,
    /// Without the blank ones.
    pub lines: Vec<Line<'a>>,
    /// The line at which reading stopped, if that was before the end.
    pub stopped_at: Option<usize>,
}

pub(super) fn classify(text: &str) -> Document<'_> {
    let mut lines: Vec<Line> = Vec::new();
    let mut room = vec![0; bulk::BATCH.min(text.len())];
    let (mut start, mut number) = (0, 1);
    let (mut seen, mut like_rows, mut without_numbers) = (0, 0, 0);
    while start < text.len() && seen < MOST_LINES {
        let Some((line, end, next)) = read_line(text, start, &mut room) else { break };
        let (own_number, count) = (number, line.as_ref().map_or(0, |line| line.count));
        seen += weight(line.as_ref(), end - start, &lines);
        start = next;
        number += usize::from(text[end..].starts_with(ends_line));

        if let Some(mut line) = line {
            (line.number, line.last_number) = (own_number, own_number);
            let above = lines.last();
            line.gap = own_number.saturating_sub(above.map_or(0, |above| above.last_number) + 1);
            let like = above.filter(|above| (above.count, above.gap) == (line.count, line.gap));
            like_rows = if like.is_some() && count > 0 { like_rows + 1 } else { 0 };
            if let Some(above) = like.filter(|_| is_deep_in_list(&lines, like_rows))
                && let Some(next_row) = bulk::absorb_rows(text, above, &mut line, &mut room)
            {
                (start, number) = next_row;
            }
            lines.push(line);
        }

        without_numbers = if count == 0 { without_numbers + 1 } else { 0 };
        if without_numbers > LONG_STREAK {
            let (bytes, skipped) = bulk::skip_prose(&text.as_bytes()[start..]);
            (start, number, without_numbers) = (start + bytes, number + skipped, 0);
        }
    }
    Document { text, lines, stopped_at: (start < text.len()).then_some(number) }
}

/// Whether the last lines are surely rows of one list. Cases may look alike too, and none begins
/// within a line that stands for many.
fn is_deep_in_list(lines: &[Line], streak: usize) -> bool {
    let width = lines[lines.len() - 1].count;
    let is_map = lines.iter().nth_back(streak).is_some_and(|top| matches!(top.count, 2 | 3 | 5));
    let is_wide = width == FACES || (width > FACES && is_map);
    streak > if is_wide { SHORT_STREAK } else { LONG_STREAK }
}

/// What a line counts for among `MOST_LINES`: nothing among dice, and more if it is long prose.
fn weight(line: Option<&Line>, length: usize, above: &[Line]) -> usize {
    let is_among_dice = line.or(above.last()).is_some_and(|line| line.count == FACES);
    if is_among_dice && above.len() < MOST_DICE {
        0
    } else if line.is_some_and(|line| line.count > 0) {
        1
    } else {
        1 + length / 32
    }
}

/// The line that begins at byte `start` unless it is blank, its end, and the next one's start.
/// `None` if it is too long.
fn read_line<'a>(
    text: &'a str,
    start: usize,
    room: &mut [u8],
) -> Option<(Option<Line<'a>>, usize, usize)> {
    let rest = &text[start..];
    let plain = bulk::plain_line(rest.as_bytes(), room);
    let from = plain.as_ref().map_or(0, |(length, _)| *length);
    let in_reach = &rest.as_bytes()[..rest.len().min(from + LONGEST_LINE + 1)];
    let (length, break_length) = find_break(in_reach, from, text[..start].ends_with('>'));
    let line = match plain {
        Some((_, values)) => Line::plain(&rest[..length], start, values),
        None if length <= LONGEST_LINE => Line::classify(&rest[..length], start),
        None => return None,
    };
    Some((line, start + length, start + length + break_length))
}

/// The length of the first line of `bytes`, which is at least `from`, and of the break after it.
/// A row also ends with its string, its inner array, or its cell in a Markdown table.
fn find_break(bytes: &[u8], from: usize, is_in_cell: bool) -> (usize, usize) {
    for index in from..bytes.len() {
        let before = &bytes[..index];
        let length = match bytes[index..] {
            [b'\r', b'\n', ..] | [b'\\', b'n' | b'r', ..] => 2,
            [b'\n'..=b'\r', ..] => 1,
            // U+0085, U+2028 and U+2029.
            [0xc2, 0x85, ..] => 2,
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
            [b'<', b'b', b'r', b'>', ..] => 4,
            [b'<', b'b', b'r', b'/', b'>', ..] => 5,
            [b'"' | b'\'' | b'`', ..] if ends_row(before, false) => 1,
            [b']' | b'}', b',', b'[' | b'{', ..] | [b']' | b'}', b',', b' ', b'[' | b'{', ..]
                if ends_row(before, true) =>
            {
                1
            }
            [b'|', ..] if is_in_cell && ends_row(before.trim_ascii_end(), false) => 1,
            _ => continue,
        };
        return (index, length);
    }
    (bytes.len(), 0)
}

/// Whether these bytes end in two numbers. One alone may be a cell, as in `"2","3","4"`.
fn ends_row(before: &[u8], is_list: bool) -> bool {
    let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let is_second = match before[..before.len() - digits] {
        [.., b'0'..=b'9', b' '] => true,
        [.., b'0'..=b'9', b','] | [.., b'0'..=b'9', b',', b' '] => is_list,
        _ => false,
    };
    digits > 0 && is_second
}
