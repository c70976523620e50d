//! The rules of 23288, one to a method. A mistake replaces one method.

use std::cmp::Ordering;

use serde::Serialize;

use super::input::Edition;
use crate::grid::Grid;
use crate::{Die, Direction, Motion, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct State {
    pub at: Point,
    pub heading: Direction,
    pub die: Die,
}

/// Top × north × heading. Two adjacent faces fix the other four.
pub(super) const POSES: usize = 6 * 6 * 4;

impl State {
    /// The die and the heading as one number below `POSES`.
    pub(super) fn pose(&self) -> usize {
        usize::from((self.die.top - 1) * 6 + self.die.north - 1) * 4 + self.heading as usize
    }
}

/// A change of heading. The values are clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Straight = 0,
    Clockwise = 1,
    Anticlockwise = 3,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MoveEvent {
    pub before: State,
    pub bounced: bool,
    pub travel: Direction,
    pub tumble: Option<Motion>,
    /// The state on landing, before the turn.
    pub landed: State,
    pub cell: u8,
    pub region_size: u32,
    pub score: u32,
    /// The number that the bottom was compared with.
    pub compared: u32,
    pub turn: Turn,
    pub spin: Option<Motion>,
    pub after: State,
}

/// Where the die goes, which way its faces roll, and the heading it then turns from.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub travel: Direction,
    pub roll: Direction,
    pub heading: Direction,
}

impl Course {
    pub fn along(direction: Direction) -> Self {
        Self { travel: direction, roll: direction, heading: direction }
    }
}

pub(crate) trait Rules: Sync {
    fn first_die(&self, edition: Edition) -> Die {
        let (north, south) = match edition {
            Edition::Original => (2, 5),
            Edition::Codetree => (5, 2),
        };
        Die { top: 1, bottom: 6, north, south, east: 3, west: 4 }
    }

    fn bounce(&self, heading: Direction) -> Course {
        Course::along(heading.reversed())
    }

    fn tumble(&self, roll: Direction) -> Option<Motion> {
        Some(roll.into())
    }

    fn region_size(&self, cells: u32) -> u32 {
        cells
    }

    /// The number that the bottom is compared with.
    fn compared(&self, cell: u8, _score: u32) -> u32 {
        cell.into()
    }

    fn turn(&self, bottom_to_cell: Ordering) -> Turn {
        match bottom_to_cell {
            Ordering::Greater => Turn::Clockwise,
            Ordering::Less => Turn::Anticlockwise,
            Ordering::Equal => Turn::Straight,
        }
    }

    /// The die itself does not turn with the heading.
    fn spin(&self, _turn: Turn) -> Option<Motion> {
        None
    }
}

#[inline(always)]
pub(crate) fn score(cell: u8, region_size: u32) -> u32 {
    u32::from(cell) * region_size
}

/// One move. `size_at` gives the size of the region at an offset.
pub(super) fn advance(
    rules: &dyn Rules,
    map: &Grid,
    size_at: &mut dyn FnMut(usize) -> u32,
    before: State,
) -> MoveEvent {
    let bounced = !map.contains(before.at.towards(before.heading));
    let course = if bounced { rules.bounce(before.heading) } else { Course::along(before.heading) };
    let (travel, tumble) = (course.travel, rules.tumble(course.roll));
    let at = before.at.towards(travel);
    let landed = State { at, heading: course.heading, die: before.die.moved_if(tumble) };

    let cell = map[at];
    let region_size = rules.region_size(size_at(map.offset(at)));
    let score = score(cell, region_size);

    let compared = rules.compared(cell, score);
    let turn = rules.turn(u32::from(landed.die.bottom).cmp(&compared));
    let spin = rules.spin(turn);
    let heading = landed.heading.turned_clockwise(turn as usize);
    let after = State { at, heading, die: landed.die.moved_if(spin) };
    MoveEvent {
        before,
        bounced,
        travel,
        tumble,
        landed,
        cell,
        region_size,
        score,
        compared,
        turn,
        spin,
        after,
    }
}

pub(crate) struct Right;

impl Rules for Right {}
