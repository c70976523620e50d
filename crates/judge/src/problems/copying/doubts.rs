//! When a reading of 14499 is not to be believed.

use crate::locator::check::Check;
use crate::locator::report::{Branch, Rule};
use crate::locator::score::MANY;
use crate::locator::table::{ColumnId, Sheet};
use crate::locator::verdict::{Doubt, Evidence, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "stray-face", scope: Scope::Reading(has_stray_face) },
    Doubt { name: "stuck-position", scope: Scope::Reading(is_stuck) },
    Doubt { name: "idle-command", scope: Scope::FirstMiss(has_idle_command) },
    Doubt { name: "late-copy", scope: Scope::Reading(copies_late) },
];

/// Where `dice[2]` is never written, any variable may fit in its place, such as the loop's `i`.
fn has_stray_face(evidence: &Evidence) -> bool {
    let (table, columns) = (evidence.reading.table, evidence.reading.roles.face_columns());
    let is_alone = |&own: &ColumnId| {
        columns.iter().all(|&other| other == own || table.family(other) != table.family(own))
    };
    columns.iter().any(is_alone) && evidence.fails_in_steps(Rule::Roll)
}

/// `sx`, which only holds the start, may pass for an `x` that never moves.
fn is_stuck(evidence: &Evidence) -> bool {
    let table = evidence.reading.table;
    let starts = |column| table.sheets.iter().map(move |sheet| sheet.value(column, 0));
    let has_double = |own: ColumnId| {
        !table.varies(own) && table.ids().any(|other| other != own && starts(other).eq(starts(own)))
    };
    of_rule(&evidence.faults, Rule::Move).flat_map(|miss| evidence.columns(miss)).any(has_double)
}

/// With `== 4` written for `== 3`, north does nothing and south rolls north. That looks like a die
/// whose north and south are named as in a mirror, and whose north alone is wrong.
fn has_idle_command(evidence: &Evidence, miss: &Check) -> bool {
    let is_idle = |way: &&Branch| {
        let mut rolls = of_rule(&evidence.own, Rule::Roll).filter(|own| own.branch == Some(**way));
        rolls.all(|roll| roll.idle == Some(roll.found))
    };
    miss.rule == Some(Rule::Roll) && Branch::WAYS.iter().filter(is_idle).count() == 1
}

/// A program may rightly put off each copy until the die leaves its cell, unless it copies at a wall too.
fn copies_late(evidence: &Evidence) -> bool {
    let reading = &evidence.reading;
    let has_changed = |(sheet, step): (&Sheet, usize)| {
        let left = reading.cell_column(sheet, step - 1);
        left.is_some_and(|own| sheet.value(own, step) != sheet.value(own, step - 1))
    };
    let is_move = |&(sheet, step): &(&Sheet, usize)| reading.way(sheet, step).flatten().is_some();
    let (moves, stays): (Vec<_>, Vec<_>) = reading.table.steps().partition(is_move);
    !moves.is_empty() && MANY.of(moves, has_changed) && !stays.into_iter().any(has_changed)
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(ALL, file!());
}
