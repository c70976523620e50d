//! Signs that a reading is more likely wrong than the program. A problem adds its own.

use super::evidence::{Evidence, of_rule};
use crate::locator::check::Check;
use crate::locator::report::{FirstWrong, Rule};
use crate::locator::score::FEW_STEPS;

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
    Crash,
    /// The first wrong step, as one of two explanations has it. What both share is said instead.
    Explanation(fn(&Evidence) -> Option<FirstWrong>),
}

/// The rules that carry state from step to step.
pub(crate) const STEERING: [Rule; 3] = [Rule::Move, Rule::Roll, Rule::Turn];

pub(crate) const DOUBTS: &[Doubt] = &[
    Doubt { name: "early-crashes", scope: Scope::Reading(crashes_early) },
    Doubt { name: "early-stop", scope: Scope::Rule(stops_early) },
    Doubt { name: "unread-fault", scope: Scope::FirstMiss(follows_unread_fault) },
];

/// Runs that all crash within a few steps fit many readings, and a wrong one breaks much.
fn crashes_early(evidence: &Evidence) -> bool {
    let starts_wrongly = of_rule(&evidence.faults, Rule::Roll).any(|fault| fault.step == 0);
    evidence.reading.table.steps().count() < FEW_STEPS
        && (starts_wrongly || evidence.count_missed(&STEERING) > 1)
}

/// Where such a crash has no miss before it, only the failing case's first miss is believed.
fn stops_early(evidence: &Evidence, rule: Rule) -> bool {
    evidence.has_unexplained_stop()
        && evidence.reading.table.steps().count() < FEW_STEPS
        && evidence.first_miss().is_none_or(|miss| miss.rule != Some(rule))
}

/// Some value that was not found in the trace has left the true run by then.
fn follows_unread_fault(evidence: &Evidence, miss: &Check) -> bool {
    evidence.assumed.iter().any(|own| own.sheet.run == 0 && own.step < miss.step && !own.is_hit())
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(DOUBTS, file!());
}
