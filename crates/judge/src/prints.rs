//! Makes tables of debug prints, in any format.
//!
//! Lines that differ only in their values have one shape. A shape comes the same number of times in
//! each step, so its lines fall into records, and its values into columns.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::answer::Line;
use crate::table::{Column, Columns, Ending, Entry, LARGEST_NUMBER, Sheet, Table};
use crate::trial::{Game, Trial};

/// Later prints are not read.
const MOST_LINES: usize = 20_000;
const MOST_SHAPES: usize = 24;
const MOST_LINES_A_STEP: usize = 32;
const MOST_VALUES_A_LINE: usize = 450;
const MOST_VALUES_A_STEP: usize = 600;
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

/// One way that records may stand for steps.
#[derive(Clone, Copy)]
enum Layout {
    /// With `skips_ignored`, an ignored command prints nothing. With `is_before`, a record comes before its step's work.
    Rolls { skips_ignored: bool, is_before: bool },
    /// Each tower has records from `first_step` on, and `short` fewer than reach the last die.
    Towers { first_step: usize, short: usize, is_by_level: bool },
}

impl Layout {
    fn all(game: Game) -> Vec<Self> {
        let spans = [(1, 0), (2, 0), (0, 0), (0, 1), (1, 1)];
        let towers = |is_by_level| {
            spans.map(|(first_step, short)| Self::Towers { first_step, short, is_by_level })
        };
        let rolls =
            |skips_ignored| [false, true].map(|is_before| Self::Rolls { skips_ignored, is_before });
        match game {
            Game::Copying => [rolls(true), rolls(false)].concat(),
            Game::Scoring => rolls(false).into(),
            Game::Stacking => [towers(false), towers(true)].concat(),
        }
    }

    /// The steps that print.
    fn steps(self, trial: &Trial) -> Vec<usize> {
        match self {
            Self::Rolls { skips_ignored, .. } => (1..=trial.steps)
                .filter(|&step| !skips_ignored || trial.truth[step].landed_on.is_some())
                .collect(),
            Self::Towers { first_step, short, .. } => {
                (first_step..(trial.steps + 1).saturating_sub(short)).collect()
            }
        }
    }

    /// How many of a shape's lines make a record. `None` where they do not come regularly.
    fn period(self, lines: usize, busiest: usize, trial: &Trial) -> Option<usize> {
        let height = self.steps(trial).len();
        let shared = |records: usize| {
            (records > 0 && lines.is_multiple_of(records)).then(|| lines / records)
        };
        if let Self::Towers { .. } = self {
            return (1..=6).rev().find_map(|towers| shared(towers * height));
        }
        // The start may be printed too. A wrong program may move more or less often, or stop early.
        let own_moves = if matches!(self, Self::Rolls { skips_ignored: true, .. }) {
            trial.answer.len()
        } else {
            0
        };
        let by_count = [own_moves, height, height + 1]
            .into_iter()
            .find_map(shared)
            .filter(|_| trial.is_whole());
        let is_in_step = lines + 1 >= busiest && (lines <= trial.steps || !trial.is_whole());
        by_count.or(is_in_step.then_some(1)).filter(|&period| period <= MOST_LINES_A_STEP)
    }

    /// The sheet of one record, of `records` in all.
    fn sheet(self, record: usize, records: usize, height: usize) -> usize {
        match self {
            Self::Towers { is_by_level: true, .. } => record % (records / height),
            Self::Towers { .. } => record / height,
            _ => 0,
        }
    }
}

/// One value of a record, with what it was in each.
struct Field {
    column: Column,
    records: Vec<Entry>,
}

