//! The running total of 23288 or of a tower in 2116, what each step adds to it, and the answer.

use std::collections::BTreeSet;

use crate::reading::{Reading, Roles, Stage};
use crate::report::{Quantity, Rule};
use crate::score::{Check, NO_LINE, Series, Subject};
use crate::table::{ColumnId, Ending, Sheet};
use crate::trial::Game;

pub(crate) const TOTAL: Stage = Stage { candidates: totals, series: total_series, beam: 16 };
pub(crate) const SCORE: Stage = Stage { candidates: scores, series: score_series, beam: 16 };

/// A list of scores is empty at the start, and a sum may first be set by the first die.
fn total_at(sheet: &Sheet, column: ColumnId, step: usize) -> Option<i64> {
    sheet.value(column, step).or((step == 0).then_some(0))
}

impl<'t> Reading<'t> {
    /// What a step may add, given where the program has its die.
    fn dues(&self, sheet: &Sheet, step: usize) -> [Option<i64>; 2] {
        match self.table.game {
            Game::Stacking => self.best_sides(sheet, step),
            _ => [self.at(sheet, step).and_then(|at| sheet.trial.score(at)), None],
        }
    }

    fn additions(&self, check: impl Fn(&'t Sheet, usize, i64) -> Option<Check<'t>>) -> Series<'t> {
        let is_stacking = self.table.game == Game::Stacking;
        let (rule, chance) = if is_stacking { (Rule::Side, 0.3) } else { (Rule::Score, 0.1) };
        let checks = self.table.steps().filter_map(|(sheet, step)| {
            let checks =
                self.dues(sheet, step).into_iter().filter_map(|due| check(sheet, step, due?));
            Some(checks.min_by_key(|check| !check.is_hit())?.of(rule))
        });
        Series::new(chance, checks).assumed_unless(
            is_stacking || (self.roles.position.is_some() && self.table.holds_input),
        )
    }

    /// What the first die adds, where the sum of the others starts at 0.
    fn first_side_apart(&self, sheet: &Sheet) -> Option<i64> {
        let starts_at_0 = sheet.first == 1 && sheet.value(self.roles.total?, 1) == Some(0);
        if starts_at_0 { self.dues(sheet, 1)[0] } else { None }
    }

