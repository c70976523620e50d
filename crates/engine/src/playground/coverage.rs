//! What a test set must put a program through. A fault in a branch that no case takes would pass.

use std::collections::BTreeSet;

use crate::definition::Simulation;
use crate::{Step, Window};

/// A name for each situation that a run meets.
pub(super) fn situations(run: &dyn Simulation) -> BTreeSet<String> {
    (1..=run.steps()).flat_map(|index| situations_in(run, index)).collect()
}

fn situations_in(run: &dyn Simulation, index: u64) -> Vec<String> {
    match run.step(index, Window::NONE) {
        Step::Copying(step) => Vec::from_iter(step.event.map(|event| {
            let transfer = event.exchange.map(|exchange| exchange.transfer);
            format!("{:?} {transfer:?}", event.command.direction)
        })),
        Step::Scoring(step) => Vec::from_iter(
            step.event
                .map(|event| format!("{:?} {} {:?}", event.travel, event.bounced, event.turn)),
        ),
        Step::Stacking(step) if index == run.steps() => {
            let best = step.towers[usize::from(step.best - 1)].sum;
            let is_only_best = step.towers.iter().filter(|tower| tower.sum == best).count() == 1;
            let Step::Stacking(first) = run.step(0, Window::NONE) else { return Vec::new() };
            // Some programs try each value as the first bottom, and some each of the faces A to F.
            let place = first.net.iter().position(|&face| face == step.best);
            let starts = [format!("value {}", step.best), format!("place {place:?}")];
            starts.into_iter().filter(|_| is_only_best).collect()
        }
        Step::Stacking(_) => Vec::new(),
    }
}
