//! Whether each rule is right, wrong or not seen yet.

use super::evidence::{Evidence, of_rule};
use crate::report::{Rule, RuleState};
use crate::score::{CONVINCING_HITS, Check, FEW_STEPS, Subject};
use crate::table::{Ending, Sheet};
use crate::trial::Game;

impl Evidence<'_> {
    pub fn state(&self, rule: Rule) -> RuleState {
        let table = self.reading.table;
        // A misread map shifts the commands that follow it.
        let is_misread = table.game == Game::Copying && !table.holds_input;
        // Runs that all crash early fit many readings.
        let is_guess = self.has_unexplained_stop()
            && table.steps().count() < FEW_STEPS
            && self.first_miss().is_none_or(|miss| miss.rule != Some(rule));
        let is_wrong = of_rule(&self.faults, rule).next().is_some()
            || self.stop().is_some_and(|stop| stop.rule == Some(rule));
        if is_misread || is_guess {
            RuleState::Unseen
        } else if is_wrong {
            RuleState::Wrong
        } else if self.is_wholly_checked(rule) && self.is_convincing(rule) {
            RuleState::Right
        } else {
            RuleState::Unseen
        }
    }

    fn is_wholly_checked(&self, rule: Rule) -> bool {
        let is_short = |sheet: &Sheet| {
            sheet.ending == Ending::Left
                && sheet.last < sheet.trial.steps
                && !sheet.trial.is_right()
        };
        let lacks_part = match rule {
            Rule::Move | Rule::Tower => self.reading.table.sheets.iter().any(is_short),
            // Right scores may yet be added up wrongly, and six right towers compared wrongly.
            Rule::Score | Rule::Side => self.reading.roles.total.is_none(),
            Rule::Best => !of_rule(&self.own, rule).any(|check| check.subject == Subject::Output),
            Rule::Roll | Rule::Copy | Rule::Print | Rule::Turn | Rule::Opposite => false,
        };
        !lacks_part
            && of_rule(&self.assumed, rule).next().is_none()
            && !self.missing.contains(&rule)
            && !self.has_unexplained_stop()
    }

    /// A few misses may be put down to another rule's fault. Many may hide this one's.
    fn is_convincing(&self, rule: Rule) -> bool {
        let count = |is: fn(&&Check) -> bool| of_rule(&self.own, rule).filter(is).count();
        let hits = count(|check| check.step > 0 && check.is_hit() && check.is_telling());
        let misses = count(|check| !check.is_hit());
        // These are checked on what the step has already worked out, right or wrong.
        let stands_alone = matches!(rule, Rule::Turn | Rule::Score | Rule::Side);
        hits >= CONVINCING_HITS * misses.max(1) && !(stands_alone && misses > 0)
    }

    /// A run that crashed or hung with nothing wrong before: the fault may be in any rule.
    fn has_unexplained_stop(&self) -> bool {
        let is_explained = |sheet: &Sheet| {
            self.own.iter().any(|check| check.sheet.run == sheet.run && !check.is_hit())
        };
        self.reading
            .table
            .sheets
            .iter()
            .any(|sheet| sheet.ending == Ending::Broken && !is_explained(sheet))
    }

    /// A rule is plainly missing, or nothing but 0 is printed.
    pub fn looks_unfinished(&self) -> bool {
        let trials = || self.reading.table.sheets.iter().map(|sheet| sheet.trial);
        let says_nothing = trials().flat_map(|trial| &trial.answer).all(|line| line.1 == "0");
        self.reading.table.holds_input
            && trials().all(|trial| trial.finished)
            && (says_nothing || !self.missing.is_empty())
    }
}
