//! The die: six values that roll, or six still values under indexes that roll.

use std::collections::BTreeSet;

use dice_engine::Face;

use super::trade;
use crate::locator::check::Series;
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::roles::die::{Form, OwnDie, bases};
use crate::locator::roles::labelling::{FACES, Labelling, Signs, labellings};
use crate::locator::score::{beam, chance};
use crate::locator::table::ColumnId;

pub(super) const DIE: Stage = Stage { candidates, series, beam: beam::DICE };

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (table, mut series) = (reading.table, Vec::new());
    if let Some(die) = reading.roles.die {
        series.extend(FACES.map(|face| reading.starting_face(die, face)));
        if die.is_indexed() {
            series.extend(FACES.map(|face| reading.rolls(die, face)));
            series.push(trade::still_values(reading, die));
        } else {
            series.extend(trade::rolled_and_traded(reading, die));
        }
    }
    let prints = table.sheets.iter().flat_map(|sheet| trade::printed_tops(reading, sheet));
    series.push(Series::new(chance::FACE, prints).assumed_unless(reading.knows_die()));
    series.push(trade::filled_cells(reading));
    series
}

/// Whether a column takes the cell's value, at each landing on a cell that is not 0.
fn takes_cells(reading: &Reading, column: ColumnId) -> impl Iterator<Item = bool> {
    reading.table.steps().filter_map(move |(sheet, step)| {
        let cell = reading.way(sheet, step)?.and(trade::landed_on(reading, sheet, step))?;
        (cell != 0).then(|| sheet.value(column, step) == Some(cell.into()))
    })
}

fn forms(reading: &Reading, faces: Labelling) -> Vec<Form> {
    let (table, start) = (reading.table, &reading.table.sheets[0]);
    let mut filled = faces.iter().flatten().filter(|&&own| start.value(own, 0).unwrap_or(0) != 0);
    if filled.nth(1).is_none() {
        return vec![Form::Values];
    }
    // Whether it counts from 0 or from 1, an array of six values has an item 5.
    let others = table.varying.iter().filter(|&&column| !faces.contains(&Some(column)));
    let items = others.map(|&column| table.column(column));
    let arrays: Vec<usize> = items.filter(|own| own.indexes == [5]).map(|own| own.array).collect();
    // Two faces with one index would each seem to be copied to out of turn.
    let indexes: Vec<_> = faces.iter().flatten().map(|&own| start.value(own, 0)).collect();
    let are_distinct = BTreeSet::from_iter(&indexes).len() == indexes.len();
    let are_labels = |base: &i64| {
        are_distinct && indexes.iter().flatten().all(|own| (0..6).contains(&(own - base)))
    };
    let indexed = bases(table, faces).filter(are_labels).flat_map(|base| {
        arrays.iter().map(move |&array| Form::Labels { base, values: Some(array) })
    });
    // A die that starts as 1 to 6 by mistake still takes the cells' values. Its indexes would not.
    let die = Some(OwnDie { faces, form: Form::Values });
    let takes_cells = trade::habits(&reading.with(Roles { die, ..reading.roles })).fills_bottom;
    indexed.chain(takes_cells.then_some(Form::Values)).collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let signs = Signs {
        highest: 99,
        overwritten: Some(Face::Bottom),
        landmarks: |reading, face, column| match face {
            Face::Bottom => takes_cells(reading, column).filter(|&takes| takes).count(),
            _ => 0,
        },
    };
    let dice = labellings(reading, &signs).into_iter().flat_map(|faces| {
        forms(reading, faces).into_iter().map(move |form| OwnDie { faces, form })
    });
    let dice = dice.filter(|die| die.is_whole());
    dice.map(|die| Roles { die: Some(die), ..reading.roles }).collect()
}
