//! One pasted output, where the program itself cannot be run.

use serde::Serialize;

use super::answer::{Parted, answer_among};
use super::fit::Verdict;
use super::prints::{Printed, line_up};
use super::report::{FirstWrong, Match, OwnState};
use super::table::Seen;
use super::truth::Truth;
use crate::Run;
use crate::playground::step_of_line;

/// Later prints are not read.
const MOST_PRINTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Prints {
    None,
    /// There are prints, but they could not be lined up with the steps.
    Unmatched,
    Agree,
    Differ,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LocatedInOutput {
    pub first_wrong: Option<FirstWrong>,
    pub matches: Vec<Match>,
    pub states: Vec<OwnState>,
    /// The output without its debug prints.
    pub answer: String,
    pub is_answer_right: bool,
    pub prints: Prints,
}

/// Where each move prints a line, the step of the first one that is there and wrong.
pub(super) fn step_of_wrong_line(run: &Run, parted: &Parted) -> Option<usize> {
    let mut right = run.answer().lines();
    let index = parted.answer.iter().position(|(_, line)| right.next() != Some(line))?;
    super::truth::prints_each_move(run).then(|| step_of_line(run, index + 1) as usize)
}

pub fn locate_in_output(run: &Run, output: &str) -> LocatedInOutput {
    let parted = Parted::of(run, output);
    let is_answer_right = parted.is_right(run.answer());
    let lines = parted.prints[..parted.prints.len().min(MOST_PRINTS)].to_vec();
    let lined_up = (!lines.is_empty()).then(|| {
        let truth = Truth::of(run);
        let seen = Seen { truth: &truth, run: 0, is_target: true, answer: parted.number() };
        line_up(
            truth.play,
            &[Printed { seen, lines, answers: parted.answer.len() }],
            is_answer_right,
        )
    });
    let (prints, located) = match lined_up {
        None => (Prints::None, Default::default()),
        Some(None | Some((_, Verdict::Unsure))) => (Prints::Unmatched, Default::default()),
        Some(Some((fit, Verdict::Agrees))) => (Prints::Agree, fit.located(None)),
        Some(Some((fit, Verdict::Departs(departure)))) => {
            let earlier =
                step_of_wrong_line(run, &parted).filter(|&step| step < departure.wrong.step);
            let wrong = earlier.map_or(FirstWrong::Value(departure.wrong), |step| {
                FirstWrong::Output { step, tower: None }
            });
            (Prints::Differ, fit.located(Some(wrong)))
        }
    };
    LocatedInOutput {
        first_wrong: located.first_wrong,
        matches: located.matches,
        states: located.states,
        answer: answer_among(run, output),
        is_answer_right,
        prints,
    }
}
