use dice_engine::{Error, Fault, Field, Hint, MAX_TEXT_BYTES, Notice, Part, Problem, Run};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{PROBLEMS, inputs, made_up, rows_of, seeded, text};

const MAP: &str = "2 3 4\n1 1 2\n3 1 2";
const ROLLS: &str = "1 3 0 0 4\n0 5 6\n1 1 2 2";

#[track_caller]
fn check_reads(input: &str, clean: &str, notices: &[Notice]) {
    let run = Run::read(input).unwrap();
    assert_eq!(run.answer(), Run::read(clean).unwrap().answer());
    assert_eq!(run.reading().notices, notices);
}

#[track_caller]
fn check_refused(input: &str, fault: Fault, place: (usize, usize), hint: Option<Hint>) {
    let error = Run::read(input).unwrap_err();
    let found = error.place.map(|place| (place.line, place.column));
    assert_eq!((error.fault, found, error.hint), (fault, Some(place), hint));
}

#[test]
fn pastes() {
    for row in rows_of("pastes.json") {
        match Run::read(text(&row, "input")) {
            Ok(run) => {
                assert_eq!(Some(run.answer()), row["answer"].as_str(), "{}", row["name"]);
                assert_eq!(!run.reading().notices.is_empty(), row["notice"], "{}", row["name"]);
            }
            Err(error) => {
                assert_eq!(error.place.unwrap().line, row["errorLine"], "{}", row["name"])
            }
        }
    }
}

#[test]
fn what_stands_around_the_numbers_is_ignored() {
    for input in [
        "2 3 4\r1 1 2\r3 1 2",
        "2 3 4\u{2028}1 1 2\u{2028}3 1 2",
        "> 2 3 4\n> 1 1 2\n> 3 1 2",
        "/**\n * 2 3 4\n * 1 1 2\n * 3 1 2 */",
        "data = \"\"\"2 3 4\n1 1 2\n3 1 2\"\"\"",
        "| 2 | 3 | 4 |\n|---|---|---|\n| 1 | 1 | 2 |\n| 3 | 1 | 2 |",
        "입력: 2 3 4\n1 1 2\n3 1 2",
        "#1\n2 3 4\n1 1 2\n3 1 2",
        "Case: 7\n2026. 12. 25.\n백준 23288 (2)\n-----\n2 3 4\n1 1 2\n3 1 2\n=====\nthanks",
        "\"2\",\"3\",\"4\"\n\"1\",\"1\",\"2\"\n\"3\",\"1\",\"2\"",
    ] {
        check_reads(input, MAP, &[]);
    }
    check_reads("1 3 0 0 4\n\n0 5 6\n\n1 1 2\n\n2\n", ROLLS, &[]);
    check_reads("1 3 0 0 4\n0 5 6\n1\n1\n2\n2", ROLLS, &[]);
    check_reads("N = 1\n1 2 3 4 5 6", "1\n1 2 3 4 5 6", &[]);
}

#[test]
fn what_stands_underneath_is_reported() {
    check_reads(&format!("{MAP}\n12"), MAP, &[Notice::Output { line: 4, matches: true }]);
    check_reads(&format!("{MAP}\n=> 15"), MAP, &[Notice::Output { line: 4, matches: false }]);
    check_reads(
        &format!("{ROLLS}\n\n0 0 0 6"),
        ROLLS,
        &[Notice::Output { line: 5, matches: true }],
    );
    check_reads(
        &format!("{ROLLS}\n0\n0\n0\n6"),
        ROLLS,
        &[Notice::Output { line: 4, matches: true }],
    );
    check_reads(&format!("{MAP}\nright: 12, mine: 13"), MAP, &[Notice::Unread { line: 4 }]);
    check_reads(&format!("{MAP}\n정답 14"), MAP, &[Notice::Unread { line: 4 }]);
    check_reads(&format!("{MAP}\n\n2 2 1\n1 1\n\n9"), MAP, &[Notice::Unread { line: 5 }]);
}

#[test]
fn any_of_several_cases_can_be_picked() {
    let paste = format!("#1\n{MAP}\n\n14\n\n#2\n{ROLLS}\n\n1\n1 2 3 4 5 6\nans: 5");
    let run = Run::read_case(&paste, 2).unwrap();
    let cases: Vec<_> = run.reading().cases.iter().map(|case| (case.line, case.problem)).collect();
    assert_eq!(cases, [(2, Problem::Scoring), (9, Problem::Copying), (13, Problem::Stacking)]);
    assert_eq!(run.reading().titles, [1, 8]);
    assert_eq!(
        run.reading().notices,
        [Notice::SeveralCases { count: 3 }, Notice::Output { line: 15, matches: false }]
    );
    assert_eq!(Run::read_case(&paste, 3).unwrap_err().fault, Fault::NoSuchCase { cases: 3 });
}

