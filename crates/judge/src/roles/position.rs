//! The die's row and column, counted from 0 or from 1.

use std::collections::BTreeSet;

use dice_engine::{Direction, Point, rules};

use super::heading::DIRECTIONS;
use crate::reading::{Reading, Roles, Stage};
use crate::report::{Quantity, Rule};
use crate::score::{Check, Series, best_few, score};
use crate::table::{ColumnId, Ending, Sheet, Table};
use crate::trial::Game;

pub(crate) const STAGE: Stage = Stage { candidates, series, beam: 28 };

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub row: ColumnId,
    pub column: ColumnId,
    base: i64,
    /// One of the two never changes, so it cannot tell whether the die has moved.
    pub is_stuck: bool,
}

/// One half of a position.
#[derive(Clone, Copy)]
struct Axis {
    column: ColumnId,
    quantity: Quantity,
    base: i64,
}

impl Position {
    fn axes(self) -> [Axis; 2] {
        let halves = [(self.row, Quantity::Row), (self.column, Quantity::Column)];
        halves.map(|(column, quantity)| Axis { column, quantity, base: self.base })
    }
}

impl Axis {
    fn of(self, point: Point) -> i64 {
        (if self.quantity == Quantity::Row { point.row } else { point.column }).into()
    }

    fn coordinate(self, sheet: &Sheet, step: usize) -> Option<i32> {
        // Where the first move is made before the loop, no round shows the start.
        let start = || (step == 0).then(|| self.of(sheet.trial.truth[0].at));
        let own = sheet.value(self.column, step).map(|value| value - self.base).or_else(start)?;
        i16::try_from(own).ok().map(i32::from)
    }

    /// The cell with this coordinate, in the first row or column.
    fn point(self, sheet: &Sheet, step: usize) -> Option<Point> {
        let (own, origin) = (self.coordinate(sheet, step)?, Point::default());
        Some(if self.quantity == Quantity::Row {
            Point { row: own, ..origin }
        } else {
            Point { column: own, ..origin }
        })
    }

    fn check<'t>(self, sheet: &'t Sheet, step: usize, expected: Point) -> Option<Check<'t>> {
        let expected = self.of(expected) + self.base;
        Some(Check::value(sheet, step, (self.column, self.quantity), expected)?.of(Rule::Move))
    }

    /// `course` gives a step's cell before, the way that it faces, and the way that it goes if any.
    fn moves<'t>(
        self,
        table: &'t Table,
        course: impl Fn(&Sheet, usize) -> Option<(Point, Direction, Option<Direction>)>,
    ) -> Series<'t> {
        let check = |sheet: &'t Sheet, step| {
            let (from, facing, way) =
                course(sheet, step).filter(|own| sheet.trial.contains(own.0))?;
            let check =
                self.check(sheet, step, way.map_or(from, |way| rules::neighbour(from, way)))?;
            let situation = facing as u8 * 2 + u8::from(way == Some(facing));
            Some(Check { situation, ..check })
        };
        let sheets = table.sheets.iter().flat_map(|sheet| {
            // A step that crashed is half done, but one that left the map shows why.
            let crashed = sheet.last + 1;
            let is_outside = self.point(sheet, crashed).is_some_and(|at| !sheet.trial.contains(at));
            let shows_why =
                sheet.ending == Ending::Broken && is_outside && crashed <= sheet.trial.steps;
            (1..=sheet.steps() + usize::from(shows_why)).filter_map(move |step| check(sheet, step))
        });
        Series::new(0.25, sheets)
    }

    fn series<'t>(self, table: &'t Table) -> Vec<Series<'t>> {
        let starts =
            table.sheets.iter().filter_map(|sheet| self.check(sheet, 0, sheet.trial.truth[0].at));
        let changes = table.steps().filter_map(|(sheet, step)| {
            let distance = self.coordinate(sheet, step)? - self.coordinate(sheet, step - 1)?;
            (distance != 0).then(|| Check::that(sheet, step, distance.abs() == 1))
        });
        let mut series = vec![Series::clue(0.75, changes)];
        if table.game == Game::Copying {
            series.push(Series::new(0.25, starts));
            // A wall lies across one axis, so each can be checked without the other.
            series.push(self.moves(table, |sheet, step| {
                let (from, command) =
                    (self.point(sheet, step - 1)?, sheet.trial.truth[step].command?);
                Some((
                    from,
                    command,
                    sheet.trial.contains(rules::neighbour(from, command)).then_some(command),
                ))
            }));
        } else {
            series.push(Series::new(0.75, starts));
        }
        series
    }
}

