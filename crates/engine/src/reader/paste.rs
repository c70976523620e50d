//! Accounts for every line of a paste: it is a title, part of a case, an output, or reported.

use super::case::{FACES, Output, ReadCase, read_case};
use super::lines::{Line, Lines};
use super::tokens::{Kind, digit};
use super::{Case, Error, Fault, MAX_TEXT_BYTES, Notice, Part, Reading};

const MOST_TITLES: usize = 100;
/// Each try at a further case may read far ahead, so their number is bounded.
const MOST_CASES: usize = 200;

/// Reads `text` and keeps the case with index `wanted`.
pub(crate) fn read(text: &str, wanted: usize) -> Result<(ReadCase, Reading), Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(Fault::TooLarge { limit: MAX_TEXT_BYTES }, None));
    }
    let mut paste =
        Paste { lines: Lines::new(text), titles: Vec::new(), cases: Vec::new(), unread: None };
    let picked = paste.pick(wanted);
    let Paste { titles, cases, unread, .. } = paste;
    let mut picked = match picked {
        Ok(picked) => picked,
        Err(error) => return Err(Error { titles, ..error }),
    };
    let mut notices = std::mem::take(&mut picked.notices);
    notices.extend((cases.len() > 1).then_some(Notice::SeveralCases { count: cases.len() }));
    notices.extend(unread.map(|line| Notice::Unread { line }));
    Ok((picked, Reading { titles, cases, notices }))
}

struct Paste<'a> {
    lines: Lines<'a>,
    titles: Vec<usize>,
    cases: Vec<Case>,
    unread: Option<usize>,
}

impl<'a> Paste<'a> {
    fn pick(&mut self, wanted: usize) -> Result<ReadCase, Error> {
        let header = self.first_line_of_data().ok_or(Error::new(Fault::Empty, None))?;
        let mut next = Some((read_case(&mut self.lines, header)?, header.number));
        let (mut picked, mut tries_left) = (None, MOST_CASES - 1);
        while let Some((mut case, line)) = next {
            self.cases.push(Case { line, problem: case.problem });
            next = self.read_underneath(&mut case, &mut tries_left);
            if self.cases.len() - 1 == wanted {
                picked = Some(case);
            }
        }
        picked.ok_or(Error::new(Fault::NoSuchCase { cases: self.cases.len() }, None))
    }

    fn first_line_of_data(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.lines.next()?;
            if line.kind != Kind::Title && !self.is_numbered_heading(&line) {
                return Some(line);
            }
            self.skip_title(&line);
        }
    }

    /// Reads on to the next case, if any, gathering the output of `case` on the way.
    fn read_underneath(
        &mut self,
        case: &mut ReadCase,
        tries_left: &mut usize,
    ) -> Option<(ReadCase, usize)> {
        // A title with a number in it is only a title if data follows.
        let mut dangling = None;
        let (mut in_broken_case, mut after_broken_case) = (false, false);
        while let Some(line) = self.lines.next() {
            let is_heading = line.kind == Kind::Numbers && self.is_numbered_heading(&line);
            if line.kind == Kind::Title || is_heading {
                self.skip_title(&line);
                dangling =
                    dangling.or(line.text.contains(|c| digit(c).is_some()).then_some(line.number));
                in_broken_case = false;
                continue;
            }
            dangling = None;
            if in_broken_case && line.gap <= case.spacing {
                continue;
            }
            let may_be_case = line.count != 1 || self.dice_follow();
            if may_be_case && *tries_left > 0 {
                *tries_left -= 1;
                match read_case(&mut self.lines, line) {
                    Ok(next) => return Some((next, line.number)),
                    Err(_) => self.lines.return_to(line),
                }
            }
            in_broken_case = may_be_case && !self.is_output_on_one_line(case, &line);
            after_broken_case |= in_broken_case;
            if after_broken_case {
                self.unread.get_or_insert(line.number);
            } else {
                append_output(case, &line);
            }
        }
        self.unread = self.unread.or(dangling);
        None
    }

    /// `#2` or `Case: 2`: a lone number, dressed unlike the line under it, that counts no dice.
    fn is_numbered_heading(&self, line: &Line) -> bool {
        let dressed_apart = |next: Line| next.count != FACES && next.prefix() != line.prefix();
        line.count == 1 && !line.prefix().is_empty() && self.lines.peek().is_some_and(dressed_apart)
    }

    fn dice_follow(&self) -> bool {
        self.lines.peek().is_some_and(|next| next.kind == Kind::Numbers && next.count == FACES)
    }

    /// Only a list of commands prints more than one number.
    fn is_output_on_one_line(&self, case: &ReadCase, line: &Line) -> bool {
        let stands_alone = |next: Line| next.kind == Kind::Title || next.gap > case.spacing;
        line.count > 1
            && case.ending.is_some_and(|ending| ending.part == Part::Commands)
            && case.output.is_none()
            && self.lines.peek().is_none_or(stands_alone)
    }

    fn skip_title(&mut self, line: &Line) {
        if self.titles.len() < MOST_TITLES {
            self.titles.push(line.number);
        }
    }
}

fn append_output(case: &mut ReadCase, line: &Line) {
    let output = case.output.get_or_insert(Output { line: line.number, text: String::new() });
    for token in line.tokens() {
        output.text.extend(token.digits().map(|digit| char::from(b'0' + digit)));
        output.text.push('\n');
    }
}
