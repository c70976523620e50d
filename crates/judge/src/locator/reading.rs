//! Searches for the best readings of a program's values, one role after another.

use dice_engine::Direction;

use super::check::{Basis, Check, Series};
use super::report::{Match, Role};
use super::roles::die::OwnDie;
use super::roles::map::OwnMap;
use super::roles::position::Position;
use super::score::{ACCEPTED, HOPELESS, MARGIN, ROLE, UNUSUAL, best_few, chance, score};
use super::table::{ColumnId, Ending, GLOBAL, Sheet, Table};
use crate::problems::scoring::heading::Heading;
use crate::problems::stacking::tower::OwnFace;

/// Which columns of a table play which role, and how they are decoded.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'t> {
    pub table: &'t Table<'t>,
    /// What its checks have earned so far.
    evidence: f64,
    pub roles: Roles,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Roles {
    pub position: Option<Position>,
    pub heading: Option<Heading>,
    pub map: Option<OwnMap>,
    pub die: Option<OwnDie>,
    pub bottom: Option<OwnFace>,
    pub top: Option<OwnFace>,
    pub first_bottom: Option<OwnFace>,
    pub total: Option<ColumnId>,
    /// What one step adds to the total.
    pub score: Option<ColumnId>,
}

/// All that a role supplies: ways to fill it, and the checks that it makes possible.
pub(crate) struct Stage {
    pub candidates: fn(&Reading) -> Vec<Roles>,
    pub series: for<'t> fn(&Reading<'t>) -> Vec<Series<'t>>,
    /// So many readings go on. One that is behind may yet win by a later role.
    pub beam: usize,
}

impl<'t> Reading<'t> {
    pub fn with(&self, roles: Roles) -> Self {
        Self { roles, ..*self }
    }

    /// The same roles, in another program's table of the same columns.
    pub fn in_table<'u>(&self, table: &'u Table<'u>) -> Reading<'u> {
        Reading { table, evidence: self.evidence, roles: self.roles }
    }

    /// The `count` candidates whose checks of one stage score best.
    pub fn shortlist(
        &self,
        stage: &Stage,
        count: usize,
        candidates: impl IntoIterator<Item = Roles>,
    ) -> Vec<Roles> {
        best_few(candidates.into_iter().filter(Roles::are_apart), count, |&roles| {
            self.with(roles).earned_in(stage) - self.with(roles).cost()
        })
    }

    /// The way that the die should roll in a step. `Some(None)` where it stays.
    pub fn way(&self, sheet: &Sheet, step: usize) -> Option<Option<Direction>> {
        self.table.rulebook.way(self, sheet, step)
    }

    pub fn is_index(&self, column: ColumnId) -> bool {
        let Roles { die, bottom, top, .. } = self.roles;
        die.is_some_and(|die| die.is_indexed() && die.columns().contains(&column))
            || [bottom, top]
                .into_iter()
                .flatten()
                .any(|face| face.is_place() && face.column == column)
    }

