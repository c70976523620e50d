//! Walks 23288 until it ends or repeats, and finds any step from checkpoints.

use std::sync::Arc;

use serde::Serialize;

use super::input::Input;
use super::mistakes;
use super::regions::Regions;
use super::rules::{MoveEvent, Right, Rules, State, advance};
use super::search::{Visit, search};
use super::shortcuts::Shortcuts;
use super::visits::EdgeVisits;
use crate::definition::{Playable, Simulation};

use crate::observation::{Observation, Observed};
use crate::{Direction, Patch, Point, Step, Window};

const CHECKPOINT_SPACING: u64 = 256;
const TRAIL_MOVES: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ScoringStep {
    pub index: u64,
    pub state: State,
    /// The value of the cell under the die.
    pub cell: u8,
    pub cell_before: u8,
    /// In decimal, since it can pass 2^64.
    pub total: String,
    pub total_before: String,
    /// `None` at the start.
    pub event: Option<MoveEvent>,
    /// The last few cells, ending with this step's.
    pub trail: Vec<Point>,
    /// `None` where the moves run out before the walk is seen to repeat.
    pub cycle: Option<Cycle>,
    pub map: Patch,
    /// For each cell of the window, whether it is in the die's region.
    pub region: Vec<bool>,
}

/// From step `start` on, the state repeats every `length` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cycle {
    pub start: u64,
    pub length: u64,
    /// What one lap scores.
    #[serde(skip)]
    score: u64,
}

pub(super) struct Walk {
    input: Arc<Input>,
    rules: &'static dyn Rules,
    regions: Regions,
    checkpoints: Vec<(State, u64)>,
    cycle: Option<Cycle>,
    answer: String,
}

/// What only the first pass needs.
struct Memory {
    visits: EdgeVisits,
    shortcuts: Option<Shortcuts>,
}

impl Walk {
    fn play(input: Arc<Input>, rules: &'static dyn Rules, takes_shortcuts: bool) -> Self {
        let die = rules.first_die(input.edition);
        let start = State { at: Point::default(), heading: Direction::East, die };
        let mut memory = Memory { visits: EdgeVisits::new(&input.map), shortcuts: None };
        let mut regions = Regions::unseen(&input.map);
        regions.search(&input.map, 0);
        let checkpoints = vec![(start, 0)];
        let mut walk =
            Self { input, rules, regions, checkpoints, cycle: None, answer: String::new() };
        let mut first = 0;
        while first <= walk.input.moves && walk.cycle.is_none() {
            let end = (first + CHECKPOINT_SPACING).min(walk.input.moves + 1);
            // Most walks repeat before shortcuts would pay for their copy of the map.
            let is_long = first >= walk.input.map.cells.len() as u64 / 32;
            if takes_shortcuts && is_long {
                memory.shortcuts.get_or_insert_with(|| Shortcuts::new(&walk.input.map, start));
            }
            let repeat = walk.walk_batch(&mut memory, first, end);
            walk.cycle = repeat.map(|(earlier, later)| walk.cycle_through(earlier, later));
            first = end;
        }
        walk.answer = walk.state_at(walk.input.moves).1.to_string();
        walk
    }

    /// Walks from the last checkpoint to the next, unless a step repeats an earlier one first.
    #[inline(never)]
    fn walk_batch(&mut self, memory: &mut Memory, mut step: u64, end: u64) -> Option<(u64, u64)> {
        let (mut state, mut total) = self.checkpoints[self.checkpoints.len() - 1];
        while step < end {
            if let Some(earlier) = memory.visits.record(&state, step) {
                return Some((earlier, step));
            }
            let map = &self.input.map;
            let event = advance(self.rules, map, &mut |at| self.regions.search(map, at), state);
            state = event.after;
            total += u64::from(event.score);
            step += 1;
            if let Some(shortcuts) = &mut memory.shortcuts {
                shortcuts.remember(&event);
                let most = (end - step) as u32;
                step +=
                    u64::from(shortcuts.follow_batch(&self.regions, &mut state, &mut total, most));
            }
        }
        self.checkpoints.push((state, total));
        None
    }

