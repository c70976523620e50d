//! What a table's columns stand for, and the first step at which one of them is wrong.

use super::report::{FirstWrong, Located, Match, OwnState, Quantity, Role, WrongValue};
use super::table::{Sheet, Source, Table};
use super::truth::Play;
use super::{rolling, towers};

/// A reading within so many points of the best one is its rival. Following one change earns 2.
pub(super) const MARGIN: i64 = 3;
/// The step of a fault that is never seen.
pub(super) const NEVER: usize = usize::MAX;

/// The place where a column first leaves what it stands for.
#[derive(Clone)]
pub(super) struct Departure {
    pub wrong: WrongValue,
    pub pass: usize,
    /// The row of the trace, or the line of the output.
    pub origin: usize,
}

impl Departure {
    pub fn at(
        table: &Table,
        sheet: &Sheet,
        source: Source,
        row: usize,
        observed: Quantity,
        expected: i64,
    ) -> Option<Self> {
        let cell = sheet.cell(source, row)?;
        let wrong = WrongValue {
            step: sheet.steps[row],
            tower: None,
            variable: table.label(sheet, source.column),
            observed,
            found: table.text(cell.value),
            expected: table.text(expected),
            headings: None,
            line: None,
            stale: false,
            output_line: table.is_printed.then_some(cell.origin),
        };
        Some(Self { wrong, pass: sheet.pass, origin: cell.origin })
    }

    /// The first value of `source` on `sheet` that is not as `expected` at its step.
    pub fn find(
        table: &Table,
        sheet: &Sheet,
        source: Source,
        observed: Quantity,
        expected: impl Fn(usize) -> Option<i64>,
    ) -> Option<Self> {
        sheet.values(source).find_map(|(row, value)| {
            let right = expected(sheet.steps[row]).filter(|&right| right != value)?;
            Self::at(table, sheet, source, row, observed, right)
        })
    }

    pub fn earliest(departures: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        departures.into_iter().flatten().min_by_key(|departure| departure.wrong.step)
    }
}

pub(super) fn step_of(departure: Option<&Departure>) -> usize {
    departure.map_or(NEVER, |departure| departure.wrong.step)
}

/// A role, and the columns that were found to play it.
pub(super) struct Followed {
    pub role: Role,
    pub variables: Vec<String>,
    pub points: i64,
    pub departure: Option<Departure>,
    /// Where it departs under each rival reading.
    pub rival_steps: Vec<usize>,
    /// A variable that is only worked with inside a step can explain a wrong step, but not set it.
    pub decides: bool,
}

impl Followed {
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.rival_steps.iter().copied().chain([step_of(self.departure.as_ref())])
    }

    fn surely_departs_by(&self) -> usize {
        self.steps().max().unwrap_or(NEVER)
    }
}

/// The best of some scored readings, then its rivals. Of equals, the first is best.
pub(super) fn best_and_rivals<T>(mut readings: Vec<(i64, T)>) -> Option<(i64, T, Vec<T>)> {
    readings.sort_by_key(|reading| -reading.0);
    let mut readings = readings.into_iter();
    let (points, best) = readings.next()?;
    let rivals = readings.take_while(|rival| rival.0 >= points - MARGIN);
    Some((points, best, rivals.map(|rival| rival.1).collect()))
}

#[derive(Default)]
pub(super) struct Fit {
    pub followed: Vec<Followed>,
    /// Whether all the state that steers the next step is followed, so that no fault can hide.
    pub is_complete: bool,
    /// Whether state is missing, and columns that were given no role may hold it.
    pub is_half_read: bool,
    pub states: Vec<OwnState>,
    /// In 2116, the first bottom of each of the target's sheets.
    pub towers: Vec<Option<u8>>,
}

pub(super) enum Verdict {
    Agrees,
    Departs(Box<Departure>),
    Unsure,
}

impl Fit {
    pub fn of(table: &Table) -> Self {
        let mut fit = match table.play {
            Play::Stacked => towers::fit(table),
            _ => rolling::fit(table),
        };
        fit.followed.sort_by_key(|followed| followed.role);
        fit
    }

    fn deciding(&self) -> impl Iterator<Item = &Followed> {
        self.followed.iter().filter(|followed| followed.decides)
    }

    pub fn points(&self) -> i64 {
        self.deciding().map(|followed| followed.points).sum()
    }

    pub fn has(&self, role: Role) -> bool {
        self.deciding().any(|followed| followed.role == role)
    }

    /// Where the best reading first departs.
    pub fn step(&self) -> usize {
        self.deciding().map(|followed| step_of(followed.departure.as_ref())).min().unwrap_or(NEVER)
    }

    pub fn verdict(&self) -> Verdict {
        let step = self.step();
        if step == NEVER {
            return Verdict::Agrees;
        }
        let may_be_earlier = self.deciding().flat_map(Followed::steps).any(|other| other < step);
        let may_be_later = self.deciding().all(|followed| followed.surely_departs_by() > step);
        if may_be_earlier || may_be_later {
            return Verdict::Unsure;
        }
        let sure =
            self.followed.iter().filter(|followed| followed.steps().all(|other| other == step));
        let named = sure.filter_map(|followed| followed.departure.clone()).next();
        named.map_or(Verdict::Unsure, |departure| Verdict::Departs(Box::new(departure)))
    }

    pub fn located(self, first_wrong: Option<FirstWrong>) -> Located {
        let matched =
            |followed: Followed| Match { role: followed.role, variables: followed.variables };
        let matches = self.followed.into_iter().map(matched).collect();
        Located { first_wrong, matches, states: self.states }
    }
}

/// Of several ways to lay values out as a table, the one that fits best, with its verdict.
pub(super) fn best_fit(tables: &[Table]) -> Option<(usize, Fit, Verdict)> {
    let fits = tables.iter().map(Fit::of).enumerate().filter(|(_, fit)| fit.points() > 0);
    let (_, (index, fit), rivals) =
        best_and_rivals(fits.map(|entry| (entry.1.points(), entry)).collect())?;
    let is_disputed =
        fit.step() != NEVER && rivals.iter().any(|(_, rival)| rival.step() != fit.step());
    let verdict = if is_disputed { Verdict::Unsure } else { fit.verdict() };
    Some((index, fit, verdict))
}
