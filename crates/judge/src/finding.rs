//! All that is claimed about a program. The page, the terminal, `--json` and a link show this value,
//! and none of them works any of it out again. docs/checking.md says what each part may rest on.

use dice_engine::Problem;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::execution::{BadIndex, Ending, ProgramError, RefusedLine};
use crate::judging::crash::{Recursion, Shape};
use crate::locator::report::{FirstWrong, JudgedRule, Match, OwnState};
use crate::output::Comparison;
use crate::record::Condition;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub problem: Problem,
    pub basis: Basis,
    /// `None` where no case was decided.
    pub verdict: Option<Verdict>,
    pub tally: Tally,
    /// Of the test set, in order, and then of a tiny case if that was the one to fail.
    pub cases: Vec<CaseState>,
    /// The failing case or, of one input, that one however it went.
    pub case: Option<JudgedCase>,
    pub rules: Vec<JudgedRule>,
    pub is_unfinished: bool,
    pub first_wrong: Option<FirstWrong>,
    /// Those that led to the wrong value or the crash. Whoever records the case adds them.
    pub conditions: Option<Vec<Condition>>,
    /// The program crashed in this way only on cases of this shape.
    pub crash_shape: Option<Shape>,
    pub recursion: Option<Recursion>,
    pub matches: Vec<Match>,
    pub states: Vec<OwnState>,
    pub mistakes: Vec<&'static str>,
    pub mistakes_from: MistakesFrom,
    pub no_line: Option<NoLine>,
    /// What the browser lacked, on the cases that it could not run.
    pub host_limit: Option<HostLimit>,
    pub other_problem: Option<OtherProblem>,
    /// The line of a string that holds an input, in a program that never reads one.
    pub held_input_line: Option<u32>,
    pub bad_index: Option<BadIndex>,
    pub missing_return_line: Option<u32>,
    /// Lines that open a file, which an online judge would not have.
    pub file_lines: Vec<u32>,
    pub pass: Option<Pass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Basis {
    TestSet,
    OneInput,
    PastedOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Passed,
    Wrong,
    Error,
    Timeout,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CaseState {
    Passed,
    Failed,
    Buried,
    BeyondHost,
    /// A failure was known by then, or the check was stopped.
    NotRun,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub all: usize,
    pub passed: usize,
    pub not_run: usize,
    /// The browser could not run these, which is no fault of the program.
    pub beyond_host: usize,
    /// These have so many debug prints that the answer was not looked for among them.
    pub buried: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgedCase {
    pub input: String,
    pub expected: String,
    pub output: String,
    pub stderr: String,
    pub ending: Ending,
    pub error: Option<ProgramError>,
    pub read_input: Option<bool>,
    /// Of the case in the test set that this is, or was shrunk from, counted from 1.
    pub number: Option<usize>,
    pub is_shrunk: bool,
    #[serde(flatten)]
    pub comparison: Comparison,
}

/// What else is known of a program that passes.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pass {
    /// So many tiny random cases passed, besides those in the tally.
    pub tiny_passed: usize,
    /// A plain number was read outside its array, and no answer was the worse for it.
    pub stray_read: Option<BadIndex>,
    pub refused_lines: Vec<RefusedLine>,
    /// How long the slowest case took, where that is far over the problem's limit.
    pub slow_seconds: Option<f64>,
}

/// Traced states show that the program makes a mistake. Outputs only show that it prints the same.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MistakesFrom {
    States,
    Outputs,
}

/// Why a wrong answer has no variable and no line.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NoLine {
    Unparsed,
    Uncompiled,
    /// The traced copy does not behave as the program does.
    Differs,
    /// There is no tracer for the language.
    Untraceable,
    /// The trace did not parse.
    Unreadable,
    /// None of the traced variables was recognised.
    Unmatched,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HostLimit {
    Stack,
    Memory,
    Exceptions,
    Library,
    Unknown,
}

impl HostLimit {
    pub fn of(error: Option<&ProgramError>) -> Self {
        match error.map(|error| error.name.as_str()) {
            Some("stack") => Self::Stack,
            Some("memory") => Self::Memory,
            Some("exceptions") => Self::Exceptions,
            Some("library") => Self::Library,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OtherProblem {
    pub problem: Problem,
    /// Otherwise it only runs to its end there, and never here.
    pub is_solved: bool,
}
