//! What is reported of a program's runs, by whatever makes them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::finding::NoLine;

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
    #[serde(default)]
    pub error: Option<ProgramError>,
    /// `None` where that cannot be known.
    #[serde(default)]
    pub read_input: Option<bool>,
    /// Lines that open a file, which an online judge would not have.
    #[serde(default)]
    pub file_lines: Option<Vec<u32>>,
    /// What the tracer gathered, where that was asked for.
    #[serde(default)]
    pub trace: Option<String>,
    #[serde(default)]
    pub seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    #[default]
    Finished,
    Crashed,
    Interrupted,
    Flooded,
    Unrunnable,
    /// The program asked more than the browser can give, which is no fault of the program.
    BeyondHost,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramError {
    pub name: String,
    pub message: String,
    #[serde(default)]
    pub line: Option<u32>,
    /// Of a RecursionError, how deep the calls were let go.
    #[serde(default)]
    pub depth_limit: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BadIndex {
    pub line: u32,
    /// As the program writes it, such as `dice` or `board[nx]`.
    pub array: String,
    pub index: f64,
    pub size: f64,
    pub is_write: bool,
    /// The missing item is a vector or the like, not a plain number.
    #[serde(default)]
    pub is_container: Option<bool>,
}

/// What a closer look at one failing run shows.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Examination {
    pub is_traceable: bool,
    /// Why the program has no traced copy.
    pub untraced: Option<NoLine>,
    /// A write outside an array, or a read outside one that crashes or changes the output.
    pub bad_index: Option<BadIndex>,
    /// The first line of a function that ends without returning its value.
    pub missing_return_line: Option<u32>,
    /// For a crash whose error has no line.
    pub crash_line: Option<u32>,
}

/// What a program's text shows, before it is run.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct SourceFacts {
    /// The line of a string that holds an input.
    pub held_input_line: Option<u32>,
    pub refused_lines: Vec<RefusedLine>,
}

/// What runs here and not on an online judge, such as `scanf_s`.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct RefusedLine {
    pub line: u32,
    pub word: String,
}
