//! From a reading's checks to what may be claimed: each rule's state, and the first wrong step.

use dice_engine::playground::{Observed, observe};

use crate::own_run;
use crate::reading::Reading;
use crate::report::{
    FirstWrong, Headings, JudgedRule, Kind, Located, Quantity, Rule, RuleState, WrongValue,
};
use crate::roles::heading::DIRECTIONS;
use crate::score::{Basis, CONVINCING_HITS, Check, NO_LINE, Subject};
use crate::table::{ColumnId, Ending, Sheet};
use crate::trial::{Game, Trial};

pub(crate) struct Verdict {
    pub located: Located,
    /// Every step was compared, and enough of it to say that the values are right.
    pub agrees: bool,
}

/// One reading's checks, sorted by what they may be used for.
struct Evidence<'t> {
    reading: Reading<'t>,
    own: Vec<Check<'t>>,
    assumed: Vec<Check<'t>>,
    /// Rules that have not been written.
    missing: Vec<Rule>,
    /// The misses that no earlier rule explains.
    faults: Vec<Check<'t>>,
}

fn of_rule<'a, 't>(checks: &'a [Check<'t>], rule: Rule) -> impl Iterator<Item = &'a Check<'t>> {
    checks.iter().filter(move |check| check.rule == Some(rule))
}

fn did_nothing(check: &Check) -> bool {
    if check.subject == Subject::Output {
        check.found == NO_LINE
    } else {
        Some(check.found) == check.idle
    }
}

impl<'t> Evidence<'t> {
    fn of(reading: Reading<'t>) -> Self {
        let series = reading.series();
        let on = |basis| {
            series
                .iter()
                .filter(|own| own.basis == basis)
                .flat_map(|own| own.checks.clone())
                .collect()
        };
        let (own, assumed) = (on(Basis::Own), on(Basis::Assumed));
        let mut evidence = Self { reading, own, assumed, missing: Vec::new(), faults: Vec::new() };
        let mut rules = evidence.rules();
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

    fn rules(&self) -> [Rule; 4] {
        Rule::of(self.failing()[0].trial.run.problem())
    }

    fn failing(&self) -> &'t [Sheet<'t>] {
        self.reading.table.runs().next().unwrap_or_default()
    }

    /// Whether the rule's work is due and never done. Where it has no variable at all, it has no checks.
    fn is_missing(&self, rule: Rule) -> bool {
        let may_be_missing = match rule {
            // A die that rolls and yet never moves has only lost its `x, y = nx, ny`.
            Rule::Move => self.reading.roles.die.is_none(),
            Rule::Copy | Rule::Print | Rule::Turn | Rule::Best => true,
            Rule::Roll | Rule::Score | Rule::Opposite | Rule::Tower | Rule::Side => false,
        };
        // A program that builds one tower prints that tower's sum.
        let is_passed_on = |check: &Check| {
            rule == Rule::Best && check.subject == Subject::Output && check.is_hit()
        };
        let mut checks =
            of_rule(&self.own, rule).filter(|check| check.step > 0 && !is_passed_on(check));
        of_rule(&self.own, rule).any(|check| !check.is_hit() && check.step > 0)
            && checks.all(did_nothing)
            && may_be_missing
    }

