//! 2116's chain of faces: each die's bottom and top, as a value or as a place among A to F.

use std::collections::BTreeSet;

use dice_engine::rules;

use crate::reading::{Reading, Roles, Stage};
use crate::report::{Quantity, Rule};
use crate::score::{Check, Series};
use crate::table::{ColumnId, Sheet, Table};

pub(crate) const CHAIN: Stage = Stage { candidates: chains, series: chain_series };
/// The variable of the loop over towers. Where the loop over dice shows no bottom, it names the first.
pub(crate) const FIRST_BOTTOM: Stage = Stage { candidates: first_bottoms, series: first_series };

#[derive(Clone, Copy)]
pub(crate) struct OwnFace {
    pub column: ColumnId,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    Value,
    /// Counted from `base`, on this step's die or on the one `ahead`.
    Place {
        base: i64,
        ahead: usize,
    },
}

fn net(sheet: &Sheet, step: usize) -> Option<[u8; 6]> {
    Some(sheet.trial.truth.get(step).filter(|_| step > 0)?.net)
}

fn place(sheet: &Sheet, step: usize, value: u8) -> Option<usize> {
    net(sheet, step)?.iter().position(|&face| face == value)
}

fn opposite(sheet: &Sheet, step: usize, value: u8) -> Option<u8> {
    rules::opposite(net(sheet, step)?, value)
}

impl OwnFace {
    pub fn value(self, sheet: &Sheet, step: usize) -> Option<u8> {
        let held = sheet.value(self.column, step)?;
        match self.form {
            Form::Value => u8::try_from(held).ok().filter(|value| (1..=6).contains(value)),
            Form::Place { base, ahead } => {
                net(sheet, step + ahead)?.get(usize::try_from(held - base).ok()?).copied()
            }
        }
    }

    fn check<'t>(
        self,
        sheet: &'t Sheet,
        step: usize,
        quantity: Quantity,
        value: u8,
    ) -> Option<Check<'t>> {
        let expected = match self.form {
            Form::Value => value.into(),
            Form::Place { base, ahead } => base + place(sheet, step + ahead, value)? as i64,
        };
        let check = Check::value(sheet, step, (self.column, quantity), expected)?;
        Some(Check { situation: place(sheet, step, value).unwrap_or(0) as u8, ..check })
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

    /// The first bottom of a sheet's tower.
    pub fn tower(&self, sheet: &Sheet) -> Option<u8> {
        Some(self.ends(sheet, 1)?.0)
    }
}

/// Whether each top follows from its bottom by some one table, right or not: of places, or of values.
fn steady_pairs<'t>(reading: &Reading<'t>) -> Vec<Check<'t>> {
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
        Check::that(sheet, step, adds_up_to_7 || (is_table && usual[bottom] == top))
    };
    dice.iter().map(check).collect()
}

fn chain_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (table, Roles { bottom, top, .. }) = (reading.table, reading.roles);
    let steady = steady_pairs(reading);
    // With one end of each die to go by, a miss is a wrong pair of faces only if the pairs are steady.
    let is_steady = 3 * steady.iter().filter(|check| check.is_hit()).count() >= 2 * steady.len();
    let either = if is_steady { Rule::Opposite } else { Rule::Tower };
    let has_both = bottom.is_some() && top.is_some();

    let bottoms = table.steps().filter_map(|(sheet, step)| {
        let below = match top {
            Some(top) => top.value(sheet, step - 1)?,
            None => opposite(sheet, step - 1, bottom?.value(sheet, step - 1)?)?,
        };
        Some(bottom?.check(sheet, step, Quantity::Bottom, below)?.of(if has_both {
            Rule::Tower
        } else {
            either
        }))
    });
    let tops = table.steps().filter_map(|(sheet, step)| {
        let expected = opposite(sheet, step, reading.held_bottom(sheet, step)?)?;
        Some(top?.check(sheet, step, Quantity::Top, expected)?.of(if has_both {
            Rule::Opposite
        } else {
            either
        }))
    });
    let links = steady.iter().filter(|check| !has_both && is_steady && check.is_hit());
    let links = Series::new(1.0, links.map(|check| check.of(Rule::Tower)));
    vec![Series::new(0.17, bottoms), Series::new(0.17, tops), links, Series::clue(0.3, steady)]
}

