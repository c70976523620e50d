//! Gathers what a program's runs show, and makes the finding: the most that they may claim.

use std::collections::BTreeSet;

use dice_engine::Problem;
use dice_engine::playground::mistakes;

use super::attempt::Attempt;
use super::crash;
use crate::execution::{Ending, Examination, Execution, ProgramError, SourceFacts};
use crate::finding::{
    Basis, CaseState, Finding, HostLimit, JudgedCase, MistakesFrom, NoLine, OtherProblem, Pass,
    Tally, Verdict,
};
use crate::locator::report::{JudgedRule, Located, Rule, RuleState};
use crate::output::MOST_SEARCHED_BYTES;
use crate::problems::rulebook;

/// Twice the limit that all three problems have, since this device may be slower than a judge.
const SLOW_SECONDS: f64 = 4.0;

pub(crate) struct Results {
    pub problem: Problem,
    pub basis: Basis,
    source: SourceFacts,
    /// One for each case, in order. `None` where it was not run.
    tests: Vec<Option<Attempt>>,
    /// The tests whose answer is lost among debug prints.
    buried: BTreeSet<usize>,
    /// The known mistakes that no output has ruled out.
    suspects: Vec<&'static str>,
    pub failure: Option<Attempt>,
    failure_number: Option<usize>,
    is_shrunk: bool,
    pub other_problem: Option<OtherProblem>,
    pub examination: Examination,
    pub is_examined: bool,
    pub located: Located,
    pub pass: Pass,
    /// Its indexes were checked too, and the tiny cases run.
    pub is_confirmed: bool,
}

impl Results {
    pub fn new(problem: Problem, basis: Basis, cases: usize, source: SourceFacts) -> Self {
        Self {
            problem,
            basis,
            source,
            tests: vec![None; cases],
            buried: BTreeSet::new(),
            // One run of a program is too little to name a mistake by. A pasted output gets a guess.
            suspects: if basis == Basis::OneInput { Vec::new() } else { mistakes(problem) },
            failure: None,
            failure_number: None,
            is_shrunk: false,
            other_problem: None,
            examination: Examination::default(),
            is_examined: false,
            located: Located::default(),
            pass: Pass::default(),
            is_confirmed: false,
        }
    }

    pub fn ran(&self) -> impl Iterator<Item = &Attempt> {
        self.tests.iter().flatten()
    }

    pub fn count(&self, verdict: Option<Verdict>) -> usize {
        self.ran().filter(|tried| tried.verdict == verdict).count()
    }

    /// More cases could only add to the count.
    pub fn is_settled(&self) -> bool {
        self.failure.as_ref().is_some_and(|own| !own.fails_in_form_only())
            && self.suspects.is_empty()
    }

