//! Going to step k gives what k single steps of the reference give.

use dice_engine::{Die, Direction, Problem, Run, Step, Window};
use proptest::prelude::*;

use crate::{inputs, made_up, reference, seeded};

fn faces(die: Die) -> [u8; 6] {
    [die.top, die.bottom, die.north, die.south, die.east, die.west]
}

fn scoring_step(run: &Run, index: u64) -> dice_engine::scoring::ScoringStep {
    let Step::Scoring(step) = run.step(index, Window::ALL) else { panic!("not 23288") };
    step
}

#[test]
fn a_window_is_clipped_to_the_map() {
    let run = Run::read("2 3 0 0 1\n0 1 2\n3 4 5\n1").unwrap();
    let Step::Copying(step) = run.step(9, Window { row: 0, column: 1, rows: 5, columns: 5 }) else {
        panic!()
    };
    assert_eq!((step.index, step.map.values), (1, vec![0, 2, 4, 5]));
}

#[test]
fn far_steps_follow_from_the_ones_before() {
    let run = Run::read(&made_up(Problem::Scoring, 30, 30, 10u64.pow(15), 7)).unwrap();
    for index in [10u64.pow(9), 10u64.pow(12) + 1, 10u64.pow(15)] {
        let (before, step) = (scoring_step(&run, index - 1), scoring_step(&run, index));
        assert_eq!((step.event.unwrap().before, step.total_before), (before.state, before.total));
    }
    assert_eq!(scoring_step(&run, run.steps()).total, run.answer());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn copying(input in inputs(&[Problem::Copying], 1..6, 80)) {
        let run = Run::read(&input).unwrap();
        for (index, expected) in reference::copying(&input).1.into_iter().enumerate().rev() {
            let Step::Copying(step) = run.step(index as u64, Window::ALL) else { panic!() };
            prop_assert_eq!((step.at.row, step.at.column, faces(step.die), step.map.values), expected);
        }
    }

    #[test]
    fn scoring(input in inputs(&[Problem::Scoring, Problem::Codetree], 2..9, 700)) {
        let (run, map) = (Run::read(&input).unwrap(), &reference::numbers(&input)[1..]);
        for (index, (row, column, die, (total, heading))) in reference::scoring(&input).into_iter().enumerate() {
            let step = scoring_step(&run, index as u64);
            let headings = [Direction::North, Direction::East, Direction::South, Direction::West];
            let heading = headings[[(-1, 0), (0, 1), (1, 0), (0, -1)].iter().position(|&h| h == heading).unwrap()];
            prop_assert_eq!((step.state.at.row, step.state.at.column), (row, column));
            prop_assert_eq!((faces(step.state.die), step.state.heading), (die, heading));
            prop_assert_eq!(step.total, total.to_string());
            let region = reference::region(map, row as usize, column as usize);
            let width = map[0].len();
            prop_assert!(step.region.iter().enumerate().all(|(i, &lit)| lit == region.contains(&(i / width, i % width))));
        }
    }

    #[test]
    fn the_cycle_is_the_first_and_shortest(rows in 2..7usize, columns in 2..7usize, seed: u32) {
        let input = made_up(Problem::Scoring, rows, columns, 4000, seed);
        let states: Vec<_> = reference::scoring(&input).into_iter().map(|(x, y, die, (_, to))| (x, y, die, to)).collect();
        let repeat = |end: usize| states[..end].iter().position(|state| *state == states[end]).map(|start| (start, end - start));
        let cycle = scoring_step(&Run::read(&input).unwrap(), 0).cycle.unwrap();
        prop_assert_eq!(Some((cycle.start as usize, cycle.length as usize)), (1..states.len()).find_map(repeat));
    }

    #[test]
    fn stacking(input in inputs(&[Problem::Stacking], 0..1, 300)) {
        let run = Run::read(&input).unwrap();
        let sums: Vec<_> = (1..=6).map(|bottom| reference::tower(&input, bottom)).collect();
        for index in 1..=run.steps() as usize {
            let window = Window { row: index.saturating_sub(2), column: 0, rows: 9, columns: 6 };
            let Step::Stacking(step) = run.step(index as u64, window) else { panic!() };
            for (tower, sums) in step.towers.iter().zip(&sums) {
                let placed = tower.placement.as_ref().unwrap().placed;
                prop_assert_eq!(tower.sum as usize, sums[index]);
                prop_assert_eq!(usize::from(placed.south), sums[index] - sums[index - 1]);
                prop_assert_eq!(tower.dice.last(), Some(&placed));
                prop_assert_eq!(placed.bottom, if index == 1 { tower.first_bottom } else { tower.dice[0].top });
            }
        }
    }
}

#[test]
fn a_straight_run_leaves_the_right_map_at_every_step() {
    let input = format!(
        "1 300 0 0 598\n0{}\n{}{}",
        " 7 0 3".repeat(99) + " 1 2",
        "1 ".repeat(299),
        "2 ".repeat(299)
    );
    let run = Run::read(&input).unwrap();
    for (index, expected) in reference::copying(&input).1.into_iter().enumerate() {
        let Step::Copying(step) = run.step(index as u64, Window::ALL) else { panic!() };
        assert_eq!((step.at.row, step.at.column, faces(step.die), step.map.values), expected);
    }
}
