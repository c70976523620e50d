//! Notices when a walk repeats itself, by remembering only its states on the map's edge.
//!
//! Away from a wall a move can be undone in just one way, so two paths can only merge at a wall.
//! The walk starts in a corner, and so its cycle always passes over the edge: 4,000 cells need
//! watching on the largest map, not a million.

use super::rules::{POSES, State};
use crate::grid::Grid;

const NEVER: u32 = 0;

pub(super) struct EdgeVisits {
    rows: usize,
    columns: usize,
    /// Each is stored plus one, which leaves 0 for `NEVER`.
    steps: Vec<u32>,
}

impl EdgeVisits {
    pub fn new(map: &Grid) -> Self {
        let steps = vec![NEVER; 2 * (map.rows + map.columns) * POSES];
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

        let slot = &mut self.steps[cell * POSES + state.pose()];
        let earlier = std::mem::replace(slot, step as u32 + 1);
        (earlier != NEVER).then(|| u64::from(earlier - 1))
    }
}
