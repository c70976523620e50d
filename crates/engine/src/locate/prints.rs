//! Makes tables of debug prints, in any format.
//!
//! Lines that differ only in their values have one shape. A shape comes the same number of times in
//! each step, so its lines fall into rows, and its values into columns.

use std::collections::BTreeMap;

use super::answer::Line;
use super::fit::{Fit, NEVER, Verdict, best_fit};
use super::report::Role;
use super::table::{Cell, LARGEST_NUMBER, Seen, Sheet, Table};
use super::truth::{Play, Truth};

const MOST_SHAPES: usize = 24;
const MOST_LINES_A_STEP: usize = 32;
const MOST_VALUES_A_LINE: usize = 450;
const MOST_COLUMNS: usize = 600;
const HEADING_WORDS: &str = "n e s w north east south west u r d l up right down left \
    동 서 남 북 동쪽 서쪽 남쪽 북쪽 상 하 좌 우 위 아래 왼쪽 오른쪽 ↑ → ↓ ←";

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(i64),
    Word(&'a str),
}

/// A line's shape, and the values that were taken out of it.
fn split(line: &str) -> (String, Vec<Token<'_>>) {
    let (mut shape, mut tokens, mut rest) = (String::new(), Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let follows_value =
            shape.ends_with('#') && !line[..line.len() - rest.len()].ends_with(char::is_whitespace);
        let is_minus = first == '-'
            && !follows_value
            && rest[1..].starts_with(|next: char| next.is_ascii_digit());
        let is_number = is_minus || first.is_ascii_digit();
        let goes_on = |next: char| {
            if is_number {
                next.is_ascii_digit()
            } else {
                first.is_alphabetic() && next.is_alphabetic()
            }
        };
        let length = rest
            .char_indices()
            .skip(1)
            .find(|&(_, next)| !goes_on(next))
            .map_or(rest.len(), |(at, _)| at);
        let (piece, after) = rest.split_at(length);
        let is_label = after.trim_start().starts_with([':', '=']);
        let is_heading =
            || !is_label && HEADING_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(piece));
        if let Some(number) =
            piece.parse::<i64>().ok().filter(|number| number.unsigned_abs() <= LARGEST_NUMBER)
        {
            tokens.push(Token::Number(number));
            shape.push('#');
        } else if !first.is_ascii_punctuation() && !first.is_whitespace() && is_heading() {
            tokens.push(Token::Word(piece));
            shape.push('@');
        } else if !first.is_whitespace() {
            shape.push_str(piece);
        }
        rest = after;
    }
    (shape, tokens)
}

/// The lines of one shape, each with its number in the output.
struct Stream<'a> {
    shape: String,
    lines: Vec<(usize, Vec<Token<'a>>)>,
}

fn streams<'a>(lines: &[Line<'a>]) -> Vec<Stream<'a>> {
    let mut by_shape: BTreeMap<String, Vec<(usize, Vec<Token>)>> = BTreeMap::new();
    for &(number, line) in lines {
        let (shape, tokens) = split(line);
        if (1..=MOST_VALUES_A_LINE).contains(&tokens.len()) {
            by_shape.entry(shape).or_default().push((number, tokens));
        }
    }
    let mut streams: Vec<Stream> =
        by_shape.into_iter().map(|(shape, lines)| Stream { shape, lines }).collect();
    streams.sort_by_key(|stream| std::cmp::Reverse(stream.lines.len()));
    streams.truncate(MOST_SHAPES);
    streams
}

/// One way that rows of prints may stand for steps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    EachStep,
    /// An ignored command prints nothing.
    EachMove,
    /// Each tower has rows from `first_step` on, and `short` fewer than reach the last die.
    Towers {
        first_step: usize,
        short: usize,
        is_by_level: bool,
    },
}

impl Layout {
    fn all(play: Play) -> Vec<Self> {
        let spans = [(1, 0), (2, 0), (0, 0), (0, 1), (1, 1)];
        let towers = |is_by_level| {
            spans.map(|(first_step, short)| Self::Towers { first_step, short, is_by_level })
        };
        match play {
            Play::Commanded => vec![Self::EachMove, Self::EachStep],
            Play::SelfSteered => vec![Self::EachStep],
            Play::Stacked => [towers(false), towers(true)].concat(),
        }
    }

    fn steps(self, truth: &Truth) -> Vec<usize> {
        match self {
            Self::EachStep => (0..=truth.last).collect(),
            Self::EachMove => truth.moves(),
            Self::Towers { first_step, short, .. } => {
                (first_step..(truth.last + 1).saturating_sub(short)).collect()
            }
        }
    }

    /// How many lines of a stream each step prints. `None` where it does not come regularly.
    fn period(
        self,
        stream: &Stream,
        all: &[Stream],
        truth: &Truth,
        answers: usize,
    ) -> Option<usize> {
        let (count, height) = (stream.lines.len(), self.steps(truth).len());
        let shared = |rows: usize| (rows > 0 && count.is_multiple_of(rows)).then(|| count / rows);
        if let Self::Towers { .. } = self {
            return (1..=6).rev().find_map(|towers| shared(towers * height));
        }
        // A wrong program may move more or less often, and a crash cuts the prints short.
        let own_moves = if self == Self::EachMove { answers } else { 0 };
        let by_count =
            [own_moves, height - 1, height].into_iter().find_map(shared).filter(|_| truth.is_whole);
        let busiest = all.iter().map(|other| other.lines.len()).max().unwrap_or(0);
        let is_in_step =
            count + 1 >= busiest && (count <= height || !truth.is_whole || self == Self::EachMove);
        by_count.or(is_in_step.then_some(1))
    }

