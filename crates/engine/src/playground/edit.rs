//! Small changes to an input: those a learner makes on the stage, and those that shrink a case.

use std::ops::Range;

use serde::Deserialize;

use crate::grid::Grid;
use crate::reader::{self, Limit};
use crate::{Direction, Point, Run};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Cell {
        at: Point,
        value: u8,
    },
    Start(Point),
    /// Appends a command.
    Roll(Direction),
    /// Puts a command after that many others.
    InsertRoll {
        after: usize,
        direction: Direction,
    },
    /// Faces A to F are 0 to 5.
    Face {
        die: usize,
        face: usize,
        value: u8,
    },
    RemoveSteps {
        from: usize,
        count: usize,
    },
    #[serde(skip)]
    RemoveRow(usize),
    #[serde(skip)]
    RemoveColumn(usize),
}

impl Edit {
    /// Applies an edit that is about the map alone.
    pub(crate) fn apply_to(self, map: &mut Grid, side: &Limit, cell: &Limit) -> Option<()> {
        let can_lose =
            |index: usize, size: usize| index < size && side.accepted.contains(&(size as u64 - 1));
        match self {
            Self::Cell { at, value }
                if map.contains(at) && cell.accepted.contains(&u64::from(value)) =>
            {
                map[at] = value
            }
            Self::RemoveRow(row) if can_lose(row, map.rows) => map.remove_row(row),
            Self::RemoveColumn(column) if can_lose(column, map.columns) => {
                map.remove_column(column)
            }
            _ => return None,
        }
        Some(())
    }

    /// The steps that this edit removes from a list of `length`.
    pub(crate) fn steps_among(self, length: usize) -> Option<Range<usize>> {
        let Self::RemoveSteps { from, count } = self else { return None };
        from.checked_add(count).filter(|&end| end <= length).map(|end| from..end)
    }

    /// Halves, then quarters, down to single steps. One step always remains.
    pub(crate) fn step_removals(length: usize) -> Vec<Self> {
        let (mut edits, mut count) = (Vec::new(), length / 2);
        while count > 0 {
            let starts = (0..length / count).rev().map(|piece| piece * count);
            edits.extend(starts.map(|from| Self::RemoveSteps { from, count }));
            count /= 2;
        }
        edits
    }

    pub(crate) fn map_simplifications(map: &Grid, cell: &Limit) -> Vec<Self> {
        let value = *cell.original.start() as u8;
        let mut edits: Vec<Self> = (0..map.rows).rev().map(Self::RemoveRow).collect();
        edits.extend((0..map.columns).rev().map(Self::RemoveColumn));
        let busy = (0..map.cells.len()).filter(|&offset| map.cells[offset] > value);
        edits.extend(busy.map(|offset| Self::Cell { at: map.point(offset), value }));
        edits
    }
}

/// Changes the numbers of one case of `text` where they stand, and leaves all else as it was.
pub fn edit(text: &str, case: usize, edit: Edit) -> Option<String> {
    let (picked, _) = reader::read(text, case).ok()?;
    let (old, new) = (picked.input.write(), picked.input.edited(edit)?.write());
    let is_clean = text[picked.span.clone()] == *old.trim_end();
    let places = if is_clean { vec![picked.span.clone()] } else { reader::numerals(text, &picked) };
    let (own, below) = text.split_at(picked.span.end);
    // A first command needs a line of its own, in a string too.
    let in_place = [" ", "\n", "\\n"]
        .into_iter()
        .filter(|_| !is_clean)
        .map(|gap| respelled(own, &places, [&old, &new], gap));
    // The edited numbers may fit two problems on one line, or lack their first line.
    let (first, last) = (places.iter().map(|it| it.start).min()?, places.last()?.end);
    let rewritten = [&own[..first], new.trim_end(), &own[last..]].concat();
    // An output that touches the case may now look like more commands. An empty line parts them.
    in_place
        .chain([rewritten])
        .flat_map(|own| ["", "\n", "\n\n"].into_iter().map(move |gap| [&own, gap, below].concat()))
        .find(|text| reader::read(text, case).is_ok_and(|(read, _)| read.input.write() == new))
}

/// `text`, whose numbers at `places` are those of the first clean input, with those of the second.
fn respelled(text: &str, places: &[Range<usize>], inputs: [&str; 2], gap: &str) -> String {
    let [old, new] = inputs.map(|input| input.split_ascii_whitespace().collect::<Vec<_>>());
    let (mut result, mut at) = (String::new(), 0);
    for (index, place) in in_text_order(places) {
        let dropped = if index < new.len() { None } else { between(text, places, index) };
        result += &text[at..place.start - dropped.map_or(0, str::len)];
        result += match new.get(index) {
            Some(&number) if number == old[index] => &text[place.clone()],
            number => number.unwrap_or(&""),
        };
        at = place.end;
    }
    let separator =
        between(text, places, places.len() - 1).filter(|it| gap == " " && !it.contains('\n'));
    for number in new.iter().skip(old.len()) {
        result.extend([separator.unwrap_or(gap), number]);
    }
    result + &text[at..]
}

/// Each place with its index. Only named fields may stand in another order than a clean input's.
fn in_text_order(places: &[Range<usize>]) -> Vec<(usize, &Range<usize>)> {
    let mut ordered: Vec<(usize, &Range<usize>)> = Vec::new();
    for (index, place) in places.iter().enumerate() {
        let rank = ordered.partition_point(|(_, other)| other.start <= place.start);
        ordered.insert(rank, (index, place));
    }
    ordered
}

/// What stands between a number and the one before it, unless that is more than spaces and a comma.
fn between<'a>(text: &'a str, places: &[Range<usize>], index: usize) -> Option<&'a str> {
    let between = text.get(places[index - 1].end..places[index].start)?;
    matches!(between.trim_ascii(), "" | ",").then_some(between)
}

/// A run's input as a judge would give it, without what stood around it in the text.
pub fn plain_input(run: &Run) -> String {
    run.input.write()
}

/// The `index`th way to make a run's input simpler, boldest first; `None` after the last.
pub fn simpler(run: &Run, index: usize) -> Option<String> {
    // Only the loss of a row or column can be refused, so the others need not be tried.
    let edits = run.input.simplifications();
    let can_fail = |edit: Edit| matches!(edit, Edit::RemoveRow(_) | Edit::RemoveColumn(_));
    let mut valid =
        edits.into_iter().filter(|&edit| !can_fail(edit) || run.input.edited(edit).is_some());
    Some(run.input.edited(valid.nth(index)?)?.write())
}
