//! Signs that a reading is more likely wrong than the program. A problem adds its own.

use std::collections::BTreeSet;

use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::{Branch, FirstWrong, Rule};
use crate::locator::score::{FEW_STEPS, HALF, MOST_FAULTS};
use crate::locator::table::{ColumnId, Sheet};

pub(crate) struct Doubt {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests leave a doubt out by its name"))]
    pub name: &'static str,
    pub scope: Scope,
}

/// What is left unsaid while a doubt holds.
pub(crate) enum Scope {
    /// All that the reading would show.
    Reading(fn(&Evidence) -> bool),
    /// Whether a rule is right or wrong, and any value that it gives.
    Rule(fn(&Evidence, Rule) -> bool),
    /// That a miss is its rule's fault.
    Miss(fn(&Evidence, &Check) -> bool),
    /// That a miss is the first wrong step.
    FirstMiss(fn(&Evidence, &Check) -> bool),
    /// The first wrong step, as one of two explanations has it. What both share is said instead.
    Explanation(fn(&Evidence) -> Option<FirstWrong>),
}

/// The rules that carry state from step to step.
pub(crate) const STEERING: [Rule; 3] = [Rule::Move, Rule::Roll, Rule::Turn];

pub(crate) const DOUBTS: &[Doubt] = &[
    Doubt { name: "early-crashes", scope: Scope::Reading(crashes_early) },
    Doubt { name: "many-faults", scope: Scope::Reading(has_many_faults) },
    Doubt { name: "parted-twin", scope: Scope::Reading(has_parted_twin) },
    Doubt { name: "seeming-wall", scope: Scope::Miss(follows_seeming_wall) },
    Doubt { name: "early-stop", scope: Scope::Rule(stops_early) },
];

/// Runs that all crash within a few steps fit many readings, and a wrong one breaks much.
fn crashes_early(evidence: &Evidence) -> bool {
    let starts_wrongly = of_rule(&evidence.faults, Rule::Roll).any(|fault| fault.step == 0);
    // Where a role was not found, even one broken rule is one too many.
    let believable = usize::from(evidence.assumed.is_empty());
    evidence.reading.table.steps().count() < FEW_STEPS
        && (starts_wrongly || evidence.count_missed(&STEERING) > believable)
}

/// A misread column breaks several rules at once.
fn has_many_faults(evidence: &Evidence) -> bool {
    let crossed: BTreeSet<Rule> = evidence.faults.iter().filter_map(|fault| fault.rule).collect();
    crossed.len() > MOST_FAULTS
}

/// A die in two rings holds its top twice. A wrong value that came from the copy which was not
/// read went wrong there, some steps before.
fn has_parted_twin(evidence: &Evidence) -> bool {
    let mut misses = of_rule(&evidence.faults, Rule::Print).chain(evidence.first_miss());
    misses.any(|miss| comes_from_twin(evidence, miss))
}

fn comes_from_twin(evidence: &Evidence, miss: &Check) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let Some(source) = miss.step.checked_sub(usize::from(miss.subject != Subject::Output)) else {
        return false;
    };
    let faces = roles.die.map_or(Vec::new(), |die| die.columns());
    let has_parted = |face: ColumnId, twin: ColumnId| {
        let is_same =
            |(sheet, step): (&Sheet, usize)| sheet.value(twin, step) == sheet.value(face, step);
        let changes = table
            .steps()
            .filter(|&(sheet, step)| sheet.value(face, step) != sheet.value(face, step - 1));
        !is_same((miss.sheet, source)) && table.varies(face) && HALF.of(changes, is_same)
    };
    let others =
        table.varying.iter().filter(|&&own| table.may_be_state(own) && !faces.contains(&own));
    let mut sources = others.filter(|&&own| miss.sheet.value(own, source) == Some(miss.found));
    sources.any(|&twin| faces.iter().any(|&face| has_parted(face, twin)))
}

/// With a wrong offset, a program goes on where it seems to have met a wall. Every line that it
/// prints from then on may be another step's.
fn follows_seeming_wall(evidence: &Evidence, miss: &Check) -> bool {
    let first = if miss.subject == Subject::Output { 1 } else { miss.step };
    let is_at_wall = |own: &Check| {
        own.sheet.run == miss.sheet.run
            && (first..=miss.step).contains(&own.step)
            && (own.branch == Some(Branch::Wall) || !own.is_hit())
    };
    let from = evidence.reading.at(miss.sheet, miss.step.saturating_sub(1).min(miss.sheet.steps()));
    let is_outside = from.is_some_and(|at| !miss.sheet.trial.contains(at));
    miss.rule != Some(Rule::Move)
        && evidence.fails_in_steps(Rule::Move)
        && (is_outside || of_rule(&evidence.own, Rule::Move).any(is_at_wall))
}

/// Where such a crash has no miss before it, only the failing case's first miss is believed.
fn stops_early(evidence: &Evidence, rule: Rule) -> bool {
    evidence.has_unexplained_stop()
        && evidence.reading.table.steps().count() < FEW_STEPS
        && evidence.first_miss().is_none_or(|miss| miss.rule != Some(rule))
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(DOUBTS, file!());
}
