use dice_engine::Problem;
use dice_engine::playground::{Recipe, Size, random_input};

use crate::made_up;

/// Share links carry seeds. If this fails, every such link now opens a different input.
#[test]
fn version_1_seeds_are_frozen() {
    assert_eq!(made_up(Problem::Copying, 2, 3, 5, 1), "2 3 1 2 5\n5 7 9\n4 4 0\n3 2 4 2 3\n");
    assert_eq!(made_up(Problem::Scoring, 3, 4, 9, 2), "3 4 9\n6 7 6 7\n6 4 7 7\n3 7 4 7\n");
    assert_eq!(made_up(Problem::Codetree, 3, 3, 9, 3), "3 9\n1 5 4\n1 2 4\n1 2 2\n");
    assert_eq!(made_up(Problem::Stacking, 0, 0, 2, u32::MAX), "2\n6 5 1 4 2 3\n2 4 1 5 3 6\n");
}

#[test]
fn a_size_past_the_limits_makes_nothing() {
    let size = Size { rows: 1001, columns: 2, steps: 1 };
    assert_eq!(random_input(Recipe { problem: Problem::Scoring, size, seed: 0 }), None);
}
