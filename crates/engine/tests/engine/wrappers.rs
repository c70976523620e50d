//! Cases inside other text: chats, logs, statements, source code and notes.

use dice_engine::playground::cases_alone;
use dice_engine::{Fault, Hint, Notice, Problem, Run};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{PROBLEMS, inputs, rows_of, seeded, text};

/// Rows that are a case themselves, with another answer than the 28 under `3 3 9`.
const ROWS: &str = "2 3 4\n1 1 2\n3 1 2";
const ROLLS: &str = "1 3 0 0 4\n0 5 6\n1 1 2 2";
const DICE: &str = "2 6 1 5 3 4\n5 4 3 6 2 1\n5 3 4 6 2 1\n5 3 6 2 1 4\n3 6 2 5 4 1";

#[track_caller]
fn check(input: &str, answer: &str, notices: &[Notice]) {
    let run = Run::read(input).unwrap_or_else(|error| panic!("{error} in\n{input}"));
    assert_eq!((run.answer(), &run.reading().notices[..]), (answer, notices), "{input}");
}

#[track_caller]
fn check_refused(input: &str, line: usize) -> Fault {
    let error = Run::read(input).expect_err(input.get(..500).unwrap_or(input));
    assert_eq!(error.place.map(|place| place.line), Some(line), "{input}");
    error.fault
}

#[test]
fn wrapped() {
    for row in rows_of("wrapped.json") {
        let run = Run::read(text(&row, "input")).ok();
        assert_eq!(run.as_ref().map(Run::answer), row["answer"].as_str(), "{}", row["name"]);
        let notices = run.as_ref().map_or(&[][..], |run| &run.reading().notices);
        let differs = |notice: &Notice| matches!(notice, Notice::Output { matches: false, .. });
        assert!(!notices.iter().any(differs), "{}", row["name"]);
        assert!(row["notice"] != true || !notices.is_empty(), "{}", row["name"]);
    }
}

#[test]
fn a_first_line_is_found_however_it_is_written() {
    for first in [
        "N=3, M=3, K=9",
        "k: 9  n: 3  m: 3",
        "N = 3\nM = 3\nK = 9",
        "int n = 3, m = 3, k = 9;",
        "N, M, K = 3, 3, 9",
        "{\"n\": 3, \"m\": 3, \"k\": 9}",
        "N 3 M 3 K 9",
        "rows=3, cols=3, moves=9",
        "3 3 9  # N M K",
        "3 3 9 // 3 rows",
        "3 3 9 <- N M K",
        "3 3 9 (N, M, K)",
        "3 3 9 입니다",
        "3 3 9 오후 3:04",
        "N M K\n3 3 9\nmap:",
        "1) 3 3 9",
        "2. 3 3 9",
        "[예제 2] 3 3 9",
        "입력 3 3 9",
        "8\n3 3 9",
        "(2)\n3 3 9",
        "[3조 이름 2] [오후 3:04] 3 3 9",
        "3/5/26, 3:04 PM - user1: 3 3 9",
        "Mar 5 12:00:01 host app[12]: 3 3 9",
        "2026-03-05T12:00:01.250Z INFO 3 3 9",
        "2026-03-05 12:00:01,250 - root - INFO - 3 3 9",
        "2026년 3월 5일 오후 3시 4분, 이름 : 3 3 9",
        "이름 오후 3:04\n3 3 9",
        "2026 03 05\n\n\nInput\n3 3 9",
    ] {
        let input = format!("{first}\n{ROWS}");
        let run = Run::read(&input).unwrap_or_else(|error| panic!("{error} in\n{input}"));
        assert_eq!(run.answer(), "28", "{first}");
    }
}

#[test]
fn rows_are_found_in_arrays_and_tables() {
    let matching = Notice::Output { line: 3, matches: true };
    check("N, M, K = 2, 3, 4\nboard = [[1, 1, 2], [3, 1, 2]]", "12", &[]);
    check("[[2,3,4],[1,1,2],[3,1,2]]", "12", &[]);
    check("| in | out |\n|---|---|\n| 2 3 4<br>1 1 2<br>3 1 2 | 12 |", "12", &[matching]);
    check("2 3 4\n1 1 2 # 1행\n3 1 2 (2행)", "12", &[]);
    check(&format!("5\n{DICE}\n[(2, 4), (6, 5), (1, 3)]"), "28", &[]);
}

