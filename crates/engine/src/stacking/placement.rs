//! The quarter turns that take a die from how it arrives to how it stands in a tower.

use serde::Serialize;

use crate::{Die, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QuarterTurn {
    pub motion: Motion,
    pub to: Die,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Placement {
    pub arrives: Die,
    /// Bring the matching value underneath.
    pub tips: Vec<QuarterTurn>,
    pub tipped: Die,
    /// Bring the highest side to the front, which is south.
    pub spins: Vec<QuarterTurn>,
    pub placed: Die,
    /// What the die adds to the tower's sum.
    pub counted: u8,
}

impl Placement {
    pub(super) fn new(arrives: Die, bottom: u8, counted: u8) -> Self {
        let (tips, tipped) = follow(arrives, tips(arrives, bottom));
        let (spins, placed) = follow(tipped, spins(tipped));
        Self { arrives, tips, tipped, spins, placed, counted }
    }
}

fn tips(die: Die, bottom: u8) -> &'static [Motion] {
    match bottom {
        value if value == die.east => &[Motion::East],
        value if value == die.west => &[Motion::West],
        value if value == die.north => &[Motion::North],
        value if value == die.south => &[Motion::South],
        value if value == die.top => &[Motion::East, Motion::East],
        _ => &[],
    }
}

fn spins(die: Die) -> &'static [Motion] {
    match die.north.max(die.south).max(die.east).max(die.west) {
        best if best == die.east => &[Motion::Clockwise],
        best if best == die.west => &[Motion::Anticlockwise],
        best if best == die.north => &[Motion::Clockwise, Motion::Clockwise],
        _ => &[],
    }
}

fn follow(mut die: Die, motions: &[Motion]) -> (Vec<QuarterTurn>, Die) {
    let mut turns = Vec::new();
    for &motion in motions {
        die = die.moved(motion);
        turns.push(QuarterTurn { motion, to: die });
    }
    (turns, die)
}
