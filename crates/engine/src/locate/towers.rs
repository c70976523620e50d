//! Matches columns to the towers of 2116. Each sheet is one tower, but which one is not known.

use std::cmp::Reverse;

use super::fit::{Departure, Fit, Followed, NEVER, best_and_rivals, step_of};
use super::report::{OwnState, Quantity, Role};
use super::table::{Sheet, Source, Table, Tally, is_word};
use super::truth::Truth;

const TOWERS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Total,
    /// A print may come before the die's side is added.
    TotalBefore,
    Score,
    Top,
    Bottom,
    /// The place, from 0 for A, of the top or the bottom among the die's faces.
    TopPlace,
    BottomPlace,
    /// The place of the next die's bottom among its faces.
    NextPlace,
}

const FACE_MEANINGS: [Meaning; 5] =
    [Meaning::Top, Meaning::Bottom, Meaning::TopPlace, Meaning::BottomPlace, Meaning::NextPlace];

impl Meaning {
    fn role(self) -> (Role, Quantity) {
        match self {
            Self::Total | Self::TotalBefore => (Role::Total, Quantity::Total),
            Self::Score => (Role::Score, Quantity::Score),
            Self::Top | Self::TopPlace | Self::NextPlace => (Role::Top, Quantity::Top),
            Self::Bottom | Self::BottomPlace => (Role::Bottom, Quantity::Bottom),
        }
    }

    fn is_place(self) -> bool {
        matches!(self, Self::TopPlace | Self::BottomPlace | Self::NextPlace)
    }

    /// The faces that a place is counted among.
    fn net(self, truth: &Truth, step: usize) -> Option<[u8; 6]> {
        let die = step + usize::from(self == Self::NextPlace);
        truth.nets.get(die).copied().filter(|_| die > 0)
    }

    fn expected(self, truth: &Truth, tower: usize, step: usize) -> Option<i64> {
        let level = truth.levels[step][tower];
        let value = match self {
            Self::Total => level.total,
            Self::TotalBefore => level.total - level.score?,
            Self::Score => level.score?,
            Self::Top | Self::TopPlace | Self::NextPlace => level.top,
            Self::Bottom | Self::BottomPlace => level.bottom?,
        };
        if !self.is_place() {
            return Some(value);
        }
        Some(self.net(truth, step)?.iter().position(|&face| i64::from(face) == value)? as i64)
    }

    /// The face or amount that the program's `value` stands for.
    fn decoded(self, truth: &Truth, step: usize, value: i64) -> Option<i64> {
        if !self.is_place() {
            return Some(value).filter(|&value| !is_word(value));
        }
        Some((*self.net(truth, step)?.get(usize::try_from(value).ok()?)?).into())
    }

    /// The top of the program's tower, for a meaning that is a face.
    fn top(self, truth: &Truth, step: usize, value: i64) -> Option<i64> {
        let face = self.decoded(truth, step, value)?;
        if self.role().0 == Role::Bottom { truth.opposite(step, face) } else { Some(face) }
    }
}

#[derive(Clone, Copy)]
struct Link {
    source: Source,
    meaning: Meaning,
}

impl Link {
    fn new(column: usize, meaning: Meaning) -> Self {
        Self { source: Source { column, shift: 0 }, meaning }
    }

    /// The points for following the tower that fits best, on each sheet.
    fn followed(self, table: &Table) -> i64 {
        let on = |sheet: &Sheet, tower| {
            sheet.follow(self.source, |step| self.meaning.expected(sheet.truth, tower, step))
        };
        let best = |sheet| (0..TOWERS).map(|tower| on(sheet, tower).points()).max().unwrap_or(0);
        table.sheets.iter().map(best).sum()
    }

    /// How often one row leads to the next as the rules say, whatever came before.
    fn behaves(self, table: &Table) -> Tally {
        let changes = table
            .sheets
            .iter()
            .flat_map(|sheet| sheet.changes(self.source).map(move |change| (sheet, change)));
        let outcomes = changes.filter_map(|(sheet, (row, before, after))| {
            let (truth, step) = (sheet.truth, sheet.steps[row]);
            let is_score =
                |value: i64| truth.levels[step].iter().any(|level| level.score == Some(value));
            Some(match self.meaning {
                Meaning::Total => is_score(after - before),
                Meaning::TotalBefore => (4..=6).contains(&(after - before)),
                Meaning::Score => is_score(after),
                face => {
                    face.expected(truth, 0, step - 1).and(face.expected(truth, 0, step))?;
                    let right = face
                        .top(truth, step - 1, before)
                        .and_then(|below| truth.opposite(step, below));
                    right.is_some() && right == face.top(truth, step, after)
                }
            })
        });
        outcomes.collect()
    }

    fn points(self, table: &Table) -> i64 {
        let answers =
            if self.meaning == Meaning::Total { table.gives_answer(self.source).hits } else { 0 };
        self.followed(table) + self.behaves(table).hits + 4 * answers
    }

