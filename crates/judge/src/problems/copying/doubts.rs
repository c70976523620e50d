//! When a reading of 14499 is not to be believed.

use super::moves::has_moved_rightly;
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::Rule;
use crate::locator::score::HALF;
use crate::locator::table::{ColumnId, Sheet};
use crate::locator::verdict::{Doubt, Evidence, STEERING, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    // A map that is read wrongly takes numbers from the commands, or leaves them some.
    Doubt { name: "misread-input", scope: Scope::Rule(|own, _| !own.reading.table.holds_input) },
    Doubt { name: "stray-face", scope: Scope::Reading(has_stray_face) },
    Doubt { name: "parted-twin", scope: Scope::Reading(has_parted_twin) },
    Doubt { name: "stuck-position", scope: Scope::Reading(is_stuck) },
    Doubt { name: "seeming-wall", scope: Scope::Miss(follows_seeming_wall) },
    Doubt { name: "spoilt-die", scope: Scope::Miss(follows_spoilt_die) },
];

/// Where `dice[2]` is never written, any variable may fit in its place, such as the loop's `i`.
fn has_stray_face(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let columns = roles.die.map_or(Vec::new(), |die| die.columns());
    let is_alone = |&own: &ColumnId| {
        columns.iter().all(|&other| other == own || table.family(other) != table.family(own))
    };
    columns.iter().any(is_alone) && evidence.fails_in_steps(Rule::Roll)
}

/// A die in two rings holds its top twice. The copy that was not read may have gone wrong first.
fn has_parted_twin(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let (Some(die), Some(miss)) = (roles.die, evidence.first_miss()) else { return false };
    let faces = die.columns();
    let has_parted = |face: ColumnId, twin: ColumnId| {
        let is_same =
            |(sheet, step): (&Sheet, usize)| sheet.value(twin, step) == sheet.value(face, step);
        let changes = || {
            table
                .steps()
                .filter(|&(sheet, step)| sheet.value(face, step) != sheet.value(face, step - 1))
        };
        (0..miss.step + usize::from(miss.subject == Subject::Output))
            .any(|step| !is_same((miss.sheet, step)))
            && changes().next().is_some()
            && HALF.of(changes(), is_same)
    };
    let mut others =
        table.varying.iter().filter(|&&own| table.may_be_state(own) && !faces.contains(&own));
    miss.rule != Some(Rule::Move)
        && others.any(|&twin| faces.iter().any(|&face| has_parted(face, twin)))
}

/// `sx`, which only holds the start, may pass for an `x` that never moves.
fn is_stuck(evidence: &Evidence) -> bool {
    evidence.reading.roles.position.is_some_and(|position| position.is_stuck)
        && evidence.count_missed(&STEERING) > 1
}

/// With an offset of 0, a program rolls and prints where it seems to have met a wall.
fn follows_seeming_wall(evidence: &Evidence, miss: &Check) -> bool {
    let (reading, &Check { sheet, step, subject, rule, .. }) = (&evidence.reading, miss);
    let first = if subject == Subject::Output { 1 } else { step.max(1) };
    let stays =
        |step| reading.way(sheet, step) == Some(None) || !has_moved_rightly(reading, sheet, step);
    rule != Some(Rule::Move)
        && evidence.fails_in_steps(Rule::Move)
        && (first..=step.min(sheet.steps())).any(stays)
}

/// Roll and copy write the same faces. Once either has spoilt the die, the other's misses may be its doing.
fn follows_spoilt_die(evidence: &Evidence, miss: &Check) -> bool {
    let other = match miss.rule {
        Some(Rule::Roll) => Rule::Copy,
        Some(Rule::Copy) => Rule::Roll,
        _ => return false,
    };
    of_rule(&evidence.own, other)
        .any(|own| !own.is_hit() && own.sheet.run == miss.sheet.run && own.step < miss.step)
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(ALL, file!());
}
