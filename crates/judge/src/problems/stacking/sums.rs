//! A tower's sum, what each die adds to it, and the best of the six.

use std::collections::BTreeSet;

use crate::locator::check::{Check, Series, Subject};
use crate::locator::reading::{Reading, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::roles::total::{self, Sum};
use crate::locator::score::{beam, chance};
use crate::locator::table::Ending;

const SUM: Sum = Sum {
    start: Rule::Tower,
    gain: Rule::Side,
    answer: Rule::Best,
    chance: chance::SIDE,
    is_own: |_| true,
};

pub(super) const TOTAL: Stage = Stage {
    candidates: |reading| total::totals(reading, &TOTAL),
    series: total_series,
    beam: beam::USUAL,
};

pub(super) const SIDE: Stage = Stage {
    candidates: |reading| total::gains(reading, &SIDE),
    series: |reading| SUM.gain_series(reading),
    beam: beam::USUAL,
};

fn total_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let mut series = SUM.total_series(reading);
    let checks = series.iter_mut().flat_map(|series| &mut series.checks);
    for check in checks.filter(|check| check.rule == Some(Rule::Side)) {
        check.branch = match reading.best_sides(check.sheet, check.step)[0] {
            Some(4) => Some(Branch::Side4),
            Some(5) => Some(Branch::Side5),
            _ => Some(Branch::Side6),
        };
    }
    series.extend(reading.roles.total.map(|_| Series::new(chance::CERTAIN, tower_counts(reading))));
    series
}

/// A program may rightly stop at a tower that cannot be beaten, so only one that never builds six is wrong.
fn tower_counts<'t>(reading: &Reading<'t>) -> Vec<Check<'t>> {
    let whole = reading.table.runs().filter(|sheets| {
        sheets[0].trial.finished
            && sheets.iter().all(|sheet| sheet.ending == Ending::Left && sheet.steps() > 0)
    });
    let checks = whole.filter_map(|sheets| {
        let towers: BTreeSet<u8> =
            sheets.iter().map(|sheet| reading.tower(sheet)).collect::<Option<_>>()?;
        let (sheet, count) = (&sheets[0], towers.len() as i64);
        let check = Check::new(sheet, sheet.trial.steps + 1, Subject::Towers, count, 6);
        Some(Check { idle: Some(1), ..check.of(Rule::Best) })
    });
    let mut checks: Vec<Check> = checks.collect();
    if checks.iter().any(Check::is_hit) {
        checks.retain(Check::is_hit);
    }
    checks
}
