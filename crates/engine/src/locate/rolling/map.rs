//! Finds the variable that holds 14499's changing map.

use crate::Point;
use crate::locate::fit::{Departure, Followed, best_and_rivals, step_of};
use crate::locate::report::{OwnCell, Quantity, Role};
use crate::locate::table::{Following, Sheet, Source, Table, Tally};
use crate::locate::truth::Play;

/// The ways to index a map, each with the ending of its first cell's name.
#[derive(Clone, Copy)]
enum Indexing {
    Nested { border: usize },
    Paired { border: usize },
    Flat,
}

const INDEXINGS: [Indexing; 5] = [
    Indexing::Nested { border: 0 },
    Indexing::Nested { border: 1 },
    Indexing::Paired { border: 0 },
    Indexing::Paired { border: 1 },
    Indexing::Flat,
];

impl Indexing {
    fn suffix(self, row: usize, column: usize, width: usize) -> String {
        match self {
            Self::Nested { border } => format!("[{}][{}]", row + border, column + border),
            Self::Paired { border } => format!("[{}, {}]", row + border, column + border),
            Self::Flat => format!("[{}]", row * width + column),
        }
    }
}

#[derive(Clone, Copy)]
struct Map<'a> {
    root: &'a str,
    indexing: Indexing,
    shift: usize,
}

impl Map<'_> {
    /// Each cell's column, with its true value at each step. `None` if a cell is missing.
    fn cells(self, table: &Table, sheet: &Sheet) -> Option<Vec<(Source, Vec<i64>)>> {
        let map = sheet.truth.map.as_ref()?;
        let cell = |(offset, &first): (usize, &u8)| {
            let (row, column) = (offset / map.columns, offset % map.columns);
            let name = format!("{}{}", self.root, self.indexing.suffix(row, column, map.columns));
            let source = Source { column: table.find(&name)?, shift: self.shift };
            sheet.values(source).next()?;
            let point = Point { row: row as i32, column: column as i32 };
            let history = sheet.truth.rolls.iter().scan(first, |value, roll| {
                *value = if roll.at == point { roll.cell } else { *value };
                Some(i64::from(*value))
            });
            Some((source, history.collect()))
        };
        map.values.iter().enumerate().map(cell).collect()
    }

    /// `None` unless it starts out as the map, or very nearly.
    fn points(self, table: &Table) -> Option<i64> {
        let (mut following, mut starts) = (Following::default(), Tally::default());
        for sheet in &table.sheets {
            for (source, history) in self.cells(table, sheet).unwrap_or_default() {
                let own = sheet.follow(source, |step| Some(history[step]));
                starts.add(own.starts > 0);
                following = following.and(own);
            }
        }
        (starts.chances >= 4 && starts.percent() >= 75)
            .then_some(2 * following.changes + starts.percent() / 10)
    }

    fn departure(self, table: &Table, sheet: &Sheet) -> Option<Option<Departure>> {
        let cells = self.cells(table, sheet)?.into_iter();
        Some(Departure::earliest(cells.map(|(source, history)| {
            Departure::find(table, sheet, source, Quantity::Cell, |step| Some(history[step]))
        })))
    }
}

pub(super) struct FoundMap<'a> {
    pub root: &'a str,
    /// As `Map::cells` gives them for the target's sheet.
    cells: Option<Vec<(Source, Vec<i64>)>>,
}

impl FoundMap<'_> {
    pub fn strays(&self, sheet: &Sheet, row: usize) -> Option<Vec<OwnCell>> {
        let width = sheet.truth.map.as_ref()?.columns;
        let mut strays = Vec::new();
        for (offset, (source, history)) in self.cells.as_ref()?.iter().enumerate() {
            let value = sheet.value(*source, row)?;
            if value != *history.get(sheet.steps[row])? {
                strays.push(OwnCell { row: offset / width, column: offset % width, value });
            }
        }
        Some(strays)
    }
}

pub(super) fn find<'a>(
    table: &'a Table,
    target: Option<&Sheet>,
) -> Option<(FoundMap<'a>, Followed)> {
    if table.play != Play::Commanded {
        return None;
    }
    let mut readings = Vec::new();
    for column in table.columns.iter().filter(|column| column.is_carried) {
        for indexing in INDEXINGS {
            let Some(root) = column.name.strip_suffix(&indexing.suffix(0, 0, 0)) else { continue };
            for &shift in table.shifts() {
                let map = Map { root, indexing, shift };
                readings.extend(map.points(table).map(|points| (points, map)));
            }
        }
    }
    let (points, map, rivals) = best_and_rivals(readings)?;
    let departure_of = |map: Map| target.map_or(Some(None), |sheet| map.departure(table, sheet));
    let rival_steps =
        rivals.into_iter().filter_map(departure_of).map(|own| step_of(own.as_ref())).collect();
    let variables = match target.filter(|_| table.is_printed) {
        Some(sheet) => {
            let cells = map.cells(table, sheet)?;
            let ends = [cells.first()?, cells.last()?];
            vec![ends.map(|(source, _)| table.label(sheet, source.column)).join("–")]
        }
        None => vec![map.root.to_owned()],
    };
    let departure = departure_of(map)?;
    Some((
        FoundMap { root: map.root, cells: target.and_then(|sheet| map.cells(table, sheet)) },
        Followed { role: Role::Map, variables, points, departure, rival_steps, decides: true },
    ))
}