#[test]
fn a_program_without_a_case_is_not_blamed_for_its_net() {
    let program = "import sys\n#   2\n# 4 1 3\n#   5\ndef roll():\n    pass\nroll()\nexit()";
    assert_eq!(Run::read(program).unwrap_err().fault, Fault::NoCase { lines: 8 });
}

#[test]
fn a_second_reading_is_named_or_refused() {
    let worded = Notice::WordedFirstLine { line: 1, problem: Problem::Scoring };
    check("3행 4열 9번\n2 2 5 1\n3 2 5 5\n3 3 6 5", "63", &[worded]);
    check(DICE, "28", &[Notice::CountedDice { count: 5 }]);
    for first in ["a=3, b=3, steps=9", "4행 3열 9번", "N=3, M=3", "3. 3 9"] {
        assert_eq!(check_refused(&format!("{first}\n{ROWS}"), 1), Fault::UnclearFirstLine);
    }
    assert!(matches!(check_refused("2 6 1 5 3 4", 1), Fault::Ambiguous { .. }));
    assert_eq!(Run::read("2 2,500\n1 1\n1 1").unwrap_err().hint, Some(Hint::Thousands));
    check("2,2,500\n1,1\n1,1", "2000", &[]);
}

#[test]
fn a_damaged_case_is_never_passed_over() {
    for first in ["4 3 9", "N=4, M=3, K=9", "입력: 4 3 9", "[오후 3:04] 4 3 9", "4 3 9\nmap"] {
        let input = format!("{first}\n{ROWS}\n\nNext\n{ROLLS}");
        check_refused(&input, first.lines().count() + 3);
    }
    for first in [
        "N=3, M=x, K=9",
        "N=3, M=3, K=1,000",
        "3 x 9",
        "3,3,NaN",
        "3 3 <b>9",
        "input: 3 3.5 9",
        "1 3 9",
        "3 3 9 9",
    ] {
        check_refused(&format!("{first}\n{ROWS}"), 1);
    }
    check_refused("3\n2 6 4\n5 4 3 6 2 1\n5 3 4 6 2 1", 2);
    check_refused(&format!("6\n{DICE}\ndice = [1, 2, 3, 4, 5, 6]"), 6);
    check_refused(&format!("{DICE}\n1 2 3 4 5"), 6);
    check_refused("23288\n3 3 9\n2 3 4\n1 1\n3 1 2", 4);
}

#[test]
fn no_case_is_made_of_rows_or_of_a_chat() {
    let spaced = "3 2 2\n\n2 2\n\n1 2\n\n1 2";
    let answer = Run::read(spaced).unwrap().answer().to_owned();
    check(&format!("38\n18\n{spaced}"), &answer, &[Notice::Unread { line: 1 }]);
    check_refused(&format!("7 7 7 7\n{spaced}"), 1);
    let slip = check_refused("2 4 0 0 9 4\n0 2 5 2\n1 6 6 9\n4 1 3 1 4 2 2 3 1", 1);
    assert_eq!(slip, Fault::UnknownProblem { found: 6 });
    for chat in [
        "[김] [오후 3:04] 2번 실행하면 3이 나와요\n1 2\n3 4",
        "[김] [오후 3:04] 저는 2 3 1 4 5 2 나와요",
        "[김] [오후 3:04] 2 2 5\n[김] [오후 3:04] 1 1\n[이] [오후 3:05] 저는 답이 3 4",
        "2026. 3. 5. 오후 3:21, 김 : 3a 2 4\n4 6\n2 6",
    ] {
        assert!(Run::read(chat).is_err(), "{chat}");
    }
    let worded = Notice::WordedFirstLine { line: 1, problem: Problem::Codetree };
    check("[김] [오후 3:04] 반례 2 1\n1 2\n3 4", "2", &[worded]);
}

#[test]
fn a_damaged_case_outranks_a_row_that_fits_a_problem() {
    check_refused("1\n2 2 6 3 5 4 1", 2);
    assert_eq!(check_refused("2,,,,,\nNaN,6,1,5,3,4\n5,4,3,6,2,1", 2), Fault::NotANumber);
    check_refused("1,2,0.5,0,7,,\n0,5,,,,,\n2,2,1,1,2,1,2", 1);
    check("+1 2 0 0 7\n+0 5\n+2 2 1 1 2 1 2", "0\n0\n0\n0", &[]);
    check("1\n2 2 5 1 1 1 1", "20", &[]);
}

