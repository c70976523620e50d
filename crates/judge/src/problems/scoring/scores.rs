//! The total, what each step adds to it, and the map that the scores come from.

use crate::locator::check::Series;
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::Rule;
use crate::locator::roles::map::{self, OwnMap};
use crate::locator::roles::total::{self, Sum};
use crate::locator::score::{beam, chance};

const SUM: Sum = Sum {
    start: Rule::Score,
    gain: Rule::Score,
    answer: Rule::Score,
    chance: chance::CELL,
    is_own: |reading| reading.roles.position.is_some() && reading.table.holds_input,
};

pub(super) const TOTAL: Stage = Stage {
    candidates: |reading| total::totals(reading, &TOTAL),
    series: |reading| SUM.total_series(reading),
    beam: beam::USUAL,
};

pub(super) const SCORE: Stage =
    Stage { candidates: scores, series: |reading| SUM.gain_series(reading), beam: beam::USUAL };

/// The map never changes, so it only matters where it does not start as the input.
pub(super) const MISREAD: Stage =
    Stage { candidates: misread_maps, series: map_series, beam: beam::USUAL };

/// Every program holds the cell's value, which passes for a score where each region counts as 1.
fn scores(reading: &Reading) -> Vec<Roles> {
    let is_cell = |column| {
        reading.table.steps().all(|(sheet, step)| {
            let cell = reading.at(sheet, step).and_then(|at| sheet.trial.first_cell(at));
            sheet.value(column, step) == cell
        })
    };
    let gains = reading.roles.total.into_iter().flat_map(|_| total::gains(reading, &SCORE));
    gains.filter(|roles| !roles.score.is_some_and(is_cell)).collect()
}

fn map_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let Some(map) = reading.roles.map else { return Vec::new() };
    vec![map.starts(reading.table), map.misplaced(reading)]
}

fn misread_maps(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    // Scores that were worked out before the loop look much like cells, but some are above 9.
    let is_of_cells = |&map: &OwnMap| {
        table.sheets.iter().all(|sheet| {
            map.cells(table, sheet).iter().all(|&(_, column)| sheet.value(column, 0) <= Some(9))
        })
    };
    let maps = map::arrays(table).filter(|_| !table.holds_input).filter(is_of_cells);
    reading.shortlist(&MISREAD, 1, maps.map(|map| Roles { map: Some(map), ..reading.roles }))
}
