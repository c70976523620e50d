//! Finds the columns that hold the die's faces, and which face each is.
//!
//! A labelling gives each column a face. It earns points where a column follows that face's true
//! values, and where a roll hands it the value of the column that is labelled as its neighbour.
//! A face may have two columns, as in two rings, or none, where it is 7 less its opposite.

use super::position::Position;
use super::{Free, WAYS, are_siblings, labels};
use crate::locate::fit::{Departure, Fit, Followed, MARGIN, best_and_rivals, step_of};
use crate::locate::report::{OwnState, Role};
use crate::locate::table::{Following, Sheet, Source, Table, Tally, is_word, root_of};
use crate::locate::truth::{Play, Roll};
use crate::{Direction, Face, Motion};

const FACES: [Face; 6] =
    [Face::Top, Face::Bottom, Face::North, Face::South, Face::East, Face::West];
const MOST_CANDIDATES: usize = 14;
const OPPOSITES_SUM: i64 = 7;

fn opposite(face: Face) -> Face {
    FACES[face as usize ^ 1]
}

/// The face whose value `face` takes in a roll.
fn giver(face: Face, way: Direction) -> Face {
    Motion::from(way).sources()[face as usize]
}

/// A column that is taken for a face.
#[derive(Clone, Copy)]
struct Link {
    source: Source,
    face: Face,
    /// A print may show the bottom as it lands, before it trades with the cell.
    is_landed: bool,
}

impl Link {
    fn expected(self, roll: &Roll) -> Option<i64> {
        let die = roll.die;
        let bottom = if self.is_landed { roll.landed_bottom } else { die.bottom };
        Some([die.top, bottom, die.north, die.south, die.east, die.west][self.face as usize].into())
    }

    fn following(self, table: &Table) -> Following {
        table.follow(self.source, |sheet, step| self.expected(&sheet.truth.rolls[step]))
    }

    fn new(table: &Table, source: Source, face: Face) -> Self {
        let settled = Self { source, face, is_landed: false };
        let landed = Self { is_landed: true, ..settled };
        let may_be_landed = table.is_printed && face == Face::Bottom;
        let is_landed =
            may_be_landed && landed.following(table).changes > settled.following(table).changes;
        if is_landed { landed } else { settled }
    }

    fn departure(self, table: &Table, sheet: &Sheet) -> Option<Departure> {
        Departure::find(table, sheet, self.source, self.face.into(), |step| {
            self.expected(&sheet.truth.rolls[step])
        })
    }
}

/// The points of the face that a column follows best.
pub(super) fn best_following(table: &Table, source: Source) -> i64 {
    FACES
        .map(|face| Link::new(table, source, face).following(table).points())
        .into_iter()
        .max()
        .unwrap_or(0)
}

pub(super) struct OwnDie {
    links: Vec<Link>,
    /// Whether a missing face is 7 less its opposite.
    derives: bool,
    pub is_whole: bool,
}

impl OwnDie {
    fn held(&self, sheet: &Sheet, row: usize, face: Face) -> Option<i64> {
        let links = self.links.iter().filter(|link| link.face == face);
        let values = links.filter_map(|link| Some((sheet.value(link.source, row)?, link)));
        // Of two copies, show the one that is wrong.
        let shown = values.min_by_key(|(value, link)| {
            link.expected(&sheet.truth.rolls[sheet.steps[row]]) == Some(*value)
        });
        shown.map(|(value, _)| value).filter(|&value| !is_word(value))
    }

    fn face(&self, sheet: &Sheet, row: usize, face: Face) -> Option<i64> {
        let derived = || {
            Some(OPPOSITES_SUM - self.held(sheet, row, opposite(face)).filter(|_| self.derives)?)
        };
        self.held(sheet, row, face).or_else(derived)
    }

    pub fn show(&self, sheet: &Sheet, row: usize, state: &mut OwnState) {
        for face in FACES {
            if let Some(slot) = state.slot(face.into()) {
                *slot = self.face(sheet, row, face);
            }
        }
    }

    /// Whether a column that was left over may be one of its missing faces.
    pub fn may_lack(&self, table: &Table, column: usize) -> bool {
        let is_beside = |link: &&Link| are_siblings(table, link.source.column, column);
        let starts_as_face = best_following(table, Source { column, ..self.links[0].source }) > 0;
        !self.is_whole && starts_as_face && self.links.iter().filter(is_beside).count() >= 2
    }

