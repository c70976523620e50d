//! Matches columns to a die that rolls on a map: 14499 and 23288.
//!
//! Each role takes its columns in turn, the easiest to recognise first.

mod amounts;
mod die;
mod heading;
mod map;
mod position;

use super::fit::Fit;
use super::report::{OwnState, Role};
use super::table::{Sheet, Table, root_of};
use super::truth::Play;
use crate::{Direction, Point};

const WAYS: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

/// Rows down and columns right.
type Place = (i64, i64);

fn offset_of(way: Direction) -> Place {
    let Point { row, column } = Point::default().towards(way);
    (row.into(), column.into())
}

fn way_of(offset: Place) -> Option<Direction> {
    WAYS.into_iter().find(|&way| offset_of(way) == offset)
}

/// The columns that no role has taken yet.
struct Free(Vec<usize>);

impl Free {
    /// Those that hold state, and could be a coordinate, a face or a heading.
    fn carried(&self, table: &Table) -> Vec<usize> {
        let holds_state = |&column: &usize| {
            let own = &table.columns[column];
            own.is_carried && !own.name.starts_with("sum(")
        };
        self.0.iter().copied().filter(holds_state).collect()
    }

    fn take(&mut self, columns: impl IntoIterator<Item = usize>) {
        for column in columns {
            self.0.retain(|&other| other != column);
        }
    }
}

pub(super) fn fit(table: &Table) -> Fit {
    let mut fit = Fit::default();
    let mut free = Free((0..table.columns.len()).filter(|&column| table.varies(column)).collect());
    let target = table.targets().next();

    if let Some((root, followed)) = map::find(table, target) {
        free.0.retain(|&column| !table.columns[column].name.starts_with(&format!("{root}[")));
        fit.followed.push(followed);
    }
    let position = position::find(table, target, &mut free, &mut fit);
    let amounts = amounts::find(table, target, position.as_ref(), &mut free, &mut fit);
    let die = die::find(table, target, position.as_ref(), &mut free, &mut fit);
    let heading = heading::find(table, target, position.as_ref(), die.as_ref(), &free, &mut fit);

    let steers = if table.play == Play::Commanded { Role::Map } else { Role::Heading };
    let has_whole_die = die.as_ref().is_some_and(|die| die.is_whole);
    fit.is_complete = fit.has(Role::Position) && has_whole_die && fit.has(steers);

    let state_at = |sheet: &Sheet, row: usize| {
        let mut state = OwnState { step: sheet.steps[row], ..OwnState::default() };
        let blank = state.clone();
        (state.row, state.column) = position.as_ref().and_then(|own| own.shown(sheet, row)).unzip();
        state.heading = heading.as_ref().and_then(|own| own.shown(sheet, row));
        die.iter().for_each(|own| own.show(sheet, row, &mut state));
        amounts.iter().for_each(|own| own.show(sheet, row, &mut state));
        (state != blank).then_some(state)
    };
    if let Some(sheet) = target {
        fit.states = (0..sheet.steps.len()).filter_map(|row| state_at(sheet, row)).collect();
    }
    fit
}

fn are_siblings(table: &Table, first: usize, second: usize) -> bool {
    !table.is_printed && root_of(&table.columns[first].name) == root_of(&table.columns[second].name)
}

/// What to call some columns: as on the target's sheet, where there is one.
fn labels(
    table: &Table,
    target: Option<&Sheet>,
    columns: impl IntoIterator<Item = usize>,
) -> Vec<String> {
    let sheet = target.unwrap_or(&table.sheets[0]);
    columns.into_iter().map(|column| table.label(sheet, column)).collect()
}
