//! Made-up inputs for 14499.

use std::sync::Arc;

use super::input::Input;
use crate::Point;
use crate::definition::SharedInput;
use crate::playground::{Random, Size};

pub(super) fn random_input(size: Size, random: &mut Random) -> Input {
    let mut map = random.grid(size, 0, 9);
    let start = map.point(random.below(map.cells.len()));
    map[start] = 0;
    Input { map, start, commands: random.values(size.steps as usize, 1, 4) }
}

pub(super) fn traps(random: &mut Random) -> Vec<(&'static str, SharedInput)> {
    let mut sized = |rows, columns, steps| random_input(Size { rows, columns, steps }, random);

    let mut other_zeros = sized(3, 3, 30);
    other_zeros.start = Point { row: 1, column: 1 };
    other_zeros.map.cells = vec![0, 4, 7, 2, 0, 9, 5, 8, 0];

    let mut far_corner = sized(3, 6, 40);
    far_corner.start = Point { row: 2, column: 5 };
    far_corner.map[far_corner.start] = 0;

    vec![
        ("one-cell-no-output", Arc::new(sized(1, 1, 4))),
        ("one-row", Arc::new(sized(1, 6, 30))),
        ("one-column", Arc::new(sized(6, 1, 30))),
        ("wide-map", Arc::new(sized(2, 7, 80))),
        ("tall-map", Arc::new(sized(7, 2, 80))),
        ("start-among-other-zeros", Arc::new(other_zeros)),
        ("start-in-far-corner", Arc::new(far_corner)),
    ]
}
