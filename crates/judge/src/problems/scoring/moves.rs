//! Where the heading sends the die.

use dice_engine::playground::Observed;
use dice_engine::{Direction, Point, rules};

use super::heading::Heading;
use crate::locator::check::{Check, Series};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::roles::position::{self, Axis, Course, DIRECTIONS};
use crate::locator::score::{FEW_STEPS, beam, chance};
use crate::locator::table::{Sheet, Table};

pub(super) const POSITION: Stage = Stage { candidates, series, beam: beam::POSITIONS };

/// A wrong bounce is the move's fault alone, if the die rolls and turns as it then goes.
pub(super) fn way(reading: &Reading, sheet: &Sheet, step: usize) -> Option<Direction> {
    let (from, facing) = (reading.at(sheet, step - 1)?, reading.heading(sheet, step - 1)?);
    let heading = reading.roles.heading;
    let ahead = |way| rules::neighbour(from, heading.map_or(way, |own| own.course(way)));
    let is_open = sheet.trial.contains(ahead(facing));
    // Where no heading is shown, the move is all there is to go by.
    let mut ways = DIRECTIONS.into_iter().filter(|_| !is_open || heading.is_none());
    let taken = ways.find(|&way| reading.at(sheet, step) == Some(ahead(way)));
    Some(taken.unwrap_or(if is_open { facing } else { rules::bounced(facing) }))
}

/// Moves cannot be checked until the heading is known.
pub(super) fn steered<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let course = |sheet: &Sheet, step: usize| {
        let (from, facing) = (reading.at(sheet, step - 1)?, reading.heading(sheet, step - 1)?);
        let is_open = |way| sheet.trial.contains(rules::neighbour(from, way));
        let back = rules::bounced(facing);
        // Such a heading has been reversed already, so its wall is behind it.
        if reading.roles.heading.is_some_and(Heading::bounces_early) && !is_open(back) {
            return Some(Course { from, facing: back, way: Some(facing) });
        }
        Some(Course { from, facing, way: Some(if is_open(facing) { facing } else { back }) })
    };
    let moves = reading.axes().map(|axis| axis.moves(reading.table, course));
    moves.map(|series| series.assumed_unless(reading.knows_way())).collect()
}

/// A die that goes the true way in every run has moved, rolled and turned rightly, however it is kept.
pub(super) fn is_path_right(reading: &Reading) -> bool {
    let table = reading.table;
    reading.roles.position.is_some()
        && table.steps().count() >= FEW_STEPS
        && table.sheets.iter().all(|sheet| sheet.last == sheet.trial.steps)
        && table
            .places()
            .all(|(sheet, step)| reading.at(sheet, step) == Some(sheet.trial.truth[step].at))
}

/// Beside a right path, a heading or a die that breaks a rule has been misread.
pub(super) fn innocent(reading: &Reading, stage: &Stage, mut candidates: Vec<Roles>) -> Vec<Roles> {
    if is_path_right(reading) {
        let is_clean = |series: &Series| series.checks.iter().all(Check::is_hit);
        candidates.retain(|&roles| (stage.series)(&reading.with(roles)).iter().all(is_clean));
    }
    candidates
}

fn axis_series<'t>(axis: Axis, table: &'t Table) -> Vec<Series<'t>> {
    vec![axis.single_steps(table), axis.starts(table, chance::LIKELY)]
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let table = reading.table;
    let steps = table.steps().filter(|_| reading.roles.position.is_some());
    let one_cell = steps.filter_map(|(sheet, step)| {
        let (from, to) = (reading.at(sheet, step - 1)?, reading.at(sheet, step)?);
        let distance = (to.row - from.row).abs() + (to.column - from.column).abs();
        Some(Check::that(sheet, step, distance == 1))
    });
    let axes = reading.axes().flat_map(|axis| axis_series(axis, table));
    axes.chain([Series::clue(chance::ONE_OF_FOUR, one_cell)]).collect()
}

/// A die that does not turn yet stays in the first row. Its row is the constant declared nearest its column.
fn first_row(table: &Table, other: &Axis) -> Option<Axis> {
    let column = position::constant_beside(table, other.column, other.base)?;
    let change = |(sheet, step): (&Sheet, usize)| {
        other.coordinate(sheet, step).cmp(&other.coordinate(sheet, step - 1))
    };
    // The `i` of an inner loop also moves by 1, but never comes back.
    let goes_to_and_fro = table.steps().map(change).all(|change| change.is_ne())
        && table.steps().map(change).any(|change| change.is_lt());
    goes_to_and_fro.then_some(Axis { column, quantity: Observed::Row, ..*other })
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let [rows, columns] = [Observed::Row, Observed::Column].map(|quantity| {
        position::likely_axes(table, table.varying.iter().copied(), quantity, axis_series)
    });
    let rows_for = |column: &Axis| rows.iter().copied().chain(first_row(table, column)).collect();
    let mut pairs = position::pairs(reading, &POSITION, &columns, rows_for);
    // Where the first move is made before the loop, the die has left its corner by then.
    let (sheet, start) = (&table.sheets[0], Some(Point::default()));
    pairs.retain(|&roles| sheet.first == 0 || reading.with(roles).at(sheet, 1) != start);
    // Read as column and row, a right path is its own mirror image, with every move wrong.
    let is_right = |&roles: &Roles| is_path_right(&reading.with(roles));
    if pairs.iter().any(is_right) {
        pairs.retain(is_right);
    }
    pairs
}