    /// The known mistakes that print what the program does, on every case.
    pub fn printing_alike(&self) -> Vec<&'static str> {
        let ran_all = self.ran().count() == self.tests.len() && self.count(None) == 0;
        let shown = self.failure.iter().filter(|_| ran_all).flat_map(|own| &own.examined.mistakes);
        shown.copied().filter(|id| self.suspects.contains(id)).collect()
    }

    /// A print for each die is a few lines on a small case, and a flood or a long wait on 10,000 dice.
    fn is_buried(&self, tried: &Attempt) -> bool {
        let is_overwhelmed = match tried.execution.ending {
            Ending::Interrupted => tried.case.is_large(),
            Ending::Flooded => true,
            Ending::Finished => tried.execution.output.len() > MOST_SEARCHED_BYTES,
            _ => false,
        };
        is_overwhelmed && self.ran().any(|other| other.examined.comparison.has_prints)
    }

    /// A real fault comes before stray prints, and a shorter case before a longer one.
    fn is_better_failure(&self, tried: &Attempt) -> bool {
        let Some(failure) = &self.failure else { return true };
        let is_shorter = tried.case.input.len() < failure.case.input.len();
        (failure.fails_in_form_only() && !tried.fails_in_form_only())
            || (is_shorter && failure.fails_like(tried, &self.suspects))
    }

    /// A case from outside the test set goes after the last.
    pub fn add_test(&mut self, index: usize, tried: Attempt) {
        self.rule_out_by(&tried);
        if self.is_buried(&tried) {
            self.buried.insert(index);
        } else if tried.has_failed() && self.is_better_failure(&tried) {
            (self.failure, self.failure_number) = (Some(tried.clone()), Some(index + 1));
        }
        self.tests.resize(self.tests.len().max(index + 1), None);
        self.tests[index] = Some(tried);
    }

    /// Any run may rule mistakes out, in the test set or not.
    pub fn rule_out_by(&mut self, tried: &Attempt) {
        if !self.is_buried(tried) {
            self.suspects.retain(|id| !tried.examined.ruled_out.contains(id));
        }
    }

    pub fn shrink_to(&mut self, tried: Attempt) {
        (self.failure, self.is_shrunk) = (Some(tried), true);
    }

    /// A failing case that was found apart from the others.
    pub fn fail_on(&mut self, tried: Attempt) {
        self.rule_out_by(&tried);
        let is_it = |test: &Option<Attempt>| {
            test.as_ref().is_some_and(|own| own.case.input == tried.case.input)
        };
        self.failure_number = self.tests.iter().position(is_it).map(|index| index + 1);
        (self.failure, self.is_shrunk) = (Some(tried), false);
    }

    fn verdict(&self) -> Option<Verdict> {
        let has_passed = self.is_confirmed && self.ran().count() == self.tests.len();
        self.failure.as_ref().map_or(has_passed.then_some(Verdict::Passed), |own| own.verdict)
    }

    fn state_of(&self, index: usize) -> CaseState {
        match self.tests[index].as_ref().map(|tried| tried.verdict) {
            None => CaseState::NotRun,
            Some(None) => CaseState::BeyondHost,
            Some(Some(Verdict::Passed)) => CaseState::Passed,
            Some(_) if self.buried.contains(&index) => CaseState::Buried,
            Some(_) => CaseState::Failed,
        }
    }

    fn judged_case(&self) -> Option<JudgedCase> {
        let is_test_set = self.basis == Basis::TestSet;
        let shown = self.failure.as_ref().or(self.ran().next().filter(|_| !is_test_set))?;
        let Execution { ending, output, stderr, error, read_input, .. } = shown.execution.clone();
        let crash_line = self.examination.crash_line;
        Some(JudgedCase {
            input: shown.case.input.clone(),
            expected: shown.case.run.answer().to_owned(),
            output,
            stderr,
            ending,
            error: error.map(|error| ProgramError { line: error.line.or(crash_line), ..error }),
            read_input,
            number: self.failure_number.filter(|_| is_test_set),
            is_shrunk: self.is_shrunk,
            comparison: shown.examined.comparison.clone(),
        })
    }

    /// Right answers on the whole test set need every rule. Otherwise only the program's own values can tell.
    fn rules(&self) -> Vec<JudgedRule> {
        let are_answers_right = self.basis == Basis::TestSet
            && self.ran().count() == self.tests.len()
            && self.failure.as_ref().map_or(self.is_confirmed, Attempt::fails_in_form_only);
        if !are_answers_right && !self.located.rules.is_empty() {
            return self.located.rules.clone();
        }
        let is_misprinted =
            self.failure.as_ref().is_some_and(|own| !own.examined.comparison.has_prints);
        let state = |rule| match rule {
            _ if !are_answers_right => RuleState::Unseen,
            Rule::Print if is_misprinted => RuleState::Wrong,
            _ => RuleState::Right,
        };
        rulebook(self.problem).rules().map(|(rule, _)| JudgedRule::new(rule, state(rule))).into()
    }

    /// So is a program that reads its input and prints no answer yet, as the starter code does.
    pub fn is_unfinished(&self) -> bool {
        let Some(failure) = self.failure.as_ref().filter(|own| own.is(Verdict::Wrong)) else {
            return false;
        };
        let is_silent =
            |own: &Attempt| own.ended(Ending::Finished) && own.execution.output.trim().is_empty();
        let only_reads = failure.execution.read_input != Some(false) && self.ran().all(is_silent);
        self.basis != Basis::PastedOutput
            && self.located.rules.iter().all(|own| own.state != RuleState::Wrong)
            && (self.located.is_unfinished || only_reads)
    }

    fn mistakes(&self) -> (Vec<&'static str>, MistakesFrom) {
        let mut alike = self.printing_alike();
        alike.retain(|id| !self.located.ruled_out.contains(id));
        if alike.iter().any(|id| self.located.mistakes.contains(id)) {
            alike.retain(|id| self.located.mistakes.contains(id));
            return (alike, MistakesFrom::States);
        }
        let tells = |(index, test): (usize, &Option<Attempt>)| {
            !self.buried.contains(&index)
                && test.as_ref().is_some_and(|own| own.has_failed() && own.examined.is_distinctive)
        };
        let do_outputs_tell = self.tests.iter().enumerate().any(tells) && !self.is_unfinished();
        (if do_outputs_tell { alike } else { Vec::new() }, MistakesFrom::Outputs)
    }

    fn no_line(&self) -> Option<NoLine> {
        let Self { examination, located, .. } = self;
        let failure = self.failure.as_ref().filter(|_| self.is_examined)?;
        let has_line = examination.bad_index.is_some()
            || examination.missing_return_line.is_some()
            || located.wrong_value().is_some();
        if !failure.is(Verdict::Wrong)
            || !failure.may_have_wrong_step()
            || has_line
            || self.is_unfinished()
        {
            return None;
        }
        match examination.untraced {
            Some(reason) => Some(reason),
            None if !examination.is_traceable => Some(NoLine::Untraceable),
            None if located.unreadable_trace.is_some() => Some(NoLine::Unreadable),
            None => (located.matches.is_empty() && !located.rules.is_empty())
                .then_some(NoLine::Unmatched),
        }
    }

    fn pass(&self) -> Pass {
        let passed =
            self.ran().filter(|own| own.is(Verdict::Passed) && self.basis == Basis::TestSet);
        let slowest = passed.filter_map(|own| own.execution.seconds).fold(0.0, f64::max);
        Pass {
            refused_lines: self.source.refused_lines.clone(),
            slow_seconds: (slowest > SLOW_SECONDS).then(|| slowest.round()),
            ..self.pass.clone()
        }
    }

    pub fn finding(&self) -> Finding {
        let (verdict, case, is_unfinished) =
            (self.verdict(), self.judged_case(), self.is_unfinished());
        let (mistakes, mistakes_from) = self.mistakes();
        let ignores_input =
            |own: &JudgedCase| own.read_input == Some(false) && !own.output.trim().is_empty();
        let skipped = self.ran().find(|own| own.verdict.is_none());
        let stray = self.failure.as_ref().and_then(|own| own.bad_index.clone());
        let file_lines =
            self.ran().flat_map(|own| own.execution.file_lines.iter().flatten().copied());
        Finding {
            problem: self.problem,
            basis: self.basis,
            verdict,
            tally: Tally {
                all: self.tests.len(),
                passed: self.count(Some(Verdict::Passed)),
                not_run: self.tests.len() - self.ran().count(),
                beyond_host: self.count(None),
                buried: self.buried.len(),
            },
            cases: (0..self.tests.len()).map(|index| self.state_of(index)).collect(),
            held_input_line: self
                .source
                .held_input_line
                .filter(|_| case.as_ref().is_some_and(ignores_input)),
            case,
            rules: self.rules(),
            is_unfinished,
            first_wrong: self.located.first_wrong.clone().filter(|_| !is_unfinished),
            conditions: None,
            crash_shape: self.failure.as_ref().and_then(|own| crash::shape(own, self.ran())),
            recursion: self.failure.as_ref().and_then(crash::recursion),
            matches: self.located.matches.clone(),
            states: self.located.states.clone(),
            mistakes,
            mistakes_from,
            no_line: self.no_line(),
            host_limit: skipped.map(|own| HostLimit::of(own.execution.error.as_ref())),
            other_problem: self.other_problem,
            bad_index: stray.or(self.examination.bad_index.clone()),
            missing_return_line: self.examination.missing_return_line,
            file_lines: BTreeSet::from_iter(file_lines).into_iter().collect(),
            pass: (verdict == Some(Verdict::Passed)).then(|| self.pass()),
        }
    }
}
