//! A miss in the program's own terms: its variable, its values and its line.

use dice_engine::playground::Observed;

use super::evidence::{Evidence, of_rule};
use crate::locator::check::{Check, Subject};
use crate::locator::report::{Headings, Rule, WrongValue};
use crate::locator::roles::position::DIRECTIONS;

impl Evidence<'_> {
    pub fn wrong_value(&self, check: &Check, observed: Observed) -> WrongValue {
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
        let name = |&column| table.name(sheet, self.reading.origin(column));
        let is_coordinate = matches!(observed, Observed::Row | Observed::Column);
        let position = self.reading.roles.position.filter(|_| is_coordinate);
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
            line: self.line_to_blame(check),
            is_index: self.reading.is_index(columns[0]),
            is_unchanged: step > 0 && held(step) == held(step - 1),
            map_offset: position
                .map(|position| table.rulebook.first_coordinate() - position.base)
                .filter(|&offset| offset != 0),
            is_start_or_rolls: None,
        }
    }

    pub fn line(&self, check: &Check) -> Option<u32> {
        let mut columns = self.columns(check).into_iter().map(|column| self.reading.origin(column));
        columns.find_map(|column| check.sheet.line(column, check.step))
    }

    fn line_to_blame(&self, check: &Check) -> Option<u32> {
        let line = self.line(check)?;
        // Where the copy comes before the roll, the roll's line last wrote the face, and is right.
        let mut rolls = of_rule(&self.own, Rule::Roll).filter(|own| own.step > 0 && own.is_hit());
        let only_passes_on =
            check.rule == Some(Rule::Copy) && rolls.any(|roll| self.line(roll) == Some(line));
        // A cell that was never read, or a sum without its first die, has the 0 of its declaration.
        let is_before_loop =
            check.step == check.sheet.first && (check.step > 0 || check.rule.is_none());
        let is_unread = is_before_loop && check.found == 0;
        (!only_passes_on && !is_unread).then_some(line)
    }
}
