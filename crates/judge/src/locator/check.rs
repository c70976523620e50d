//! A value of the program, held against what a rule makes of the program's own values before.

use dice_engine::playground::Observed;

use super::report::{Branch, Rule};
use super::table::{ColumnId, Sheet};

/// Found where a line of output is due and there is none, and expected where none is due.
pub(crate) const NO_LINE: i64 = i64::MIN;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    /// In the program's own terms.
    Value(ColumnId, Observed),
    /// As clockwise quarter turns from north.
    Heading,
    Output,
    /// How many different towers are built.
    Towers,
}

#[derive(Clone, Copy)]
pub(crate) struct Check<'t> {
    pub sheet: &'t Sheet<'t>,
    pub step: usize,
    pub rule: Option<Rule>,
    pub subject: Subject,
    pub found: i64,
    pub expected: i64,
    /// What would be found if the rule were left out.
    pub idle: Option<i64>,
    pub branch: Option<Branch>,
}

impl<'t> Check<'t> {
    pub fn new(sheet: &'t Sheet, step: usize, subject: Subject, found: i64, expected: i64) -> Self {
        Self { sheet, step, rule: None, subject, found, expected, idle: None, branch: None }
    }

    /// A column's value, which doing nothing would leave as it was.
    pub fn value(
        sheet: &'t Sheet,
        step: usize,
        (column, quantity): (ColumnId, Observed),
        expected: i64,
    ) -> Option<Self> {
        let idle = step.checked_sub(1).and_then(|before| sheet.value(column, before));
        let found = sheet.value(column, step)?;
        Some(Self {
            idle,
            ..Self::new(sheet, step, Subject::Value(column, quantity), found, expected)
        })
    }

    /// Whether something holds, for a series of clues.
    pub fn that(sheet: &'t Sheet, step: usize, holds: bool) -> Self {
        Self::new(sheet, step, Subject::Output, holds.into(), 1)
    }

    pub fn of(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn on(self, branch: Branch) -> Self {
        Self { branch: Some(branch), ..self }
    }

    pub fn is_hit(&self) -> bool {
        self.found == self.expected
    }

    /// Standing still proves nothing: a constant does that too.
    pub fn is_telling(&self) -> bool {
        self.idle != Some(self.expected)
    }

    pub fn did_nothing(&self) -> bool {
        Some(self.found) == if self.subject == Subject::Output { Some(NO_LINE) } else { self.idle }
    }

    pub fn is_at(&self, sheet: &Sheet, step: usize) -> bool {
        std::ptr::eq(self.sheet, sheet) && self.step == step
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        self.is_at(other.sheet, other.step)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The program's own values alone, so a miss is its rule's fault.
    Own,
    /// The true run stands in for values that were not found, which only holds up to the first miss.
    Assumed,
    /// It tells which column is which, and accuses nothing.
    Clue,
}

/// Checks of one kind, in order of sheet and step.
pub(crate) struct Series<'t> {
    pub checks: Vec<Check<'t>>,
    pub basis: Basis,
    /// How often a column that has nothing to do with it would hit.
    pub chance: f64,
}

impl<'t> Series<'t> {
    pub fn new(chance: f64, checks: impl IntoIterator<Item = Check<'t>>) -> Self {
        Self { checks: checks.into_iter().collect(), basis: Basis::Own, chance }
    }

    pub fn clue(chance: f64, checks: impl IntoIterator<Item = Check<'t>>) -> Self {
        Self { basis: Basis::Clue, ..Self::new(chance, checks) }
    }

    pub fn assumed_unless(mut self, is_own: bool) -> Self {
        if !is_own {
            let mut missed: Option<&Sheet> = None;
            self.checks.retain(|check| {
                let is_before_miss = missed.is_none_or(|sheet| !std::ptr::eq(sheet, check.sheet));
                missed = if check.is_hit() { missed } else { Some(check.sheet) };
                is_before_miss
            });
            self.basis = Basis::Assumed;
        }
        self
    }
}
