//! Speeds up a long walk by remembering what the right rules did.
//!
//! Away from the walls, the heading and the die after a move depend only on those before it and on
//! the cell's value. Each such move is played by the rules once, and looked up from then on.

use super::regions::{Regions, UNSEEN};
use super::rules::{MoveEvent, POSES, State, score};
use crate::Point;
use crate::grid::Grid;

/// Stands for the value of a cell on the map's edge. No move onto it is ever remembered.
const EDGE: u8 = 127;
const VALUES: usize = EDGE as usize + 1;

/// How a remembered move leaves the die.
#[derive(Clone, Copy)]
struct Shortcut {
    /// Where the shortcuts for its new pose begin.
    table: u16,
    /// How far its next move goes among the map's cells; 0 while the move is not known.
    stride: i16,
}

pub(super) struct Shortcuts {
    map: Grid,
    /// For each pose, a table by the value ahead.
    shortcuts: Vec<Shortcut>,
    /// A state with each pose that a move has led to.
    states: [State; POSES],
}

impl Shortcuts {
    pub fn new(map: &Grid, start: State) -> Self {
        let mut map = map.clone();
        let (rows, columns) = (map.rows, map.columns);
        for (row, cells) in map.cells.chunks_mut(columns).enumerate() {
            cells[0] = EDGE;
            cells[columns - 1] = EDGE;
            if row == 0 || row == rows - 1 {
                cells.fill(EDGE);
            }
        }
        let shortcuts = vec![Shortcut { table: 0, stride: 0 }; POSES * VALUES];
        Self { map, shortcuts, states: [start; POSES] }
    }

    fn leading_to(&self, state: &State) -> Shortcut {
        let ahead = Point::default().towards(state.heading);
        let stride = ahead.row * self.map.columns as i32 + ahead.column;
        Shortcut { table: (state.pose() * VALUES) as u16, stride: stride as i16 }
    }

    pub fn remember(&mut self, event: &MoveEvent) {
        if !event.bounced {
            let index = event.before.pose() * VALUES + usize::from(event.cell);
            self.shortcuts[index] = self.leading_to(&event.after);
            self.states[event.after.pose()] = event.after;
        }
    }

    /// Makes up to `most` remembered moves, and gives their count. None touches the edge or a new region.
    #[inline(never)]
    pub fn follow_batch(
        &self,
        regions: &Regions,
        state: &mut State,
        total: &mut u64,
        most: u32,
    ) -> u32 {
        let (cells, shortcuts) = (self.map.cells.as_slice(), self.shortcuts.as_slice());
        let mut offset = self.map.offset(state.at);
        if cells[offset] == EDGE {
            return 0;
        }
        let (labels, sizes) = (regions.labels.as_slice(), regions.sizes.as_slice());
        let mut last = self.leading_to(state);
        let (mut moves, mut gained) = (0, 0);
        while moves < most {
            let ahead = offset.wrapping_add_signed(last.stride.into());
            let cell = cells[ahead];
            let next = shortcuts[usize::from(last.table) + usize::from(cell)];
            if next.stride == 0 || labels[ahead] == UNSEEN {
                break;
            }
            offset = ahead;
            last = next;
            gained += u64::from(score(cell, sizes[labels[offset] as usize]));
            moves += 1;
        }
        if moves > 0 {
            *state = State {
                at: self.map.point(offset),
                ..self.states[usize::from(last.table) / VALUES]
            };
            *total += gained;
        }
        moves
    }
}
