//! When a reading of 14499 is not to be believed.

use std::collections::BTreeSet;

use dice_engine::Direction;
use dice_engine::rules::bounced;

use crate::locator::check::{Check, Subject};
use crate::locator::report::{Branch, Rule};
use crate::locator::roles::position::DIRECTIONS;
use crate::locator::score::{MANY, MOST};
use crate::locator::table::{ColumnId, Sheet};
use crate::locator::verdict::{Doubt, Evidence, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "stray-face", scope: Scope::Reading(has_stray_face) },
    Doubt { name: "every-way", scope: Scope::FirstMiss(is_wrong_every_way) },
    Doubt { name: "position-double", scope: Scope::Reading(has_double) },
    Doubt { name: "idle-command", scope: Scope::FirstMiss(has_idle_command) },
    Doubt { name: "late-copy", scope: Scope::Reading(copies_late) },
];

/// Where `dice[2]` is never written, any variable may fit in its place, such as the loop's `i`.
fn has_stray_face(evidence: &Evidence) -> bool {
    let (table, columns) = (evidence.reading.table, evidence.reading.roles.face_columns());
    let is_alone = |&own: &ColumnId| {
        columns.iter().all(|&other| other == own || table.family(other) != table.family(own))
    };
    // The `top` beside a net of five faces is alone too, but mostly rolls as a face does.
    let is_stray = |&own: &ColumnId| !evidence.hits(MOST, |check| evidence.columns(check) == [own]);
    columns.iter().filter(|own| is_alone(own)).any(is_stray) && evidence.breaks(Rule::Roll)
}

/// Faces that are each read one place off seem to roll wrongly in every way. After `!= 4` for `== 4`
/// they do, but a die that is named a quarter turn round seems to have only two ways all wrong.
fn is_wrong_every_way(evidence: &Evidence, miss: &Check) -> bool {
    let wrong_faces = |&way: &Branch| {
        let faults = of_rule(&evidence.faults, Rule::Roll).filter(|own| own.branch == Some(way));
        faults.map(|own| own.subject).collect::<BTreeSet<_>>().len()
    };
    let ways_with = |faces| Branch::WAYS.iter().filter(|way| wrong_faces(way) >= faces).count();
    miss.rule == Some(Rule::Roll) && (ways_with(1) == 4 || ways_with(4) > 1)
}

/// `sx`, which only holds the start, may pass for an `x` that never moves. So may the `row` of
/// `new Point(row, col)` for `at.row`, though it goes on through a wall.
fn has_double(evidence: &Evidence) -> bool {
    let table = evidence.reading.table;
    let starts = |column| table.sheets.iter().map(move |sheet| sheet.value(column, 0));
    of_rule(&evidence.faults, Rule::Move).any(|miss| {
        let Subject::Value(own, _) = miss.subject else { return false };
        let is_field = |other| table.family(other).is_some() && table.family(own).is_none();
        let mut doubles =
            table.ids().filter(|&other| other != own && starts(other).eq(starts(own)));
        // Where the other half moves, only a variable of its kind can be its partner.
        let may_be_half = |other| {
            let mut moving = evidence.reading.axes().filter(|axis| table.varies(axis.column));
            moving.all(|axis| table.are_beside(axis.column, other))
        };
        doubles.any(|other| match table.varies(own) {
            true => is_field(other) && table.varies(other),
            false => may_be_half(other),
        })
    })
}

/// With `== 4` written for `== 3`, north does nothing and south rolls north. That looks like a die
/// whose north and south are named as in a mirror, and whose north alone is wrong. So a step south
/// before the first step north may be the first wrong one.
fn has_idle_command(evidence: &Evidence, miss: &Check) -> bool {
    let rolls = |way| of_rule(&evidence.own, Rule::Roll).filter(move |own| own.branch == Some(way));
    let is_before = |own: &Check| own.sheet.run == 0 && own.step < miss.step && own.is_telling();
    let is_idle = |way: Direction| rolls(way.into()).all(|own| own.idle == Some(own.found));
    let may_be_mirrored = |&way: &Direction| {
        is_idle(way) && !is_idle(bounced(way)) && rolls(bounced(way).into()).any(is_before)
    };
    miss.rule == Some(Rule::Roll) && DIRECTIONS.iter().any(may_be_mirrored)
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
