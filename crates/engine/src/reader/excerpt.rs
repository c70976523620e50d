//! What may leave the user's machine of a paste, which may well be a program or a chat.

use super::choose::rank;
use super::classify::{Document, Kind, Line, is_digit, named_fields};
use super::parse::{Candidate, Confidence, Output, ParsedCase};
use super::{MAX_TEXT_BYTES, Notice, read, without_line_numbers};

/// These keep a case's last line from running into an output, and an output into the next case.
const INPUT: &str = "input:";
const OUTPUT: &str = "output:";
/// In bytes. A longer word in a faulty line is left out: `1O` and `-1.5` are slips.
const LONGEST_SLIP: usize = 6;

/// The cases of a text, valid or faulty, with their outputs and nothing else. Empty where it has none.
pub fn cases_alone(text: &str) -> String {
    if text.len() > MAX_TEXT_BYTES {
        return String::new();
    }
    without_line_numbers(text, |document, candidates, _| excerpt(text, document, candidates))
}

fn excerpt(text: &str, document: &Document, mut candidates: Vec<Candidate>) -> String {
    let (_, is_among_prose) = rank(&document.lines, &mut candidates);
    let best = candidates.iter().map(|candidate| candidate.confidence).max();
    let is_meant = best > Some(Confidence::Unlikely);
    candidates.retain(|it| {
        Some(it.confidence) == best && (is_meant || (!is_among_prose && it.result.is_err()))
    });

    let written = |Candidate { lines, result, .. }: &Candidate| match result {
        Ok(case) => valid_case(case),
        Err(_) => faulty_case(&document.lines[lines.clone()], is_meant),
    };
    let cases: Vec<_> = candidates.iter().map(written).filter(|case| !case.is_empty()).collect();
    let excerpt = cases.join(&format!("\n{INPUT}\n"));
    if words(&excerpt).eq(words(text)) {
        // There is nothing to leave out, and its lines keep their numbers.
        return text.to_owned();
    }
    // A fault may lie in the words that were left out.
    let is_faulty = !is_meant || candidates[0].result.is_err();
    if is_faulty && read(&excerpt, 0).is_ok() { String::new() } else { excerpt }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().filter(|word| ![INPUT, OUTPUT].contains(word))
}

fn valid_case(ParsedCase { input, output, .. }: &ParsedCase) -> String {
    let notice = |output: &Output| output.compared_with(input.clone().simulate().answer());
    match output.as_ref().filter(|output| matches!(notice(output), Notice::Output { .. })) {
        Some(output) => format!("{}\n{OUTPUT}\n{}", input.write(), output.text),
        None => input.write(),
    }
}

fn faulty_case(lines: &[Line], is_meant: bool) -> String {
    // Only a first line has several long numbers. In another, they may be a phone's.
    let is_private = |line: &Line| {
        line.numerals().filter(|(it, _)| it.chars().count() > 3).count() > 1
            || line.numerals().any(|(it, _)| it.chars().count() > LONGEST_SLIP)
    };
    let kept = lines
        .iter()
        .enumerate()
        .filter(|&(index, line)| (is_meant && index == 0) || !is_private(line));
    kept.map(|(index, line)| "\n".repeat(line.gap.min(index).min(1)) + &data_of(line)).collect()
}

/// A line without its label and its remark, and with `…` for each word among its numbers.
fn data_of(line: &Line) -> String {
    let is_slip = |word: &str| {
        word.chars().count() == 1 || (word.len() <= LONGEST_SLIP && word.contains(is_digit))
    };
    let shown = |word| if is_slip(word) || word.chars().all(is_digit) { word } else { "…" };
    let mut data = String::new();
    if line.count > 0 {
        for (index, (numeral, _)) in line.numerals().enumerate() {
            data += numeral;
            data.push(if (index + 1) % line.count == 0 { '\n' } else { ' ' });
        }
        return data;
    }
    if line.is(Kind::Fields) {
        let fields = named_fields(&line.text[..line.data.end], line.data.start).unwrap_or_default();
        for (name, value) in ["N", "M", "x", "y", "K"].iter().zip(fields) {
            data.extend(value.map(|value| format!(" {name}={}", shown(value.text))));
        }
    } else {
        for token in line.tokens() {
            // The comma of `1,000` is the fault.
            data += if token.gap == "," && token.number.is_none() { "," } else { " " };
            data += shown(token.text);
        }
    }
    data.trim_ascii_start().to_owned() + "\n"
}
