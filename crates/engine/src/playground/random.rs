//! Inputs made from a seed. Links carry the seed alone, so every draw here is frozen.

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::grid::Grid;
use crate::reader::Limit;

/// 2116 has no map, and its rows and columns are 0. Codetree's map takes its side from the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
    pub steps: u64,
}

impl Size {
    pub(crate) const fn original(side: &Limit, steps: &Limit) -> Self {
        Self::square(*side.original.end(), *steps.original.end())
    }

    pub(crate) const fn accepted(side: &Limit, steps: &Limit) -> Self {
        Self::square(*side.accepted.end(), *steps.accepted.end())
    }

    pub(crate) const fn square(side: u64, steps: u64) -> Self {
        Self { rows: side as usize, columns: side as usize, steps }
    }

    pub(crate) fn clamped(self, min: Self, max: Self) -> Self {
        Self {
            rows: self.rows.max(min.rows).min(max.rows),
            columns: self.columns.max(min.columns).min(max.columns),
            steps: self.steps.max(min.steps).min(max.steps),
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SizeRange {
    pub min: Size,
    pub max: Size,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Recipe {
    pub problem: Problem,
    pub size: Size,
    pub seed: u32,
}

/// The sizes that [`random_input`] makes.
pub fn size_range(problem: Problem) -> SizeRange {
    SizeRange { min: problem.definition().smallest, max: problem.definition().largest }
}

/// `None` where the size is outside [`size_range`].
pub fn random_input(Recipe { problem, size, seed }: Recipe) -> Option<String> {
    let SizeRange { min, max } = size_range(problem);
    let fits = size.clamped(min, max) == size;
    fits.then(|| (problem.definition().random)(size, &mut Random::new(seed)).write())
}

/// SplitMix64. A library's generator could change its sequence in an update.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((((bits ^ (bits >> 31)) >> 32) * bound as u64) >> 32) as usize
    }

    pub fn values(&mut self, count: usize, low: u8, high: u8) -> Vec<u8> {
        (0..count).map(|_| low + self.below(usize::from(high - low) + 1) as u8).collect()
    }

    pub fn grid(&mut self, Size { rows, columns, .. }: Size, low: u8, high: u8) -> Grid {
        Grid { rows, columns, cells: self.values(rows * columns, low, high) }
    }
}
