//! The chain of faces: each die's bottom and top, as a value or as a place among A to F.

use std::collections::BTreeSet;

use dice_engine::playground::Observed;
use dice_engine::rules;

use super::tower_faces;
use crate::locator::check::{Check, Series};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::score::{HALF, MOST, beam, chance};
use crate::locator::table::{ColumnId, Sheet};

pub(crate) const CHAIN: Stage =
    Stage { candidates: tower_faces::chains, series: chain_series, beam: beam::USUAL };
/// The variable of the loop over towers. Where the loop over dice shows no bottom, it names the first.
pub(crate) const FIRST_BOTTOM: Stage =
    Stage { candidates: tower_faces::first_bottoms, series: first_series, beam: beam::USUAL };

#[derive(Clone, Copy)]
pub(crate) struct OwnFace {
    pub column: ColumnId,
    pub(super) form: Form,
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Value,
    /// Counted from `base`, on this step's die or on the one `ahead`, whose faces are kept in some `order`.
    Place {
        base: i64,
        ahead: usize,
        order: Order,
    },
}

/// For each of the program's places, that among A to F.
pub(super) type Order = [usize; 6];
pub(super) const AS_READ: Order = [0, 1, 2, 3, 4, 5];

fn net(sheet: &Sheet, step: usize) -> Option<[u8; 6]> {
    Some(sheet.trial.truth.get(step).filter(|_| step > 0)?.net)
}

pub(super) fn place(sheet: &Sheet, step: usize, value: u8) -> Option<usize> {
    net(sheet, step)?.iter().position(|&face| face == value)
}

pub(super) fn opposite(sheet: &Sheet, step: usize, value: u8) -> Option<u8> {
    rules::opposite(net(sheet, step)?, value)
}

impl OwnFace {
    pub fn is_place(self) -> bool {
        matches!(self.form, Form::Place { .. })
    }

    /// A place on the next die is harder to be told about than a value on this one.
    pub fn unusual(self) -> usize {
        usize::from(matches!(self.form, Form::Place { ahead: 1, .. }))
    }

    pub fn value(self, sheet: &Sheet, step: usize) -> Option<u8> {
        let held = sheet.value(self.column, step)?;
        match self.form {
            Form::Value => u8::try_from(held).ok().filter(|value| (1..=6).contains(value)),
            Form::Place { base, ahead, order } => {
                Some(net(sheet, step + ahead)?[*order.get(usize::try_from(held - base).ok()?)?])
            }
        }
    }

    fn check<'t>(
        self,
        sheet: &'t Sheet,
        step: usize,
        quantity: Observed,
        value: u8,
    ) -> Option<Check<'t>> {
        let expected = match self.form {
            Form::Value => value.into(),
            Form::Place { base, ahead, order } => {
                let place = place(sheet, step + ahead, value)?;
                base + order.iter().position(|&own| own == place)? as i64
            }
        };
        let check = Check::value(sheet, step, (self.column, quantity), expected)?;
        let branch = match place(sheet, step, value) {
            Some(0 | 5) => Branch::PairAF,
            Some(1 | 3) => Branch::PairBD,
            _ => Branch::PairCE,
        };
        Some(check.on(branch))
    }
}

impl Reading<'_> {
    /// As the program holds it, or as the top of the die below.
    fn held_bottom(&self, sheet: &Sheet, step: usize) -> Option<u8> {
        let own = self.roles.bottom.and_then(|bottom| bottom.value(sheet, step));
        own.or_else(|| self.roles.top?.value(sheet, step - 1))
    }

    /// As the program holds it, or as the bottom of the die above.
    fn held_top(&self, sheet: &Sheet, step: usize) -> Option<u8> {
        match self.roles.top {
            Some(top) => top.value(sheet, step),
            None => self.roles.bottom.filter(|_| step < sheet.steps())?.value(sheet, step + 1),
        }
    }

    /// A die's bottom and top. Where the program shows only one, the other is taken to be right.
    pub fn ends(&self, sheet: &Sheet, step: usize) -> Option<(u8, u8)> {
        let first = || self.roles.first_bottom.filter(|_| step == 1)?.value(sheet, 1);
        let top = self.held_top(sheet, step);
        let bottom =
            self.held_bottom(sheet, step).or_else(first).or_else(|| opposite(sheet, step, top?))?;
        Some((bottom, top.or_else(|| opposite(sheet, step, bottom))?))
    }

    /// What a die adds. Where only its top shows, the program may take the bottom from below or from that top.
    pub fn best_sides(&self, sheet: &Sheet, step: usize) -> [Option<i64>; 2] {
        let ends = self.ends(sheet, step);
        let by_top = ends
            .filter(|_| self.roles.bottom.is_none())
            .and_then(|(_, top)| Some((opposite(sheet, step, top)?, top)));
        [ends, by_top].map(|ends| ends.map(|(bottom, top)| rules::best_side(bottom, top).into()))
    }

    /// After `bottom = top`, both hold the top. It came from the one that is written first.
    pub fn origin(&self, column: ColumnId) -> ColumnId {
        let table = self.table;
        let is_source = |&other: &ColumnId| {
            table.columns.scope(other) == table.columns.scope(column)
                && table.column(other).indexes == table.column(column).indexes
                && table.varies(other)
                && table.steps().filter(|&(_, step)| step > 1).all(|(sheet, step)| {
                    let lines = sheet.line(other, step).zip(sheet.line(column, step));
                    sheet.value(other, step) == sheet.value(column, step)
                        && lines.is_none_or(|(other, own)| other < own)
                })
                && table.sheets.iter().all(|sheet| {
                    sheet.steps() == 0 || sheet.value(other, 1) == sheet.value(column, 1)
                })
        };
        let is_top = self.roles.top.is_some_and(|top| top.column == column) && table.varies(column);
        table.ids().filter(|&other| is_top && other != column).find(is_source).unwrap_or(column)
    }

    /// Whether most second dice stand on what is read as the first one's top.
    pub(super) fn links_first_dice(&self) -> bool {
        let seconds = self.table.sheets.iter().filter(|sheet| sheet.steps() > 1);
        HALF.of(seconds, |sheet| {
            let bottom = self.held_bottom(sheet, 2);
            bottom.is_none() || bottom == self.held_top(sheet, 1)
        })
    }

    pub(super) fn has_distinct_towers(&self) -> bool {
        self.table.runs().all(|sheets| {
            let towers: BTreeSet<u8> =
                sheets.iter().filter_map(|sheet| self.tower(sheet)).collect();
            towers.len() == sheets.len()
        })
    }

    /// The first bottom of a sheet's tower. Before its first die, a tower holds the last one's values.
    pub fn tower(&self, sheet: &Sheet) -> Option<u8> {
        Some(self.ends(sheet, 1).filter(|_| sheet.last > 0)?.0)
    }
}

