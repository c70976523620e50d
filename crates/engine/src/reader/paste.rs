//! Accounts for every block of a paste: it is a case, an output, a title, or reported as unread.

use std::ops::ControlFlow;

use super::blocks::{Block, Likeness, Numbers, next_block};
use super::budget::Budget;
use super::case::ReadCase;
use super::dress::Kind;
use super::lines::{Line, Lines};
use super::output::read_output;
use super::tokens::{has, head, is_digit};
use super::words::announces_output;
use super::{Case, Error, Fault, MAX_TEXT_BYTES, Notice, Reading};

const MOST_TITLES: usize = 100;
const MOST_CASES: usize = 200;
/// How often the budget is spent before the rest of a text is left unread.
const MOST_ROUNDS: usize = 3;

/// Reads `text` and keeps the case with index `wanted`.
pub(crate) fn read(text: &str, wanted: usize) -> Result<(ReadCase, Reading), Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(Fault::TooLarge { limit: MAX_TEXT_BYTES }, Vec::new()));
    }
    let budget = Budget::full();
    Survey::of(Lines::new(text, &budget)).choose(text, wanted)
}

/// What a text holds, before any of it is chosen.
#[derive(Default)]
struct Survey<'a> {
    blocks: Vec<Numbers<'a>>,
    cases: usize,
    /// The lines of words.
    words: Vec<usize>,
    has_digit: bool,
    /// Words under a case that seem to give its output: `right: 12, mine: 13`.
    unread_output: Option<usize>,
    /// The line at which reading stopped, if that was before the end.
    stopped_at: Option<usize>,
    last_line: usize,
}

impl<'a> Survey<'a> {
    fn of(mut lines: Lines<'a>) -> Self {
        let mut survey = Self::default();
        for _ in 0..MOST_ROUNDS {
            let first_line = lines.position.number;
            if survey.read_blocks(&mut lines).is_break() {
                return survey;
            }
            lines.budget.refill();
            lines.skim();
            if lines.position.number == first_line {
                break;
            }
        }
        survey.stopped_at = Some(lines.position.number);
        survey
    }

    /// Reads until the budget is spent, and leaves the cursor between two blocks. Breaks where
    /// there is nothing more to read.
    fn read_blocks(&mut self, lines: &mut Lines<'a>) -> ControlFlow<()> {
        let mut lacks_output = false;
        loop {
            let before = lines.position;
            self.last_line = before.previous;
            match next_block(lines) {
                Some(Block::Numbers(mut block)) if !block.is_hasty => {
                    let is_cut = block.attempt.is_err() && lines.budget.is_spent();
                    lacks_output = false;
                    if let Ok(case) = &mut block.attempt {
                        self.cases += 1;
                        let next_case = self.cases as u64 + 1;
                        case.output = read_output(
                            lines,
                            &block.top,
                            case.prints_many,
                            next_case,
                            &mut self.words,
                        );
                        lacks_output = case.output.is_none();
                    }
                    // Nothing further down can come before a first case that is surely damaged.
                    let is_settled = self.cases == 0 && block.likeness == Likeness::Sure;
                    self.has_digit = true;
                    self.blocks.push(block);
                    if is_settled || is_cut || self.cases == MOST_CASES {
                        let rest = is_cut.then_some(lines.position.number);
                        self.stopped_at = rest.or_else(|| Some(lines.next()?.number));
                        return ControlFlow::Break(());
                    }
                }
                _ if lines.budget.is_spent() => {
                    lines.position = before;
                    return ControlFlow::Continue(());
                }
                Some(Block::Words(line)) => {
                    if std::mem::take(&mut lacks_output) && may_give_output(&line) {
                        self.unread_output.get_or_insert(line.number);
                    }
                    self.has_digit = self.has_digit || has(line.text, is_digit);
                    self.words.push(line.number);
                }
                _ => return ControlFlow::Break(()),
            }
        }
    }

