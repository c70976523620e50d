//! What a problem's module provides, so that nothing else needs to know its rules.

use std::sync::Arc;

use crate::observation::Observation;
use crate::playground::{Edit, Random, Size, Visit};
use crate::reader::{Refusal, Source};
use crate::{Step, Window};

pub(crate) type SharedInput = Arc<dyn ValidInput>;

pub(crate) struct Definition {
    /// How many numbers the first line holds. No two problems share a count.
    pub header: usize,
    pub read: fn(&mut Source) -> Result<SharedInput, Refusal>,
    /// Share links carry seeds, so what this makes of a seed can never change.
    pub random: fn(Size, &mut Random) -> SharedInput,
    pub smallest: Size,
    pub largest_original: Size,
    pub largest: Size,
    /// The lowest and highest value of a cell or face in the original problem.
    pub values: [u8; 2],
    pub mistakes: fn() -> Vec<&'static str>,
    /// Inputs for faults that have no single output to match, such as a crash.
    pub traps: fn(&mut Random) -> Vec<(&'static str, SharedInput)>,
}

/// What can be played by the right rules, or with a mistake.
pub(crate) trait Playable {
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation>;
    /// `None` where the mistake is not this problem's, or leaves no output to match.
    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>>;
}

/// One input that has been read or made up.
pub(crate) trait ValidInput: Playable + Send + Sync {
    /// The input as clean text.
    fn write(&self) -> String;
    /// `None` where the edit does not apply, or the result would not be valid.
    fn edited(&self, edit: Edit) -> Option<SharedInput>;
    /// Edits that make the input simpler and keep the original limits, boldest first.
    fn simplifications(&self) -> Vec<Edit>;
}

/// An input played to its end.
pub(crate) trait Simulation: Send + Sync {
    fn answer(&self) -> &str;
    fn steps(&self) -> u64;
    fn step(&self, index: u64, window: Window) -> Step;
    /// The step that prints this line of the answer, counted from 1.
    fn step_of_line(&self, _line: usize) -> u64 {
        self.steps()
    }
    fn observe(&self, index: u64) -> Vec<Observation>;
    /// The search that counts the die's region at a step, where the problem has regions.
    fn search(&self, _index: u64) -> Vec<Visit> {
        Vec::new()
    }
}

/// Writes a value below 100, as cells, commands and faces all are, at byte `at`. Gives its end.
#[inline(always)]
pub(crate) fn write_value(text: &mut [u8], at: usize, value: u8) -> usize {
    if value < 10 {
        text[at] = b'0' + value;
        return at + 1;
    }
    (text[at], text[at + 1]) = (b'0' + value / 10, b'0' + value % 10);
    at + 2
}

/// Appends values as lines of `width`.
pub(crate) fn push_rows(text: &mut String, values: &[u8], width: usize) {
    let mut rows = vec![b' '; 3 * values.len()];
    let bytes = rows.as_mut_slice();
    let mut length = 0;
    for row in values.chunks(width.max(1)) {
        for &value in row {
            length = write_value(bytes, length, value) + 1;
        }
        bytes[length - 1] = b'\n';
    }
    text.push_str(str::from_utf8(&bytes[..length]).unwrap_or_default());
}
