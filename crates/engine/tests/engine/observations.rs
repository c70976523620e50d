use std::collections::VecDeque;

use dice_engine::playground::{Observed, first_divergence, mistaken, observe, region_search};
use dice_engine::{Point, Problem, Run, Step, Window};
use proptest::prelude::*;

use crate::{inputs, seeded};

fn value(run: &Run, step: u64, name: Observed) -> Option<i64> {
    observe(run, step).iter().find(|observation| observation.name == name)?.value
}

#[test]
fn a_mistake_differs_in_the_value_that_it_is_about() {
    let run = Run::read("1 2 0 0 3\n0 5\n1 2 1").unwrap();
    let other = mistaken(&run, "cell-not-cleared").unwrap();
    let step = first_divergence(&run, "cell-not-cleared").unwrap();
    let pairs = observe(&run, step).into_iter().zip(observe(&other, step));
    let differing: Vec<_> = pairs
        .filter(|(right, wrong)| right != wrong)
        .map(|(right, wrong)| (right.name, right.value, wrong.value))
        .collect();
    assert_eq!(differing, [(Observed::Cell, Some(0), Some(5))]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_cell_is_the_one_under_the_die_at_every_step(
        text in inputs(&[Problem::Copying, Problem::Scoring], 1..4, 20),
    ) {
        let run = Run::read(&text).unwrap();
        for index in 0..=run.steps() {
            let (at, map) = match run.step(index, Window::ALL) {
                Step::Copying(step) => (step.at, step.map),
                Step::Scoring(step) => (step.state.at, step.map),
                _ => unreachable!(),
            };
            let under = map.values[at.row as usize * map.columns + at.column as usize];
            prop_assert_eq!(value(&run, index, Observed::Cell), Some(under.into()));
        }
    }

    #[test]
    fn the_search_follows_a_plain_queue(text in inputs(&[Problem::Codetree], 2..9, 20)) {
        let run = Run::read(&text).unwrap();
        let Step::Scoring(step) = run.step(run.steps(), Window::ALL) else { unreachable!() };
        let side = step.map.rows as i32;
        let mut marked = vec![step.state.at];
        let mut queue = VecDeque::from(marked.clone());
        let mut expected = Vec::new();
        while let Some(from) = queue.pop_front() {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let at = Point { row: from.row + down, column: from.column + right };
                let inside = (0..side).contains(&at.row) && (0..side).contains(&at.column);
                if inside && step.region[(at.row * side + at.column) as usize] && !marked.contains(&at) {
                    marked.push(at);
                    queue.push_back(at);
                }
            }
            expected.push((from, marked.len()));
        }
        let visits = region_search(&run, run.steps());
        let found: Vec<_> = visits.iter().map(|visit| (visit.at, visit.marked)).collect();
        prop_assert_eq!(found, expected);
    }
}
