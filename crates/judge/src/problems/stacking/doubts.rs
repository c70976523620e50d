//! When a reading of 2116 is not to be believed.

use dice_engine::playground::Observed;
use dice_engine::rules::best_side;

use super::tower::{OwnFace, opposite};
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::Rule;
use crate::locator::score::HALF;
use crate::locator::table::ColumnId;
use crate::locator::verdict::{Doubt, Evidence, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "first-die-alone", scope: Scope::Miss(is_of_first_die_alone) },
    Doubt { name: "last-of-six", scope: Scope::Reading(is_last_of_six) },
    Doubt { name: "no-chain", scope: Scope::Reading(lacks_chain) },
    Doubt { name: "late-side", scope: Scope::Reading(adds_late) },
    Doubt { name: "other-end", scope: Scope::Reading(has_other_end) },
    Doubt { name: "other-dice", scope: Scope::Reading(takes_other_dice) },
    Doubt { name: "constant-bottom", scope: Scope::FirstMiss(blames_constant) },
    Doubt { name: "confused-ends", scope: Scope::FirstMiss(may_confuse_ends) },
    Doubt { name: "first-die-twice", scope: Scope::FirstMiss(is_first_die_twice) },
];

/// The loop over towers has one variable, which may be a top, or a place in an order of the program's own.
fn is_of_first_die_alone(evidence: &Evidence, miss: &Check) -> bool {
    evidence.reading.roles.first_bottom.is_some()
        && miss.step == 1
        && miss.rule == Some(Rule::Opposite)
        && of_rule(&evidence.own, Rule::Opposite).all(|own| own.step == 1 || own.is_hit())
}

/// The only end that was read is mostly wrong, and so are the sides that it gives: it is no end.
fn lacks_chain(evidence: &Evidence) -> bool {
    let roles = evidence.reading.roles;
    let is_end =
        |own: &&Check| matches!(own.subject, Subject::Value(_, Observed::Top | Observed::Bottom));
    roles.bottom.is_some() != roles.top.is_some()
        && !HALF.of(evidence.own.iter().filter(is_end), Check::is_hit)
        && evidence.fails_in_steps(Rule::Side)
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
    evidence.reading.adds_first_later() && sides().filter(is_late).count() >= hits
}

/// The side is right for another variable than the end that was read, as for `bottom` beside its index.
fn has_other_end(evidence: &Evidence) -> bool {
    let reading = &evidence.reading;
    let explains = |column: ColumnId, kept: fn((u8, u8)) -> u8| {
        let mut has_two_ends = false;
        let mut sides = of_rule(&evidence.own, Rule::Side).filter(|check| check.step > 1);
        let is_explained = sides.all(|check| {
            let other = check.sheet.value(column, check.step).filter(|own| (1..=6).contains(own));
            other.zip(reading.ends(check.sheet, check.step)).is_some_and(|(other, ends)| {
                has_two_ends |= other as u8 != kept(ends);
                let due = i64::from(best_side(ends.0, ends.1));
                check.found - check.expected == i64::from(best_side(other as u8, kept(ends))) - due
            })
        });
        // A side that leaves out only one end is the rule's own fault.
        is_explained && has_two_ends
    };
    of_rule(&evidence.faults, Rule::Side).any(|fault| fault.step > 1)
        && reading.table.varying.iter().any(|&column| {
            let is_end = |end: Option<OwnFace>| end.is_some_and(|own| own.column == column);
            !is_end(reading.roles.bottom)
                && !is_end(reading.roles.top)
                && (explains(column, |ends| ends.0) || explains(column, |ends| ends.1))
        })
}

/// The link is broken, but `first` holds that bottom as well as the variable that should have changed.
fn blames_constant(evidence: &Evidence, miss: &Check) -> bool {
    let is_constant = |column| !evidence.reading.table.varies(column);
    miss.rule == Some(Rule::Tower) && evidence.columns(miss).into_iter().any(is_constant)
}

/// Bottom and top are each other's opposite. With no link from die to die, either may be either.
fn may_confuse_ends(evidence: &Evidence, _: &Check) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let links = of_rule(&evidence.own, Rule::Tower).filter(|check| check.step > 1);
    !HALF.of(links, Check::is_hit)
        && roles.top.is_some()
        && roles.bottom.is_some_and(|bottom| table.varies(bottom.column))
}

/// With the first die placed before the loop and again in it, either line may be the one too many.
fn is_first_die_twice(_: &Evidence, miss: &Check) -> bool {
    let is_a_side = (4..=6).contains(&miss.found);
    matches!(miss.subject, Subject::Value(_, Observed::Total)) && miss.step == 0 && is_a_side
}

/// Each top is opposite its bottom on some die, though not on that step's: the dice are taken in
/// another order, and the rounds are not the steps.
fn takes_other_dice(evidence: &Evidence) -> bool {
    let is_of_some_die = |&Check { sheet, step, .. }: &Check| {
        evidence.reading.ends(sheet, step).is_none_or(|(bottom, top)| {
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
