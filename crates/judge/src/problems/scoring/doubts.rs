//! When a reading of 23288 is not to be believed. A misread column breaks several rules at once.

use dice_engine::Face;
use dice_engine::playground::Observed;

use crate::locator::check::{Check, Subject};
use crate::locator::report::{FirstWrong, Kind, Rule, WrongValue};
use crate::locator::roles::die::{opposite, true_face};
use crate::locator::roles::labelling::FACES;
use crate::locator::verdict::{Doubt, Evidence, STEERING, Scope};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "spoilt-start", scope: Scope::Reading(has_spoilt_start) },
    Doubt { name: "start-or-rolls", scope: Scope::Explanation(start_or_rolls) },
];

/// A wrong start is one fault. A heading or a die that is also wrong later has been misread.
fn has_spoilt_start(evidence: &Evidence) -> bool {
    let spoils_more = |start: &Check| {
        let is_of_position =
            matches!(start.subject, Subject::Value(_, Observed::Row | Observed::Column));
        let spoils_rolls = start.rule == Some(Rule::Roll) && evidence.fails_in_steps(Rule::Roll);
        spoils_rolls || (evidence.count_missed(&STEERING) > 1 && !is_of_position)
    };
    evidence.faults.iter().filter(|own| own.step == 0).any(spoils_more)
}

/// A die that starts with east and west exchanged rolls just as a right one whose east and west
/// rolls are exchanged. Under both, the bottom goes wrong at one step.
fn start_or_rolls(evidence: &Evidence) -> Option<FirstWrong> {
    let (reading, miss) = (&evidence.reading, evidence.first_miss()?);
    let (die, sheet) = (reading.roles.die?, miss.sheet);
    let start = |face| reading.face(sheet, 0, face).unwrap_or(0);
    let is_true_die = start(Face::Top) == true_face(sheet, 0, Face::Top)
        && start(Face::North) != start(Face::East)
        && FACES.iter().all(|&face| start(face) + start(opposite(face)) == 7);
    if miss.step > 0 || miss.rule != Some(Rule::Roll) || !is_true_die {
        return None;
    }
    let (face, column) = [Face::Bottom, Face::Top]
        .into_iter()
        .find_map(|face| Some((face, die.faces[face as usize]?)))?;
    let mut checks = (1..=sheet.steps()).filter_map(|step| {
        Check::value(sheet, step, (column, face.into()), die.encode(true_face(sheet, step, face))?)
    });
    let wrong = checks.find(|check| !check.is_hit())?;
    let value = evidence.wrong_value(&wrong, face.into());
    let kind = Kind::Value(WrongValue { line: None, is_start_or_rolls: Some(true), ..value });
    Some(FirstWrong { step: wrong.step, tower: None, rule: Some(Rule::Roll), kind })
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(ALL, file!());
}
