//! A rolling die: which column holds which face, and what the faces do in a step.

use std::collections::BTreeSet;

use dice_engine::{Direction, Face, Motion};

use super::labelling::{FACES, Labelling, labellings};
use crate::reading::{Reading, Roles, Stage};
use crate::report::Rule;
use crate::score::{Check, Series};
use crate::table::{ColumnId, Sheet, Table};
use crate::trial::Game;

pub(crate) const STAGE: Stage = Stage { candidates, series, beam: 12 };

#[derive(Clone, Copy)]
pub(crate) struct OwnDie {
    faces: Labelling,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// 14499's values, which roll from column to column.
    Values,
    /// Six names for the faces, from `base` on, of which opposite ones add up alike. A program may
    /// keep one of each pair. In 23288 they are the values; in 14499 they index an array of `values`.
    Labels { base: i64, values: Option<usize> },
    /// Nothing is ever copied to it, so it stays all 0 and nothing tells its faces apart.
    Blank,
}

pub(super) fn opposite(face: Face) -> Face {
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
        // Otherwise a face that is often wrong would be left out, and worked out from its opposite.
        usize::from(!is_usual)
            + usize::from(self.columns().len() == 5) * 2
            + self.families(table).saturating_sub(1)
    }

    /// How many arrays or objects its faces are spread over. Plain variables count as one.
    pub fn families(self, table: &Table) -> usize {
        self.columns().iter().map(|&own| table.family(own)).collect::<BTreeSet<_>>().len()
    }

    /// The same columns with north and south exchanged, and with east and west.
    pub fn mirror_images(self) -> [Self; 2] {
        [Face::North, Face::East].map(|face| {
            let mut faces = self.faces;
            faces.swap(face as usize, opposite(face) as usize);
            Self { faces, ..self }
        })
    }

    pub fn is_indexed(self) -> bool {
        matches!(self.form, Form::Labels { values: Some(_), .. })
    }

    pub fn is_blank(self) -> bool {
        self.form == Form::Blank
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
    pub(super) fn value_column(
        self,
        table: &Table,
        sheet: &Sheet,
        step: usize,
        face: Face,
    ) -> Option<ColumnId> {
        let Form::Labels { values: Some(array), .. } = self.form else { return None };
        table.columns.item(array, &[self.rolling(sheet, step, face)?])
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
    fn encode(self, value: i64) -> Option<i64> {
        match self.form {
            Form::Labels { base, values } => values.is_none().then_some(value - 1 + base),
            _ => Some(value),
        }
    }
}

pub(super) fn true_face(sheet: &Sheet, step: usize, face: Face) -> i64 {
    let die = sheet.trial.truth[step].die;
    [die.top, die.bottom, die.north, die.south, die.east, die.west][face as usize].into()
}

/// The face whose value `face` takes.
pub(super) fn source(way: Option<Direction>, face: Face) -> Face {
    way.map_or(face, |way| Motion::from(way).sources()[face as usize])
}

impl<'t> Reading<'t> {
    pub fn face(&self, sheet: &Sheet, step: usize, face: Face) -> Option<i64> {
        match self.roles.die.filter(|die| die.has(face)) {
            Some(die) => die.face(self.table, sheet, step, face),
            None => Some(true_face(sheet, step, face)),
        }
    }

    /// Whether `face` and `way` rest on the program's own values alone.
    pub fn knows_die(&self) -> bool {
        self.knows_way()
            && self.roles.die.is_some_and(|die| FACES.iter().all(|&face| die.has(face)))
    }

    fn starts(&self, die: OwnDie, face: Face) -> Series<'t> {
        let checks = self.table.sheets.iter().filter_map(|sheet| {
            let expected = die.encode(true_face(sheet, 0, face))?;
            let check = Check::value(sheet, 0, (die.faces[face as usize]?, face.into()), expected)?;
            Some(Check { idle: Some(0), ..check.of(Rule::Roll) })
        });
        Series::new(0.2, checks).assumed_unless(self.knows_way())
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
        let assumed =
            || die.encode(true_face(sheet, step - 1, from)).filter(|_| step == 1 || !die.has(from));
        let rolled = die.rolling(sheet, step - 1, from).or_else(assumed)?;
        let check = Check::value(sheet, step, (die.faces[face as usize]?, face.into()), rolled)?;
        Some(Check { situation: way.map_or(4, |way| way as u8), ..check.of(Rule::Roll) })
    }

    fn face_series(&self, die: OwnDie) -> [Series<'t>; 6] {
        let habits = (!matches!(die.form, Form::Labels { .. })).then(|| self.habits());
        FACES.map(|face| {
            let rolls = self.table.steps().filter_map(|(sheet, step)| {
                let check = self.roll_check(die, sheet, step, face)?;
                habits.map_or(Some(check), |habits| self.traded(check, face, habits))
            });
            let needs_map = face == Face::Bottom && habits.is_some();
            Series::new(0.2, rolls)
                .assumed_unless(self.knows_die() && (self.roles.map.is_some() || !needs_map))
        })
    }
}