fn first_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let Roles { first_bottom: Some(first), top: Some(top), .. } = reading.roles else {
        return Vec::new();
    };
    let unchecked = reading
        .table
        .sheets
        .iter()
        .filter(|sheet| sheet.steps() > 0 && reading.held_bottom(sheet, 1).is_none());
    let checks = unchecked.filter_map(|sheet| {
        Some(
            top.check(sheet, 1, Quantity::Top, opposite(sheet, 1, first.value(sheet, 1)?)?)?
                .of(Rule::Opposite),
        )
    });
    vec![Series::new(0.17, checks)]
}

/// The input's own numbers, such as `die[0]`, are the same in every tower.
fn differs_by_tower(table: &Table, column: ColumnId) -> bool {
    let differ = |pair: &[Sheet]| {
        (1..=pair[0].steps().min(pair[1].steps())).any(|step| {
            pair[0]
                .value(column, step)
                .zip(pair[1].value(column, step))
                .is_some_and(|(a, b)| a != b)
        })
    };
    table.runs().all(|sheets| sheets.len() == 1)
        || table.runs().any(|sheets| sheets.windows(2).any(differ))
}

fn faces(table: &Table, columns: impl Iterator<Item = ColumnId>, aheads: &[usize]) -> Vec<OwnFace> {
    let places = |base| aheads.iter().map(move |&ahead| (base, Form::Place { base, ahead }));
    let forms: Vec<(i64, Form)> =
        [(1, Form::Value)].into_iter().chain(places(0)).chain(places(1)).collect();
    let faces = columns.filter(|&column| differs_by_tower(table, column)).flat_map(|column| {
        let fitting = forms
            .iter()
            .filter(move |(lowest, _)| table.is_mostly_in(column, *lowest..=lowest + 5));
        fitting.map(move |&(_, form)| OwnFace { column, form })
    });
    faces.collect()
}

fn constants<'t>(table: &'t Table) -> impl Iterator<Item = ColumnId> + 't {
    table.ids().filter(|&column| !table.varies(column))
}

fn chains(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let varying = || table.varying.iter().copied();
    // Without its `bottom = top`, a program's bottom never changes.
    let (bottoms, tops) =
        (faces(table, varying().chain(constants(table)), &[0]), faces(table, varying(), &[0, 1]));
    let chain = |bottom, top| Roles { bottom, top, ..reading.roles };
    let best_bottoms =
        reading.shortlist(&CHAIN, 3, bottoms.iter().map(|&own| chain(Some(own), None)));
    let best_tops = reading.shortlist(&CHAIN, 3, tops.iter().map(|&own| chain(None, Some(own))));
    let crossed =
        best_bottoms.iter().flat_map(|a| best_tops.iter().map(|b| chain(a.bottom, b.top)));

    // Where the link from die to die is broken, neither end makes sense without the other.
    let sample: Vec<_> = table.steps().filter(|&(_, step)| step == 2).take(12).collect();
    let are_opposite = |(bottom, top): &(OwnFace, OwnFace)| {
        let holds = |&&(sheet, step): &&(&Sheet, usize)| {
            bottom
                .value(sheet, step)
                .is_some_and(|value| opposite(sheet, step, value) == top.value(sheet, step))
        };
        3 * sample.iter().filter(holds).count() > 2 * sample.len()
    };
    let pairs = bottoms.iter().flat_map(|&bottom| tops.iter().map(move |&top| (bottom, top)));
    let opposed = pairs.filter(are_opposite).map(|(bottom, top)| chain(Some(bottom), Some(top)));

    let best_pairs = reading.shortlist(&CHAIN, 8, crossed.chain(opposed));
    [best_pairs, best_tops, best_bottoms].concat()
}

fn first_bottoms(reading: &Reading) -> Vec<Roles> {
    let firsts = faces(reading.table, constants(reading.table), &[0]).into_iter();
    reading.shortlist(
        &FIRST_BOTTOM,
        1,
        firsts.map(|own| Roles { first_bottom: Some(own), ..reading.roles }),
    )
}
