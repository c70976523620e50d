//! Lines with numbers that may head a case, or be its first line.

use super::case::{Attempt, begins_case, read_under};
use super::header::Header;
use crate::reader::classify::{Kind, Line, head, is_digit, is_letter, tokens};
use crate::reader::group::is_short_array;
use crate::reader::{FACES, Fault, Notice, Part};

const PROBLEM_NUMBERS: [&str; 3] = ["14499", "23288", "2116"];
/// `3행 4열 9번` may be a first line, and `2번 예제 3번째 줄` is none.
const SIZE_WORDS: &[&str] = &[
    "행", "세로", "가로", "크기", "격자", "지도", "맵", "row", "col", "size", "grid", "board",
    "map", "move", "×", "x",
];

/// Whether the first of these lines says nothing that the case under it needs.
pub(super) fn is_title(lines: &[Line]) -> bool {
    let (top, below) = (&lines[0], &lines[1..]);
    if is_short_array(top) || is_heading(lines) {
        return true;
    }
    let Some(next) = below.first().filter(|next| next.count > 0) else { return false };
    if top.count == 1 || !head(top.words()).contains(is_letter) {
        return false;
    }
    // `N=2, M=2` over `2 2 5`.
    let mut pairs = top.numerals().zip(next.numerals());
    let is_repeated = top.count == 0 && pairs.all(|(own, other)| own.0 == other.0);
    // `조회수: 1,234` over a line that cannot be a row, being unlike the one under it.
    let is_apart = || {
        let is_unlike = below.get(1).is_some_and(|row| row.count != next.count);
        is_unlike && !super::read_case(lines).is_near_miss
    };
    (is_repeated || (!top.is(Kind::Prose) && is_apart())) && begins_case(below)
}

/// Whether the first line is a lone number that heads a case, and does not count dice.
pub(super) fn is_heading(lines: &[Line]) -> bool {
    let [top, next, ..] = lines else { return false };
    if top.count != 1 || (next.count == FACES && (next.is_die() || !is_problem_number(top))) {
        return false;
    }
    let is_set_apart = top.has_prefix() && top.prefix() != next.prefix();
    if is_problem_number(top) {
        true
    } else if has_spare_face(next) {
        false
    } else if next.count != 1 && lines.get(2).is_some_and(Line::is_die) {
        // `3`, a damaged die such as `2 6 4` and two more dice would pass for a heading over a map.
        is_set_apart && begins_case(&lines[1..])
    } else {
        is_set_apart || begins_case(&lines[1..])
    }
}

/// `2 2 6 3 5 4 1` under a count is a die with a slip, though it fits a 2 × 2 map.
fn has_spare_face(line: &Line) -> bool {
    line.count == FACES + 1 && (1..=6).filter(|face| line.values.contains(face)).count() >= 5
}

pub(super) fn is_problem_number(line: &Line) -> bool {
    line.numerals().next().is_some_and(|(numeral, _)| PROBLEM_NUMBERS.contains(&numeral))
}

/// How many of the first `most` lines are lone numbers that count no dice.
pub(super) fn lone_numbers(lines: &[Line], most: usize) -> usize {
    let counts_dice = |index: usize| match &lines[index + 1..] {
        [next, ..] if next.count == FACES || has_spare_face(next) => true,
        // `231654` is a die that lost its spaces.
        [next, after, ..] => after.is_die() && (next.count != 1 || next.values[0] == u8::MAX),
        _ => false,
    };
    (0..most).take_while(|&index| lines[index].count == 1 && !counts_dice(index)).count()
}

/// Reads a case under a first line such as `3 rows, 4 columns, 9 moves`. `None` if it is a title.
pub(super) fn read_worded(lines: &[Line]) -> Option<Attempt> {
    let [top, row, ..] = lines else { return None };
    // `int turns[6][4][4] = {` has its rows underneath too.
    if row.count == 0 || (row.is_listed && top.text.contains('[')) {
        return None;
    }
    let header = Header::of_numerals(top);
    header.problem().filter(|_| header.count > 1)?;
    let words = head(top.words()).to_ascii_lowercase();
    let gives_size = words.contains('=')
        || tokens(&words, 0).any(|token| {
            let unit = token.text.trim_start_matches(is_digit);
            SIZE_WORDS.iter().any(|word| unit.starts_with(word))
        });
    let has_rival = begins_case(&lines[1..]);

    let mut attempt = read_under(lines, &header);
    match &mut attempt.result {
        Ok(case) if gives_size || has_rival => {
            case.notices.push(Notice::WordedFirstLine { line: top.number, problem: case.problem })
        }
        Err(refusal) if gives_size && header.count > 2 => match refusal.fault {
            Fault::Missing { found: 2.., .. } | Fault::Extra { part: Part::Row, .. } => {}
            _ => return None,
        },
        _ => return None,
    }
    if has_rival {
        attempt.result = Err(top.refuse(Fault::UnclearFirstLine, 0));
    }
    Some(attempt)
}
