//! The rules of 14499, one to a method. A mistake replaces one method.

use serde::Serialize;

use crate::grid::Grid;
use crate::{Die, Direction, Motion, Point};

/// Commands 1 to 4.
pub(super) const DIRECTIONS: [Direction; 4] =
    [Direction::East, Direction::West, Direction::North, Direction::South];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Transfer {
    ToCell,
    ToBottom,
}

/// What passed between the bottom face and the cell it landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Exchange {
    pub transfer: Option<Transfer>,
    pub cell_before: u8,
    pub cell: u8,
    pub bottom: u8,
}

/// What one command did, and where it left the die.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub at: Point,
    pub die: Die,
    pub tumble: Option<Motion>,
    pub exchange: Option<Exchange>,
    pub prints: bool,
}

impl Effect {
    #[inline(always)]
    pub fn idle(at: Point, die: Die) -> Self {
        Self { at, die, tumble: None, exchange: None, prints: false }
    }
}

/// What the bottom face and its cell hold once the die has landed.
#[inline(always)]
pub fn exchange(cell: u8, bottom: u8) -> Exchange {
    // Whether a cell is 0 is as good as random, so a branch on it costs more than all the rest.
    let copied = bottom * u8::from(cell == 0);
    let transfer = Some(if cell == 0 { Transfer::ToCell } else { Transfer::ToBottom });
    Exchange { transfer, cell_before: cell, cell: copied, bottom: cell + copied }
}

pub(super) trait Rules: Sync {
    fn start(&self, x: i32, y: i32) -> Point {
        Point { row: x, column: y }
    }

    #[inline(always)]
    fn direction(&self, command: u8) -> Direction {
        DIRECTIONS[usize::from(command - 1)]
    }

    /// How the faces move when the die travels.
    #[inline(always)]
    fn tumble(&self, direction: Direction) -> Option<Motion> {
        Some(direction.into())
    }

    #[inline(always)]
    fn exchange(&self, cell: u8, bottom: u8) -> Exchange {
        exchange(cell, bottom)
    }

    /// A command that would leave the map is ignored.
    #[inline(always)]
    fn at_wall(&self, at: Point, die: Die, _direction: Direction) -> Effect {
        Effect::idle(at, die)
    }
}

/// One command. `found` is the value of the cell that it leads to, where `map` no longer shows that.
#[inline(always)]
pub(super) fn obey(
    rules: &(impl Rules + ?Sized),
    map: &Grid,
    found: Option<u8>,
    before: Effect,
    command: u8,
) -> Effect {
    let direction = rules.direction(command);
    let at = before.at.towards(direction);
    if !map.contains(at) {
        return rules.at_wall(before.at, before.die, direction);
    }
    let tumble = rules.tumble(direction);
    let mut die = before.die.moved_if(tumble);
    let exchange = rules.exchange(found.unwrap_or(map[at]), die.bottom);
    die.bottom = exchange.bottom;
    Effect { at, die, tumble, exchange: Some(exchange), prints: true }
}

pub(super) struct Right;

impl Rules for Right {}
