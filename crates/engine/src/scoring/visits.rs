//! Notices when a walk repeats itself, by remembering only its states on the map's edge.
//!
//! Away from a wall a move can be undone in just one way, so two paths can only merge at a wall.
//! The walk starts in a corner, and so its cycle always passes over the edge: 4,000 cells need
//! watching on the largest map, not a million.

use super::rules::State;
use crate::grid::Grid;

/// Heading × top × north. Two adjacent faces fix the other four.
const STATES_PER_CELL: usize = 4 * 6 * 6;
const NEVER: u32 = u32::MAX;

pub(super) struct EdgeVisits {
    rows: usize,
    columns: usize,
    steps: Vec<u32>,
}

impl EdgeVisits {
    pub fn new(map: &Grid) -> Self {
        let steps = vec![NEVER; 2 * (map.rows + map.columns) * STATES_PER_CELL];
        Self { rows: map.rows, columns: map.columns, steps }
    }

    /// Records `state`, and gives the earlier step that had the same one.
    #[inline(always)]
    pub fn record(&mut self, state: &State, step: u64) -> Option<u64> {
        let (row, column) = (state.at.row as usize, state.at.column as usize);
        let cell = if row == 0 || row == self.rows - 1 {
            2 * column + usize::from(row == 0)
        } else if column == 0 || column == self.columns - 1 {
            2 * (self.columns + row) + usize::from(column == 0)
        } else {
            return None;
        };
        let pose = usize::from((state.die.top - 1) * 6 + state.die.north - 1);
        let slot = &mut self.steps[cell * STATES_PER_CELL + pose * 4 + state.heading as usize];
        let earlier = std::mem::replace(slot, step as u32);
        (earlier != NEVER).then_some(earlier.into())
    }
}
