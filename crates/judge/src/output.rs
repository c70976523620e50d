//! What one output shows by itself: which lines are its answer, and how that compares.

use dice_engine::Run;
use dice_engine::playground::{Difference, diagnose, output_lines, plain_input};
use serde::Serialize;
use tsify::Tsify;

use crate::problems::rulebook;

/// Longer output is not searched for debug prints.
pub(crate) const MOST_SEARCHED_BYTES: usize = 100_000;

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// The right values were printed, though perhaps among debug prints, badly laid out, or before a crash.
    pub is_answer_right: bool,
    pub has_prints: bool,
    /// The answer's lines stand on one, as in `0 0 3` or `003`.
    pub has_no_line_ends: bool,
    /// In the answer, once the prints are out and the line ends in.
    pub difference: Option<Difference>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Examined {
    /// It is right as it stands.
    pub is_right: bool,
    pub comparison: Comparison,
    /// The known mistakes that give this wrong answer, and those that would have printed something else.
    pub mistakes: Vec<&'static str>,
    pub ruled_out: Vec<&'static str>,
    /// Few faults print this answer, unlike nothing at all or all zeros.
    pub is_distinctive: bool,
}

pub(crate) fn examine(run: &Run, output: &str) -> Examined {
    let joined = with_line_ends(run, output);
    let is_plain = has_right_values(run, output) || output.len() > MOST_SEARCHED_BYTES;
    let lines = (joined.is_none() && !is_plain).then(|| answer_lines(run, output));
    let without_prints = lines.filter(|lines| lines.len() < filled_lines(output).len());
    let (has_prints, has_no_line_ends) = (without_prints.is_some(), joined.is_some());
    let answer = joined.or(without_prints).map_or(output.to_owned(), |lines| lines.join("\n"));
    let diagnosis = diagnose(run, &answer);
    let is_zeros = answer.split_whitespace().all(|value| value == "0");
    Examined {
        is_right: diagnosis.difference.is_none() && !has_prints && !has_no_line_ends,
        comparison: Comparison {
            is_answer_right: has_right_values(run, &answer),
            has_prints,
            has_no_line_ends,
            difference: diagnosis.difference,
        },
        mistakes: diagnosis.mistakes,
        ruled_out: diagnosis.ruled_out,
        is_distinctive: !is_zeros && !rulebook(run.problem()).is_ceiling(run, answer.trim()),
    }
}

/// However they are laid out.
pub(crate) fn has_right_values(run: &Run, output: &str) -> bool {
    output_lines(output).flat_map(str::split_whitespace).eq(run.answer().lines())
}

/// `0 0 3` or `003` as three lines, where three are expected.
fn with_line_ends<'a>(run: &'a Run, output: &'a str) -> Option<Vec<&'a str>> {
    let right: Vec<&str> = run.answer().lines().collect();
    let [line] = filled_lines(output)[..] else { return None };
    if right.len() < 2 || !line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        return None;
    }
    let values = match line.trim() {
        line if line == right.concat() => return Some(right),
        line if line.contains(' ') => line.split_whitespace().collect(),
        line => line.matches(char::is_numeric).collect::<Vec<_>>(),
    };
    (values.len() == right.len()).then_some(values)
}

fn filled_lines(output: &str) -> Vec<&str> {
    output_lines(output).filter(|line| !line.is_empty()).collect()
}

fn is_number(line: &str) -> bool {
    let digits = line.strip_prefix('-').unwrap_or(line);
    // `0030` is four faces printed with no spaces.
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !is_padded && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The lines that are the answer, without the debug prints or the console's own lines among them.
pub(crate) fn answer_lines<'a>(run: &Run, output: &'a str) -> Vec<&'a str> {
    let mut lines = filled_lines(output);
    // A number that is indented further than other lines is part of a picture, such as the die's net.
    let margin = lines.iter().map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    lines.iter_mut().for_each(|line| *line = line.get(margin..).unwrap_or(line));
    // A lone `answer: 12` or `0 0 3` is an answer in the wrong form. A lone `at 1 2` is a print.
    if let [line] = lines[..] {
        let numbers = line.split(|next: char| !next.is_ascii_digit()).filter(|own| !own.is_empty());
        if numbers.count() == run.answer().lines().count() {
            return lines;
        }
    }
    // An IDE's console also shows the input that was typed into it.
    let input = plain_input(run);
    let typed = filled_lines(&input);
    if let Some(start) = lines.windows(typed.len()).position(|shown| shown == typed) {
        lines.drain(start..start + typed.len());
    }
    let numbers: Vec<&str> = lines.iter().copied().filter(|line| is_number(line)).collect();
    if rulebook(run.problem()).prints_each_step() {
        among_numbers(run.answer(), &lines, &numbers).unwrap_or(numbers)
    } else {
        numbers.last().copied().into_iter().collect()
    }
}

/// Where prints are bare numbers too, the right answer may be every nth of them, or each one that
/// comes before or after a line of words. An answer that never changes could be so by chance.
fn among_numbers<'a>(answer: &str, lines: &[&'a str], numbers: &[&'a str]) -> Option<Vec<&'a str>> {
    let right: Vec<&str> = answer.lines().collect();
    if numbers.len() <= right.len() || right.iter().all(|line| *line == right[0]) {
        return None;
    }
    let period = numbers.len() / right.len();
    let phases = if numbers.len().is_multiple_of(right.len()) { 0..period } else { 0..0 };
    let every_nth =
        phases.map(|phase| numbers.iter().copied().skip(phase).step_by(period).collect::<Vec<_>>());
    let beside_words = [(0, 1), (1, 0)].map(|(own, other)| {
        let pairs = lines.windows(2).filter(|pair| is_number(pair[own]) && !is_number(pair[other]));
        pairs.map(|pair| pair[own]).collect()
    });
    every_nth.chain(beside_words).find(|chosen| *chosen == right)
}
