//! From a record's events to its stops.

use std::collections::BTreeMap;

use super::{Path, Position, Record, Statement, Stop, Test};

#[derive(Default)]
struct Reader {
    record: Record,
    /// By the tracer's id, and by scope, name and parts.
    by_id: Vec<usize>,
    by_name: BTreeMap<String, usize>,
    operands: BTreeMap<u64, BTreeMap<usize, String>>,
    /// The guards of a call that has just returned.
    returned: Vec<usize>,
    marks: usize,
    /// The stop under way. There is none before `main`, or after it.
    current: Option<usize>,
    has_acted: bool,
}

impl Record {
    /// The error names the line that breaks the protocol.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let mut reader = Reader::default();
        // A crash may cut the last line short.
        let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        for (index, line) in lines.enumerate() {
            let is_read = if index == 0 { line == "record 1" } else { reader.read(line).is_some() };
            if !is_read {
                return Err(format!("line {}: {line:.60}", index + 1));
            }
        }
        Ok(reader.record)
    }

    pub(super) fn governs(&self, statement: Position, other: Position) -> bool {
        statement < other && other < self.statements[&statement].reach
    }
}

impl Reader {
    fn read(&mut self, line: &str) -> Option<()> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["statement", id, line, reach, ref writes @ ..] => {
                let (line, reach) = (line.parse().ok()?, reach.parse().ok()?);
                let writes = writes.iter().map(|&name| name.to_owned()).collect();
                self.record.statements.insert(id.parse().ok()?, Statement { line, reach, writes });
            }
            ["condition", id, line, ref text @ ..] => {
                let condition = (line.parse().ok()?, text.join(" "));
                self.record.conditions.insert(id.parse().ok()?, condition);
            }
            ["path", id, scope, ref labels @ ..] if id.parse() == Ok(self.by_id.len()) => {
                let path = self.path(scope, labels)?;
                self.by_id.push(path);
            }
            ["set", id, ref value @ .., line] => {
                let path = *self.by_id.get(id.parse::<usize>().ok()?)?;
                self.set(path, value.join(" "), line.parse().ok()?);
            }
            ["at", id] => self.reach(id.parse().ok()?)?,
            ["in", id] => {
                let depth = self.current().map_or(0, |stop| stop.depth) + 1;
                self.begin(
                    id.parse().ok()?,
                    Stop { depth, caller: self.current, ..Stop::default() },
                )?;
            }
            ["out"] => self.leave()?,
            ["operand", id, place, ref value @ ..] => {
                let id = id.parse().ok()?;
                self.operands.entry(id).or_default().insert(place.parse().ok()?, value.join(" "));
                // A `switch` has one operand, and no result.
                let (_, text) = self.record.conditions.get(&id)?;
                if text.matches('«').count() == 1 {
                    self.test(id, None)?;
                }
            }
            ["test", id, result] => self.test(id.parse().ok()?, Some(result.parse().ok()?))?,
            [kind @ ("enter" | "round" | "leave" | "call" | "return"), _] => {
                self.marks += 1;
                if let (Some(head), "round") = (self.current, kind) {
                    self.record.stops[head].marks = self.marks;
                }
            }
            ["end"] => {}
            ["cut"] => self.record.is_cut = true,
            _ => return None,
        }
        Some(())
    }

    fn current(&self) -> Option<&Stop> {
        self.current.map(|index| &self.record.stops[index])
    }

    fn path(&mut self, scope: &str, labels: &[&str]) -> Option<usize> {
        let name = format!("{scope} {}", labels.join(" "));
        if let Some(&known) = self.by_name.get(&name) {
            return Some(known);
        }
        let (&label, outer) = labels.split_last()?;
        let whole = self.path(scope, outer);
        let path = self.record.paths.len();
        self.record.paths.push(Path { label: label.to_owned(), ..Path::default() });
        let depth = scope.split_once(':').and_then(|(depth, _)| depth.parse().ok());
        match whole {
            Some(whole) => self.record.paths[whole].parts.push(path),
            None => self.record.variables.push((path, depth)),
        }
        self.by_name.insert(name, path);
        Some(path)
    }

    fn set(&mut self, path: usize, value: String, line: u32) {
        let stops = &mut self.record.stops;
        let is_before_main = stops.last().is_none_or(|last| last.statement.is_none());
        if is_before_main && line > 0 && stops.last().is_none_or(|last| last.line != line) {
            stops.push(Stop { line, ..Stop::default() });
        }
        // Stops count from 1 here. No statement wrote the 0 of a global `int x;`.
        let time = match self.current {
            None if is_before_main && line == 0 => 0,
            None if !is_before_main => stops.len() + 1,
            _ => stops.len(),
        };
        self.has_acted |= value != "-";
        self.record.paths[path].changes.push((time, value));
    }

    fn begin(&mut self, statement: Position, stop: Stop) -> Option<()> {
        let line = self.record.statements.get(&statement)?.line;
        self.current = Some(self.record.stops.len());
        self.record.stops.push(Stop {
            line,
            statement: Some(statement),
            marks: self.marks,
            ..stop
        });
        self.returned.clear();
        self.has_acted = false;
        Some(())
    }

    fn reach(&mut self, statement: Position) -> Option<()> {
        let mut stop = self.current().cloned().unwrap_or_default();
        // A loop is reached, and then its head is.
        if stop.statement == Some(statement) && !self.has_acted {
            return Some(());
        }
        let record = &self.record;
        stop.guards.retain(|&test| record.governs(record.tests[test].statement, statement));
        self.begin(statement, stop)
    }

    /// The caller's statement gets a second stop, for what it does with the result.
    fn leave(&mut self) -> Option<()> {
        let Stop { caller, guards, .. } = self.current()?.clone();
        self.current = None;
        if let Some(stop) = caller.map(|caller| self.record.stops[caller].clone()) {
            self.begin(stop.statement?, stop)?;
            self.returned = guards;
        }
        Some(())
    }

    fn test(&mut self, condition: u64, result: Option<bool>) -> Option<()> {
        self.record.conditions.get(&condition)?;
        let operands = self.operands.remove(&condition).unwrap_or_default();
        let (stops, tests) = (&mut self.record.stops, &mut self.record.tests);
        let Some(stop) = self.current.map(|index| &mut stops[index]) else { return Some(()) };
        let statement = stop.statement?;
        // Of `a or b or c`, all are told where it is false, and only the last where it is true.
        stop.guards.retain(|&test| {
            let earlier = &tests[test];
            earlier.statement != statement
                || (earlier.result == result && earlier.condition != condition)
        });
        stop.guards.push(tests.len());
        let returned = std::mem::take(&mut self.returned);
        let because = if operands.is_empty() { returned } else { Vec::new() };
        tests.push(Test { statement, condition, operands, result, because });
        self.has_acted = true;
        Some(())
    }
}
