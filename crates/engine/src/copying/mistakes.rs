//! Mistakes in 14499. The ids are public: links use them.

use super::rules::{Effect, Exchange, Right, Rules, Transfer, exchange};
use crate::{Die, Direction, Motion, Point};

pub(super) static ALL: [(&str, &dyn Rules); 10] = [
    ("xy-swapped", &XySwapped),
    ("north-south-codes", &NorthSouthCodes),
    ("cell-not-cleared", &CellNotCleared),
    ("no-copy-to-cell", &NoCopyToCell),
    ("face-cleared", &FaceCleared),
    ("bottom-always-overwritten", &BottomAlwaysOverwritten),
    ("prints-when-blocked", &PrintsWhenBlocked),
    ("rolls-when-blocked", &RollsWhenBlocked),
    ("leaves-map", &LeavesMap),
    ("slides", &Slides),
];

struct XySwapped;
impl Rules for XySwapped {
    fn start(&self, x: i32, y: i32) -> Point {
        Point { row: y, column: x }
    }
}

struct NorthSouthCodes;
impl Rules for NorthSouthCodes {
    fn direction(&self, command: u8) -> Direction {
        let direction = Right.direction(command);
        if command >= 3 { direction.reversed() } else { direction }
    }
}

struct CellNotCleared;
impl Rules for CellNotCleared {
    fn exchange(&self, cell: u8, bottom: u8) -> Exchange {
        let right = exchange(cell, bottom);
        if cell == 0 { right } else { Exchange { cell, ..right } }
    }
}

struct NoCopyToCell;
impl Rules for NoCopyToCell {
    fn exchange(&self, cell: u8, bottom: u8) -> Exchange {
        let right = exchange(cell, bottom);
        if cell == 0 { Exchange { transfer: None, cell, ..right } } else { right }
    }
}

struct FaceCleared;
impl Rules for FaceCleared {
    fn exchange(&self, cell: u8, bottom: u8) -> Exchange {
        let right = exchange(cell, bottom);
        if cell == 0 { Exchange { bottom: 0, ..right } } else { right }
    }
}

struct BottomAlwaysOverwritten;
impl Rules for BottomAlwaysOverwritten {
    fn exchange(&self, cell: u8, _bottom: u8) -> Exchange {
        Exchange { transfer: Some(Transfer::ToBottom), cell_before: cell, cell, bottom: cell }
    }
}

struct PrintsWhenBlocked;
impl Rules for PrintsWhenBlocked {
    fn at_wall(&self, at: Point, die: Die, _direction: Direction) -> Effect {
        Effect { prints: true, ..Effect::idle(at, die) }
    }
}

struct RollsWhenBlocked;
impl Rules for RollsWhenBlocked {
    fn at_wall(&self, at: Point, die: Die, direction: Direction) -> Effect {
        let tumble = self.tumble(direction);
        Effect { tumble, ..Effect::idle(at, die.moved_if(tumble)) }
    }
}

struct LeavesMap;
impl Rules for LeavesMap {
    fn at_wall(&self, at: Point, die: Die, direction: Direction) -> Effect {
        Effect::idle(at.towards(direction), die)
    }
}

struct Slides;
impl Rules for Slides {
    fn tumble(&self, _direction: Direction) -> Option<Motion> {
        None
    }
}
