//! Why a line ran, and why one did not.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{Position, Record, Test};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    pub line: u32,
    /// As the program has it: `ny >= n`. A link leaves it out.
    pub text: Option<String>,
    /// With the values that it compared in place: `2 >= 2`.
    pub values: Option<String>,
    /// What a `switch` chooses by has none.
    pub result: Option<bool>,
    /// It was tested before the call that the line is in, and perhaps on other values.
    pub is_before_call: bool,
    /// The line that it kept from running.
    pub skipped_line: Option<u32>,
}

impl Record {
    fn quoted(&self, test: &Test, is_before_call: bool) -> Condition {
        let (line, marked) = &self.conditions[&test.condition];
        let filled = marked.split(['«', '»']).enumerate().map(|(index, piece)| {
            let value = test.operands.get(&(index / 2)).filter(|_| index % 2 == 1);
            value.map_or(piece, |value| value.strip_prefix('\'').unwrap_or(value))
        });
        let text = marked.replace(['«', '»'], "");
        let values = Some(filled.collect()).filter(|values| *values != text);
        Condition {
            line: *line,
            text: Some(text),
            values,
            result: test.result,
            is_before_call,
            skipped_line: None,
        }
    }

    /// Each is followed by what decided it in a call.
    fn with_reasons(&self, test: usize) -> impl Iterator<Item = &Test> {
        let reasons = self.tests[test].because.iter().rev().copied();
        [test].into_iter().chain(reasons).map(|test| &self.tests[test])
    }

    /// The stop's own conditions and those under which it ran, latest first. Of a recursion's, only the latest.
    pub(super) fn conditions_at(&self, stop: usize) -> Vec<Condition> {
        let mut seen = BTreeSet::new();
        let mut found = Vec::new();
        for call in successors(Some(stop), |&stop| self.stops[stop].caller) {
            let guards = self.stops[call].guards.iter().rev();
            let tests = guards.flat_map(|&test| self.with_reasons(test));
            let new = tests.filter(|test| seen.insert(test.condition));
            found.extend(new.map(|test| self.quoted(test, call != stop)));
        }
        found
    }

    /// What kept the lines that assign `name` from running in these stops, since one of them last did.
    pub(super) fn kept_from_writing(
        &self,
        name: &str,
        stops: Range<usize>,
    ) -> Vec<(usize, Condition)> {
        let writes = |id: &Position| self.statements[id].writes.iter().any(|own| own == name);
        let since: Vec<(usize, Position)> = stops
            .rev()
            .filter_map(|stop| Some((stop, self.stops[stop].statement?)))
            .take_while(|(_, statement)| !writes(statement))
            .collect();
        let mut found = Vec::new();
        for (&writer, skipped) in self.statements.iter().filter(|(id, _)| writes(id)) {
            // The nearest statement that governs it is the one that turned away.
            let governing = since.iter().filter(|own| self.governs(own.1, writer));
            let Some(&(stop, branch)) = governing.max_by_key(|own| (own.1, own.0)) else {
                continue;
            };
            let guards = self.stops[stop].guards.iter().rev().copied();
            let own = guards.filter(|&test| self.tests[test].statement == branch);
            let own =
                own.flat_map(|test| self.with_reasons(test)).map(|test| self.quoted(test, false));
            if found.iter().all(|(other, _)| *other != stop) {
                let skipped_line = Some(skipped.line);
                found.extend(own.map(|own| (stop, Condition { skipped_line, ..own })));
            }
        }
        found.sort_by_key(|&(stop, _)| std::cmp::Reverse(stop));
        found
    }
}