#[test]
fn what_leaves_the_browser_is_the_cases_alone() {
    for (paste, alone) in [
        ("2 3 4\r\n1 1  2\r\n3 1 2\r\n12", "2 3 4\r\n1 1  2\r\n3 1 2\r\n12"),
        ("// by Kim\nString s = \"2 3 4\\n1 1 2\\n3 1 2\";", "2 3 4\n1 1 2\n3 1 2\n"),
        ("2 3 4\n1 1 2\n3 1 2\n01012345678", "2 3 4\n1 1 2\n3 1 2\n"),
        (
            "#1\n1\n1 2 3 4 5 6\n정답: 9\n\n#2\n2 1\n1 2\n3 4",
            "1\n1 2 3 4 5 6\n\noutput:\n9\n\ninput:\n2 1\n1 2\n3 4\n",
        ),
        ("반례 (질문)\n3 4 7\n1 2 2 5\n3 2 6\n3 3 6 1", "3 4 7\n1 2 2 5\n3 2 6\n3 3 6 1\n"),
        ("Kim: k=1O, n=2, m=2\n1 1 # mine\n1 1", "N=2 M=2 K=1O\n1 1\n1 1\n"),
        ("2 3 4\n1 1 Minji 2\n3 1 2", "2 3 4\n1 1 … 2\n3 1 2\n"),
        ("secret = input()", ""),
        ("[김] [오후 3:04] 010 1234 5678", ""),
    ] {
        assert_eq!(cases_alone(paste), alone, "{paste}");
    }
}

#[test]
fn a_case_that_is_passed_over_gets_a_notice() {
    for other in [DICE, "3 x 9\n2 3 4\n1 1 2", "dice: 1 2 3 4 5 6"] {
        check(&format!("{ROWS}\n\nNext\n{other}"), "12", &[Notice::Unread { line: 6 }]);
    }
}

#[test]
fn a_title_may_hold_numbers() {
    for title in ["N=2, M=3인 경우", "N=2, M=3", "조회수 1,234 댓글 3", "조회수: 1,234"]
    {
        let input = format!("{title}\n2 2 1\n1 2\n3 4").replace("M=3", "M=2");
        check(&input, "2", &[]);
    }
    check(&format!("조회수 1,234 댓글 3\n{ROWS}"), "12", &[]);
    check(&format!("N=2, M=3인 경우\n{ROWS}"), "12", &[]);
    check(&format!("N=5\n5\n{DICE}"), "28", &[]);
}

#[test]
fn line_numbers_are_left_out() {
    check("1 2 3 4\n2 1 1 2\n3 3 1 2", "12", &[Notice::LineNumbers]);
    check("11 | /*\n12 | 2 3 4\n13 | 1 1 2\n14 | 3 1 2\n15 | */", "12", &[Notice::LineNumbers]);
    check(&format!("1\n2\n3\n{ROWS}"), "12", &[Notice::LineNumbers]);
    assert_eq!(check_refused("1 Input\n2 3 3 9\n3 2 3 4\n4 1 x 2\n5 3 1 2", 4), Fault::NotANumber);
    check_refused("1\n2 6 5 4 3 2 1", 2);
}

#[test]
fn a_typo_in_a_blog_is_found_on_its_line() {
    let prose = "A title\n\nA date\n\nA sentence\n\nAnother\n\n";
    for case in ["1 3 0 0 2\n0 2 O\n1 2", "2 3 4\n1 2\n3 1 2", "1\n1 2 3 x 5 6"] {
        check_refused(&format!("{prose}{}", case.replace('\n', "\n\n")), 11);
    }
}

#[test]
fn an_error_in_a_string_literal_has_its_own_column() {
    let place = Run::read("\ns = \"2 3 4\\n1 1 2\\n3 x 2\\n\"").unwrap_err().place.unwrap();
    assert_eq!((place.line, place.column, &place.found[..]), (2, 22, "x"));
}

#[test]
fn an_output_is_compared_only_when_it_was_read_whole() {
    for cut in ["0\n0\n...", "0\n0\n(중략)\n6", "0\nO\n0\n6", "0\n0\n\n\n0\n6"] {
        let run = Run::read(&format!("{ROLLS}\n\n{cut}")).unwrap();
        assert!(matches!(run.reading().notices[..], [Notice::Unread { .. }, ..]), "{cut}");
    }
    check(
        &format!("{ROLLS}\n\n0\n0\n"),
        "0\n0\n0\n6",
        &[Notice::Output { line: 5, matches: false }],
    );
    check(&format!("{ROWS}\n\n1,212"), "12", &[Notice::Unread { line: 5 }]);
    for outside in ["\n*/\n// 6603", "\n'''\n'''\n20230409", "\n# 6603"] {
        let run = Run::read(&format!("{ROWS}{outside}")).unwrap();
        assert!(matches!(run.reading().notices[..], [Notice::Unread { .. }]), "{outside}");
    }
    check(&format!("{ROWS}\n\nimport sys\nans = 0"), "12", &[]);
    check(&format!("1\n{ROWS}\n\n2\n{ROWS}"), "12", &[Notice::SeveralCases { count: 2 }]);
}

