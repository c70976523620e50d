//! What 14499 adds to a roll: the copy between bottom and cell, and the printed top.

use std::collections::BTreeSet;

use dice_engine::{Direction, Face, rules};

use super::die::{OwnDie, source, true_face};
use super::labelling::FACES;
use crate::reading::Reading;
use crate::report::Rule;
use crate::score::{Check, NO_LINE, Series, Subject};
use crate::table::Sheet;

/// A step of 14499 in which the die moves, with its bottom before and after the copy.
struct Landing {
    way: Direction,
    cell: i64,
    rolled: Option<u8>,
    bottom: i64,
}

/// What a program's copying does to the bottom, over all its steps.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Not where `dice[5] = cell` also runs for a cell of 0.
    keeps_bottom: bool,
    /// Not where the cell goes to another face, as it does when the copy comes before the roll.
    pub fills_bottom: bool,
}

impl<'t> Reading<'t> {
    /// The bottom as the die lands, before it trades with its cell.
    fn landed_bottom(&self, sheet: &Sheet, step: usize) -> Option<u8> {
        let bottom = self.face(sheet, step - 1, source(self.way(sheet, step)?, Face::Bottom));
        bottom.or((step == 1).then_some(0))?.try_into().ok()
    }

    /// In 14499 a rolled value may then be traded, so a miss may be either rule's.
    pub(super) fn traded(&self, check: Check<'t>, face: Face, habits: Habits) -> Option<Check<'t>> {
        let Check { sheet, step, found, expected: rolled, .. } = check;
        if self.way(sheet, step)?.is_none() {
            return Some(check);
        }
        let cell = self.landed_on(sheet, step)?;
        let copied = Check { situation: cell.min(1), ..check.of(Rule::Copy) };
        if face == Face::Bottom {
            let expected = rules::exchange(cell, rolled.try_into().ok()?).bottom.into();
            let check = if cell == 0 && habits.keeps_bottom { check } else { copied };
            return Some(Check { expected, ..check });
        }
        let took_cell = cell != 0 && found == i64::from(cell) && found != rolled;
        Some(if took_cell && !habits.fills_bottom { copied } else { check })
    }

    pub(super) fn habits(&self) -> Habits {
        let landings = self.table.steps().filter_map(|(sheet, step)| {
            Some(Landing {
                way: self.way(sheet, step)??,
                cell: self.landed_on(sheet, step)?.into(),
                rolled: self.landed_bottom(sheet, step),
                bottom: self.face(sheet, step, Face::Bottom)?,
            })
        });
        let (empty, full): (Vec<_>, Vec<_>) = landings.partition(|own| own.cell == 0);
        // A wrong roll spoils the bottom in one way, and with any value. A wrong copy always leaves 0.
        let is_spoilt =
            |own: &&Landing| own.rolled.is_some_and(|value| own.bottom != i64::from(value));
        let spoilt = || empty.iter().filter(is_spoilt);
        let ways: BTreeSet<u8> = spoilt().map(|own| own.way as u8).collect();
        let takes_zeros = ways.len() > 1 && spoilt().all(|own| own.bottom == 0);
        let filled = full.iter().filter(|own| own.cell == own.bottom).count();
        Habits {
            keeps_bottom: !takes_zeros && empty.iter().any(|own| own.bottom != 0),
            fills_bottom: 4 * filled >= 3 * full.len(),
        }
    }

    /// Where the values stay still, only the one underneath may change.
    pub(super) fn still_values(&self, die: OwnDie) -> Series<'t> {
        let checks = self.table.places().flat_map(|(sheet, step)| {
            FACES.into_iter().filter_map(move |face| {
                let column = die.value_column(self.table, sheet, step, face)?;
                if step == 0 {
                    let start =
                        Check::value(sheet, 0, (column, face.into()), true_face(sheet, 0, face))?;
                    return Some(Check { idle: Some(0), ..start.of(Rule::Roll) });
                }
                let before = sheet.value(column, step - 1)?;
                let is_traded = face == Face::Bottom && self.way(sheet, step)?.is_some();
                let cell = if is_traded { self.landed_on(sheet, step)? } else { 0 };
                let expected = rules::exchange(cell, before.try_into().ok()?).bottom.into();
                let check = Check::value(sheet, step, (column, face.into()), expected)?;
                Some(Check { situation: cell.min(1), ..check.of(Rule::Copy) })
            })
        });
        Series::new(0.2, checks).assumed_unless(self.knows_die() && self.roles.map.is_some())
    }

    /// Each cell of 0 takes the bottom.
    pub(super) fn filled_cells(&self) -> Series<'t> {
        let empty =
            self.table.steps().filter(|&(sheet, step)| self.landed_on(sheet, step) == Some(0));
        let checks = empty.filter_map(|(sheet, step)| {
            self.cell_check(sheet, step, self.landed_bottom(sheet, step)?)
        });
        Series::new(0.2, checks).assumed_unless(self.knows_die())
    }

    /// Each move prints the top. After a wrong line or a wrong move, nothing tells which line is whose.
    pub(super) fn printed_tops(&self, sheet: &'t Sheet) -> Vec<Check<'t>> {
        let trial = sheet.trial;
        let mut lines = trial.answer.iter().map(|line| line.1.parse().unwrap_or(NO_LINE + 1));
        let check = |step, found, expected| Check {
            idle: Some(0),
            ..Check::new(sheet, step, Subject::Output, found, expected).of(Rule::Print)
        };
        let mut checks = Vec::new();
        for step in 1..=sheet.steps() {
            let expected =
                match self.way(sheet, step).filter(|_| self.has_moved_rightly(sheet, step)) {
                    Some(Some(_)) => self.face(sheet, step, Face::Top),
                    Some(None) if trial.answer.len() == trial.steps => Some(NO_LINE),
                    Some(None) => continue,
                    None => None,
                };
            // A program that crashes may lose the lines that it was saving up.
            let found = lines.next().or(trial.finished.then_some(NO_LINE));
            let (Some(found), Some(expected)) = (found, expected) else { return checks };
            checks.push(check(step, found, expected));
            if found != expected {
                return checks;
            }
        }
        let is_over = sheet.steps() == trial.steps && trial.is_whole();
        checks.extend(
            lines.next().filter(|_| is_over).map(|extra| check(trial.steps, extra, NO_LINE)),
        );
        checks
    }
}
