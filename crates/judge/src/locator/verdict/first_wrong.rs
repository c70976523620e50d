//! The first step of the failing run that goes wrong.

use dice_engine::playground::{Observed, observe};

use super::doubts::Scope;
use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::report::{FirstWrong, Kind, Rule, WrongValue};
use crate::locator::table::{Ending, Sheet};

impl<'t> Evidence<'t> {
    pub fn first_wrong(&self) -> Option<FirstWrong> {
        let shared = self.doubts.iter().find_map(|doubt| match doubt.scope {
            Scope::Explanation(shared) => shared(self),
            _ => None,
        });
        if shared.is_some() {
            return shared;
        }
        let stop = self.stop();
        let is_first = |miss: &&Check| stop.as_ref().is_none_or(|stop| miss.step <= stop.step);
        let Some(miss) = self.first_miss().filter(is_first) else {
            let stop = stop.filter(|stop| self.believes_stop(stop.rule));
            return stop.or_else(|| self.wrong_first_total());
        };
        let is_doubted =
            self.doubts(|scope| matches!(scope, Scope::FirstMiss(holds) if holds(self, miss)));
        let is_doubted = is_doubted || miss.rule.is_some_and(|rule| self.doubts_rule(rule));
        if is_doubted { None } else { self.described(miss) }
    }

    /// Where no position was found, the true run stands in for it. A total that leaves the true one
    /// may have gone wrong at any step before, unless this is the first.
    fn wrong_first_total(&self) -> Option<FirstWrong> {
        let is_first = |own: &&Check| own.sheet.run == 0 && own.step == 1;
        let check = of_rule(&self.assumed, Rule::Score).find(is_first)?;
        let Subject::Value(_, quantity) = check.subject else { return None };
        let is_wrong = !check.is_hit() && !check.did_nothing() && self.reading.table.holds_input;
        let kind = Kind::Value(WrongValue { line: None, ..self.wrong_value(check, quantity) });
        is_wrong.then_some(FirstWrong { step: 1, tower: None, rule: None, kind })
    }

    /// A crash may follow from a fault in any rule that went unchecked.
    fn believes_stop(&self, rule: Option<Rule>) -> bool {
        let is_checked = |&(rule, _): &(Rule, _)| of_rule(&self.own, rule).next().is_some();
        let is_on_course = self.assumed.iter().all(|own| own.sheet.run > 0 || own.is_hit());
        match rule {
            Some(rule) => is_on_course && !self.doubts_rule(rule),
            None => {
                self.reading.table.rulebook.rules().iter().all(is_checked) && self.faults.is_empty()
            }
        }
    }

    /// The step of the failing run that was never completed.
    pub fn stop(&self) -> Option<FirstWrong> {
        let (reading, sheets) = (&self.reading, self.failing());
        let trial = sheets[0].trial;
        // A loop may rightly end early, unless the answer is what it had by then.
        let gives_answer = trial.rulebook.prints_each_step()
            || trial
                .number()
                .is_some_and(|answer| reading.best_total(sheets, false) == Some(answer));
        let short = sheets.iter().filter(|sheet| sheet.last < trial.steps);
        let stopped = short.filter_map(|sheet| match sheet.ending {
            Ending::Broken => Some((sheet, None)),
            Ending::Left if gives_answer && trial.finished => {
                Some((sheet, Some(trial.rulebook.stepping_rule())))
            }
            _ => None,
        });
        // Otherwise it may be the loop that reads the input.
        let takes_steps =
            self.own.iter().any(|check| check.step > 0 && check.is_hit() && check.is_telling());
        let (sheet, rule) = stopped.min_by_key(|own| own.0.last).filter(|_| takes_steps)?;
        let (step, tower) = (sheet.last + 1, reading.tower(sheet));
        Some(FirstWrong { step, tower, rule, kind: Kind::Stopped })
    }

    fn first_miss_in(&self, sheet: &Sheet) -> Option<&Check<'t>> {
        let misses = self.misses().filter(|check| std::ptr::eq(check.sheet, sheet));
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
                matches!(check.subject, Subject::Value(_, Observed::Total) | Subject::Output);
            let line = self.line(check).unwrap_or(u32::MAX);
            (check.step, !self.is_fault(check), check.rule, is_total, line)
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
            // Some earlier rule is to blame for this value, and did not show itself.
            Subject::Value(..) | Subject::Heading if !is_fault && check.rule.is_some() => {
                return None;
            }
            Subject::Value(_, quantity) => {
                (step, tower, Kind::Value(self.wrong_value(check, quantity)))
            }
            Subject::Heading => {
                (step, tower, Kind::Value(self.wrong_value(check, Observed::Heading)))
            }
            Subject::Output => (step, None, if is_fault { Kind::Output } else { Kind::Shorter }),
            Subject::Towers => (1, Some(self.untried_tower().filter(|_| is_fault)?), Kind::Untried),
        };
        Some(FirstWrong { step, tower, rule: check.rule.filter(|_| is_fault), kind })
    }
}
