//! A step's state as named values, so that two runs of one input can be compared value by value.

use serde::Serialize;

use crate::{Die, Face, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Observed {
    Row,
    Column,
    Top,
    Bottom,
    North,
    South,
    East,
    West,
    /// Clockwise quarter turns from north.
    Heading,
    /// The value of the cell under the die.
    Cell,
    /// Lines printed so far.
    Lines,
    /// What this step adds: B × C, or a die's best side.
    Score,
    Total,
}

impl From<Face> for Observed {
    fn from(face: Face) -> Self {
        [Self::Top, Self::Bottom, Self::North, Self::South, Self::East, Self::West][face as usize]
    }
}

/// Every step of an input has the same observations, in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Observation {
    pub name: Observed,
    /// In 2116, the first bottom of the tower that it belongs to.
    pub tower: Option<u8>,
    /// `None` where the step has no such value, as off the map or in a tower left untried.
    pub value: Option<i64>,
}

impl Observation {
    pub(crate) fn of(name: Observed, value: Option<i64>) -> Self {
        Self { name, tower: None, value }
    }

    /// The place and the faces of a die on a map.
    pub(crate) fn of_rolling(at: Point, die: Die) -> Vec<Self> {
        let values = [
            (Observed::Row, at.row),
            (Observed::Column, at.column),
            (Observed::Top, die.top.into()),
            (Observed::Bottom, die.bottom.into()),
            (Observed::North, die.north.into()),
            (Observed::South, die.south.into()),
            (Observed::East, die.east.into()),
            (Observed::West, die.west.into()),
        ];
        values.iter().map(|&(name, value)| Self::of(name, Some(value.into()))).collect()
    }
}