fn series<'t>(reading: &Reading<'t>) -> Vec<Series<'t>> {
    let (table, mut series) = (reading.table, Vec::new());
    if let Some(die) = reading.roles.die {
        series.extend(FACES.map(|face| reading.starts(die, face)));
        series.extend(reading.face_series(die));
        if die.is_indexed() {
            series.push(reading.still_values(die));
        }
        if die.is_blank() {
            let zeros = table.steps().map(|(sheet, step)| Check::that(sheet, step, true));
            series.push(Series::clue(0.5, zeros));
        }
    }
    if table.game == Game::Copying {
        let prints = table.sheets.iter().flat_map(|sheet| reading.printed_tops(sheet));
        series.push(Series::new(0.2, prints).assumed_unless(reading.knows_die()));
        series.push(reading.filled_cells());
    }
    series.extend(reading.turns().into_iter().flatten());
    series
}

/// Where only zeros are printed and no variable takes a cell's value, the first that stays six zeros.
fn blank_die(reading: &Reading) -> Option<OwnDie> {
    let table = reading.table;
    let landings = || {
        table
            .steps()
            .filter_map(|(sheet, step)| Some((sheet, step, reading.landed_on(sheet, step)?)))
    };
    let takes_cells = |&column: &ColumnId| {
        let mut values = landings().filter(|landing| {
            landing.2 != 0 && reading.way(landing.0, landing.1).flatten().is_some()
        });
        table.may_be_state(column)
            && values.all(|(sheet, step, cell)| sheet.value(column, step) == Some(cell.into()))
    };
    let prints_zeros =
        table.sheets.iter().all(|sheet| sheet.trial.answer.iter().all(|line| line.1 == "0"));
    if reading.roles.map.is_none() || !prints_zeros || table.varying.iter().any(takes_cells) {
        return None;
    }
    let is_zero = |&column: &ColumnId| {
        table.may_be_state(column) && table.values(column).all(|value| value == 0)
    };
    let zeros: Vec<ColumnId> = table.ids().filter(is_zero).collect();
    // A table of offsets is half zeros too, but holds a -1.
    let is_offsets = |column: ColumnId| {
        table.constants().any(|other| {
            table.column(other).variable == table.column(column).variable
                && table.values(other).any(|value| value < 0)
        })
    };
    let mut variables =
        zeros.chunk_by(|&a, &b| table.column(a).variable == table.column(b).variable);
    let columns =
        variables.find(|columns| (6..=13).contains(&columns.len()) && !is_offsets(columns[0]))?;
    Some(OwnDie { faces: std::array::from_fn(|face| Some(columns[face])), form: Form::Blank })
}

fn forms(reading: &Reading, faces: Labelling) -> Vec<Form> {
    let table = reading.table;
    let start = &table.sheets[0];
    let has_6 = faces.iter().flatten().any(|&column| start.values(column).next() == Some(6));
    let bases = [1, 0].into_iter().filter(|&base| base == 1 || !has_6);
    if table.game == Game::Scoring {
        return bases.map(|base| Form::Labels { base, values: None }).collect();
    }
    let starts_blank =
        faces.iter().flatten().filter(|&&column| start.value(column, 0).unwrap_or(0) != 0).count()
            < 2;
    if starts_blank {
        return vec![Form::Values];
    }
    let fifths = table
        .varying
        .iter()
        .map(|&column| table.column(column))
        .filter(|column| column.indexes == [5]);
    let arrays: Vec<usize> = fifths.map(|column| column.array).collect();
    let indexed = bases.flat_map(|base| {
        arrays.iter().map(move |&array| Form::Labels { base, values: Some(array) })
    });
    // A die that starts as 1 to 6 by mistake still takes the cells' values. Its indexes would not.
    let die = Some(OwnDie { faces, form: Form::Values });
    let takes_cells = reading.with(Roles { die, ..reading.roles }).habits().fills_bottom;
    indexed.chain(takes_cells.then_some(Form::Values)).collect()
}

fn candidates(reading: &Reading) -> Vec<Roles> {
    let dice = labellings(reading).into_iter().flat_map(|faces| {
        forms(reading, faces).into_iter().map(move |form| OwnDie { faces, form })
    });
    // A trace shows six faces, or one of each pair.
    let is_enough = |die: &OwnDie| {
        FACES.iter().all(|&face| die.has(face)) && [3, 6].contains(&die.columns().len())
    };
    let blank = (reading.table.game == Game::Copying).then(|| blank_die(reading)).flatten();
    // Inverted turns look just like mirrored moves with a mirrored die, and are one fault, not two.
    let (table, start) = (reading.table, &reading.table.sheets[0]);
    let starts_rightly = |die: &OwnDie| {
        FACES.iter().all(|&face| die.face(table, start, 0, face) == Some(true_face(start, 0, face)))
    };
    let is_mirrored = reading.roles.heading.is_some_and(|heading| heading.is_mirrored());
    dice.filter(is_enough)
        .filter(|die| !is_mirrored || starts_rightly(die))
        .chain(blank)
        .map(|die| Roles { die: Some(die), ..reading.roles })
        .collect()
}
