//! What a problem's module provides, so that nothing else needs to know its rules.

use std::sync::Arc;

use crate::playground::{Edit, Random, Size};
use crate::reader::Source;
use crate::{Error, Step, Window};

pub(crate) type SharedPuzzle = Arc<dyn Puzzle>;

pub(crate) struct Definition {
    /// How many numbers the first line holds. No two problems share a count.
    pub header: usize,
    pub read: fn(&mut Source) -> Result<SharedPuzzle, Error>,
    /// Share links carry seeds, so what this makes of a seed can never change.
    pub random: fn(Size, &mut Random) -> SharedPuzzle,
    pub smallest: Size,
    pub largest_original: Size,
    pub largest: Size,
    pub mistakes: fn() -> Vec<&'static str>,
    /// Inputs for faults that have no single output to match, such as a crash.
    pub traps: fn(&mut Random) -> Vec<(&'static str, SharedPuzzle)>,
}

/// One valid input.
pub(crate) trait Puzzle: Send + Sync {
    /// Plays the input by the right rules.
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation>;
    /// `None` where the mistake is not this problem's, or leaves no output to match.
    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>>;
    /// The input as clean text.
    fn write(&self) -> String;
    /// `None` where the edit does not apply, or the result would not be valid.
    fn edited(&self, edit: Edit) -> Option<SharedPuzzle>;
    /// Edits that make the input simpler and keep the original limits, boldest first.
    fn simplifications(&self) -> Vec<Edit>;
}

/// A puzzle played to its end.
pub(crate) trait Simulation: Send + Sync {
    fn answer(&self) -> &str;
    fn steps(&self) -> u64;
    fn step(&self, index: u64, window: Window) -> Step;
    /// The step that prints this line of the answer, counted from 1.
    fn step_of_line(&self, _line: usize) -> u64 {
        self.steps()
    }
    /// Equal for two simulations of a puzzle exactly when they are in the same state.
    fn fingerprint(&self, index: u64) -> Vec<i64>;
}

/// Appends a value below 100, as cells, commands and faces all are.
#[inline(always)]
pub(crate) fn push_value(text: &mut String, value: u8) {
    if value >= 10 {
        text.push(char::from(b'0' + value / 10));
    }
    text.push(char::from(b'0' + value % 10));
}

/// Appends values as lines of `width`.
pub(crate) fn push_rows(text: &mut String, values: &[u8], width: usize) {
    for row in values.chunks(width.max(1)) {
        for &value in row {
            push_value(text, value);
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
}
