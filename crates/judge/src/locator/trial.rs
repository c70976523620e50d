//! The runs that are asked of a program, and one such run beside the true one.

use dice_engine::playground::{Recipe, random_input};
use dice_engine::{Die, Direction, Error, Patch, Point, Problem, Run, Window, rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::output::answer_lines;
use crate::problems::{Rulebook, rulebook};

/// Later steps are not compared.
const MOST_STEPS: u64 = 1000;
/// Pyodide traces this many in a few seconds.
const MOST_STATEMENTS: usize = 300_000;

/// More than a right program spends, in statements, and how often it goes through the steps.
pub(crate) struct Effort {
    pub setup: usize,
    pub each_step: usize,
    pub passes: usize,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Probe {
    pub input: String,
    /// For the tracer: see docs/tracing.md.
    pub request: String,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct TracedRun {
    pub input: String,
    pub output: String,
    /// It ended by itself, without an error.
    pub finished: bool,
    #[tsify(optional, type = "string | undefined")]
    pub trace: Option<String>,
}

pub fn probes(problem: Problem) -> Vec<Probe> {
    let probe = |(seed, &size)| {
        let input = random_input(Recipe { problem, size, seed })?;
        Some(Probe { request: trace_request(&Run::read(&input).ok()?), input })
    };
    (0..).zip(rulebook(problem).probes()).filter_map(probe).collect()
}

/// Rows and columns; 0 where there is no map.
pub(crate) fn map_size(run: &Run) -> (usize, usize) {
    rules::map(run, 0, Window::NONE).map_or((0, 0), |map| (map.rows, map.columns))
}

fn compared_steps(run: &Run) -> usize {
    run.steps().min(MOST_STEPS) as usize
}

/// More than a right program needs, even one that searches the whole map from each cell.
fn ample_statements(run: &Run) -> usize {
    let (rows, columns) = map_size(run);
    let cells = (rows * columns).min(MOST_STATEMENTS);
    let Effort { setup, each_step, .. } = rulebook(run.problem()).effort();
    let each = 20 * cells + each_step;
    setup + (compared_steps(run) + cells).saturating_mul(each).min(MOST_STATEMENTS)
}

/// A recursion marks each step twice, and a bounce may take a round of its own.
pub(crate) fn most_marks(run: &Run) -> usize {
    rulebook(run.problem()).effort().passes * 2 * (compared_steps(run) + 3)
}

pub fn trace_request(run: &Run) -> String {
    let (rows, columns) = map_size(run);
    // The map may have a border, and each step's score may be kept in a list.
    let items = (rows.max(columns).max(compared_steps(run).isqrt()) + 2).clamp(8, 34);
    format!("trace 1 {} {items} {}", most_marks(run), ample_statements(run).min(MOST_STATEMENTS))
}

/// The true run after a step, as far as its problem has these.
#[derive(Clone, Copy, Default)]
pub(crate) struct TrueStep {
    pub at: Point,
    pub die: Die,
    pub command: Option<Direction>,
    /// What the cell held when the die landed on it.
    pub landed_on: Option<u8>,
    pub heading: Option<Direction>,
    /// Faces A to F of this step's die.
    pub net: [u8; 6],
}

/// One run of the program, beside the true run of its input.
pub(crate) struct Trial<'a> {
    pub run: Run,
    pub rulebook: &'static dyn Rulebook,
    /// The last step that is compared.
    pub steps: usize,
    pub truth: Vec<TrueStep>,
    map: Option<Patch>,
    scores: Vec<u32>,
    pub finished: bool,
    pub answer: Vec<&'a str>,
}

impl<'a> Trial<'a> {
    pub fn new(traced: &'a TracedRun) -> Result<Self, Error> {
        let run = Run::read(&traced.input)?;
        let (rulebook, steps) = (rulebook(run.problem()), compared_steps(&run));
        let truth = (0..=steps).map(|step| rulebook.true_step(&run, step as u64)).collect();
        let map = rules::map(&run, 0, Window::ALL);
        let scores = map.iter().flat_map(rules::scores).collect();
        let answer = answer_lines(&run, &traced.output);
        Ok(Self { run, rulebook, steps, truth, map, scores, finished: traced.finished, answer })
    }

    pub fn is_right(&self) -> bool {
        self.finished && self.answer.iter().copied().eq(self.run.answer().lines())
    }

    pub fn prints_only_zeros(&self) -> bool {
        self.answer.iter().all(|&line| line == "0")
    }

    /// Whether every step of the input is compared.
    pub fn is_whole(&self) -> bool {
        self.steps as u64 == self.run.steps()
    }

    /// Whether only an endless loop would use up the statements that a tracer allows.
    pub fn has_ample_statements(&self) -> bool {
        ample_statements(&self.run) <= MOST_STATEMENTS
    }

    /// The answer, where that is one number.
    pub fn number(&self) -> Option<i64> {
        self.answer.last()?.parse().ok()
    }

    pub fn size(&self) -> (i32, i32) {
        self.map.as_ref().map_or((0, 0), |map| (map.rows as i32, map.columns as i32))
    }

    /// Where a point lies among the map's cells, counted row by row.
    pub fn offset(&self, Point { row, column }: Point) -> Option<usize> {
        let (rows, columns) = self.size();
        let is_inside = (0..rows).contains(&row) && (0..columns).contains(&column);
        is_inside.then(|| (row * columns + column) as usize)
    }

    pub fn contains(&self, at: Point) -> bool {
        self.offset(at).is_some()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (rows, columns) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Point { row, column }))
    }

    /// A cell as the input gives it.
    pub fn first_cell(&self, at: Point) -> Option<i64> {
        Some(self.map.as_ref()?.values[self.offset(at)?].into())
    }

    pub fn score(&self, at: Point) -> Option<i64> {
        self.scores.get(self.offset(at)?).map(|&score| score.into())
    }
}