    /// The one way that the faces rolled to reach this row.
    pub fn way(&self, sheet: &Sheet, row: usize) -> Option<Direction> {
        let before = row.checked_sub(1)?;
        let explains = |&way: &Direction| {
            FACES.iter().all(|&face| {
                self.face(sheet, row, face) == self.face(sheet, before, giver(face, way))
            })
        };
        let mut ways = WAYS.into_iter().filter(explains);
        ways.next().filter(|_| ways.next().is_none())
    }
}

/// How often a roll one way gave one column the value of another, or 7 less that value.
#[derive(Clone, Copy, Default)]
struct Handover {
    same: Tally,
    flipped: Tally,
}

type Labelling = Vec<Face>;

/// All that a labelling is scored by.
struct Evidence {
    /// By candidate, then face.
    links: Vec<[(Link, Following); 6]>,
    /// By way, taker and giver.
    handovers: [Vec<Vec<Handover>>; 4],
    /// In 14499 the bottom is overwritten as it lands; in 23288 opposite faces add up to 7.
    trades: bool,
}

impl Evidence {
    fn gather(table: &Table, position: Option<&Position>, sources: &[Source]) -> Self {
        let trades = table.play == Play::Commanded;
        let mut handovers =
            WAYS.map(|_| vec![vec![Handover::default(); sources.len()]; sources.len()]);
        for sheet in &table.sheets {
            for row in 1..sheet.steps.len() {
                let Some(way) = rolled_way(sheet, row, position) else { continue };
                for (taker, &taking) in sources.iter().enumerate() {
                    for (giver, &giving) in sources.iter().enumerate() {
                        // 14499's faces are all 0 at first, so a 0 could have come from anywhere.
                        let given =
                            sheet.value(giving, row - 1).filter(|&value| value != 0 || !trades);
                        let Some((given, taken)) = given.zip(sheet.value(taking, row)) else {
                            continue;
                        };
                        let handover = &mut handovers[way as usize][taker][giver];
                        handover.same.add(taken == given);
                        handover.flipped.add(taken == OPPOSITES_SUM - given);
                    }
                }
            }
        }
        let links_of = |&source| {
            FACES
                .map(|face| Link::new(table, source, face))
                .map(|link| (link, link.following(table)))
        };
        Self { links: sources.iter().map(links_of).collect(), handovers, trades }
    }

    /// How the value went from `from` to `to`, if the labelling says that this roll hands it over.
    fn handover(&self, faces: &[Face], way: Direction, to: usize, from: usize) -> Option<Tally> {
        let (handover, face) = (self.handovers[way as usize][to][from], giver(faces[to], way));
        let is_derived = !self.trades && faces[from] == opposite(face);
        (faces[from] == face).then_some(handover.same).or(is_derived.then_some(handover.flipped))
    }

    fn taken(&self, faces: &[Face], way: Direction, to: usize) -> Option<Tally> {
        (0..faces.len())
            .filter_map(|from| self.handover(faces, way, to, from))
            .max_by_key(|tally| tally.hits)
    }

    fn given(&self, faces: &[Face], way: Direction, from: usize) -> Option<Tally> {
        let takers = (0..faces.len()).filter(|&to| !(self.trades && faces[to] == Face::Bottom));
        takers.filter_map(|to| self.handover(faces, way, to, from)).max_by_key(|tally| tally.hits)
    }

    fn following(&self, faces: &[Face], column: usize) -> Following {
        self.links[column][faces[column] as usize].1
    }

    fn column_points(&self, faces: &[Face], column: usize) -> i64 {
        let taken = WAYS.iter().filter_map(|&way| self.taken(faces, way, column));
        self.following(faces, column).points() + taken.map(|tally| tally.hits).sum::<i64>()
    }

    fn points(&self, faces: &[Face]) -> i64 {
        (0..faces.len()).map(|column| self.column_points(faces, column)).sum()
    }

    fn best_labelling(&self) -> Labelling {
        let followed = |links: &[(Link, Following); 6]| {
            links
                .iter()
                .rev()
                .max_by_key(|(_, following)| following.points())
                .map_or(Face::Top, |(link, _)| link.face)
        };
        let start: Labelling = self.links.iter().map(followed).collect();
        let climb = |mut faces: Labelling| loop {
            match neighbours(&faces).into_iter().max_by_key(|other| self.points(other)) {
                Some(better) if self.points(&better) > self.points(&faces) => faces = better,
                _ => return faces,
            }
        };
        let in_order = (0..start.len()).map(|column| FACES[column % FACES.len()]).collect();
        [in_order, start]
            .map(climb)
            .into_iter()
            .max_by_key(|faces| self.points(faces))
            .unwrap_or_default()
    }

