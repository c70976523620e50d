//! A running total, what each step adds to it, and the answer that is made of it.

use dice_engine::playground::Observed;

use crate::locator::check::{Check, NO_LINE, Series, Subject};
use crate::locator::reading::{Reading, Roles, Stage};
use crate::locator::report::Rule;
use crate::locator::score::{MANY, beam, chance};
use crate::locator::table::{ColumnId, Ending, Sheet};

/// Which of a problem's rules start a total, add to it, and make the answer of it.
pub(crate) struct Sum {
    pub start: Rule,
    pub gain: Rule,
    pub answer: Rule,
    /// That of a step's gain.
    pub chance: f64,
    /// Whether the gains rest on the program's own values alone.
    pub is_own: fn(&Reading) -> bool,
}

/// A list of scores is empty at the start, and a sum may first be set by the first die.
fn total_at(sheet: &Sheet, column: ColumnId, step: usize) -> Option<i64> {
    sheet.value(column, step).or((step == 0).then_some(0))
}

impl Reading<'_> {
    fn gains(&self, sheet: &Sheet, step: usize) -> [Option<i64>; 2] {
        self.table.rulebook.gains(self, sheet, step)
    }

    /// What the first die adds, where the sum of the others starts at 0.
    fn first_side_apart(&self, sheet: &Sheet) -> Option<i64> {
        let starts_at_0 = sheet.first == 1 && sheet.value(self.roles.total?, 1) == Some(0);
        if starts_at_0 { self.gains(sheet, 1)[0] } else { None }
    }

    /// As `best = max(best, first + sum)` does. A program that forgets the first die prints a bare sum.
    pub fn adds_first_later(&self) -> bool {
        let prints_bare_sum = |sheets: &[Sheet]| {
            let ends = sheets.iter().map(|sheet| sheet.value(self.roles.total?, sheet.steps()));
            sheets[0].trial.number().is_some_and(|answer| ends.max().flatten() == Some(answer))
        };
        self.table.sheets.iter().all(|sheet| self.first_side_apart(sheet).is_some())
            && !self.table.runs().all(prints_bare_sum)
    }

    /// The largest total that a run's sheets end with, `beyond` the input's last step or not.
    pub fn best_total(&self, sheets: &[Sheet], beyond: bool) -> Option<i64> {
        let adds_first_later = self.adds_first_later();
        let ends = sheets.iter().map(|sheet| {
            let step = if beyond { sheet.last } else { sheet.steps() };
            let later = if adds_first_later { self.first_side_apart(sheet)? } else { 0 };
            Some(sheet.value(self.roles.total?, step)? + later)
        });
        ends.max()?
    }
}

