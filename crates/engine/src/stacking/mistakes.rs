//! Mistakes in 2116. The ids are public: links use them.

use super::rules::{Net, Pile, Right, Rules};
use crate::Die;

pub(super) static ALL: [(&str, &dyn Rules); 7] = [
    ("side-never-4", &SideNever4),
    ("skips-bottom-6", &SkipsBottom6),
    ("first-three-starts", &FirstThreeStarts),
    ("opposites-sum-7", &OppositesSum7),
    ("pairs-reversed", &PairsReversed),
    ("pairs-plus-3", &PairsPlus3),
    ("same-bottom", &SameBottom),
];

struct SideNever4;
impl Rules for SideNever4 {
    fn best_side(&self, bottom: u8, top: u8) -> u8 {
        Right.best_side(bottom, top).max(5)
    }
}

struct SkipsBottom6;
impl Rules for SkipsBottom6 {
    fn tries(&self, _first: Net, bottom: u8) -> bool {
        bottom != 6
    }
}

struct FirstThreeStarts;
impl Rules for FirstThreeStarts {
    fn tries(&self, first: Net, bottom: u8) -> bool {
        first[..3].contains(&bottom)
    }
}

struct OppositesSum7;
impl Rules for OppositesSum7 {
    fn fold(&self, _net: Net) -> Die {
        Die { top: 1, bottom: 6, south: 2, north: 5, east: 3, west: 4 }
    }
}

struct PairsReversed;
impl Rules for PairsReversed {
    fn fold(&self, [a, b, c, d, e, f]: Net) -> Die {
        Right.fold([a, b, c, e, d, f])
    }
}

struct PairsPlus3;
impl Rules for PairsPlus3 {
    fn fold(&self, [a, b, c, d, e, f]: Net) -> Die {
        Right.fold([a, b, c, e, f, d])
    }
}

struct SameBottom;
impl Rules for SameBottom {
    fn next_bottom(&self, pile: &Pile) -> u8 {
        pile.first_bottom
    }
}
