//! A rolling die: which column holds which face, and what the faces do in a step.

use std::collections::BTreeSet;

use dice_engine::{Direction, Face, Motion};

use super::labelling::{FACES, Labelling};
use crate::locator::check::{Check, Series};
use crate::locator::reading::Reading;
use crate::locator::report::Rule;
use crate::locator::score::chance;
use crate::locator::table::{ColumnId, Sheet, Table};

#[derive(Clone, Copy)]
pub(crate) struct OwnDie {
    pub faces: Labelling,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// 14499's values, which roll from column to column.
    Values,
    /// Six names for the faces, from `base` on, of which opposite ones add up alike. A program may
    /// keep one of each pair. In 23288 they are the values; in 14499 they index an array of `values`.
    Labels { base: i64, values: Option<usize> },
}

pub(crate) fn opposite(face: Face) -> Face {
    FACES[face as usize ^ 1]
}

impl OwnDie {
    pub fn columns(self) -> Vec<ColumnId> {
        let mut columns: Vec<ColumnId> = self.faces.into_iter().flatten().collect();
        columns.sort_unstable();
        columns
    }

    pub fn face_in(self, column: ColumnId) -> Option<Face> {
        FACES.into_iter().find(|&face| self.faces[face as usize] == Some(column))
    }

    pub fn unusual(self, table: &Table) -> usize {
        let is_usual = matches!(self.form, Form::Values | Form::Labels { base: 1, values: None });
        usize::from(!is_usual) + self.families(table).saturating_sub(1)
    }

    /// How many arrays or objects its faces are spread over. Plain variables count as one.
    pub fn families(self, table: &Table) -> usize {
        self.columns().iter().map(|&own| table.family(own)).collect::<BTreeSet<_>>().len()
    }

    /// The same columns with the four sides named otherwise: as in a mirror, or a quarter turn round.
    pub fn images(self) -> impl Iterator<Item = Self> {
        let [top, bottom, north, south, east, west] = self.faces;
        let sides = [
            [south, north, east, west],
            [north, south, west, east],
            [east, west, south, north],
            [west, east, north, south],
            [east, west, north, south],
            [west, east, south, north],
        ];
        sides.into_iter().map(move |[a, b, c, d]| Self { faces: [top, bottom, a, b, c, d], ..self })
    }

    pub fn is_indexed(self) -> bool {
        matches!(self.form, Form::Labels { values: Some(_), .. })
    }

    /// Six faces, or one of each pair.
    pub fn is_whole(self) -> bool {
        FACES.iter().all(|&face| self.has(face)) && [3, 6].contains(&self.columns().len())
    }

    fn has(self, face: Face) -> bool {
        let is_implied = matches!(self.form, Form::Labels { .. })
            && self.faces[opposite(face) as usize].is_some();
        self.faces[face as usize].is_some() || is_implied
    }

    /// What rolls from face to face: a value, or a label.
    fn rolling(self, sheet: &Sheet, step: usize, face: Face) -> Option<i64> {
        match (self.faces[face as usize], self.form) {
            (Some(column), _) => sheet.value(column, step),
            (None, Form::Labels { base, .. }) => {
                Some(2 * base + 5 - sheet.value(self.faces[opposite(face) as usize]?, step)?)
            }
            _ => None,
        }
    }

    /// Where the values stay still, the column of a face's value.
    pub fn value_column(
        self,
        table: &Table,
        sheet: &Sheet,
        step: usize,
        face: Face,
    ) -> Option<ColumnId> {
        let Form::Labels { base, values: Some(array) } = self.form else { return None };
        // Labels from 1 index an array of just six as `values[label - 1]`.
        let shift = if table.columns.item(array, &[6]).is_none() { base } else { 0 };
        table.columns.item(array, &[self.rolling(sheet, step, face)? - shift])
    }

    pub fn face(self, table: &Table, sheet: &Sheet, step: usize, face: Face) -> Option<i64> {
        match self.form {
            Form::Labels { base, values: None } => {
                Some(self.rolling(sheet, step, face)? + 1 - base)
            }
            Form::Labels { .. } => sheet.value(self.value_column(table, sheet, step, face)?, step),
            _ => self.rolling(sheet, step, face),
        }
    }

    /// A true face's value as its column would hold it.
    pub fn encode(self, value: i64) -> Option<i64> {
        match self.form {
            Form::Labels { base, values } => values.is_none().then_some(value - 1 + base),
            _ => Some(value),
        }
    }
}

pub(crate) fn true_face(sheet: &Sheet, step: usize, face: Face) -> i64 {
    let die = sheet.trial.truth[step].die;
    [die.top, die.bottom, die.north, die.south, die.east, die.west][face as usize].into()
}

/// The face whose value `face` takes.
pub(crate) fn source(way: Option<Direction>, face: Face) -> Face {
    way.map_or(face, |way| Motion::from(way).sources()[face as usize])
}

impl<'t> Reading<'t> {
    pub fn face(&self, sheet: &Sheet, step: usize, face: Face) -> Option<i64> {
        match self.roles.die {
            Some(die) => die.face(self.table, sheet, step, face),
            None => Some(true_face(sheet, step, face)),
        }
    }

    /// Whether `face` and `way` rest on the program's own values alone.
    pub fn knows_die(&self) -> bool {
        self.knows_way() && self.roles.die.is_some()
    }

    pub fn starting_face(&self, die: OwnDie, face: Face) -> Series<'t> {
        let checks = self.table.sheets.iter().filter_map(|sheet| {
            let expected = die.encode(true_face(sheet, 0, face))?;
            let check = Check::value(sheet, 0, (die.faces[face as usize]?, face.into()), expected)?;
            Some(Check { idle: Some(0), ..check.of(Rule::Roll) })
        });
        Series::new(chance::FACE, checks).assumed_unless(self.knows_way())
    }

    fn roll_check(
        &self,
        die: OwnDie,
        sheet: &'t Sheet,
        step: usize,
        face: Face,
    ) -> Option<Check<'t>> {
        let way = self.way(sheet, step)?;
        let from = source(way, face);
        let assumed = || die.encode(true_face(sheet, step - 1, from)).filter(|_| step == 1);
        let rolled = die.rolling(sheet, step - 1, from).or_else(assumed)?;
        let check = Check::value(sheet, step, (die.faces[face as usize]?, face.into()), rolled)?;
        Some(Check { branch: way.map(Into::into), ..check.of(Rule::Roll) })
    }

    pub fn roll_checks(&self, die: OwnDie, face: Face) -> impl Iterator<Item = Check<'t>> {
        self.table.steps().filter_map(move |(sheet, step)| self.roll_check(die, sheet, step, face))
    }

    pub fn rolls(&self, die: OwnDie, face: Face) -> Series<'t> {
        Series::new(chance::FACE, self.roll_checks(die, face)).assumed_unless(self.knows_die())
    }
}

/// What labels may count from: 1, or 0 where none starts as 6.
pub(crate) fn bases(table: &Table, faces: Labelling) -> impl Iterator<Item = i64> + use<> {
    let starts_as_6 = |&column: &ColumnId| table.sheets[0].values(column).next() == Some(6);
    let has_6 = faces.iter().flatten().any(starts_as_6);
    [1, 0].into_iter().filter(move |&base| base == 1 || !has_6)
}
