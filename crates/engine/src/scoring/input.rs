//! `N M K` and N rows of M cells; in the Codetree edition, `n K` and n rows of n.

use std::sync::Arc;

use crate::Field;
use crate::definition::{SharedInput, ValidInput, push_rows};
use crate::grid::Grid;
use crate::playground::Edit;
use crate::reader::{Limit, Refusal, Source};

pub(super) const ROWS: Limit = Limit { field: Field::Rows, original: 2..=20, accepted: 2..=1000 };
pub(super) const MOVES: Limit =
    Limit { field: Field::Moves, original: 1..=1000, accepted: 0..=10u64.pow(15) };
const COLUMNS: Limit = Limit { field: Field::Columns, ..ROWS };
const SIDE: Limit = Limit { field: Field::Side, ..ROWS };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edition {
    Original,
    Codetree,
}

impl Edition {
    pub const fn cell(self) -> Limit {
        let highest = if matches!(self, Self::Codetree) { 6 } else { 9 };
        Limit { field: Field::Cell, original: 1..=highest, accepted: 0..=99 }
    }
}

#[derive(Clone)]
pub(super) struct Input {
    pub edition: Edition,
    pub map: Grid,
    pub moves: u64,
}

pub(super) fn read(edition: Edition, source: &mut Source) -> Result<SharedInput, Refusal> {
    let (rows, columns, moves) = match edition {
        Edition::Original => {
            (source.field(0, &ROWS)?, source.field(1, &COLUMNS)?, source.field(2, &MOVES)?)
        }
        Edition::Codetree => {
            let side = source.field(0, &SIDE)?;
            (side, side, source.field(1, &MOVES)?)
        }
    };
    source.announce((rows * columns) as usize)?;
    let map = source.grid(rows as usize, columns as usize, &edition.cell())?;
    Ok(Arc::new(Input { edition, map, moves }))
}

impl ValidInput for Input {
    fn write(&self) -> String {
        let Self { edition, map, moves } = self;
        let mut text = match edition {
            Edition::Original => format!("{} {} {moves}\n", map.rows, map.columns),
            Edition::Codetree => format!("{} {moves}\n", map.rows),
        };
        push_rows(&mut text, &map.cells, map.columns);
        text
    }

    fn edited(&self, edit: Edit) -> Option<SharedInput> {
        let Self { edition, mut map, mut moves } = self.clone();
        let square = edition == Edition::Codetree;
        let mut apply = |edit: Edit| edit.apply_to(&mut map, &ROWS, &edition.cell());
        match edit {
            Edit::RemoveSteps { count, .. } => moves = moves.checked_sub(count as u64)?,
            Edit::RemoveRow(index) | Edit::RemoveColumn(index) if square => {
                apply(Edit::RemoveRow(index))?;
                apply(Edit::RemoveColumn(index))?;
            }
            _ => apply(edit)?,
        }
        Some(Arc::new(Self { edition, map, moves }))
    }

    fn simplifications(&self) -> Vec<Edit> {
        // Moves are all alike, so it only matters how many are removed.
        let mut edits = Edit::step_removals(self.moves.min(*MOVES.original.end()) as usize);
        edits.retain(|edit| matches!(edit, Edit::RemoveSteps { from: 0, .. }));
        [edits, Edit::map_simplifications(&self.map, &self.edition.cell())].concat()
    }
}