impl<'t> Reading<'t> {
    /// Perhaps off the map.
    pub fn at(&self, sheet: &Sheet, step: usize) -> Option<Point> {
        let Some(position) = self.roles.position else { return Some(sheet.trial.truth[step].at) };
        let [row, column] = position.axes().map(|axis| axis.coordinate(sheet, step));
        Some(Point { row: row?, column: column? })
    }

    /// The command, or the heading before the step.
    fn facing(&self, sheet: &Sheet, step: usize) -> Option<Direction> {
        sheet.trial.truth[step].command.or_else(|| self.heading(sheet, step - 1))
    }

    /// The way that the rules send the die from where the program had it. `Some(None)` where it stays.
    fn due_way(&self, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        let (from, facing) = (self.at(sheet, step - 1)?, self.facing(sheet, step)?);
        Some(self.way_if(sheet.trial.contains(rules::neighbour(from, facing)), facing))
    }

    fn way_if(&self, is_open: bool, facing: Direction) -> Option<Direction> {
        let at_wall = (self.table.game == Game::Scoring).then(|| rules::bounced(facing));
        if is_open { Some(facing) } else { at_wall }
    }

    /// The way that the die should roll, going by whether the program itself met a wall.
    pub fn way(&self, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        match sheet.trial.truth[step].command {
            Some(command) if self.roles.position.is_some_and(|own| !own.is_stuck) => {
                Some((self.at(sheet, step - 1)? != self.at(sheet, step)?).then_some(command))
            }
            _ => {
                let (from, facing) = (self.at(sheet, step - 1)?, self.facing(sheet, step)?);
                let ahead = |way| {
                    rules::neighbour(from, self.roles.heading.map_or(way, |own| own.course(way)))
                };
                let is_open = sheet.trial.contains(ahead(facing));
                // A wrong bounce is the move's fault alone, if the die rolls and turns as it then goes.
                // Where no heading is shown, the move is all there is to go by.
                let goes_by_move =
                    self.table.game == Game::Scoring && (!is_open || self.roles.heading.is_none());
                let mut ways = DIRECTIONS.into_iter().filter(|_| goes_by_move);
                let taken = ways.find(|&way| self.at(sheet, step) == Some(ahead(way)));
                Some(taken.or(self.way_if(is_open, facing)))
            }
        }
    }

    /// Whether `way` rests on the program's own values alone.
    pub fn knows_way(&self) -> bool {
        self.roles.position.is_some()
            && (self.table.game == Game::Copying || self.roles.heading.is_some())
    }

    /// Whether the program went where the rules send it.
    pub fn has_moved_rightly(&self, sheet: &Sheet, step: usize) -> bool {
        let (Some(from), Some(way)) = (self.at(sheet, step - 1), self.due_way(sheet, step)) else {
            return true;
        };
        self.at(sheet, step)
            .is_none_or(|at| at == way.map_or(from, |way| rules::neighbour(from, way)))
    }

    /// Whether one command sends the die different ways, as when the commands were read wrongly.
    pub fn has_other_commands(&self) -> bool {
        let moves = self.table.steps().filter_map(|(sheet, step)| {
            let (from, to) = (self.at(sheet, step - 1)?, self.at(sheet, step)?);
            let way = DIRECTIONS.iter().position(|&way| rules::neighbour(from, way) == to)?;
            Some((sheet.trial.truth[step].command? as usize, way))
        });
        moves.collect::<BTreeSet<_>>().len() > 2 * DIRECTIONS.len() - 2
    }

