//! Tells the answer's own lines from the debug prints among them.

use dice_engine::{Problem, Run};

/// A line that is not blank, with its number from 1.
pub(crate) type Line<'a> = (usize, &'a str);

pub(crate) struct Parted<'a> {
    pub answer: Vec<Line<'a>>,
    pub prints: Vec<Line<'a>>,
}

pub(crate) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect()
}

fn is_number(line: &str) -> bool {
    let digits = line.strip_prefix('-').unwrap_or(line);
    // `0030` is four faces printed with no spaces.
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !is_padded && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn count_numbers(line: &str) -> usize {
    line.split(|next: char| !next.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}

impl<'a> Parted<'a> {
    pub fn of(run: &Run, output: &'a str) -> Self {
        let lines = lines_of(output);
        let numbers: Vec<Line> =
            lines.iter().copied().filter(|(_, line)| is_number(line)).collect();
        // A lone `answer: 12` or `0 0 3` is an answer in the wrong form. A lone `at 1 2` is a print.
        if let [(_, line)] = lines[..]
            && count_numbers(line) == run.answer().lines().count()
        {
            return Self { answer: lines, prints: Vec::new() };
        }
        let answer = if run.problem() == Problem::Copying {
            among_numbers(run.answer(), &lines, &numbers).unwrap_or(numbers)
        } else {
            numbers.last().copied().into_iter().collect()
        };
        let prints = lines.into_iter().filter(|line| answer.binary_search(line).is_err()).collect();
        Self { answer, prints }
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
