//! The fourth pass: keeps the likeliest candidates as the text's cases, and accounts for every
//! other line as a title or in a notice.

use super::classify::{Document, Kind, Line, ends_line, head, is_digit};
use super::parse::{Candidate, Confidence, MOST_CASES, ParsedCase, Refusal, announces_output};
use super::{Case, Error, Fault, Notice, Place, Reading};

const MOST_TITLES: usize = 100;
const LONGEST_EXCERPT: usize = 40;
/// With more lines of prose, the text is a program or a statement and not an input with a title.
const FEW_TITLES: usize = 3;

pub(super) fn choose(
    document: &Document,
    mut candidates: Vec<Candidate>,
    wanted: usize,
) -> Result<(ParsedCase, Reading), Error> {
    let lines = &document.lines[..];
    let (mut is_title, is_among_prose) = rank(lines, &mut candidates);
    let best = candidates.iter().map(|candidate| candidate.confidence).max();
    if best <= Some(Confidence::Unlikely) {
        candidates.retain(|_| !is_among_prose);
        return Err(without_case(document, candidates, &is_title));
    }

    let (mut cases, mut picked, mut case_end) = (Vec::new(), None, None);
    let (mut unread, mut unread_output) = (None, None);
    for Candidate { lines: own, result, confidence } in candidates {
        let (top, is_best) = (&lines[own.start], Some(confidence) == best);
        match result {
            Ok(case) if is_best && cases.len() < MOST_CASES => {
                let below = lines.get(own.end).filter(|_| case.output.is_none());
                unread_output = unread_output.or(below.filter(|line| may_give_output(line)));
                cases.push(Case { line: top.number, problem: case.problem });
                case_end = Some(own.end);
                if cases.len() - 1 == wanted {
                    picked = Some(case);
                }
            }
            // Where reading stopped within the case, the rows that it misses may well be there.
            Err(Refusal { fault: Fault::Missing { .. } | Fault::Count { .. }, .. })
                if cases.is_empty() && own.end == lines.len() && document.stopped_at.is_some() =>
            {
                return Err(without_case(document, Vec::new(), &is_title));
            }
            Err(refusal) if is_best && cases.is_empty() => {
                return Err(error(document, refusal, &is_title[..own.start]));
            }
            Ok(_) if is_best || !(top.is_listed || top.has_open_label()) => {
                unread = unread.or(Some(top))
            }
            Err(_) if is_best || may_be_data(lines, own.start, own.end, case_end) => {
                unread = unread.or(Some(top));
            }
            _ => is_title[own].fill(true),
        }
    }

    let Some(mut picked) = picked else {
        return Err(Error::new(Fault::NoSuchCase { cases: cases.len() }, Vec::new()));
    };
    let mut notices = std::mem::take(&mut picked.notices);
    if cases.len() > 1 {
        notices.push(Notice::SeveralCases { count: cases.len() });
    }
    let unread = unread.or(unread_output).map(|line| line.number).or(document.stopped_at);
    notices.extend(unread.map(|line| Notice::Unread { line }));
    Ok((picked, Reading { titles: titles(lines, &is_title), cases, notices }))
}

/// Settles each candidate's confidence. Gives the lines that are titles, and whether those are many.
pub(super) fn rank(lines: &[Line], candidates: &mut [Candidate]) -> (Vec<bool>, bool) {
    let mut is_title = vec![true; lines.len()];
    for candidate in candidates.iter() {
        is_title[candidate.lines.clone()].fill(false);
        if let Ok(ParsedCase { output: Some(output), .. }) = &candidate.result {
            is_title[output.lines.clone()].fill(false);
        }
    }
    let is_among_prose = is_title.iter().filter(|&&is_title| is_title).count() > FEW_TITLES;
    // Valid arrays with nothing but captioned numbers beside them, such as `mine: 7`, are no program.
    let is_code = is_among_prose
        || candidates.iter().any(|it| match &lines[it.lines.start] {
            top if it.result.is_ok() => !top.is_listed,
            top => top.count != 1 || top.is_assignment() || top.label.is_empty(),
        });

    let (mut follows_numbers, mut case_end) = (false, 0);
    for candidate in candidates {
        let (start, top) = (candidate.lines.start, &lines[candidate.lines.start]);
        // What merely could be a case is none if it is an array in a program, or stands under other numbers.
        let is_doubtful = match candidate.result {
            Ok(_) => (is_code && top.is_listed) || follows_numbers,
            Err(_) => is_among_prose && top.is_listed,
        };
        let is_assignment = top.is_listed || (top.is(Kind::Labelled) && !top.has_timestamp);
        follows_numbers |= candidate.confidence == Confidence::Unlikely && !is_assignment;
        let is_guess = candidate.result.as_ref().is_ok_and(|case| case.is_guess);
        if is_guess
            && start > case_end
            && top.is_under_data(&lines[start - 1], !is_title[start - 1])
        {
            candidate.confidence = Confidence::Unlikely;
        } else if let Ok(case) = &candidate.result {
            case_end = case.output.as_ref().map_or(candidate.lines.end, |output| output.lines.end);
        }
        if candidate.confidence == Confidence::Possible && is_doubtful {
            candidate.confidence = Confidence::Unlikely;
        }
    }
    (is_title, is_among_prose)
}

