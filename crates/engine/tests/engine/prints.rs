//! Debug prints in one pasted output. Traced programs are tested in www/tests/locate.

use dice_engine::locate::{FirstWrong, Prints, Quantity, Role, answer_among, locate_in_output};
use dice_engine::playground::{Observed, mistaken, observe};
use dice_engine::{Problem, Run};
use proptest::prelude::*;

use crate::{PROBLEMS, inputs, made_up, seeded};

/// Names in braces are observations. `Row1` counts from 1, and `Way` is the heading as a word.
const SCORING_FORMATS: [&str; 4] = [
    "score: {Total}\n{Heading} {Row1},{Column1}\n0 {Top} {North} {East} {West} {South} {Bottom}",
    "({Column}, {Row}) {Way} [{Bottom}, {Top}, {East}, {West}, {North}, {South}] +{Score}",
    "--- {Step} ---\n위치={Row}-{Column} 방향={Way}\n0 {North} 0\n{West} {Top} {East}\n0 {South} 0\n0 {Bottom} 0",
    "{Row} {Column} {Heading} {Top} {South} {East} {Total}",
];
const COPYING_FORMAT: &str =
    "debug {Row} {Column} [{Top}, {North}, {East}, {West}, {South}, {Bottom}]";
const STACKING_FORMAT: &str = "die {Step}: {Bottom}/{Top} side={Score} sum={Total}";

fn value(run: &Run, step: u64, tower: Option<u8>, name: Observed) -> Option<i64> {
    observe(run, step).iter().find(|seen| seen.name == name && seen.tower == tower)?.value
}

fn filled(format: &str, run: &Run, step: u64, tower: Option<u8>) -> String {
    let mut text = format.replace("{Step}", &step.to_string());
    for seen in observe(run, step).iter().filter(|seen| seen.tower == tower) {
        let value = seen.value.unwrap_or(0);
        text = text.replace(&format!("{{{:?}}}", seen.name), &value.to_string());
        text = text.replace(&format!("{{{:?}1}}", seen.name), &(value + 1).to_string());
        if seen.name == Observed::Heading {
            text = text.replace("{Way}", ["북", "동", "남", "서"][value as usize]);
        }
    }
    text + "\n"
}

/// What a program prints that plays `run`, and prints its state after each step.
fn output(run: &Run, format: &str) -> String {
    let steps = 1..=run.steps();
    let prints: String = match run.problem() {
        Problem::Stacking => {
            let tower =
                |tower| steps.clone().map(move |step| filled(format, run, step, Some(tower)));
            (1..=6).flat_map(tower).collect()
        }
        Problem::Copying => {
            let lines = |step| value(run, step, None, Observed::Lines);
            let moves = steps.filter(|&step| lines(step) != lines(step - 1));
            return moves
                .map(|step| filled(&format!("{{Top}}\n{format}"), run, step, None))
                .collect();
        }
        _ => steps.map(|step| filled(format, run, step, None)).collect(),
    };
    prints + run.answer()
}

fn example(problem: Problem, seed: u32) -> Run {
    Run::read(&made_up(problem, 4, 5, if problem == Problem::Stacking { 8 } else { 30 }, seed))
        .unwrap()
}

fn formats(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Copying => &[COPYING_FORMAT],
        Problem::Stacking => &[STACKING_FORMAT],
        _ => &SCORING_FORMATS,
    }
}

#[test]
fn right_prints_agree_and_leave_the_answer() {
    for (problem, seed) in
        PROBLEMS.into_iter().flat_map(|problem| (0..4).map(move |seed| (problem, seed)))
    {
        let run = example(problem, seed);
        for format in formats(problem) {
            let found = locate_in_output(&run, &output(&run, format));
            assert_eq!(found.prints, Prints::Agree, "{problem:?} {seed} {format}");
            assert!(found.is_answer_right && found.matches.len() >= 2);
            assert_eq!(found.answer.trim_end(), run.answer());
        }
    }
}

#[test]
fn a_mistake_is_found_at_the_first_step_that_prints_differently() {
    let cases = [
        (Problem::Copying, "cell-not-cleared"),
        (Problem::Copying, "no-copy-to-cell"),
        (Problem::Scoring, "turns-inverted"),
        (Problem::Scoring, "west-rolls-east"),
        (Problem::Scoring, "rolls-before-bounce"),
        (Problem::Codetree, "bounce-forgotten"),
        (Problem::Codetree, "compares-score"),
    ];
    for (problem, id) in cases {
        let is_telling = |run: &Run| mistaken(run, id).unwrap().answer() != run.answer();
        let run = (0..).map(|seed| example(problem, seed)).find(is_telling).unwrap();
        let wrong = mistaken(&run, id).unwrap();
        for format in formats(problem) {
            let differs = |&step: &u64| {
                filled(format, &run, step, None) != filled(format, &wrong, step, None)
            };
            let first = (1..=run.steps()).find(differs).unwrap() as usize;
            let found = locate_in_output(&run, &output(&wrong, format));
            assert_eq!(
                found.first_wrong.as_ref().map(FirstWrong::step),
                Some(first),
                "{id}: {found:?}"
            );
        }
    }
}

