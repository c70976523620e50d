//! Named fields: `N=3, M=4`, `"k": 9` or `N, M, K = 3, 4, 9`.

use super::tokens::{Token, head, is_digit, is_label_mark, tokens};

/// The names of a first line's numbers, in the order that every problem has them.
const NAMES: [&[&str]; 5] = [
    &["n", "rows", "height", "세로"],
    &["m", "cols", "columns", "width", "가로"],
    &["x", "r"],
    &["y", "c"],
    &["k", "moves", "이동"],
];

/// A value for each of `NAMES`. It is a token, since it may be damaged.
pub(in crate::reader) type Fields<'a> = [Option<Token<'a>>; NAMES.len()];

/// `None` unless the line ends in named fields, perhaps with a remark. A label may stand before them.
pub(in crate::reader) fn named_fields(line: &str, from: usize) -> Option<Fields<'_>> {
    let mut fields = Fields::default();
    // Names that wait for their values, first to last.
    let mut waiting = Vec::new();
    let mut follows_mark = false;
    let mut has_mark = false;
    let mut values = 0;
    for token in tokens(&line[..from + head(&line[from..]).len()], from) {
        let word = token.text.trim_end_matches(is_label_mark);
        // `N=2, M=2인 경우` is a sentence.
        if word.starts_with(is_digit) && word.ends_with(|c| matches!(c, '가'..='힣')) {
            return None;
        }
        let is_value = token.is_numeric() || (follows_mark && values > 0);
        if is_value && !waiting.is_empty() {
            // `int[N][6]` and `(n, 3)` give no value to a name.
            if !has_mark && !token.gap.trim_ascii().is_empty() {
                return None;
            }
            fields[waiting.remove(0)] = Some(token);
            values += 1;
        } else if let Some(name) = name_of(word) {
            waiting.push(name);
        } else if values > 0 && is_value {
            // `K=1,000` has its fault in the last part. Any other spare number means that this is no list of fields.
            token.flaw()?;
            fields[NAMES.len() - 1] = Some(token);
        } else if !word.is_empty() {
            waiting.clear();
            if values > 0 {
                return (values > 1).then_some(fields);
            }
        }
        follows_mark = token.ends_label();
        has_mark |= follows_mark;
    }
    // `3 x 9` and `map: 3 x 9` have a letter before a number too.
    let mut words = tokens(line, from).skip_while(Token::ends_label);
    let is_slip =
        values == 1 && words.next()?.is_numeric() && words.any(|token| token.is_numeric());
    (values > 0 && !is_slip).then_some(fields)
}

fn name_of(word: &str) -> Option<usize> {
    NAMES.iter().position(|spellings| spellings.iter().any(|name| name.eq_ignore_ascii_case(word)))
}