#[test]
fn refusals_name_the_place_and_the_likely_cause() {
    let row = |expected, found| Fault::Count { part: Part::Row, expected, found };
    let start = |max| Fault::OutOfRange { field: Field::StartRow, min: 0, max };
    check_refused("3 2 4\n1 1 2\n3 1 2", row(2, 3), (2, 5), Some(Hint::SwappedSize));
    check_refused("2 3 4\n112\n312", row(3, 1), (2, 4), Some(Hint::Unspaced));
    check_refused("1 3 2 0 1\n0 5 6\n1", start(0), (1, 5), Some(Hint::SwappedStart));
    check_refused("2 2 2 2 1\n1 1\n1 0\n1", start(1), (1, 5), Some(Hint::CountsFromOne));
    check_refused("2 3 4\n1 l 2\n3 1 2", Fault::NotANumber, (2, 3), Some(Hint::LetterForDigit));
    check_refused("2 3 4\n１ １ ２\n３ －１ 2", Fault::NotANumber, (3, 3), Some(Hint::Negative));
    check_refused(
        "2 3 4\n1 1 2",
        Fault::Missing { part: Part::Row, expected: 2, found: 1 },
        (2, 6),
        None,
    );
    check_refused("1\n1 2 3 4 5 1", Fault::RepeatedFace, (2, 11), None);
}

#[test]
fn near_misses_are_never_read_as_something_else() {
    // Each of these would be a valid input if its first line were skipped or split.
    check_refused("3 3 x\n2 3 5\n1 1 1\n1 1 1", Fault::NotANumber, (1, 5), None);
    check_refused("2:2 5\n1 1\n1 1", Fault::NotANumber, (1, 1), None);
    check_refused("x 3 5\n2 3 5\n1 1 1\n1 1 1", Fault::NotANumber, (1, 1), None);
    check_refused("2 2 1,000,000\n1 1\n1 1", Fault::NotANumber, (1, 7), Some(Hint::Thousands));
    check_refused("2 6 1 5 5 4\n5 4 3 3 2 1", Fault::UnknownProblem { found: 6 }, (1, 1), None);
    let problems = vec![Problem::Copying, Problem::Codetree];
    check_refused("3 1 0 0 3 0 1 1 1 1 1", Fault::Ambiguous { problems }, (1, 1), None);
}

#[test]
fn a_case_on_one_line_may_follow_another_case() {
    for input in ["1 1 0 0 1\n0\n1\n\n2 3 1 2 3 2 1 4 1", "2 1 1 0 0 3 1\n1 1 0 0 1 0 3"] {
        assert_eq!(Run::read(input).unwrap().reading().cases.len(), 2);
    }
}

#[test]
fn commands_may_be_written_like_the_rows_of_a_large_map() {
    let (map, commands) = ("0 1 2 3 4 5 6 7\n".repeat(50), "4 4 1 1 4 1 2 3\n".repeat(5));
    let input = format!("50 8 0 0 40\n{map}{commands}");
    let clean = format!("50 8 0 0 40\n{map}{}", commands.replace('\n', " "));
    assert_eq!(Run::read(&input).unwrap().answer(), Run::read(&clean).unwrap().answer());
    let extra = Fault::Extra { part: Part::Commands, expected: 40 };
    check_refused(&format!("{input}{commands}"), extra, (57, 1), None);
}

#[test]
fn many_like_cases_are_all_listed() {
    for case in ["2 3 4 1 1 2 3 1 2\n", "2 3 4\n1 1 2\n3 1 2\n"] {
        let notices = [Notice::SeveralCases { count: 200 }];
        check_reads(&format!("200\n{}", case.repeat(200)), MAP, &notices);
    }
}

#[test]
fn a_text_past_the_limit_is_refused() {
    let error = Run::read(&" ".repeat(MAX_TEXT_BYTES + 1)).unwrap_err();
    assert_eq!(error.fault, Fault::TooLarge { limit: MAX_TEXT_BYTES });
}

