//! Where the commands send the die.

use dice_engine::playground::Observed;
use dice_engine::{Direction, Point, rules};

use crate::locator::check::Series;
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::roles::position::{self, Axis, Course};
use crate::locator::score::{beam, chance};
use crate::locator::table::{Sheet, Table};

pub(super) const POSITION: Stage = Stage { candidates, series, beam: beam::POSITIONS };

fn course(sheet: &Sheet, step: usize, from: Point) -> Option<Course> {
    let facing = sheet.trial.truth[step].command?;
    let way = sheet.trial.contains(rules::neighbour(from, facing)).then_some(facing);
    Some(Course { from, facing, way })
}

/// It goes by whether the program itself moved, so a wrong wall is not also a wrong roll.
pub(super) fn way(reading: &Reading, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
    let course = course(sheet, step, reading.at(sheet, step - 1)?)?;
    if reading.roles.position.is_none_or(|position| position.is_stuck) {
        return Some(course.way);
    }
    Some((course.from != reading.at(sheet, step)?).then_some(course.facing))
}

pub(super) fn has_moved_rightly(reading: &Reading, sheet: &Sheet, step: usize) -> bool {
    let course = reading.at(sheet, step - 1).and_then(|from| course(sheet, step, from));
    course.zip(reading.at(sheet, step)).is_none_or(|(course, at)| at == course.end())
}

/// A wall lies across one axis, so each can be checked without the other.
fn axis_series<'t>(axis: Axis, table: &'t Table) -> Vec<Series<'t>> {
    let moves = axis.moves(table, |sheet, step| course(sheet, step, axis.point(sheet, step - 1)?));
    vec![axis.single_steps(table), axis.starts(table, chance::ONE_OF_FOUR), moves]
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    reading.axes().flat_map(|axis| axis_series(axis, reading.table)).collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    // Even an `x` that never changes is known, by starting where the input says.
    let states = || table.varying.iter().copied().chain(table.constants());
    let [rows, columns] = [Observed::Row, Observed::Column]
        .map(|quantity| position::likely_axes(table, states(), quantity, axis_series));
    position::pairs(reading, &POSITION, &columns, |_| rows.clone())
}
