//! The breadth-first search that a learner's program runs to count a region.

use serde::Serialize;

use crate::grid::Grid;
use crate::{Direction, Point};

/// A search is for watching, and no stage shows more cells than this.
const MOST_CELLS: usize = 2500;

/// The order of `dx` and `dy` in the solutions that the page shows.
const NEIGHBOURS: [Direction; 4] =
    [Direction::East, Direction::South, Direction::West, Direction::North];

/// A cell as it leaves the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Visit {
    pub at: Point,
    /// How many cells are marked once this one's neighbours have joined the queue.
    pub marked: usize,
}

/// Cells leave the queue in the order they joined it, so the queue after visit `i` is the
/// visits from `i + 1` up to `marked`.
pub(super) fn search(map: &Grid, start: Point) -> Vec<Visit> {
    let mut is_marked = vec![false; map.cells.len()];
    is_marked[map.offset(start)] = true;
    let mut visits = vec![Visit { at: start, marked: 0 }];
    let mut front = 0;
    while front < visits.len() {
        for direction in NEIGHBOURS {
            let at = visits[front].at.towards(direction);
            let joins = map.contains(at) && map[at] == map[start] && !is_marked[map.offset(at)];
            if joins && visits.len() < MOST_CELLS {
                is_marked[map.offset(at)] = true;
                visits.push(Visit { at, marked: 0 });
            }
        }
        visits[front].marked = visits.len();
        front += 1;
    }
    visits
}
