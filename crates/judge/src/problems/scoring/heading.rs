//! The heading: any four codes, or a vector.

use std::collections::{BTreeMap, BTreeSet};

use dice_engine::{Direction, Point, rules};

use super::moves;
use crate::locator::check::{Check, Series, Subject};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::Rule;
use crate::locator::roles::position::{self, DIRECTIONS};
use crate::locator::score::{MOST, beam, best_few, chance};
use crate::locator::table::{ColumnId, Sheet, Table};

pub(super) const HEADING: Stage = Stage { candidates, series, beam: beam::USUAL };

const NO_DIRECTION: i64 = -1;

#[derive(Clone, Copy)]
pub(crate) struct Heading {
    form: Form,
    phase: Phase,
    /// Where its tables of offsets are mirrored, the way that the program goes for each way that it means.
    mirror: Option<Mirror>,
}

/// What the variable holds when a step ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Turned,
    /// It is also reversed as soon as a wall is ahead, not when the next step begins.
    Bounced,
    /// The way that the die has just gone. The turn is made when the next step begins.
    Travelled,
}

type Mirror = [Direction; 4];

/// The dx and dy tables swapped, and either one with its signs swapped.
const MIRRORS: [Mirror; 3] = {
    use Direction::*;
    [[West, South, East, North], [South, East, North, West], [North, West, South, East]]
};

#[derive(Clone, Copy)]
enum Form {
    /// With `wraps`, the program counts on past 3 and looks its tables up by `d % 4`.
    Codes {
        column: ColumnId,
        codes: [i64; 4],
        wraps: bool,
    },
    Vector {
        down: ColumnId,
        right: ColumnId,
    },
}

impl Heading {
    pub fn columns(self) -> Vec<ColumnId> {
        match self.form {
            Form::Codes { column, .. } => vec![column],
            Form::Vector { down, right } => vec![down, right],
        }
    }

    pub fn unusual(self) -> usize {
        usize::from(self.bounces_early()) + usize::from(self.wraps())
    }

    pub fn wraps(self) -> bool {
        matches!(self.form, Form::Codes { wraps: true, .. })
    }

    pub fn bounces_early(self) -> bool {
        self.phase != Phase::Turned
    }

    pub fn is_mirrored(self) -> bool {
        self.mirror.is_some()
    }

    /// The way that the program goes when it means `direction`.
    pub fn course(self, direction: Direction) -> Direction {
        self.mirror.map_or(direction, |mirror| mirror[direction as usize])
    }

    /// The same codes, each meaning the mirror image of what it did. Done twice, it changes nothing.
    fn mirrored(self, mirror: Mirror) -> Option<Self> {
        let Form::Codes { column, codes, wraps } = self.form else { return None };
        let form = Form::Codes { column, codes: mirror.map(|way| codes[way as usize]), wraps };
        Some(Self { form, mirror: self.mirror.xor(Some(mirror)), ..self })
    }

    /// The usual codes, which count clockwise. With wrong bounces, others may foretell more moves.
    fn clockwise(self, sheet: &Sheet) -> Option<Self> {
        let Form::Codes { column, mut codes, wraps } = self.form else { return None };
        codes.sort_unstable();
        let east = codes.iter().position(|&code| sheet.value(column, 0) == Some(code))?;
        codes.rotate_left((east + 3) % 4);
        Some(Self {
            form: Form::Codes { column, codes, wraps },
            phase: Phase::Turned,
            mirror: None,
        })
    }

    /// What its columns hold for a direction.
    pub fn encode(self, direction: Direction) -> Vec<i64> {
        let Point { row, column } = rules::neighbour(Point::default(), direction);
        match self.form {
            Form::Codes { codes, .. } => vec![codes[direction as usize]],
            Form::Vector { .. } => vec![row.into(), column.into()],
        }
    }

    /// The step after which its columns hold the heading that `step` leads to.
    fn shown_at(self, step: usize) -> usize {
        step + usize::from(self.phase == Phase::Travelled)
    }

