//! Inputs that catch mistakes. They are searched for from a fixed seed, within the original limits.

use serde::Serialize;

use super::{Edit, Random, Size, mistakes};
use crate::definition::{SharedInput, Simulation};
use crate::{Problem, Step, Window};

const SEED: u32 = 14499;
const SEARCH_TRIES: usize = 600;
const COVERING_TRIES: usize = 60;
const TINY_CASES: usize = 300;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TestCase {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// A trap for each mistake and other known fault, cases that take every branch of the rules, random
/// cases, then the largest sizes.
pub fn test_set(problem: Problem) -> Vec<TestCase> {
    let definition = problem.definition();
    let mut random = Random::new(SEED);
    let mut cases = Vec::new();
    let mut add = |name: &str, input: SharedInput| {
        let name = format!("{:02}-{name}", cases.len() + 1);
        let answer = input.clone().simulate().answer().to_owned();
        let output = if answer.is_empty() { answer } else { answer + "\n" };
        cases.push(TestCase { name, input: input.write(), output });
    };
    for id in mistakes(problem) {
        add(id, most_telling(problem, &[id]));
    }
    for (name, input) in (definition.traps)(&mut random) {
        add(name, input);
    }
    for input in covering(problem) {
        add("branches", input);
    }
    for scale in 1..=10 {
        add("random", drawn_input(problem, 2 * scale, 20 * scale, &mut random));
    }
    for _ in 0..3 {
        add("largest", (definition.random)(definition.largest_original, &mut random));
    }
    cases
}

/// Small inputs that between them meet every situation, each taken for meeting the most new ones.
fn covering(problem: Problem) -> Vec<SharedInput> {
    let mut random = Random::new(SEED);
    let draw = |_| {
        let input = drawn_input(problem, 3, 60, &mut random);
        (situations(&*input.clone().simulate()), input)
    };
    let drawn: Vec<_> = (0..COVERING_TRIES).map(draw).collect();
    let mut unmet = drawn.iter().fold(0, |all, (meets, _)| all | meets);
    let mut chosen = Vec::new();
    while unmet != 0 {
        let most_new = drawn.iter().max_by_key(|(meets, _)| (meets & unmet).count_ones());
        let Some((meets, input)) = most_new else { break };
        unmet &= !meets;
        chosen.push(input.clone());
    }
    chosen
}

/// Some hundreds of inputs that any program runs at once, in rising size. They catch the faults that
/// nobody foresaw.
pub fn tiny_cases(problem: Problem, seed: u32) -> Vec<String> {
    let mut random = Random::new(seed);
    let draw = |index| drawn_input(problem, 3 + index / 100, 2 + index / 10, &mut random).write();
    (0..TINY_CASES).map(draw).collect()
}

/// A small input on which the right rules and these mistakes print as many different outputs as
/// the search can find.
pub fn telling_input(problem: Problem, ids: &[&str]) -> String {
    most_telling(problem, ids).write()
}

fn most_telling(problem: Problem, ids: &[&str]) -> SharedInput {
    let mut random = Random::new(SEED);
    let mut draw = |attempt: usize| {
        let input = drawn_input(problem, 2 + attempt / 200, 1 + attempt / 8, &mut random);
        (distinct_outputs(&input, ids), input)
    };
    let (mut most, mut best) = draw(0);
    for attempt in 1..SEARCH_TRIES {
        if most > ids.len() {
            break;
        }
        let (count, input) = draw(attempt);
        if count > most {
            (most, best) = (count, input);
        }
    }
    loop {
        // Cells keep their values: a map of equal ones is hard to follow by eye.
        let edits = best.simplifications().into_iter();
        let removals = edits.filter(|edit| !matches!(edit, Edit::Cell { .. }));
        let mut simpler = removals.filter_map(|edit| best.edited(edit));
        match simpler.find(|input| distinct_outputs(input, ids) >= most) {
            Some(input) => best = input,
            None => return best,
        }
    }
}

fn distinct_outputs(input: &SharedInput, ids: &[&str]) -> usize {
    let mut distinct = vec![input.clone().simulate()];
    for simulation in ids.iter().filter_map(|id| input.clone().simulate_mistake(id)) {
        if distinct.iter().all(|known| known.answer() != simulation.answer()) {
            distinct.push(simulation);
        }
    }
    distinct.len()
}

/// Of a random size, from half of this one up to all of it.
fn drawn_input(problem: Problem, side: usize, steps: usize, random: &mut Random) -> SharedInput {
    let definition = problem.definition();
    let mut up_to = |most: usize| most - random.below(most.div_ceil(2));
    let size = Size { rows: up_to(side), columns: up_to(side), steps: up_to(steps) as u64 };
    (definition.random)(size.clamped(definition.smallest, definition.largest_original), random)
}

/// A bit for each situation that a run meets. A fault in a branch that no case takes would pass.
fn situations(run: &dyn Simulation) -> u64 {
    (1..=run.steps()).filter_map(|index| situations_in(run, index)).fold(0, |all, own| all | own)
}

fn situations_in(run: &dyn Simulation, index: u64) -> Option<u64> {
    match run.step(index, Window::NONE) {
        // Each direction into a wall, and with either copy.
        Step::Copying(step) => {
            let event = step.event?;
            let branch = event.exchange.map_or(2, |exchange| exchange.cell_before.min(1));
            Some(1 << (4 * branch + event.command.direction as u8))
        }
        // Each direction with each turn, after a bounce and without one.
        Step::Scoring(step) => {
            let event = step.event?;
            let branch = 4 * u8::from(event.bounced) + event.turn as u8;
            Some(1 << (4 * branch + event.travel as u8))
        }
        // Each start as the only best. Some programs go by the first bottom's value, some by its place.
        Step::Stacking(last) if index == run.steps() => {
            let Step::Stacking(first) = run.step(0, Window::NONE) else { return None };
            let place = first.net.iter().position(|&face| face == last.best)?;
            let best = last.towers[usize::from(last.best - 1)].sum;
            let is_only_best = last.towers.iter().filter(|tower| tower.sum == best).count() == 1;
            is_only_best.then_some(1 << last.best | 1 << (8 + place))
        }
        Step::Stacking(_) => None,
    }
}
