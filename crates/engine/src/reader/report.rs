//! What the reader has to say about a text. All of it is data; callers choose the words.

use std::fmt;

use serde::Serialize;

use crate::Problem;

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Error {
    pub fault: Fault,
    pub place: Option<Place>,
    pub hint: Option<Hint>,
    /// The problem that the text is plainly meant for, where there is one.
    pub problem: Option<Problem>,
    /// Lines above that were skipped as titles.
    pub titles: Vec<usize>,
}

/// A spot in the text. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// What stands there, cut to a few dozen characters. Empty at the end of a line.
    pub found: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Fault {
    /// No line holds data.
    Empty,
    /// The text has more bytes than `limit`.
    TooLarge {
        limit: usize,
    },
    /// The first line's count of numbers belongs to no problem.
    UnknownProblem {
        found: usize,
    },
    /// An input on one line fits several problems.
    Ambiguous {
        problems: Vec<Problem>,
    },
    NotANumber,
    /// A row, a die or the list of commands has the wrong count of numbers.
    Count {
        part: Part,
        expected: usize,
        found: usize,
    },
    /// The data ends before all rows or dice are there.
    Missing {
        part: Part,
        expected: usize,
        found: usize,
    },
    /// The data goes on after all rows, dice or commands are there.
    Extra {
        part: Part,
        expected: usize,
    },
    OutOfRange {
        field: Field,
        min: u64,
        max: u64,
    },
    RepeatedFace,
    /// A later case was asked for than the text holds.
    NoSuchCase {
        cases: usize,
    },
    /// The text has numbers, but nothing like a case in its first `lines` lines.
    NoCase {
        lines: usize,
    },
    /// The line may be a title or a first line, or its names are those of no problem.
    UnclearFirstLine,
}

/// A likely cause of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Hint {
    SwappedStart,
    SwappedSize,
    CountsFromOne,
    LetterForDigit,
    Negative,
    Decimal,
    Thousands,
    Unspaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Part {
    Row,
    Die,
    Commands,
}

/// A kind of number in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Field {
    Rows,
    Columns,
    Side,
    StartRow,
    StartColumn,
    StartCell,
    Cell,
    Commands,
    Command,
    Moves,
    Dice,
    Face,
}

/// What a text held besides the case that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reading {
    /// Lines skipped as titles; of very many, the first ones.
    pub titles: Vec<usize>,
    pub cases: Vec<Case>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Case {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// A number lies outside `min..=max`, the original problem's limit.
    BeyondOriginal {
        field: Field,
        min: u64,
        max: u64,
    },
    SeveralCases {
        count: usize,
    },
    /// An output stands under the case.
    Output {
        line: usize,
        matches: bool,
    },
    /// Numbers on this line, and perhaps later ones, are neither a case nor an output.
    Unread {
        line: usize,
    },
    /// The dice came without their count.
    CountedDice {
        count: usize,
    },
    /// The numbers among this line's words were taken, in order, as the problem's first line.
    WordedFirstLine {
        line: usize,
        problem: Problem,
    },
    /// The numbers that begin the lines count up by one, and were left out as line numbers.
    LineNumbers,
}

impl Error {
    pub(super) fn new(fault: Fault, titles: Vec<usize>) -> Self {
        Self { fault, place: None, hint: None, problem: None, titles }
    }
}

/// The data as it is, for logs and terminals.
impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column, found }) = &self.place {
            write!(formatter, "line {line}, column {column}, at {found:?}: ")?;
        }
        write!(formatter, "{:?}", self.fault)?;
        self.hint.map_or(Ok(()), |hint| write!(formatter, " ({hint:?}?)"))
    }
}

impl std::error::Error for Error {}
