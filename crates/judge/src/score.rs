//! The one rule that scores every reading, and all of its constants. Scores are in nats.
//!
//! ```text
//! a hit         earns ln(1 / its chance), unless doing nothing would have hit too
//! a miss        costs MISS
//! a series      is scaled down to earn at most SERIES, and costs FAULT if it has any miss
//! a reading     costs ROLE for each role that it fills, and UNUSUAL for each unusual decoder
//! ```

use crate::report::{Quantity, Rule};
use crate::table::{ColumnId, Sheet};

const MISS: f64 = 0.6;
/// A program repeats itself, so its hundredth hit says less than its first.
const SERIES: f64 = 30.0;
const FAULT: f64 = 6.0;
pub(crate) const ROLE: f64 = 6.0;
pub(crate) const UNUSUAL: f64 = 3.0;
/// Among a trace's many columns, some fit this well by chance.
pub(crate) const ACCEPTED: f64 = 30.0;
/// A reading this close to the best one is its rival.
pub(crate) const MARGIN: f64 = 2.0;
/// A reading this far behind is not tried with further roles.
pub(crate) const HOPELESS: f64 = 70.0;
/// A rule is called right after this many hits that doing nothing would have missed.
pub(crate) const CONVINCING_HITS: usize = 4;
/// Runs that crash within so few steps in all do not show which rule is whose.
pub(crate) const FEW_STEPS: usize = 30;

/// Found where a line of output is due and there is none, and expected where none is due.
pub(crate) const NO_LINE: i64 = i64::MIN;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    /// In the program's own terms.
    Value(ColumnId, Quantity),
    /// As clockwise quarter turns from north.
    Heading,
    Output,
    /// How many different towers are built.
    Towers,
}

/// What a program holds at one step, beside what a rule makes of its own values before.
#[derive(Clone, Copy)]
pub(crate) struct Check<'t> {
    pub sheet: &'t Sheet<'t>,
    pub step: usize,
    pub rule: Option<Rule>,
    pub subject: Subject,
    pub found: i64,
    pub expected: i64,
    /// What would be found if the rule were left out.
    pub idle: Option<i64>,
    /// Checks of one rule and subject run the same lines where this is the same.
    pub situation: u8,
}

impl<'t> Check<'t> {
    pub fn new(sheet: &'t Sheet, step: usize, subject: Subject, found: i64, expected: i64) -> Self {
        Self { sheet, step, rule: None, subject, found, expected, idle: None, situation: 0 }
    }

    /// A column's value, which doing nothing would leave as it was.
    pub fn value(
        sheet: &'t Sheet,
        step: usize,
        (column, quantity): (ColumnId, Quantity),
        expected: i64,
    ) -> Option<Self> {
        let idle = step.checked_sub(1).and_then(|before| sheet.value(column, before));
        let found = sheet.value(column, step)?;
        Some(Self {
            idle,
            ..Self::new(sheet, step, Subject::Value(column, quantity), found, expected)
        })
    }

    /// Whether something holds, for a series of clues.
    pub fn that(sheet: &'t Sheet, step: usize, holds: bool) -> Self {
        Self::new(sheet, step, Subject::Output, holds.into(), 1)
    }

    pub fn of(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn is_hit(&self) -> bool {
        self.found == self.expected
    }

    /// Standing still proves nothing: a constant does that too.
    pub fn is_telling(&self) -> bool {
        self.idle != Some(self.expected)
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        std::ptr::eq(self.sheet, other.sheet) && self.step == other.step
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The program's own values alone, so a miss is its rule's fault.
    Own,
    /// The true run stands in for values that were not found, which only holds up to the first miss.
    Assumed,
    /// It tells which column is which, and accuses nothing.
    Clue,
}

/// Checks of one kind, in order of sheet and step.
pub(crate) struct Series<'t> {
    pub checks: Vec<Check<'t>>,
    pub basis: Basis,
    /// How often a column that has nothing to do with it would hit.
    chance: f64,
}

impl<'t> Series<'t> {
    pub fn new(chance: f64, checks: impl IntoIterator<Item = Check<'t>>) -> Self {
        Self { checks: checks.into_iter().collect(), basis: Basis::Own, chance }
    }

    pub fn clue(chance: f64, checks: impl IntoIterator<Item = Check<'t>>) -> Self {
        Self { basis: Basis::Clue, ..Self::new(chance, checks) }
    }

    pub fn disregard_hits(&mut self) {
        self.chance = 1.0;
    }

    pub fn assumed_unless(mut self, is_own: bool) -> Self {
        if !is_own {
            let mut missed: Option<&Sheet> = None;
            self.checks.retain(|check| {
                let is_before_miss = missed.is_none_or(|sheet| !std::ptr::eq(sheet, check.sheet));
                missed = if check.is_hit() { missed } else { Some(check.sheet) };
                is_before_miss
            });
            self.basis = Basis::Assumed;
        }
        self
    }

    fn score(&self) -> f64 {
        let count = |is: fn(&&Check) -> bool| self.checks.iter().filter(is).count() as f64;
        let worth = -self.chance.ln();
        let possible = worth * count(|check| check.is_telling());
        let misses = count(|check| !check.is_hit());
        let earned = worth * count(|check| check.is_telling() && check.is_hit()) - MISS * misses;
        earned.max(0.0) * SERIES / possible.max(SERIES) - if misses > 0.0 { FAULT } else { 0.0 }
    }
}

pub(crate) fn score(series: &[Series]) -> f64 {
    series.iter().map(Series::score).sum()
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
