//! What is special about the case on which a program crashes.

use serde::Serialize;
use tsify::Tsify;

use super::attempt::{Attempt, Case};
use crate::execution::Ending;
use crate::locator::trial::map_size;

/// With fewer runs that end normally, anything would seem special.
const FEWEST_OTHERS: usize = 3;
/// A recursion may make a few calls for each step or cell.
const CALLS_FOR_A_STEP: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    OneDie,
    OneCell,
    OneRow,
    OneColumn,
    Wide,
    Tall,
    NotSquare,
    Large,
}

impl Shape {
    fn fits(self, case: &Case) -> bool {
        let (rows, columns) = map_size(&case.run);
        match self {
            Self::OneDie => rows == 0 && case.run.steps() == 1,
            Self::OneCell => rows * columns == 1,
            Self::OneRow => rows == 1,
            Self::OneColumn => columns == 1,
            Self::Wide => columns > rows,
            Self::Tall => rows > columns,
            Self::NotSquare => rows != columns,
            Self::Large => case.is_large(),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recursion {
    /// How deep the calls were let go.
    pub limit: u64,
    /// One call for each step or each cell, whichever are more.
    pub depth: u64,
    /// The case is far too small to need the limit.
    pub is_endless: bool,
}

/// The shape that all the cases with this crash have, and most of the cases with that shape crash.
pub(super) fn shape<'a>(
    failure: &Attempt,
    ran: impl Iterator<Item = &'a Attempt>,
) -> Option<Shape> {
    use Shape::*;
    let (alike, others): (Vec<_>, Vec<_>) = ran.partition(|own| failure.fails_like(own, &[]));
    let others: Vec<_> = others.into_iter().filter(|own| own.ended(Ending::Finished)).collect();
    let count =
        |shape: Shape, among: &[&Attempt]| among.iter().filter(|own| shape.fits(&own.case)).count();
    let tells = |&shape: &Shape| {
        shape.fits(&failure.case)
            && count(shape, &alike) == alike.len()
            && count(shape, &others) < alike.len()
            && others.len() - count(shape, &others) >= FEWEST_OTHERS
    };
    // The narrower come first.
    [OneDie, OneCell, OneRow, OneColumn, Wide, Tall, NotSquare, Large]
        .into_iter()
        .find(tells)
        .filter(|_| failure.ended(Ending::Crashed))
}

pub(super) fn recursion(Attempt { case, execution, .. }: &Attempt) -> Option<Recursion> {
    let limit = execution.error.as_ref()?.depth_limit?;
    let (rows, columns) = map_size(&case.run);
    let depth = case.run.steps().max((rows * columns) as u64);
    Some(Recursion { limit, depth, is_endless: depth.saturating_mul(CALLS_FOR_A_STEP) < limit })
}
