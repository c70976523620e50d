//! The fallback: finds the fewest steps of an input on which a program's output is wrong.

pub(super) struct Scan {
    /// The output is right on inputs of up to this many steps.
    right: usize,
    /// The fewest steps on which it is known to be wrong, or one more than are of interest.
    end: usize,
    is_end_wrong: bool,
    /// Where each step prints, a wrong line stays wrong, so the search can halve. A total may come right again.
    halves: bool,
}

impl Scan {
    /// Looks at inputs of fewer than `end` steps.
    pub fn new(end: usize, is_end_wrong: bool, halves: bool) -> Self {
        Self { right: 0, end, is_end_wrong, halves }
    }

    /// The number of steps to try next.
    pub fn next(&self) -> Option<usize> {
        let steps = if self.halves { self.right.midpoint(self.end) } else { self.right + 1 };
        (self.right + 1 < self.end).then_some(steps)
    }

    pub fn note(&mut self, steps: usize, is_right: bool) {
        if is_right {
            self.right = steps;
        } else {
            self.end = steps;
            self.is_end_wrong = true;
        }
    }

    /// The first wrong step, once the scan is over.
    pub fn wrong_step(&self) -> Option<usize> {
        (self.next().is_none() && self.is_end_wrong && self.end > 0).then_some(self.end)
    }
}
