//! Plays 14499 and looks steps up in its journal.

use std::sync::Arc;

use serde::Serialize;

use super::input::Input;
use super::mistakes;
use super::rules::{Effect, Exchange, Right, Rules, obey};
use crate::definition::{Playable, Simulation, write_value};
use crate::grid::Grid;
use crate::observation::{Observation, Observed};
use crate::{Die, Direction, Motion, Patch, Point, Step, Window};

/// How many commands before and after its own a step reports.
const NEARBY: usize = 20;
/// So few commands that the way from a checkpoint fits in an `i8`.
const CHECKPOINT_SPACING: usize = 120;
const FIRST_ORIGINS: Die = Die { top: 0, bottom: 1, north: 2, south: 3, east: 4, west: 5 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CopyingStep {
    pub index: u64,
    pub at: Point,
    pub die: Die,
    /// Tells faces of equal value apart: for each side, the side that its face started on, as an
    /// index in the order of [`Face`](crate::Face).
    pub origins: Die,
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

/// How things stand after a command.
#[derive(Clone, Copy)]
struct Entry {
    effect: Effect,
    origins: Die,
    lines: u32,
}

/// What a command did to a cell, which lies so far down and right of the checkpoint before it.
#[derive(Clone, Copy)]
struct Landing {
    down: i8,
    right: i8,
    found: u8,
    left: u8,
}

impl Landing {
    /// Of a command that ran into a wall.
    const NONE: Self = Self { down: i8::MIN, right: 0, found: 0, left: 0 };

    #[inline(always)]
    fn at(self, checkpoint: Point) -> Option<Point> {
        let row = checkpoint.row + i32::from(self.down);
        let column = checkpoint.column + i32::from(self.right);
        (self.down != Self::NONE.down).then_some(Point { row, column })
    }
}

pub(super) struct Journal {
    input: Arc<Input>,
    rules: &'static dyn Rules,
    checkpoints: Vec<Entry>,
    /// One for each command, in a list for each checkpoint. Short lists fit where the text has lain.
    landings: Vec<Vec<Landing>>,
    largest_value: u8,
    answer: String,
}

type Batch = fn(&mut Journal, &mut Grid, &[u8], &mut Vec<u8>);

impl Journal {
    fn play(input: Arc<Input>, rules: &'static dyn Rules, batch: Batch) -> Self {
        let start = rules.start(input.start.row, input.start.column);
        let mut journal = Self {
            input: input.clone(),
            rules,
            checkpoints: Vec::with_capacity(input.commands.len() / CHECKPOINT_SPACING + 2),
            landings: Vec::new(),
            largest_value: input
                .map
                .cells
                .chunks(input.map.columns)
                .map(largest_batch)
                .fold(0, u8::max),
            answer: String::new(),
        };
        let effect = Effect::idle(start, Die::default());
        journal.checkpoints.push(Entry { effect, origins: FIRST_ORIGINS, lines: 0 });
        let mut map = input.map.clone();
        let mut output = Vec::with_capacity(input.commands.len() * 2);
        for commands in input.commands.chunks(CHECKPOINT_SPACING) {
            batch(&mut journal, &mut map, commands, &mut output);
        }
        output.pop();
        journal.answer = String::from_utf8(output).unwrap_or_default();
        journal
    }

    /// Plays from the last checkpoint to the next. `rules` has its own type, so that the right
    /// rules run without virtual calls.
    #[inline(never)]
    fn play_batch(
        &mut self,
        rules: &(impl Rules + ?Sized),
        map: &mut Grid,
        commands: &[u8],
        output: &mut Vec<u8>,
    ) {
        let Entry { mut effect, mut origins, mut lines } =
            self.checkpoints[self.checkpoints.len() - 1];
        let from = effect.at;
        let mut landings = [Landing::NONE; CHECKPOINT_SPACING];
        let mut printed = [b'\n'; 3 * CHECKPOINT_SPACING];
        let mut length = 0;
        for index in 0..commands.len() {
            effect = obey(rules, map, None, effect, commands[index]);
            origins = origins.moved_if(effect.tumble);
            if let Some(Exchange { cell_before: found, cell: left, .. }) = effect.exchange {
                map[effect.at] = left;
                let (down, right) = (effect.at.row - from.row, effect.at.column - from.column);
                landings[index] = Landing { down: down as i8, right: right as i8, found, left };
            }
            if effect.prints {
                length = write_value(&mut printed, length, effect.die.top) + 1;
                lines += 1;
            }
        }
        self.landings.push(landings[..commands.len()].to_vec());
        self.checkpoints.push(Entry { effect, origins, lines });
        output.extend_from_slice(&printed[..length]);
    }

    fn landing(&self, index: usize) -> Landing {
        self.landings[index / CHECKPOINT_SPACING][index % CHECKPOINT_SPACING]
    }

    fn entry(&self, step: usize) -> Entry {
        let Entry { mut effect, mut origins, mut lines } =
            self.checkpoints[step / CHECKPOINT_SPACING];
        for index in step - step % CHECKPOINT_SPACING..step {
            let found = Some(self.landing(index).found);
            effect = obey(self.rules, &self.input.map, found, effect, self.input.commands[index]);
            origins = origins.moved_if(effect.tumble);
            lines += u32::from(effect.prints);
        }
        Entry { effect, origins, lines }
    }

    fn command(&self, step: usize) -> Command {
        let (code, effect) = (self.input.commands[step - 1], self.entry(step).effect);
        let printed = effect.prints.then_some(effect.die.top);
        Command { step: step as u64, code, direction: self.rules.direction(code), printed }
    }

    fn event(&self, step: usize) -> CommandEvent {
        let Effect { at: from, die: die_before, .. } = self.entry(step - 1).effect;
        let Effect { tumble, exchange, .. } = self.entry(step).effect;
        let rolled = die_before.moved_if(tumble);
        let command = self.command(step);
        let from_cell = self.cell(step - 1);
        CommandEvent { command, from, from_cell, die_before, tumble, rolled, exchange }
    }

    /// The die stands where it last landed, so its cell is as that left it, or as the input gave it.
    fn cell(&self, step: usize) -> Option<u8> {
        let at = self.entry(step).effect.at;
        let map = &self.input.map;
        let latest = (0..step)
            .rev()
            .map(|index| self.landing(index))
            .find(|landing| landing.down != Landing::NONE.down);
        map.contains(at).then(|| latest.map_or(map[at], |landing| landing.left))
    }

    fn map(&self, step: usize, window: Window) -> Patch {
        let mut patch = self.input.map.patch(window);
        if !patch.values.is_empty() {
            let values = patch.values.as_mut_slice();
            for (batch, first) in (0..step).step_by(CHECKPOINT_SPACING).enumerate() {
                let (landings, from) = (&self.landings[batch], self.checkpoints[batch].effect.at);
                for landing in &landings[..landings.len().min(step - first)] {
                    if let Some(at) = landing.at(from)
                        && let Some(offset) = patch.window.offset(at)
                    {
                        values[offset] = landing.left;
                    }
                }
            }
        }
        patch
    }
}

#[inline(never)]
fn largest_batch(cells: &[u8]) -> u8 {
    let mut largest = 0;
    for &cell in cells {
        largest = if cell > largest { cell } else { largest };
    }
    largest
}

impl Playable for Input {
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation> {
        let batch: Batch =
            |journal, map, commands, output| journal.play_batch(&Right, map, commands, output);
        Box::new(Journal::play(self, &Right, batch))
    }

    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>> {
        let (_, rules) = mistakes::ALL.iter().find(|mistake| mistake.0 == id)?;
        let starts_on_map = self.map.contains(rules.start(self.start.row, self.start.column));
        let batch: Batch = |journal, map, commands, output| {
            journal.play_batch(journal.rules, map, commands, output)
        };
        starts_on_map.then(|| Box::new(Journal::play(self, *rules, batch)) as _)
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
        let Entry { effect, origins, lines } = self.entry(step);
        let nearby =
            step.saturating_sub(NEARBY).max(1)..=(step + NEARBY).min(self.input.commands.len());
        Step::Copying(CopyingStep {
            index,
            at: effect.at,
            die: effect.die,
            origins,
            cell: self.cell(step),
            lines,
            largest_value: self.largest_value,
            event: (step > 0).then(|| self.event(step)),
            nearby: nearby.map(|step| self.command(step)).collect(),
            map: self.map(step, window),
        })
    }

    fn step_of_line(&self, line: usize) -> u64 {
        let above = self.checkpoints.partition_point(|entry| (entry.lines as usize) < line);
        let steps = self.input.commands.len();
        let mut candidates = above.saturating_sub(1) * CHECKPOINT_SPACING..steps;
        candidates.find(|&step| self.entry(step).lines as usize >= line).unwrap_or(steps) as u64
    }

    fn observe(&self, index: u64) -> Vec<Observation> {
        let step = index as usize;
        let Entry { effect, lines, .. } = self.entry(step);
        let mut observations = Observation::of_rolling(effect.at, effect.die);
        observations.push(Observation::of(Observed::Cell, self.cell(step).map(i64::from)));
        observations.push(Observation::of(Observed::Lines, Some(lines.into())));
        observations
    }
}
