//! The words on one line, and whether that line is data.

use super::Hint;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Numbers alone, perhaps behind comment marks.
    Numbers,
    /// Numbers behind a label, as in `ans: 30`.
    Labelled,
    /// Meant as numbers, but one of them is something else.
    Damaged,
    Title,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// Bytes from the start of the line.
    pub offset: usize,
    pub text: &'a str,
    /// Follows a comma as the `000` of `1,000` does. Read as a list, that would be two numbers.
    grouped: bool,
}

impl Token<'_> {
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.text.chars().filter_map(digit)
    }

    /// The value, or `u64::MAX` if it is larger still.
    pub fn number(&self) -> Option<u64> {
        if self.grouped {
            return None;
        }
        self.text.chars().try_fold(0u64, |value, character| {
            Some(value.saturating_mul(10).saturating_add(digit(character)?.into()))
        })
    }

    /// Why this is not a number, if it is nearly one.
    pub fn flaw(&self) -> Option<Hint> {
        let digits = |text: &str| !text.is_empty() && text.chars().all(|c| digit(c).is_some());
        let lookalike = |c| matches!(c, 'O' | 'o' | 'l' | 'I' | 'ㅇ');
        if self.grouped {
            Some(Hint::Thousands)
        } else if self.text.strip_prefix(['-', '−', '－']).is_some_and(digits) {
            Some(Hint::Negative)
        } else if self.text.split_once('.').is_some_and(|(a, b)| digits(a) && digits(b)) {
            Some(Hint::Decimal)
        } else {
            let nearly = self.text.chars().all(|c| lookalike(c) || digit(c).is_some());
            (nearly && !digits(self.text)).then_some(Hint::LetterForDigit)
        }
    }

    fn is_numeric(&self) -> bool {
        self.number().is_some() || self.flaw().is_some()
    }
}

pub(super) fn digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((character as u32 - '０' as u32) as u8),
        _ => None,
    }
}

pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}' | '\u{3164}' | '\u{feff}')
}

fn is_separator(character: char) -> bool {
    is_space(character)
        || matches!(
            character,
            ',' | ';' | '|' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'' | '`'
        )
        || matches!(character, '，' | '；' | '、' | '（' | '）' | '［' | '］' | '‘'..='”')
}

/// The tokens of `line` from byte `from` on.
pub(super) fn tokens(line: &str, from: usize) -> impl Iterator<Item = Token<'_>> {
    let line = line.trim_end_matches(is_space);
    let line = line.strip_suffix("*/").unwrap_or(line);
    let mut cursor = from;
    std::iter::from_fn(move || {
        let offset = cursor + line.get(cursor..)?.find(|c| !is_separator(c))?;
        cursor = line[offset..].find(is_separator).map_or(line.len(), |length| offset + length);
        let text = &line[offset..cursor];
        let grouped = matches!(line.as_bytes()[..offset], [.., b'0'..=b'9', b','])
            && matches!(text.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9']);
        Some(Token { offset, text, grouped })
    })
}

/// What kind of line this is and the byte at which its data begins; `None` if it says nothing.
pub(super) fn classify(line: &str) -> Option<(Kind, usize)> {
    // Anything outside ASCII and the common symbol blocks may be a word in some language.
    let is_wordy = |c: char| {
        c.is_ascii_alphanumeric()
            || !(c.is_ascii() || is_separator(c) || ('\u{2010}'..='\u{27bf}').contains(&c))
    };
    if !line.contains(is_wordy) {
        return None;
    }
    let only_numbers = |from| {
        let mut rest = tokens(line, from).peekable();
        rest.peek().is_some() && rest.all(|token| token.number().is_some())
    };
    let start = after_marks(line);
    if only_numbers(start) {
        return Some((Kind::Numbers, start));
    }
    if tokens(line, start).take(2).filter(Token::is_numeric).count() == 2 {
        return Some((Kind::Damaged, start));
    }
    // `3:4 9` is a slip of the finger, not a label.
    if let Some(label) = after_label(line, start)
        && !begins_with_digit(&line[start..])
        && only_numbers(label)
    {
        return Some((Kind::Labelled, label));
    }
    Some((if is_mostly_numbers(line, start) { Kind::Damaged } else { Kind::Title }, start))
}

/// A label ends at its first colon, equals sign or arrow.
fn after_label(line: &str, from: usize) -> Option<usize> {
    let ends_label = |c| matches!(c, ':' | '：' | '=' | '>' | '→');
    let rest = &line[from + line[from..].find(ends_label)?..];
    Some(line.len() - rest.trim_start_matches(ends_label).len())
}

fn begins_with_digit(text: &str) -> bool {
    text.starts_with(|character| digit(character).is_some())
}

fn after_marks(line: &str) -> usize {
    let is_mark = |c| is_separator(c) || matches!(c, '#' | '/' | '*' | '>' | '%');
    let rest = line.trim_start_matches(is_mark);
    line.len() - rest.strip_prefix("-- ").unwrap_or(rest).len()
}

/// Tells `3 x 9` from `Examples 1, 2`. Skipping the former would promote a row to first line.
fn is_mostly_numbers(line: &str, from: usize) -> bool {
    let (mut numeric, mut slips, mut words) = (0, 0, 0);
    for token in tokens(line, from) {
        if token.is_numeric() {
            numeric += 1;
        } else if token.text.chars().nth(1).is_none() || token.digits().next().is_some() {
            slips += 1;
        } else {
            words += 1;
        }
    }
    if words > 0 {
        numeric >= 3 && numeric > slips + words
    } else {
        numeric > slips || (numeric == slips && begins_with_digit(&line[from..]))
    }
}
