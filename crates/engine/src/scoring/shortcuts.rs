//! Speeds up a long walk by remembering what the right rules did.
//!
//! Away from the walls, the heading and the die after a move depend only on those before it and on
//! the cell's value. Each such move is played by the rules once, and looked up from then on.

use super::regions::Regions;
use super::rules::{MoveEvent, POSES, State, score};
use crate::grid::Grid;
use crate::{Direction, Point};

/// Stands for the value of a cell on the map's edge. No move onto it is ever remembered.
const EDGE: u8 = 127;
const VALUES: usize = EDGE as usize + 1;
const UNKNOWN: u8 = u8::MAX;

pub(super) struct Shortcuts {
    map: Grid,
    /// For each pose and each value ahead, the pose after the move.
    poses_after: Vec<u8>,
    /// A state with each pose that a move has led to.
    states: [State; POSES],
    /// How far each heading moves among the map's cells.
    strides: [isize; 4],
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
        let mut strides = [0; 4];
        for (quarters, stride) in strides.iter_mut().enumerate() {
            let ahead = Point::default().towards(Direction::North.turned_clockwise(quarters));
            *stride = ahead.row as isize * columns as isize + ahead.column as isize;
        }
        Self { map, poses_after: vec![UNKNOWN; POSES * VALUES], states: [start; POSES], strides }
    }

    pub fn remember(&mut self, event: &MoveEvent) {
        if !event.bounced {
            let after = event.after.pose();
            self.poses_after[event.before.pose() * VALUES + usize::from(event.cell)] = after as u8;
            self.states[after] = event.after;
        }
    }

    /// Makes up to `most` remembered moves, none from or onto the edge, and gives their count.
    #[inline(never)]
    pub fn follow_batch(
        &self,
        regions: &Regions,
        state: &mut State,
        total: &mut u64,
        most: u32,
    ) -> u32 {
        let (cells, poses_after) = (self.map.cells.as_slice(), self.poses_after.as_slice());
        let mut offset = self.map.offset(state.at);
        if cells[offset] == EDGE {
            return 0;
        }
        let (labels, sizes) = regions.tables();
        let mut pose = state.pose();
        let (mut moves, mut gained) = (0, 0);
        while moves < most {
            let ahead = offset.wrapping_add_signed(self.strides[pose % 4]);
            let cell = cells[ahead];
            let after = poses_after[pose * VALUES + usize::from(cell)];
            if after == UNKNOWN {
                break;
            }
            offset = ahead;
            pose = usize::from(after);
            gained += u64::from(score(cell, sizes[labels[offset] as usize]));
            moves += 1;
        }
        if moves > 0 {
            *state = State { at: self.map.point(offset), ..self.states[pose] };
            *total += gained;
        }
        moves
    }
}
