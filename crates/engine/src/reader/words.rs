//! The few words that the reader knows.

use super::tokens::{has, head, tokens};

/// A word that begins with one of these says that an output follows.
const OUTPUT_WORDS: &[&str] =
    &["ans", "out", "expect", "result", "correct", "출력", "정답", "답", "결과", "기대", "예상"];

/// Whether these words speak of an output, and are not code.
pub(super) fn announces_output(words: &str) -> bool {
    let words = head(words);
    let is_output_word = |word: &str| {
        OUTPUT_WORDS.iter().any(|known| {
            word.get(..known.len()).is_some_and(|start| start.eq_ignore_ascii_case(known))
                || (!known.is_ascii() && word.ends_with(known))
        })
    };
    !has(words, |c| c == ';') && tokens(words, 0).any(|token| is_output_word(token.text))
}