    pub fn series(&self) -> Vec<Series<'t>> {
        self.table.rulebook.stages().iter().flat_map(|stage| (stage.series)(self)).collect()
    }

    fn earned_in(&self, stage: &Stage) -> f64 {
        let mut series = (stage.series)(self);
        // A trace holds every variable, so an empty role earns nothing by leaning on the true run.
        series.retain(|own| own.basis != Basis::Assumed);
        score(&series)
    }

    /// The `n` of `opposite(n)` holds a bottom too, but says less to its author than the loop's own variable.
    fn is_in_helper(&self, column: ColumnId) -> bool {
        let scope = |column| self.table.columns.scope(column);
        scope(column) != GLOBAL
            && self.roles.total.is_some_and(|total| scope(total) != scope(column))
    }

    fn cost(&self) -> f64 {
        let Roles { heading, die, bottom, top, first_bottom, .. } = self.roles;
        let roles = self.roles.columns().len() + usize::from(first_bottom.is_some());
        let ends = [bottom, top].into_iter().flatten();
        let in_helpers = ends.filter(|end| self.is_in_helper(end.column)).count();
        let unusual = heading.map_or(0, Heading::unusual)
            + die.map_or(0, |die| die.unusual(self.table))
            + top.map_or(0, OwnFace::unusual)
            + in_helpers;
        ROLE * roles as f64 + UNUSUAL * unusual as f64
    }

    fn score(&self) -> f64 {
        self.evidence - self.cost()
    }

    pub fn matches(&self) -> Vec<Match> {
        let sheet = &self.table.sheets[0];
        let named = |(role, columns): (Role, Vec<ColumnId>)| {
            let name = |column| match role {
                Role::Map => self.table.columns.array_name(column).to_owned(),
                _ => self.table.name(sheet, self.origin(column)),
            };
            let is_index = self.is_index(columns[0]);
            let die = self.roles.die.filter(|_| role == Role::Die);
            let faces = die.map(|die| columns.iter().filter_map(|&own| die.face_in(own)).collect());
            Match { role, is_index, faces, variables: columns.into_iter().map(name).collect() }
        };
        self.roles.columns().into_iter().map(named).collect()
    }
}

impl Roles {
    pub fn face_columns(&self) -> Vec<ColumnId> {
        self.die.map_or(Vec::new(), OwnDie::columns)
    }

    fn columns(&self) -> Vec<(Role, Vec<ColumnId>)> {
        let all = [
            (Role::Position, self.position.map(|own| vec![own.row, own.column])),
            (Role::Die, self.die.map(OwnDie::columns)),
            (Role::Bottom, self.bottom.map(|own| vec![own.column])),
            (Role::Top, self.top.map(|own| vec![own.column])),
            (Role::Map, self.map.map(|own| vec![own.first])),
            (Role::Score, self.score.map(|column| vec![column])),
            (Role::Total, self.total.map(|column| vec![column])),
            (Role::Heading, self.heading.map(Heading::columns)),
        ];
        all.into_iter().filter_map(|(role, columns)| Some((role, columns?))).collect()
    }

    /// No column plays two parts.
    fn are_apart(&self) -> bool {
        let columns: Vec<ColumnId> = self.columns().into_iter().flat_map(|role| role.1).collect();
        columns.iter().enumerate().all(|(place, column)| !columns[..place].contains(column))
    }
}

/// The loop that takes the steps has a round for each, and perhaps one more that only ends it.
fn round_counts<'t>(table: &'t Table) -> Series<'t> {
    let left =
        table.sheets.iter().filter(|sheet| sheet.ending == Ending::Left && sheet.trial.is_whole());
    let is_full = |last: usize, steps: usize| last == steps || last == steps + 1;
    Series::clue(
        chance::EVEN,
        left.map(|sheet| Check::that(sheet, 0, is_full(sheet.last, sheet.trial.steps))),
    )
}

/// The best reading, then its rivals. None where none is good enough.
pub(crate) fn best<'t>(tables: &'t [Table<'t>]) -> Vec<Reading<'t>> {
    let Some(first) = tables.first() else { return Vec::new() };
    let start =
        |table| Reading { table, evidence: score(&[round_counts(table)]), roles: Roles::default() };
    let mut readings: Vec<Reading> = tables.iter().map(start).collect();
    for stage in first.rulebook.stages() {
        let extended = readings.iter().flat_map(|reading| {
            // A role may also stay empty.
            [reading.roles]
                .into_iter()
                .chain((stage.candidates)(reading))
                .filter(Roles::are_apart)
                .map(|roles| {
                    let evidence = reading.evidence + reading.with(roles).earned_in(stage);
                    Reading { evidence, roles, ..*reading }
                })
        });
        readings = best_few(extended, stage.beam, Reading::score);
        let least = readings[0].score() - HOPELESS;
        readings.retain(|reading| reading.score() >= least);
    }
    let least = readings[0].score() - MARGIN;
    let is_accepted = !readings[0].roles.columns().is_empty() && readings[0].score() >= ACCEPTED;
    readings.retain(|reading| is_accepted && reading.score() >= least);
    readings
}
