//! The one die that all problems share. It is known by the value on each side:
//!
//! ```text
//!         north
//!   west   top   east
//!         south
//!         bottom
//! ```

use serde::{Deserialize, Serialize};

use crate::Direction;

/// A side of the die, named for where it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Face {
    Top,
    Bottom,
    North,
    South,
    East,
    West,
}

/// A quarter turn: a roll over an edge, or a spin as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    North,
    East,
    South,
    West,
    Clockwise,
    Anticlockwise,
}

impl Motion {
    /// The side whose value each side receives, in the order of [`Face`].
    #[inline(always)]
    pub fn sources(self) -> &'static [Face; 6] {
        use Face::*;
        const SOURCES: [[Face; 6]; 6] = [
            [South, North, Top, Bottom, East, West],
            [West, East, North, South, Top, Bottom],
            [North, South, Bottom, Top, East, West],
            [East, West, North, South, Bottom, Top],
            [Top, Bottom, West, East, North, South],
            [Top, Bottom, East, West, South, North],
        ];
        &SOURCES[self as usize]
    }
}

impl From<Direction> for Motion {
    #[inline(always)]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::North,
            Direction::East => Self::East,
            Direction::South => Self::South,
            Direction::West => Self::West,
        }
    }
}

/// The value on each side of a die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Die {
    pub top: u8,
    pub bottom: u8,
    pub north: u8,
    pub south: u8,
    pub east: u8,
    pub west: u8,
}

impl Die {
    /// The die after a quarter turn.
    #[inline(always)]
    pub fn moved(self, motion: Motion) -> Self {
        // As one number, the values stay in a register.
        let values = u64::from_le_bytes([
            self.top,
            self.bottom,
            self.north,
            self.south,
            self.east,
            self.west,
            0,
            0,
        ]);
        let sources = motion.sources();
        let value = |face: Face| (values >> (8 * sources[face as usize] as u8)) as u8;
        Self {
            top: value(Face::Top),
            bottom: value(Face::Bottom),
            north: value(Face::North),
            south: value(Face::South),
            east: value(Face::East),
            west: value(Face::West),
        }
    }

    #[inline(always)]
    pub(crate) fn moved_if(self, motion: Option<Motion>) -> Self {
        match motion {
            Some(motion) => self.moved(motion),
            None => self,
        }
    }
}
