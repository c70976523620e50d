//! Signs that a reading is more likely wrong than the program. A problem adds its own.

use super::evidence::{Evidence, of_rule};
use crate::locator::check::Check;
use crate::locator::report::{FirstWrong, Rule};
use crate::locator::score::FEW_STEPS;
use crate::locator::table::{Ending, Sheet};

pub(crate) struct Doubt {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests leave a doubt out by its name"))]
    pub name: &'static str,
    pub scope: Scope,
}

/// What is left unsaid while a doubt holds.
pub(crate) enum Scope {
    /// All that the reading would show.
    Reading(fn(&Evidence) -> bool),
    /// Whether a rule is right or wrong.
    Rule(fn(&Evidence, Rule) -> bool),
    /// That a miss is its rule's fault.
    Miss(fn(&Evidence, &Check) -> bool),
    /// That a miss is the first wrong step.
    FirstMiss(fn(&Evidence, &Check) -> bool),
    /// In which step a run that crashed or hung was.
    Stop(fn(&Evidence) -> bool),
    /// The first wrong step, as one of two explanations has it. What both share is said instead.
    Explanation(fn(&Evidence) -> Option<FirstWrong>),
}

/// The rules that carry state from step to step.
pub(crate) const STEERING: [Rule; 3] = [Rule::Move, Rule::Roll, Rule::Turn];

pub(crate) const DOUBTS: &[Doubt] = &[
    Doubt { name: "out-of-step", scope: Scope::Reading(is_out_of_step) },
    Doubt { name: "early-crashes", scope: Scope::Reading(early_crashes) },
    Doubt { name: "early-guess", scope: Scope::Rule(early_guess) },
    Doubt { name: "unread-fault", scope: Scope::FirstMiss(follows_unread_fault) },
];

/// Where a round takes several commands, or a bounce takes a round, every move seems wrong.
fn is_out_of_step(evidence: &Evidence) -> bool {
    let has_other_length = |sheet: &Sheet| {
        sheet.ending == Ending::Left
            && sheet.trial.is_whole()
            && sheet.last.abs_diff(sheet.trial.steps) > 1
    };
    of_rule(&evidence.faults, Rule::Move).any(|own| own.step > 0 && has_other_length(own.sheet))
}

fn early_crashes(evidence: &Evidence) -> bool {
    let starts_wrongly = of_rule(&evidence.faults, Rule::Roll).any(|fault| fault.step == 0);
    evidence.reading.table.steps().count() < FEW_STEPS
        && (starts_wrongly || evidence.count_missed(&STEERING) > 1)
}

/// Runs that all crash early fit many readings.
fn early_guess(evidence: &Evidence, rule: Rule) -> bool {
    evidence.has_unexplained_stop()
        && evidence.reading.table.steps().count() < FEW_STEPS
        && evidence.first_miss().is_none_or(|miss| miss.rule != Some(rule))
}

/// Some value that was not found in the trace has left the true run by then.
fn follows_unread_fault(evidence: &Evidence, miss: &Check) -> bool {
    evidence.assumed.iter().any(|own| own.sheet.run == 0 && own.step < miss.step && !own.is_hit())
}