    /// Whether a rule that this one rests on failed in the same step, or may have, where it was not checked.
    fn is_explained(&self, check: &Check, rule: Rule) -> bool {
        rule.rests_on().iter().any(|&earlier| {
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

    fn state(&self, rule: Rule) -> RuleState {
        let hits = of_rule(&self.own, rule)
            .filter(|check| check.step > 0 && check.is_hit() && check.is_telling());
        let is_short = |sheet: &Sheet| {
            sheet.ending == Ending::Left
                && sheet.last < sheet.trial.steps
                && !sheet.trial.is_right()
        };
        let may_stop_early = matches!(rule, Rule::Move | Rule::Tower)
            && self.reading.table.sheets.iter().any(is_short);
        // Right scores may yet be added up wrongly.
        let lacks_total =
            matches!(rule, Rule::Score | Rule::Side) && self.reading.roles.total.is_none();
        let is_whole = of_rule(&self.assumed, rule).next().is_none()
            && !self.missing.contains(&rule)
            && !lacks_total
            && !may_stop_early;
        if of_rule(&self.faults, rule).next().is_some()
            || self.stop().is_some_and(|stop| stop.rule == Some(rule))
        {
            RuleState::Wrong
        } else if is_whole && hits.count() >= CONVINCING_HITS && !self.has_unexplained_stop() {
            RuleState::Right
        } else {
            RuleState::Unseen
        }
    }

    /// The step of the failing run that was never completed.
    fn stop(&self) -> Option<FirstWrong> {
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
        let (sheet, rule) = short
            .min_by_key(|own| own.0.last)
            .filter(|_| takes_steps && !reading.table.is_printed)?;
        Some(FirstWrong {
            step: sheet.last + 1,
            tower: reading.tower(sheet),
            rule,
            kind: Kind::Stopped,
        })
    }

    fn first_miss_in(&self, sheet: &Sheet) -> Option<&Check<'t>> {
        // A print shows only what it prints, so the true run may stand in for the rest.
        let assumed = self.assumed.iter().filter(|_| self.reading.table.is_printed);
        let misses = self
            .own
            .iter()
            .chain(assumed)
            .filter(|check| std::ptr::eq(check.sheet, sheet) && !check.is_hit());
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
    fn first_miss(&self) -> Option<&Check<'t>> {
        let firsts = self.failing().iter().filter_map(|sheet| self.first_miss_in(sheet));
        firsts.min_by_key(|check| (!self.is_fault(check), check.rule, check.step))
    }

    fn is_fault(&self, check: &Check) -> bool {
        self.faults.iter().any(|fault| fault.is_beside(check) && fault.subject == check.subject)
    }

    fn columns(&self, check: &Check) -> Vec<ColumnId> {
        match check.subject {
            Subject::Value(column, _) => vec![column],
            Subject::Heading => {
                self.reading.roles.heading.map_or(Vec::new(), |heading| heading.columns())
            }
            _ => Vec::new(),
        }
    }

    fn line(&self, check: &Check) -> Option<u32> {
        self.columns(check).into_iter().find_map(|column| check.sheet.line(column, check.step))
    }

    /// A trace does not show a write of the same value, such as 0 over 0. The same fault on other values does.
    fn line_elsewhere(&self, check: &Check) -> Option<u32> {
        let kind = |check: &Check| match check.subject {
            Subject::Value(_, quantity) => (check.rule, Some(quantity), check.situation),
            _ => (check.rule, None, check.situation),
        };
        let mut lines = self
            .faults
            .iter()
            .filter(|fault| fault.step > 0 && kind(fault) == kind(check))
            .filter_map(|fault| self.line(fault));
        let first = lines.next()?;
        lines.all(|line| line == first).then_some(first)
    }

    fn wrong_value(&self, check: &Check, observed: Quantity) -> WrongValue {
        let (table, columns, Check { sheet, step, .. }) =
            (self.reading.table, self.columns(check), *check);
        let text = |values: Vec<i64>| match values[..] {
            [down, right] => format!("({down}, {right})"),
            _ => values.iter().map(|&value| table.columns.value_text(value)).collect(),
        };
        let held = |step| {
            columns.iter().filter_map(|&column| sheet.value(column, step)).collect::<Vec<_>>()
        };
        let direction = |number: i64| DIRECTIONS.get(number as usize).copied();
        let heading = self
            .reading
            .roles
            .heading
            .filter(|_| check.subject == Subject::Heading)
            .zip(direction(check.expected));
        let is_blank = self
            .reading
            .roles
            .die
            .is_some_and(|die| die.is_blank() && die.columns().contains(&columns[0]));
        let name = |&column| {
            if is_blank {
                table.columns.variable_name(column).to_owned()
            } else {
                table.name(sheet, column)
            }
        };
        WrongValue {
            variable: columns.iter().map(name).collect::<Vec<_>>().join(", "),
            observed,
            found: text(held(step)),
            expected: text(
                heading
                    .map_or(vec![check.expected], |(heading, expected)| heading.encode(expected)),
            ),
            headings: heading
                .map(|(_, expected)| Headings { found: direction(check.found), expected }),
            line: self
                .line(check)
                .or_else(|| self.line_elsewhere(check))
                .filter(|_| !table.is_printed),
            is_index: self.reading.is_index(columns[0]),
            is_unchanged: step > 0 && held(step) == held(step - 1),
            output_line: self.line(check).filter(|_| table.is_printed),
        }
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

    fn first_wrong(&self) -> Option<FirstWrong> {
        match (self.first_miss(), self.stop()) {
            (Some(miss), Some(stop)) if stop.step < miss.step => Some(stop),
            (Some(miss), _) => self.described(miss),
            (None, stop) => stop,
        }
    }

    /// Whether a print may be right and only catch its step half done, as no other line of it denies.
    fn may_be_midway(&self, miss: &Check) -> bool {
        let mut alike =
            self.own.iter().chain(&self.assumed).filter(|check| check.subject == miss.subject);
        miss.midway == Some(miss.found)
            && !alike
                .any(|check| check.is_hit() && check.midway.is_some_and(|own| own != check.found))
    }

    /// Whether the reading is more likely wrong than the program.
    fn is_doubtful(&self) -> bool {
        let Reading { table, roles, .. } = self.reading;
        if table.is_printed {
            let is_whole = match table.game {
                Game::Copying => self.reading.knows_die(),
                Game::Scoring => self.reading.knows_die() && roles.total.is_some(),
                Game::Stacking => {
                    roles.bottom.is_some() && roles.top.is_some() && roles.total.is_some()
                }
            };
            return self.first_miss().is_some_and(|miss| {
                self.may_be_midway(miss) || (miss.sheet.trial.is_right() && !is_whole)
            });
        }
        // Where a round takes several commands, or a bounce takes a round, every move seems wrong.
        let is_out_of_step = |sheet: &Sheet| {
            sheet.ending == Ending::Left
                && sheet.trial.is_whole()
                && sheet.last.abs_diff(sheet.trial.steps) > 1
        };
        if of_rule(&self.faults, Rule::Move)
            .any(|fault| fault.step > 0 && is_out_of_step(fault.sheet))
        {
            return true;
        }
        // A misread heading makes 23288's die seem to start wrongly, and to break several rules as well.
        let is_of_position = |check: &Check| {
            matches!(check.subject, Subject::Value(_, Quantity::Row | Quantity::Column))
        };
        let starts_wrongly = self
            .own
            .iter()
            .any(|check| check.step == 0 && !check.is_hit() && !is_of_position(check));
        let breaks = |rule: &&Rule| {
            of_rule(&self.own, **rule).any(|check| !check.is_hit()) && !self.missing.contains(rule)
        };
        let broken = [Rule::Move, Rule::Roll, Rule::Turn].iter().filter(breaks).count();
        // `sx`, which only holds the start, may pass for an `x` that never moves.
        let is_stuck = roles.position.is_some_and(|position| position.is_stuck);
        match table.game {
            Game::Scoring => roles.heading.is_none() || (starts_wrongly && broken > 1),
            _ => is_stuck && broken > 1,
        }
    }

    /// Under a wrong answer, any value that was not compared may be the wrong one.
    fn agrees(&self) -> bool {
        let (table, sheets) = (self.reading.table, self.failing());
        let values =
            || self.own.iter().chain(&self.assumed).filter(|check| !self.columns(check).is_empty());
        let is_compared = |column: &ColumnId| {
            values().any(|check| check.step > 0 && self.columns(check).contains(column))
        };
        let counts_steps = |&column: &ColumnId| {
            table.steps().all(|(sheet, step)| {
                sheet
                    .value(column, step - 1)
                    .zip(sheet.value(column, step))
                    .is_none_or(|(before, after)| after == before + 1)
            })
        };
        let has_state = self.reading.knows_die() || self.reading.roles.total.is_some();
        let is_all_compared = has_state
            && table.varying.iter().all(|column| is_compared(column) || counts_steps(column));
        values().all(Check::is_hit)
            && sheets.iter().all(|sheet| sheet.last >= sheet.trial.steps)
            && (sheets[0].trial.is_right() || is_all_compared)
    }

    /// A rule is plainly missing, or the output is the same whatever the input.
    fn looks_unfinished(&self) -> bool {
        let trials = || self.reading.table.sheets.iter().map(|sheet| sheet.trial);
        let mut lines = trials().flat_map(|trial| &trial.answer).map(|line| line.1);
        let says_nothing = lines.next().is_none_or(|first| lines.all(|line| line == first));
        !self.reading.table.is_printed
            && trials().all(|trial| trial.finished)
            && (says_nothing || !self.missing.is_empty())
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

/// Claims only what the best reading and all its rivals agree on.
pub(crate) fn conclude(failing: &Trial, readings: &[Reading]) -> Verdict {
    let all: Vec<Evidence> = readings.iter().copied().map(Evidence::of).collect();
    let is_doubtful = all.iter().any(Evidence::is_doubtful);
    let mut rules = Rule::of(failing.run.problem()).map(|rule| {
        let mut states = all.iter().filter(|_| !is_doubtful).map(|evidence| evidence.state(rule));
        let agreed = states.next().filter(|&first| states.all(|state| state == first));
        JudgedRule { rule, state: agreed.unwrap_or(RuleState::Unseen) }
    });
    let Some(best) = all.first() else {
        return Verdict {
            located: Located { rules: rules.into(), ..Located::default() },
            agrees: false,
        };
    };
    let has = |rules: &[JudgedRule], state| rules.iter().any(|own| own.state == state);
    if !failing.is_right() && !has(&rules, RuleState::Wrong) && !has(&rules, RuleState::Unseen) {
        // Something is wrong that no check sees, so no rule can be cleared.
        rules.iter_mut().for_each(|own| own.state = RuleState::Unseen);
    }

    let first_wrong = best.first_wrong();
    let is_agreed = !is_doubtful
        && all[1..].iter().all(|rival| are_compatible(&rival.first_wrong(), &first_wrong));
    let is_wrong =
        |rule: &Rule| rules.contains(&JudgedRule { rule: *rule, state: RuleState::Wrong });
    let first_wrong = first_wrong
        .filter(|_| is_agreed)
        .map(|wrong| FirstWrong { rule: wrong.rule.filter(is_wrong), ..wrong });
    let (mut mistakes, ruled_out) =
        if is_doubtful { Default::default() } else { own_run::known_mistakes(&best.reading) };
    // One pasted output, or a total alone, is too little to name a mistake by.
    mistakes.retain(|_| best.reading.table.runs().count() > 1 && best.reading.matches().len() > 1);
    let is_unfinished = best.looks_unfinished()
        && first_wrong.is_none()
        && mistakes.is_empty()
        && has(&rules, RuleState::Right)
        && !has(&rules, RuleState::Wrong);
    let located = Located {
        rules: rules.into(),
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
