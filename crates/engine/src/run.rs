use std::fmt;

use crate::definition::{SharedInput, Simulation};
use crate::reader::ParsedCase;
use crate::{Error, Problem, Reading, Step, Window, reader};

/// An input that has been read and played: its answer, and any step on demand.
pub struct Run {
    pub(crate) problem: Problem,
    pub(crate) input: SharedInput,
    pub(crate) simulation: Box<dyn Simulation>,
    pub(crate) reading: Reading,
}

impl Run {
    /// Reads and plays the first case in `text`.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_case(text, 0)
    }

    /// Reads and plays one of several cases in `text`, counted from 0.
    pub fn read_case(text: &str, case: usize) -> Result<Self, Error> {
        reader::read(text, case).map(Self::play)
    }

    pub(crate) fn play((picked, mut reading): (ParsedCase, Reading)) -> Self {
        let simulation = picked.input.clone().simulate();
        reading
            .notices
            .extend(picked.output.map(|output| output.compared_with(simulation.answer())));
        Self { problem: picked.problem, input: picked.input, simulation, reading }
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// What a right program prints, without the last line end.
    pub fn answer(&self) -> &str {
        self.simulation.answer()
    }

    /// The number of commands, moves or dice.
    pub fn steps(&self) -> u64 {
        self.simulation.steps()
    }

    /// The state after `index` steps; 0 is the start, and anything past the end is the end.
    pub fn step(&self, index: u64, window: Window) -> Step {
        self.simulation.step(index.min(self.steps()), window)
    }

    /// What else the text held, and which original limits it passes.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Run({:?}, {} steps)", self.problem, self.steps())
    }
}
