//! When a reading of 2116 is not to be believed.

use super::tower::opposite;
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::{Quantity, Rule};
use crate::locator::score::HALF;
use crate::locator::verdict::{Doubt, Evidence, Scope, of_rule};

pub(super) const ALL: &[Doubt] = &[
    Doubt {
        name: "chain-without-sum",
        scope: Scope::Reading(|own| {
            is_chain_broken(own)
                && own.reading.roles.total.is_none()
                && own.reading.roles.score.is_none()
        }),
    },
    Doubt {
        name: "lone-constant",
        scope: Scope::Reading(|own| {
            is_chain_broken(own)
                && own.reading.roles.top.is_none()
                && own
                    .reading
                    .roles
                    .bottom
                    .is_some_and(|bottom| !own.reading.table.varies(bottom.column))
        }),
    },
    Doubt { name: "other-dice", scope: Scope::Reading(takes_other_dice) },
    Doubt {
        name: "constant-bottom",
        scope: Scope::FirstMiss(|own, miss| {
            own.columns(miss).iter().any(|&column| !own.reading.table.varies(column))
                && miss.rule == Some(Rule::Tower)
        }),
    },
    Doubt {
        name: "stop",
        scope: Scope::Stop(|own| own.stop().is_some_and(|stop| stop.rule.is_none())),
    },
    Doubt { name: "confused-ends", scope: Scope::FirstMiss(may_confuse_ends) },
    Doubt { name: "first-die-twice", scope: Scope::FirstMiss(is_first_die_twice) },
];

fn is_chain_broken(evidence: &Evidence) -> bool {
    evidence.is_often_missed(Rule::Tower) || evidence.is_often_missed(Rule::Opposite)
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
    let is_side = (4..=6).contains(&miss.found);
    matches!(miss.subject, Subject::Value(_, Quantity::Total)) && miss.step == 0 && is_side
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