#[test]
fn a_wrong_value_is_named_by_its_place_and_line() {
    let run = Run::read("3 4 6\n4 1 1 3\n6 5 1 8\n2 7 2 2").unwrap();
    let text = output(&run, SCORING_FORMATS[0]).replacen("score: 15", "score: 16", 1);
    let found = locate_in_output(&run, &text);
    let Some(FirstWrong::Value(wrong)) = found.first_wrong else { panic!("{found:?}") };
    assert_eq!((wrong.step, wrong.observed, wrong.output_line), (3, Quantity::Total, Some(7)));
    assert_eq!([wrong.variable, wrong.found, wrong.expected], ["#1", "16", "15"]);
    let position = found.matches.iter().find(|own| own.role == Role::Position).unwrap();
    assert_eq!(position.variables, ["#3", "#4"]);
}

#[test]
fn a_tower_is_named_with_its_step() {
    let run =
        Run::read("5\n1 2 3 4 6 5\n2 4 6 1 3 5\n5 1 2 3 4 6\n3 6 1 2 5 4\n1 5 2 6 3 4").unwrap();
    let found =
        locate_in_output(&run, &output(&mistaken(&run, "side-never-4").unwrap(), STACKING_FORMAT));
    let Some(FirstWrong::Value(wrong)) = found.first_wrong else { panic!("{found:?}") };
    assert_eq!(wrong.step, 3);
    assert_eq!(value(&run, 3, wrong.tower, Observed::Score), Some(4));
}

#[test]
fn prints_may_come_before_their_step() {
    let run = example(Problem::Scoring, 2);
    let wrong = mistaken(&run, "region-start-twice").unwrap();
    let before = |run: &Run| {
        let prints: String =
            (0..run.steps()).map(|step| filled(SCORING_FORMATS[0], run, step, None)).collect();
        prints + run.answer()
    };
    assert_eq!(locate_in_output(&run, &before(&run)).prints, Prints::Agree);
    let total = |run, step| value(run, step, None, Observed::Total);
    let first = (1..).find(|&step| total(&run, step) != total(&wrong, step)).unwrap() as usize;
    assert_eq!(locate_in_output(&run, &before(&wrong)).first_wrong.unwrap().step(), first);
}

#[test]
fn only_prints_are_taken_out_of_an_answer() {
    let copying = Run::read("1 3 0 0 4\n0 0 0\n1 1 2 2").unwrap();
    let scoring = Run::read("2 3 4\n1 1 2\n3 1 2").unwrap();
    assert_eq!(copying.answer(), "0\n0\n0\n0");
    for (run, output, answer) in [
        (&scoring, "\n 12\n", "\n 12\n"),
        (&scoring, "answer: 12", "answer: 12"),
        (&scoring, "3\n7\n12\ndone", "12\n"),
        (&copying, "0 0 0 0", "0 0 0 0"),
        (&copying, "0\n0\n0\n0\n0\n0\n0\n0", "0\n0\n0\n0\n0\n0\n0\n0"),
        (&copying, "go 1\r\n0\r\ngo 1\r\n5\r\n", "0\n5\n"),
    ] {
        assert_eq!(answer_among(run, output), answer);
    }
    assert_eq!(locate_in_output(&scoring, "12").prints, Prints::None);
    assert_eq!(locate_in_output(&scoring, "hello\nworld\n12").prints, Prints::Unmatched);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn right_prints_never_differ(input in inputs(&PROBLEMS, 1..5, 12), pick in 0..4usize) {
        let run = Run::read(&input).unwrap();
        let all = formats(run.problem());
        let found = locate_in_output(&run, &output(&run, all[pick % all.len()]));
        prop_assert_eq!(found.first_wrong, None);
    }

    #[test]
    fn any_text_is_taken(input in inputs(&PROBLEMS, 1..4, 6), text in "((-?[0-9]{1,2}|[0-9]{19}|E|동|[ ,:\\[\\]]){1,6}\n){0,40}") {
        let run = Run::read(&input).unwrap();
        let step = locate_in_output(&run, &text).first_wrong.map_or(0, |wrong| wrong.step());
        prop_assert!(step as u64 <= run.steps());
    }
}
