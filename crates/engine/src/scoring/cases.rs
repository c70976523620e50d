//! Made-up inputs for 23288.

use std::sync::Arc;

use super::input::{Edition, Input};
use crate::definition::SharedInput;
use crate::playground::{Random, Size};

pub(super) fn random(edition: Edition, size: Size, random: &mut Random) -> SharedInput {
    let highest = *edition.cell().original.end() as u8;
    let mut input = between(edition, size, (1, highest), random);
    // Even draws leave nearly every cell alone, so a third of the cells copy a neighbour.
    let width = input.map.columns;
    for cell in 0..input.map.cells.len() {
        match random.below(6) {
            0 if cell % width > 0 => input.map.cells[cell] = input.map.cells[cell - 1],
            1 if cell >= width => input.map.cells[cell] = input.map.cells[cell - width],
            _ => {}
        }
    }
    Arc::new(input)
}

fn between(edition: Edition, size: Size, (low, high): (u8, u8), random: &mut Random) -> Input {
    let columns = if edition == Edition::Codetree { size.rows } else { size.columns };
    Input { edition, map: random.grid(Size { columns, ..size }, low, high), moves: size.steps }
}

pub(super) fn traps(edition: Edition, random: &mut Random) -> Vec<(&'static str, SharedInput)> {
    let highest = *edition.cell().original.end() as u8;
    let mut trap = |name, rows, columns, steps, values| -> (_, SharedInput) {
        (name, Arc::new(between(edition, Size { rows, columns, steps }, values, random)))
    };
    let mut traps = vec![
        trap("smallest-map", 2, 2, 30, (1, 6)),
        trap("winding-regions", 8, 8, 200, (3, 4)),
        trap("one-region", 20, 20, 1000, (highest, highest)),
    ];
    if edition == Edition::Original {
        traps.push(trap("wide-map", 2, 7, 100, (2, 5)));
        traps.push(trap("tall-map", 7, 2, 100, (2, 5)));
        traps.push(trap("cells-above-six", 5, 5, 60, (5, 9)));
    }
    traps
}
