//! Finds the column that holds 23288's heading, and the way that each of its codes stands for.
//!
//! The true heading alone cannot tell: a wrong turn to a code not seen before would pass for the
//! right one. So the program's own moves and rolls have a say too.

use super::die::OwnDie;
use super::position::Position;
use super::{Free, WAYS, labels, offset_of};
use crate::Direction;
use crate::locate::fit::{Departure, Fit, Followed, best_and_rivals, step_of};
use crate::locate::report::{Headings, Quantity, Role};
use crate::locate::table::{Sheet, Source, Table, Tally, is_word};
use crate::locate::truth::Play;

const MOST_CANDIDATES: usize = 12;

#[derive(Clone, Copy)]
enum Coding {
    Plain,
    /// A count of turns, taken modulo 4 where it is used.
    Turns,
    /// With this column, a vector.
    Vector(Source),
}

/// The moment in a step at which the heading is seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    Turned,
    /// Before the turn: the way that the die came.
    Landed,
    /// Already reversed, if a wall is ahead.
    Bounced,
}

type Code = (i64, i64);

#[derive(Clone, Copy)]
struct Coded {
    source: Source,
    coding: Coding,
}

impl Coded {
    fn code(self, sheet: &Sheet, row: usize) -> Option<Code> {
        let value = sheet.value(self.source, row)?;
        Some(match self.coding {
            Coding::Plain => (value, 0),
            Coding::Turns => (value.rem_euclid(4), 0),
            Coding::Vector(second) => (value, sheet.value(second, row)?),
        })
    }

    /// Its four commonest codes, if it has few others.
    fn codes(self, table: &Table) -> Option<Vec<Code>> {
        let mut all: Vec<Code> = Vec::new();
        for sheet in &table.sheets {
            all.extend((0..sheet.steps.len()).filter_map(|row| self.code(sheet, row)));
        }
        all.sort_unstable();
        let mut groups: Vec<&[Code]> = all.chunk_by(Code::eq).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        (2..=8)
            .contains(&groups.len())
            .then(|| groups.iter().take(4).map(|group| group[0]).collect())
    }

    fn text(self, table: &Table, (first, second): Code) -> String {
        match self.coding {
            Coding::Vector(_) => format!("({first}, {second})"),
            _ => table.text(first),
        }
    }

