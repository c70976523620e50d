//! Finds the columns that hold one number each: the cell, the region's size, the score, the total.

use super::die::best_following;
use super::position::Position;
use super::{Free, labels};
use crate::locate::fit::{Departure, Fit, Followed, best_and_rivals, step_of};
use crate::locate::report::{OwnState, Quantity, Role};
use crate::locate::table::{Sheet, Source, Table, is_word};
use crate::locate::truth::{Play, Roll};

struct Meaning {
    role: Role,
    quantity: Quantity,
    expected: fn(&Roll) -> Option<i64>,
}

/// Where a column follows two equally far, it is the first.
static MEANINGS: [Meaning; 5] = [
    Meaning { role: Role::Total, quantity: Quantity::Total, expected: |roll| roll.total },
    Meaning {
        role: Role::Cell,
        quantity: Quantity::Cell,
        expected: |roll| roll.moved.then_some(roll.landed_cell.into()),
    },
    Meaning {
        role: Role::Cell,
        quantity: Quantity::Cell,
        expected: |roll| roll.moved.then_some(roll.cell.into()),
    },
    Meaning { role: Role::Score, quantity: Quantity::Score, expected: |roll| roll.score },
    Meaning { role: Role::Region, quantity: Quantity::Region, expected: |roll| roll.region },
];

#[derive(Clone, Copy)]
pub(super) struct Amount {
    source: Source,
    meaning: &'static Meaning,
}

impl Amount {
    fn expected(self, sheet: &Sheet, step: usize) -> Option<i64> {
        (self.meaning.expected)(&sheet.truth.rolls[step])
    }

    fn points(self, table: &Table) -> Option<i64> {
        let following = table.follow(self.source, |sheet, step| self.expected(sheet, step));
        if self.meaning.role != Role::Total {
            // In 14499 the cell and the bottom are often equal.
            let is_face =
                following.departs && best_following(table, self.source) >= following.points();
            let is_state = !table.is_printed
                && table.play == Play::Commanded
                && table.columns[self.source.column].is_carried;
            let starts_right = 4 * following.starts >= 3 * table.sheets.len() as i64;
            return (following.is_convincing() && starts_right && !is_face && !is_state)
                .then_some(following.points());
        }
        // A total may be wrong from the first step on, but it is still what the program prints.
        let answers = table.gives_answer(self.source);
        if table.is_printed && self.source.shift == 0 && following.starts == 0 {
            return None;
        }
        let is_answer =
            answers.percent() >= 75 || (self.source.shift == 0 && self.nears_answer(table));
        let is_total = following.streak >= 2 || (table.play == Play::SelfSteered && is_answer);
        let is_carried = table.columns[self.source.column].is_carried;
        is_total.then_some(following.points() + 4 * answers.hits + i64::from(is_carried))
    }

    /// Whether prints from before each step climb from 0 to one step short of the answer.
    fn nears_answer(self, table: &Table) -> bool {
        let climbs = |sheet: &Sheet| {
            let gains: Vec<i64> =
                sheet.changes(self.source).map(|(_, before, after)| after - before).collect();
            let last_gain = sheet.answer.map_or(0, |answer| answer - gains.iter().sum::<i64>());
            let most = gains.iter().copied().max().unwrap_or(0);
            gains.len() >= 4
                && gains.iter().all(|&gain| gain >= 0)
                && (0..=2 * most).contains(&last_gain)
        };
        table.is_printed && table.sheets.iter().all(climbs)
    }

    fn departure(self, table: &Table, sheet: &Sheet) -> Option<Departure> {
        Departure::find(table, sheet, self.source, self.meaning.quantity, |step| {
            self.expected(sheet, step)
        })
    }

    /// A faulty bottom face may pass for the cell that it lands on.
    pub fn cell_column(self) -> Option<usize> {
        (self.meaning.role == Role::Cell).then_some(self.source.column)
    }

    pub fn show(self, sheet: &Sheet, row: usize, state: &mut OwnState) {
        let value = sheet.value(self.source, row).filter(|&value| !is_word(value));
        if let Some(slot) = state.slot(self.meaning.quantity) {
            *slot = self.expected(sheet, sheet.steps[row]).and(value);
        }
    }
}

pub(super) fn find(
    table: &Table,
    target: Option<&Sheet>,
    position: Option<&Position>,
    free: &mut Free,
    fit: &mut Fit,
) -> Vec<Amount> {
    let usual_shift = position.map_or(table.shifts()[0], Position::shift);
    let mut meant = Vec::new();
    for &column in &free.0 {
        let sources = table.shifts().iter().map(|&shift| Source { column, shift });
        let amounts = sources
            .flat_map(|source| MEANINGS.iter().map(move |meaning| Amount { source, meaning }));
        let scored = amounts.filter_map(|amount| {
            let is_unusual = amount.source.shift != usual_shift;
            Some((
                amount.points(table)? - if is_unusual { 3 * table.sheets.len() as i64 } else { 0 },
                amount,
            ))
        });
        let is_in_target =
            target.is_none_or(|sheet| sheet.values(Source { column, shift: 0 }).next().is_some());
        meant.extend(best_and_rivals(scored.collect()).filter(|_| is_in_target));
    }

    let mut found = Vec::new();
    for role in [Role::Total, Role::Cell, Role::Score, Role::Region] {
        let columns = meant.iter().filter(|(_, amount, _)| amount.meaning.role == role);
        let Some((points, (_, amount, rivals), _)) =
            best_and_rivals(columns.map(|own| (own.0, own)).collect())
        else {
            continue;
        };
        let departure_of = |own: &Amount| own.departure(table, target?);
        free.take([amount.source.column]);
        fit.followed.push(Followed {
            role,
            variables: labels(table, target, [amount.source.column]),
            points,
            departure: departure_of(amount),
            rival_steps: rivals.iter().map(|rival| step_of(departure_of(rival).as_ref())).collect(),
            // What passes for the cell in 14499 may be a second copy of the bottom.
            decides: role == Role::Total || (table.is_printed && table.play != Play::Commanded),
        });
        found.push(*amount);
    }
    found
}
