//! The quick ways through long text. They work on bytes, a batch at a time: docs/performance.md
//! says why.

use super::{Line, is_digit};

pub(super) const BATCH: usize = 1 << 18;
/// A case may begin a few lines above its first row, with a lone number or with named fields.
const LINES_TO_SPARE: usize = 16;

/// The length and the numbers of the first line, if it holds only ASCII digits, spaces and commas.
pub(super) fn plain_line(text: &[u8], room: &mut [u8]) -> Option<(usize, Vec<u8>)> {
    let (mut values, mut at) = (Vec::new(), 0);
    loop {
        let (end, count) = scan_batch(text, at, room);
        values.extend_from_slice(&room[..count]);
        match text.get(end) {
            None | Some(b'\n' | b'\r') => return Some((end, values)),
            Some(b'0'..=b'9') => at = end,
            Some(_) => return None,
        }
    }
}

/// Makes `line` stand for the rows under it too, for as long as the text between two rows is the
/// same as between `above` and `line`. Gives the byte and the number of the line after them.
pub(super) fn absorb_rows<'a>(
    text: &'a str,
    above: &Line,
    line: &mut Line<'a>,
    room: &mut [u8],
) -> Option<(usize, usize)> {
    let from = line.start + line.data.start;
    let between = text[above.start + above.data.end..from].trim_start_matches([' ', '\t']);
    if between.contains(is_digit) {
        return None;
    }
    let (rows, end) = rows_batch(text.as_bytes(), from, between.as_bytes(), line.count, room);
    let step = line.number - above.last_number;
    line.last_number += step * rows.checked_sub(1)?;
    line.values = room[..rows * line.count].to_vec();
    line.text = &text[line.start..end - between.len()];
    line.data.end = line.text.len();
    Some((end - line.data.start, line.last_number + step))
}

/// Fills `values` with rows that are each followed by `between`. Gives their count and their end.
#[inline(never)]
fn rows_batch(
    text: &[u8],
    mut at: usize,
    between: &[u8],
    width: usize,
    mut values: &mut [u8],
) -> (usize, usize) {
    let mut rows = 0;
    while let Some((row, rest)) = values.split_at_mut_checked(width) {
        let (end, count) = scan(text, at, row);
        let mut same = 0;
        while same < between.len() && end + same < text.len() && text[end + same] == between[same] {
            same += 1;
        }
        if count < width || same < between.len() {
            break;
        }
        (rows, at, values) = (rows + 1, end + same, rest);
    }
    (rows, at)
}

#[inline(never)]
fn scan_batch(text: &[u8], at: usize, values: &mut [u8]) -> (usize, usize) {
    scan(text, at, values)
}

/// Reads numbers into `values` until it is full, or a byte is neither a digit nor a separator. Gives
/// the place at which it stopped, and the count of numbers.
#[inline(always)]
fn scan(text: &[u8], mut at: usize, values: &mut [u8]) -> (usize, usize) {
    let mut count = 0;
    // Nearly every number is one digit before one space.
    while count < values.len() && at + 1 < text.len() && text[at + 1] == b' ' {
        let value = text[at].wrapping_sub(b'0');
        if value > 9 {
            break;
        }
        values[count] = value;
        count += 1;
        at += 2;
    }
    while at < text.len() {
        let byte = text[at];
        if byte.is_ascii_digit() && count < values.len() {
            let mut value = u32::from(byte - b'0');
            at += 1;
            while at < text.len() && text[at].is_ascii_digit() {
                value = (value * 10 + u32::from(text[at] - b'0')).min(255);
                at += 1;
            }
            values[count] = value as u8;
            count += 1;
        } else if byte == b' ' || byte == b'\t' || (byte == b',' && precedes_cell(text, at)) {
            at += 1;
        } else {
            break;
        }
    }
    (at, count)
}

/// Whether the comma at `at` stands before a number too short to be the end of `1,000`.
fn precedes_cell(text: &[u8], at: usize) -> bool {
    match text[at + 1..] {
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => false,
        [b'0'..=b'9', ..] | [b' ', b'0'..=b'9', ..] => true,
        _ => false,
    }
}

/// The bytes and the lines at the start of `text` that hold no row, and so no case.
pub(super) fn skip_prose(text: &[u8]) -> (usize, usize) {
    let (mut at, mut lines) = (0, 0);
    while prose_batch(text, &mut at, &mut lines) {}
    let skipped = lines.saturating_sub(LINES_TO_SPARE);
    let mut line_ends = (0..at).rev().filter(|&at| text[at] == b'\n');
    (line_ends.nth(lines - skipped).map_or(0, |at| at + 1), skipped)
}

/// Says whether to go on. It stops where two numbers stand side by side, and at what it cannot
/// judge: a full-width digit, or a line end without a line feed.
#[inline(never)]
fn prose_batch(text: &[u8], position: &mut usize, lines: &mut usize) -> bool {
    let (mut at, mut follows_number) = (*position, false);
    while at < text.len() && (follows_number || at < *position + BATCH) {
        let next = if at + 1 < text.len() { text[at + 1] } else { 0 };
        match text[at] {
            b'0'..=b'9' if follows_number => break,
            b'0'..=b'9' => follows_number = !next.is_ascii_digit(),
            // Hangul begins with one of the last four.
            b'A'..=b'Z' | b'a'..=b'z' | 0xea..=0xed => follows_number = false,
            b'\n' => (follows_number, *lines) = (false, *lines + 1),
            b'\r' if next == b'\n' => {}
            0x0b..=b'\r' => break,
            0xc2 if next == 0x85 => break,
            0xe2 if next == 0x80 && matches!(text[at + 2], 0xa8 | 0xa9) => break,
            0xef if next == 0xbc && matches!(text[at + 2], 0x90..=0x99) => break,
            _ => {}
        }
        at += 1;
    }
    let is_whole_batch = at >= *position + BATCH && !follows_number;
    *position = at;
    is_whole_batch
}
