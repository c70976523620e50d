//! When a reading is more likely wrong than the program. Nothing is claimed on such a reading.

use super::evidence::{Evidence, of_rule};
use crate::reading::Reading;
use crate::report::{Quantity, Rule};
use crate::score::{Check, FEW_STEPS, Subject};
use crate::table::{Ending, Sheet};
use crate::trial::Game;

/// The rules that carry state from step to step.
const STEERING: [Rule; 3] = [Rule::Move, Rule::Roll, Rule::Turn];

impl Evidence<'_> {
    pub fn is_doubtful(&self) -> bool {
        let table = self.reading.table;
        let is_thin = table.runs().count() > 1 && table.steps().count() < FEW_STEPS;
        let doubts_roles = match table.game {
            Game::Copying => self.doubts_copying(),
            Game::Scoring => self.doubts_scoring(),
            Game::Stacking => self.doubts_stacking(),
        };
        doubts_roles || self.is_out_of_step() || (is_thin && self.count_missed(&STEERING) > 1)
    }

    fn count_missed(&self, rules: &[Rule]) -> usize {
        let is_missed = |rule: &&Rule| {
            of_rule(&self.own, **rule).any(|check| !check.is_hit()) && !self.missing.contains(rule)
        };
        rules.iter().filter(is_missed).count()
    }

    /// Whether over a third of a rule's checks miss.
    fn is_often_missed(&self, rule: Rule) -> bool {
        let checks = || of_rule(&self.own, rule).filter(|check| check.step > 0);
        3 * checks().filter(|check| !check.is_hit()).count() > checks().count()
    }

    /// Where a round takes several commands, or a bounce takes a round, every move seems wrong.
    fn is_out_of_step(&self) -> bool {
        let has_other_length = |sheet: &Sheet| {
            sheet.ending == Ending::Left
                && sheet.trial.is_whole()
                && sheet.last.abs_diff(sheet.trial.steps) > 1
        };
        of_rule(&self.faults, Rule::Move).any(|own| own.step > 0 && has_other_length(own.sheet))
    }

    fn doubts_copying(&self) -> bool {
        let Reading { table, roles, .. } = self.reading;
        // `sx`, which only holds the start, may pass for an `x` that never moves.
        let is_stuck = roles.position.is_some_and(|position| position.is_stuck);
        // Where the input was read wrongly, only the map at the start can show it.
        let is_misread = if table.holds_input {
            self.reading.has_other_commands()
        } else {
            self.first_miss().is_some_and(|miss| miss.step > 0)
        };
        // Two rings with a moving `top` index fit a die in part, with that index as one of its faces.
        let is_scattered = roles.die.is_some_and(|die| die.families(table) > 2);
        is_misread
            || (is_scattered && self.fails_in_steps(Rule::Roll))
            || (is_stuck && self.count_missed(&STEERING) > 1)
    }

    /// A column that is taken for the wrong thing breaks several rules at once.
    fn doubts_scoring(&self) -> bool {
        let is_of_position = |check: &Check| {
            matches!(check.subject, Subject::Value(_, Quantity::Row | Quantity::Column))
        };
        let mut wrong_starts = self.faults.iter().filter(|own| own.step == 0);
        let missed = self.count_missed(&STEERING);
        let spoils_more = |start: &Check| {
            let spoils_rolls = start.rule == Some(Rule::Roll) && self.fails_in_steps(Rule::Roll);
            spoils_rolls || (missed > 1 && !is_of_position(start))
        };
        self.reading.roles.heading.is_none()
            || wrong_starts.any(spoils_more)
            || STEERING.into_iter().all(|rule| self.fails_in_steps(rule))
            || (missed == STEERING.len() && self.is_often_missed(Rule::Move))
    }

    /// A broken chain of faces is believed only if a sum bears it out, and a constant only beside a top.
    fn doubts_stacking(&self) -> bool {
        let Reading { table, roles, .. } = self.reading;
        let has_no_sum = roles.total.is_none() && roles.score.is_none();
        let is_lone_constant =
            roles.top.is_none() && roles.bottom.is_some_and(|own| !table.varies(own.column));
        (self.is_often_missed(Rule::Tower) || self.is_often_missed(Rule::Opposite))
            && (has_no_sum || is_lone_constant)
    }
}
