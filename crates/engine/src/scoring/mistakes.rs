//! Mistakes in 23288. The ids are public: links use them.

use std::cmp::Ordering;

use super::input::Edition;
use super::rules::{Course, Right, Rules, Turn};
use crate::{Die, Direction, Motion};

pub(super) static ALL: [(&str, &dyn Rules); 9] = [
    ("rolls-before-bounce", &RollsBeforeBounce),
    ("bounce-forgotten", &BounceForgotten),
    ("turns-inverted", &TurnsInverted),
    ("mirrored-die", &MirroredDie),
    ("region-start-twice", &RegionStartTwice),
    ("west-rolls-east", &WestRollsEast),
    ("bottom-stays-6", &BottomStays6),
    ("spins-on-turn", &SpinsOnTurn),
    ("compares-score", &ComparesScore),
];

struct RollsBeforeBounce;
impl Rules for RollsBeforeBounce {
    fn bounce(&self, heading: Direction) -> Course {
        Course { roll: heading, ..Right.bounce(heading) }
    }
}

struct BounceForgotten;
impl Rules for BounceForgotten {
    fn bounce(&self, heading: Direction) -> Course {
        Course { heading, ..Right.bounce(heading) }
    }
}

struct TurnsInverted;
impl Rules for TurnsInverted {
    fn turn(&self, bottom_to_cell: Ordering) -> Turn {
        Right.turn(bottom_to_cell.reverse())
    }
}

struct MirroredDie;
impl Rules for MirroredDie {
    fn first_die(&self, edition: Edition) -> Die {
        let die = Right.first_die(edition);
        Die { north: die.south, south: die.north, ..die }
    }
}

struct RegionStartTwice;
impl Rules for RegionStartTwice {
    fn region_size(&self, cells: u32) -> u32 {
        if cells > 1 { cells + 1 } else { cells }
    }
}

struct WestRollsEast;
impl Rules for WestRollsEast {
    fn tumble(&self, roll: Direction) -> Option<Motion> {
        Right.tumble(if roll == Direction::West { Direction::East } else { roll })
    }
}

struct BottomStays6;
impl Rules for BottomStays6 {
    fn tumble(&self, _roll: Direction) -> Option<Motion> {
        None
    }
}

struct SpinsOnTurn;
impl Rules for SpinsOnTurn {
    fn spin(&self, turn: Turn) -> Option<Motion> {
        match turn {
            Turn::Clockwise => Some(Motion::Clockwise),
            Turn::Anticlockwise => Some(Motion::Anticlockwise),
            Turn::Straight => None,
        }
    }
}

struct ComparesScore;
impl Rules for ComparesScore {
    fn compared(&self, _cell: u8, score: u32) -> u32 {
        score
    }
}
