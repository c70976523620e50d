//! Finds the two columns that hold the die's row and column.

use super::{Free, Place, labels, offset_of, way_of};
use crate::Direction;
use crate::locate::fit::{Departure, Fit, Followed, best_and_rivals, step_of};
use crate::locate::report::{Quantity, Role};
use crate::locate::table::{Following, Sheet, Source, Table, Tally, is_word};
use crate::locate::truth::Play;

const MOST_CANDIDATES: usize = 16;
/// On a probe, even for a die that rolls off the map.
const LARGEST_COORDINATE: i64 = 20;

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The row, then the column.
    sources: [Source; 2],
    /// What the program calls the first row and column.
    base: i64,
    /// A print may show where a command leads, before it is found to leave the map.
    is_aim: bool,
}

impl Position {
    pub fn shift(&self) -> usize {
        self.sources[0].shift
    }

    pub fn at(&self, sheet: &Sheet, row: usize) -> Option<Place> {
        let [down, right] =
            self.sources.map(|source| sheet.value(source, row).filter(|&value| !is_word(value)));
        Some((down? - self.base, right? - self.base))
    }

    pub fn shown(&self, sheet: &Sheet, row: usize) -> Option<Place> {
        self.expected(sheet, sheet.steps[row], 0)?;
        self.at(sheet, row)
    }

    fn offset(&self, sheet: &Sheet, row: usize) -> Option<Place> {
        let (before, after) = (self.at(sheet, row.checked_sub(1)?)?, self.at(sheet, row)?);
        Some((after.0 - before.0, after.1 - before.1))
    }

    /// The way that the program's own die went to reach this row.
    pub fn way(&self, sheet: &Sheet, row: usize) -> Option<Direction> {
        way_of(self.offset(sheet, row)?)
    }

    pub fn has_moved(&self, sheet: &Sheet, row: usize) -> bool {
        self.offset(sheet, row).is_some_and(|offset| offset != (0, 0))
    }

    fn expected(&self, sheet: &Sheet, step: usize, axis: usize) -> Option<i64> {
        let roll = &sheet.truth.rolls[step];
        let is_blocked = step > 0 && !roll.moved;
        (!(self.is_aim && is_blocked))
            .then(|| i64::from([roll.at.row, roll.at.column][axis]) + self.base)
    }

    fn following(&self, table: &Table, axis: usize) -> Following {
        table.follow(self.sources[axis], |sheet, step| self.expected(sheet, step, axis))
    }

    /// Of the times that the pair changes, how often that is a move of the die.
    fn moves(&self, table: &Table) -> Tally {
        let rows = table
            .sheets
            .iter()
            .flat_map(|sheet| (1..sheet.steps.len()).map(move |row| (sheet, row)));
        let outcomes = rows.filter_map(|(sheet, row)| {
            let offset = self.offset(sheet, row)?;
            match table.play {
                Play::Commanded if offset == (0, 0) => None,
                Play::Commanded => {
                    Some(sheet.truth.rolls[sheet.steps[row]].way.map(offset_of) == Some(offset))
                }
                _ => Some(way_of(offset).is_some()),
            }
        });
        outcomes.collect()
    }

    /// Of the times that one coordinate changes, how often it is by one.
    fn creeps(&self, table: &Table, axis: usize) -> Tally {
        let changes = table.sheets.iter().flat_map(|sheet| sheet.changes(self.sources[axis]));
        changes
            .map(|(_, before, after)| before.abs_diff(after))
            .filter(|&gap| gap > 0)
            .map(|gap| gap == 1)
            .collect()
    }

    /// How often `total` gains a multiple of the cell that the pair points at. That tells the row
    /// from the column even where the first move is wrong.
    fn scores(&self, table: &Table, total: usize) -> i64 {
        let source = Source { column: total, shift: self.shift() };
        let gains = table
            .sheets
            .iter()
            .flat_map(|sheet| sheet.changes(source).map(move |change| (sheet, change)));
        let fitting = gains.filter_map(|(sheet, (row, before, after))| {
            let cell = sheet.truth.first_cell(self.at(sheet, row)?)?;
            (after > before && (after - before).checked_rem(cell)? == 0).then_some(())
        });
        fitting.count() as i64
    }

    fn points(&self, table: &Table) -> Option<i64> {
        let [down, right] = [0, 1].map(|axis| self.following(table, axis));
        let (both, moves) = (down.and(right), self.moves(table));
        // A face keeps still on half of the moves, as a coordinate does, but then it jumps.
        let both_creep = (0..2)
            .map(|axis| self.creeps(table, axis))
            .all(|own| own.hits >= 2 && own.percent() >= 75);
        let kinship = self.kinship(table);
        let least_share = if table.is_printed || kinship == 0 { 70 } else { 45 };
        let moves_like_one = both_creep && moves.hits >= 4 && moves.percent() >= least_share;
        let is_long = down.streak + right.streak >= 4 && down.streak.min(right.streak) > 0;
        let follows = (is_long || !both.departs) && both.changes >= 2 && moves.percent() >= 45;
        let sheets = table.sheets.len() as i64;
        let starts_right = sheets >= 4 && both.starts == 2 * sheets;
        let is_position =
            moves_like_one || follows || (starts_right && self.is_known_by_start(table, both));
        // A pair that starts wrongly and also moves wrongly is more likely something else.
        // In prints, a wrong start is more likely a print that comes after its step.
        let starts_wrongly =
            self.shift() == 0 && both.starts <= sheets * 3 / 2 && both.starts < 2 * sheets;
        let is_wrong_twice = starts_wrongly && (table.is_printed || moves.percent() < 90);
        let hints = kinship * sheets - 4 * i64::from(self.is_aim);
        (is_position && !is_wrong_twice).then_some(both.points() + moves.hits + hints)
    }

