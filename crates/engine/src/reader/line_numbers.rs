//! The column of line numbers that comes along with a copy from an editor or a blog. A map's rows
//! may begin with 1, 2 and 3 too, so the text is read both ways, and the way that gets further wins.

use std::ops::Range;

use super::classify::{Document, Kind, Line, classify};
use super::parse::{Candidate, Confidence, parse};

/// Ten thousand numbered dice take a fifth of this.
const MOST_BYTES: usize = 1 << 20;
/// What may follow each line's number.
const MARKS: [&str; 4] = [". ", ": ", ") ", " | "];

/// Hands on a text's lines and candidates, and whether it had line numbers.
pub(super) fn without_line_numbers<T>(
    text: &str,
    then: impl FnOnce(&Document, Vec<Candidate>, bool) -> T,
) -> T {
    let pasted = classify(text);
    let candidates = parse(&pasted);
    let Some(bare) = unnumbered_text(&pasted, &candidates) else {
        return then(&pasted, candidates, false);
    };
    let document = classify(&bare);
    then(&document, parse(&document), true)
}

/// Spaces stand where the numbers stood, so every place in it is the same as in the paste.
fn unnumbered_text(pasted: &Document, candidates: &[Candidate]) -> Option<String> {
    if is_one_clean_case(pasted, candidates) {
        return None;
    }
    let text = pasted.text;
    let column = longest_column(text)?;
    let mut bare = text.as_bytes().to_vec();
    for (_, bytes) in &column {
        bare[bytes.clone()].fill(b' ');
    }
    let bare = String::from_utf8(bare).ok()?;
    let ((first, top), (_, bottom)) = (column.first()?, column.last()?);
    let is_long = column.len() > 2;

    // Rows that read as a case from the middle of a column from 1 do so by chance, unless that 1 is a heading.
    let rest = classify(text[top.end..].lines().next().unwrap_or(""));
    let is_heading = rest.lines.first().is_none_or(|line| line.is(Kind::Prose));
    let as_pasted = progress(pasted, candidates, |head, last, _| {
        // A number that is only a label there, as in `1. 3 4 9`, is no more data than here.
        let is_label = head.start <= top.start && head.start + head.data.start > top.start;
        let reach = if *first == 1 && !is_heading { top.start } else { bottom.start };
        head.start <= reach && !is_label && last.end() > top.start
    });
    let document = classify(&bare);
    let unnumbered = progress(&document, &parse(&document), |head, last, is_valid| {
        let is_numbered =
            if is_valid { last.start < bottom.end } else { is_long && head.start < bottom.end };
        head.end() > top.start && is_numbered
    });
    // A slip on the first line stops both ways at once.
    (unnumbered > as_pasted || (as_pasted == 0 && *first == 1 && is_long)).then_some(bare)
}

/// No other way of reading gets further than that, and most texts are so.
fn is_one_clean_case(document: &Document, candidates: &[Candidate]) -> bool {
    let [Candidate { lines, result: Ok(case), .. }] = candidates else { return false };
    !case.is_guess
        && lines.len() == document.lines.len()
        && document.lines.iter().all(|line| line.is(Kind::Numbers))
}

/// The most numbers that begin lines and count up by one. Empty lines may stand between.
fn longest_column(text: &str) -> Option<Vec<(u32, Range<usize>)>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let mut columns: Vec<Vec<_>> = Vec::new();
    let (mut line_end, mut next) = (0, None);
    for line in text.split_inclusive('\n') {
        line_end += line.len();
        let indented = line.trim_ascii_start();
        let rest = indented.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(number) = indented[..indented.len() - rest.len()].parse::<u32>() else {
            next = next.filter(|_| indented.is_empty());
            continue;
        };
        let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark)).unwrap_or("");
        // A bar may as well be a table's, and so tells no column from another.
        let style = mark.trim_matches([' ', '|']);
        if next != Some((number, style)) {
            columns.push(Vec::new());
        }
        next = Some((number.wrapping_add(1), style));
        columns
            .last_mut()?
            .push((number, line_end - indented.len()..line_end - rest.len() + mark.len()));
    }
    columns.into_iter().rev().max_by_key(Vec::len).filter(|column| column.len() > 1)
}

/// The lines read without a fault, in the candidates that `counts` picks by their ends and validity.
fn progress(
    document: &Document,
    candidates: &[Candidate],
    counts: impl Fn(&Line, &Line, bool) -> bool,
) -> usize {
    let lines_read = |Candidate { lines, result, confidence }: &Candidate| {
        let own = &document.lines[lines.clone()];
        match result {
            _ if !counts(&own[0], &own[own.len() - 1], result.is_ok()) => 0,
            Ok(case) if case.is_guess => 1,
            Ok(_) => own.len() + 1,
            Err(_) if *confidence == Confidence::Unlikely => 0,
            Err(refusal) => own.iter().filter(|line| line.end() < refusal.bytes.start).count(),
        }
    };
    candidates.iter().map(lines_read).sum()
}