const NOISE: [&str; 21] = [
    "",
    "\n\n",
    "\\n",
    "N=",
    "3:04 ",
    "\n",
    "\r",
    " ",
    "0",
    "7",
    "99999999999999999999",
    "-",
    ".",
    ",",
    ":",
    "#",
    "*/",
    "O",
    "３",
    "가",
    "\u{2028}",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn arbitrary_text_is_read_or_refused_on_one_of_its_lines(input in "(\\PC|[0-6 \n]{1,9}){0,24}") {
        if let Some(place) = Run::read(&input).err().and_then(|error| error.place) {
            let lines = input.split(['\n', '\u{2028}', '\u{2029}']).count();
            prop_assert!((1..=lines).contains(&place.line));
        }
    }

    #[test]
    fn damaged_text_is_refused_or_can_be_played(
        cases in prop::collection::vec((inputs(&PROBLEMS, 1..4, 6), "\n|\n\n| ", "\n{1,2}([0-9]\n)?"), 1..4),
        damage in prop::collection::vec((any::<Index>(), prop::sample::select(&NOISE[..]), any::<bool>()), 0..5),
    ) {
        let lay_out = |(input, line_end, after): &(String, String, String)| input.trim_end().replace('\n', line_end) + after;
        let paste: String = cases.iter().map(lay_out).collect();
        let mut pieces: Vec<String> = paste.chars().map(String::from).collect();
        for (at, noise, replaces) in damage {
            let piece = at.get_mut(&mut pieces);
            *piece = if replaces { noise.to_owned() } else { format!("{piece}{noise}") };
        }
        match Run::read(&pieces.concat()) {
            Ok(run) => prop_assert_eq!(run.step(u64::MAX, dice_engine::Window::ALL), run.step(run.steps(), dice_engine::Window::ALL)),
            Err(error) => prop_assert!(error.place.is_some() || matches!(error.fault, Fault::Empty | Fault::NoCase { .. }), "{error}"),
        }
    }

    #[test]
    fn a_row_that_lacks_a_number_is_refused_on_that_row(
        input in inputs(&PROBLEMS, 2..7, 9), row: Index, column: Index, tail in "(\n1\n)?",
    ) {
        let mut lines: Vec<Vec<&str>> = input.lines().map(|line| line.split(' ').collect()).collect();
        let row = 1 + row.index(lines.len() - 1);
        prop_assume!(lines[row].len() > 2 || row + 1 < lines.len());
        let column = column.index(lines[row].len());
        lines[row].remove(column);
        let damaged: String = lines.iter().map(|line| line.join(" ") + "\n").collect();
        prop_assert_eq!(Run::read(&(damaged + &tail)).unwrap_err().place.unwrap().line, row + 1);
    }

    #[test]
    fn one_line_gives_the_same_answer_or_says_it_is_ambiguous(input in inputs(&PROBLEMS, 1..5, 9)) {
        match Run::read(&input.replace('\n', " ")) {
            Ok(run) => prop_assert_eq!(run.answer().to_owned(), Run::read(&input).unwrap().answer().to_owned()),
            Err(error) => prop_assert!(matches!(error.fault, Fault::Ambiguous { .. }), "{error}"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    /// Far down a long input, rows of ASCII digits are read in bulk, and others one by one.
    #[test]
    fn a_long_input_reads_the_same_with_full_width_digits(
        problem in prop::sample::select(&[Problem::Copying, Problem::Stacking][..]), seed: u32,
        row in 1000..4003usize, line_end in "\r?\n(\n|# )?",
        damage in prop::sample::select(&["", "0", "7", "10", "1 1", "1\n", "1\n1", "x"][..]),
    ) {
        let input = made_up(problem, 1, 2, 4000, seed);
        // One command to a line.
        let lines = input.lines().flat_map(|line| line.split(if line.len() > 99 { ' ' } else { '\n' }));
        let mut lines: Vec<String> = lines.map(String::from).collect();
        if let Some(line) = lines.get_mut(row) {
            line.replace_range(..1, damage);
        }
        let plain = lines.join(&line_end);
        let widen = |c: char| c.to_digit(10).and_then(|digit| char::from_u32('０' as u32 + digit)).unwrap_or(c);
        let result = |text: &str| {
            let place = |error: Error| (error.fault, error.place.map(|place| (place.line, place.column)));
            Run::read(text).map(|run| (run.answer().to_owned(), run.reading().clone())).map_err(place)
        };
        prop_assert_eq!(result(&plain), result(&plain.chars().map(widen).collect::<String>()));
    }
}
