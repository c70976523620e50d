//! The ways to write a case, in combination: each gives the clean case's answer, and with a slip in
//! it, the clean one's error.

use dice_engine::playground::{Edit, cases_alone, edit, plain_input};
use dice_engine::{Direction, Notice, Point, Problem, Run};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{PROBLEMS, inputs, seeded};

const HEADINGS: &[&str] =
    &["", "", "예제 입력 1", "반례 (질문)", "23288", "Case #3:", "## 2. Sample"];
/// Before a line's numbers, between two of them, and after the last.
const SEPARATORS: &[[&str; 3]] = &[
    ["", " ", ""],
    ["", " ", ""],
    ["", "\t", ""],
    ["", ",", ""],
    ["", ",", ",,"],
    ["[", ", ", "]"],
    ["| ", " | ", " |"],
    ["", " ", "  # keep me"],
];
/// What stands before each line. `@` is the line's number.
const MARGINS: &[&str] = &[
    "",
    "",
    "",
    "// ",
    "> ",
    "+",
    "- ",
    "[김철수] [오후 3:04] ",
    "@ ",
    "@\t",
    "@. ",
    "@: ",
    "@ | ",
];
/// Before the first line, the first row, and the commands.
const LABELS: &[[&str; 3]] = &[
    ["", "", ""],
    ["", "", ""],
    ["입력: ", "", ""],
    ["", "", "명령: "],
    ["", "map: ", ""],
    ["size: ", "map: ", "commands: "],
];
/// `@` is the answer.
const OUTPUTS: &[&str] = &["", "", "\n@", "정답: @", "정답: @\n내 출력: 7", "예제 출력 1\n@"];
/// Takes the place of one number.
const SLIPS: &[&str] = &["", "x", "0.5", "-1", "O", "1 1", "2 2"];