    /// In 23288, where moves cannot be checked until the heading is known.
    pub fn steered_moves(&self) -> Vec<Series<'t>> {
        let course = |sheet: &Sheet, step: usize| {
            Some((self.at(sheet, step - 1)?, self.facing(sheet, step)?, self.due_way(sheet, step)?))
        };
        let axes = self.roles.position.into_iter().flat_map(Position::axes);
        axes.map(|axis| axis.moves(self.table, course).assumed_unless(self.knows_way())).collect()
    }
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let Some(position) = reading.roles.position else { return Vec::new() };
    let mut series: Vec<Series> =
        position.axes().into_iter().flat_map(|axis| axis.series(reading.table)).collect();
    if reading.table.game == Game::Scoring {
        let one_cell = reading.table.steps().filter_map(|(sheet, step)| {
            let (from, to) = (reading.at(sheet, step - 1)?, reading.at(sheet, step)?);
            Some(Check::that(
                sheet,
                step,
                (to.row - from.row).abs() + (to.column - from.column).abs() == 1,
            ))
        });
        series.push(Series::clue(0.25, one_cell));
    }
    series
}

fn likely_axes(table: &Table, quantity: Quantity) -> Vec<Axis> {
    // In 14499 even an `x` that never changes is known, by starting where the input says.
    let constants = table.constants().filter(|_| table.game == Game::Copying);
    let states =
        table.varying.iter().copied().chain(constants).filter(|&column| table.may_steer(column));
    let axes = states.flat_map(|column| [0, 1].map(|base| Axis { column, quantity, base }));
    let mut best = best_few(axes, 12, |axis| score(&axis.series(table)));
    best.retain(|axis| score(&axis.series(table)) > 0.0);
    best
}

/// Two variables or fields, or two items of one array.
fn are_alike(table: &Table, a: ColumnId, b: ColumnId) -> bool {
    let (a, b) = (table.column(a), table.column(b));
    a.array == b.array || (a.indexes.is_empty() && b.indexes.is_empty())
}

/// A die that does not turn yet stays in the first row. Its row is the constant declared nearest its column.
fn first_row(table: &Table, other: &Axis) -> Option<Axis> {
    let is_first = |&id: &ColumnId| {
        table.may_be_state(id) && table.values(id).all(|value| value == other.base)
    };
    let alike = table
        .ids()
        .filter(|&id| are_alike(table, id, other.column) && id.abs_diff(other.column) <= 2);
    let column = alike.filter(is_first).min_by_key(|id| id.abs_diff(other.column))?;
    let moves = |(sheet, step): (&Sheet, usize)| {
        other.coordinate(sheet, step) != other.coordinate(sheet, step - 1)
    };
    // The `i` of an inner loop also moves by 1, but never comes back.
    let comes_back = |(sheet, step): (&Sheet, usize)| {
        other.coordinate(sheet, step) < other.coordinate(sheet, step - 1)
    };
    (table.game == Game::Scoring && table.steps().all(moves) && table.steps().any(comes_back))
        .then_some(Axis { column, quantity: Quantity::Row, ..*other })
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let [rows, columns] =
        [Quantity::Row, Quantity::Column].map(|quantity| likely_axes(table, quantity));
    let positions = columns.iter().flat_map(|column| {
        let rows = rows
            .iter()
            .copied()
            .filter(|row| row.base == column.base && are_alike(table, row.column, column.column))
            .chain(first_row(table, column));
        rows.map(|row| {
            let is_stuck = !table.varies(row.column) || !table.varies(column.column);
            Position { row: row.column, column: column.column, base: row.base, is_stuck }
        })
    });
    reading.shortlist(
        &STAGE,
        STAGE.beam,
        positions.map(|own| Roles { position: Some(own), ..reading.roles }),
    )
}
