//! The map: rows of cells, perhaps with a border; a dictionary by row and column; or a flat list.

use dice_engine::Point;
use dice_engine::playground::Observed;

use super::position::Position;
use crate::locator::check::{Check, Series};
use crate::locator::reading::Reading;
use crate::locator::score::{MOST, chance};
use crate::locator::table::{ColumnId, Sheet, Table};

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

    pub fn cells(self, table: &Table, sheet: &Sheet) -> Vec<(Point, ColumnId)> {
        sheet.trial.points().filter_map(|at| Some((at, self.column(table, sheet, at)?))).collect()
    }

    /// It starts as the input's map.
    pub fn starts<'t>(self, table: &'t Table) -> Series<'t> {
        let starts = table.sheets.iter().flat_map(|sheet| {
            self.cells(table, sheet).into_iter().filter_map(move |(at, column)| {
                let expected = sheet.trial.first_cell(at)?;
                let check = Check::value(sheet, 0, (column, Observed::Cell), expected)?;
                Some(Check { idle: Some(0), ..check })
            })
        });
        Series::new(chance::CELL, starts)
    }

    /// After `board[i][i] = …` few cells are right, but what it holds is still the input's numbers.
    pub fn misplaced<'t>(self, reading: &Reading<'t>) -> Series<'t> {
        let table = reading.table;
        // Only the position tells whether the map has a border.
        let is_corner = |own: Position| table.column(self.first).indexes == [own.base; 2];
        let may_be_map = !table.holds_input && reading.roles.position.is_some_and(is_corner);
        let checks = table.sheets.iter().filter(|_| may_be_map).map(|sheet| {
            let held = self.cells(table, sheet).into_iter().filter_map(|own| sheet.value(own.1, 0));
            let held: Vec<i64> = held.filter(|&value| value != 0).collect();
            let given = || sheet.trial.points().filter_map(|at| sheet.trial.first_cell(at));
            let is_given = |&value: &i64| {
                held.iter().filter(|&&own| own == value).count()
                    <= given().filter(|&own| own == value).count()
            };
            Check::that(sheet, 0, !held.is_empty() && held.iter().all(is_given))
        });
        Series::clue(chance::ANSWER, checks)
    }
}

impl Reading<'_> {
    /// The column of the cell under the die.
    pub fn cell_column(&self, sheet: &Sheet, step: usize) -> Option<ColumnId> {
        self.roles.map?.column(self.table, sheet, self.at(sheet, step)?)
    }
}

pub(crate) fn arrays(table: &Table) -> impl Iterator<Item = OwnMap> {
    let is_corner = |&id: &ColumnId| matches!(table.column(id).indexes[..], [0] | [0, 0] | [1, 1]);
    table.ids().filter(is_corner).map(|first| OwnMap { first })
}

/// The array that starts as the input's map in every run.
pub(crate) fn of_input(table: &Table) -> Option<OwnMap> {
    let holds = |map: OwnMap, sheet: &Sheet| {
        let held = |at| sheet.value(map.column(table, sheet, at)?, sheet.first);
        sheet.trial.points().all(|at| held(at) == sheet.trial.first_cell(at))
    };
    // A loop that reads one row too many takes it from 14499's commands.
    let has_commands_below = |map: OwnMap, sheet: &Sheet| {
        let first = table.column(map.first);
        let (rows, columns) = sheet.trial.size();
        let mut indexes = first.indexes.clone();
        indexes[0] += i64::from(if indexes.len() == 1 { rows * columns } else { rows });
        let below = table.columns.item(first.array, &indexes);
        matches!(below.and_then(|own| sheet.value(own, sheet.first)), Some(1..=4))
    };
    arrays(table).find(|&map| {
        table.sheets.iter().all(|own| holds(map, own))
            && !MOST.of(&table.sheets, |own| has_commands_below(map, own))
    })
}
