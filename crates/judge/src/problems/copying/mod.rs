//! 14499: a die that follows commands, and trades its bottom with each cell.

mod die;
mod doubts;
mod moves;
mod trade;

use dice_engine::playground::Size;
use dice_engine::{Direction, Problem, Run, Step, Window};

use super::{Rulebook, size};
use crate::locator::reading::{Reading, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::rounds::{Layout, Runs};
use crate::locator::table::Sheet;
use crate::locator::trial::{Effort, TrueStep};
use crate::locator::verdict::Doubt;

pub(super) struct Copying;

/// Most maps are square, so that a program which mixes up N and M still shows its other rules.
const PROBES: [Size; 6] = [
    size(4, 4, 24),
    size(4, 4, 24),
    size(4, 4, 24),
    size(4, 4, 24),
    size(3, 5, 24),
    size(5, 3, 24),
];

impl Rulebook for Copying {
    fn editions(&self) -> &'static [Problem] {
        &[Problem::Copying]
    }

    fn rules(&self) -> [(Rule, &'static [Branch]); 4] {
        [
            (Rule::Move, Branch::WAYS_AND_WALL),
            (Rule::Roll, Branch::WAYS),
            (Rule::Copy, &[Branch::ToDie, Branch::ToCell]),
            (Rule::Print, &[]),
        ]
    }

    fn prints_each_step(&self) -> bool {
        true
    }

    fn probes(&self) -> &'static [Size] {
        &PROBES
    }

    fn effort(&self) -> Effort {
        Effort { setup: 10_000, each_step: 200, passes: 1 }
    }

    fn true_step(&self, run: &Run, step: u64) -> TrueStep {
        let Step::Copying(step) = run.step(step, Window::NONE) else { unreachable!() };
        let command = step.event.map(|event| event.command.direction);
        let landed_on = step.event.and_then(|event| Some(event.exchange?.cell_before));
        TrueStep { at: step.at, die: step.die, command, landed_on, ..TrueStep::default() }
    }

    fn layouts(&self, runs: &Runs, site: u64) -> Vec<Layout> {
        runs.single_pass(site).into_iter().collect()
    }

    fn stages(&self) -> &'static [Stage] {
        &[moves::POSITION, trade::MAP, die::DIE]
    }

    fn doubts(&self) -> &'static [Doubt] {
        doubts::ALL
    }

    fn way(&self, reading: &Reading, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        moves::way(reading, sheet, step)
    }
}