#[test]
fn a_case_is_found_under_any_length_of_prose() {
    for line in ["## Heading 1\n", "#1\n", "Case: 2\r\n", "예제 입력 1\n", "\n", "---\n"] {
        let prose = line.repeat(400_000);
        let run = Run::read(&format!("{prose}5\n{DICE}\n\nNotes\n{prose}End")).unwrap();
        assert_eq!((run.answer(), &run.reading().notices[..]), ("28", &[][..]), "{line}");
        check_refused(&format!("{prose}3 3 9\n2 3 4\n1 1\n3 1 2"), 400_003);
    }
}

#[test]
fn text_that_is_too_long_to_search_is_reported() {
    let notes = "Step 1, 2 and so on\n".repeat(200_000);
    let error = Run::read(&format!("{notes}{ROWS}")).unwrap_err();
    assert!(matches!(error.fault, Fault::NoCase { lines: 10_000..200_000 }));
    let run = Run::read(&format!("{ROWS}\n\n{notes}{ROWS}")).unwrap();
    assert!(matches!(run.reading().notices[..], [Notice::Unread { .. }]));
    let cut = format!("1 2 0 0 200000\n0 0\n{}", "1\n1 2\n".repeat(100_000));
    assert!(matches!(Run::read(&cut).unwrap_err().fault, Fault::NoCase { .. }));
}

#[test]
fn the_length_of_a_case_and_of_its_output_is_no_obstacle() {
    let commands = format!("1 2 0 0 1000000\n[0, 0]\n[{}]", "1, 2, ".repeat(500_000));
    let run = Run::read(&format!("{commands}\n\n{}", "0\n".repeat(1_000_000))).unwrap();
    assert_eq!(run.reading().notices.last(), Some(&Notice::Output { line: 5, matches: true }));
    check_refused(&format!("1 2 0 0 1000000\n0 0\n{}x", "1 ".repeat(999_999)), 3);
    assert_eq!(Run::read(&"1 2 3 4 5 6\n".repeat(500_000)).unwrap().answer(), "3000000");
    let dice = "# 1 2 3 4 5 6\n".repeat(100_000);
    assert_eq!(Run::read(&dice.replace(' ', "\u{a0}")).unwrap().answer(), "600000");
    assert_eq!(Run::read(&format!("# 100000\n{dice}")).unwrap().answer(), "600000");
    check_refused(&format!("# 100001\n{dice}# 1 2 3"), 100_002);
}

const ABOVE: &[&str] = &[
    "",
    "23288\n",
    "1)\n",
    "## 2. Sample\n\n```text\n",
    "Case #3:\n",
    "이름 오후 3:21\n",
    "--------------- 2026년 3월 5일 목요일 ---------------\n",
    "The net:\n\n  2\n4 1 3\n  5\n  6\n\nInput\n",
    "(2 ≤ N, M ≤ 20)\n1 ≤ K ≤ 1,000\n\n예제 입력 1\n",
    "| step | row | column |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 1 | 3 |\n\nSample\n",
    "시간 제한\t메모리 제한\t제출\n2 초\t512 MB\t51234\t23456\t17890\t45.1%\n\n문제\n",
    "dx = [0, 1, 0, -1]\ndice = [2, 1, 5, 4, 3, 6]\nx, y = 0, 0\nprint(0)\n'''\n",
    "int turn[2][6] = {\n  {4, 2, 1, 6, 5, 3},\n  {3, 2, 6, 1, 5, 4},\n};\n/*\n",
    "# n=5\n# a=[4,1,5,2,3]\nmain()\n",
    "int turn[2][2][2] = {\n  {1, 2},\n  {2, 1},\n  {1, 1},\n};\nint main();\n",
    "net = [\n  [0, 2, 0],\n  [4, 1, 3],\n  [0, 5, 0],\n]\nmain()\n",
];

