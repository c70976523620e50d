//! 2116: six towers of dice, each die standing on the value that the one below shows.

mod doubts;
mod sums;
pub(crate) mod tower;
mod tower_faces;

use dice_engine::playground::Size;
use dice_engine::{Problem, Run, Step, Window};

use super::{Rulebook, size};
use crate::locator::reading::{Reading, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::rounds::{Layout, Runs};
use crate::locator::table::Sheet;
use crate::locator::trial::{Effort, TrueStep};
use crate::locator::verdict::Doubt;

pub(super) struct Stacking;

const PROBES: [Size; 4] = [size(0, 0, 7), size(0, 0, 6), size(0, 0, 5), size(0, 0, 8)];

impl Rulebook for Stacking {
    fn editions(&self) -> &'static [Problem] {
        &[Problem::Stacking]
    }

    fn rules(&self) -> [(Rule, &'static [Branch]); 4] {
        [
            (Rule::Opposite, &[Branch::PairAF, Branch::PairBD, Branch::PairCE]),
            (Rule::Tower, &[]),
            (Rule::Side, &[Branch::Side6, Branch::Side5, Branch::Side4]),
            (Rule::Best, &[]),
        ]
    }

    fn stepping_rule(&self) -> Rule {
        Rule::Tower
    }

    fn is_ceiling(&self, run: &Run, answer: &str) -> bool {
        answer.parse() == Ok(6 * run.steps())
    }

    fn probes(&self) -> &'static [Size] {
        &PROBES
    }

    /// An array may be filled up to 10,000 dice, whatever the input. One loop reads, and six build.
    fn effort(&self) -> Effort {
        Effort { setup: 40_000, each_step: 200, passes: 7 }
    }

    fn true_step(&self, run: &Run, step: u64) -> TrueStep {
        let Step::Stacking(step) = run.step(step, Window::NONE) else { unreachable!() };
        TrueStep { net: step.net, ..TrueStep::default() }
    }

    /// The first die may be placed before the loop, and one pass may grow all six towers.
    fn layouts(&self, runs: &Runs, site: u64) -> Vec<Layout> {
        let indexes = if runs.is_one_pass(site) { &[None, Some(0), Some(1)][..] } else { &[None] };
        let both = |&first_index| {
            [0, 1].map(|first_step| Layout { first_step, first_index, ..Layout::plain(site) })
        };
        indexes.iter().flat_map(both).collect()
    }

    fn stages(&self) -> &'static [Stage] {
        &[tower::CHAIN, tower::FIRST_BOTTOM, sums::TOTAL, sums::SIDE]
    }

    fn doubts(&self) -> &'static [Doubt] {
        doubts::ALL
    }

    fn gains(&self, reading: &Reading, sheet: &Sheet, step: usize) -> [Option<i64>; 2] {
        reading.best_sides(sheet, step)
    }
}