    fn is_likely(self, table: &Table) -> bool {
        let behaves = self.behaves(table);
        let holds = |percent| behaves.hits >= 4 && behaves.percent() >= percent;
        match self.meaning {
            Meaning::Total => holds(60) || table.gives_answer(self.source).percent() >= 75,
            Meaning::TotalBefore => table.is_printed && holds(60) && self.followed(table) > 0,
            Meaning::Score => holds(85),
            _ => holds(55) && table.varies(self.source.column),
        }
    }

    /// Whether it keeps to the values of a face or a place, and starts each tower differently.
    fn looks_like_a_face(self, table: &Table) -> bool {
        let range = if self.meaning.is_place() { 0..=5 } else { 1..=6 };
        let run = table.sheets.iter().filter(|sheet| sheet.run == table.sheets[0].run);
        let mut starts: Vec<i64> = run.filter_map(|sheet| sheet.value(self.source, 0)).collect();
        starts.sort_unstable();
        starts.dedup();
        starts.len() >= 4 && starts.iter().all(|start| range.contains(start))
    }

    /// Whether on every sheet it starts as a tower that `other` starts as too.
    fn starts_with(self, table: &Table, other: Self) -> bool {
        let starts_as = |link: Self, sheet: &Sheet, tower| {
            sheet.value(link.source, 0) == link.meaning.expected(sheet.truth, tower, sheet.steps[0])
        };
        let both_start = |sheet| {
            (0..TOWERS).any(|tower| starts_as(self, sheet, tower) && starts_as(other, sheet, tower))
        };
        table.sheets.iter().all(both_start)
    }

    fn departure(self, table: &Table, sheet: &Sheet, tower: usize) -> Option<Departure> {
        let expected = |step| self.meaning.expected(sheet.truth, tower, step);
        let mut departure =
            Departure::find(table, sheet, self.source, self.meaning.role().1, expected)?;
        let wrong = &mut departure.wrong;
        wrong.tower = Some(tower as u8 + 1);
        if self.meaning.is_place() {
            for text in [&mut wrong.found, &mut wrong.expected] {
                if let Ok(place @ 0..6) = text.parse::<u8>() {
                    *text = format!("{place} ({})", char::from(b'A' + place));
                }
            }
        }
        Some(departure)
    }
}

/// The tower that a sheet goes along with longest. `None` if its first face fits no tower.
fn tower_of(table: &Table, sheet: &Sheet, links: &[Link]) -> Option<usize> {
    let steps =
        |tower| links.iter().map(move |link| step_of(link.departure(table, sheet, tower).as_ref()));
    let tower = (0..TOWERS).min_by_key(|&tower| {
        let first = steps(tower).min().unwrap_or(NEVER);
        let wrong_faces = steps(tower)
            .zip(links)
            .filter(|(step, link)| *step == first && FACE_MEANINGS.contains(&link.meaning));
        (Reverse(first), wrong_faces.count(), steps(tower).filter(|&step| step == first).count())
    })?;
    let faces = steps(tower).zip(links).filter(|(_, link)| FACE_MEANINGS.contains(&link.meaning));
    let latest = faces.map(|(step, _)| step).max();
    latest.is_none_or(|step| step > sheet.steps[0]).then_some(tower)
}

/// The earliest step at which any tower departs from these links.
fn first_step(table: &Table, links: &[Link]) -> usize {
    let on = |sheet: &Sheet| match tower_of(table, sheet, links) {
        Some(tower) => {
            links.iter().map(|link| step_of(link.departure(table, sheet, tower).as_ref())).min()
        }
        None => sheet.steps.first().copied(),
    };
    table.targets().filter_map(on).min().unwrap_or(NEVER)
}

struct Found {
    points: i64,
    link: Link,
    rivals: Vec<Link>,
    decides: bool,
}

fn best_of(table: &Table, links: impl Iterator<Item = Link>, decides: bool) -> Option<Found> {
    let is_in_target = |link: &Link| {
        table
            .targets()
            .all(|sheet| sheet.height() < 2 || sheet.values(link.source).next().is_some())
    };
    let (points, link, rivals) = best_and_rivals(
        links.filter(is_in_target).map(|link| (link.points(table), link)).collect(),
    )?;
    Some(Found { points, link, rivals, decides })
}

fn links_of(columns: &[usize], meanings: &[Meaning]) -> impl Iterator<Item = Link> {
    columns
        .iter()
        .flat_map(move |&column| meanings.iter().map(move |&meaning| Link::new(column, meaning)))
}

