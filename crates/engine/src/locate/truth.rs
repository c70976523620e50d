//! The true steps of an input, in the form that columns are compared with.

use serde::Serialize;

use crate::playground::{Edit, Recipe, Size, random_input};
use crate::{Die, Direction, Patch, Point, Problem, Run, Step, Window};

/// Later steps are not compared.
pub(super) const MOST_STEPS: usize = 2000;

/// How a problem is played, which decides what there is to follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Play {
    /// 14499: commands steer, the map changes, and each move prints.
    Commanded,
    /// 23288: the die steers itself, and keeps a total.
    SelfSteered,
    /// 2116.
    Stacked,
}

impl Play {
    fn of(problem: Problem) -> Self {
        match problem {
            Problem::Copying => Self::Commanded,
            Problem::Scoring | Problem::Codetree => Self::SelfSteered,
            Problem::Stacking => Self::Stacked,
        }
    }
}

/// A rolling die after a step.
#[derive(Clone, Default)]
pub(super) struct Roll {
    pub at: Point,
    pub die: Die,
    /// The way that this step went, or was told to go.
    pub way: Option<Direction>,
    pub moved: bool,
    pub heading: Option<Direction>,
    /// The bottom and the cell as the die lands, before they trade values.
    pub landed_bottom: u8,
    pub landed_cell: u8,
    pub cell: u8,
    pub region: Option<i64>,
    pub score: Option<i64>,
    pub total: Option<i64>,
}

/// A tower's highest die after a step. At the start, `top` is what the first bottom must be.
#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    pub bottom: Option<i64>,
    pub top: i64,
    pub score: Option<i64>,
    pub total: i64,
}

pub(super) struct Truth {
    pub play: Play,
    /// The last step that is compared.
    pub last: usize,
    pub is_whole: bool,
    pub answer: String,
    pub map: Option<Patch>,
    pub rolls: Vec<Roll>,
    /// For each step, the towers whose first bottom is 1 to 6.
    pub levels: Vec<Vec<Level>>,
    /// For each step, faces A to F of its die.
    pub nets: Vec<[u8; 6]>,
}

impl Truth {
    pub fn of(run: &Run) -> Self {
        let last = run.steps().min(MOST_STEPS as u64) as usize;
        let mut truth = Self {
            play: Play::of(run.problem()),
            last,
            is_whole: last as u64 == run.steps(),
            answer: run.answer().to_owned(),
            map: None,
            rolls: Vec::new(),
            levels: Vec::new(),
            nets: Vec::new(),
        };
        for index in 0..=last as u64 {
            truth.add(run.step(index, if index == 0 { Window::ALL } else { Window::NONE }));
        }
        truth
    }

    fn add(&mut self, step: Step) {
        match step {
            Step::Copying(step) => {
                let exchange = step.event.and_then(|event| event.exchange);
                let cell = step.cell.unwrap_or(0);
                self.rolls.push(Roll {
                    at: step.at,
                    die: step.die,
                    way: step.event.map(|event| event.command.direction),
                    moved: exchange.is_some(),
                    landed_bottom: step.event.map_or(step.die, |event| event.rolled).bottom,
                    landed_cell: exchange.map_or(cell, |exchange| exchange.cell_before),
                    cell,
                    ..Roll::default()
                });
                self.map.get_or_insert(step.map);
            }
            Step::Scoring(step) => {
                self.rolls.push(Roll {
                    at: step.state.at,
                    die: step.state.die,
                    way: step.event.map(|event| event.travel),
                    moved: step.event.is_some(),
                    heading: Some(step.state.heading),
                    landed_bottom: step.state.die.bottom,
                    landed_cell: step.cell,
                    cell: step.cell,
                    region: step.event.map(|event| event.region_size.into()),
                    score: step.event.map(|event| event.score.into()),
                    total: step.total.parse().ok(),
                });
                self.map.get_or_insert(step.map);
            }
            Step::Stacking(step) => {
                let levels = step.towers.iter().map(|tower| {
                    let placement = tower.placement.as_ref();
                    Level {
                        bottom: placement.map(|own| own.placed.bottom.into()),
                        top: placement.map_or(tower.first_bottom, |own| own.placed.top).into(),
                        score: placement.map(|own| own.counted.into()),
                        total: tower.sum.into(),
                    }
                });
                self.levels.push(levels.collect());
                self.nets.push(step.net);
            }
        }
    }

    /// Rows and columns; 0 where there is no map.
    pub fn size(&self) -> (usize, usize) {
        self.map.as_ref().map_or((0, 0), |map| (map.rows, map.columns))
    }

    /// A cell as the input gives it.
    pub fn first_cell(&self, (row, column): (i64, i64)) -> Option<i64> {
        let map = self.map.as_ref()?;
        let row = usize::try_from(row).ok().filter(|&row| row < map.rows)?;
        let column = usize::try_from(column).ok().filter(|&column| column < map.columns)?;
        Some(map.values[row * map.columns + column].into())
    }

    /// The start, and each step that moves the die.
    pub fn moves(&self) -> Vec<usize> {
        (0..self.rolls.len()).filter(|&step| step == 0 || self.rolls[step].moved).collect()
    }

    /// The value opposite `value` on the die of `step`, as the tower that stands it so shows.
    pub fn opposite(&self, step: usize, value: i64) -> Option<i64> {
        let level = self.levels.get(step)?.iter().find(|level| level.bottom == Some(value))?;
        Some(level.top)
    }
}

/// Whether a right program prints a line for each move, and not one number at the end.
pub(super) fn prints_each_move(run: &Run) -> bool {
    Play::of(run.problem()) == Play::Commanded
}

/// A small input to learn a program's variables on. Its map is square, so that N and M may be mixed up.
pub(super) fn probe(problem: Problem, seed: u32) -> Option<String> {
    let size = match Play::of(problem) {
        Play::Commanded => Size::square(5, 24),
        Play::SelfSteered => Size::square(6, 18),
        Play::Stacked => Size::square(0, 9),
    };
    random_input(Recipe { problem, size, seed })
}

/// The input with only its first `steps`.
pub(super) fn shortened(run: &Run, steps: usize) -> Option<String> {
    let count = usize::try_from(run.steps()).ok()?.checked_sub(steps)?;
    Some(run.input.edited(Edit::RemoveSteps { from: steps, count })?.write())
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PrintedVariable {
    pub name: &'static str,
    pub is_array: bool,
}

/// What a debug print should show, under the names that solutions most often use.
pub fn variables_to_print(problem: Problem) -> Vec<PrintedVariable> {
    let names: &[&str] = match Play::of(problem) {
        Play::Commanded => &["x", "y", "dice"],
        Play::SelfSteered => &["x", "y", "dir", "total", "dice"],
        Play::Stacked => &["bottom", "top", "total"],
    };
    names.iter().map(|&name| PrintedVariable { name, is_array: name == "dice" }).collect()
}
