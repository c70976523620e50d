//! The die, whose faces are given at the start, and the turns that its bottom makes.

use std::cmp::Ordering;

use dice_engine::{Face, rules};

use super::moves;
use crate::locator::check::{Check, Series};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::roles::die::{Form, OwnDie, bases, true_face};
use crate::locator::roles::labelling::{FACES, Signs, labellings};
use crate::locator::score::{beam, chance};

pub(super) const DIE: Stage = Stage { candidates, series, beam: beam::DICE };

fn turns<'t>(reading: &Reading<'t>) -> Option<[Series<'t>; 2]> {
    let heading = reading.roles.heading?;
    // A program may rightly skip the last turn.
    let steering = reading.table.steps().filter(|&(sheet, step)| step < sheet.trial.steps);
    let checks = steering.filter_map(|(sheet, step)| {
        let (way, at) = (reading.way(sheet, step)??, reading.at(sheet, step)?);
        let (bottom, cell) =
            (reading.face(sheet, step, Face::Bottom)?, sheet.trial.first_cell(at)?);
        let as_held = |direction| heading.as_held(sheet, at, direction);
        let check = heading.check(sheet, step, as_held(rules::turned(way, bottom, cell)))?;
        let branch = match bottom.cmp(&cell) {
            Ordering::Greater => Branch::Greater,
            Ordering::Equal => Branch::Equal,
            Ordering::Less => Branch::Less,
        };
        Some(Check { idle: Some(as_held(way) as i64), ..check.of(Rule::Turn).on(branch) })
    });
    let turns = Series::new(chance::CERTAIN, checks)
        .assumed_unless(reading.knows_die() && reading.table.holds_input);
    // A turn the wrong way round shows the heading as well as a right one does. With mirrored
    // moves it would be a second fault, where a mirrored die explains both.
    let either_way = turns.checks.iter().filter(|_| reading.knows_die()).map(|&check| {
        let is_inverted =
            !heading.is_mirrored() && check.is_telling() && check.found == (check.expected + 2) % 4;
        Check { found: if is_inverted { check.expected } else { check.found }, ..check }
    });
    Some([Series::clue(chance::ONE_OF_FOUR, either_way), turns])
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let faces = reading.roles.die.into_iter().flat_map(|die| {
        FACES.map(|face| [reading.starting_face(die, face), reading.rolls(die, face)])
    });
    faces.chain(turns(reading)).flatten().collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let (table, start) = (reading.table, &reading.table.sheets[0]);
    let signs = Signs {
        highest: 6,
        overwritten: None,
        landmarks: |reading, face, column| {
            let sheets = reading.table.sheets.iter();
            sheets.filter(|sheet| sheet.value(column, 0) == Some(true_face(sheet, 0, face))).count()
        },
    };
    let dice = labellings(reading, &signs).into_iter().flat_map(|faces| {
        bases(table, faces)
            .map(move |base| OwnDie { faces, form: Form::Labels { base, values: None } })
    });
    // Inverted turns look just like mirrored moves with a mirrored die, and are one fault, not two.
    let is_mirrored = reading.roles.heading.is_some_and(|heading| heading.is_mirrored());
    let starts_rightly = |die: &OwnDie| {
        FACES.iter().all(|&face| die.face(table, start, 0, face) == Some(true_face(start, 0, face)))
    };
    let dice = dice.filter(|die| die.is_whole() && (!is_mirrored || starts_rightly(die)));
    let candidates = dice.map(|die| Roles { die: Some(die), ..reading.roles }).collect();
    moves::innocent(reading, &DIE, candidates)
}
