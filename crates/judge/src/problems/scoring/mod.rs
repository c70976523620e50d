//! 23288 and its Codetree edition: a die that steers itself, and scores each region.

mod die;
mod doubts;
pub(crate) mod heading;
mod moves;
mod scores;

use dice_engine::playground::Size;
use dice_engine::{Direction, Problem, Run, Step, Window};

use super::{Rulebook, size};
use crate::locator::reading::{Reading, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::rounds::{Layout, Runs};
use crate::locator::table::Sheet;
use crate::locator::trial::{Effort, TrueStep};
use crate::locator::verdict::Doubt;

pub(super) struct Scoring;

/// Most maps are square, so that a program which mixes up N and M still shows its other rules.
const PROBES: [Size; 6] = [
    size(4, 4, 16),
    size(4, 4, 16),
    size(5, 5, 16),
    size(5, 5, 16),
    size(3, 5, 16),
    size(5, 3, 16),
];

impl Rulebook for Scoring {
    fn editions(&self) -> &'static [Problem] {
        &[Problem::Scoring, Problem::Codetree]
    }

    fn rules(&self) -> [(Rule, &'static [Branch]); 4] {
        [
            (Rule::Move, Branch::WAYS_AND_WALL),
            (Rule::Roll, Branch::WAYS),
            (Rule::Turn, &[Branch::Greater, Branch::Equal, Branch::Less]),
            (Rule::Score, &[]),
        ]
    }

    fn answer_so_far(&self) -> Option<&'static str> {
        Some("0")
    }

    fn first_coordinate(&self) -> i64 {
        1
    }

    fn probes(&self) -> &'static [Size] {
        &PROBES
    }

    /// Each search may begin by clearing an array of 21 × 21.
    fn effort(&self) -> Effort {
        Effort { setup: 10_000, each_step: 800, passes: 1 }
    }

    fn true_step(&self, run: &Run, step: u64) -> TrueStep {
        let Step::Scoring(step) = run.step(step, Window::NONE) else { unreachable!() };
        let (at, die, heading) = (step.state.at, step.state.die, Some(step.state.heading));
        TrueStep { at, die, heading, ..TrueStep::default() }
    }

    /// The first move is always east, so it may be made before the loop.
    fn layouts(&self, runs: &Runs, site: u64) -> Vec<Layout> {
        let Some(whole) = runs.single_pass(site) else { return Vec::new() };
        let from_second = Layout { first_step: 1, ..Layout::plain(site) };
        [whole].into_iter().chain(runs.may_be_one_short(site).then_some(from_second)).collect()
    }

    fn stages(&self) -> &'static [Stage] {
        &[
            moves::POSITION,
            heading::HEADING,
            die::DIE,
            scores::TOTAL,
            scores::SCORE,
            scores::MISREAD,
        ]
    }

    fn doubts(&self) -> &'static [Doubt] {
        doubts::ALL
    }

    fn way(&self, reading: &Reading, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        moves::way(reading, sheet, step).map(Some)
    }

    fn gains(&self, reading: &Reading, sheet: &Sheet, step: usize) -> [Option<i64>; 2] {
        [reading.at(sheet, step).and_then(|at| sheet.trial.score(at)), None]
    }

    fn is_borne_out(&self, reading: &Reading, rule: Rule) -> bool {
        rule != Rule::Score && moves::is_path_right(reading)
    }
}
