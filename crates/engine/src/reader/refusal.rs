//! An error while it is still one of many tries. Only the one that is shown gets its column counted.

use super::tokens::ends_line;
use super::{Error, Fault, Hint, Place};

const LONGEST_EXCERPT: usize = 40;

/// Some bytes of the text, on one line.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

pub(crate) struct Refusal {
    pub(super) fault: Fault,
    pub(super) spot: Spot,
    pub(super) hint: Option<Hint>,
}

impl Spot {
    pub fn refuse(self, fault: Fault) -> Refusal {
        Refusal { fault, spot: self, hint: None }
    }
}

impl Refusal {
    pub fn hinting(self, hint: Option<Hint>) -> Self {
        Self { hint, ..self }
    }

    pub(super) fn into_error(self, text: &str, titles: Vec<usize>) -> Error {
        let Spot { line, start, length } = self.spot;
        let column = text[..start].chars().rev().take_while(|&c| !ends_line(c)).count() + 1;
        let token = &text[start..start + length];
        let excerpt = token.char_indices().nth(LONGEST_EXCERPT).map_or(length, |(end, _)| end);
        let found = token[..excerpt].to_owned();
        let place = Some(Place { line, column, found });
        Error { fault: self.fault, place, hint: self.hint, titles }
    }
}
