//! Reads one case: tells the problem from its first line, and checks that the data ends with it.

use std::ops::Range;

use super::lines::{Line, Lines};
use super::source::{Ending, Source};
use super::tokens::Kind;
use super::{Error, Fault, Notice, Part};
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
    pub(super) spacing: usize,
    pub(super) ending: Option<Ending>,
    last_count: usize,
}

/// Numbers found under a case, one to a line.
pub(crate) struct Output {
    pub line: usize,
    pub text: String,
}

/// Reads the case that begins at `header`, the current line, and stops on its last line.
pub(super) fn read_case<'a>(lines: &mut Lines<'a>, header: Line<'a>) -> Result<ReadCase, Error> {
    let case = read_data(lines, header)?;
    let mut ahead = lines.fork();
    if let (Some(next), Some(Ending { part, expected })) = (ahead.next(), case.ending)
        && case.is_continued_by(&next, part)
        && read_data(&mut ahead, next).is_err()
    {
        return Err(next.error(Fault::Extra { part, expected }, 0));
    }
    Ok(case)
}

impl ReadCase {
    fn is_continued_by(&self, next: &Line, part: Part) -> bool {
        let adjacent = next.gap <= self.spacing;
        next.kind == Kind::Numbers
            && if part == Part::Commands {
                adjacent && (next.count > 1 || self.last_count == 1)
            } else {
                next.count == self.last_count && (adjacent || problem_of(next).is_none())
            }
    }
}

fn problem_of(header: &Line) -> Option<Problem> {
    Problem::ALL.into_iter().find(|problem| problem.definition().header == header.count)
}

fn read_data<'a>(lines: &mut Lines<'a>, header: Line<'a>) -> Result<ReadCase, Error> {
    if header.kind == Kind::Damaged {
        return Err(header.damage());
    }
    match problem_of(&header) {
        Some(problem) => read_as(problem, lines, header).0,
        None => read_one_line(lines, header),
    }
}

fn read_one_line<'a>(lines: &mut Lines<'a>, header: Line<'a>) -> Result<ReadCase, Error> {
    let unknown = || Err(header.error(Fault::UnknownProblem { found: header.count }, 0));
    // Dice that lost their first line could each pass for a 2 × 2 Codetree map.
    let among_dice = header.count == FACES && lines.peek().is_some_and(|next| next.count == FACES);
    if header.count < FACES || among_dice {
        return unknown();
    }
    let (mut cases, mut refusal) = (Vec::new(), None);
    for problem in Problem::ALL {
        match read_as(problem, lines, header) {
            (Ok(case), _) => cases.push(ReadCase { ending: None, ..case }),
            (Err(error), true) => refusal = Some(Err(error)),
            (Err(_), false) => {}
        }
    }
    if cases.len() > 1 {
        let problems = cases.iter().map(|case| case.problem).collect();
        return Err(header.error(Fault::Ambiguous { problems }, 0));
    }
    cases.pop().map(Ok).or(refusal).unwrap_or_else(unknown)
}

/// Also says whether the first line alone holds just as many numbers as the case needs.
fn read_as<'a>(
    problem: Problem,
    lines: &mut Lines<'a>,
    header: Line<'a>,
) -> (Result<ReadCase, Error>, bool) {
    let definition = problem.definition();
    let mut source = Source::new(lines, header, definition.header);
    let input = (definition.read)(&mut source);
    let Source { line: last, spacing, ending, notices, fits, .. } = source;
    let (span, last_count) = (header.start..last.start + last.text.len(), last.count);
    let case = |input| ReadCase {
        problem,
        input,
        span,
        output: None,
        notices,
        spacing,
        ending,
        last_count,
    };
    (input.map(case), fits)
}
