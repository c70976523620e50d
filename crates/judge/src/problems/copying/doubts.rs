//! When a reading of 14499 is not to be believed.

use std::collections::BTreeSet;

use dice_engine::rules;

use super::moves::has_moved_rightly;
use crate::locator::check::{Check, Subject};
use crate::locator::reading::Reading;
use crate::locator::report::Rule;
use crate::locator::roles::position::DIRECTIONS;
use crate::locator::score::HALF;
use crate::locator::table::{ColumnId, Sheet};
use crate::locator::verdict::{Doubt, Evidence, STEERING, Scope};

pub(super) const ALL: &[Doubt] = &[
    Doubt { name: "other-commands", scope: Scope::Reading(has_other_commands) },
    Doubt {
        name: "misread-input",
        scope: Scope::Reading(|own| {
            !own.reading.table.holds_input && own.first_miss().is_some_and(|miss| miss.step > 0)
        }),
    },
    Doubt { name: "misread-rules", scope: Scope::Rule(|own, _| !own.reading.table.holds_input) },
    Doubt { name: "scattered-die", scope: Scope::Reading(has_scattered_die) },
    Doubt { name: "parted-twin", scope: Scope::Reading(has_parted_twin) },
    Doubt {
        name: "roll-and-copy",
        scope: Scope::Reading(|own| {
            own.fails_in_steps(Rule::Roll) && own.fails_in_steps(Rule::Copy)
        }),
    },
    Doubt { name: "misread-stop", scope: Scope::Stop(|own| !own.reading.table.holds_input) },
    Doubt { name: "stuck-position", scope: Scope::Reading(is_stuck) },
    Doubt { name: "seeming-wall", scope: Scope::Miss(follows_seeming_wall) },
];

/// One command sends the die different ways, as when the commands were read wrongly.
fn has_other_commands(Evidence { reading, .. }: &Evidence) -> bool {
    let moves = reading.table.steps().filter_map(|(sheet, step)| {
        let (from, to) = (reading.at(sheet, step - 1)?, reading.at(sheet, step)?);
        let way = DIRECTIONS.iter().position(|&way| rules::neighbour(from, way) == to)?;
        Some((sheet.trial.truth[step].command? as usize, way))
    });
    reading.table.holds_input && moves.collect::<BTreeSet<_>>().len() > 2 * DIRECTIONS.len() - 2
}

/// Two rings with a moving `top` index fit a die in part, with that index as one of its faces.
fn has_scattered_die(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let columns = roles.die.map_or(Vec::new(), |die| die.columns());
    let is_alone = |&own: &ColumnId| {
        columns.iter().all(|&other| other == own || table.family(other) != table.family(own))
    };
    columns.iter().any(is_alone) && evidence.fails_in_steps(Rule::Roll)
}

/// A die in two rings holds its top twice. The copy that was not read may have gone wrong first.
fn has_parted_twin(evidence: &Evidence) -> bool {
    let Reading { table, roles, .. } = evidence.reading;
    let (Some(die), Some(miss)) = (roles.die, evidence.first_miss()) else { return false };
    let faces = die.columns();
    let has_parted = |face: ColumnId, twin: ColumnId| {
        let is_same =
            |(sheet, step): (&Sheet, usize)| sheet.value(twin, step) == sheet.value(face, step);
        let changes = || {
            table
                .steps()
                .filter(|&(sheet, step)| sheet.value(face, step) != sheet.value(face, step - 1))
        };
        (0..=miss.step).any(|step| !is_same((miss.sheet, step)))
            && changes().next().is_some()
            && HALF.of(changes(), is_same)
    };
    let mut others =
        table.varying.iter().filter(|&&own| table.may_be_state(own) && !faces.contains(&own));
    miss.rule != Some(Rule::Move)
        && others.any(|&twin| faces.iter().any(|&face| has_parted(face, twin)))
}

/// `sx`, which only holds the start, may pass for an `x` that never moves.
fn is_stuck(evidence: &Evidence) -> bool {
    evidence.reading.roles.position.is_some_and(|position| position.is_stuck)
        && evidence.count_missed(&STEERING) > 1
}

/// With an offset of 0, a program rolls and prints where it seems to have met a wall.
fn follows_seeming_wall(evidence: &Evidence, miss: &Check) -> bool {
    let (reading, &Check { sheet, step, subject, rule, .. }) = (&evidence.reading, miss);
    let first = if subject == Subject::Output { 1 } else { step.max(1) };
    let stays =
        |step| reading.way(sheet, step) == Some(None) || !has_moved_rightly(reading, sheet, step);
    rule != Some(Rule::Move)
        && evidence.fails_in_steps(Rule::Move)
        && (first..=step.min(sheet.steps())).any(stays)
}
