//! Reads one case: tells the problem from its header, and checks that the data ends with it.

use std::ops::Range;

use super::dress::Kind;
use super::header::{Header, problem_with};
use super::lines::{Line, Lines};
use super::output::Output;
use super::source::{Ending, Source};
use super::{Fault, Notice, Part, Refusal};
use crate::Problem;
use crate::definition::SharedInput;

/// The count of numbers on a die's line.
pub(super) const FACES: usize = 6;

pub(crate) struct ReadCase {
    pub problem: Problem,
    pub input: SharedInput,
    /// The bytes of the text that the case takes up.
    pub span: Range<usize>,
    pub output: Option<Output>,
    pub(super) notices: Vec<Notice>,
    /// Only a list of commands prints more than one number.
    pub(super) prints_many: bool,
}

pub(super) struct Failure {
    pub refusal: Refusal,
    /// The data began as its header says, so it was meant as a case.
    pub is_near_miss: bool,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, is_near_miss: false }
    }
}

pub(super) type Attempt = Result<ReadCase, Failure>;

/// Reads the case that begins at `top`, the current line, and stops on its last line.
pub(super) fn read_case<'a>(lines: &mut Lines<'a>, top: Line<'a>) -> Attempt {
    let header = Header::read(lines, top)?;
    read_under(lines, &header)
}

pub(super) fn read_under<'a>(lines: &mut Lines<'a>, header: &Header<'a>) -> Attempt {
    let Some(problem) = header.problem() else { return read_one_line(lines, header) };
    let (case, ending) = read_as(problem, lines, header)?;
    let mut ahead = lines.fork();
    if let Some(next) = ahead.next()
        && goes_on(&ending, &next)
        && !begins_case(&mut ahead, next)
    {
        let fault = Fault::Extra { part: ending.part, expected: ending.expected };
        return Err(Failure { refusal: next.refuse(fault, 0), is_near_miss: true });
    }
    Ok(case)
}

/// Whether a whole case begins at `top`, the current line, whatever stands under it.
pub(super) fn begins_case<'a>(lines: &mut Lines<'a>, top: Line<'a>) -> bool {
    Header::read(lines, top).is_ok_and(|header| match header.problem() {
        Some(problem) => read_as(problem, lines, &header).is_ok(),
        None => header.count > FACES && read_one_line(lines, &header).is_ok(),
    })
}

/// Whether `next` looks like one more row, or more commands.
fn goes_on(ending: &Ending, next: &Line) -> bool {
    let last = &ending.line;
    let is_adjacent = next.gap <= ending.spacing;
    let is_alike = next.is_dressed_like(last) && (next.label().is_empty() || next.count > 1);
    if ending.part == Part::Commands {
        let is_column = last.count == 1 && next.is_comment() == last.is_comment();
        is_alike && is_adjacent && (next.count > 1 || is_column)
    } else {
        let begins_nothing = problem_with(next.count).is_none();
        let is_same_form = next.count == last.count && next.dress.is_listed == last.dress.is_listed;
        is_alike && is_same_form && (is_adjacent || begins_nothing)
    }
}

fn read_one_line<'a>(lines: &mut Lines<'a>, header: &Header<'a>) -> Attempt {
    let mut attempt =
        Err(header.line.refuse(Fault::UnknownProblem { found: header.count }, 0).into());
    // The first row of a map that lost its first line could pass for a whole 2 × 2 map.
    let is_row = || lines.peek().is_some_and(|next| next.count == FACES);
    if header.count < FACES || (header.count == FACES && is_row()) {
        return attempt;
    }
    let mut problems = Vec::new();
    for problem in Problem::ALL {
        match read_as(problem, lines, header) {
            Ok((case, _)) => {
                problems.push(problem);
                attempt = Ok(case);
            }
            Err(failure) if failure.is_near_miss && attempt.is_err() => attempt = Err(failure),
            Err(_) => {}
        }
    }
    // One die without its count may also be a whole 2 × 2 map.
    if attempt.is_ok() && is_die(&lines.values) {
        problems.push(Problem::Stacking);
    }
    if problems.len() > 1 {
        return Err(header.line.refuse(Fault::Ambiguous { problems }, 0).into());
    }
    attempt
}

/// Whether dice without their count begin at the current line.
pub(super) fn begins_dice(lines: &Lines, top: &Line) -> bool {
    if top.count != FACES {
        return false;
    }
    let mut ahead = lines.fork();
    let is_followed = ahead.next().is_some_and(|next| is_row_under(top, &next));
    // A lone die that begins with 2 reads as a map too, and is left to be called ambiguous.
    let could_be_map = !is_followed && lines.values[0] == 2;
    (is_die(&lines.values) && !could_be_map) || (is_followed && is_die(&ahead.values))
}

/// Reads dice without their count, from `top` on. The cursor stands before that line.
pub(super) fn read_dice<'a>(lines: &mut Lines<'a>, top: Line<'a>) -> Attempt {
    let mut ahead = lines.fork();
    ahead.next();
    let spacing = ahead.peek().map_or(0, |second| second.gap);
    let mut count = 1;
    let budget = lines.budget.left();
    while let Some(line) = ahead.next()
        && is_row_under(&top, &line)
        && line.gap <= spacing
    {
        count += 1;
        // Counting plain rows is quick, and they are a case's.
        if line.dress.data_start == 0 && line.text.len() <= 2 * FACES {
            lines.budget.restore(budget);
        }
    }
    let (mut case, _) = read_as(Problem::Stacking, lines, &Header::counting(count, top))?;
    case.notices.push(Notice::CountedDice { count });
    Ok(case)
}

fn is_row_under(top: &Line, line: &Line) -> bool {
    line.is(Kind::Damaged) || (line.count > 1 && line.is_dressed_like(top))
}

pub(super) fn is_die(values: &[u8]) -> bool {
    let faces_seen = || values.iter().fold(0u8, |seen, &value| seen | 1 << value.min(7));
    values.len() == FACES && faces_seen() == 0b111_1110
}

fn read_as<'a>(
    problem: Problem,
    lines: &mut Lines<'a>,
    header: &Header<'a>,
) -> Result<(ReadCase, Ending<'a>), Failure> {
    let definition = problem.definition();
    let mut source = Source::new(lines, header, definition.header);
    let input = (definition.read)(&mut source);
    let Source { ending, notices, is_near_miss, .. } = source;
    let case = ReadCase {
        problem,
        input: input.map_err(|refusal| Failure { refusal, is_near_miss })?,
        span: header.start..ending.line.end(),
        output: None,
        notices,
        prints_many: ending.part == Part::Commands,
    };
    Ok((case, ending))
}
