//! What is found, as data for the page and the command to word.

use serde::Serialize;

use crate::{Direction, Face};

/// What a wrong value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Quantity {
    Row,
    Column,
    Top,
    Bottom,
    North,
    South,
    East,
    West,
    Heading,
    /// A cell of the map.
    Cell,
    /// The size of the die's region.
    Region,
    Score,
    Total,
}

impl From<Face> for Quantity {
    fn from(face: Face) -> Self {
        [Self::Top, Self::Bottom, Self::North, Self::South, Self::East, Self::West][face as usize]
    }
}

/// In the order that a step settles them, so that a cause is named before its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Position,
    Die,
    /// This and `top` are 2116's.
    Bottom,
    Top,
    Map,
    Cell,
    Region,
    Score,
    Total,
    Heading,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Match {
    pub role: Role,
    /// As the program writes them (`dice[3]`), or `#3` for the third value that a step prints.
    pub variables: Vec<String>,
}

/// The ways that a heading's codes stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Headings {
    pub found: Option<Direction>,
    pub expected: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WrongValue {
    pub step: usize,
    /// In 2116, the tower's first bottom.
    pub tower: Option<u8>,
    pub variable: String,
    pub observed: Quantity,
    /// Both in the program's own terms: counted from 1 if it does so, and a heading as its code.
    pub found: String,
    pub expected: String,
    pub headings: Option<Headings>,
    /// The line of a traced program that last wrote the variable.
    pub line: Option<usize>,
    /// That line ran in an earlier step: this step should have changed the variable, and did not.
    pub stale: bool,
    /// The line of the output that holds a printed value, from 1.
    pub output_line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FirstWrong {
    /// A variable, or a printed value, leaves what it stands for.
    Value(WrongValue),
    /// The output is right on the steps before this one. The cause may lie earlier.
    Output { step: usize, tower: Option<u8> },
    /// Every tower built is right, but this one, which gives the answer, is never built.
    Untried { step: usize, tower: Option<u8> },
    /// The steps before this one are right, and the program did not complete it.
    Stopped { step: usize, tower: Option<u8> },
}

impl FirstWrong {
    pub fn step(&self) -> usize {
        match *self {
            Self::Value(WrongValue { step, .. })
            | Self::Output { step, .. }
            | Self::Untried { step, .. }
            | Self::Stopped { step, .. } => step,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OwnFaces {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bottom: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub north: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub south: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub east: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub west: Option<i64>,
}

/// What the program holds after a step, in the engine's terms, as far as it was matched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OwnState {
    pub step: usize,
    pub tower: Option<u8>,
    /// Counted from 0, and perhaps off the map.
    pub row: Option<i64>,
    pub column: Option<i64>,
    pub faces: OwnFaces,
    pub heading: Option<Direction>,
    pub score: Option<i64>,
    pub total: Option<i64>,
    /// The cells in which its map is not the true one. `None` where it holds no map.
    pub strays: Option<Vec<OwnCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OwnCell {
    pub row: usize,
    pub column: usize,
    pub value: i64,
}

impl OwnState {
    /// Where a number is kept; `None` for a quantity that is not drawn, or is no number.
    pub(super) fn slot(&mut self, quantity: Quantity) -> Option<&mut Option<i64>> {
        Some(match quantity {
            Quantity::Row => &mut self.row,
            Quantity::Column => &mut self.column,
            Quantity::Top => &mut self.faces.top,
            Quantity::Bottom => &mut self.faces.bottom,
            Quantity::North => &mut self.faces.north,
            Quantity::South => &mut self.faces.south,
            Quantity::East => &mut self.faces.east,
            Quantity::West => &mut self.faces.west,
            Quantity::Score => &mut self.score,
            Quantity::Total => &mut self.total,
            Quantity::Heading | Quantity::Cell | Quantity::Region => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Located {
    pub first_wrong: Option<FirstWrong>,
    pub matches: Vec<Match>,
    /// By tower, then step. A step that the program did not reach or print has none.
    pub states: Vec<OwnState>,
}
