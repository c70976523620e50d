//! What follows a roll: the copy between bottom and cell, and the printed top.

use std::collections::BTreeSet;

use dice_engine::playground::Observed;
use dice_engine::{Direction, Face, Point, rules};

use super::moves::has_moved_rightly;
use crate::locator::check::{Check, NO_LINE, Series, Subject};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::roles::die::{OwnDie, source, true_face};
use crate::locator::roles::labelling::FACES;
use crate::locator::roles::map::{self, OwnMap};
use crate::locator::score::{NEARLY_ALL, beam, chance};
use crate::locator::table::Sheet;

pub(super) const MAP: Stage = Stage { candidates: maps, series: map_series, beam: beam::MAPS };

/// A step in which the die moves, with its bottom before and after the copy.
struct Landing {
    way: Direction,
    cell: i64,
    rolled: Option<u8>,
    bottom: i64,
}

/// What a program's copying does to the bottom, over all its steps.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Not where `dice[5] = cell` also runs for a cell of 0.
    keeps_bottom: bool,
    /// Not where the cell goes to another face, as it does when the copy comes before the roll.
    pub fills_bottom: bool,
}

fn as_copy(check: Check, cell: u8) -> Check {
    check.of(Rule::Copy).on(if cell == 0 { Branch::ToCell } else { Branch::ToDie })
}

/// What the cell under the die held when the die landed on it.
pub(super) fn landed_on(reading: &Reading, sheet: &Sheet, step: usize) -> Option<u8> {
    if reading.roles.map.is_none() {
        return sheet.trial.truth[step].landed_on;
    }
    sheet.value(reading.cell_column(sheet, step)?, step - 1)?.try_into().ok()
}

/// The bottom as the die lands, before it trades with its cell.
fn landed_bottom(reading: &Reading, sheet: &Sheet, step: usize) -> Option<u8> {
    let bottom = reading.face(sheet, step - 1, source(reading.way(sheet, step)?, Face::Bottom));
    bottom.or((step == 1).then_some(0))?.try_into().ok()
}

/// The cell under the die once it has traded with a bottom face of `bottom`.
fn cell_check<'t>(
    reading: &Reading,
    sheet: &'t Sheet,
    step: usize,
    bottom: u8,
) -> Option<Check<'t>> {
    let cell = reading.way(sheet, step)?.and(landed_on(reading, sheet, step))?;
    let subject = (reading.cell_column(sheet, step)?, Observed::Cell);
    let expected = rules::exchange(cell, bottom).cell.into();
    Some(as_copy(Check::value(sheet, step, subject, expected)?, cell))
}

/// A rolled value may then be traded, so a miss may be either rule's.
fn traded<'t>(reading: &Reading, roll: Check<'t>, face: Face, habits: Habits) -> Option<Check<'t>> {
    let Check { sheet, step, found, expected: rolled, .. } = roll;
    // A copy at the top of the loop takes the cell that the die then leaves, or stays on.
    let left = reading.cell_column(sheet, step - 1).and_then(|own| sheet.value(own, step - 1));
    let is_from = |cell: i64| cell != 0 && found == cell && found != rolled && !habits.fills_bottom;
    if left.is_some_and(is_from) {
        return Some(roll.of(Rule::Copy));
    }
    if reading.way(sheet, step)?.is_none() {
        return Some(roll);
    }
    let cell = landed_on(reading, sheet, step)?;
    if face == Face::Bottom {
        let expected = rules::exchange(cell, rolled.try_into().ok()?).bottom.into();
        let check = if cell == 0 && habits.keeps_bottom { roll } else { as_copy(roll, cell) };
        return Some(Check { expected, ..check });
    }
    Some(if is_from(cell.into()) { as_copy(roll, cell) } else { roll })
}

pub(super) fn rolled_and_traded<'t>(reading: &Reading<'t>, die: OwnDie) -> [Series<'t>; 6] {
    let habits = habits(reading);
    FACES.map(|face| {
        let checks = reading.roll_checks(die, face);
        let has_cells = reading.roles.map.is_some() || face != Face::Bottom;
        Series::new(chance::FACE, checks.filter_map(|roll| traded(reading, roll, face, habits)))
            .assumed_unless(reading.knows_die() && has_cells)
    })
}

pub(super) fn habits(reading: &Reading) -> Habits {
    let landings = reading.table.steps().filter_map(|(sheet, step)| {
        Some(Landing {
            way: reading.way(sheet, step)??,
            cell: landed_on(reading, sheet, step)?.into(),
            rolled: landed_bottom(reading, sheet, step),
            bottom: reading.face(sheet, step, Face::Bottom)?,
        })
    });
    let (empty, full): (Vec<_>, Vec<_>) = landings.partition(|own| own.cell == 0);
    // A wrong roll spoils the bottom in one way, and with any value. A wrong copy always leaves 0.
    let is_spoilt = |own: &&Landing| own.rolled.is_some_and(|value| own.bottom != i64::from(value));
    let spoilt = || empty.iter().filter(is_spoilt);
    let ways: BTreeSet<u8> = spoilt().map(|own| own.way as u8).collect();
    let takes_zeros = ways.len() > 1 && spoilt().all(|own| own.bottom == 0);
    Habits {
        keeps_bottom: !takes_zeros && empty.iter().any(|own| own.bottom != 0),
        fills_bottom: NEARLY_ALL.of(&full, |own| own.cell == own.bottom),
    }
}

