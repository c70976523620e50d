//! The words and numbers on one line.

use crate::Hint;

#[derive(Clone, Copy)]
pub(in crate::reader) struct Token<'a> {
    /// Bytes from the start of the line.
    pub offset: usize,
    pub text: &'a str,
    /// The separators between the token before and this one.
    pub gap: &'a str,
    /// The value of a whole number, or `u64::MAX` if it is larger still.
    pub number: Option<u64>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// Why this is not a number, if it is nearly one.
    pub fn flaw(&self) -> Option<Hint> {
        let (mut digits, mut minuses, mut points, mut lookalikes) = (0, 0, 0, 0);
        for (index, character) in self.text.chars().enumerate() {
            match character {
                '-' | '−' | '－' if index == 0 => minuses += 1,
                '.' if digits > 0 && !self.text.ends_with('.') => points += 1,
                'O' | 'o' | 'l' | 'I' | 'ㅇ' => lookalikes += 1,
                _ if is_digit(character) => digits += 1,
                _ => return None,
            }
        }
        match (minuses, points, lookalikes) {
            (0, 0, 0) => self.number.is_none().then_some(Hint::Thousands),
            (0, 0, _) => Some(Hint::LetterForDigit),
            (1, 0, 0) if digits > 0 => Some(Hint::Negative),
            (0, 1, 0) => Some(Hint::Decimal),
            _ => None,
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.number.is_some() || self.flaw().is_some()
    }

    /// `input:`, `=` or `->`.
    pub fn ends_label(&self) -> bool {
        self.text.ends_with(is_label_mark)
    }
}

/// The tokens of `line` from byte `cursor` on.
pub(in crate::reader) fn tokens(line: &str, mut cursor: usize) -> impl Iterator<Item = Token<'_>> {
    // Spaces separate this line's numbers, so that a comma may be one of thousands.
    let mut is_spaced = false;
    std::iter::from_fn(move || {
        let rest = &line[cursor..];
        let gap = &rest[..rest.find(|c| !is_separator(c))?];
        let rest = &rest[gap.len()..];
        let (length, mut number) = measure(rest);
        let text = &rest[..length];
        let offset = cursor + gap.len();

        // Read as a list, `1,000` and `2 2,500` would each gain a number.
        let follows_digit = line[..cursor].ends_with(is_digit);
        let is_group = follows_digit && gap == "," && length == 3;
        if is_group && (is_spaced || text.starts_with('0')) {
            number = None;
        }
        is_spaced |= follows_digit && gap != ",";
        cursor = offset + length;
        Some(Token { offset, text, gap, number })
    })
}

/// The length of the token that `text` begins with, and its value if it is a number.
fn measure(text: &str) -> (usize, Option<u64>) {
    let mut number = Some(0u64);
    for (index, character) in text.char_indices() {
        if is_separator(character) {
            return (index, number);
        }
        // A label ends its token, but a time (`3:04`) and a tag (`<b>1`) stay whole.
        if is_label_mark(character) && !text.starts_with('<') {
            let end = index + character.len_utf8();
            let stays_whole = index > 0 && number.is_some() && text[end..].starts_with(is_digit);
            if !stays_whole {
                return (end, None);
            }
        }
        number = number
            .zip(digit(character))
            .map(|(value, digit)| value.saturating_mul(10).saturating_add(digit.into()));
    }
    (text.len(), number)
}

/// As much of a line as can be a timestamp, a label or a title. A longer line says no more about itself.
pub(in crate::reader) fn head(line: &str) -> &str {
    let mut end = line.len().min(240);
    while !line.is_char_boundary(end) {
        end -= 1;
    }
    &line[..end]
}

pub(in crate::reader) fn digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((character as u32 - '０' as u32) as u8),
        _ => None,
    }
}

pub(in crate::reader) fn is_digit(character: char) -> bool {
    digit(character).is_some()
}

/// Anything outside ASCII and the common symbol blocks may be a letter in some language.
pub(in crate::reader) fn is_letter(character: char) -> bool {
    let is_symbol = matches!(character, '\u{2010}'..='\u{27bf}' | '：') || is_separator(character);
    character.is_ascii_alphabetic() || !(character.is_ascii() || is_symbol || is_digit(character))
}

pub(in crate::reader) fn is_label_mark(character: char) -> bool {
    matches!(character, ':' | '：' | '=' | '>' | '→')
}

pub(in crate::reader) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '‘'..='”')
}

pub(in crate::reader) fn ends_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}' | '\u{3164}' | '\u{feff}')
}

pub(in crate::reader) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|' | '(' | ')' | '[' | ']' | '{' | '}')
        || matches!(character, '，' | '；' | '、' | '（' | '）' | '［' | '］')
        || is_quote(character)
        || is_space(character)
}
