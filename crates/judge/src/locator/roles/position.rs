//! The die's row and column, counted from 0 or from 1.

use dice_engine::playground::Observed;
use dice_engine::{Direction, Point, rules};

use crate::locator::check::{Check, Series};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::score::{NEAR_COLUMNS, beam, best_few, chance, score};
use crate::locator::table::{ColumnId, Ending, Sheet, Table};

/// Clockwise. A heading's number in a check is its place here.
pub(crate) const DIRECTIONS: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub row: ColumnId,
    pub column: ColumnId,
    pub base: i64,
    /// One of the two never changes, so it cannot tell whether the die has moved.
    pub is_stuck: bool,
}

/// One half of a position.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub column: ColumnId,
    pub quantity: Observed,
    pub base: i64,
}

/// A step as the rules make it, from where the program had its die.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub from: Point,
    pub facing: Direction,
    /// `None` where the die stays.
    pub way: Option<Direction>,
}

impl Course {
    pub fn end(self) -> Point {
        self.way.map_or(self.from, |way| rules::neighbour(self.from, way))
    }
}

impl Position {
    fn axes(self) -> [Axis; 2] {
        let halves = [(self.row, Observed::Row), (self.column, Observed::Column)];
        halves.map(|(column, quantity)| Axis { column, quantity, base: self.base })
    }
}

impl Axis {
    fn of(self, point: Point) -> i64 {
        (if self.quantity == Observed::Row { point.row } else { point.column }).into()
    }

    pub fn coordinate(self, sheet: &Sheet, step: usize) -> Option<i32> {
        // Where the first move is made before the loop, no round shows the start.
        let start = || (step == 0).then(|| self.of(sheet.trial.truth[0].at));
        let own = sheet.value(self.column, step).map(|value| value - self.base).or_else(start)?;
        i16::try_from(own).ok().map(i32::from)
    }

    /// The cell with this coordinate, in the first row or column.
    pub fn point(self, sheet: &Sheet, step: usize) -> Option<Point> {
        let (own, origin) = (self.coordinate(sheet, step)?, Point::default());
        Some(if self.quantity == Observed::Row {
            Point { row: own, ..origin }
        } else {
            Point { column: own, ..origin }
        })
    }

    fn check<'t>(self, sheet: &'t Sheet, step: usize, expected: Point) -> Option<Check<'t>> {
        let expected = self.of(expected) + self.base;
        Some(Check::value(sheet, step, (self.column, self.quantity), expected)?.of(Rule::Move))
    }

    pub fn moves<'t>(
        self,
        table: &'t Table,
        course: impl Fn(&Sheet, usize) -> Option<Course>,
    ) -> Series<'t> {
        let check = |sheet: &'t Sheet, step| {
            let course = course(sheet, step).filter(|own| sheet.trial.contains(own.from))?;
            let is_open = course.way == Some(course.facing);
            let branch = if is_open { course.facing.into() } else { Branch::Wall };
            Some(self.check(sheet, step, course.end())?.on(branch))
        };
        let sheets = table.sheets.iter().flat_map(|sheet| {
            // A step that crashed is half done, but one that left the map shows why.
            let crashed = sheet.last + 1;
            let is_outside = self.point(sheet, crashed).is_some_and(|at| !sheet.trial.contains(at));
            let shows_why =
                sheet.ending == Ending::Broken && is_outside && crashed <= sheet.trial.steps;
            (1..=sheet.steps() + usize::from(shows_why)).filter_map(move |step| check(sheet, step))
        });
        Series::new(chance::ONE_OF_FOUR, sheets)
    }

    pub fn starts<'t>(self, table: &'t Table, chance: f64) -> Series<'t> {
        let sheets = table.sheets.iter();
        Series::new(
            chance,
            sheets.filter_map(|sheet| self.check(sheet, 0, sheet.trial.truth[0].at)),
        )
    }

    /// A coordinate changes by 1, if at all.
    pub fn single_steps<'t>(self, table: &'t Table) -> Series<'t> {
        let changes = table.steps().filter_map(|(sheet, step)| {
            let distance = self.coordinate(sheet, step)? - self.coordinate(sheet, step - 1)?;
            (distance != 0).then(|| Check::that(sheet, step, distance.abs() == 1))
        });
        Series::clue(chance::LIKELY, changes)
    }
}

impl Reading<'_> {
    pub fn axes(&self) -> impl Iterator<Item = Axis> {
        self.roles.position.into_iter().flat_map(Position::axes)
    }

    /// Perhaps off the map.
    pub fn at(&self, sheet: &Sheet, step: usize) -> Option<Point> {
        let Some(position) = self.roles.position else { return Some(sheet.trial.truth[step].at) };
        let [row, column] = position.axes().map(|axis| axis.coordinate(sheet, step));
        Some(Point { row: row?, column: column? })
    }

    /// Whether `way` rests on the program's own values alone.
    pub fn knows_way(&self) -> bool {
        let needs_heading = self.table.sheets[0].trial.truth[0].heading.is_some();
        self.roles.position.is_some() && (self.roles.heading.is_some() || !needs_heading)
    }
}

pub(crate) fn likely_axes(
    table: &Table,
    columns: impl Iterator<Item = ColumnId>,
    quantity: Observed,
    series: for<'t> fn(Axis, &'t Table) -> Vec<Series<'t>>,
) -> Vec<Axis> {
    let states = columns.filter(|&column| table.may_steer(column));
    let axes = states.flat_map(|column| [0, 1].map(|base| Axis { column, quantity, base }));
    let mut best = best_few(axes, beam::AXES, |&axis| score(&series(axis, table)));
    best.retain(|&axis| score(&series(axis, table)) > 0.0);
    best
}

/// Two variables or fields, or two items of one array.
fn are_alike(table: &Table, a: ColumnId, b: ColumnId) -> bool {
    let (a, b) = (table.column(a), table.column(b));
    a.array == b.array || (a.indexes.is_empty() && b.indexes.is_empty())
}

/// Of the columns that always hold `value`, the one declared nearest to `other`.
pub(crate) fn constant_beside(table: &Table, other: ColumnId, value: i64) -> Option<ColumnId> {
    let fits = |&id: &ColumnId| {
        id.abs_diff(other) <= NEAR_COLUMNS
            && are_alike(table, id, other)
            && table.may_be_state(id)
            && table.values(id).all(|own| own == value)
    };
    table.ids().filter(fits).min_by_key(|id| id.abs_diff(other))
}

/// The best positions that the columns make, each with one of its rows.
pub(crate) fn pairs(
    reading: &Reading,
    stage: &Stage,
    columns: &[Axis],
    rows_for: impl Fn(&Axis) -> Vec<Axis>,
) -> Vec<Roles> {
    let table = reading.table;
    let positions = columns.iter().flat_map(|column| {
        // An input's `y` never changes either, so a stuck half must be declared beside the other.
        let is_beside = |row: &Axis| {
            (table.varies(row.column) && table.varies(column.column))
                || table.are_beside(row.column, column.column)
        };
        let fits = move |row: &Axis| {
            row.base == column.base && are_alike(table, row.column, column.column) && is_beside(row)
        };
        rows_for(column).into_iter().filter(fits).map(|row| {
            let is_stuck = !table.varies(row.column) || !table.varies(column.column);
            Position { row: row.column, column: column.column, base: row.base, is_stuck }
        })
    });
    let candidates = positions.map(|own| Roles { position: Some(own), ..reading.roles });
    reading.shortlist(stage, stage.beam, candidates)
}
