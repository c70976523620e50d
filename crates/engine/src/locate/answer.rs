//! Tells the answer's own lines from the debug prints among them.

use super::table::LARGEST_NUMBER;
use super::truth::prints_each_move;
use crate::Run;

/// A line that is not blank, with its number from 1.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) struct Parted<'a> {
    pub answer: Vec<Line<'a>>,
    pub prints: Vec<Line<'a>>,
}

pub(super) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect()
}

fn is_number(line: &str) -> bool {
    let digits = line.strip_prefix('-').unwrap_or(line);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Parted<'a> {
    pub fn of(run: &Run, output: &'a str) -> Self {
        let lines = lines_of(output);
        let numbers: Vec<Line> =
            lines.iter().copied().filter(|(_, line)| is_number(line)).collect();
        // One line that is no number is an answer in the wrong form, unless none is due.
        if lines.len() == 1 && !run.answer().is_empty() {
            return Self { answer: lines, prints: Vec::new() };
        }
        let answer = if prints_each_move(run) {
            among_numbers(run.answer(), &lines, &numbers).unwrap_or(numbers)
        } else {
            numbers.last().copied().into_iter().collect()
        };
        let prints = lines.into_iter().filter(|line| answer.binary_search(line).is_err()).collect();
        Self { answer, prints }
    }

    pub fn is_right(&self, answer: &str) -> bool {
        self.answer.iter().map(|(_, line)| *line).eq(answer.lines())
    }

    /// The answer, where that is one number.
    pub fn number(&self) -> Option<i64> {
        self.answer
            .last()?
            .1
            .parse()
            .ok()
            .filter(|number: &i64| number.unsigned_abs() <= LARGEST_NUMBER)
    }
}

/// Where prints are bare numbers too, the right answer may be every nth of them, or each one that
/// comes before or after a line of words. An answer that never changes could be so by chance.
fn among_numbers<'a>(
    answer: &str,
    lines: &[Line<'a>],
    numbers: &[Line<'a>],
) -> Option<Vec<Line<'a>>> {
    let right: Vec<&str> = answer.lines().collect();
    if numbers.len() <= right.len() || right.iter().all(|line| *line == right[0]) {
        return None;
    }
    let period = numbers.len() / right.len();
    let phases = if numbers.len().is_multiple_of(right.len()) { 0..period } else { 0..0 };
    let every_nth =
        phases.map(|phase| numbers.iter().copied().skip(phase).step_by(period).collect::<Vec<_>>());
    let beside_words = [(0, 1), (1, 0)].map(|(own, other)| {
        let pairs =
            lines.windows(2).filter(|pair| is_number(pair[own].1) && !is_number(pair[other].1));
        pairs.map(|pair| pair[own]).collect()
    });
    every_nth.chain(beside_words).find(|chosen| chosen.iter().map(|(_, line)| line).eq(&right))
}

/// The output without its debug prints. One that has none comes back as it is.
pub fn answer_among(run: &Run, output: &str) -> String {
    let parted = Parted::of(run, output);
    if parted.prints.is_empty() {
        return output.to_owned();
    }
    parted.answer.iter().flat_map(|(_, line)| [line, "\n"]).collect()
}
