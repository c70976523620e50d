//! From the best readings to what may be claimed: each rule's state, and the first wrong step.

mod doubts;
mod evidence;
mod first_wrong;
mod rule_states;
mod wrong_value;

use crate::own_run;
use crate::reading::Reading;
use crate::report::{FirstWrong, JudgedRule, Kind, Located, Rule, RuleState};
use crate::trial::Trial;
use evidence::Evidence;

/// Rivals may name `x` and its copy `nx`, but not two steps, or one variable as two things.
fn are_compatible(a: &Option<FirstWrong>, b: &Option<FirstWrong>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a == b };
    match (&a.kind, &b.kind) {
        (Kind::Value(own), Kind::Value(other)) if own.variable == other.variable => {
            a.step == b.step && own.observed == other.observed
        }
        _ => a.step == b.step,
    }
}

/// The best reading and its rivals. None where the best is doubtful.
fn believable<'t>(readings: &[Reading<'t>]) -> Vec<Evidence<'t>> {
    let mut all: Vec<Evidence> = readings.iter().copied().map(Evidence::of).collect();
    let Some(best) = all.first() else { return all };
    if best.is_doubtful() {
        return Vec::new();
    }
    all.extend(best.mirror_rivals());
    all.retain(|evidence| !evidence.is_doubtful());
    all
}

fn agreed_rules(failing: &Trial, all: &[Evidence]) -> Vec<JudgedRule> {
    let rules = Rule::of(failing.run.problem());
    let mut states = rules.map(|rule| {
        let mut states = all.iter().map(|evidence| evidence.state(rule));
        let agreed = states.next().filter(|&first| states.all(|state| state == first));
        agreed.unwrap_or(RuleState::Unseen)
    });
    let only_lacks_answer = failing.finished && failing.answer.is_empty();
    if !failing.is_right() && !only_lacks_answer && states == [RuleState::Right; 4] {
        // Something is wrong that no check sees, so no rule can be cleared.
        states = [RuleState::Unseen; 4];
    }
    rules.into_iter().zip(states).map(|(rule, state)| JudgedRule { rule, state }).collect()
}

/// Claims only what the best reading and all its rivals agree on.
pub(crate) fn conclude(failing: &Trial, readings: &[Reading]) -> Located {
    let all = believable(readings);
    let rules = agreed_rules(failing, &all);
    let [best, rivals @ ..] = &all[..] else {
        return Located { rules, ..Located::default() };
    };
    let first_wrong = best.first_wrong();
    let is_agreed = rivals.iter().all(|rival| are_compatible(&rival.first_wrong(), &first_wrong));
    let is_wrong =
        |rule: &Rule| rules.contains(&JudgedRule { rule: *rule, state: RuleState::Wrong });
    let first_wrong = first_wrong
        .filter(|_| is_agreed)
        .map(|wrong| FirstWrong { rule: wrong.rule.filter(is_wrong), ..wrong });

    let (mut mistakes, ruled_out) = own_run::known_mistakes(&best.reading);
    // A total alone is too little to name a mistake by.
    mistakes.retain(|_| best.reading.matches().len() > 1);
    let has = |state| rules.iter().any(|own| own.state == state);
    let is_unfinished = best.looks_unfinished()
        && first_wrong.is_none()
        && mistakes.is_empty()
        && has(RuleState::Right)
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
