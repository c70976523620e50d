use dice_engine::{Problem, Run};
use proptest::prelude::*;

use crate::{inputs, reference, rows_of, seeded, text};

fn answer(input: &str) -> String {
    Run::read(input).unwrap().answer().to_owned()
}

#[test]
fn edge_and_large_cases() {
    for row in rows_of("answers.json") {
        let run = Run::read(text(&row, "input")).unwrap();
        assert_eq!(run.answer(), text(&row, "answer"), "{}", row["name"]);
        assert_eq!(serde_json::to_value(run.problem()).unwrap(), row["problem"]);
    }
}

#[test]
fn no_steps_at_all() {
    assert_eq!(answer("1 2 0 0 0\n0 5"), "");
    assert_eq!(answer("2 2 0\n1 2\n3 4"), "0");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn copying_agrees_with_the_reference(input in inputs(&[Problem::Copying], 1..8, 200)) {
        prop_assert_eq!(answer(&input), reference::copying(&input).0);
    }

    #[test]
    fn scoring_agrees_with_the_reference(input in inputs(&[Problem::Scoring, Problem::Codetree], 2..12, 1500)) {
        let (total, _) = reference::scoring(&input).pop().unwrap().3;
        prop_assert_eq!(answer(&input), total.to_string());
    }

    #[test]
    fn stacking_agrees_with_brute_force(input in inputs(&[Problem::Stacking], 0..1, 6)) {
        let best = reference::stacking_by_brute_force(&reference::numbers(&input)[1..], None);
        prop_assert_eq!(answer(&input), best.to_string());
    }
}