    /// The sheet and the row of a stream's `record`th group of lines, of `records` in all.
    fn place(self, record: usize, records: usize, height: usize) -> (usize, usize) {
        match self {
            Self::Towers { is_by_level: true, .. } => {
                (record % (records / height), record / (records / height))
            }
            Self::Towers { .. } => (record / height, record % height),
            _ => (0, record),
        }
    }
}

/// One run's prints, and the number of answer lines among them.
pub(super) struct Printed<'a> {
    pub seen: Seen<'a>,
    pub lines: Vec<Line<'a>>,
    pub answers: usize,
}

fn add_run<'a>(table: &mut Table<'a>, layout: Layout, printed: &Printed<'a>, streams: &[Stream]) {
    let truth = printed.seen.truth;
    let steps = layout.steps(truth);
    let regular = streams.iter().filter_map(|stream| {
        let period = layout.period(stream, streams, truth, printed.answers)?;
        (period <= MOST_LINES_A_STEP).then_some((stream, period))
    });
    // Each line of a step, in the order that they are printed.
    let mut slots: Vec<(&Stream, usize, usize)> = regular
        .flat_map(|(stream, period)| (0..period).map(move |phase| (stream, period, phase)))
        .collect();
    slots.sort_by_key(|&(stream, _, phase)| stream.lines[phase].0);

    let mut sheets: Vec<Sheet> = Vec::new();
    let mut count = 0;
    for (stream, period, phase) in slots {
        let lines = || stream.lines.iter().skip(phase).step_by(period);
        let first = &stream.lines[phase].1;
        for (index, token) in first.iter().enumerate() {
            let is_label =
                matches!(token, Token::Word(_)) && lines().all(|line| line.1[index] == *token);
            if is_label || count >= MOST_COLUMNS {
                continue;
            }
            count += 1;
            let column = table.column(&column_name(stream, truth, period, phase, index), true);
            for (record, (origin, tokens)) in lines().enumerate() {
                let (pass, row) = layout.place(record, stream.lines.len() / period, steps.len());
                while sheets.len() <= pass {
                    sheets.push(Sheet::new(&printed.seen, sheets.len(), steps.clone()));
                }
                let value = match tokens[index] {
                    Token::Number(number) => number,
                    Token::Word(word) => table.word(word),
                };
                sheets[pass].set(column, row, Cell { value, origin: *origin });
                sheets[pass].labels.entry(column).or_insert_with(|| format!("#{count}"));
            }
        }
    }
    table.sheets.extend(sheets);
}

/// A name that is the same in every run. What has the map's size is named as a map would be.
fn column_name(
    stream: &Stream,
    truth: &Truth,
    period: usize,
    phase: usize,
    index: usize,
) -> String {
    let (width, (rows, columns)) = (stream.lines[0].1.len(), truth.size());
    if truth.play == Play::Commanded && rows > 1 && (period, width) == (rows, columns) {
        format!("lines[{phase}][{index}]")
    } else if truth.play == Play::Commanded
        && rows > 1
        && (period, width) == (1, rows * columns)
        && stream.shape.contains("],[")
    {
        format!("line[{}][{}]", index / columns, index % columns)
    } else {
        format!("{} {phase}/{period}.{index}", stream.shape.replace(['[', '.', ')'], "|"))
    }
}

/// Lines up the prints of some runs, of which one is the target. `None` where nothing matches.
pub(super) fn line_up(
    play: Play,
    runs: &[Printed],
    is_answer_right: bool,
) -> Option<(Fit, Verdict)> {
    let streams: Vec<Vec<Stream>> = runs.iter().map(|printed| streams(&printed.lines)).collect();
    let laid_out = Layout::all(play).into_iter().map(|layout| {
        let mut table = Table::new(play, true);
        runs.iter()
            .zip(&streams)
            .for_each(|(printed, own)| add_run(&mut table, layout, printed, own));
        table
    });
    let tables: Vec<Table> = laid_out.filter(|table| table.targets().next().is_some()).collect();
    let (index, fit, verdict) = best_fit(&tables)?;
    let sheet = tables[index].targets().next()?;
    let is_doubtful = matches!(verdict, Verdict::Departs(_))
        && (may_be_of_ignored_step(sheet, &fit, fit.step())
            || may_be_of_next_die(sheet, fit.step()));
    // What could not be read may have gone wrong sooner.
    let is_half_read = fit.is_half_read && fit.step() > 1 && !is_answer_right;
    // Against a right answer, only a full reading is believed.
    let is_full = fit.has(Role::Total) || (fit.has(Role::Position) && !fit.is_half_read);
    let is_far_fetched = is_answer_right && fit.step() != NEVER && (!is_full || fit.is_half_read);
    Some((
        fit,
        if is_doubtful || is_half_read || is_far_fetched { Verdict::Unsure } else { verdict },
    ))
}

/// Where a tower prints a row too few and its first is wrong, nothing tells which die was left out.
fn may_be_of_next_die(sheet: &Sheet, step: usize) -> bool {
    sheet.truth.play == Play::Stacked
        && sheet.steps.len() < sheet.truth.last
        && step == sheet.steps[0]
}

/// Whether a row may have been printed by a command before it, which should have been ignored.
fn may_be_of_ignored_step(sheet: &Sheet, fit: &Fit, step: usize) -> bool {
    let follows_ignored =
        step > 0 && sheet.truth.play == Play::Commanded && !sheet.steps.contains(&(step - 1));
    let position = fit.followed.iter().find(|followed| followed.role == Role::Position);
    let is_in_place =
        position.is_some_and(|own| own.departure.as_ref().is_none_or(|own| own.wrong.step > step));
    follows_ignored && !is_in_place
}
