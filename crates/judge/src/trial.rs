//! The runs that are asked of a program, and one such run beside the true one.

use dice_engine::playground::{Recipe, Size, random_input};
use dice_engine::{Die, Direction, Error, Patch, Point, Problem, Run, Step, Window, rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::answer::{Line, Parted};

/// Later steps are not compared.
const MOST_STEPS: u64 = 1000;
/// Pyodide traces this many in a few seconds.
const MOST_STATEMENTS: usize = 300_000;

/// The two editions of 23288 are one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Game {
    Copying,
    Scoring,
    Stacking,
}

impl Game {
    pub fn of(problem: Problem) -> Self {
        match problem {
            Problem::Copying => Self::Copying,
            Problem::Stacking => Self::Stacking,
            _ => Self::Scoring,
        }
    }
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

/// Most maps are square, so that a program which mixes up N and M still shows its other rules.
pub fn probes(problem: Problem) -> Vec<Probe> {
    let recipes: &[(usize, usize, u64, u32)] = match Game::of(problem) {
        Game::Copying => &[
            (4, 4, 24, 0),
            (4, 4, 24, 1),
            (4, 4, 24, 2),
            (4, 4, 24, 3),
            (3, 5, 24, 4),
            (5, 3, 24, 5),
        ],
        Game::Scoring => &[
            (4, 4, 16, 0),
            (4, 4, 16, 1),
            (5, 5, 16, 2),
            (5, 5, 16, 3),
            (3, 5, 16, 4),
            (5, 3, 16, 5),
        ],
        Game::Stacking => &[(0, 0, 7, 0), (0, 0, 6, 1), (0, 0, 5, 2), (0, 0, 8, 3)],
    };
    let probe = |&(rows, columns, steps, seed)| {
        let input = random_input(Recipe { problem, size: Size { rows, columns, steps }, seed })?;
        Some(Probe { request: trace_request(&Run::read(&input).ok()?), input })
    };
    recipes.iter().filter_map(probe).collect()
}

/// Rows and columns; 0 where there is no map.
pub(crate) fn map_size(run: &Run) -> (usize, usize) {
    match run.step(0, Window::NONE) {
        Step::Copying(step) => (step.map.rows, step.map.columns),
        Step::Scoring(step) => (step.map.rows, step.map.columns),
        _ => (0, 0),
    }
}

fn compared_steps(run: &Run) -> usize {
    run.steps().min(MOST_STEPS) as usize
}

/// More than a right program needs, even one that searches the whole map from each cell.
fn ample_statements(run: &Run) -> usize {
    let (rows, columns) = map_size(run);
    let cells = (rows * columns).min(MOST_STATEMENTS);
    // An array may be filled up to the problem's limit, such as 10,000 dice, whatever the input.
    let setup = if run.problem() == Problem::Stacking { 40_000 } else { 10_000 };
    // In 23288 each search may begin by clearing an array of 21 × 21.
    let each = 20 * cells + if Game::of(run.problem()) == Game::Scoring { 800 } else { 200 };
    setup + (compared_steps(run) + cells).saturating_mul(each).min(MOST_STATEMENTS)
}

/// A recursion marks each step twice, and a bounce may take a round of its own.
pub(crate) fn most_marks(run: &Run) -> usize {
    let passes = if run.problem() == Problem::Stacking { 7 } else { 1 };
    passes * 2 * (compared_steps(run) + 3)
}

pub fn trace_request(run: &Run) -> String {
    let (rows, columns) = map_size(run);
    // The map may have a border, and each step's score may be kept in a list.
    let items = (rows.max(columns).max(compared_steps(run).isqrt()) + 2).clamp(8, 34);
    format!("trace 1 {} {items} {}", most_marks(run), ample_statements(run).min(MOST_STATEMENTS))
}

/// The true run after a step, as far as its game has these.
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
    pub game: Game,
    /// The last step that is compared.
    pub steps: usize,
    pub truth: Vec<TrueStep>,
    map: Option<Patch>,
    scores: Vec<u32>,
    pub finished: bool,
    pub answer: Vec<Line<'a>>,
}

impl<'a> Trial<'a> {
    pub fn new(traced: &'a TracedRun) -> Result<Self, Error> {
        let run = Run::read(&traced.input)?;
        let (game, steps) = (Game::of(run.problem()), compared_steps(&run));
        let truth =
            (0..=steps).map(|step| true_step(run.step(step as u64, Window::NONE))).collect();
        let map = whole_map(&run, 0);
        let scores = map.iter().filter(|_| game == Game::Scoring).flat_map(rules::scores).collect();
        let answer = Parted::of(&run, &traced.output).answer;
        Ok(Self { run, game, steps, truth, map, scores, finished: traced.finished, answer })
    }

    pub fn is_right(&self) -> bool {
        self.finished && self.answer.iter().map(|line| line.1).eq(self.run.answer().lines())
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
        self.answer.last()?.1.parse().ok()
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

pub(crate) fn whole_map(run: &Run, step: usize) -> Option<Patch> {
    match run.step(step as u64, Window::ALL) {
        Step::Copying(step) => Some(step.map),
        Step::Scoring(step) => Some(step.map),
        _ => None,
    }
}

fn true_step(step: Step) -> TrueStep {
    let none = TrueStep::default();
    match step {
        Step::Copying(step) => {
            let command = step.event.map(|event| event.command.direction);
            let landed_on = step.event.and_then(|event| Some(event.exchange?.cell_before));
            TrueStep { at: step.at, die: step.die, command, landed_on, ..none }
        }
        Step::Scoring(step) => {
            let state = step.state;
            TrueStep { at: state.at, die: state.die, heading: Some(state.heading), ..none }
        }
        Step::Stacking(step) => TrueStep { net: step.net, ..none },
        _ => none,
    }
}