    /// The heading that a step leads to. `Some(None)` for a value that is no direction's.
    fn decode(self, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        let step = Some(self.shown_at(step)).filter(|&own| own == step || own <= sheet.last)?;
        let mut directions = DIRECTIONS.into_iter();
        Some(match self.form {
            Form::Codes { column, codes, wraps } => {
                let value = sheet.value(column, step)?;
                let code = if wraps { value.rem_euclid(4) } else { value };
                directions.find(|&direction| codes[direction as usize] == code)
            }
            Form::Vector { down, right } => {
                let vector = [sheet.value(down, step)?, sheet.value(right, step)?];
                directions.find(|&direction| self.encode(direction) == vector)
            }
        })
    }

    /// What it holds for a direction, once a step has ended on `at`.
    pub fn as_held(self, sheet: &Sheet, at: Point, direction: Direction) -> Direction {
        let is_wall = !sheet.trial.contains(rules::neighbour(at, direction));
        if is_wall && self.bounces_early() { rules::bounced(direction) } else { direction }
    }

    pub fn check<'t>(
        self,
        sheet: &'t Sheet,
        step: usize,
        expected: Direction,
    ) -> Option<Check<'t>> {
        let found = self.decode(sheet, step)?.map_or(NO_DIRECTION, |own| own as i64);
        Some(Check::new(sheet, self.shown_at(step), Subject::Heading, found, expected as i64))
    }
}

impl Reading<'_> {
    pub fn heading(&self, sheet: &Sheet, step: usize) -> Option<Direction> {
        let truth = sheet.trial.truth[step].heading;
        let Some(heading) = self.roles.heading else { return truth };
        heading.decode(sheet, step).unwrap_or(truth.filter(|_| step == 0))
    }
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let starts = reading.table.sheets.iter().filter_map(|sheet| {
        let check = reading.roles.heading?.check(sheet, 0, sheet.trial.truth[0].heading?)?;
        Some(check.of(Rule::Move))
    });
    let mut series = moves::steered(reading);
    // Mirrored moves are all wrong, and still show which column steers them.
    if let Some(as_it_goes) = reading.roles.heading.and_then(|own| own.mirrored(own.mirror?)) {
        let moves =
            moves::steered(&reading.with(Roles { heading: Some(as_it_goes), ..reading.roles }));
        series.iter_mut().for_each(|own| own.chance = chance::CERTAIN);
        series.extend(moves.into_iter().map(|own| Series::clue(chance::ONE_OF_FOUR, own.checks)));
    }
    series.push(Series::new(chance::EVEN, starts));
    series
}

/// Every way to give four codes to the directions.
fn orders() -> impl Iterator<Item = [usize; 4]> {
    let digits = (0..256).map(|number| [0, 2, 4, 6].map(|shift| number >> shift & 3));
    digits.filter(|places| (0..4).all(|place| places.contains(&place)))
}

/// A program that never turns shows only two codes, so 0 to 3 and 1 to 4 are tried before the most frequent.
fn code_sets(table: &Table, column: ColumnId) -> Vec<([i64; 4], bool)> {
    let mut counts = BTreeMap::new();
    table.values(column).for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let frequent = best_few(counts.keys().copied(), 4, |value| counts[value].into());
    // Over a few steps a total has four values too, but never comes back to one.
    let is_lower = |(sheet, step): (&Sheet, usize)| {
        sheet.value(column, step).is_some_and(|value| Some(value) < sheet.value(column, step - 1))
    };
    let frequent = frequent.try_into().ok().filter(|_| table.steps().any(is_lower));
    let sets = [[0, 1, 2, 3], [1, 2, 3, 4]].into_iter().chain(frequent);
    let covered = |codes: &[i64; 4]| codes.iter().filter_map(|code| counts.get(code)).sum::<i32>();
    let mut best = best_few(sets, beam::CODE_SETS, |codes| covered(codes).into());
    best.retain(|codes| MOST.of(table.values(column), |value| codes.contains(&value)));
    best.dedup_by_key(|codes| BTreeSet::from(*codes));
    // A 4 that ends the run is a fault, not a way of writing 0.
    let goes_on = |(sheet, step): (&Sheet, usize)| {
        sheet.value(column, step - 1).is_some_and(|value| !(0..4).contains(&value))
    };
    let wrapped = (counts.len() > 4 && table.steps().any(goes_on)).then_some(([0, 1, 2, 3], true));
    best.into_iter().map(|codes| (codes, false)).chain(wrapped).collect()
}