fn find_links(table: &Table) -> Vec<Found> {
    let likely = |link: &Link| link.is_likely(table);
    let mut free: Vec<usize> =
        (0..table.columns.len()).filter(|&column| table.varies(column)).collect();
    let totals = links_of(&free, &[Meaning::Total, Meaning::TotalBefore]);
    let mut found: Vec<Found> = best_of(table, totals.filter(likely), true).into_iter().collect();

    // One face leads from each die to the next. A fault may spoil every such step.
    let is_taken =
        |found: &[Found], column| found.iter().any(|own| own.link.source.column == column);
    let holds_state =
        |&column: &usize| table.columns[column].is_carried && !is_taken(&found, column);
    let carried: Vec<usize> = (0..table.columns.len()).filter(holds_state).collect();
    // A bottom's value that is kept for the next die is rather a top, one die late.
    let leads = |link: &Link| table.is_printed || link.meaning != Meaning::Bottom;
    let leading =
        best_of(table, links_of(&carried, &FACE_MEANINGS).filter(leads).filter(likely), true)
            .or_else(|| {
                let spoilt =
                    links_of(&carried, &FACE_MEANINGS).filter(|link| link.looks_like_a_face(table));
                let total = found.first().filter(|_| !table.is_printed)?.link;
                best_of(
                    table,
                    spoilt.filter(leads).filter(|link| link.starts_with(table, total)),
                    true,
                )
            });
    found.extend(leading);

    for meanings in [
        &[Meaning::Top, Meaning::TopPlace][..],
        &[Meaning::Bottom, Meaning::BottomPlace],
        &[Meaning::Score],
    ] {
        free.retain(|&column| !is_taken(&found, column));
        if found.iter().all(|own| own.link.meaning.role() != meanings[0].role()) {
            found.extend(best_of(
                table,
                links_of(&free, meanings).filter(likely),
                table.is_printed,
            ));
        }
    }
    found
}

fn states_of(sheet: &Sheet, tower: usize, found: &[Found]) -> Vec<OwnState> {
    let state_at = |(row, &step): (usize, &usize)| {
        let mut state = OwnState { step, tower: Some(tower as u8 + 1), ..OwnState::default() };
        for Link { source, meaning } in found.iter().map(|own| own.link) {
            let is_shown =
                meaning != Meaning::TotalBefore && (step > 0 || meaning == Meaning::Total);
            if let Some(slot) = state.slot(meaning.role().1).filter(|_| is_shown) {
                *slot = sheet
                    .value(source, row)
                    .and_then(|value| meaning.decoded(sheet.truth, step, value));
            }
        }
        state
    };
    sheet.steps.iter().take(sheet.height()).enumerate().map(state_at).collect()
}

pub(super) fn fit(table: &Table) -> Fit {
    let found = find_links(table);
    let deciding: Vec<Link> = found.iter().filter(|own| own.decides).map(|own| own.link).collect();
    if deciding.is_empty() {
        return Fit::default();
    }
    let towers: Vec<(&Sheet, Option<usize>)> =
        table.targets().map(|sheet| (sheet, tower_of(table, sheet, &deciding))).collect();
    let known = || towers.iter().filter_map(|&(sheet, tower)| Some((sheet, tower?)));
    let first = first_step(table, &deciding);
    let departs_first = |&(sheet, tower): &(&Sheet, usize)| {
        deciding.iter().any(|link| step_of(link.departure(table, sheet, tower).as_ref()) == first)
    };
    let wrong_tower = known().find(departs_first);

    let mut rival_steps = vec![first];
    for (index, own) in found.iter().filter(|own| own.decides).enumerate() {
        for &rival in &own.rivals {
            let mut links = deciding.clone();
            links[index] = rival;
            rival_steps.push(first_step(table, &links));
        }
    }
    let named_by = wrong_tower.or(known().next()).map_or(&table.sheets[0], |(sheet, _)| sheet);
    let followed = found.iter().map(|own| Followed {
        role: own.link.meaning.role().0,
        variables: vec![table.label(named_by, own.link.source.column)],
        points: own.points,
        departure: wrong_tower.and_then(|(sheet, tower)| own.link.departure(table, sheet, tower)),
        rival_steps: rival_steps.clone(),
        decides: own.decides,
    });

    // Of two sheets for one tower, the wrong one is shown.
    let mut shown: Vec<(&Sheet, usize)> = wrong_tower.into_iter().chain(known()).collect();
    shown.sort_by_key(|&(_, tower)| tower);
    shown.dedup_by_key(|&mut (_, tower)| tower);
    let has_face = deciding.iter().any(|link| FACE_MEANINGS.contains(&link.meaning));
    let has_total = deciding.iter().any(|link| link.meaning.role().0 == Role::Total);
    Fit {
        followed: followed.collect(),
        is_complete: has_face && has_total && known().count() == towers.len(),
        is_half_read: !has_face
            && (0..table.columns.len()).filter(|&own| table.varies(own)).count() > found.len(),
        states: shown
            .into_iter()
            .flat_map(|(sheet, tower)| states_of(sheet, tower, &found))
            .collect(),
        towers: towers.iter().map(|(_, tower)| tower.map(|tower| tower as u8 + 1)).collect(),
    }
}
