//! The one rule that scores every reading, and every chance and threshold. Scores are in nats.
//!
//! ```text
//! a hit         earns ln(1 / its chance), unless doing nothing would have hit too
//! a miss        costs MISS
//! a series      is scaled down to earn at most SERIES, and costs FAULT if it has any miss
//! a reading     costs ROLE for each role that it fills, and UNUSUAL for each unusual decoder
//! ```

use super::check::{Check, Series};

const MISS: f64 = 0.6;
/// A program repeats itself, so its hundredth hit says less than its first.
const SERIES: f64 = 30.0;
const FAULT: f64 = 6.0;
pub(crate) const ROLE: f64 = 6.0;
pub(crate) const UNUSUAL: f64 = 3.0;
/// Among a trace's many columns, some fit this well by chance.
pub(crate) const ACCEPTED: f64 = 30.0;
/// A reading this close to the best one is its rival, as one with an unusual decoder must be.
pub(crate) const MARGIN: f64 = UNUSUAL + 1.0;
/// A reading this far behind is not tried with further roles.
pub(crate) const HOPELESS: f64 = 70.0;
/// A rule is called right after this many hits that doing nothing would have missed.
pub(crate) const CONVINCING_HITS: usize = 4;
/// Runs that crash within so few steps in all do not show which rule is whose.
pub(crate) const FEW_STEPS: usize = 30;
/// `x` and `y` are declared with at most one variable between them.
pub(crate) const NEAR_COLUMNS: usize = 2;
/// In C++, a variable that has no value yet holds any number, mostly above this.
pub(crate) const GARBAGE: i64 = 1000;

/// How often a column that has nothing to do with a check would hit.
pub(crate) mod chance {
    pub const CERTAIN: f64 = 1.0;
    pub const NEARLY_CERTAIN: f64 = 0.9;
    pub const LIKELY: f64 = 0.75;
    pub const EVEN: f64 = 0.5;
    pub const SIDE: f64 = 0.3;
    pub const ONE_OF_FOUR: f64 = 0.25;
    pub const FACE: f64 = 0.2;
    pub const ONE_OF_SIX: f64 = 0.17;
    pub const CELL: f64 = 0.1;
    pub const ANSWER: f64 = 0.05;
}

/// How many readings go on after a role, and how many candidates a role offers to each.
pub(crate) mod beam {
    pub const USUAL: usize = 16;
    pub const AXES: usize = 12;
    pub const POSITIONS: usize = 28;
    pub const MAP_CANDIDATES: usize = 2;
    pub const MAPS: usize = 10;
    pub const CODE_SETS: usize = 2;
    pub const HEADING_CANDIDATES: usize = 6;
    pub const FACE_COLUMNS: usize = 64;
    pub const PARTIAL_LABELLINGS: usize = 64;
    pub const LABELLINGS: usize = 24;
    pub const DICE: usize = 12;
    pub const BOTTOMS: usize = 3;
    pub const TOPS: usize = 6;
    pub const PAIRS_OF_ENDS: usize = 8;
    pub const TOTAL_CANDIDATES: usize = 2;
}

/// What a labelling of faces earns in each roll, as a value passes from column to column or fails to.
pub(crate) mod transfer {
    pub const PASSED: i32 = 2;
    pub const FAILED: i32 = -1;
    /// However often it shows, a fault is one fault.
    pub const WORST: i32 = -4;
    /// Of the best labelling's fit, what another needs.
    pub const RIVAL: f64 = 0.5;
}

/// A least part of some items, as so many in twelve.
#[derive(Clone, Copy)]
pub(crate) struct Share(usize);

pub(crate) const SOME: Share = Share(3);
pub(crate) const MANY: Share = Share(4);
pub(crate) const HALF: Share = Share(6);
pub(crate) const MOST: Share = Share(8);
pub(crate) const NEARLY_ALL: Share = Share(9);

impl Share {
    /// Any share of no items holds.
    pub fn of<T>(self, items: impl IntoIterator<Item = T>, is: impl Fn(T) -> bool) -> bool {
        let (mut part, mut whole) = (0, 0);
        for item in items {
            part += usize::from(is(item));
            whole += 1;
        }
        12 * part >= self.0 * whole
    }
}

fn series_score(series: &Series) -> f64 {
    let count = |is: fn(&&Check) -> bool| series.checks.iter().filter(is).count() as f64;
    let worth = -series.chance.ln();
    let possible = worth * count(|check| check.is_telling());
    let misses = count(|check| !check.is_hit());
    let earned = worth * count(|check| check.is_telling() && check.is_hit()) - MISS * misses;
    earned.max(0.0) * SERIES / possible.max(SERIES) - if misses > 0.0 { FAULT } else { 0.0 }
}

pub(crate) fn score(series: &[Series]) -> f64 {
    series.iter().map(series_score).sum()
}

/// The `count` candidates with the highest scores, best first. Of equals, the earlier comes first.
pub(crate) fn best_few<T: Copy>(
    candidates: impl IntoIterator<Item = T>,
    count: usize,
    score: impl Fn(&T) -> f64,
) -> Vec<T> {
    let candidates: Vec<T> = candidates.into_iter().collect();
    let scores: Vec<f64> = candidates.iter().map(score).collect();
    best_places(&scores, count).into_iter().map(|place| candidates[place]).collect()
}

/// Apart from `best_few`, so that the wasm module holds one sort and not one for each `T`.
fn best_places(scores: &[f64], count: usize) -> Vec<usize> {
    let order = |&a: &usize, &b: &usize| scores[b].total_cmp(&scores[a]).then(a.cmp(&b));
    let mut places: Vec<usize> = (0..scores.len()).collect();
    if count < places.len() {
        places.select_nth_unstable_by(count, order);
        places.truncate(count);
    }
    places.sort_unstable_by(order);
    places
}
