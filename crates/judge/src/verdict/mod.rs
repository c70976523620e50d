//! From the best readings to what may be claimed: each rule's state, and the first wrong step.

mod doubts;
mod evidence;
mod first_wrong;
mod rule_states;
mod wrong_value;

use crate::own_run;
use crate::reading::Reading;
use crate::report::{FirstWrong, JudgedRule, Kind, Located, Rule, RuleState};
use crate::score::Check;
use crate::table::ColumnId;
use crate::trial::Trial;
use evidence::Evidence;

pub(crate) struct Verdict {
    pub located: Located,
    /// Every step was compared, and enough of it to say that the values are right.
    pub agrees: bool,
}

impl Evidence<'_> {
    /// Under a wrong answer, any value that was not compared may be the wrong one.
    fn agrees(&self) -> bool {
        let (table, sheets) = (self.reading.table, self.failing());
        let values =
            || self.own.iter().chain(&self.assumed).filter(|check| !self.columns(check).is_empty());
        let is_compared = |column: &ColumnId| {
            values().any(|check| check.step > 0 && self.columns(check).contains(column))
        };
        let has_state = self.reading.knows_die() || self.reading.roles.total.is_some();
        let is_all_compared = has_state
            && table
                .varying
                .iter()
                .all(|column| is_compared(column) || table.counts_steps(*column));
        values().all(Check::is_hit)
            && sheets.iter().all(|sheet| sheet.last >= sheet.trial.steps)
            && (sheets[0].trial.is_right() || is_all_compared)
    }
}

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
    // Among prints, a doubtful rival may be the reading in which all is right.
    let is_printed = best.reading.table.is_printed;
    if best.is_doubtful() || (is_printed && all.iter().any(Evidence::is_doubtful)) {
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
pub(crate) fn conclude(failing: &Trial, readings: &[Reading]) -> Verdict {
    let all = believable(readings);
    let rules = agreed_rules(failing, &all);
    let [best, rivals @ ..] = &all[..] else {
        return Verdict { located: Located { rules, ..Located::default() }, agrees: false };
    };
    let first_wrong = best.first_wrong();
    let is_agreed = rivals.iter().all(|rival| are_compatible(&rival.first_wrong(), &first_wrong));
    let is_wrong =
        |rule: &Rule| rules.contains(&JudgedRule { rule: *rule, state: RuleState::Wrong });
    let first_wrong = first_wrong
        .filter(|_| is_agreed)
        .map(|wrong| FirstWrong { rule: wrong.rule.filter(is_wrong), ..wrong });

    let (mut mistakes, ruled_out) = own_run::known_mistakes(&best.reading);
    // One pasted output, or a total alone, is too little to name a mistake by.
    mistakes.retain(|_| best.reading.table.runs().count() > 1 && best.reading.matches().len() > 1);
    let has = |state| rules.iter().any(|own| own.state == state);
    let is_unfinished = best.looks_unfinished()
        && first_wrong.is_none()
        && mistakes.is_empty()
        && has(RuleState::Right)
        && !has(RuleState::Wrong);
    let located = Located {
        rules,
        first_wrong,
        is_unfinished,
        matches: best.reading.matches(),
        states: own_run::states(&best.reading),
        mistakes,
        ruled_out,
        unreadable_trace: None,
    };
    Verdict { located, agrees: best.reading.table.is_printed && all.iter().all(Evidence::agrees) }
}
