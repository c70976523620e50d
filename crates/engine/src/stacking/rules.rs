//! The rules of 2116, one to a method. A mistake replaces one method.

use crate::Die;

/// A die as the input gives it: faces A to F.
pub(super) type Net = [u8; 6];

/// All that the dice still to come need to know of a tower.
#[derive(Clone, Copy)]
pub(crate) struct Pile {
    pub first_bottom: u8,
    pub top: u8,
    pub sum: u32,
}

/// The six towers before any die is placed.
pub(super) fn empty_piles() -> [Pile; 6] {
    [1, 2, 3, 4, 5, 6].map(|value| Pile { first_bottom: value, top: value, sum: 0 })
}

pub(crate) trait Rules: Sync {
    /// Folds the net with A on top and B to the front.
    #[inline(always)]
    fn fold(&self, [a, b, c, d, e, f]: Net) -> Die {
        Die { top: a, south: b, east: c, north: d, west: e, bottom: f }
    }

    /// The first die may stand any way up.
    fn tries(&self, _first: Net, _bottom: u8) -> bool {
        true
    }

    /// The value that the next die must have underneath.
    #[inline(always)]
    fn next_bottom(&self, pile: &Pile) -> u8 {
        pile.top
    }

    /// The highest value that is neither underneath nor on top.
    #[inline(always)]
    fn best_side(&self, bottom: u8, top: u8) -> u8 {
        let sides = 0b111_1110u32 & !(1 << bottom) & !(1 << top);
        (31 - sides.leading_zeros()) as u8
    }

    fn stack(&self, piles: &mut [Pile; 6], nets: &[Net]) {
        for &net in nets {
            let die = self.fold(net);

            // Four bits for each value hold the value opposite it.
            let opposites =
                pair(die.top, die.bottom) | pair(die.north, die.south) | pair(die.east, die.west);
            for pile in piles.iter_mut() {
                let bottom = self.next_bottom(pile);
                pile.top = (opposites >> (4 * bottom) & 0xf) as u8;
                pile.sum += u32::from(self.best_side(bottom, pile.top));
            }
        }
    }
}

#[inline(always)]
fn pair(a: u8, b: u8) -> u32 {
    u32::from(a) << (4 * b) | u32::from(b) << (4 * a)
}

pub(crate) struct Right;

impl Rules for Right {}