impl Sum {
    fn additions<'t>(
        &self,
        reading: &Reading<'t>,
        check: impl Fn(&'t Sheet, usize, i64) -> Option<Check<'t>>,
    ) -> Series<'t> {
        let checks = reading.table.steps().filter_map(|(sheet, step)| {
            let gains = reading.gains(sheet, step).into_iter();
            let checks = gains.filter_map(|gain| check(sheet, step, gain?));
            Some(checks.min_by_key(|check| !check.is_hit())?.of(self.gain))
        });
        Series::new(self.chance, checks).assumed_unless((self.is_own)(reading))
    }

    /// The answer, which comes after every step.
    fn answer_check<'t>(&self, reading: &Reading, sheets: &'t [Sheet]) -> Option<Check<'t>> {
        let (sheet, trial) = (&sheets[0], sheets[0].trial);
        let is_recorded = sheets.iter().all(|sheet| sheet.ending == Ending::Left)
            && trial.finished
            && trial.is_whole()
            && !trial.answer.is_empty();
        let found = trial.number().unwrap_or(NO_LINE);
        let expected = reading.best_total(sheets, false).filter(|&own| is_recorded && own >= 0)?;
        // A program may rightly leave its loop early, and work the rest out after it.
        let is_short = sheets.iter().any(|sheet| sheet.last < trial.steps);
        let is_one_too_many = found != expected && reading.best_total(sheets, true) == Some(found);
        let rule = if is_one_too_many { trial.rulebook.stepping_rule() } else { self.answer };
        let check = Check::new(sheet, trial.steps + 1, Subject::Output, found, expected).of(rule);
        (!is_short || check.is_hit()).then_some(Check { idle: Some(0), ..check })
    }

    pub fn total_series<'t>(&self, reading: &Reading<'t>) -> Vec<Series<'t>> {
        let (Some(total), table) = (reading.roles.total, reading.table) else { return Vec::new() };
        let subject = (total, Observed::Total);
        let starts = table.sheets.iter().filter_map(|sheet| Check::value(sheet, 0, subject, 0));
        let starts = Series::new(chance::CERTAIN, starts.map(|check| check.of(self.start)));
        let adds_first_later = reading.adds_first_later();
        let sums = self.additions(reading, |sheet, step, gain| {
            let gain = if step == 1 && adds_first_later { 0 } else { gain };
            Check::value(sheet, step, subject, total_at(sheet, total, step - 1)? + gain)
        });
        let answers = table.runs().filter_map(|sheets| self.answer_check(reading, sheets));
        let mut answers = Series::new(chance::ANSWER, answers);
        if adds_first_later {
            // What the first die adds was not read, so a wrong answer may be its doing.
            answers.checks.retain(Check::is_hit);
        }
        // Other values grow too, so this counts only for one that ends as the answer, and is no face.
        let is_no_face = |own: &Check| own.found > 6 || own.sheet.value(total, 0) == Some(0);
        let is_answer = answers.checks.iter().any(|check| check.is_hit() && is_no_face(check));
        let growth = table.steps().filter(|_| is_answer).filter_map(|(sheet, step)| {
            let value = sheet.value(total, step)?;
            // With `=` for `+=`, it holds what it should have added.
            let is_gain = reading.gains(sheet, step).contains(&Some(value));
            Some(Check::that(sheet, step, is_gain || value > total_at(sheet, total, step - 1)?))
        });
        // With `-=` for `+=`, it only ever falls by what it should have added.
        let falls = sums.checks.iter().filter(|own| own.found < own.idle.unwrap_or(0));
        let is_minus = |own: &Check| own.found + own.expected == 2 * own.idle.unwrap_or(0);
        let falls: Vec<_> =
            falls.map(|own| Check::that(own.sheet, own.step, is_minus(own))).collect();
        let falls = falls.iter().copied().filter(|_| falls.iter().all(Check::is_hit));
        let clues = [Series::clue(chance::EVEN, growth), Series::clue(self.chance, falls)];
        [starts, sums, answers].into_iter().chain(clues).collect()
    }

    pub fn gain_series<'t>(&self, reading: &Reading<'t>) -> Vec<Series<'t>> {
        let Some(score) = reading.roles.score else { return Vec::new() };
        let subject = (score, Observed::Score);
        vec![self.additions(reading, |sheet, step, gain| Check::value(sheet, step, subject, gain))]
    }
}

pub(crate) fn totals(reading: &Reading, stage: &Stage) -> Vec<Roles> {
    let table = reading.table;
    // The best sum so far ends as the answer too, but changes only once in a tower.
    let changes_often = |&&column: &&ColumnId| {
        MANY.of(table.steps(), |(sheet, step)| {
            sheet.value(column, step) != sheet.value(column, step - 1)
        })
    };
    // A list that is not empty when a tower begins may hold each tower's sum, and not each die's side.
    let holds_others = |column: ColumnId| {
        table.column(column).is_sum
            && table.sheets.iter().any(|sheet| sheet.value(column, 0) > Some(0))
    };
    let columns = table.varying.iter().filter(changes_often);
    let columns = columns.filter(|&&column| !table.counts_steps(column) && !holds_others(column));
    let candidates = columns.map(|&column| Roles { total: Some(column), ..reading.roles });
    reading.shortlist(stage, beam::TOTAL_CANDIDATES, candidates)
}

/// Beside a total, only a column that holds what each step adds to it.
pub(crate) fn gains(reading: &Reading, stage: &Stage) -> Vec<Roles> {
    let table = reading.table;
    let is_added_to = |total: ColumnId, column: ColumnId| {
        table.steps().all(|(sheet, step)| {
            let totals = sheet.value(total, step).zip(total_at(sheet, total, step - 1));
            let added = totals.map(|(after, before)| (after - before).abs());
            sheet.value(column, step).zip(added).is_none_or(|(own, added)| own == added)
        })
    };
    let fits =
        |&&column: &&ColumnId| reading.roles.total.is_none_or(|total| is_added_to(total, column));
    let columns = table.varying.iter().filter(fits);
    reading.shortlist(
        stage,
        1,
        columns.map(|&column| Roles { score: Some(column), ..reading.roles }),
    )
}
