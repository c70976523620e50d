//! Signs that a reading is more likely wrong than the program. A problem adds its own.

use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::{Branch, FirstWrong, Rule};
use crate::locator::score::{FEW_STEPS, HALF};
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
    Doubt { name: "parted-twin", scope: Scope::Reading(has_parted_twin) },
    Doubt { name: "unread-item", scope: Scope::Reading(has_unread_item) },
    Doubt { name: "seeming-wall", scope: Scope::Miss(follows_seeming_wall) },
    Doubt { name: "earlier-stray", scope: Scope::FirstMiss(has_strayed) },
    // A map that is read wrongly makes right rules look wrong, and may take 14499's commands too.
    Doubt { name: "misread-input", scope: Scope::Rule(|own, _| !own.reading.table.holds_input) },
    Doubt { name: "early-stop", scope: Scope::Rule(stops_early) },
    Doubt { name: "unseen-fault", scope: Scope::Rule(has_unseen_fault) },
];

/// Runs that all crash within a few steps fit many readings, and a wrong one breaks much.
fn crashes_early(evidence: &Evidence) -> bool {
    let starts_wrongly = of_rule(&evidence.faults, Rule::Roll).any(|fault| fault.step == 0);
    // Where a role was not found, even one broken rule is one too many.
    let believable = usize::from(evidence.assumed.is_empty());
    evidence.reading.table.steps().count() < FEW_STEPS
        && (starts_wrongly || evidence.count_missed(&STEERING) > believable)
}

/// Whether two columns hold the same in a miss's sheet, up to the values that its rule worked on.
fn agree_before(miss: &Check, a: ColumnId, b: ColumnId) -> bool {
    let is_of_this_step = matches!(miss.rule, Some(Rule::Move | Rule::Print));
    (0..miss.step + usize::from(is_of_this_step))
        .all(|step| miss.sheet.value(a, step) == miss.sheet.value(b, step))
}

/// Whether a column is an item of an array that holds faces.
fn is_die_item(evidence: &Evidence, id: ColumnId) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let is_beside = |face| table.column(face).variable == table.column(id).variable;
    !table.column(id).indexes.is_empty() && roles.face_columns().into_iter().any(is_beside)
}

/// A die in two rings holds its top twice, and `new Point(row, col)` a position. Once the two have
/// parted, the one that was not read may be the one that counts.
fn has_parted_twin(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let are_twins = |own: ColumnId, other: ColumnId| {
        let is_same =
            |(sheet, step): (&Sheet, usize)| sheet.value(own, step) == sheet.value(other, step);
        let changes = table
            .steps()
            .filter(|&(sheet, step)| sheet.value(own, step) != sheet.value(own, step - 1));
        let starts_alike = table.sheets.iter().all(|sheet| is_same((sheet, 0)));
        (starts_alike || is_die_item(evidence, other)) && HALF.of(changes, is_same)
    };
    of_rule(&evidence.faults, Rule::Print).chain(evidence.first_miss()).any(|miss| {
        let is_move = miss.rule == Some(Rule::Move);
        let read = if is_move { evidence.columns(miss) } else { roles.face_columns() };
        read.iter().filter(|&&own| table.varies(own)).any(|&own| {
            let mut others = table.varying.iter().filter(|other| !read.contains(other));
            others.any(|&other| !agree_before(miss, own, other) && are_twins(own, other))
        })
    })
}

/// The die's array has an item that was not read, and that has already held something of its own.
fn has_unread_item(evidence: &Evidence) -> bool {
    let (table, faces) = (evidence.reading.table, evidence.reading.roles.face_columns());
    evidence.first_miss().is_some_and(|miss| {
        table.ids().filter(|&id| is_die_item(evidence, id)).any(|item| {
            table.varies(item)
                && (0..miss.step).any(|step| miss.sheet.value(item, step) != Some(0))
                && !faces.iter().any(|&face| agree_before(miss, item, face))
        })
    })
}

/// A value that could only be held against the true run had left it before.
fn has_strayed(evidence: &Evidence, miss: &Check) -> bool {
    evidence.assumed.iter().any(|own| own.sheet.run == 0 && own.step < miss.step && !own.is_hit())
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

/// A finished program fails, and no rule shows why. The fault may be in any that seems to hold.
fn has_unseen_fault(evidence: &Evidence, rule: Rule) -> bool {
    let is_shown = evidence.first_miss().is_some_and(|miss| evidence.is_fault(miss))
        || evidence.stop().is_some()
        || evidence.looks_unfinished();
    !is_shown
        && !evidence.failing()[0].trial.is_right()
        && of_rule(&evidence.faults, rule).next().is_none()
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(DOUBTS, file!());
}