/// The orders of a column's codes that foretell most of the program's own moves.
fn likely_orders(reading: &Reading, listed: Heading) -> Vec<Heading> {
    let Form::Codes { column, codes, wraps } = listed.form else { return vec![listed] };
    let mut counts = [[0; 4]; 4];
    for (sheet, step) in reading.table.steps() {
        let Some(Some(code)) = listed.decode(sheet, step - 1) else { continue };
        let Some((from, to)) = reading.at(sheet, step - 1).zip(reading.at(sheet, step)) else {
            continue;
        };
        for facing in DIRECTIONS {
            // A program with no wall test goes straight on, and off the map.
            let bounces =
                sheet.trial.contains(to) && !sheet.trial.contains(rules::neighbour(from, facing));
            let way = if bounces { rules::bounced(facing) } else { facing };
            counts[code as usize][facing as usize] += i32::from(rules::neighbour(from, way) == to);
        }
    }
    let foretold =
        |order: &[usize; 4]| (0..4).map(|facing| f64::from(counts[order[facing]][facing])).sum();
    // A run that crashes early goes only two ways, and leaves the other codes to the turns.
    let mut best = best_few(orders(), beam::HEADING_CANDIDATES, foretold);
    let least = foretold(&best[1]);
    best.retain(|order| foretold(order) >= least);
    let form = |order: [usize; 4]| Form::Codes { column, codes: order.map(|at| codes[at]), wraps };
    best.into_iter().map(|order| Heading { form: form(order), ..listed }).collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    if reading.roles.position.is_none() {
        return Vec::new();
    }
    let states = || table.varying.iter().copied().filter(|&column| table.may_steer(column));
    let coded = states().flat_map(|column| {
        code_sets(table, column).into_iter().map(move |(codes, wraps)| Form::Codes {
            column,
            codes,
            wraps,
        })
    });
    let units: Vec<ColumnId> =
        states().filter(|&column| table.is_mostly_in(column, -1..=1)).collect();
    let vectors = units.iter().flat_map(|&right| {
        // Until a program turns, one half of its vector stays 0.
        let downs = units.iter().copied().chain(position::constant_beside(table, right, 0));
        downs.map(move |down| Form::Vector { down, right })
    });
    let with = |heading| Roles { heading: Some(heading), ..reading.roles };
    let phased = coded.chain(vectors).flat_map(|form| {
        [Phase::Turned, Phase::Travelled].map(|phase| Heading { form, phase, mirror: None })
    });
    let ordered = phased.flat_map(|listed| likely_orders(reading, listed));
    let mut best = reading.shortlist(&HEADING, beam::HEADING_CANDIDATES, ordered.map(with));
    if let Some(first) = best.first().and_then(|roles| roles.heading) {
        let sheet = &table.sheets[0];
        let starts_rightly =
            |own: &Heading| own.decode(sheet, 0) == Some(sheet.trial.truth[0].heading);
        let mirrored =
            MIRRORS.into_iter().filter_map(|mirror| first.mirrored(mirror)).filter(starts_rightly);
        let mut usual: Vec<Heading> =
            best.iter().filter_map(|roles| roles.heading?.clockwise(sheet)).collect();
        usual.sort_by_key(|own| own.columns());
        usual.dedup_by_key(|own| own.columns());
        let bounced = Heading { phase: Phase::Bounced, ..first };
        best.extend(mirrored.chain([bounced]).chain(usual).map(with));
    }
    moves::innocent(reading, &HEADING, best)
}
