//! What a test set must put a program through. A fault in a branch that no case takes would pass.

use crate::definition::Simulation;
use crate::{Step, Window};

/// A bit for each situation that a run meets.
pub(super) fn situations(run: &dyn Simulation) -> u64 {
    (1..=run.steps()).filter_map(|index| situations_in(run, index)).fold(0, |all, own| all | own)
}

fn situations_in(run: &dyn Simulation, index: u64) -> Option<u64> {
    match run.step(index, Window::NONE) {
        // Each direction into a wall, and with either copy.
        Step::Copying(step) => {
            let event = step.event?;
            let branch = event.exchange.map_or(2, |exchange| exchange.cell_before.min(1));
            Some(1 << (4 * branch + event.command.direction as u8))
        }
        // Each direction with each turn, after a bounce and without one.
        Step::Scoring(step) => {
            let event = step.event?;
            let branch = 4 * u8::from(event.bounced) + event.turn as u8;
            Some(1 << (4 * branch + event.travel as u8))
        }
        // Each start as the only best. Some programs go by the first bottom's value, some by its place.
        Step::Stacking(last) if index == run.steps() => {
            let Step::Stacking(first) = run.step(0, Window::NONE) else { return None };
            let place = first.net.iter().position(|&face| face == last.best)?;
            let best = last.towers[usize::from(last.best - 1)].sum;
            let is_only_best = last.towers.iter().filter(|tower| tower.sum == best).count() == 1;
            is_only_best.then_some(1 << last.best | 1 << (8 + place))
        }
        Step::Stacking(_) => None,
    }
}
