//! The quick way through lines that hold only ASCII digits, spaces and commas, as long inputs do.

use std::ops::RangeInclusive;

use super::Fault;

/// Finds fault with one number of a row, and gives its index.
pub(crate) type Inspect = fn(&[u8]) -> Option<(Fault, usize)>;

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

/// Whether the comma at `at` stands before a number too short to be a group of thousands.
fn precedes_cell(text: &[u8], at: usize) -> bool {
    match text[at + 1..] {
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => false,
        [b'0'..=b'9', ..] | [b' ', b'0'..=b'9', ..] => true,
        _ => false,
    }
}

#[inline(never)]
fn scan_batch(text: &[u8], at: usize, values: &mut [u8]) -> (usize, usize) {
    scan(text, at, values)
}

/// Appends the numbers on the first line of `text`, and gives its length if it is plain.
pub(super) fn read_line(text: &[u8], values: &mut Vec<u8>) -> Option<usize> {
    let mut batch = [0; 64];
    let mut at = 0;
    loop {
        let (end, count) = scan_batch(text, at, &mut batch);
        values.extend_from_slice(&batch[..count]);
        match text.get(end) {
            None | Some(b'\n' | b'\r') => return Some(end),
            Some(b'0'..=b'9') => at = end,
            Some(_) => return None,
        }
    }
}

/// What makes a row valid.
pub(super) struct RowRule {
    pub width: usize,
    pub values: RangeInclusive<u64>,
    pub inspect: Inspect,
}

/// Fills `values` from the plain and valid rows that `text` begins with. Gives the count and the
/// length of all but the last of them: that one is left to be read as any line is.
#[inline(never)]
pub(super) fn rows_batch(text: &[u8], rule: &RowRule, mut values: &mut [u8]) -> (usize, usize) {
    let mut before_last = (0, 0);
    let (mut rows, mut at) = (0, 0);
    while let Some((row, rest)) = values.split_at_mut_checked(rule.width) {
        let (end, count) = scan(text, at, row);
        let line_feed = end + usize::from(text.get(end) == Some(&b'\r'));
        let is_whole = count == rule.width && text.get(line_feed) == Some(&b'\n');
        if !is_whole || first_outside(row, &rule.values).is_some() || (rule.inspect)(row).is_some()
        {
            break;
        }
        before_last = (rows, at);
        rows += 1;
        at = line_feed + 1;
        values = rest;
    }
    before_last
}

#[inline(always)]
pub(super) fn first_outside(values: &[u8], range: &RangeInclusive<u64>) -> Option<usize> {
    let (min, max) = (*range.start() as u8, *range.end() as u8);
    let mut index = 0;
    while index < values.len() && values[index].wrapping_sub(min) <= max - min {
        index += 1;
    }
    (index < values.len()).then_some(index)
}
