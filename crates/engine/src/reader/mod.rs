//! Finds the cases in a pasted text, in four passes:
//!
//! ```text
//!                      classify   group     parse            choose
//! The net:             prose      block 1                    title
//!   2                  numbers    block 2   fails, unlikely  title
//! 4 1 3                numbers    block 2
//!
//! [3:04 PM] 2 3 4      numbers    block 3   a case, sure     runs
//! 1 1 2                numbers    block 3
//! 3 1 2  # last row    numbers    block 3
//! ans: 12              numbers    block 4   its output       a notice
//! ```
//!
//! One rule keeps the rows of a damaged case from being read as a smaller valid one: a case begins
//! only at the top of a block, under a heading or under another case, and a block that fails is
//! passed over whole. Where such a row gets a block of its own, it is at most a guess: one line that
//! fits a problem, or dice without their count. No guess is taken directly under other numbers.

mod choose;
mod classify;
mod excerpt;
mod group;
mod line_numbers;
mod parse;
mod report;

use std::ops::Range;

use classify::Line;
pub(crate) use classify::is_space;
pub use excerpt::cases_alone;
use line_numbers::without_line_numbers;
pub(crate) use parse::{Limit, ParsedCase, Refusal, Source};
pub use report::{Case, Error, Fault, Field, Hint, Notice, Part, Place, Reading};

/// The longest text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

/// The count of numbers on a die's line.
const FACES: usize = 6;

/// Reads `text` and keeps the case with index `wanted`.
pub(crate) fn read(text: &str, wanted: usize) -> Result<(ParsedCase, Reading), Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(Fault::TooLarge { limit: MAX_TEXT_BYTES }, Vec::new()));
    }
    without_line_numbers(text, |document, candidates, was_numbered| {
        let (case, mut reading) = choose::choose(document, candidates, wanted)?;
        reading.notices.extend(was_numbered.then_some(Notice::LineNumbers));
        Ok((case, reading))
    })
}

/// The bytes of each of a case's numbers in the text that it was read from, in the order of a clean input.
pub(crate) fn numerals(text: &str, case: &ParsedCase) -> Vec<Range<usize>> {
    without_line_numbers(text, |document, _, _| {
        let rows =
            document.lines.iter().filter(|line| line.count > 0 && case.span.contains(&line.start));
        let values = rows.flat_map(Line::numerals).map(|(_, bytes)| bytes);
        case.fields
            .iter()
            .cloned()
            .chain(values.filter(|bytes| !case.fields.contains(bytes)))
            .collect()
    })
}