    fn columns(self) -> Vec<usize> {
        match self.coding {
            Coding::Vector(second) => vec![self.source.column, second.column],
            _ => vec![self.source.column],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Heading {
    coded: Coded,
    moment: Moment,
    /// The code of each way, where it was seen.
    codes: [Option<Code>; 4],
}

/// For each sheet and row, the ways that the program's own position and faces went.
type OwnWays = Vec<Vec<[Option<Direction>; 2]>>;

impl Heading {
    pub fn shown(&self, sheet: &Sheet, row: usize) -> Option<Direction> {
        self.way(sheet, row).filter(|_| self.moment == Moment::Turned)
    }

    fn way(&self, sheet: &Sheet, row: usize) -> Option<Direction> {
        let code = self.coded.code(sheet, row)?;
        WAYS.into_iter().find(|&way| self.codes[way as usize] == Some(code))
    }

    fn expected(&self, sheet: &Sheet, row: usize) -> Option<Direction> {
        let (rolls, step) = (&sheet.truth.rolls, sheet.steps[row]);
        match self.moment {
            Moment::Turned => rolls[step].heading,
            Moment::Landed => rolls[step].way,
            Moment::Bounced => rolls.get(step + 1)?.way,
        }
    }

    /// Whether the program's own heading accounts for its going `way` to reach `row`.
    fn leads(
        &self,
        sheet: &Sheet,
        row: usize,
        way: Direction,
        position: Option<&Position>,
    ) -> bool {
        let own = self.way(sheet, if self.moment == Moment::Landed { row } else { row - 1 });
        let faces_wall = || {
            let (from, (down, right)) = (position?.at(sheet, row - 1)?, offset_of(own?));
            let (rows, columns) = sheet.truth.size();
            Some(
                !(0..rows as i64).contains(&(from.0 + down))
                    || !(0..columns as i64).contains(&(from.1 + right)),
            )
        };
        let bounces = self.moment == Moment::Turned
            && own == Some(way.reversed())
            && faces_wall() == Some(true);
        own == Some(way) || bounces
    }

    /// The rows that are compared, each with whether it is right.
    fn comparisons(&self, sheet: &Sheet) -> impl Iterator<Item = (usize, Direction, bool)> {
        sheet.values(self.coded.source).filter_map(|(row, _)| {
            let expected = self.expected(sheet, row)?;
            Some((row, expected, self.way(sheet, row) == Some(expected)))
        })
    }

    fn points(
        &self,
        table: &Table,
        position: Option<&Position>,
        own_ways: &OwnWays,
    ) -> Option<i64> {
        let (mut steering, mut followed, mut streak) = ([Tally::default(); 2], 0, 0);
        for (sheet, ways) in table.sheets.iter().zip(own_ways) {
            for (row, own) in ways.iter().enumerate().skip(1) {
                for (tally, way) in steering.iter_mut().zip(own) {
                    way.iter().for_each(|&way| tally.add(self.leads(sheet, row, way, position)));
                }
            }
            let mut right: Vec<Direction> =
                self.comparisons(sheet).take_while(|own| own.2).map(|own| own.1).collect();
            right.dedup();
            followed += 2 * right.len() as i64;
            streak = streak.max(right.len());
        }
        let steers = steering.iter().any(|tally| tally.hits >= 4 && tally.percent() >= 70);
        let is_unusual =
            self.moment != Moment::Turned || matches!(self.coded.coding, Coding::Turns);
        let doubt = if is_unusual { 2 * table.sheets.len() as i64 + 2 } else { 0 };
        // A wrong start is believed only of a heading that steers without fault.
        let starts_wrongly = table.sheets.iter().any(|sheet| {
            self.comparisons(sheet)
                .next()
                .is_some_and(|(row, _, is_right)| sheet.steps[row] == 0 && !is_right)
        });
        let is_wrong_twice = starts_wrongly
            && (table.is_printed || steering.iter().any(|tally| tally.hits < tally.chances));
        ((steers || streak >= 7) && !is_wrong_twice)
            .then_some(followed + steering[0].hits + steering[1].hits - doubt)
    }

    fn departure(&self, table: &Table, sheet: &Sheet) -> Option<Departure> {
        let (row, expected, _) = self.comparisons(sheet).find(|own| !own.2)?;
        let mut departure =
            Departure::at(table, sheet, self.coded.source, row, Quantity::Heading, 0)?;
        let wrong = &mut departure.wrong;
        wrong.variable = labels(table, Some(sheet), self.coded.columns()).join(", ");
        if let Coding::Vector(_) = self.coded.coding {
            wrong.found = self.coded.text(table, self.coded.code(sheet, row)?);
        }
        wrong.expected = self.codes[expected as usize]
            .map_or("?".to_owned(), |code| self.coded.text(table, code));
        wrong.headings = Some(Headings { found: self.way(sheet, row), expected });
        Some(departure)
    }
}

/// Every way to give different directions to these codes.
fn assignments(codes: &[Code]) -> Vec<[Option<Code>; 4]> {
    codes.iter().fold(vec![[None; 4]], |partial, &code| {
        let with_code = |assigned: [Option<Code>; 4]| {
            (0..4).filter(move |&way| assigned[way].is_none()).map(move |way| {
                let mut extended = assigned;
                extended[way] = Some(code);
                extended
            })
        };
        partial.into_iter().flat_map(with_code).collect()
    })
}

fn candidates(table: &Table, free: &Free, shift: usize) -> Vec<Coded> {
    let mut sources: Vec<Source> =
        free.carried(table).into_iter().map(|column| Source { column, shift }).collect();
    // A lone variable is likelier than one of a grid's many cells.
    sources.sort_by_key(|source| table.columns[source.column].name.matches('[').count());
    sources.truncate(MOST_CANDIDATES);
    let is_component = |source: Source| table.values(source).all(|value| value.abs() <= 1);
    let mut all = Vec::new();
    for (index, &source) in sources.iter().enumerate() {
        all.push(Coded { source, coding: Coding::Plain });
        if table.values(source).any(|value| !is_word(value) && !(0..4).contains(&value)) {
            all.push(Coded { source, coding: Coding::Turns });
        }
        let second =
            sources.get(index + 1).filter(|&&second| is_component(source) && is_component(second));
        all.extend(second.map(|&second| Coded { source, coding: Coding::Vector(second) }));
    }
    all
}

/// The points, the best reading and its rivals.
fn read(
    table: &Table,
    position: Option<&Position>,
    die: Option<&OwnDie>,
    free: &Free,
) -> Option<(i64, Heading, Vec<Heading>)> {
    if table.play != Play::SelfSteered {
        return None;
    }
    let ways_at = |sheet: &Sheet, row| {
        Some([position?.way(sheet, row), die.and_then(|die| die.way(sheet, row))])
    };
    let ways_on = |sheet: &Sheet| {
        (0..sheet.steps.len()).map(|row| ways_at(sheet, row).unwrap_or_default()).collect()
    };
    let own_ways: OwnWays = table.sheets.iter().map(ways_on).collect();

    let mut readings = Vec::new();
    for coded in candidates(table, free, position.map_or(table.shifts()[0], Position::shift)) {
        for codes in coded.codes(table).map_or(Vec::new(), |codes| assignments(&codes)) {
            for moment in [Moment::Turned, Moment::Landed, Moment::Bounced] {
                let heading = Heading { coded, moment, codes };
                readings.extend(
                    heading.points(table, position, &own_ways).map(|points| (points, heading)),
                );
            }
        }
    }
    best_and_rivals(readings)
}

/// The columns that steer the position, which must not be taken for faces.
pub(super) fn likely_columns(
    table: &Table,
    position: Option<&Position>,
    free: &Free,
) -> Vec<usize> {
    let heading = read(table, position, None, free).map(|(_, heading, _)| heading);
    // A face has six values, and in a short run may seem to steer as well.
    let has_few_codes = |heading: &Heading| {
        let mut values: Vec<i64> = table.values(heading.coded.source).collect();
        values.sort_unstable();
        values.dedup();
        values.len() <= WAYS.len() && values.iter().all(|&value| value <= 4 || is_word(value))
    };
    heading.filter(has_few_codes).map_or(Vec::new(), |heading| heading.coded.columns())
}

pub(super) fn find(
    table: &Table,
    target: Option<&Sheet>,
    position: Option<&Position>,
    die: Option<&OwnDie>,
    free: &mut Free,
    fit: &mut Fit,
) -> Option<Heading> {
    let (points, heading, rivals) = read(table, position, die, free)?;
    if target.is_some_and(|sheet| sheet.values(heading.coded.source).next().is_none()) {
        return None;
    }
    let departure_of = |own: &Heading| own.departure(table, target?);
    free.take(heading.coded.columns());
    fit.followed.push(Followed {
        role: Role::Heading,
        variables: labels(table, target, heading.coded.columns()),
        points,
        departure: departure_of(&heading),
        rival_steps: rivals.iter().map(|rival| step_of(departure_of(rival).as_ref())).collect(),
        decides: true,
    });
    Some(heading)
}
