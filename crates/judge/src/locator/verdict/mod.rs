//! From the best readings to what may be claimed: each rule's state, and the first wrong step.

mod doubts;
mod evidence;
mod first_wrong;
mod rule_states;
mod wrong_value;

pub(crate) use doubts::{DOUBTS, Doubt, Scope};
pub(crate) use evidence::{Evidence, of_rule};

use crate::locator::own_run;
use crate::locator::reading::Reading;
use crate::locator::report::{FirstWrong, JudgedRule, Kind, Located, Rule, RuleState};
use crate::locator::trial::Trial;

/// Rivals may name `x` and its copy `nx`, but not two steps, or one variable as two things.
fn are_compatible(a: &Option<FirstWrong>, b: &Option<FirstWrong>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a == b };
    match (&a.kind, &b.kind) {
        (Kind::Value(own), Kind::Value(other)) if own.variable == other.variable => {
            a.step == b.step && own.observed == other.observed
        }
        // A face that is never written could be any spare item of the net.
        (Kind::Value(_), Kind::Value(_)) if a.rule == Some(Rule::Roll) => false,
        _ => a.step == b.step,
    }
}

/// The best reading and its rivals. None where the best is doubtful.
fn believable<'t>(readings: &[Reading<'t>], doubts: &'t [&'t Doubt]) -> Vec<Evidence<'t>> {
    let mut all: Vec<Evidence> =
        readings.iter().map(|&reading| Evidence::of(reading, doubts)).collect();
    let is_doubtful = |evidence: &Evidence| {
        evidence.doubts(|scope| matches!(scope, Scope::Reading(holds) if holds(evidence)))
    };
    let Some(best) = all.first() else { return all };
    if is_doubtful(best) {
        return Vec::new();
    }
    let (mirrors, most_misses) = (best.mirror_rivals(), best.misses().count());
    // A reading that is behind and also misses more has nothing to speak for it.
    all.retain(|rival| rival.misses().count() <= most_misses);
    all.extend(mirrors);
    all.retain(|evidence| !is_doubtful(evidence));
    all
}

fn agreed_rules(failing: &Trial, all: &[Evidence]) -> Vec<JudgedRule> {
    let unseen = |rule| JudgedRule::new(rule, RuleState::Unseen);
    let rules = failing.rulebook.rules().map(|(rule, branches)| {
        let mut each = all.iter().map(|evidence| evidence.judge(rule, branches));
        each.next().filter(|first| each.all(|other| other == *first)).unwrap_or(unseen(rule))
    });
    let only_lacks_answer = failing.finished && failing.answer.is_empty();
    let holds = |own: &JudgedRule| matches!(own.state, RuleState::Right | RuleState::Partly);
    if !failing.is_right() && !only_lacks_answer && rules.iter().all(holds) {
        // Something is wrong that no check sees, so no rule can be cleared.
        return rules.map(|own| unseen(own.rule)).into();
    }
    rules.into()
}

/// Claims only what the best reading and all its rivals agree on.
pub(crate) fn conclude(failing: &Trial, readings: &[Reading], doubts: &[&Doubt]) -> Located {
    agreed(failing, &believable(readings, doubts))
}

fn agreed(failing: &Trial, all: &[Evidence]) -> Located {
    let rules = agreed_rules(failing, all);
    let [best, rivals @ ..] = all else {
        return Located { rules, ..Located::default() };
    };
    let first_wrong = best.first_wrong();
    let is_agreed = rivals.iter().all(|rival| are_compatible(&rival.first_wrong(), &first_wrong));
    let is_wrong = |rule: &Rule| rules.contains(&JudgedRule::new(*rule, RuleState::Wrong));
    let first_wrong = first_wrong
        .filter(|_| is_agreed)
        .map(|wrong| FirstWrong { rule: wrong.rule.filter(is_wrong), ..wrong });

    let (mut mistakes, ruled_out) = own_run::known_mistakes(&best.reading);
    let has = |state| rules.iter().any(|own| own.state == state);
    // A total alone is too little to name a mistake by, and so are values that cross no rule.
    mistakes.retain(|_| best.reading.matches().len() > 1 && has(RuleState::Wrong));
    let is_unfinished = best.looks_unfinished()
        && first_wrong.is_none()
        && (has(RuleState::Right) || has(RuleState::Partly))
        && !has(RuleState::Wrong);
    Located {
        rules,
        first_wrong,
        is_unfinished,
        matches: best.reading.matches(),
        states: own_run::states(&best.reading),
        mistakes,
        ruled_out,
        unreadable_trace: None,
    }
}
