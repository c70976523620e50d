use std::collections::BTreeSet;

use dice_engine::playground::{
    self, Difference, diagnose, first_divergence, mistaken, telling_input, test_set, tiny_cases,
};
use dice_engine::{Problem, Run, Step, Window};

use crate::{PROBLEMS, made_up, rows_of, text};

#[test]
fn each_known_case_names_its_mistake_alone() {
    for row in rows_of("mistakes.json") {
        let run = Run::read(text(&row, "input")).unwrap();
        assert_eq!(run.answer(), text(&row, "correct"));
        assert_eq!(diagnose(&run, text(&row, "mistaken")).mistakes, [text(&row, "id")]);
        assert!(first_divergence(&run, text(&row, "id")).is_some());
    }
}

#[test]
fn trailing_space_and_line_ends_do_not_count() {
    let run = Run::read("1 3 0 0 3\n0 5 6\n1 3 1").unwrap();
    for output in ["0\n0", "0 \r\n0\u{a0}\r\n\r\n", "\u{feff}0\r0"] {
        assert_eq!(diagnose(&run, output).difference, None);
    }
}

#[test]
fn a_differing_line_leads_to_the_command_that_printed_it() {
    let run = Run::read("1 3 0 0 3\n0 5 6\n1 3 1").unwrap();
    let difference =
        Difference { line: 2, step: 3, expected: Some("0".into()), found: Some("7".into()) };
    assert_eq!(diagnose(&run, "0\n7").difference, Some(difference));
    assert_eq!(diagnose(&run, "0\n0\n0").difference.unwrap().expected, None);
}

#[test]
fn the_state_diverges_before_the_output_does() {
    let run = Run::read("1 2 0 0 3\n0 5\n1 2 1").unwrap();
    assert_eq!(mistaken(&run, "cell-not-cleared").unwrap().answer(), run.answer());
    assert_eq!(first_divergence(&run, "cell-not-cleared"), Some(1));
    assert_eq!(first_divergence(&run, "prints-when-blocked"), None);
}

#[test]
fn long_runs_are_judged_without_naming_mistakes() {
    let diagnosis =
        diagnose(&Run::read(&made_up(Problem::Stacking, 0, 0, 10_001, 1)).unwrap(), "1");
    assert_eq!((diagnosis.difference.is_some(), diagnosis.skipped_above), (true, Some(10_000)));
}

#[test]
fn the_test_set_keeps_the_original_limits_and_catches_every_mistake() {
    for problem in PROBLEMS {
        let cases = test_set(problem);
        let runs: Vec<Run> = cases.iter().map(|case| Run::read(&case.input).unwrap()).collect();
        for (case, run) in cases.iter().zip(&runs) {
            assert_eq!(
                (run.problem(), &run.reading().notices[..]),
                (problem, &[][..]),
                "{}",
                case.name
            );
            assert_eq!(case.output.trim_end(), run.answer());
        }
        for id in playground::mistakes(problem) {
            let trap = &runs[cases.iter().position(|case| case.name.ends_with(id)).unwrap()];
            assert_ne!(mistaken(trap, id).unwrap().answer(), trap.answer(), "{id}");
        }
    }
}

#[test]
fn the_test_set_takes_each_direction_on_each_branch_and_has_each_start_as_the_only_best() {
    // 4 directions × (a wall or either copy); × (a bounce or none) × 3 turns; 6 values and 6 places.
    for problem in PROBLEMS {
        let (mut met, mut wanted) = (BTreeSet::new(), 0);
        for case in test_set(problem).iter().filter(|case| case.name.ends_with("branches")) {
            let run = Run::read(&case.input).unwrap();
            for index in 1..=run.steps() {
                match (run.step(0, Window::NONE), run.step(index, Window::NONE)) {
                    (_, Step::Copying(step)) => {
                        let event = step.event.unwrap();
                        let is_zero = event.exchange.map(|exchange| exchange.cell_before == 0);
                        met.insert(format!("{:?}", (event.command.code, is_zero)));
                        wanted = 12;
                    }
                    (_, Step::Scoring(step)) => {
                        let event = step.event.unwrap();
                        let order = event.landed.die.bottom.cmp(&event.cell);
                        met.insert(format!("{:?}", (event.travel, event.bounced, order)));
                        wanted = 24;
                    }
                    (Step::Stacking(first), Step::Stacking(last)) if index == run.steps() => {
                        let is_best = |face: u8| {
                            last.towers[usize::from(face - 1)].sum.to_string() == run.answer()
                        };
                        let places: Vec<usize> =
                            (0..6).filter(|&place| is_best(first.net[place])).collect();
                        if let [place] = places[..] {
                            met.extend([
                                format!("place {place}"),
                                format!("value {}", first.net[place]),
                            ]);
                        }
                        wanted = 12;
                    }
                    _ => {}
                }
            }
        }
        assert_eq!((met.len(), met.is_empty()), (wanted, false), "{problem:?}");
    }
}

#[test]
fn tiny_cases_keep_the_original_limits_and_change_with_the_seed() {
    for problem in PROBLEMS {
        let cases = tiny_cases(problem, 1);
        assert_ne!(cases, tiny_cases(problem, 2));
        for run in cases.iter().map(|input| Run::read(input).unwrap()) {
            assert_eq!((run.problem(), &run.reading().notices[..]), (problem, &[][..]));
        }
    }
}

#[test]
fn any_two_mistakes_can_be_told_apart() {
    for problem in PROBLEMS {
        let ids = playground::mistakes(problem);
        for (index, &first) in ids.iter().enumerate() {
            for &second in &ids[..index] {
                let run = Run::read(&telling_input(problem, &[first, second])).unwrap();
                let answer = |id| mistaken(&run, id).unwrap().answer().to_owned();
                assert_ne!(answer(first), answer(second), "{first} and {second}");
            }
        }
    }
}
