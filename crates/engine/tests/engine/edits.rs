use dice_engine::playground::{Edit, edit, simpler};
use dice_engine::{Direction, Point, Problem, Run};
use proptest::prelude::*;

use crate::{PROBLEMS, inputs, seeded};

#[track_caller]
fn check(input: &str, change: Edit, expected: Option<&str>) {
    assert_eq!(edit(input, 0, change).as_deref(), expected);
}

#[test]
fn edits_rewrite_the_case_and_keep_what_is_around_it() {
    let at = Point { row: 0, column: 1 };
    check(
        "Title\n1 2 0 0 1\n0 5\n1\n\n0\n",
        Edit::Roll(Direction::West),
        Some("Title\n1 2 0 0 2\n0 5\n1 2\n\n0\n"),
    );
    check("1 2 0 0 1\n0 5\n1", Edit::RemoveSteps { from: 0, count: 1 }, Some("1 2 0 0 0\n0 5"));
    let insert = |after| Edit::InsertRoll { after, direction: Direction::South };
    check("1 2 0 0 2\n0 5\n1 2", insert(1), Some("1 2 0 0 3\n0 5\n1 4 2"));
    check("1 2 0 0 2\n0 5\n1 2", insert(3), None);
    check("1 2 0 0 1\n0 5\n1", Edit::Start(at), Some("1 2 0 1 1\n0 5\n1"));
    check(
        "7 2 1\n8 1 2\n9 3 4\n10 End",
        Edit::Cell { at, value: 6 },
        Some("7 2 1\n8 1 6\n9 3 4\n10 End"),
    );
    let cell = Edit::Cell { at, value: 16 };
    check(r#"s = "2 1\n1 2\n3 4"; // ok"#, cell, Some(r#"s = "2 1\n1 16\n3 4"; // ok"#));
    let roll = Edit::Roll(Direction::West);
    check(
        "K=1, N=1, M=3, x=0, y=0\n0 2 3 # keep me\n[1]",
        roll,
        Some("K=2, N=1, M=3, x=0, y=0\n0 2 3 # keep me\n[1 2]"),
    );
    check("1 2 0 0 0\n0 5", roll, Some("1 2 0 0 1\n0 5\n2"));
    check("2 1\n1 2\n3 4", Edit::Cell { at, value: 6 }, Some("2 1\n1 6\n3 4"));
    check("1\n1 2 3 4 5 6", Edit::Face { die: 0, face: 0, value: 4 }, Some("1\n4 2 3 1 5 6"));
}

#[test]
fn an_edit_never_makes_an_input_invalid() {
    check("2 1\n1 2\n3 4", Edit::Cell { at: Point { row: 2, column: 0 }, value: 1 }, None);
    check("2 1\n1 2\n3 4", Edit::Cell { at: Point::default(), value: 100 }, None);
    check("1\n1 2 3 4 5 6", Edit::RemoveSteps { from: 0, count: 1 }, None);
    check("1\n1 2 3 4 5 6", Edit::Roll(Direction::East), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rolling_by_hand_keeps_an_input_with_an_output_valid(
        input in inputs(&[Problem::Copying], 1..4, 3),
        line_end in prop::sample::select(&["\n", "\r\n", "\n\n", " "][..]),
        output in "\n{1,2}(output\n)?[0-4]([ \n][0-4]){0,3}",
        rolls: [bool; 6],
    ) {
        let mut text = input.trim_end().replace('\n', line_end) + &output;
        let Ok(run) = Run::read(&text) else { return Ok(()) };
        let mut steps = run.steps();
        for is_roll in rolls {
            let is_roll = is_roll || steps == 0;
            let undo = Edit::RemoveSteps { from: 0, count: 1 };
            text = edit(&text, 0, if is_roll { Edit::Roll(Direction::East) } else { undo }).unwrap();
            steps = if is_roll { steps + 1 } else { steps - 1 };
            prop_assert_eq!(Run::read(&text).map(|run| run.steps()), Ok(steps), "{}", text);
            prop_assert!(text.ends_with(&output));
        }
    }

    #[test]
    fn simpler_inputs_keep_the_original_limits(input in inputs(&PROBLEMS, 1..5, 12)) {
        let run = Run::read(&input).unwrap();
        for text in (0..).map_while(|index| simpler(&run, index)) {
            prop_assert!(text != input && text.len() <= input.len());
            prop_assert!(Run::read(&text).unwrap().reading().notices.is_empty());
        }
    }
}