    /// A row and a column are mostly set up side by side, under names that differ in one letter.
    fn kinship(&self, table: &Table) -> i64 {
        let [down, right] = self.sources.map(|source| source.column);
        let [first, second] = [down, right].map(|column| table.columns[column].name.as_bytes());
        let differences = first.iter().zip(second).filter(|(a, b)| a != b).count();
        let is_named_alike = !table.is_printed && first.len() == second.len() && differences == 1;
        i64::from(down.abs_diff(right) == 1) + 2 * i64::from(is_named_alike)
    }

    /// In 14499 the start is in the input, so to have it right on every probe is no chance. In
    /// 23288 much starts at 0.
    fn is_known_by_start(&self, table: &Table, both: Following) -> bool {
        let is_pair = self.kinship(table) > 0;
        let probes = || table.sheets.iter().filter(|sheet| !sheet.is_target);
        let is_total = |source| {
            probes()
                .flat_map(|sheet| sheet.values(source))
                .any(|(_, value)| value > LARGEST_COORDINATE)
        };
        let has_moved =
            both.changes > 0 || (0..2).all(|axis| self.creeps(table, axis).percent() >= 75);
        table.play == Play::Commanded
            || (is_pair && has_moved && !self.sources.into_iter().any(is_total))
    }

    fn departure(&self, table: &Table, sheet: &Sheet) -> Option<Departure> {
        Departure::earliest([(0, Quantity::Row), (1, Quantity::Column)].map(|(axis, quantity)| {
            Departure::find(table, sheet, self.sources[axis], quantity, |step| {
                self.expected(sheet, step, axis)
            })
        }))
    }
}

/// The columns that most often change by one, and those that never do but may have been meant to.
fn candidates(table: &Table, free: &Free) -> Vec<usize> {
    let mut columns = free.carried(table);
    columns.sort_by_cached_key(|&column| {
        let changes =
            table.sheets.iter().flat_map(|sheet| sheet.changes(Source { column, shift: 0 }));
        changes
            .map(|(_, before, after)| [0, -1, 1][(after - before).unsigned_abs().min(2) as usize])
            .sum::<i64>()
    });
    columns.truncate(MOST_CANDIDATES);
    // A short run may keep to one row, and a fault may leave one of the two as it was.
    let neighbours: Vec<usize> =
        columns.iter().flat_map(|&column| [column.wrapping_sub(1), column + 1]).collect();
    let is_still = |&column: &usize| {
        table.columns.get(column).is_some_and(|own| own.is_carried) && !table.varies(column)
    };
    columns.extend(neighbours.into_iter().filter(is_still));
    columns.sort_unstable();
    columns.dedup();
    columns
}

pub(super) fn find(
    table: &Table,
    target: Option<&Sheet>,
    free: &mut Free,
    fit: &mut Fit,
) -> Option<Position> {
    let columns = candidates(table, free);
    let aims: &[bool] =
        if table.is_printed && table.play == Play::Commanded { &[false, true] } else { &[false] };
    let is_total =
        |&column: &usize| table.gives_answer(Source { column, shift: 0 }).percent() >= 75;
    let total = free.0.iter().copied().find(is_total).filter(|_| table.play == Play::SelfSteered);
    let mut readings = Vec::new();
    for (&down, &right) in
        columns.iter().flat_map(|down| columns.iter().map(move |right| (down, right)))
    {
        let is_far_apart = down.abs_diff(right) > 1 && !(table.varies(down) && table.varies(right));
        if down == right || is_far_apart {
            continue;
        }
        for &shift in table.shifts() {
            for (&is_aim, base) in aims.iter().flat_map(|is_aim| [(is_aim, 0), (is_aim, 1)]) {
                let position = Position {
                    sources: [down, right].map(|column| Source { column, shift }),
                    base,
                    is_aim,
                };
                readings.extend(position.points(table).map(|points| {
                    (points + total.map_or(0, |own| position.scores(table, own)), position)
                }));
            }
        }
    }
    let (points, position, rivals) = best_and_rivals(readings)?;
    if target.is_some_and(|sheet| (0..2).all(|row| position.at(sheet, row).is_none())) {
        return None;
    }
    let departure_of = |own: &Position| own.departure(table, target?);
    let columns = position.sources.map(|source| source.column);
    free.take(columns);
    fit.followed.push(Followed {
        role: Role::Position,
        variables: labels(table, target, columns),
        points,
        departure: departure_of(&position),
        rival_steps: rivals.iter().map(|rival| step_of(departure_of(rival).as_ref())).collect(),
        decides: true,
    });
    Some(position)
}
