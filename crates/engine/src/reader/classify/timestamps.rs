//! The time or date that a chat or a log puts in front of a line. Whatever stands before it, such as
//! a name, belongs to the timestamp.

use super::tokens::{head, tokens};

/// `9` is a digit and `8` a digit or nothing; `.` is whatever may divide a date.
const PATTERNS: [&str; 8] = [
    "9999.98.98",
    "98.98.9999",
    "99.99.99",
    "98/98/99",
    "98월98일",
    "98:99:99,999",
    "98:99",
    "98시98분",
];

/// The byte after the timestamp, if the line has one.
pub(super) fn timestamp_end(line: &str) -> Option<usize> {
    let line = head(line);
    let mut end = None;
    let mut numbers_in_a_row = 0;
    for token in tokens(line, 0) {
        // Data has begun, and a time after it is a remark. `Mar 5, 2026` is not data.
        let is_small = token.number.is_some_and(|number| number < 1900);
        numbers_in_a_row = if is_small { numbers_in_a_row + 1 } else { 0 };
        if numbers_in_a_row == 2 {
            break;
        }
        let from_digit = token.text.trim_start_matches(|c: char| !c.is_ascii_digit());
        // Every pattern has more to it than a number.
        if from_digit.is_empty() || token.number.is_some() {
            continue;
        }
        let rest = &line[token.end() - from_digit.len()..];
        if let Some(after) = PATTERNS.iter().find_map(|pattern| strip(rest, pattern)) {
            // Seconds, a zone or 일 may follow without a space.
            let after = after.trim_start_matches(|c: char| {
                c.is_ascii_alphanumeric() || matches!(c, '+'..='/' | ':' | '일')
            });
            let after = match after.trim_start_matches([' ', '\u{202f}']).as_bytes() {
                [b'A' | b'P' | b'a' | b'p', b'M' | b'm', tail @ ..] => {
                    &after[after.len() - tail.len()..]
                }
                _ => after,
            };
            end = end.max(Some(line.len() - after.len()));
        }
    }
    end
}

/// What follows `pattern` at the start of `text`.
fn strip<'a>(mut text: &'a str, pattern: &str) -> Option<&'a str> {
    for wanted in pattern.chars() {
        let mut characters = text.chars();
        let found = characters.next().unwrap_or('\n');
        let matches = match wanted {
            '8' | '9' => found.is_ascii_digit(),
            '.' => matches!(found, '.' | '-' | '/' | '년' | '월'),
            _ => found == wanted,
        };
        if matches {
            text = characters.as_str();
        } else if wanted != '8' {
            return None;
        }
        if matches!(wanted, '.' | '월' | '시') {
            text = text.trim_start_matches(' ');
        }
    }
    (!text.starts_with(|c: char| c.is_ascii_digit())).then_some(text)
}
