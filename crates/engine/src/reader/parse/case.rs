//! Reads one case from the first of some lines, and checks that the data ends with it.

use std::ops::Range;

use super::header::{Header, problem_with};
use super::output::{Output, announces_output};
use super::{Refusal, Source};
use crate::Problem;
use crate::definition::SharedInput;
use crate::reader::classify::{Kind, Line};
use crate::reader::{FACES, Fault, Notice, Part};

pub(crate) struct ParsedCase {
    pub problem: Problem,
    pub input: SharedInput,
    /// The bytes of the text that the case takes up.
    pub span: Range<usize>,
    /// Those of its first line's numbers.
    pub(in crate::reader) fields: Vec<Range<usize>>,
    /// It is all on one line, or has no first line: the rest of a damaged case often reads so.
    pub(in crate::reader) is_guess: bool,
    pub output: Option<Output>,
    pub(in crate::reader) notices: Vec<Notice>,
    /// What it ends with, and how many of those.
    pub(super) last_part: (Part, usize),
}

pub(super) struct Attempt {
    pub result: Result<ParsedCase, Refusal>,
    /// The lines that were read, with one that was refused.
    pub length: usize,
    /// The data began as its first line says, or very nearly, so it was meant as a case.
    pub is_near_miss: bool,
}

impl From<Refusal> for Attempt {
    fn from(refusal: Refusal) -> Self {
        Self { result: Err(refusal), length: 1, is_near_miss: false }
    }
}

pub(super) fn read_case(lines: &[Line]) -> Attempt {
    let mut attempt =
        Header::read(lines).map_or_else(Attempt::from, |header| read_under(lines, &header));
    // A chat's `저는 2 3` may stand over two rows by chance.
    if let Ok(case) = &mut attempt.result
        && lines[0].count <= 2
        && lines[0].has_open_label()
    {
        case.notices.push(Notice::WordedFirstLine { line: lines[0].number, problem: case.problem });
    }
    attempt
}

/// Whether a whole case begins here, whatever stands under it. Six numbers may as well be a die.
pub(super) fn begins_case(lines: &[Line]) -> bool {
    let is_case = |header| read_any(lines, &header).result.is_ok();
    lines[0].count != FACES && Header::read(lines).is_ok_and(is_case)
}

pub(super) fn read_under(lines: &[Line], header: &Header) -> Attempt {
    let mut attempt = read_any(lines, header);
    let (own, below) = lines.split_at(attempt.length);
    if let (Ok(case), Some(next)) = (&attempt.result, below.first()) {
        let (part, expected) = case.last_part;
        let spacing = own.get(header.length).map_or(0, |first_row| first_row.gap);
        let is_one_line = header.problem().is_none() && part != Part::Commands;
        if is_one_line && is_row_under(&own[0], next) && !begins_case(below) {
            // `2 4 0 0 9 4` over rows is a first line with a slip, and no 2 × 2 map.
            if next.gap <= below.get(1).map_or(0, |after| after.gap) || next.count == own[0].count {
                return own[0].refuse(Fault::UnknownProblem { found: header.count }, 0).into();
            }
        } else if is_more(part, &own[own.len() - 1], next, spacing) && !begins_case(below) {
            attempt.result = Err(next.refuse(Fault::Extra { part, expected }, 0).of(case.problem));
            attempt.length += 1;
        }
    }
    attempt
}

/// Whether `next` looks like one more row, or more commands.
fn is_more(part: Part, last: &Line, next: &Line, spacing: usize) -> bool {
    let is_adjacent = next.gap <= spacing;
    let is_alike = next.continues(last) && (next.label.is_empty() || next.count > 1);
    if part == Part::Commands {
        let is_column = last.count == 1 && next.is_comment() == last.is_comment();
        is_alike && is_adjacent && (next.count > 1 || is_column)
    } else {
        let is_same_form = next.count == last.count && next.is_listed == last.is_listed;
        is_alike && is_same_form && (is_adjacent || problem_with(next.count).is_none())
    }
}

/// The count of numbers tells the problem. A whole input on one line must fit exactly one.
fn read_any(lines: &[Line], header: &Header) -> Attempt {
    if let Some(problem) = header.problem() {
        return read_as(problem, lines, header);
    }
    let mut best = Attempt::from(lines[0].refuse(Fault::UnknownProblem { found: header.count }, 0));
    let mut problems = Vec::new();
    for problem in Problem::ALL.into_iter().filter(|_| header.count >= FACES) {
        let attempt = read_as(problem, lines, header);
        problems.extend(attempt.result.is_ok().then_some(problem));
        if attempt.result.is_ok() || (attempt.is_near_miss && best.result.is_err()) {
            best = attempt;
        }
    }
    // `2 6 1 5 3 4` is a 2 × 2 map, or one die without its count.
    problems.extend((best.result.is_ok() && lines[0].is_die()).then_some(Problem::Stacking));
    if problems.len() > 1 {
        return lines[0].refuse(Fault::Ambiguous { problems }, 0).into();
    }
    best
}

fn read_as(problem: Problem, lines: &[Line], header: &Header) -> Attempt {
    let definition = problem.definition();
    let mut source = Source::new(lines, header, definition.header);
    let input = (definition.read)(&mut source).and_then(|it| source.surplus().map_or(Ok(it), Err));
    let Source { length, is_near_miss, notices, last_part, .. } = source;
    let length = length.max(1);
    let span = lines[0].start..lines[length - 1].end();
    let fields =
        header.fields.iter().take(definition.header).map(|(_, bytes)| bytes.clone()).collect();
    let is_guess = header.length == 0 || header.problem().is_none();
    let result = input.map_err(|refusal| refusal.of(problem)).map(|input| ParsedCase {
        problem,
        input,
        span,
        fields,
        is_guess,
        output: None,
        notices,
        last_part,
    });
    Attempt { result, length, is_near_miss }
}

/// Whether these are dice without their count. A lone one that begins with 2 reads as a map too.
pub(super) fn begins_dice(lines: &[Line]) -> bool {
    let top = &lines[0];
    match lines.get(1).filter(|next| is_row_under(top, next)) {
        Some(next) => top.is_die() || (top.count == FACES && next.is_die()),
        None => top.is_die() && top.values[0] != 2,
    }
}

pub(super) fn read_dice(lines: &[Line]) -> Attempt {
    let (top, spacing) = (&lines[0], lines.get(1).map_or(0, |second| second.gap));
    let more = lines[1..].iter().take_while(|line| is_row_under(top, line) && line.gap <= spacing);
    let rows = |line: &Line| line.values.len().checked_div(line.count).unwrap_or(1);
    let count = rows(top) + more.map(rows).sum::<usize>();
    let header = Header { fields: vec![(count as u64, top.start..top.start)], count: 1, length: 0 };
    let mut attempt = read_as(Problem::Stacking, lines, &header);
    if let Ok(case) = &mut attempt.result {
        case.notices.push(Notice::CountedDice { count });
    }
    attempt
}

fn is_row_under(top: &Line, line: &Line) -> bool {
    let is_named = !line.has_open_label() && !line.is_assignment() && !announces_output(line.label);
    line.is(Kind::Damaged)
        || (line.count > 1 && (line.continues(top) || (is_named && line.gap == 0)))
}
