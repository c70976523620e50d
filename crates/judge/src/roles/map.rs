//! The map: rows of cells, perhaps with a border; a dictionary by row and column; or a flat list.

use dice_engine::{Point, rules};

use crate::reading::{Reading, Roles, Stage};
use crate::report::{Quantity, Rule};
use crate::score::{Check, Series};
use crate::table::{ColumnId, Sheet, Table};

pub(crate) const STAGE: Stage = Stage { candidates, series, beam: 10 };
/// 23288's map never changes, so it only matters where it does not start as the input.
pub(crate) const MISREAD: Stage =
    Stage { candidates: misread_maps, series: start_series, beam: 16 };

#[derive(Clone, Copy)]
pub(crate) struct OwnMap {
    /// The column of the top-left cell.
    pub first: ColumnId,
}

impl OwnMap {
    pub fn column(self, table: &Table, sheet: &Sheet, at: Point) -> Option<ColumnId> {
        let (first, offset) = (table.column(self.first), sheet.trial.offset(at)? as i64);
        match first.indexes[..] {
            [base] => table.columns.item(first.array, &[base + offset]),
            [row, column] => table
                .columns
                .item(first.array, &[row + i64::from(at.row), column + i64::from(at.column)]),
            _ => None,
        }
    }
}

impl<'t> Reading<'t> {
    /// The column of the cell under the die.
    pub fn cell_column(&self, sheet: &Sheet, step: usize) -> Option<ColumnId> {
        self.roles.map?.column(self.table, sheet, self.at(sheet, step)?)
    }

    /// What that cell held when the die landed on it.
    pub fn landed_on(&self, sheet: &Sheet, step: usize) -> Option<u8> {
        if self.roles.map.is_none() {
            return sheet.trial.truth[step].landed_on;
        }
        sheet.value(self.cell_column(sheet, step)?, step - 1)?.try_into().ok()
    }

    /// The cell under the die once it has traded with a bottom face of `bottom`.
    pub fn cell_check(&self, sheet: &'t Sheet, step: usize, bottom: u8) -> Option<Check<'t>> {
        let cell = self.way(sheet, step)?.and(self.landed_on(sheet, step))?;
        let subject = (self.cell_column(sheet, step)?, Quantity::Cell);
        let check = Check::value(sheet, step, subject, rules::exchange(cell, bottom).cell.into())?;
        Some(Check { situation: cell.min(1), ..check.of(Rule::Copy) })
    }
}

fn cells(map: OwnMap, table: &Table, sheet: &Sheet) -> Vec<(Point, ColumnId)> {
    sheet.trial.points().filter_map(|at| Some((at, map.column(table, sheet, at)?))).collect()
}

fn start_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (Some(map), table) = (reading.roles.map, reading.table) else { return Vec::new() };
    let starts = table.sheets.iter().flat_map(|sheet| {
        cells(map, table, sheet).into_iter().filter_map(move |(at, column)| {
            let check =
                Check::value(sheet, 0, (column, Quantity::Cell), sheet.trial.first_cell(at)?)?;
            Some(Check { idle: Some(0), ..check })
        })
    });
    vec![Series::new(0.1, starts)]
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (Some(map), table) = (reading.roles.map, reading.table) else { return Vec::new() };
    let mut changes = Vec::new();
    for sheet in &table.sheets {
        let cells = cells(map, table, sheet);
        for step in 1..=sheet.steps() {
            let Some(way) = reading.way(sheet, step) else { continue };
            let landing = way.and(reading.at(sheet, step));
            // What a cell of 0 takes depends on the die, and is checked with it.
            let is_cleared = reading.landed_on(sheet, step) != Some(0);
            changes.extend(reading.cell_check(sheet, step, 0).filter(|_| is_cleared));
            let others =
                cells.iter().filter(|cell| Some(cell.0) != landing).filter_map(|&(_, column)| {
                    Check::value(
                        sheet,
                        step,
                        (column, Quantity::Cell),
                        sheet.value(column, step - 1)?,
                    )
                });
            // Python takes -1 for the last row, so a die off the map changes a cell by no fault of its copying.
            let is_on_map = reading.at(sheet, step).is_some_and(|at| sheet.trial.contains(at));
            let changed = others.filter(|check| is_on_map && !check.is_hit());
            changes.extend(changed.map(|check| Check { situation: 2, ..check.of(Rule::Copy) }));
        }
    }
    let mut series = start_series(reading);
    series.push(Series::new(0.1, changes).assumed_unless(reading.knows_way()));
    series
}

fn arrays(table: &Table) -> impl Iterator<Item = OwnMap> {
    let is_corner = |&id: &ColumnId| matches!(table.column(id).indexes[..], [0] | [0, 0] | [1, 1]);
    table.ids().filter(is_corner).map(|first| OwnMap { first })
}

/// Whether some array starts as the input's map, in every run.
pub(crate) fn holds_map(table: &Table) -> bool {
    arrays(table).any(|map| {
        table.sheets.iter().all(|sheet| {
            let held = |at| sheet.value(map.column(table, sheet, at)?, sheet.first);
            sheet.trial.points().all(|at| held(at) == sheet.trial.first_cell(at))
        })
    })
}

fn misread_maps(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    // Scores that were worked out before the loop look much like cells, but some are above 9.
    let is_of_cells = |&map: &OwnMap| {
        table.sheets.iter().all(|sheet| {
            cells(map, table, sheet).iter().all(|&(_, column)| sheet.value(column, 0) <= Some(9))
        })
    };
    let maps = arrays(table).filter(|_| !table.holds_input).filter(is_of_cells);
    reading.shortlist(&MISREAD, 1, maps.map(|map| Roles { map: Some(map), ..reading.roles }))
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let (sheet, (rows, columns)) = (&table.sheets[0], table.sheets[0].trial.size());
    let is_large_enough = |map: &OwnMap| {
        map.column(table, sheet, Point { row: rows - 1, column: columns - 1 }).is_some()
    };
    let with = |map| Roles { map: Some(map), ..reading.roles };
    reading.shortlist(&STAGE, 2, arrays(table).filter(is_large_enough).map(with))
}