    /// As `best = max(best, first + sum)` does. A program that forgets the first die prints a bare sum.
    pub fn adds_first_later(&self) -> bool {
        let prints_other = |sheets: &[Sheet]| {
            let ends = sheets.iter().map(|sheet| sheet.value(self.roles.total?, sheet.steps()));
            sheets[0].trial.number().is_some_and(|answer| ends.max().flatten() != Some(answer))
        };
        self.table.sheets.iter().all(|sheet| self.first_side_apart(sheet).is_some())
            && self.table.runs().any(prints_other)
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

    /// The answer, which comes after every step.
    fn answer_check(&self, sheets: &'t [Sheet]) -> Option<Check<'t>> {
        let (sheet, trial) = (&sheets[0], sheets[0].trial);
        let is_recorded = sheets.iter().all(|sheet| sheet.ending == Ending::Left)
            && trial.finished
            && trial.is_whole()
            && !trial.answer.is_empty();
        let found = trial.number().unwrap_or(NO_LINE);
        let expected = self.best_total(sheets, false).filter(|_| is_recorded)?;
        // A program may rightly leave its loop early, and work the rest out after it.
        let is_short = sheets.iter().any(|sheet| sheet.last < trial.steps);
        let is_one_too_many = found != expected && self.best_total(sheets, true) == Some(found);
        let rule = match (self.table.game, is_one_too_many) {
            (Game::Stacking, false) => Rule::Best,
            (Game::Stacking, true) => Rule::Tower,
            (_, false) => Rule::Score,
            (_, true) => Rule::Move,
        };
        let check = Check::new(sheet, trial.steps + 1, Subject::Output, found, expected).of(rule);
        (!is_short || check.is_hit()).then_some(Check { idle: Some(0), ..check })
    }

    /// A program may rightly stop at a tower that cannot be beaten, so only one that never builds six is wrong.
    fn tower_counts(&self) -> Vec<Check<'t>> {
        let whole = self.table.runs().filter(|sheets| {
            sheets[0].trial.finished
                && sheets.iter().all(|sheet| sheet.ending == Ending::Left && sheet.steps() > 0)
        });
        let checks = whole.filter_map(|sheets| {
            let towers: BTreeSet<u8> =
                sheets.iter().map(|sheet| self.tower(sheet)).collect::<Option<_>>()?;
            let check = Check::new(
                &sheets[0],
                sheets[0].trial.steps + 1,
                Subject::Towers,
                towers.len() as i64,
                6,
            );
            Some(Check { idle: Some(1), ..check.of(Rule::Best) })
        });
        let mut checks: Vec<Check> = checks.collect();
        if checks.iter().any(Check::is_hit) {
            checks.retain(Check::is_hit);
        }
        checks
    }
}

fn total_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let table = reading.table;
    let Some(total) = reading.roles.total else { return Vec::new() };
    let subject = (total, Quantity::Total);
    let rule = if table.game == Game::Stacking { Rule::Tower } else { Rule::Score };
    let starts =
        table.sheets.iter().filter_map(|sheet| Some(Check::value(sheet, 0, subject, 0)?.of(rule)));
    let adds_first_later = reading.adds_first_later();
    let sums = reading.additions(|sheet, step, due| {
        let due = if step == 1 && adds_first_later { 0 } else { due };
        Check::value(sheet, step, subject, total_at(sheet, total, step - 1)? + due)
    });
    let answers = Series::new(0.05, table.runs().filter_map(|sheets| reading.answer_check(sheets)));
    // Other values grow too, so this counts only for one that ends as the answer, and above any face.
    let is_answer = answers.checks.iter().any(|check| check.is_hit() && check.found > 6);
    let growth = table.steps().filter(|_| is_answer).filter_map(|(sheet, step)| {
        let value = sheet.value(total, step)?;
        // With `=` for `+=`, it holds what it should have added.
        let is_due = reading.dues(sheet, step).contains(&Some(value));
        Some(Check::that(sheet, step, is_due || value > total_at(sheet, total, step - 1)?))
    });
    vec![
        Series::new(1.0, starts),
        sums,
        answers,
        Series::clue(0.5, growth),
        Series::new(1.0, reading.tower_counts()),
    ]
}

fn score_series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let Some(score) = reading.roles.score else { return Vec::new() };
    vec![
        reading
            .additions(|sheet, step, due| Check::value(sheet, step, (score, Quantity::Score), due)),
    ]
}

fn totals(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    // The best sum so far ends as the answer too, but changes only once in a tower.
    let changes_often = |&&column: &&ColumnId| {
        let changes = table
            .steps()
            .filter(|&(sheet, step)| sheet.value(column, step) != sheet.value(column, step - 1));
        3 * changes.count() > table.steps().count()
    };
    let columns =
        table.varying.iter().filter(changes_often).filter(|&&column| !table.counts_steps(column));
    reading.shortlist(
        &TOTAL,
        2,
        columns.map(|&column| Roles { total: Some(column), ..reading.roles }),
    )
}

fn scores(reading: &Reading) -> Vec<Roles> {
    let table = reading.table;
    let is_what_is_added = |&&column: &&ColumnId| match reading.roles.total {
        Some(total) => table.steps().all(|(sheet, step)| {
            let added = sheet
                .value(total, step)
                .zip(total_at(sheet, total, step - 1))
                .map(|(after, before)| after - before);
            column != total
                && sheet.value(column, step).zip(added).is_none_or(|(own, added)| own == added)
        }),
        // In 23288 the cell's value looks much like a score, and every program holds that.
        None => table.game == Game::Stacking,
    };
    let columns = table.varying.iter().filter(is_what_is_added);
    reading.shortlist(
        &SCORE,
        1,
        columns.map(|&column| Roles { score: Some(column), ..reading.roles }),
    )
}