    /// A mirrored die that rolls rightly is also a right die that rolls the mirrored way. Where
    /// the faces start out different, the program is held to the one that it starts as.
    fn unmirrored(&self, faces: &[Face]) -> Labelling {
        let followed = |faces: &Labelling| {
            (0..faces.len()).map(|own| self.following(faces, own).points()).sum::<i64>()
        };
        let images = if self.trades { 0..1 } else { 0..8 };
        let mut best =
            images.rev().map(|axes| mirrored(faces, axes)).max_by_key(followed).unwrap_or_default();
        // Where one roll is mirrored, both faces of its axis may have come out as the same one.
        for column in 0..best.len() {
            let (face, other) = (best[column], opposite(best[column]));
            let is_doubled =
                best.iter().filter(|&&own| own == face).count() > 1 && !best.contains(&other);
            let points = |face: Face| self.links[column][face as usize].1.points();
            if is_doubled && points(other) > points(face) {
                best[column] = other;
            }
        }
        best
    }

    fn rolls_rightly(&self, faces: &[Face]) -> bool {
        let rolls =
            WAYS.into_iter().flat_map(|way| (0..faces.len()).map(move |column| (way, column)));
        let mut tallies = rolls.map(|(way, column)| self.taken(faces, way, column));
        tallies.all(|tally| tally.is_some_and(|own| own.hits == own.chances))
    }

    /// Whether a column behaves as its face on most rolls, in what it takes or in what it gives.
    fn is_face(&self, faces: &[Face], column: usize) -> bool {
        let following = self.following(faces, column);
        let face = faces[column];
        let rolls_well = |tally_of: &dyn Fn(Direction) -> Option<Tally>| {
            let tallies = WAYS
                .iter()
                .filter_map(|&way| Some((way, tally_of(way).filter(|own| own.chances > 0)?)));
            let tallies: Vec<(Direction, Tally)> = tallies.collect();
            let turns = tallies
                .iter()
                .filter(|(way, own)| giver(face, *way) != face && own.percent() >= 80);
            let percents: i64 = tallies.iter().map(|(_, own)| own.percent()).sum();
            turns.map(|(_, own)| own.hits).sum::<i64>() >= 3
                && percents >= 65 * tallies.len() as i64
        };
        let rolls: i64 = self.handovers.iter().map(|way| way[column][column].same.chances).sum();
        (!following.departs && following.changes > 0)
            || (rolls < 12 && following.is_convincing())
            || rolls_well(&|way| self.taken(faces, way, column))
            || rolls_well(&|way| self.given(faces, way, column))
    }
}

/// The way that the faces should have rolled to reach this row, going by the program's own moves.
fn rolled_way(sheet: &Sheet, row: usize, position: Option<&Position>) -> Option<Direction> {
    let roll = &sheet.truth.rolls[sheet.steps[row]];
    match (sheet.truth.play, position) {
        (Play::Commanded, Some(position)) => {
            roll.way.filter(|_| roll.moved && position.has_moved(sheet, row))
        }
        (Play::Commanded, None) => roll.way.filter(|_| roll.moved),
        (_, position) => position?.way(sheet, row),
    }
}

/// Swaps the two faces of each axis whose bit is set.
fn mirrored(faces: &[Face], axes: usize) -> Labelling {
    faces
        .iter()
        .map(|&face| if axes >> (face as usize / 2) & 1 == 1 { opposite(face) } else { face })
        .collect()
}

fn neighbours(faces: &[Face]) -> Vec<Labelling> {
    let mut all: Vec<Labelling> = (1..8).map(|axes| mirrored(faces, axes)).collect();
    for (column, &own) in faces.iter().enumerate() {
        for other in FACES.into_iter().filter(|&other| other != own) {
            let mut relabelled = faces.to_vec();
            relabelled[column] = other;
            let swap = |&face: &Face| {
                if face == own {
                    other
                } else if face == other {
                    own
                } else {
                    face
                }
            };
            all.extend([relabelled, faces.iter().map(swap).collect()]);
        }
    }
    all
}

fn candidates(table: &Table, free: &Free, shift: usize) -> Vec<Source> {
    let mut sources: Vec<Source> =
        free.carried(table).into_iter().map(|column| Source { column, shift }).collect();
    sources.retain(|&source| !table.values(source).all(is_word));
    // Marks of visited cells may be many, but have only two values.
    sources.sort_by_cached_key(|&source| {
        (table.values(source).all(|value| value <= 1), -best_following(table, source))
    });
    sources.truncate(MOST_CANDIDATES);
    sources.sort_by_key(|source| source.column);
    sources
}

