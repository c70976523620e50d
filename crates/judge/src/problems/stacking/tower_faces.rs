//! Proposes which columns hold the bottoms and tops of the dice.

use super::tower::{AS_READ, CHAIN, FIRST_BOTTOM, Form, Order, OwnFace, place};
use crate::locator::reading::{Reading, Roles};
use crate::locator::score::{SOME, beam};
use crate::locator::table::{Column, ColumnId, Sheet, Table};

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
    // With one tower, that leaves the items of a die's own array.
    let is_one_tower = table.runs().all(|sheets| sheets.len() == 1);
    let is_in_die = table.columns.item(table.column(column).array, &[5]).is_some()
        && table.sheets[0].stands_for.is_empty();
    (is_one_tower && table.varies(column) && !is_in_die)
        || table.runs().any(|sheets| sheets.windows(2).any(differ))
}

/// Many programs store each die as A F B D C E or the like, so that a sum gives the opposite place.
fn stored_order(table: &Table) -> Order {
    let Some(sheet) = table.sheets.iter().max_by_key(|sheet| sheet.trial.steps) else {
        return AS_READ;
    };
    let order_from = |first: ColumnId| {
        let Column { array, ref indexes, .. } = *table.column(first);
        let &[row @ 0..=1, column @ 0..=1] = &indexes[..] else { return None };
        let of_die = |step: usize| {
            let places = (0..6).map(|offset| {
                let item = table.columns.item(array, &[row + step as i64 - 1, column + offset])?;
                place(sheet, step, sheet.value(item, sheet.last)?.try_into().ok()?)
            });
            Order::try_from(places.collect::<Option<Vec<_>>>()?).ok()
        };
        of_die(1).filter(|&order| {
            order != AS_READ && of_die(2) == Some(order) && of_die(3) == Some(order)
        })
    };
    table.ids().find_map(order_from).unwrap_or(AS_READ)
}

pub(super) fn faces(
    table: &Table,
    columns: impl Iterator<Item = ColumnId>,
    aheads: &[usize],
) -> Vec<OwnFace> {
    let order = stored_order(table);
    let places = |base| aheads.iter().map(move |&ahead| (base, Form::Place { base, ahead, order }));
    let forms: Vec<(i64, Form)> =
        [(1, Form::Value)].into_iter().chain(places(0)).chain(places(1)).collect();
    let faces = columns
        .filter(|&column| !table.column(column).is_sum && differs_by_tower(table, column))
        .flat_map(|column| {
            let fitting = forms.iter().filter(move |&&(lowest, _)| {
                SOME.of(table.values(column), |own| (lowest..lowest + 6).contains(&own))
            });
            fitting.map(move |&(_, form)| OwnFace { column, form })
        });
    faces.collect()
}

/// After `top = die[across - 1]`, a right `across` would pass for a wrong place that counts from 1.
fn count_alike(roles: &Roles) -> bool {
    match [roles.bottom, roles.top].map(|end| Some(end?.form)) {
        [Some(Form::Place { base, .. }), Some(Form::Place { base: other, .. })] => base == other,
        _ => true,
    }
}

pub(super) fn chains(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let varying = || table.varying.iter().copied();
    let (bottoms, tops) = (faces(table, varying(), &[0]), faces(table, varying(), &[0, 1]));
    let chain = |bottom, top| Roles { bottom, top, ..reading.roles };
    let best_bottoms =
        reading.shortlist(&CHAIN, beam::BOTTOMS, bottoms.iter().map(|&own| chain(Some(own), None)));
    let best_tops =
        reading.shortlist(&CHAIN, beam::TOPS, tops.iter().map(|&own| chain(None, Some(own))));
    let crossed =
        best_bottoms.iter().flat_map(|a| best_tops.iter().map(|b| chain(a.bottom, b.top)));
    let crossed = crossed.filter(count_alike);

    let pairs = || bottoms.iter().flat_map(|&bottom| tops.iter().map(move |&top| (bottom, top)));
    let best_pairs = reading.shortlist(&CHAIN, beam::PAIRS_OF_ENDS, crossed);
    // A place that is handed on as if it were a value, as `top = pair[index] + 1` is, fits as a
    // right place on a broken chain. Two columns that make a whole chain are read as one.
    let is_chain = |(bottom, top): &(OwnFace, OwnFace)| {
        table.steps().filter(|&(_, step)| step > 1).all(|(sheet, step)| {
            bottom.value(sheet, step).is_some_and(|own| top.value(sheet, step - 1) == Some(own))
        })
    };
    let as_chain = |roles: Roles| {
        let own = roles.bottom.zip(roles.top).filter(|own| !is_chain(own))?;
        let columns = [own.0.column, own.1.column];
        let is_of_them = |(bottom, top): &(OwnFace, OwnFace)| {
            columns == [bottom.column, top.column] || columns == [top.column, bottom.column]
        };
        let (bottom, top) = pairs().filter(is_of_them).find(is_chain)?;
        Some(chain(Some(bottom), Some(top)))
    };
    let best_pairs = best_pairs.into_iter().map(|roles| as_chain(roles).unwrap_or(roles));
    best_pairs.chain(best_tops).chain(best_bottoms).collect()
}

pub(super) fn first_bottoms(reading: &Reading) -> Vec<Roles> {
    // After `top = die[i]` and `bottom = die[across(i)]`, the result of `across` is not the first top.
    if reading.roles.top.is_none() || !reading.links_first_dice() {
        return Vec::new();
    }
    let firsts = faces(reading.table, reading.table.constants(), &[0]).into_iter();
    let firsts = firsts.map(|own| Roles { first_bottom: Some(own), ..reading.roles });
    // A face that comes twice was not chosen by the loop over towers, but worked out from the top.
    let firsts = firsts.filter(|&roles| reading.with(roles).has_distinct_towers());
    reading.shortlist(&FIRST_BOTTOM, 1, firsts)
}
