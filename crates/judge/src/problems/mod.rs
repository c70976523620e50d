//! What the judge knows of each problem. A new problem gets a folder here, and a place in `ALL`.

pub(crate) mod copying;
pub(crate) mod scoring;
pub(crate) mod stacking;

use dice_engine::playground::Size;
use dice_engine::{Direction, Problem, Run};

use crate::locator::reading::{Reading, Stage};
use crate::locator::report::{Branch, Rule};
use crate::locator::rounds::{Layout, Runs};
use crate::locator::table::Sheet;
use crate::locator::trial::{Effort, TrueStep};
use crate::locator::verdict::Doubt;

pub(crate) const ALL: [&dyn Rulebook; 3] =
    [&copying::Copying, &scoring::Scoring, &stacking::Stacking];

pub(crate) fn rulebook(problem: Problem) -> &'static dyn Rulebook {
    let found = ALL.into_iter().find(|rulebook| rulebook.editions().contains(&problem));
    found.expect("each of the engine's problems needs a rulebook")
}

pub(crate) trait Rulebook {
    fn editions(&self) -> &'static [Problem];

    /// In the order that a learner writes them, each with the branches that a tick needs.
    fn rules(&self) -> [(Rule, &'static [Branch]); 4];

    /// The rule that a loop breaks by ending early.
    fn stepping_rule(&self) -> Rule {
        Rule::Move
    }

    /// Otherwise the answer is one number, at the end.
    fn prints_each_step(&self) -> bool {
        false
    }

    /// Whether an answer is the largest that there could be, which any number of faults print.
    fn is_ceiling(&self, _: &Run, _answer: &str) -> bool {
        false
    }

    /// What a program prints before a rule is written, unless slips such as `min` for `max` print it too.
    fn answer_so_far(&self) -> Option<&'static str> {
        None
    }

    /// The number that the statement gives to the map's first row and column.
    fn first_coordinate(&self) -> i64 {
        0
    }

    /// The inputs on which a program's variables are learnt.
    fn probes(&self) -> &'static [Size];

    fn effort(&self) -> Effort;

    fn true_step(&self, run: &Run, step: u64) -> TrueStep;

    /// The ways in which the rounds of one loop or recursion may stand for the steps.
    fn layouts(&self, runs: &Runs, site: u64) -> Vec<Layout>;

    /// The roles, in the order that they are looked for.
    fn stages(&self) -> &'static [Stage];

    fn doubts(&self) -> &'static [Doubt];

    /// The way that the program's die should roll in a step. `Some(None)` where it stays.
    fn way(&self, _: &Reading, _: &Sheet, _step: usize) -> Option<Option<Direction>> {
        None
    }

    /// What a step may add to a total, given where the program has its die.
    fn gains(&self, _: &Reading, _: &Sheet, _step: usize) -> [Option<i64>; 2] {
        [None, None]
    }

    /// Whether what follows from a rule shows that it holds, where its own values were not read.
    fn is_borne_out(&self, _: &Reading, _: Rule) -> bool {
        false
    }
}

const fn size(rows: usize, columns: usize, steps: u64) -> Size {
    Size { rows, columns, steps }
}
