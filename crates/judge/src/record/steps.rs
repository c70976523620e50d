//! Ties a record's stops to the steps of the true run, and finds the stop to open at.

use std::ops::Range;

use serde::Deserialize;
use tsify::Tsify;

use super::Record;
use super::conditions::Condition;

/// A finding quotes no more.
const MOST_QUOTED: usize = 4;

/// Where the locator found a step complete.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct StepEnd {
    pub step: usize,
    pub tower: Option<u8>,
    /// The mark at which it was, counted from 0.
    pub mark: usize,
    pub row: Option<i64>,
}

/// What a finding says of the run's first wrong step.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct WrongStep {
    pub step: usize,
    #[serde(default)]
    pub tower: Option<u8>,
    #[serde(default)]
    pub variable: Option<String>,
    #[serde(default)]
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Clues {
    pub ends: Vec<StepEnd>,
    /// The variable that holds the die's row.
    pub row_variable: Option<String>,
    pub wrong: Option<WrongStep>,
    pub crash_line: Option<u32>,
    pub is_endless: bool,
}

/// The stop that shows a failure, and the conditions that led there.
pub(super) type Opening = (usize, Vec<Condition>);

impl Record {
    fn stops_until(&self, mark: usize) -> usize {
        self.stops.partition_point(|stop| stop.marks <= mark)
    }

    /// The step that a stop is part of. What follows the last step counts as part of it.
    pub(super) fn step_of(&self, stop: usize, clues: &Clues) -> Option<(usize, Option<u8>)> {
        let later = clues.ends.iter().filter(|end| end.mark >= self.stops[stop].marks);
        let Some(end) = later.min_by_key(|end| end.mark) else {
            let last = clues.ends.iter().max_by_key(|end| end.mark)?;
            let is_broken = clues.crash_line.is_some() || clues.is_endless;
            let is_next = |wrong: &WrongStep| is_broken && wrong.step == last.step + 1;
            return Some((
                last.step + usize::from(clues.wrong.as_ref().is_some_and(is_next)),
                last.tower,
            ));
        };
        // One loop may build all six towers at once.
        let is_shared = clues.ends.iter().any(|own| own.mark == end.mark && own.tower != end.tower);
        Some((end.step, end.tower.filter(|_| !is_shared)))
    }

    /// `None` where the record ends before the step does, or the step was not found.
    pub(super) fn stops_of(
        &self,
        step: usize,
        tower: Option<u8>,
        clues: &Clues,
    ) -> Option<Range<usize>> {
        let end = clues.ends.iter().find(|end| (end.step, end.tower) == (step, tower))?;
        let before = clues.ends.iter().map(|own| own.mark).filter(|&mark| mark < end.mark).max();
        let stops = before.map_or(0, |mark| self.stops_until(mark))..self.stops_until(end.mark);
        (stops.end > 0 && (stops.end < self.stops.len() || !self.is_cut)).then_some(stops)
    }

    /// 1 where the program's row is one more than the map's own.
    pub(super) fn origin(&self, clues: &Clues) -> Option<usize> {
        let end = clues.ends.first()?;
        let stop = self.stops_until(end.mark).checked_sub(1)?;
        let paths = self.paths_named(clues.row_variable.as_ref()?);
        let row: i64 = paths.iter().find_map(|&path| self.held(path, stop)?.1.parse().ok())?;
        Some(usize::from(row - end.row? == 1))
    }

    fn with_conditions(&self, stop: usize) -> Opening {
        (stop, self.conditions_at(stop))
    }

    fn at_wrong_value(&self, wrong: &WrongStep, clues: &Clues) -> Option<Opening> {
        let variable = wrong.variable.as_ref()?;
        let stops = self.stops_of(wrong.step, wrong.tower, clues)?;
        // The head of the next round may hold the step's last change, as in `for (…; …; x += dx)`.
        let last = stops.end.min(self.stops.len() - 1);
        let paths = variable.split(", ").flat_map(|name| self.paths_named(name));
        let changes = paths.flat_map(|path| &self.paths[path].changes);
        let changed = changes.filter(|own| own.1 != "-").filter_map(|own| own.0.checked_sub(1));
        let changed = changed.filter(|stop| (stops.start..=last).contains(stop)).max();
        let is_named = |stop: &usize| Some(self.stops[*stop].line) == wrong.line;
        let written = (stops.start..=changed.unwrap_or(stops.end - 1)).rfind(is_named);
        match (written, changed) {
            (Some(stop), _) => return Some(self.with_conditions(stop)),
            // The finding blames no line, so it has none to explain.
            (None, Some(stop)) => return Some((stop, Vec::new())),
            (None, None) => {}
        }
        let name = variable.rsplit('.').next()?.split('[').next()?;
        let (turns, conditions): (Vec<usize>, _) =
            self.kept_from_writing(name, stops.clone()).into_iter().unzip();
        Some((turns.first().copied().unwrap_or(stops.end - 1), conditions))
    }

    fn at_crash(&self, clues: &Clues) -> Option<Opening> {
        let stop = self.stops.iter().rposition(|stop| Some(stop.line) == clues.crash_line)?;
        // A record that was cut does not get as far as the crash.
        let is_told = !self.is_cut && clues.wrong.iter().all(|wrong| wrong.variable.is_none());
        Some(if is_told { self.with_conditions(stop) } else { (stop, Vec::new()) })
    }

    /// The head of the outermost loop that still goes round in the record's second half.
    fn at_endless_loop(&self) -> Option<Opening> {
        let late = (self.stops.len() / 2..self.stops.len() - 1).rev();
        let stop = late.min_by_key(|&stop| (self.stops[stop].depth, self.stops[stop].statement))?;
        Some((stop, Vec::new()))
    }

    /// A wrong value comes before the crash that it leads to.
    pub(super) fn opening(&self, clues: &Clues) -> Option<Opening> {
        let wrong = clues.wrong.as_ref();
        let at_step = |wrong: &WrongStep| self.stops_of(wrong.step, wrong.tower, clues);
        let (stop, mut conditions) = wrong
            .and_then(|wrong| self.at_wrong_value(wrong, clues))
            .or_else(|| self.at_crash(clues))
            .or_else(|| self.at_endless_loop().filter(|_| clues.is_endless))
            .or_else(|| Some((at_step(wrong?)?.end - 1, Vec::new())))?;
        let has_own = conditions.iter().any(|own| !own.is_before_call);
        conditions.retain(|own| !has_own || !own.is_before_call);
        conditions.truncate(MOST_QUOTED);
        Some((stop, conditions))
    }
}
