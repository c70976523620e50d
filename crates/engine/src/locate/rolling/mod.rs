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
use super::table::{Sheet, Source, Table, root_of};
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
    let mut free = Free(
        (0..table.columns.len())
            .filter(|&column| table.varies(column) && !is_counter(table, column))
            .collect(),
    );
    let target = table.targets().next();

    let map = map::find(table, target).map(|(map, followed)| {
        let root = map.root;
        free.0.retain(|&column| !table.columns[column].name.starts_with(&format!("{root}[")));
        fit.followed.push(followed);
        map
    });
    let position = position::find(table, target, &mut free, &mut fit);
    let amounts = amounts::find(table, target, position.as_ref(), &mut free, &mut fit);
    let steering = heading::likely_columns(table, position.as_ref(), &free);
    free.take(steering.iter().copied());
    let die = die::find(table, target, position.as_ref(), &mut free, &mut fit);
    free.0.extend(steering);
    free.0.sort_unstable();
    let heading =
        heading::find(table, target, position.as_ref(), die.as_ref(), &mut free, &mut fit);

    let steers = if table.play == Play::Commanded { Role::Map } else { Role::Heading };
    let has_whole_die = die.as_ref().is_some_and(|die| die.is_whole);
    fit.is_complete = fit.has(Role::Position) && has_whole_die && fit.has(steers);

    let mut others =
        free.0.iter().copied().chain(amounts.iter().filter_map(|amount| amount.cell_column()));
    let may_lack_face =
        die.as_ref().is_some_and(|die| others.any(|column| die.may_lack(table, column)));
    let is_read = fit.has(Role::Position) && has_whole_die;
    fit.is_half_read = may_lack_face || (!is_read && free.0.len() >= 2);

    let state_at = |sheet: &Sheet, row: usize| {
        let mut state = OwnState { step: sheet.steps[row], ..OwnState::default() };
        let blank = state.clone();
        (state.row, state.column) = position.as_ref().and_then(|own| own.shown(sheet, row)).unzip();
        state.heading = heading.as_ref().and_then(|own| own.shown(sheet, row));
        die.iter().for_each(|own| own.show(sheet, row, &mut state));
        amounts.iter().for_each(|own| own.show(sheet, row, &mut state));
        state.strays = map.as_ref().and_then(|own| own.strays(sheet, row));
        (state != blank).then_some(state)
    };
    if let Some(sheet) = target {
        fit.states = (0..sheet.steps.len()).filter_map(|row| state_at(sheet, row)).collect();
    }
    fit
}

/// Whether a column only counts the steps. A few rows cannot tell that from a die going straight.
fn is_counter(table: &Table, column: usize) -> bool {
    let changes = table.sheets.iter().flat_map(|sheet| sheet.changes(Source { column, shift: 0 }));
    let gaps: Vec<i64> = changes.map(|(_, before, after)| after - before).collect();
    let longest_side =
        table.sheets.iter().map(|sheet| sheet.truth.size()).map(|size| size.0.max(size.1)).max();
    let is_long =
        table.sheets.iter().any(|sheet| Some(sheet.height()) > longest_side.map(|side| side + 2));
    let is_answer = table.gives_answer(Source { column, shift: 0 }).percent() == 100;
    is_long
        && gaps.iter().all(|&gap| gap.abs() == 1 && gap == gaps[0])
        && !is_answer
        && table.is_printed
}

fn are_siblings(table: &Table, first: usize, second: usize) -> bool {
    root_of(&table.columns[first].name) == root_of(&table.columns[second].name)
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
