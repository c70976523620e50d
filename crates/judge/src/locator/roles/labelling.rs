//! Proposes which column is which face, from how values pass between columns as the die rolls.

use std::collections::BTreeMap;

use dice_engine::{Face, Motion};

use super::die::opposite;
use super::position::DIRECTIONS;
use crate::locator::reading::Reading;
use crate::locator::score::{beam, best_few, transfer};
use crate::locator::table::{ColumnId, Table};

pub(crate) const FACES: [Face; 6] =
    [Face::Top, Face::Bottom, Face::North, Face::South, Face::East, Face::West];

/// For each of `FACES`, its column.
pub(crate) type Labelling = [Option<ColumnId>; 6];

/// Each next face trades values with one before it.
const ORDER: [Face; 6] =
    [Face::Top, Face::East, Face::Bottom, Face::West, Face::North, Face::South];

/// What a problem's rules tell of its die's columns.
pub(crate) struct Signs {
    pub highest: i64,
    /// A face that takes other values more often than a face's.
    pub overwritten: Option<Face>,
    /// How often a column shows what tells this face from that of the same die upside down.
    pub landmarks: fn(&Reading, Face, ColumnId) -> usize,
}

/// Those that vary, and their constant neighbours: a die that only rolls east keeps its north face.
fn face_columns(reading: &Reading, highest: i64) -> Vec<ColumnId> {
    let table: &Table = reading.table;
    let map = reading.roles.map.map(|map| table.column(map.first).array);
    let may_be_face = |&column: &ColumnId| {
        table.may_be_state(column)
            && Some(table.column(column).array) != map
            && table.is_mostly_in(column, 0..=highest)
    };
    let mut columns: Vec<ColumnId> = table.varying.iter().copied().filter(may_be_face).collect();
    columns.retain(|&column| table.values(column).any(|value| value > 1));
    let families: Vec<_> = columns.iter().map(|&column| table.family(column)).collect();
    let is_neighbour = |&column: &ColumnId| {
        let first = table.values(column).next();
        families.contains(&table.family(column))
            && table.values(column).all(|value| Some(value) == first)
    };
    columns.extend(table.ids().filter(is_neighbour).filter(may_be_face));
    columns.truncate(beam::FACE_COLUMNS);
    columns
}

/// `[way][to][from]`: how often a column took another's value in a roll that way, less how often not.
fn transfers(
    reading: &Reading,
    columns: &[ColumnId],
    is_taken: fn(i64, i64) -> bool,
) -> Vec<Vec<Vec<i32>>> {
    let mut transfers = vec![vec![vec![0; columns.len()]; columns.len()]; 4];
    for (sheet, step) in reading.table.steps() {
        let Some(Some(way)) = reading.way(sheet, step) else { continue };
        let before: Vec<Option<i64>> =
            columns.iter().map(|&column| sheet.value(column, step - 1)).collect();
        for (to, counts) in transfers[way as usize].iter_mut().enumerate() {
            let Some(value) = sheet.value(columns[to], step) else { continue };
            let gain = if before[to] == Some(value) { 0 } else { transfer::PASSED };
            for (count, from) in counts.iter_mut().zip(&before) {
                *count += from
                    .map_or(0, |from| if is_taken(from, value) { gain } else { transfer::FAILED });
            }
        }
    }
    transfers
}

/// Among all columns, a die of three faces would get a fourth by chance, and indexes that turn
/// would hide the values beside them. So like columns are also searched by themselves.
pub(crate) fn labellings(reading: &Reading, signs: &Signs) -> Vec<Labelling> {
    let (table, all) = (reading.table, face_columns(reading, signs.highest));
    let mut groups: BTreeMap<_, Vec<ColumnId>> = BTreeMap::new();
    for &column in &all {
        let is_label = table.values(column).all(|value| value <= 6);
        groups.entry((table.family(column), is_label)).or_default().push(column);
    }
    let parts = groups.values().filter(|group| (3..all.len()).contains(&group.len()));
    let mut labellings = Vec::new();
    for labelling in [&all].into_iter().chain(parts).flat_map(|group| search(reading, signs, group))
    {
        if !labellings.contains(&labelling) {
            labellings.push(labelling);
        }
    }
    labellings
}

fn search(reading: &Reading, signs: &Signs, columns: &[ColumnId]) -> Vec<Labelling> {
    let landmarks: [Vec<i32>; 6] = FACES.map(|face| {
        columns.iter().map(|&column| (signs.landmarks)(reading, face, column) as i32).collect()
    });
    let copies = transfers(reading, columns, |from, to| from == to);
    // A die of three faces has `top = 7 - east`, or 5 if it counts from 0.
    let flips = transfers(reading, columns, |from, to| from + to == 7 || from + to == 5);
    let fit = |places: &[Option<usize>; 6]| {
        let rolls = DIRECTIONS.iter().flat_map(|&way| FACES.map(|face| (way, face)));
        let counts =
            rolls.filter(|roll| Some(roll.1) != signs.overwritten).filter_map(|(way, face)| {
                let from = Motion::from(way).sources()[face as usize];
                let (way, to) = (way as usize, places[face as usize]?);
                let flipped = || {
                    Some(flips[way][to][places[opposite(from) as usize]?])
                        .filter(|&count| count > 0)
                };
                places[from as usize]
                    .map(|from| copies[way][to][from].max(transfer::WORST))
                    .or_else(flipped)
            });
        let marks = landmarks.iter().zip(places).filter_map(|(hits, &place)| Some(hits[place?]));
        f64::from(counts.chain(marks).sum::<i32>())
    };
    let mut kept = vec![[None; 6]];
    for face in ORDER {
        let extended = kept.iter().flat_map(|places: &[Option<usize>; 6]| {
            let free = (0..columns.len()).map(Some).filter(|place| !places.contains(place));
            [None].into_iter().chain(free).map(|place| {
                let mut places = *places;
                places[face as usize] = place;
                places
            })
        });
        kept = best_few(extended, beam::PARTIAL_LABELLINGS, fit);
    }
    kept.truncate(beam::LABELLINGS);
    let best = fit(&kept[0]);
    kept.retain(|places| fit(places) >= best * transfer::RIVAL);
    kept.retain(|places| places.iter().any(Option::is_some));
    kept.iter().map(|places| places.map(|place| Some(columns[place?]))).collect()
}
