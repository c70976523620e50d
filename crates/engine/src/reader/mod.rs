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
//! passed over whole.

mod choose;
mod classify;
mod group;
mod line_numbers;
mod parse;
mod report;

pub(crate) use classify::is_space;
pub(crate) use line_numbers::without_line_numbers;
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
    run_passes(text, wanted).or_else(|error| {
        let Some(bare) = without_line_numbers(text) else { return Err(error) };
        let (case, mut reading) = run_passes(&bare.text, wanted)
            .map_err(|second| if bare.may_be_chance() { error } else { second })?;
        reading.notices.push(Notice::LineNumbers);
        Ok((case, reading))
    })
}

fn run_passes(text: &str, wanted: usize) -> Result<(ParsedCase, Reading), Error> {
    let document = classify::classify(text);
    let blocks = group::group(&document.lines);
    let candidates = parse::parse(&document, &blocks);
    choose::choose(&document, candidates, wanted)
}