#[derive(Clone, Debug)]
struct Form {
    heading: &'static str,
    separators: [&'static str; 3],
    margin: &'static str,
    labels: [&'static str; 3],
    output: &'static str,
}

impl Form {
    /// `clean` is the case before any slip.
    fn write(&self, input: &str, clean: &Run) -> String {
        let [open, between, close] = self.separators;
        let has_commands = clean.problem() == Problem::Copying;
        let last = input.lines().count() - 1;
        let mut lines: Vec<String> = self.heading.lines().map(String::from).collect();
        for (index, line) in input.lines().enumerate() {
            let label = match index {
                0 | 1 => self.labels[index],
                _ if has_commands && index == last => self.labels[2],
                _ => "",
            };
            let margin = self.margin.replace('@', &(index + 1).to_string());
            let numbers = line.split_whitespace().collect::<Vec<_>>().join(between);
            lines.push([&margin, label, open, &numbers, close].concat());
        }
        if !clean.answer().is_empty() {
            let margin = if self.margin == "// " { self.margin } else { "" };
            let output = self.output.replace('@', clean.answer());
            lines.extend(output.lines().map(|line| [margin, line].concat()));
        }
        lines.join("\n")
    }
}

fn forms() -> impl Strategy<Value = Form> {
    (select(HEADINGS), select(SEPARATORS), select(MARGINS), select(LABELS), select(OUTPUTS))
        .prop_map(|(heading, separators, margin, labels, output)| Form {
            heading,
            separators,
            margin,
            labels,
            output,
        })
}

fn slips() -> impl Strategy<Value = (Index, Index, &'static str)> {
    (any::<Index>(), any::<Index>(), select(SLIPS))
}

fn with_slip(input: &str, (line, place, slip): (Index, Index, &str)) -> String {
    let mut lines: Vec<Vec<&str>> = input.lines().map(|line| line.split(' ').collect()).collect();
    let words = line.get_mut(&mut lines);
    *place.get_mut(words) = slip;
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

/// What a run says of itself, but for what stood around it.
fn gist(run: &Run) -> (Problem, String, Vec<bool>) {
    let matches = |notice: &Notice| match notice {
        Notice::Output { matches, .. } => Some(*matches),
        _ => None,
    };
    (run.problem(), plain_input(run), run.reading().notices.iter().filter_map(matches).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_form_gives_the_clean_answer(input in inputs(&PROBLEMS, 1..5, 7), form in forms()) {
        let paste = form.write(&input, &Run::read(&input).unwrap());
        let run = Run::read(&paste).map_err(|error| TestCaseError::fail(format!("{error} in\n{paste}")))?;
        let (_, read, outputs) = gist(&run);
        prop_assert_eq!((read, outputs.contains(&false)), (input, false), "{}", paste);
    }

    #[test]
    fn no_slip_makes_it_another_case_in_silence(input in inputs(&PROBLEMS, 2..5, 7), form in forms(), slip in slips()) {
        let damaged = with_slip(&input, slip);
        prop_assume!(Run::read(&damaged).is_err());
        let paste = form.write(&damaged, &Run::read(&input).unwrap());
        if let Ok(run) = Run::read(&paste) {
            let tells = |notice: &Notice| !matches!(notice, Notice::Output { .. } | Notice::BeyondOriginal { .. });
            prop_assert!(plain_input(&run) == input || run.reading().notices.iter().any(tells), "{}", paste);
        }
    }

    #[test]
    fn a_number_too_many_is_blamed_on_its_own_row(input in inputs(&PROBLEMS, 2..5, 7), form in forms(), row: Index) {
        let mut lines: Vec<String> = input.lines().map(String::from).collect();
        prop_assume!(lines.len() > 2);
        let row = 1 + row.index(lines.len() - 1);
        lines[row] += " 0";
        let paste = form.write(&lines.join("\n"), &Run::read(&input).unwrap());
        let blamed = Run::read(&paste).err().and_then(|error| error.place).map(|place| place.line);
        prop_assert_eq!(blamed, Some(form.heading.lines().count() + row + 1), "{}", paste);
    }

    #[test]
    fn an_edit_changes_nothing_but_numbers(input in inputs(&PROBLEMS, 2..5, 7), form in forms(), pick: Index) {
        let change = *pick.get(&[
            Edit::Cell { at: Point { row: 1, column: 0 }, value: 12 },
            Edit::Face { die: 0, face: 2, value: 6 },
            Edit::Roll(Direction::North),
        ]);
        let paste = form.write(&input, &Run::read(&input).unwrap());
        let edited = edit(&paste, 0, change);
        prop_assert_eq!(edited.as_ref().map(|text| plain_input(&Run::read(text).unwrap())), edit(&input, 0, change));
        let words = |text: &str| text.replace(|c: char| c.is_ascii_digit() || " \t\n,|".contains(c), "");
        prop_assert_eq!(words(edited.as_ref().unwrap_or(&paste)), words(&paste));
    }

    #[test]
    fn only_the_case_and_its_output_leave(input in inputs(&PROBLEMS, 2..5, 7), form in forms(), slip in slips(), is_damaged: bool) {
        let written = if is_damaged { with_slip(&input, slip) } else { input.clone() };
        let case = form.write(&written, &Run::read(&input).unwrap());
        let paste = format!("// 김철수 010-1234-5678\n\n{case}\n\n[이영희] [오후 3:05] 제 번호는 010 9876 5432\n");
        let alone = cases_alone(&paste);
        let rest = alone.replace("output:", "").replace("input:", "");
        prop_assert!(!rest.contains(|c: char| c.is_alphabetic() && !"xO".contains(c)), "{}", alone);
        prop_assert!(!rest.contains("5678") && !rest.contains("5432"), "{}", alone);
        let read = |text| Run::read(text).ok().as_ref().map(gist);
        prop_assert_eq!(read(&alone), read(&paste), "{}\n{}", paste, alone);
    }
}
