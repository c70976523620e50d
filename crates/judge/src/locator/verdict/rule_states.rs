//! Whether each rule is right, wrong, right on the branches that have run, or not seen yet.

use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::report::{Branch, Branches, JudgedRule, Rule, RuleState};
use crate::locator::score::CONVINCING_HITS;
use crate::locator::table::{Ending, Sheet};

impl Evidence<'_> {
    pub fn judge(&self, rule: Rule, branches: &[Branch]) -> JudgedRule {
        let state = if self.reading.table.rulebook.is_borne_out(&self.reading, rule) {
            RuleState::Right
        } else if self.doubts_rule(rule) {
            RuleState::Unseen
        } else if self.breaks(rule) {
            RuleState::Wrong
        } else if self.is_wholly_checked(rule) && self.is_convincing(rule) {
            return self.tick(rule, branches);
        } else {
            RuleState::Unseen
        };
        JudgedRule::new(rule, state)
    }

    /// A roll of six zeros shows nothing, but a die that rightly stands still does.
    fn tick(&self, rule: Rule, branches: &[Branch]) -> JudgedRule {
        let has_held = |&branch: &Branch| {
            let changes_nothing = matches!(branch, Branch::Wall | Branch::Equal);
            let mut checks = of_rule(&self.own, rule).filter(|check| check.branch == Some(branch));
            checks.any(|check| check.is_hit() && (check.is_telling() || changes_nothing))
        };
        let (held, not_run): (Vec<_>, Vec<_>) = branches.iter().copied().partition(has_held);
        if not_run.is_empty() {
            return JudgedRule::new(rule, RuleState::Right);
        }
        JudgedRule { rule, state: RuleState::Partly, branches: Some(Branches { held, not_run }) }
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
    pub fn has_unexplained_stop(&self) -> bool {
        let is_explained = |sheet: &Sheet| self.misses().any(|miss| miss.sheet.run == sheet.run);
        let sheets = &self.reading.table.sheets;
        sheets.iter().any(|sheet| sheet.ending == Ending::Broken && !is_explained(sheet))
    }

    /// A rule is plainly missing, or every step is taken and no answer is given yet.
    pub fn looks_unfinished(&self) -> bool {
        let table = self.reading.table;
        let says_nothing = |sheet: &Sheet| {
            let is_blank = |&line: &&str| Some(line) == table.rulebook.answer_so_far();
            sheet.last >= sheet.trial.steps && sheet.trial.answer.iter().all(is_blank)
        };
        table.holds_input
            && table.sheets.iter().all(|sheet| sheet.trial.finished)
            && (table.sheets.iter().all(says_nothing) || !self.missing.is_empty())
    }
}
