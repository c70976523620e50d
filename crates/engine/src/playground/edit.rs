//! Small changes to an input: those a learner makes on the stage, and those that shrink a case.

use std::ops::Range;

use serde::Deserialize;

use crate::grid::Grid;
use crate::reader::{self, Limit};
use crate::{Direction, Notice, Point, Run};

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
            edits.extend(
                (0..length / count)
                    .rev()
                    .map(|piece| Self::RemoveSteps { from: piece * count, count }),
            );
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

/// Rewrites one case of `text`, and leaves what stands around it as it was.
pub fn edit(text: &str, case: usize, edit: Edit) -> Option<String> {
    let (picked, reading) = reader::read(text, case).ok()?;
    // Line numbers could not count up through the rewritten lines, so all of them go.
    let is_numbered = reading.notices.contains(&Notice::LineNumbers);
    let bare = is_numbered.then(|| reader::without_line_numbers(text)).flatten();
    let text = bare.as_ref().map_or(text, |bare| &bare.text);
    let edited = picked.input.edited(edit)?.write();
    let (above, below) = (&text[..picked.span.start], &text[picked.span.end..]);
    let joined = |gap| [above, edited.trim_end(), gap, below].concat();
    // An output that touches the case may now look like more commands. An empty line parts them.
    let rewritten = joined("");
    let needs_gap = !below.trim_ascii().is_empty() && reader::read(&rewritten, case).is_err();
    Some(if needs_gap {
        joined(if below.starts_with(['\r', '\n']) { "\n" } else { "\n\n" })
    } else {
        rewritten
    })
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