    /// The cycle began at or before `earlier`: at the first step that recurs a lap later.
    fn cycle_through(&self, earlier: u64, later: u64) -> Cycle {
        let length = later - earlier;
        let (mut start, mut inside) = (0, earlier);
        while start < inside {
            let middle = (start + inside) / 2;
            if self.replay(middle).0 == self.replay(middle + length).0 {
                inside = middle;
            } else {
                start = middle + 1;
            }
        }
        Cycle { start, length, score: self.replay(later).1 - self.replay(earlier).1 }
    }

    /// A move that the first pass has made.
    fn advance(&self, state: State) -> MoveEvent {
        advance(self.rules, &self.input.map, &mut |at| self.regions.size(at), state)
    }

    /// A step that the first pass has reached.
    fn replay(&self, step: u64) -> (State, u64) {
        let checkpoint = self.checkpoints[(step / CHECKPOINT_SPACING) as usize];
        (0..step % CHECKPOINT_SPACING).fold(checkpoint, |(state, total), _| {
            let event = self.advance(state);
            (event.after, total + u64::from(event.score))
        })
    }

    fn state_at(&self, step: u64) -> (State, u128) {
        let (step, lapped) = match self.cycle {
            Some(Cycle { start, length, score }) if step > start => {
                let laps = (step - start) / length;
                (step - laps * length, u128::from(laps) * u128::from(score))
            }
            _ => (step, 0),
        };
        let (state, total) = self.replay(step);
        (state, lapped + u128::from(total))
    }
}

impl Playable for Input {
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation> {
        Box::new(Walk::play(self, &Right, true))
    }

    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>> {
        let (_, rules) = mistakes::ALL.iter().find(|mistake| mistake.0 == id)?;
        Some(Box::new(Walk::play(self, *rules, false)))
    }
}

impl Simulation for Walk {
    fn answer(&self) -> &str {
        &self.answer
    }

    fn steps(&self) -> u64 {
        self.input.moves
    }

    fn step(&self, index: u64, window: Window) -> Step {
        let first = index.saturating_sub(TRAIL_MOVES);
        let (mut state, mut total) = self.state_at(first);
        let (mut trail, mut event, mut total_before) = (vec![state.at], None, total);
        for _ in first..index {
            let next = self.advance(state);
            (state, event, total_before) = (next.after, Some(next), total);
            total += u128::from(next.score);
            trail.push(state.at);
        }
        let map = self.input.map.patch(window);
        let label = self.regions.labels[self.input.map.offset(state.at)];
        let labels = map.window.cut(&self.regions.labels, map.columns);
        Step::Scoring(ScoringStep {
            index,
            state,
            cell: self.input.map[state.at],
            cell_before: self.input.map[event.map_or(state.at, |event| event.before.at)],
            total: total.to_string(),
            total_before: total_before.to_string(),
            event,
            trail,
            cycle: self.cycle,
            map,
            region: labels.into_iter().map(|other| other == label).collect(),
        })
    }

    fn observe(&self, index: u64) -> Vec<Observation> {
        let (state, total) = self.state_at(index);
        let score = index.checked_sub(1).map(|before| (total - self.state_at(before).1) as i64);
        let mut observations = Observation::of_rolling(state.at, state.die);
        observations.extend([
            Observation::of(Observed::Heading, Some(state.heading as i64)),
            Observation::of(Observed::Cell, Some(self.input.map[state.at].into())),
            Observation::of(Observed::Score, score),
            Observation::of(
                Observed::Total,
                total.try_into().ok().filter(|&total| total < 1 << 53),
            ),
        ]);
        observations
    }

    fn search(&self, index: u64) -> Vec<Visit> {
        search(&self.input.map, self.state_at(index).0.at)
    }
}
