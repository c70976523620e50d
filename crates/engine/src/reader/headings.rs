//! A lone number may count dice, be an output, or head the case under it.

use super::case::{FACES, begins_case, is_die};
use super::dress::Kind;
use super::lines::{Line, Lines};
use super::tokens::{has, is_digit, is_letter, is_space};

const PROBLEM_NUMBERS: [u64; 3] = [14499, 23288, 2116];

/// Whether `line`, the current one, is a heading. Under a case it could as well be an output, so
/// there it must have the `expected` number.
pub(super) fn is_heading(lines: &Lines, line: &Line, expected: Option<u64>) -> bool {
    if line.count != 1 {
        return false;
    }
    let mut ahead = lines.fork();
    let Some(next) = ahead.next().filter(|next| next.count != FACES) else { return false };
    let number = line.tokens().next().and_then(|token| token.number);
    let is_problem = PROBLEM_NUMBERS.iter().any(|&problem| number == Some(problem));
    if is_problem && (expected.is_none() || !next.is(Kind::Words)) {
        return true;
    }
    // `#1` over `#2`, but not over a die that lost its spaces.
    if expected.is_none() && is_marked(line) && next.count == 1 && ahead.values[0] < u8::MAX {
        return true;
    }
    if expected.is_some() && number != expected {
        return false;
    }

    // `5`, a damaged die and more dice may read as a heading over a small map.
    let mut below = ahead.fork();
    if below.next().is_some() && is_die(&below.values) && next.count != 1 {
        return is_marked(line)
            && !is_marked(&next)
            && next.count > 1
            && begins_case(&mut ahead, next);
    }
    let is_dressed_apart = is_marked(line) && line.marks() != next.marks();
    is_dressed_apart || begins_case(&mut ahead, next)
}

fn is_marked(line: &Line) -> bool {
    has(line.marks(), |c| is_letter(c) || !(is_space(c) || is_digit(c)))
}