/// The points, the links, and the links of each rival labelling.
type Reading = (i64, (Vec<Link>, Vec<Vec<Link>>));

/// The candidates that are faces. A fault may spoil all that a column does, or all that the die
/// does. So the parts of one variable, or of one printed line, count together.
fn faces_among(table: &Table, all: &[Source], evidence: &Evidence, faces: &[Face]) -> Vec<usize> {
    let sure: Vec<usize> =
        (0..all.len()).filter(|&column| evidence.is_face(faces, column)).collect();
    let has = |face: Face| sure.iter().any(|&column| faces[column] == face);
    let is_whole =
        FACES.into_iter().all(|face| has(face) || (!evidence.trades && has(opposite(face))));
    let is_in_die = |column: usize| {
        let is_sibling =
            |&other: &usize| are_siblings(table, all[other].column, all[column].column);
        let family: Vec<usize> = (0..all.len()).filter(is_sibling).collect();
        let has_followed =
            |&&other: &&usize| evidence.links[other].iter().any(|(_, own)| own.changes > 0);
        let is_vouched_for = family.iter().filter(|other| sure.contains(other)).count() >= 2;
        let has_kept_up = evidence.following(faces, column).changes >= table.sheets.len() as i64;
        if FACES.into_iter().all(has) && !has_kept_up {
            return false;
        }
        let looks_like_one =
            !is_whole && 2 * family.iter().filter(has_followed).count() >= family.len();
        if table.is_printed {
            // Anything may be printed beside the faces, so it must also start as a face that is lacking.
            let is_lacking = evidence.trades
                && !has(faces[column])
                && evidence.following(faces, column).starts > 0;
            return (4..=6).contains(&family.len())
                && is_lacking
                && (is_vouched_for || looks_like_one);
        }
        (3..=8).contains(&family.len()) && (is_vouched_for || looks_like_one)
    };
    let mut kept: Vec<usize> =
        (0..all.len()).filter(|&column| sure.contains(&column) || is_in_die(column)).collect();
    // Beside a variable with six faces, any other is a copy that is made in the course of a roll.
    let family_of = |column: usize| {
        kept.iter()
            .copied()
            .filter(move |&other| are_siblings(table, all[other].column, all[column].column))
    };
    let dice = kept.iter().filter(|&&column| family_of(column).count() >= FACES.len());
    let followed = |&&column: &&usize| {
        family_of(column).map(|own| evidence.following(faces, own).points()).sum::<i64>()
    };
    if let Some(&column) = dice.max_by_key(followed).filter(|_| !table.is_printed) {
        kept = family_of(column).collect();
    }
    // Beside six faces in lists or fields, a lone variable that has kept up so far is no seventh.
    let is_lone = |&column: &usize| {
        root_of(&table.columns[all[column].column].name) == table.columns[all[column].column].name
    };
    if kept.iter().filter(|column| !is_lone(column)).count() >= FACES.len() {
        kept.retain(|column| !is_lone(column));
    }
    kept
}

/// The face that has a column's first value at the start, where only one has.
fn face_at_start(links: &[(Link, Following); 6], table: &Table) -> Option<Face> {
    let mut starting =
        links.iter().filter(|(link, following)| link.source.shift == 0 && following.starts > 0);
    let is_start_seen = table.sheets.iter().all(|sheet| sheet.steps[0] == 0);
    starting
        .next()
        .filter(|_| is_start_seen && starting.next().is_none())
        .map(|(link, _)| link.face)
}

/// Faces that stay put, while something else notes which is on top, only change one at a time.
fn ever_rolls(table: &Table, sources: &[Source]) -> bool {
    let changes_at = |sheet: &Sheet, row| {
        sources.iter().filter(|&&own| sheet.value(own, row) != sheet.value(own, row - 1)).count()
    };
    table.sheets.iter().any(|sheet| (1..sheet.height()).any(|row| changes_at(sheet, row) > 1))
}

