//! When a reading of 2116 is not to be believed.

use dice_engine::playground::Observed;
use dice_engine::rules::best_side;

use super::tower::{OwnFace, opposite, place, steady_pairs};
use super::tower_faces::faces;
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::Rule;
use crate::locator::score::{GARBAGE, MOST, SOME};
use crate::locator::table::{ColumnId, Sheet};
use crate::locator::verdict::{Doubt, Evidence, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "first-die-alone", scope: Scope::Miss(is_of_first_die_alone) },
    Doubt { name: "last-of-six", scope: Scope::Reading(is_last_of_six) },
    Doubt { name: "no-chain", scope: Scope::Reading(lacks_chain) },
    Doubt { name: "never-right", scope: Scope::Reading(is_never_right) },
    Doubt { name: "unread-first-die", scope: Scope::Rule(has_unread_first_die) },
    Doubt { name: "late-side", scope: Scope::Reading(adds_late) },
    Doubt { name: "other-end", scope: Scope::Reading(has_other_end) },
    Doubt { name: "other-dice", scope: Scope::Reading(takes_other_dice) },
    Doubt { name: "first-die-twice", scope: Scope::FirstMiss(is_first_die_twice) },
];

/// The loop over towers has one variable, which may be a top, or a place in an order of the program's own.
fn is_of_first_die_alone(evidence: &Evidence, miss: &Check) -> bool {
    evidence.reading.roles.first_bottom.is_some()
        && miss.step == 1
        && miss.rule == Some(Rule::Opposite)
        && of_rule(&evidence.own, Rule::Opposite).all(|own| own.step == 1 || own.is_hit())
}

/// Only the link from die to die tells a bottom from a top, a place from a value, and a tower from
/// a search. Without it, any of them may have been misread.
fn lacks_chain(evidence: &Evidence) -> bool {
    let roles = evidence.reading.roles;
    roles.bottom.or(roles.top).is_none()
        || evidence.fails_in_steps(Rule::Tower)
        || evidence.failing().len() > 6
}

/// An end that is seldom right, and not wrong by some one table of pairs, holds something else.
fn is_never_right(evidence: &Evidence) -> bool {
    let reading = &evidence.reading;
    // After `top = pair[index] + 1`, each top is the number of the opposite place.
    let holds_place = |(sheet, step)| {
        reading.ends(sheet, step).is_some_and(|(bottom, top)| {
            opposite(sheet, step, bottom).and_then(|own| place(sheet, step, own))
                == Some(usize::from(top) - 1)
        })
    };
    let has_table = || {
        MOST.of(&steady_pairs(reading), Check::is_hit)
            || MOST.of(reading.table.steps(), holds_place)
    };
    evidence.first_miss().is_some_and(|miss| {
        matches!(miss.subject, Subject::Value(..))
            && miss.rule != Some(Rule::Side)
            && !evidence.hits(SOME, |own| own.subject == miss.subject)
            && !(miss.rule == Some(Rule::Opposite) && has_table())
    })
}

/// The six first dice try every face, so wrong pairs show in one of them. A miss further up is the
/// first only where the first dice were checked, or at least stand on six different faces.
fn has_unread_first_die(evidence: &Evidence, rule: Rule) -> bool {
    let reading @ Reading { roles, .. } = evidence.reading;
    let is_checked = |sheet: &Sheet| {
        sheet.steps() == 0 || of_rule(&evidence.own, rule).any(|own| own.is_at(sheet, 1))
    };
    let has_both_ends = roles.bottom.is_some() && roles.top.is_some();
    let are_read = evidence.failing().iter().all(is_checked)
        || (has_both_ends && reading.has_distinct_towers());
    rule == Rule::Opposite
        && evidence.first_miss().is_some_and(|miss| miss.rule == Some(rule) && miss.step > 1)
        && !(are_read && roles.total.is_some())
}

/// Where each round grows all six towers, a plain variable only shows the last of them.
fn is_last_of_six(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    evidence.failing().len() == 1
        && roles.total.is_some_and(|total| !table.column(total).indexes.is_empty())
}

/// In `for die in tower`, a round begins with the next die in hand and its side not yet added.
fn adds_late(evidence: &Evidence) -> bool {
    let sides = || of_rule(&evidence.own, Rule::Side).filter(|own| own.step > 1);
    let side = |own: &Check, step| evidence.reading.best_sides(own.sheet, step)[0].unwrap_or(0);
    let is_late =
        |own: &&Check| own.found - own.expected == side(own, own.step - 1) - side(own, own.step);
    let hits = sides().filter(|own| own.is_hit()).count();
    // A sum that is late by mistake is printed as it is.
    let is_printed = evidence.hits(MOST, |own| own.subject == Subject::Output);
    (evidence.reading.adds_first_later() || !is_printed) && sides().filter(is_late).count() >= hits
}

/// The side is right for another variable than the end that was read, as for `bottom` beside its index.
fn has_other_end(evidence: &Evidence) -> bool {
    let reading @ Reading { table, roles, .. } = evidence.reading;
    let explains = |end: OwnFace, kept: fn((u8, u8)) -> u8| {
        let mut has_two_ends = false;
        let mut sides = of_rule(&evidence.own, Rule::Side).filter(|check| check.step > 1);
        let is_explained = sides.all(|&Check { sheet, step, found, expected, .. }| {
            end.value(sheet, step).zip(reading.ends(sheet, step)).is_some_and(|(other, ends)| {
                has_two_ends |= other != kept(ends);
                let due = i64::from(best_side(ends.0, ends.1));
                found - expected == i64::from(best_side(other, kept(ends))) - due
            })
        });
        // A side that leaves out only one end is the rule's own fault.
        is_explained && has_two_ends
    };
    let is_unread =
        |&id: &ColumnId| roles.bottom.iter().chain(&roles.top).all(|end| end.column != id);
    of_rule(&evidence.faults, Rule::Side).any(|fault| fault.step > 1)
        && faces(table, table.ids().filter(is_unread), &[0])
            .into_iter()
            .any(|end| explains(end, |ends| ends.0) || explains(end, |ends| ends.1))
}

/// With the first die placed before the loop and again in it, either line may be the one too many.
fn is_first_die_twice(_: &Evidence, miss: &Check) -> bool {
    let is_a_side = (4..=6).contains(&miss.found);
    matches!(miss.subject, Subject::Value(_, Observed::Total)) && miss.step == 0 && is_a_side
}

/// Each top is opposite its bottom on some die, though not on that step's: the dice are taken in
/// another order, and the rounds are not the steps.
fn takes_other_dice(evidence: &Evidence) -> bool {
    let is_of_some_die = |&Check { sheet, step, found, .. }: &Check| {
        // A top that is still the -1 of its declaration is no die's.
        let is_no_face =
            evidence.reading.roles.top.is_some_and(|top| top.value(sheet, step).is_none());
        !(is_no_face && found.abs() < GARBAGE)
            && evidence.reading.ends(sheet, step).is_none_or(|(bottom, top)| {
                (1..=sheet.trial.steps).any(|die| opposite(sheet, die, bottom) == Some(top))
            })
    };
    let mut faults = of_rule(&evidence.faults, Rule::Opposite).peekable();
    faults.peek().is_some() && faults.all(is_of_some_die)
}

#[test]
fn each_prevents_a_false_claim() {
    crate::locator::tests::replay(ALL, file!());
}
