//! A reading's values in the engine's terms: to draw beside the true run, and to hold against mistakes.

use dice_engine::playground::{Observed, mistaken, mistakes, observe};
use dice_engine::{Face, Window, rules};

use crate::locator::reading::Reading;
use crate::locator::report::{OwnCell, OwnState};
use crate::locator::roles::labelling::FACES;
use crate::locator::table::Sheet;

fn state(reading: &Reading, sheet: &Sheet, step: usize) -> OwnState {
    let roles = reading.roles;
    let at = roles.position.and_then(|_| reading.at(sheet, step));
    let ends = (step > 0).then(|| reading.ends(sheet, step)).flatten();
    let ends = ends.map(|(bottom, top)| [(Face::Bottom, bottom.into()), (Face::Top, top.into())]);
    let rolling =
        FACES.map(|face| Some((face, roles.die?.face(reading.table, sheet, step, face)?)));
    OwnState {
        step,
        tower: reading.tower(sheet),
        row: at.map(|at| at.row.into()),
        column: at.map(|at| at.column.into()),
        faces: rolling.into_iter().flatten().chain(ends.into_iter().flatten()).collect(),
        heading: roles.heading.and_then(|_| reading.heading(sheet, step)),
        score: roles.score.filter(|_| step > 0).and_then(|column| sheet.value(column, step)),
        total: roles
            .total
            .filter(|_| !reading.adds_first_later())
            .and_then(|column| sheet.value(column, step)),
        strays: None,
        mark: None,
    }
}

fn strays(reading: &Reading, sheet: &Sheet, step: usize) -> Option<Vec<OwnCell>> {
    let (map, trial) = (reading.roles.map?, sheet.trial);
    let cells = trial
        .points()
        .zip(rules::map(&trial.run, step as u64, Window::ALL)?.values)
        .filter_map(|(at, right)| {
            let value = sheet.value(map.column(reading.table, sheet, at)?, step)?;
            (value != i64::from(right)).then_some(OwnCell { row: at.row, column: at.column, value })
        });
    Some(cells.collect())
}

/// The failing run's states, by tower and then step.
pub(crate) fn states(reading: &Reading) -> Vec<OwnState> {
    let places = reading.table.places().filter(|(sheet, _)| sheet.run == 0);
    let whole = |(sheet, step): (&Sheet, usize)| OwnState {
        strays: strays(reading, sheet, step),
        mark: step.checked_sub(sheet.first).map(|round| sheet.marks[round]),
        ..state(reading, sheet, step)
    };
    let is_shown = |own: &OwnState| {
        *own != OwnState { step: own.step, tower: own.tower, mark: own.mark, ..OwnState::default() }
    };
    let mut states: Vec<OwnState> = places.map(whole).filter(is_shown).collect();
    states.sort_by_key(|own| (own.tower, own.step));
    states.dedup_by_key(|own| (own.tower, own.step));
    states
}

/// The four sides are left out: a program may name them as in a mirror, and each comes to the top in time.
fn held(reading: &Reading, sheet: &Sheet, step: usize) -> Vec<(Observed, i64)> {
    let own = state(reading, sheet, step);
    let heading =
        own.heading.filter(|_| reading.roles.heading.is_some_and(|own| own.unusual() == 0));
    let cell = reading.cell_column(sheet, step).and_then(|column| sheet.value(column, step));
    let values = [
        (Observed::Row, own.row),
        (Observed::Column, own.column),
        (Observed::Top, own.faces.get(&Face::Top).copied()),
        (Observed::Bottom, own.faces.get(&Face::Bottom).copied()),
        (Observed::Heading, heading.map(|own| own as i64)),
        (Observed::Cell, cell),
        (Observed::Score, own.score),
        (Observed::Total, own.total),
    ];
    values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Whether the program has a mistake's states, and whether it prints what that prints.
fn likeness(reading: &Reading, id: &str) -> (bool, bool) {
    let mut prints_alike = true;
    for sheets in reading.table.runs() {
        let trial = sheets[0].trial;
        // With x and y swapped, the start may be off the map.
        let Some(run) = mistaken(&trial.run, id) else { continue };
        prints_alike &= trial.finished && trial.answer.iter().copied().eq(run.answer().lines());
        let is_tower = |sheet: &Sheet, tower: Option<u8>| {
            (0..=sheet.steps()).all(|step| {
                let (own, mut theirs) = (held(reading, sheet, step), observe(&run, step as u64));
                theirs.retain(|seen| seen.tower == tower);
                let is_tried = step == 0 || theirs.iter().any(|seen| seen.value.is_some());
                let differs = |&(name, value): &(Observed, i64)| {
                    theirs.iter().any(|seen| {
                        seen.name == name && seen.value.is_some_and(|other| other != value)
                    })
                };
                is_tried && !own.iter().any(differs)
            })
        };
        let towers = || [None].into_iter().chain((1..=6).map(Some));
        if !sheets
            .iter()
            .all(|sheet| towers().any(|tower| sheet.steps() == 0 || is_tower(sheet, tower)))
        {
            return (false, false);
        }
    }
    (true, prints_alike)
}

/// The known mistakes that the program is, and those that it is not.
pub(crate) fn known_mistakes(reading: &Reading) -> (Vec<&'static str>, Vec<&'static str>) {
    let (mut same, mut ruled_out) = (Vec::new(), Vec::new());
    for id in mistakes(reading.table.sheets[0].trial.run.problem()) {
        match likeness(reading, id) {
            (true, true) => same.push(id),
            (false, _) => ruled_out.push(id),
            _ => {}
        }
    }
    (same, ruled_out)
}