const BELOW: &[&str] = &[
    "\n\"\"\"\n# 15684\nfar = 0\nlow = -1\n",
    "",
    "\n```\n",
    "\n\n1 -> 3 -> 6\n동쪽으로 2번 가면 6 4\n",
    "\n*/\nint across[6] = {5, 3, 4, 1, 2, 0};\nreturn 0;\n",
    "\n'''\nimport sys\nans = 0\nn = 5\n",
    "\n[이름] [오후 3:05] 이거 왜 틀리죠\n",
    "\n\nThe net:\n  2\n4 1 3\n  5\n  6\n",
];

/// What stands before the first line, between two lines, and after the last.
const STYLES: &[[&str; 3]] = &[
    ["", "\n", ""],
    ["", "\r\n", ""],
    ["", "\n\n", ""],
    ["# ", "\n# ", ""],
    ["// ", "\n// ", ""],
    ["> ", "\n> ", ""],
    ["", "  # a remark\n", " // the last line"],
    ["[이름] [오후 3:04] ", "\n", ""],
    ["[Kim] [3:04 PM] ", "\n[Kim] [3:05 PM] ", ""],
    ["2026. 3. 5. 오후 3:21, 이름 : ", "\n2026. 3. 5. 오후 3:22, 이름 : ", ""],
    ["2026-03-05 12:00:01,250 INFO ", "\n2026-03-05 12:00:01,251 INFO ", ""],
    ["String input = \"", "\\n\" +\n    \"", "\";"],
    ["String src = \"", "\\r\\n\"\n    + \"", "\\r\\n\";"],
    ["sb.append(\"", "\\n\");\nsb.append(\"", "\");"],
    ["{\"input\":\"", "\\n", "\\n\"}"],
    ["data = \"\"\"", "\n", "\"\"\""],
];

fn named(input: &str) -> String {
    let (first, rest) = input.split_once('\n').unwrap();
    let values: Vec<_> = first.split(' ').collect();
    let names = ["N", "nK", "NMK", "", "NMxyK"][values.len() - 1].chars();
    let fields: Vec<_> = names.zip(values).map(|(name, value)| format!("{name}={value}")).collect();
    format!("{}\n{rest}", fields.join(", "))
}

#[derive(Clone, Debug)]
struct Wrapper {
    above: &'static str,
    style: [&'static str; 3],
    below: &'static str,
    has_names: bool,
}

impl Wrapper {
    fn around(&self, input: &str) -> String {
        let [before, between, after] = self.style;
        let input = if self.has_names { named(input) } else { input.to_owned() };
        let lines = input.trim_end().replace('\n', between);
        [self.above, before, &lines, after, self.below].concat()
    }
}

fn wrappers() -> impl Strategy<Value = Wrapper> {
    (select(ABOVE), select(STYLES), select(BELOW), prop::bool::weighted(0.2))
        .prop_map(|(above, style, below, has_names)| Wrapper { above, style, below, has_names })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..seeded() })]

    #[test]
    fn a_wrapped_case_gives_its_own_answer(input in inputs(&PROBLEMS, 1..7, 7), wrapper in wrappers()) {
        let paste = wrapper.around(&input);
        let run = Run::read(&paste).map_err(|error| TestCaseError::fail(format!("{error} in\n{paste}")))?;
        let clean = Run::read(&input).unwrap();
        prop_assert_eq!((run.problem(), run.answer()), (clean.problem(), clean.answer()), "{}", paste);
        let is_output = |notice: &Notice| matches!(notice, Notice::Output { .. });
        prop_assert!(!run.reading().notices.iter().any(is_output), "{}", paste);
    }

    #[test]
    fn any_mix_of_wrappers_gives_its_own_answer_or_an_error(
        input in inputs(&PROBLEMS, 1..7, 7), inner in wrappers(), outer in wrappers(),
    ) {
        let paste = Wrapper { has_names: false, ..outer }.around(&inner.around(&input));
        if let Ok(run) = Run::read(&paste) {
            let clean = Run::read(&input).unwrap();
            prop_assert_eq!(run.answer(), clean.answer(), "{}", paste);
        }
    }

    #[test]
    fn a_wrapped_case_with_a_damaged_row_is_refused(
        input in inputs(&PROBLEMS, 2..7, 7), wrapper in wrappers(), row: Index,
        damage in select(&["", "1 x", "x 1", "...", "(생략)", "1 1 1 1 1 1 1 1"][..]),
    ) {
        let mut lines: Vec<_> = input.lines().collect();
        let row = 1 + row.index(lines.len() - 1);
        lines[row] = damage;
        lines.retain(|line| !line.is_empty());
        let paste = wrapper.around(&(lines.join("\n") + "\n"));
        prop_assert!(Run::read(&paste).is_err(), "{}", paste);
    }
}
