//! Plays 14499 and looks steps up in its journal.

use std::sync::Arc;

use serde::Serialize;

use super::input::Input;
use super::mistakes;
use super::rules::{Exchange, Outcome, Right, Rules};
use crate::definition::{Playable, Simulation, push_value};
use crate::observation::{Observation, Observed};
use crate::{Die, Direction, Motion, Patch, Point, Step, Window};

/// How many commands before and after its own a step reports.
const NEARBY: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CopyingStep {
    pub index: u64,
    pub at: Point,
    pub die: Die,
    /// The cell under the die. `None` where a mistake has left the map.
    pub cell: Option<u8>,
    /// Lines printed so far.
    pub lines: u32,
    /// The largest value on the first map, and so on any face or cell later.
    pub largest_value: u8,
    /// `None` at the start.
    pub event: Option<CommandEvent>,
    pub nearby: Vec<Command>,
    pub map: Patch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CommandEvent {
    pub command: Command,
    pub from: Point,
    /// The cell that the die stood on. `None` where a mistake had left the map.
    pub from_cell: Option<u8>,
    pub die_before: Die,
    pub tumble: Option<Motion>,
    /// The die on landing, before the exchange.
    pub rolled: Die,
    /// `None` where the command ran into a wall.
    pub exchange: Option<Exchange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Command {
    pub step: u64,
    pub code: u8,
    pub direction: Direction,
    pub printed: Option<u8>,
}

struct Entry {
    outcome: Outcome,
    lines: u32,
}

pub(super) struct Journal {
    input: Arc<Input>,
    rules: &'static dyn Rules,
    /// The start, then an entry for each command.
    entries: Vec<Entry>,
    largest_value: u8,
    answer: String,
}

impl Journal {
    pub fn play(input: Arc<Input>, rules: &'static dyn Rules) -> Self {
        let mut map = input.map.clone();
        let mut outcome =
            Outcome::idle(rules.start(input.start.row, input.start.column), Die::default());
        let mut entries = Vec::with_capacity(input.commands.len() + 1);
        let mut answer = String::with_capacity(input.commands.len() * 2);
        let mut lines = 0;
        entries.push(Entry { outcome, lines });
        for &command in &input.commands {
            outcome = rules.obey(&mut map, outcome.at, outcome.die, command);
            if outcome.prints {
                push_value(&mut answer, outcome.die.top);
                answer.push('\n');
                lines += 1;
            }
            entries.push(Entry { outcome, lines });
        }
        answer.pop();
        let largest_value = input.map.cells.iter().copied().fold(0, u8::max);
        Self { input, rules, entries, largest_value, answer }
    }

    fn command(&self, step: usize) -> Command {
        let (code, outcome) = (self.input.commands[step - 1], &self.entries[step].outcome);
        let printed = outcome.prints.then_some(outcome.die.top);
        Command { step: step as u64, code, direction: self.rules.direction(code), printed }
    }

    fn event(&self, step: usize) -> CommandEvent {
        let Outcome { at: from, die: die_before, .. } = self.entries[step - 1].outcome;
        let Outcome { tumble, exchange, .. } = self.entries[step].outcome;
        let rolled = die_before.moved_if(tumble);
        let command = self.command(step);
        let from_cell = self.cell(step - 1);
        CommandEvent { command, from, from_cell, die_before, tumble, rolled, exchange }
    }

    /// The die stands where it last landed, so its cell is that exchange's, or as the input gave it.
    fn cell(&self, step: usize) -> Option<u8> {
        let at = self.entries[step].outcome.at;
        let map = &self.input.map;
        let latest = self.entries[..=step].iter().rev().find_map(|entry| entry.outcome.exchange);
        map.contains(at).then(|| latest.map_or(map[at], |exchange| exchange.cell))
    }

    fn map(&self, step: usize, window: Window) -> Patch {
        let mut patch = self.input.map.patch(window);
        if !patch.values.is_empty() {
            for Entry { outcome, .. } in &self.entries[..=step] {
                if let (Some(offset), Some(exchange)) =
                    (patch.window.offset(outcome.at), outcome.exchange)
                {
                    patch.values[offset] = exchange.cell;
                }
            }
        }
        patch
    }
}

impl Playable for Input {
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation> {
        Box::new(Journal::play(self, &Right))
    }

    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>> {
        let (_, rules) = mistakes::ALL.iter().find(|mistake| mistake.0 == id)?;
        let starts_on_map = self.map.contains(rules.start(self.start.row, self.start.column));
        starts_on_map.then(|| Box::new(Journal::play(self, *rules)) as _)
    }
}

impl Simulation for Journal {
    fn answer(&self) -> &str {
        &self.answer
    }

    fn steps(&self) -> u64 {
        self.input.commands.len() as u64
    }

    fn step(&self, index: u64, window: Window) -> Step {
        let step = index as usize;
        let Entry { outcome, lines } = self.entries[step];
        let nearby =
            step.saturating_sub(NEARBY).max(1)..=(step + NEARBY).min(self.input.commands.len());
        Step::Copying(CopyingStep {
            index,
            at: outcome.at,
            die: outcome.die,
            cell: self.cell(step),
            lines,
            largest_value: self.largest_value,
            event: (step > 0).then(|| self.event(step)),
            nearby: nearby.map(|step| self.command(step)).collect(),
            map: self.map(step, window),
        })
    }

    fn step_of_line(&self, line: usize) -> u64 {
        (self.entries.partition_point(|entry| (entry.lines as usize) < line) as u64)
            .min(self.steps())
    }

    fn observe(&self, index: u64) -> Vec<Observation> {
        let step = index as usize;
        let Entry { outcome, lines } = self.entries[step];
        let mut observations = Observation::of_rolling(outcome.at, outcome.die);
        observations.push(Observation::of(Observed::Cell, self.cell(step).map(i64::from)));
        observations.push(Observation::of(Observed::Lines, Some(lines.into())));
        observations
    }
}
