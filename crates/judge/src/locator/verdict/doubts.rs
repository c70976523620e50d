//! Signs that a reading is more likely wrong than the program. A problem adds its own.

use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::report::{FirstWrong, Rule};
use crate::locator::score::{FEW_STEPS, NEARLY_ALL};
use crate::locator::table::{Column, ColumnId};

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

pub(crate) const DOUBTS: &[Doubt] = &[
    Doubt { name: "spoilt-start", scope: Scope::Reading(has_spoilt_start) },
    Doubt { name: "twin-start", scope: Scope::Reading(has_twin_start) },
    Doubt { name: "unread-item", scope: Scope::Reading(has_unread_item) },
    Doubt { name: "earlier-stray", scope: Scope::FirstMiss(has_strayed) },
    // A map that is read wrongly makes right rules look wrong, and may take 14499's commands too.
    Doubt { name: "misread-input", scope: Scope::Rule(|own, _| !own.reading.table.holds_input) },
    Doubt { name: "early-stop", scope: Scope::Rule(stops_early) },
    Doubt { name: "second-fault", scope: Scope::Rule(is_second_fault) },
    Doubt { name: "unseen-fault", scope: Scope::Rule(has_unseen_fault) },
];

/// A wrong start is one fault. Where the steps of its rule are wrong too, it has been misread.
fn has_spoilt_start(evidence: &Evidence) -> bool {
    // With x and y swapped, a die may start off the map, and never move.
    let is_on_map = |&&Check { sheet, .. }: &&Check| {
        evidence.reading.at(sheet, 0).is_none_or(|at| sheet.trial.contains(at))
    };
    let later = || evidence.faults.iter().filter(|fault| fault.step > 0).filter(is_on_map);
    // With dx and dy swapped, x and y seem to have been read the wrong way round.
    let may_be_misread = |start: &&Check| {
        start.rule == Some(Rule::Move)
            || !evidence.hits(NEARLY_ALL, |own| own.subject == start.subject)
    };
    let starts = evidence.faults.iter().filter(|fault| fault.step == 0);
    starts.filter(may_be_misread).any(|start| later().any(|fault| fault.rule == start.rule))
}

/// A global `nx` starts as 0 and then equals `x`, so it passes for an `x` that starts wrongly.
fn has_twin_start(evidence: &Evidence) -> bool {
    let table = evidence.reading.table;
    of_rule(&evidence.faults, Rule::Move).filter(|miss| miss.step == 0).any(|miss| {
        let Subject::Value(own, _) = miss.subject else { return false };
        let mut rivals = table.ids().filter(|&id| miss.sheet.value(id, 0) == Some(miss.expected));
        rivals.any(|id| table.steps().all(|(at, step)| at.value(id, step) == at.value(own, step)))
    })
}

/// The die's array has an item that was not read, and that has already held something of its own.
/// A die in two rings holds its top twice, and the one that was not read may be the one that counts.
fn has_unread_item(evidence: &Evidence) -> bool {
    let (table, faces) = (evidence.reading.table, evidence.reading.roles.face_columns());
    let is_item = |&id: &ColumnId| {
        let Column { array, indexes, .. } = table.column(id);
        let beside = faces.iter().filter(|&&face| table.column(face).array == *array).count();
        // Beside faces 1 to 6, item 0 is where a roll puts a value aside.
        let is_spare = beside == 6 && indexes == &[0];
        beside > 0 && !indexes.is_empty() && !is_spare && table.varies(id)
    };
    let twin_of = |item| {
        faces.iter().max_by_key(|&&face| {
            table
                .places()
                .filter(|&(at, step)| at.value(item, step) == at.value(face, step))
                .count()
        })
    };
    evidence.first_miss().filter(|miss| miss.rule != Some(Rule::Move)).is_some_and(|miss| {
        // A print works on the values of its own step.
        let steps = 0..miss.step + usize::from(miss.rule == Some(Rule::Print));
        let held = |id| steps.clone().map(move |step| miss.sheet.value(id, step));
        table.ids().filter(is_item).any(|item| {
            held(item).any(|value| value != Some(0))
                && !twin_of(item).is_some_and(|&face| held(item).eq(held(face)))
        })
    })
}

/// A value that could only be held against the true run had left it before.
fn has_strayed(evidence: &Evidence, miss: &Check) -> bool {
    evidence.assumed.iter().any(|own| own.sheet.run == 0 && own.step < miss.step && !own.is_hit())
}

/// Runs that all crash within a few steps fit many readings, so only their first miss is believed.
fn stops_early(evidence: &Evidence, rule: Rule) -> bool {
    evidence.has_unexplained_stop()
        && evidence.reading.table.steps().count() < FEW_STEPS
        && evidence.first_miss().is_none_or(|miss| miss.rule != Some(rule))
}

/// One fault may break a second rule, as a write outside an array does. Only the rule of the first
/// wrong value is crossed or, where the failing case shows none, the earliest.
fn is_second_fault(evidence: &Evidence, rule: Rule) -> bool {
    let is_value = |miss: &&Check| evidence.is_fault(miss) && miss.subject != Subject::Output;
    let first = evidence.first_miss().filter(is_value).or(evidence.faults.first());
    evidence.breaks(rule) && first.is_some_and(|fault| fault.rule != Some(rule))
}

/// A finished program fails, and no rule shows why. The fault may be in any that seems to hold.
fn has_unseen_fault(evidence: &Evidence, rule: Rule) -> bool {
    let is_shown = evidence.first_miss().is_some_and(|miss| evidence.is_fault(miss))
        || evidence.stop().is_some()
        || evidence.looks_unfinished()
        || evidence.reading.table.prints_only_zeros();
    // A position and a score are their own evidence.
    !matches!(rule, Rule::Move | Rule::Score)
        && !is_shown
        && !evidence.failing()[0].trial.is_right()
        && !evidence.breaks(rule)
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(DOUBTS, file!());
}