/// In the order that a step prints them.
fn fields(layout: Layout, trial: &Trial, streams: &[Stream], columns: &mut Columns) -> Vec<Field> {
    let busiest = streams.first().map_or(0, |stream| stream.lines.len());
    let regular = streams
        .iter()
        .filter_map(|stream| Some((stream, layout.period(stream.lines.len(), busiest, trial)?)));
    let mut slots: Vec<_> = regular
        .flat_map(|(stream, period)| (0..period).map(move |phase| (stream, period, phase)))
        .collect();
    slots.sort_by_key(|&(stream, _, phase)| stream.lines[phase].0);

    let mut fields = Vec::new();
    for (stream, period, phase) in slots {
        let lines = || stream.lines.iter().skip(phase).step_by(period);
        for (index, token) in stream.lines[phase].1.iter().enumerate() {
            let is_label =
                matches!(token, Token::Word(_)) && lines().all(|line| line.1[index] == *token);
            if is_label || fields.len() >= MOST_VALUES_A_STEP {
                continue;
            }
            let records = lines().map(|(line, tokens)| {
                let value = match tokens[index] {
                    Token::Number(number) => number,
                    Token::Word(word) => columns.word(word),
                };
                Entry { value: Some(value), line: *line as u32 }
            });
            let records = records.collect();
            // The lines of one shape are an array, so that a printed map is found as a traced one is.
            let array = columns.text_id(&stream.shape);
            let indexes =
                if period > 1 { vec![phase as i64, index as i64] } else { vec![index as i64] };
            let column = Column {
                name: format!("#{}", fields.len() + 1),
                variable: array,
                array,
                indexes,
                is_sum: false,
            };
            fields.push(Field { column, records });
        }
    }
    fields
}

/// A step's entry is its own record or, for a print that comes before the work, the next step's.
fn entries(records: &[Entry], steps: &[usize], is_before: bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    let ends = [0].iter().filter(|_| is_before).chain(steps);
    for (&step, &record) in ends.zip(records) {
        // An ignored command leaves all as it was.
        let kept = Entry { line: 0, ..entries.last().copied().unwrap_or_default() };
        entries.resize(step, kept);
        entries.push(record);
    }
    entries.push(Entry::default());
    entries
}

fn sheets<'a>(
    layout: Layout,
    run: usize,
    trial: &'a Trial,
    streams: &[Stream],
    columns: &mut Columns,
) -> Vec<Sheet<'a>> {
    let (mut steps, fields) = (layout.steps(trial), fields(layout, trial, streams, columns));
    let (height, printed) =
        (steps.len(), fields.iter().map(|field| field.records.len()).max().unwrap_or(0));
    let is_rolling = !matches!(layout, Layout::Towers { .. });
    let is_full = !is_rolling || printed == height || printed == height + 1;
    if !is_full {
        // From the first command that should be ignored, nothing tells which step printed what.
        let unbroken = steps.iter().zip(1..).take_while(|(step, place)| *step == place).count();
        steps.truncate(printed.min(unbroken));
    }
    let last = if is_full && is_rolling { trial.steps } else { steps.last().copied().unwrap_or(0) };

    let mut sheets: Vec<Sheet> = Vec::new();
    for Field { column, records } in fields {
        let mut by_sheet: BTreeMap<usize, Vec<Entry>> = BTreeMap::new();
        for (record, &entry) in records.iter().enumerate() {
            by_sheet.entry(layout.sheet(record, records.len(), height)).or_default().push(entry);
        }
        let id = columns.id(column);
        for (sheet, records) in by_sheet {
            sheets.resize_with(sheets.len().max(sheet + 1), || Sheet {
                trial,
                run,
                first: 0,
                last,
                ending: Ending::Left,
                entries: Vec::new(),
                stands_for: BTreeMap::new(),
            });
            let all = &mut sheets[sheet].entries;
            all.resize(all.len().max(id + 1), Vec::new());
            all[id] =
                entries(&records, &steps, matches!(layout, Layout::Rolls { is_before: true, .. }));
        }
    }
    sheets
}

pub(crate) fn tables<'a>(trials: &'a [Trial<'a>]) -> Vec<Table<'a>> {
    let streams: Vec<Vec<Stream>> = trials
        .iter()
        .map(|trial| streams(&trial.prints[..trial.prints.len().min(MOST_LINES)]))
        .collect();
    let table = |layout| {
        let mut columns = Columns::default();
        let runs = trials.iter().zip(&streams).enumerate();
        let sheets = runs
            .flat_map(|(run, (trial, streams))| sheets(layout, run, trial, streams, &mut columns))
            .collect();
        Table::new(Rc::new(columns), sheets, true)
    };
    Layout::all(trials[0].game).into_iter().filter_map(table).collect()
}
