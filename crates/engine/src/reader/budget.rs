//! Bounds the work spent on text that is not a case, so that no paste stalls the page. The rows of a
//! case are free. A unit is about the work on one byte of a line with words in it.

use std::cell::Cell;

const UNITS: usize = 400_000;

/// All cursors on a text share one budget. Once it is spent, they act as if the text had ended.
pub(super) struct Budget {
    left: Cell<usize>,
    has_refused: Cell<bool>,
}

impl Budget {
    pub fn full() -> Self {
        Self { left: Cell::new(UNITS), has_refused: Cell::new(false) }
    }

    pub fn left(&self) -> usize {
        self.left.get()
    }

    pub fn allows_line(&self) -> bool {
        self.has_refused.set(self.left() == 0);
        !self.is_spent()
    }

    /// Whether a cursor was stopped before the end of the text.
    pub fn is_spent(&self) -> bool {
        self.has_refused.get()
    }

    pub fn charge_line(&self, bytes: usize, is_plain: bool) {
        let units = if is_plain { 2 + bytes / 64 } else { 20 + bytes };
        self.left.set(self.left().saturating_sub(units));
    }

    pub fn restore(&self, left: usize) {
        self.left.set(left);
        self.has_refused.set(self.is_spent() && left == 0);
    }

    pub fn refill(&self) {
        self.restore(UNITS);
    }
}