/// Whether lines `start..end`, which are no case, may have been meant as one or as an output.
/// `case_end` is the end of the case above them.
fn may_be_data(lines: &[Line], start: usize, end: usize, case_end: Option<usize>) -> bool {
    let is_bare = |line: &Line| line.is(Kind::Numbers) && !line.is_listed && line.label.is_empty();
    let top = &lines[start];
    let touches_data = lines.get(end).is_some_and(|below| below.count > 0);
    if top.count == 1 {
        // A net in a statement begins with a lone number, and so do `#1` and `#2`.
        let is_column = end > start + 1 && touches_data;
        let is_like_case =
            |end: usize| !top.has_prefix() || top.prefix() == lines[end - 1].prefix();
        return is_bare(top) && case_end.map_or(is_column && !top.has_prefix(), is_like_case);
    }
    let touches_case = touches_data || (case_end == Some(start) && top.gap == 0);
    let has_rows = lines[start + 1..end].iter().any(|line| line.count > 1 && is_bare(line));
    is_bare(top) || has_rows || (touches_case && top.is(Kind::Damaged) && !top.is_listed)
}

/// `정답 14`, `right: 12, mine: 13`, or a short line with a number that touches the case.
fn may_give_output(line: &Line) -> bool {
    let words = head(line.words());
    let is_short = line.gap == 0 && words.len() < 40 && !words.contains(['=', '(', '[']);
    line.is(Kind::Prose) && words.contains(is_digit) && (announces_output(words) || is_short)
}

/// The error of the longest candidate, which is the likeliest to have been meant.
fn without_case(document: &Document, candidates: Vec<Candidate>, is_title: &[bool]) -> Error {
    let lines = &document.lines[..];
    let failed = candidates.into_iter().filter_map(|it| Some((it.lines, it.result.err()?)));
    let fault = match (failed.rev().max_by_key(|(own, _)| own.len()), document.stopped_at) {
        (Some((own, refusal)), _) if document.stopped_at.is_none() || own.start == 0 => {
            return error(document, Refusal { problem: None, ..refusal }, &is_title[..own.start]);
        }
        (_, Some(line)) => Fault::NoCase { lines: line },
        _ if lines.iter().any(|line| line.text.contains(is_digit)) => {
            Fault::NoCase { lines: lines[lines.len() - 1].last_number }
        }
        _ => Fault::Empty,
    };
    Error::new(fault, titles(lines, is_title))
}

fn titles(lines: &[Line], is_title: &[bool]) -> Vec<usize> {
    let titles = lines.iter().zip(is_title).filter(|(_, is_title)| **is_title);
    let mut numbers: Vec<_> = titles.map(|(line, _)| line.number).take(MOST_TITLES).collect();
    numbers.dedup();
    numbers
}

fn error(document: &Document, refusal: Refusal, is_title: &[bool]) -> Error {
    let Document { text, lines, .. } = document;
    let Refusal { fault, bytes, hint, problem } = refusal;
    let first = &lines[lines.partition_point(|line| line.start <= bytes.start) - 1];
    let above = text[first.start..bytes.start].replace("\r\n", "\n");
    let place = Place {
        line: first.number + above.matches(ends_line).count(),
        column: text[..bytes.start].chars().rev().take_while(|&c| !ends_line(c)).count() + 1,
        found: text[bytes].chars().take(LONGEST_EXCERPT).collect(),
    };
    Error { fault, place: Some(place), hint, problem, titles: titles(lines, is_title) }
}