/// Where the values stay still, only the one underneath may change.
pub(super) fn still_values<'t>(reading: &Reading<'t>, die: OwnDie) -> Series<'t> {
    let check = |sheet: &'t Sheet, step: usize, face: Face| {
        let subject = (die.value_column(reading.table, sheet, step, face)?, face.into());
        if step == 0 {
            let start = Check::value(sheet, 0, subject, true_face(sheet, 0, face))?;
            return Some(Check { idle: Some(0), ..start.of(Rule::Roll) });
        }
        let before = sheet.value(subject.0, step - 1)?;
        let is_traded = face == Face::Bottom && reading.way(sheet, step)?.is_some();
        let cell = if is_traded { landed_on(reading, sheet, step)? } else { 0 };
        let expected = rules::exchange(cell, before.try_into().ok()?).bottom.into();
        Some(as_copy(Check::value(sheet, step, subject, expected)?, cell))
    };
    let places = reading.table.places();
    let checks = places.flat_map(|(sheet, step)| FACES.map(|face| check(sheet, step, face)));
    Series::new(chance::FACE, checks.flatten())
        .assumed_unless(reading.knows_die() && reading.roles.map.is_some())
}

/// Each cell of 0 takes the bottom.
pub(super) fn filled_cells<'t>(reading: &Reading<'t>) -> Series<'t> {
    let steps = reading.table.steps();
    let empty = steps.filter(|&(sheet, step)| landed_on(reading, sheet, step) == Some(0));
    let checks = empty.filter_map(|(sheet, step)| {
        cell_check(reading, sheet, step, landed_bottom(reading, sheet, step)?)
    });
    Series::new(chance::FACE, checks).assumed_unless(reading.knows_die())
}

/// Each move prints the top. After a wrong line or a wrong move, nothing tells which line is whose.
pub(super) fn printed_tops<'t>(reading: &Reading, sheet: &'t Sheet) -> Vec<Check<'t>> {
    let trial = sheet.trial;
    let mut lines = trial.answer.iter().map(|line| line.parse().unwrap_or(NO_LINE + 1));
    let check = |step, found, expected| Check {
        idle: Some(0),
        ..Check::new(sheet, step, Subject::Output, found, expected).of(Rule::Print)
    };
    let mut checks = Vec::new();
    for step in 1..=sheet.steps() {
        let way = reading.way(sheet, step).filter(|_| has_moved_rightly(reading, sheet, step));
        let expected = match way {
            Some(Some(_)) => reading.face(sheet, step, Face::Top),
            Some(None) if trial.answer.len() == trial.steps => Some(NO_LINE),
            Some(None) => continue,
            None => None,
        };
        // A program that crashes may lose the lines that it was saving up.
        let found = lines.next().or(trial.finished.then_some(NO_LINE));
        let (Some(found), Some(expected)) = (found, expected) else { return checks };
        checks.push(check(step, found, expected));
        if found != expected {
            return checks;
        }
    }
    let is_over = sheet.steps() == trial.steps && trial.is_whole();
    checks.extend(lines.next().filter(|_| is_over).map(|extra| check(trial.steps, extra, NO_LINE)));
    checks
}

fn map_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (Some(map), table) = (reading.roles.map, reading.table) else { return Vec::new() };
    let mut changes = Vec::new();
    for sheet in &table.sheets {
        let cells = map.cells(table, sheet);
        for step in 1..=sheet.steps() {
            let Some(way) = reading.way(sheet, step) else { continue };
            // What a cell of 0 takes depends on the die, and is checked with it.
            let is_cleared = landed_on(reading, sheet, step) != Some(0);
            changes.extend(cell_check(reading, sheet, step, 0).filter(|_| is_cleared));
            // Python takes -1 for the last row, so a die off the map changes a cell by no fault of its copying.
            let Some(at) = reading.at(sheet, step).filter(|&at| sheet.trial.contains(at)) else {
                continue;
            };
            let others = cells.iter().filter(|cell| way.is_none() || cell.0 != at);
            let kept = others.filter_map(|&(_, column)| {
                Check::value(sheet, step, (column, Observed::Cell), sheet.value(column, step - 1)?)
            });
            changes.extend(kept.filter(|check| !check.is_hit()).map(|check| check.of(Rule::Copy)));
        }
    }
    let changes = Series::new(chance::CELL, changes).assumed_unless(reading.knows_way());
    vec![map.starts(table), map.misplaced(reading), changes]
}

fn maps(reading: &Reading) -> Vec<Roles> {
    let (table, sheet) = (reading.table, &reading.table.sheets[0]);
    let (rows, columns) = sheet.trial.size();
    let last = Point { row: rows - 1, column: columns - 1 };
    let large = map::arrays(table).filter(|map| map.column(table, sheet, last).is_some());
    let with = |map: OwnMap| Roles { map: Some(map), ..reading.roles };
    reading.shortlist(&MAP, beam::MAP_CANDIDATES, large.map(with))
}
