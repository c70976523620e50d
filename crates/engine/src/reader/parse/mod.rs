//! The third pass: tries the top of each block as a case, and says how much it looks like one.

mod case;
mod header;
mod output;
mod source;
mod titles;

use std::ops::Range;

pub(crate) use case::ParsedCase;
pub(super) use output::{Output, announces_output};
pub(crate) use source::{Limit, Refusal, Source};

use super::FACES;
use super::classify::{Document, Kind, Line, is_letter};
use super::group::block_ends;
use case::{Attempt, begins_dice, read_case, read_dice};

pub(super) const MOST_CASES: usize = 200;

/// How much some lines look like a case, valid or not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// A net, a table, an array or a note.
    Unlikely,
    /// Code and statements hold such things too: dice without their count, or a square array.
    Possible,
    Sure,
}

pub(super) struct Candidate {
    pub lines: Range<usize>,
    pub result: Result<ParsedCase, Refusal>,
    pub confidence: Confidence,
}

/// The lines that are in no candidate and no output are titles.
pub(super) fn parse(document: &Document) -> Vec<Candidate> {
    let lines = &document.lines[..];
    let ends = &block_ends(lines);
    let (mut candidates, mut cases, mut at) = (Vec::new(), 0, 0);
    while at < lines.len() && cases <= MOST_CASES {
        let Some(mut candidate) = candidate_at(lines, ends, at) else {
            at += 1;
            continue;
        };
        at = candidate.lines.end;
        if let Ok(case) = &mut candidate.result {
            cases += 1;
            case.output = output::read_output(document, &candidate.lines, case, cases + 1);
            at = case.output.as_ref().map_or(at, |output| output.lines.end);
        }
        match candidates.last_mut() {
            // Of two faults in lines that stand together, the first is the cause of the second.
            Some(Candidate { lines: own, result: Err(_), confidence })
                if candidate.result.is_err()
                    && own.end == candidate.lines.start
                    && lines[own.end]
                        .is_under_data(&lines[own.end - 1], lines[own.start].count != 1) =>
            {
                (own.end, *confidence) = (at, candidate.confidence.max(*confidence));
            }
            _ => candidates.push(candidate),
        }
    }
    candidates
}

/// `None` if the line is a title.
fn candidate_at(lines: &[Line], ends: &[usize], at: usize) -> Option<Candidate> {
    let rest = &lines[at..];
    if titles::is_title(rest) {
        return None;
    }
    if rest[0].is(Kind::Prose) {
        return Some(rate(lines, ends, at, titles::read_worded(rest)?, true));
    }
    let attempt = |at| {
        let read = if begins_dice(&lines[at..]) { read_dice } else { read_case };
        rate(lines, ends, at, read(&lines[at..]), false)
    };
    let mut candidate = attempt(at);

    // Lone numbers over a case are no part of it: an earlier output, or a count of cases.
    let column = at + titles::lone_numbers(rest, ends[at] - at);
    if candidate.result.is_err() && column > at && column + 1 < lines.len() {
        let below = attempt(column);
        let (first, row) = (&lines[column], &lines[column + 1]);
        let has_rows = below.result.is_ok()
            || (row.count > 1 && (row.count != first.count || column > at + 1));
        if below.confidence == Confidence::Sure && has_rows {
            (candidate.lines.end, candidate.confidence) = (column, Confidence::Unlikely);
        }
    }
    Some(candidate)
}

fn rate(lines: &[Line], ends: &[usize], at: usize, attempt: Attempt, is_worded: bool) -> Candidate {
    let Attempt { result, length, is_near_miss } = attempt;
    let (top, second) = (&lines[at], lines.get(at + 1));
    let (end, may_be_array, is_meant) = if result.is_ok() {
        let is_square = second.is_some_and(|row| row.count == top.count);
        (at + length, top.is_listed && is_square, length > 1 || !is_chatter(top))
    } else {
        let end = if is_near_miss { ends[at + length - 1] } else { ends[at] };
        let sizes_array = top.is(Kind::Fields) && second.is_some_and(|row| row.is_listed);
        (end, top.is_listed || sizes_array, is_near_miss || has_case_shape(&lines[at..end]))
    };
    let confidence = if !is_meant {
        Confidence::Unlikely
    } else if !is_worded && (may_be_array || top.count == FACES) {
        Confidence::Possible
    } else {
        Confidence::Sure
    };
    Candidate { lines: at..end, result, confidence }
}

/// `저는 2 3 1 4 5 2 나와요` fits a 2 × 2 map by chance.
fn is_chatter(line: &Line) -> bool {
    let after_data = line.text[line.data.end..].trim_ascii_start();
    line.count <= FACES + 1 && (line.has_open_label() || after_data.starts_with(is_letter))
}

/// A first line that is unlike the even rows under it.
fn has_case_shape(block: &[Line]) -> bool {
    let is_row = |line: &Line| line.count > 1 && line.count != block[0].count;
    block[1..].windows(2).any(|pair| is_row(&pair[0]) && pair[0].count == pair[1].count)
}
