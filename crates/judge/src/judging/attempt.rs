//! One run of a program on one input, judged.

use std::rc::Rc;

use dice_engine::Run;
use dice_engine::playground::{mistaken, mistakes};

use crate::execution::{BadIndex, Ending, Execution, ProgramError};
use crate::finding::Verdict;
use crate::locator::trial::TracedRun;
use crate::output::{self, Comparison, Examined, MOST_SEARCHED_BYTES};

/// On so few steps any solution ends at once, and any browser has room for its recursion.
const FEW_STEPS: u64 = 300;
const SMALL_BYTES: usize = 5000;
const SHALLOW_BYTES: usize = 1000;

/// A valid input, and its true run.
#[derive(Clone)]
pub(crate) struct Case {
    pub input: String,
    pub run: Rc<Run>,
}

impl Case {
    pub fn of(input: String) -> Option<Self> {
        Some(Self { run: Rc::new(Run::read(&input).ok()?), input })
    }

    pub fn is_large(&self) -> bool {
        self.run.steps() > FEW_STEPS || self.input.len() > SMALL_BYTES
    }

    /// This tells an endless loop. It is not an online judge's limit.
    pub fn seconds(&self) -> f64 {
        if self.is_large() { 10.0 } else { 3.0 }
    }
}

#[derive(Clone)]
pub(crate) struct Attempt {
    pub case: Case,
    pub execution: Execution,
    /// `None` where the browser could not run it.
    pub verdict: Option<Verdict>,
    pub examined: Examined,
    /// It fails a run whose output is right.
    pub bad_index: Option<BadIndex>,
}

impl Attempt {
    pub fn of(case: Case, mut execution: Execution) -> Self {
        let overflows = execution.error.as_ref().is_some_and(|error| error.name == "stack");
        let is_shallow = !case.is_large() && case.input.len() <= SHALLOW_BYTES;
        if execution.ending == Ending::BeyondHost && overflows && is_shallow {
            execution.ending = Ending::Crashed;
            execution.error =
                Some(ProgramError { name: "stack".into(), ..ProgramError::default() });
        }
        let examined = match execution.ending {
            Ending::Finished => output::examine(&case.run, &execution.output),
            Ending::BeyondHost => Examined::default(),
            _ => unfinished(&case.run, &execution.output),
        };
        let verdict = match execution.ending {
            Ending::Finished if examined.is_right => Some(Verdict::Passed),
            Ending::Finished => Some(Verdict::Wrong),
            Ending::Crashed | Ending::Unrunnable => Some(Verdict::Error),
            Ending::Interrupted | Ending::Flooded => Some(Verdict::Timeout),
            Ending::BeyondHost => None,
        };
        Self { case, execution, verdict, examined, bad_index: None }
    }

    pub fn is(&self, verdict: Verdict) -> bool {
        self.verdict == Some(verdict)
    }

    pub fn ended(&self, ending: Ending) -> bool {
        self.execution.ending == ending
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict != Verdict::Passed)
    }

    pub fn is_answer_right(&self) -> bool {
        self.examined.comparison.is_answer_right
    }

    /// The values are right, and only debug prints or the layout fail the case.
    pub fn fails_in_form_only(&self) -> bool {
        self.is(Verdict::Wrong) && self.is_answer_right()
    }

    /// A program that reads nothing has not begun, and one whose values are right has no wrong step.
    pub fn may_have_wrong_step(&self) -> bool {
        self.has_failed()
            && !self.fails_in_form_only()
            && !self.ended(Ending::Unrunnable)
            && self.bad_index.is_none()
            && self.execution.read_input != Some(false)
    }

    /// Whether `other` shows the same fault, and still shows these mistakes.
    pub fn fails_like(&self, other: &Self, mistakes: &[&str]) -> bool {
        let kind = |own: &Self| {
            let error = own.execution.error.as_ref().map(|error| (error.name.clone(), error.line));
            (own.verdict, own.is_answer_right(), own.examined.comparison.has_no_line_ends, error)
        };
        kind(self) == kind(other) && mistakes.iter().all(|id| other.examined.mistakes.contains(id))
    }
}

/// A run that does not end normally rules out the mistakes that do. Others may crash, as with a
/// start off the map.
fn unfinished(run: &Run, output: &str) -> Examined {
    let is_answer_right = !run.answer().is_empty() && output::has_right_values(run, output);
    let mut ruled_out = mistakes(run.problem());
    ruled_out.retain(|id| mistaken(run, id).is_some());
    let comparison = Comparison { is_answer_right, ..Comparison::default() };
    Examined { comparison, ruled_out, ..Examined::default() }
}

pub(crate) fn traced(
    input: &str,
    Execution { ending, mut output, trace, .. }: Execution,
) -> TracedRun {
    if output.len() > MOST_SEARCHED_BYTES {
        output = output.chars().take(MOST_SEARCHED_BYTES).collect();
    }
    TracedRun { input: input.to_owned(), output, finished: ending == Ending::Finished, trace }
}
