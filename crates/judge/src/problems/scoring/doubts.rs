//! When a reading of 23288 is not to be believed. A misread column breaks several rules at once.

use dice_engine::Face;

use super::heading::Heading;
use crate::locator::check::Check;
use crate::locator::reading::Reading;
use crate::locator::report::{FirstWrong, Kind, Rule, WrongValue};
use crate::locator::roles::die::{opposite, true_face};
use crate::locator::roles::labelling::FACES;
use crate::locator::score::NEARLY_ALL;
use crate::locator::table::Sheet;
use crate::locator::verdict::{Doubt, Evidence, Scope};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "two-steering-faults", scope: Scope::Reading(steers_wrongly_twice) },
    Doubt { name: "stray-heading", scope: Scope::Reading(has_stray_heading) },
    Doubt { name: "unread-role", scope: Scope::Miss(lacks_role) },
    Doubt { name: "start-or-rolls", scope: Scope::Explanation(start_or_rolls) },
];

/// A heading whose codes are misread seems to roll, turn and move wrongly by turns. With north's
/// offset that of south, it seems to roll wrongly first.
fn steers_wrongly_twice(evidence: &Evidence) -> bool {
    let rolls_first = evidence.first_miss().is_none_or(|miss| miss.rule == Some(Rule::Roll));
    let is_misread = !evidence.hits(NEARLY_ALL, |own| own.rule == Some(Rule::Move))
        || (evidence.breaks(Rule::Move) && rolls_first);
    let steering = [Rule::Move, Rule::Roll, Rule::Turn];
    is_misread && steering.iter().filter(|&&rule| evidence.breaks(rule)).count() > 1
}

/// A heading of 4 may stand for 0. Where the die also moves wrongly, it is more likely the fault.
fn has_stray_heading(evidence: &Evidence) -> bool {
    evidence.reading.roles.heading.is_some_and(Heading::wraps)
        && evidence.fails_in_steps(Rule::Move)
}

/// A program that prints a score has a die, a heading and a total. One that was not found may hold
/// the first fault, or have been taken for something else.
fn lacks_role(evidence: &Evidence, _: &Check) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let is_whole = roles.die.is_some() && roles.heading.is_some() && roles.total.is_some();
    let has_no_score = |sheet: &Sheet| sheet.trial.finished && sheet.trial.prints_only_zeros();
    !is_whole && !table.sheets.iter().all(has_no_score)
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
