//! The second pass: groups the lines that stand together. A line of prose is a block of its own.

use super::FACES;
use super::classify::{Kind, Line};

/// For each line, the end of the block that holds it.
pub(super) fn block_ends(lines: &[Line]) -> Vec<usize> {
    let mut ends = Vec::new();
    for end in 1..=lines.len() {
        if end == lines.len() || !joins(&lines[ends.len()..end], &lines[end..]) {
            ends.resize(end, end);
        }
    }
    ends
}

/// Whether the first line of `rest` belongs to the block above it.
fn joins(block: &[Line], rest: &[Line]) -> bool {
    let (top, above, line) = (&block[0], &block[block.len() - 1], &rest[0]);
    // `map: 3 1 2` under a first line, however faulty that is.
    let is_first_row = block.len() == 1 && line.count > 1 && !line.has_open_label();
    let is_named = is_first_row && top.count != 1 && !top.is_assignment() && line.gap == 0;
    let is_data =
        line.continues(top) || is_named || line.is(Kind::Damaged) || line.is(Kind::Fields);
    let leaves_array = top.is(Kind::Damaged) && top.is_listed && !line.is_listed;
    if top.is(Kind::Prose) || is_short_array(top) || !is_data || leaves_array {
        return false;
    }
    // Blogs put a blank line after every line, so only a gap that is wider than the others parts them.
    let is_wider_than_above = block.len() > 1 && line.gap > above.gap;
    let Some(below) = rest.get(1).filter(|below| !below.is(Kind::Prose)) else {
        return !is_wider_than_above;
    };
    if line.count == below.count {
        // It may be a first row, and rows that lose their first line may pass for a case.
        line.gap <= below.gap || announces_width(above, line.count)
    } else {
        line.gap <= below.gap && !is_wider_than_above
    }
}

/// Whether `line` could be a first line over rows of this width.
fn announces_width(line: &Line, width: usize) -> bool {
    matches!(line.values[..], [_, m, _] | [_, m, _, _, _] | [m, _] if usize::from(m) == width)
}

/// `dx = [0, 1, 0, -1]` or `dice = {2, 1, 5, 4, 3, 6}`, and not the first row of more.
pub(super) fn is_short_array(line: &Line) -> bool {
    let is_assigned = line.is(Kind::Labelled) && matches!(line.count, 4 | FACES | 7);
    line.is_listed && is_assigned && !line.text.trim_ascii_end().ends_with(',')
}
