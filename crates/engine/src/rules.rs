//! The right rules one at a time, to be applied to a state that no true run need ever reach.
//!
//! This module exists for crates/judge. It is not part of the public API and may change freely.

use crate::grid::Grid;
use crate::scoring::regions::Regions;
use crate::scoring::rules::{self as scoring, Rules as _};
use crate::stacking::rules::{self as stacking, Rules as _};
use crate::{Direction, Patch, Point, Run, Step, Window};

pub use crate::copying::rules::exchange;

/// The map after a step, where the problem has one.
pub fn map(run: &Run, step: u64, window: Window) -> Option<Patch> {
    match run.step(step, window) {
        Step::Copying(step) => Some(step.map),
        Step::Scoring(step) => Some(step.map),
        Step::Stacking(_) => None,
    }
}

pub fn neighbour(at: Point, direction: Direction) -> Point {
    at.towards(direction)
}

/// 23288: the way that a die goes when there is a wall ahead.
pub fn bounced(heading: Direction) -> Direction {
    scoring::Right.bounce(heading).travel
}

/// 23288: the heading once the bottom has been compared with the cell.
pub fn turned(heading: Direction, bottom: i64, cell: i64) -> Direction {
    heading.turned_clockwise(scoring::Right.turn(bottom.cmp(&cell)) as usize)
}

/// 23288: what each cell of a whole map scores, row by row.
pub fn scores(map: &Patch) -> Vec<u32> {
    let grid = Grid { rows: map.rows, columns: map.columns, cells: map.values.clone() };
    let mut regions = Regions::unseen(&grid);
    let cells = grid.cells.iter().enumerate();
    cells.map(|(offset, &cell)| scoring::score(cell, regions.search(&grid, offset))).collect()
}

/// 2116: the value opposite `value` on the die whose faces A to F are `net`.
pub fn opposite(net: [u8; 6], value: u8) -> Option<u8> {
    let die = stacking::Right.fold(net);
    let pairs = [(die.top, die.bottom), (die.north, die.south), (die.east, die.west)];
    let mut both_ways = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    both_ways.find(|pair| pair.0 == value).map(|pair| pair.1)
}

/// 2116: what a die adds to its tower. Both values are from 1 to 6.
pub fn best_side(bottom: u8, top: u8) -> u8 {
    stacking::Right.best_side(bottom, top)
}
