//! `N M x y K`, N rows of M cells, K commands.

use std::sync::Arc;

use super::rules::DIRECTIONS;
use crate::definition::{SharedInput, ValidInput, push_rows};
use crate::grid::Grid;
use crate::playground::Edit;
use crate::reader::{Limit, Refusal, Source};
use crate::{Field, Hint, Point};

pub(super) const ROWS: Limit = Limit { field: Field::Rows, original: 1..=20, accepted: 1..=1000 };
pub(super) const COMMANDS: Limit =
    Limit { field: Field::Commands, original: 1..=1000, accepted: 0..=1_000_000 };
const COLUMNS: Limit = Limit { field: Field::Columns, ..ROWS };
pub(super) const CELL: Limit = Limit { field: Field::Cell, original: 0..=9, accepted: 0..=99 };
const START_CELL: Limit = Limit { field: Field::StartCell, original: 0..=0, ..CELL };
const COMMAND: Limit = Limit::exactly(Field::Command, 1, 4);

#[derive(Clone)]
pub(super) struct Input {
    pub map: Grid,
    pub start: Point,
    pub commands: Vec<u8>,
}

pub(super) fn read(source: &mut Source) -> Result<SharedInput, Refusal> {
    let (rows, columns) = (source.field(0, &ROWS)?, source.field(1, &COLUMNS)?);
    let count = source.field(4, &COMMANDS)? as usize;
    source.announce((rows * columns) as usize + count)?;
    let start = read_start(source, rows, columns)?;
    let map = source.grid(rows as usize, columns as usize, &CELL)?;
    if map[start] != 0 {
        source.note_beyond(&START_CELL);
    }
    Ok(Arc::new(Input { map, start, commands: source.commands(count, &COMMAND)? }))
}

fn read_start(source: &mut Source, rows: u64, columns: u64) -> Result<Point, Refusal> {
    let (x, y) = (source.peek_field(2), source.peek_field(3));
    let hint = if y < rows && x < columns {
        Some(Hint::SwappedStart)
    } else {
        ((1..=rows).contains(&x) && (1..=columns).contains(&y)).then_some(Hint::CountsFromOne)
    };
    let mut coordinate = |index, field, size: u64| {
        let value = source.field(index, &Limit::exactly(field, 0, size - 1));
        value.map(|value| value as i32).map_err(|error| error.hinting(hint))
    };
    Ok(Point {
        row: coordinate(2, Field::StartRow, rows)?,
        column: coordinate(3, Field::StartColumn, columns)?,
    })
}

impl ValidInput for Input {
    fn write(&self) -> String {
        let Self { map, start, commands } = self;
        let mut text = format!(
            "{} {} {} {} {}\n",
            map.rows,
            map.columns,
            start.row,
            start.column,
            commands.len()
        );
        push_rows(&mut text, &map.cells, map.columns);
        push_rows(&mut text, commands, commands.len());
        text
    }

    fn edited(&self, edit: Edit) -> Option<SharedInput> {
        let Self { mut map, mut start, mut commands } = self.clone();
        match edit {
            Edit::Start(at) if map.contains(at) => start = at,
            Edit::Roll(direction) => {
                return self.edited(Edit::InsertRoll { after: commands.len(), direction });
            }
            Edit::InsertRoll { after, direction }
                if after <= commands.len()
                    && COMMANDS.accepted.contains(&(commands.len() as u64 + 1)) =>
            {
                let code = DIRECTIONS.iter().position(|&known| known == direction)? as u8 + 1;
                commands.insert(after, code);
            }
            Edit::RemoveSteps { .. } => drop(commands.drain(edit.steps_among(commands.len())?)),
            Edit::RemoveRow(row) if row == start.row as usize => return None,
            Edit::RemoveColumn(column) if column == start.column as usize => return None,
            _ => edit.apply_to(&mut map, &ROWS, &CELL)?,
        }
        match edit {
            Edit::RemoveRow(row) if row < start.row as usize => start.row -= 1,
            Edit::RemoveColumn(column) if column < start.column as usize => start.column -= 1,
            _ => {}
        }
        Some(Arc::new(Self { map, start, commands }))
    }

    fn simplifications(&self) -> Vec<Edit> {
        [Edit::step_removals(self.commands.len()), Edit::map_simplifications(&self.map, &CELL)]
            .concat()
    }
}