/// Whether each top follows from its bottom by some one table, right or not: of places, or of values.
pub(super) fn steady_pairs<'t>(reading: &Reading<'t>) -> Vec<Check<'t>> {
    let dice = reading.table.steps().filter_map(|(sheet, step)| {
        let values = [reading.held_bottom(sheet, step)?, reading.held_top(sheet, step)?];
        let places = [place(sheet, step, values[0])?, place(sheet, step, values[1])?];
        Some((sheet, step, places, values[0] + values[1] == 7))
    });
    let dice: Vec<_> = dice.collect();
    let mut counts = [[0; 6]; 6];
    dice.iter().for_each(|&(_, _, [bottom, top], _)| counts[bottom][top] += 1);
    let usual = counts.map(|tops| (0..6).max_by_key(|&top| tops[top]).unwrap_or(0));
    // A column that always holds face A follows from any bottom.
    let is_table = BTreeSet::from(usual).len() > 3;
    let adds_up_to_7 = dice.iter().all(|die| die.3);
    let check = |&(sheet, step, [bottom, top], _): &(_, _, [usize; 2], _)| {
        let follows_table = is_table && usual[bottom] == top && top != bottom;
        Check::that(sheet, step, adds_up_to_7 || follows_table)
    };
    dice.iter().map(check).collect()
}

fn chain_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (table, Roles { bottom, top, .. }) = (reading.table, reading.roles);
    let steady = steady_pairs(reading);
    // With one end of each die to go by, a miss is a wrong pair of faces only if the pairs are steady.
    let is_steady = MOST.of(&steady, Check::is_hit);
    let either = if is_steady { Rule::Opposite } else { Rule::Tower };
    let has_both = bottom.is_some() && top.is_some();

    let bottoms = table.steps().filter_map(|(sheet, step)| {
        let below = match top {
            Some(top) => top.value(sheet, step - 1)?,
            None => opposite(sheet, step - 1, bottom?.value(sheet, step - 1)?)?,
        };
        let rule = if has_both { Rule::Tower } else { either };
        Some(bottom?.check(sheet, step, Observed::Bottom, below)?.of(rule))
    });
    let tops = table.steps().filter_map(|(sheet, step)| {
        let expected = opposite(sheet, step, reading.held_bottom(sheet, step)?)?;
        let check = top?.check(sheet, step, Observed::Top, expected)?;
        // Nothing stands on the last die, so a program may rightly not keep its top.
        let is_skipped = step == sheet.trial.steps && check.idle == Some(check.found);
        (!is_skipped).then(|| check.of(if has_both { Rule::Opposite } else { either }))
    });
    let links = steady.iter().filter(|check| !has_both && is_steady && check.is_hit());
    let links = Series::new(chance::CERTAIN, links.map(|check| check.of(Rule::Tower)));
    // Where opposites add up to 7, bottom and top take turns. The top is the one that is set before the loop.
    let set_before =
        table.sheets.iter().filter(|sheet| top.is_some_and(|top| top.value(sheet, 0).is_some()));
    let set_before =
        Series::clue(chance::NEARLY_CERTAIN, set_before.map(|sheet| Check::that(sheet, 0, true)));
    vec![
        Series::new(chance::ONE_OF_SIX, bottoms),
        Series::new(chance::ONE_OF_SIX, tops),
        links,
        Series::clue(chance::SIDE, steady),
        set_before,
    ]
}

fn first_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let Roles { first_bottom: Some(first), top: Some(top), .. } = reading.roles else {
        return Vec::new();
    };
    let is_unchecked =
        |sheet: &&Sheet| sheet.steps() > 0 && reading.held_bottom(sheet, 1).is_none();
    let checks = reading.table.sheets.iter().filter(is_unchecked).filter_map(|sheet| {
        let expected = opposite(sheet, 1, first.value(sheet, 1)?)?;
        Some(top.check(sheet, 1, Observed::Top, expected)?.of(Rule::Opposite))
    });
    vec![Series::new(chance::ONE_OF_SIX, checks)]
}