    fn choose(mut self, text: &str, wanted: usize) -> Result<(ReadCase, Reading), Error> {
        self.drop_unlikely_cases();
        let best = self.blocks.iter().map(|block| block.likeness).max();
        let Some(best @ (Likeness::Possible | Likeness::Sure)) = best else {
            return Err(self.without_case(text));
        };
        let mut titles = self.words;
        let mut cases = Vec::new();
        let mut picked = None;
        let mut unread = None;
        let mut case_end = None;
        for block in self.blocks {
            let is_loud = deserves_notice(&block, case_end);
            if block.attempt.is_ok() && block.likeness == best {
                case_end = Some(block.last_line);
            }
            match block.attempt {
                Ok(case) if block.likeness == best => {
                    cases.push(Case { line: block.top.number, problem: case.problem });
                    if cases.len() - 1 == wanted {
                        picked = Some(case);
                    }
                }
                Err(failure) if block.likeness == best && cases.is_empty() => {
                    return Err(failure
                        .refusal
                        .into_error(text, first_of(&titles, block.top.number)));
                }
                _ if is_loud || block.likeness == best => {
                    unread = unread.or(Some(block.top.number))
                }
                _ => titles.extend((block.top.number..=block.last_line).take(MOST_TITLES)),
            }
        }

        let Some(mut picked) = picked else {
            return Err(Error::new(Fault::NoSuchCase { cases: cases.len() }, Vec::new()));
        };
        let mut notices = std::mem::take(&mut picked.notices);
        if cases.len() > 1 {
            notices.push(Notice::SeveralCases { count: cases.len() });
        }
        if let Some(line) = unread.or(self.unread_output).or(self.stopped_at) {
            notices.push(Notice::Unread { line });
        }
        Ok((picked, Reading { titles: first_of(&titles, usize::MAX), cases, notices }))
    }

    /// What merely could be a case is none if it is an array in a program, or if it stands under
    /// stray numbers: it may be the rest of a case that they began.
    fn drop_unlikely_cases(&mut self) {
        let is_valid_array = |block: &Numbers| block.top.dress.is_listed && block.attempt.is_ok();
        let is_among_words = self.is_among_words();
        let is_code = is_among_words || !self.blocks.iter().all(is_valid_array);
        let mut follows_remnant = false;
        for block in &mut self.blocks {
            let is_array = is_code && block.top.dress.is_listed;
            let is_unlikely = match block.attempt {
                Ok(_) => is_array || follows_remnant,
                Err(_) => is_among_words && block.top.dress.is_listed,
            };
            follows_remnant |= is_remnant(block);
            if block.likeness == Likeness::Possible && is_unlikely {
                block.likeness = Likeness::Stray;
            }
        }
    }

    /// The text is a program or a statement, and not an input with a title.
    fn is_among_words(&self) -> bool {
        self.words.len() > 3
    }

    /// The error of the longest block, which is the likeliest to have been meant.
    fn without_case(self, text: &str) -> Error {
        let titles = first_of(&self.words, usize::MAX);
        if let Some(line) =
            self.stopped_at.filter(|_| self.blocks.len() != 1 || self.is_among_words())
        {
            return Error::new(Fault::NoCase { lines: line }, titles);
        }
        // In a program or a statement, stray numbers are nets and notes, and no attempt at a case.
        let is_input = !self.is_among_words();
        let candidates = self.blocks.into_iter().filter(|block| is_input && block.attempt.is_err());
        match candidates.rev().max_by_key(|block| block.last_line - block.top.number) {
            Some(Numbers { attempt: Err(failure), top, .. }) => {
                failure.refusal.into_error(text, first_of(&titles, top.number))
            }
            _ if self.has_digit => Error::new(Fault::NoCase { lines: self.last_line }, titles),
            _ => Error::new(Fault::Empty, titles),
        }
    }
}

/// Numbers with nothing around them to show that they are code or a note.
fn is_plain(line: &Line) -> bool {
    line.is(Kind::Numbers) && !line.dress.is_listed && line.label().is_empty()
}

fn is_remnant(block: &Numbers) -> bool {
    let Numbers { top, likeness, .. } = block;
    let is_code = top.dress.is_listed || (top.is(Kind::Labelled) && !top.dress.is_stamped);
    *likeness == Likeness::Stray && !is_code
}

/// Whether a block that is not used may have been meant as a case or an output. `case_end` is the
/// last line of the case above it.
fn deserves_notice(block: &Numbers, case_end: Option<usize>) -> bool {
    let top = &block.top;
    let is_net = top.count == 1 && case_end.is_none();
    let touches_case = case_end == Some(top.number - 1);
    let is_more_data = touches_case && top.is(Kind::Damaged) && !top.dress.is_listed;
    (is_plain(top) && !is_net) || is_more_data
}

/// `정답 14`, or a short line with a number that touches the case.
fn may_give_output(line: &Line) -> bool {
    let words = head(&line.text[line.dress.label_start..]);
    let is_short = words.len() < 40 && !has(words, |c| matches!(c, '=' | '(' | '['));
    has(words, is_digit) && (announces_output(words) || (is_short && line.gap == 0))
}

/// The first few of these lines that are above line `end`, in order.
fn first_of(lines: &[usize], end: usize) -> Vec<usize> {
    let mut first: Vec<usize> = Vec::new();
    for &line in lines {
        let index = first.partition_point(|&known| known < line);
        if line < end && index < MOST_TITLES && first.get(index) != Some(&line) {
            first.insert(index, line);
            first.truncate(MOST_TITLES);
        }
    }
    first
}
