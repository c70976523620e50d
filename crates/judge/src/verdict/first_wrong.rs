//! The first step of the failing run that goes wrong.

use dice_engine::playground::{Observed, observe};

use super::evidence::{Evidence, of_rule};
use crate::reading::Reading;
use crate::report::{FirstWrong, Kind, Quantity, Rule};
use crate::score::{Check, Subject};
use crate::table::{Ending, Sheet};
use crate::trial::Game;

impl<'t> Evidence<'t> {
    pub fn first_wrong(&self) -> Option<FirstWrong> {
        let wrong = match (self.first_miss(), self.stop()) {
            (Some(miss), Some(stop)) if stop.step < miss.step => stop,
            (Some(miss), _) => self.described(miss)?,
            (None, stop) => stop?,
        };
        (!self.has_unseen_fault_before(wrong.step) && !self.may_confuse_ends()).then_some(wrong)
    }

    /// Whether some value that was not found in a trace has left the true run by then.
    fn has_unseen_fault_before(&self, step: usize) -> bool {
        let mut earlier = self.assumed.iter().filter(|own| own.sheet.run == 0 && own.step < step);
        earlier.any(|check| !check.is_hit())
    }

    /// Bottom and top are each other's opposite. With no link from die to die, either may be either.
    fn may_confuse_ends(&self) -> bool {
        let Reading { table, roles, .. } = self.reading;
        let links = of_rule(&self.own, Rule::Tower).filter(|check| check.step > 1);
        let (hits, misses): (Vec<&Check>, _) = links.partition(|check| check.is_hit());
        hits.len() < misses.len()
            && roles.top.is_some()
            && roles.bottom.is_some_and(|bottom| table.varies(bottom.column))
    }

    /// The step of the failing run that was never completed.
    pub fn stop(&self) -> Option<FirstWrong> {
        let (reading, sheets) = (&self.reading, self.failing());
        let trial = sheets[0].trial;
        let first_rule = if trial.game == Game::Stacking { Rule::Tower } else { Rule::Move };
        // A loop may rightly end early, unless the answer is what it had by then.
        let gives_answer = trial.game == Game::Copying
            || trial
                .number()
                .is_some_and(|answer| reading.best_total(sheets, false) == Some(answer));
        let short =
            sheets.iter().filter(|sheet| sheet.last < trial.steps).filter_map(|sheet| match sheet
                .ending
            {
                Ending::Broken => Some((sheet, None)),
                Ending::Left if gives_answer && trial.finished => Some((sheet, Some(first_rule))),
                _ => None,
            });
        // Otherwise it may be the loop that reads the input.
        let takes_steps =
            self.own.iter().any(|check| check.step > 0 && check.is_hit() && check.is_telling());
        let (sheet, rule) = short.min_by_key(|own| own.0.last).filter(|_| takes_steps)?;
        Some(FirstWrong {
            step: sheet.last + 1,
            tower: reading.tower(sheet),
            rule,
            kind: Kind::Stopped,
        })
    }

    fn first_miss_in(&self, sheet: &Sheet) -> Option<&Check<'t>> {
        let misses =
            self.own.iter().filter(|check| std::ptr::eq(check.sheet, sheet) && !check.is_hit());
        let is_missing = |rule: &Rule| self.missing.contains(rule);
        let is_written = |check: &&Check| {
            self.is_fault(check)
                || check.rule.is_none_or(|rule| {
                    !is_missing(&rule) && !rule.rests_on().iter().any(is_missing)
                })
        };
        misses.filter(is_written).min_by_key(|check| {
            // Of one rule's misses in a step, the value that was written first is the cause of the others.
            let is_total =
                matches!(check.subject, Subject::Value(_, Quantity::Total) | Subject::Output);
            (
                check.step,
                !self.is_fault(check),
                check.rule,
                is_total,
                self.line(check).unwrap_or(u32::MAX),
            )
        })
    }

    /// Each tower has a first miss. That of the earliest rule is told.
    pub fn first_miss(&self) -> Option<&Check<'t>> {
        let firsts = self.failing().iter().filter_map(|sheet| self.first_miss_in(sheet));
        firsts.min_by_key(|check| (!self.is_fault(check), check.rule, check.step))
    }

    /// The best tower, if it is not among those built.
    fn untried_tower(&self) -> Option<u8> {
        let trial = self.failing()[0].trial;
        let sums = observe(&trial.run, trial.run.steps())
            .into_iter()
            .filter(|seen| seen.name == Observed::Total);
        let best: Vec<_> = sums
            .filter(|seen| seen.value == trial.run.answer().parse().ok())
            .map(|seen| seen.tower)
            .collect();
        let is_built = self.failing().iter().any(|sheet| best.contains(&self.reading.tower(sheet)));
        best.first().copied().flatten().filter(|_| !is_built)
    }

    fn described(&self, check: &Check) -> Option<FirstWrong> {
        let is_fault = self.is_fault(check);
        let (step, tower) =
            (check.step.min(check.sheet.trial.steps), self.reading.tower(check.sheet));
        let (step, tower, kind) = match check.subject {
            // With the first die placed before the loop and again in it, either line may be the one too many.
            Subject::Value(_, Quantity::Total)
                if step == 0 && tower.is_some() && check.found >= 4 =>
            {
                return None;
            }
            Subject::Value(_, quantity) => {
                (step, tower, Kind::Value(self.wrong_value(check, quantity)))
            }
            Subject::Heading => {
                (step, tower, Kind::Value(self.wrong_value(check, Quantity::Heading)))
            }
            Subject::Output => (step, None, if is_fault { Kind::Output } else { Kind::Shorter }),
            Subject::Towers => (1, Some(self.untried_tower().filter(|_| is_fault)?), Kind::Untried),
        };
        Some(FirstWrong { step, tower, rule: check.rule.filter(|_| is_fault), kind })
    }
}
