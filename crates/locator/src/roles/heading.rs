//! 23288's heading: any four codes, or a vector.

use std::collections::BTreeMap;

use dice_engine::{Direction, Face, Point, rules};

use crate::reading::{Reading, Roles, Stage};
use crate::report::Rule;
use crate::score::{Check, Series, Subject, best_few};
use crate::table::{ColumnId, Sheet, Table};

pub(crate) const STAGE: Stage = Stage { candidates, series };

/// A heading's number in a check is its place here.
pub(crate) const DIRECTIONS: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];
const NO_DIRECTION: i64 = -1;

#[derive(Clone, Copy)]
pub(crate) struct Heading {
    form: Form,
    /// It is reversed as soon as a wall is ahead, not when the next step begins.
    bounces_early: bool,
}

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
        usize::from(self.bounces_early)
            + usize::from(matches!(self.form, Form::Codes { wraps: true, .. }))
    }

    /// What its columns hold for a direction.
    pub fn encode(self, direction: Direction) -> Vec<i64> {
        let Point { row, column } = rules::neighbour(Point::default(), direction);
        match self.form {
            Form::Codes { codes, .. } => vec![codes[direction as usize]],
            Form::Vector { .. } => vec![row.into(), column.into()],
        }
    }

    /// `Some(None)` for a value that is no direction's.
    fn decode(self, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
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

    fn check<'t>(self, sheet: &'t Sheet, step: usize, expected: Direction) -> Option<Check<'t>> {
        let found = self.decode(sheet, step)?.map_or(NO_DIRECTION, |own| own as i64);
        Some(Check::new(sheet, step, Subject::Heading, found, expected as i64))
    }
}

impl<'t> Reading<'t> {
    pub fn heading(&self, sheet: &Sheet, step: usize) -> Option<Direction> {
        let truth = sheet.trial.truth[step].heading;
        let Some(heading) = self.roles.heading else { return truth };
        heading.decode(sheet, step).unwrap_or(truth.filter(|_| step == 0))
    }

    /// These need the bottom face, so the die's stage makes them.
    pub fn turns(&self) -> Option<Series<'t>> {
        let heading = self.roles.heading?;
        let checks = self.table.steps().filter_map(|(sheet, step)| {
            let (way, at) = (self.way(sheet, step)??, self.at(sheet, step)?);
            let (bottom, cell) =
                (self.face(sheet, step, Face::Bottom)?, sheet.trial.first_cell(at)?);
            let as_held = |direction| {
                let is_wall = !sheet.trial.contains(rules::neighbour(at, direction));
                if heading.bounces_early && is_wall { rules::bounced(direction) } else { direction }
            };
            let check = heading.check(sheet, step, as_held(rules::turned(way, bottom, cell)))?;
            let situation = (bottom.cmp(&cell) as i8 + 1) as u8;
            let idle = Some(as_held(way) as i64);
            Some(Check { idle, midway: Some(way as i64), situation, ..check.of(Rule::Turn) })
        });
        Some(Series::new(0.25, checks).assumed_unless(self.knows_die()))
    }
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let starts = reading.table.sheets.iter().filter_map(|sheet| {
        let check = reading.roles.heading?.check(sheet, 0, sheet.trial.truth[0].heading?)?;
        Some(check.of(Rule::Move))
    });
    let mut series = reading.steered_moves();
    series.push(Series::new(0.5, starts));
    series
}

/// Every way to give four codes to the directions.
fn orders(codes: [i64; 4]) -> impl Iterator<Item = [i64; 4]> {
    let places = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    let orders = places.filter(|places| (0..4).all(|place| places.contains(&place)));
    orders.map(move |places: [usize; 4]| places.map(|place| codes[place]))
}

/// A program that never turns shows only two codes, so 0 to 3 and 1 to 4 are tried before the most frequent.
fn code_sets(table: &Table, column: ColumnId) -> Vec<([i64; 4], bool)> {
    let mut counts = BTreeMap::new();
    table.values(column).for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let frequent = best_few(counts.keys().copied(), 4, |value| counts[value].into());
    let sets = [[0, 1, 2, 3], [1, 2, 3, 4]].into_iter().chain(frequent.try_into());
    let covered = |codes: &[i64; 4]| codes.iter().filter_map(|code| counts.get(code)).sum::<i32>();
    let best = best_few(sets, 1, |codes| covered(codes).into())[0];
    let is_likely = 3 * covered(&best) >= 2 * counts.values().sum::<i32>();
    let wrapped = (counts.len() > 4).then_some(([0, 1, 2, 3], true));
    is_likely.then_some((best, false)).into_iter().chain(wrapped).collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    if reading.roles.position.is_none() {
        return Vec::new();
    }
    let states = || table.varying.iter().copied().filter(|&column| table.may_be_state(column));
    let coded = states().flat_map(|column| {
        let forms =
            move |(set, wraps)| orders(set).map(move |codes| Form::Codes { column, codes, wraps });
        code_sets(table, column).into_iter().flat_map(forms)
    });
    let units: Vec<ColumnId> =
        states().filter(|&column| table.is_mostly_in(column, -1..=1)).collect();
    let vectors =
        units.iter().flat_map(|&down| units.iter().map(move |&right| Form::Vector { down, right }));
    let with = |heading| Roles { heading: Some(heading), ..reading.roles };
    let plain = |form| with(Heading { form, bounces_early: false });

    let mut best = reading.shortlist(&STAGE, 3, coded.chain(vectors).map(plain));
    let headings: Vec<Heading> = best.iter().filter_map(|roles| roles.heading).collect();
    best.extend(headings.iter().map(|&heading| with(Heading { bounces_early: true, ..heading })));
    // With its dx and dy tables swapped, a program moves as if it had other codes. Its rolls tell.
    if let Some(Form::Codes { column, codes, wraps }) = headings.first().map(|heading| heading.form)
    {
        let (east, first) = (Direction::East as usize, table.sheets[0].value(column, 0));
        let others =
            orders(codes).filter(|other| Some(other[east]) == first && first != Some(codes[east]));
        best.extend(others.map(|codes| plain(Form::Codes { column, codes, wraps })));
    }
    best
}
