//! One reading's checks, sorted into faults, misses that a fault explains, and rules not yet written.

use std::collections::BTreeSet;

use super::doubts::{Doubt, Scope};
use crate::locator::check::{Basis, Check, Subject};
use crate::locator::reading::{Reading, Roles};
use crate::locator::report::Rule;
use crate::locator::roles::die::OwnDie;
use crate::locator::score::Share;
use crate::locator::table::{ColumnId, Sheet};

pub(crate) struct Evidence<'t> {
    pub reading: Reading<'t>,
    pub doubts: &'t [&'t Doubt],
    pub own: Vec<Check<'t>>,
    pub assumed: Vec<Check<'t>>,
    /// Rules that have not been written.
    pub missing: Vec<Rule>,
    /// The misses that no earlier rule explains.
    pub faults: Vec<Check<'t>>,
}

pub(crate) fn of_rule<'a, 't>(
    checks: &'a [Check<'t>],
    rule: Rule,
) -> impl Iterator<Item = &'a Check<'t>> {
    checks.iter().filter(move |check| check.rule == Some(rule))
}

impl<'t> Evidence<'t> {
    pub fn of(reading: Reading<'t>, doubts: &'t [&'t Doubt]) -> Self {
        let series = reading.series();
        let on = |basis| {
            series
                .iter()
                .filter(|own| own.basis == basis)
                .flat_map(|own| own.checks.clone())
                .collect()
        };
        let (own, assumed) = (on(Basis::Own), on(Basis::Assumed));
        let mut evidence =
            Self { reading, doubts, own, assumed, missing: Vec::new(), faults: Vec::new() };
        let mut rules = reading.table.rulebook.rules().map(|(rule, _)| rule);
        rules.sort();
        for rule in rules {
            if evidence.is_missing(rule) {
                evidence.missing.push(rule);
            } else {
                let misses = of_rule(&evidence.own, rule).filter(|check| !check.is_hit());
                let faults: Vec<Check> =
                    misses.filter(|check| !evidence.is_explained(check, rule)).copied().collect();
                evidence.faults.extend(faults);
            }
        }
        evidence
    }

    pub fn misses(&self) -> impl Iterator<Item = &Check<'t>> {
        self.own.iter().filter(|check| !check.is_hit())
    }

    /// Whether a share of some checks hit. Those that doing nothing would hit do not count.
    pub fn hits(&self, share: Share, is_meant: impl Fn(&Check) -> bool) -> bool {
        let checks = self.own.iter().filter(|own| own.is_telling() || !own.is_hit());
        share.of(checks.filter(|own| is_meant(own)), Check::is_hit)
    }

    pub fn doubts(&self, holds: impl Fn(&Scope) -> bool) -> bool {
        self.doubts.iter().any(|doubt| holds(&doubt.scope))
    }

    pub fn doubts_rule(&self, rule: Rule) -> bool {
        self.doubts(|scope| matches!(scope, Scope::Rule(holds) if holds(self, rule)))
    }

    pub fn failing(&self) -> &'t [Sheet<'t>] {
        self.reading.table.runs().next().unwrap_or_default()
    }

    /// Whether the rule's work is due and never done. Where it has no variable at all, it has no checks.
    fn is_missing(&self, rule: Rule) -> bool {
        let may_be_missing = match rule {
            // A die that rolls and yet never moves has only lost its `x, y = nx, ny`.
            Rule::Move => self.reading.roles.die.is_none(),
            // Where the die was not read, a number that it prints shows that it copies.
            Rule::Copy => self.reading.table.prints_only_zeros(),
            Rule::Print | Rule::Turn | Rule::Best => true,
            Rule::Roll | Rule::Score | Rule::Opposite | Rule::Tower | Rule::Side => false,
        };
        // A program that builds one tower prints that tower's sum.
        let is_passed_on = |check: &Check| {
            rule == Rule::Best && check.subject == Subject::Output && check.is_hit()
        };
        // Before there is a die, it still shows that the heading never turns.
        let assumed = of_rule(&self.assumed, rule).filter(|_| rule == Rule::Turn);
        let checks: Vec<&Check> =
            of_rule(&self.own, rule).chain(assumed).filter(|own| own.step > 0).collect();
        may_be_missing
            && checks.iter().any(|check| !check.is_hit())
            && checks.iter().all(|check| check.did_nothing() || is_passed_on(check))
    }

    /// Whether a rule that this one rests on failed in the same step, or may have, where it was not checked.
    fn is_explained(&self, check: &Check, rule: Rule) -> bool {
        self.doubts(|scope| matches!(scope, Scope::Miss(holds) if holds(self, check)))
            || rule.rests_on().iter().any(|&earlier| {
                let mut beside =
                    of_rule(&self.own, earlier).filter(|other| other.is_beside(check)).peekable();
                match beside.peek() {
                    Some(_) => beside.any(|other| !other.is_hit()),
                    None => {
                        check.subject != Subject::Output
                            && of_rule(&self.faults, earlier).next().is_some()
                    }
                }
            })
    }

    pub fn is_fault(&self, check: &Check) -> bool {
        self.faults.iter().any(|fault| fault.is_beside(check) && fault.subject == check.subject)
    }

    /// By a wrong value, or by a loop that ends early.
    pub fn breaks(&self, rule: Rule) -> bool {
        of_rule(&self.faults, rule).next().is_some()
            || self.stop().is_some_and(|stop| stop.rule == Some(rule))
    }

    /// Whether a rule has a fault in some step, and not only at the start.
    pub fn fails_in_steps(&self, rule: Rule) -> bool {
        of_rule(&self.faults, rule).any(|fault| fault.step > 0)
    }

    pub fn columns(&self, check: &Check) -> Vec<ColumnId> {
        match check.subject {
            Subject::Value(column, _) => vec![column],
            Subject::Heading => {
                self.reading.roles.heading.map_or(Vec::new(), |heading| heading.columns())
            }
            _ => Vec::new(),
        }
    }

    /// Where two commands roll alike, either may be the wrong one, however often each is given.
    pub fn mirror_rivals(&self) -> Vec<Self> {
        // A wrong start is a fault of its own.
        let kinds_of_fault = |evidence: &Self| {
            let faults = of_rule(&evidence.faults, Rule::Roll);
            faults.map(|fault| (fault.step > 0, fault.branch)).collect::<BTreeSet<_>>().len()
        };
        let roles = self.reading.roles;
        let dice =
            roles.die.filter(|_| kinds_of_fault(self) > 0).into_iter().flat_map(OwnDie::images);
        let images = dice
            .map(|die| Self::of(self.reading.with(Roles { die: Some(die), ..roles }), self.doubts));
        images.filter(|image| kinds_of_fault(image) <= kinds_of_fault(self)).collect()
    }
}