fn read(table: &Table, position: Option<&Position>, all: Vec<Source>) -> Option<Reading> {
    let evidence = Evidence::gather(table, position, &all);
    let faces = evidence.best_labelling();
    let kept = faces_among(table, &all, &evidence, &faces);
    let sources: Vec<Source> = kept.iter().map(|&column| all[column]).collect();
    let faces: Labelling = kept.iter().map(|&column| faces[column]).collect();
    let evidence = Evidence::gather(table, position, &sources);
    let points = evidence.points(&faces);
    if kept.len() < 2 && (kept.is_empty() || !evidence.following(&faces, 0).is_convincing()) {
        return None;
    }

    if sources.len() >= FACES.len() - 1 && !ever_rolls(table, &sources) {
        return None;
    }

    // Where the rolls are at fault they may fit a wrong labelling best, and the start is the better guide.
    let at_start =
        |links: &[(Link, Following); 6]| Some(links[face_at_start(links, table)? as usize].0);
    let started: Vec<Link> = evidence.links.iter().filter_map(at_start).collect();
    let unmirrored = evidence.unmirrored(&faces);
    let is_at_start = |column: &usize| sources[*column].shift == 0 && table.sheets[0].steps[0] == 0;
    let wrong_starts = (0..faces.len())
        .filter(is_at_start)
        .filter(|&own| evidence.following(&unmirrored, own).starts == 0)
        .count();
    // Blank faces that do not start blank are something else, such as the places of faces that stay put.
    let are_all_sure = (0..faces.len()).all(|column| evidence.is_face(&faces, column));
    if evidence.trades && wrong_starts > usize::from(are_all_sure) {
        return None;
    }
    let lacks = |face: &Face| started.iter().all(|link| link.face != *face);
    let repeats_a_value =
        sources.len() == FACES.len() && started.len() == FACES.len() && FACES.iter().any(lacks);
    let is_start_at_fault =
        (evidence.rolls_rightly(&faces) || repeats_a_value) && (1..=2).contains(&wrong_starts);
    if !evidence.trades && !is_start_at_fault && (started.len() >= 3 || !table.is_printed) {
        return (started.len() >= 2).then_some((points, (started, Vec::new())));
    }

    let links_of = |faces: &Labelling| -> Vec<Link> {
        let faces = evidence.unmirrored(faces);
        faces.iter().zip(&evidence.links).map(|(&face, links)| links[face as usize].0).collect()
    };
    let close =
        neighbours(&faces).into_iter().filter(|other| evidence.points(other) >= points - MARGIN);
    // Where two opposite commands roll alike, nothing tells which of them is the wrong one.
    let images = [0b010, 0b100].map(|axis| mirrored(&faces, axis));
    let undecided = images
        .into_iter()
        .filter(|other| evidence.trades && 100 * evidence.points(other) >= 90 * points);
    Some((
        points,
        (links_of(&faces), close.chain(undecided).map(|other| links_of(&other)).collect()),
    ))
}

pub(super) fn find(
    table: &Table,
    target: Option<&Sheet>,
    position: Option<&Position>,
    free: &mut Free,
    fit: &mut Fit,
) -> Option<OwnDie> {
    let readings = table
        .shifts()
        .iter()
        .filter_map(|&shift| read(table, position, candidates(table, free, shift)));
    // In prints, a wrong start is more likely a print that comes after its step.
    let starts_wrongly = |link: &Link| {
        table.is_printed && link.source.shift == 0 && link.following(table).starts == 0
    };
    let readings = readings.filter(|(_, (links, _))| !links.iter().any(starts_wrongly));
    let (points, (mut links, mut rivals), others) = best_and_rivals(readings.collect())?;
    rivals.extend(others.into_iter().map(|(links, _)| links));
    links.retain(|link| target.is_none_or(|sheet| sheet.values(link.source).next().is_some()));
    links.first()?;
    let departure_of = |links: &[Link]| {
        Departure::earliest(links.iter().map(|link| link.departure(table, target?)))
    };
    // One run says little about faces that are long 0, so prints get the kindest labelling.
    let own_step = step_of(departure_of(&links).as_ref());
    rivals.retain(|rival| !table.is_printed || step_of(departure_of(rival).as_ref()) >= own_step);
    let columns = links.iter().map(|link| link.source.column);
    // A face that was overwritten with a list, or the like, has no value to compare.
    let gaps = target
        .into_iter()
        .flat_map(|sheet| links.iter().filter_map(|link| sheet.first_gap(link.source)));
    let gap = gaps.min().filter(|&step| !table.is_printed && step < own_step);
    free.take(columns.clone());
    fit.followed.push(Followed {
        role: Role::Die,
        variables: labels(table, target, columns),
        points,
        departure: departure_of(&links),
        rival_steps: rivals
            .iter()
            .map(|rival| step_of(departure_of(rival).as_ref()))
            .chain(gap)
            .collect(),
        decides: true,
    });
    let derives = table.play == Play::SelfSteered;
    let has = |face: Face| links.iter().any(|link| link.face == face);
    let is_whole = gap.is_none()
        && FACES.into_iter().all(|face| has(face) || (derives && has(opposite(face))));
    Some(OwnDie { links, derives, is_whole })
}
