//! Cuts a text into blocks, from the top down. A block is a line of words, or lines of numbers that
//! stand together.

use super::case::{
    Attempt, FACES, Failure, begins_case, begins_dice, read_case, read_dice, read_under,
};
use super::dress::Kind;
use super::header::Header;
use super::headings::is_heading;
use super::lines::{Line, Lines, Position};
use super::tokens::has;
use super::{Fault, Notice, Part};

/// How much a block of numbers looks like a case, valid or not. Only a text's likeliest blocks count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// A net, a table, an array or a note.
    Stray,
    /// It could be a case, but code and statements hold such things too: dice without their count,
    /// a square array, six numbers on a line.
    Possible,
    Sure,
}

pub(super) enum Block<'a> {
    Words(Line<'a>),
    Numbers(Numbers<'a>),
}

pub(super) struct Numbers<'a> {
    pub top: Line<'a>,
    pub last_line: usize,
    pub attempt: Attempt,
    pub likeness: Likeness,
    /// The budget ran out during the attempt, so it may have seen too little.
    pub is_hasty: bool,
}

pub(super) fn next_block<'a>(lines: &mut Lines<'a>) -> Option<Block<'a>> {
    let before = lines.position;
    let top = lines.next()?;
    let numbers = if top.is(Kind::Words) {
        read_worded(lines, top)
    } else if is_heading(lines, &top, None) || is_short_array(&top) {
        None
    } else {
        Some(read_numbers(lines, top, before))
    };
    Some(numbers.map_or(Block::Words(top), Block::Numbers))
}

/// `dx = [0, 1, 0, -1]` or `dice = {2, 1, 5, 4, 3, 6}`, and not the first row of more.
fn is_short_array(line: &Line) -> bool {
    let is_assigned = line.is(Kind::Labelled) && matches!(line.count, 4 | FACES | 7);
    let is_whole = !line.text.trim_ascii_end().ends_with(',');
    line.dress.is_listed && is_assigned && is_whole
}

/// Words are a title, unless the numbers among them make a first line for the rows underneath.
fn read_worded<'a>(lines: &mut Lines<'a>, top: Line<'a>) -> Option<Numbers<'a>> {
    let header = Header::among_words(top, top.dress.data_start);
    header.problem().filter(|_| header.count > 1)?;
    let mut without_it = lines.fork();
    let first_row = without_it.next().filter(|row| row.count > 0)?;
    // `int turns[6][4][4] = {` has its rows underneath too.
    if first_row.dress.is_listed && has(top.text, |c| c == '[') {
        return None;
    }

    let mut ahead = lines.fork();
    let mut attempt = read_under(&mut ahead, &header);
    match &mut attempt {
        Ok(case) => {
            case.notices.push(Notice::WordedFirstLine { line: top.number, problem: case.problem })
        }
        Err(Failure { refusal, .. }) => match refusal.fault {
            Fault::Missing { found: 2.., .. } | Fault::Extra { part: Part::Row, .. }
                if header.count > 2 => {}
            _ => return None,
        },
    }
    if begins_case(&mut without_it, first_row) {
        attempt = Err(top.refuse(Fault::UnclearFirstLine, 0).into());
    }
    lines.position = ahead.position;
    let is_hasty = lines.budget.is_spent() && attempt.is_err();
    Some(Numbers {
        top,
        last_line: lines.position.previous,
        attempt,
        likeness: Likeness::Sure,
        is_hasty,
    })
}

fn read_numbers<'a>(lines: &mut Lines<'a>, top: Line<'a>, before: Position) -> Numbers<'a> {
    let after_top = lines.position;
    let is_uncounted = begins_dice(lines, &top);
    let attempt = if is_uncounted {
        lines.position = before;
        read_dice(lines, top)
    } else {
        read_case(lines, top)
    };

    let is_doubtful = is_uncounted || top.count == FACES;
    let is_hasty = lines.budget.is_spent() && (attempt.is_err() || is_doubtful);
    let likeness = match &attempt {
        Ok(_) if is_doubtful || is_square_array(lines, &top, after_top) => Likeness::Possible,
        Ok(_) => Likeness::Sure,
        Err(failure) => {
            let read_to = if failure.is_near_miss { failure.refusal.spot.start } else { 0 };
            lines.position = after_top;
            let is_sized_array =
                top.is(Kind::Named) && lines.peek().is_some_and(|row| row.dress.is_listed);
            let has_case_shape = pass_over(lines, &top, read_to);
            if !failure.is_near_miss && !has_case_shape {
                Likeness::Stray
            } else if is_doubtful || is_sized_array || top.dress.is_listed {
                Likeness::Possible
            } else {
                Likeness::Sure
            }
        }
    };
    Numbers { top, last_line: lines.position.previous, attempt, likeness, is_hasty }
}

/// A list with nothing to tell its first line from a row.
fn is_square_array(lines: &Lines, top: &Line, after_top: Position) -> bool {
    let mut ahead = lines.fork();
    ahead.position = after_top;
    top.dress.is_listed && ahead.next().is_some_and(|second| second.count == top.count)
}

/// Moves to the end of a block that failed, which is not before byte `read_to`. Says whether it has
/// the shape of a case all the same: a first line that is unlike the even rows under it.
fn pass_over<'a>(lines: &mut Lines<'a>, top: &Line<'a>, read_to: usize) -> bool {
    // Blogs put an empty line after every line.
    let mut ahead = lines.fork();
    let mut next_gap = || ahead.next().map_or(0, |line| line.gap);
    let (first_gap, second_gap) = (next_gap(), next_gap());
    let spacing = if first_gap == second_gap { first_gap } else { 0 };

    let belongs = |line: &Line| {
        let is_data = line.is_dressed_like(top) || line.is(Kind::Damaged) || line.is(Kind::Named);
        let leaves_array = top.is(Kind::Damaged) && top.dress.is_listed && !line.dress.is_listed;
        line.start <= read_to || (is_data && line.gap <= spacing && !leaves_array)
    };
    let mut has_case_shape = false;
    let mut width = 0;
    while let Some(line) = lines.next_if(&belongs) {
        has_case_shape |= line.count > 1 && line.count == width && width != top.count;
        width = line.count;
    }
    has_case_shape
}
