//! A fixed program is right, so its roles are easy to read, and they are the original's too.
//! The first wrong value is then no guess: it is the first that the fixed program does not have.

use std::collections::BTreeMap;

use dice_engine::playground::Observed;

use super::check::{Check, Subject};
use super::own_run;
use super::reading::Reading;
use super::report::{FirstWrong, JudgedRule, Kind, Located, Rule, RuleState};
use super::roles::map;
use super::table::{ColumnId, Sheet, Table};
use super::verdict::{self, Doubt, Evidence};

/// The original's sheet, and the fix's.
type Pair<'t> = [&'t Sheet<'t>; 2];

/// The columns that play a role, each with the earliest rule that sets it and what it holds.
type Holdings = BTreeMap<ColumnId, (Option<Rule>, Observed)>;

fn holdings(fixed: &Evidence) -> Holdings {
    let table = fixed.reading.table;
    let mut all = BTreeMap::new();
    for check in &fixed.own {
        let quantity =
            if let Subject::Value(_, own) = check.subject { own } else { Observed::Heading };
        for column in fixed.columns(check) {
            all.entry(column).or_insert((check.rule, quantity));
        }
    }
    let cells = map::of_input(table).into_iter().flat_map(|map| map.cells(table, &table.sheets[0]));
    all.extend(cells.map(|(_, column)| (column, (Some(Rule::Copy), Observed::Cell))));
    all
}

fn differs(fixed: &Evidence, [own, other]: Pair, column: ColumnId, step: usize) -> bool {
    // Before its first die, a tower has only its sum.
    let has_begun = fixed.failing().len() == 1 || fixed.reading.roles.total == Some(column);
    let (own, other) = (own.value(column, step), other.value(column, step));
    (step > 0 || (has_begun && own.is_some())) && other.is_some() && own != other
}

/// The first step after which one of the columns does not hold what it does in the fix.
fn parting(fixed: &Evidence, pair: Pair, columns: &[ColumnId]) -> Option<usize> {
    (0..=pair[0].steps().min(pair[1].steps()))
        .find(|&step| columns.iter().any(|&column| differs(fixed, pair, column, step)))
}

/// Of the values that differ after a step, one that breaks its own rule, or else the first written.
fn wrong_value(
    [own, fixed]: [&Evidence; 2],
    holdings: &Holdings,
    pair @ [sheet, other]: Pair,
    step: usize,
) -> Option<FirstWrong> {
    let fault = |column| {
        own.faults
            .iter()
            .find(|fault| fault.is_at(sheet, step) && own.columns(fault).contains(&column))
    };
    let differing = holdings.iter().filter(|&(&id, _)| differs(fixed, pair, id, step));
    let (&column, &(_, quantity)) = differing.min_by_key(|&(&id, (rule, _))| {
        (fault(id).is_none(), rule, sheet.line(id, step).unwrap_or(u32::MAX))
    })?;
    let rule = fault(column).and_then(|fault| fault.rule);
    let check = match quantity {
        Observed::Heading => *fault(column)?,
        _ => Check::value(sheet, step, (column, quantity), other.value(column, step)?)?,
    };
    let kind = Kind::Value(own.wrong_value(&Check { rule, ..check }, quantity));
    Some(FirstWrong { step, tower: fixed.reading.tower(other), rule, kind })
}

/// `None` where the fix seems to break a rule itself, or something that was not read parts first.
pub(crate) fn conclude(right: Reading, table: &Table, doubts: &[&Doubt]) -> Option<Located> {
    let fixed = Some(Evidence::of(right, &[])).filter(|own| own.misses().count() == 0)?;
    let own = Evidence::of(right.in_table(table), &[]);
    // A search that branches makes more towers, and none of them in its turn.
    if own.failing().len() > fixed.failing().len() {
        return None;
    }
    let pairs = || own.failing().iter().zip(fixed.failing()).map(Pair::from);
    let holdings = holdings(&fixed);
    let roles: Vec<ColumnId> = holdings.keys().copied().collect();
    let varying: Vec<ColumnId> = right.table.ids().filter(|&id| right.table.varies(id)).collect();
    let is_first = |pair, step| parting(&fixed, pair, &varying).is_none_or(|first| step <= first);
    // A tower that is built out of its turn is still right.
    let is_wrong = |&[sheet, _]: &Pair| {
        fixed.failing().iter().all(|other| parting(&fixed, [sheet, other], &roles).is_some())
    };
    let partings =
        pairs().filter(is_wrong).filter_map(|pair| Some((parting(&fixed, pair, &roles)?, pair)));

    let mut located = verdict::conclude(table.sheets[0].trial, &[own.reading], doubts);
    if let Some((step, pair)) = partings.min_by_key(|&(step, _)| step) {
        let wrong =
            wrong_value([&own, &fixed], &holdings, pair, step).filter(|_| is_first(pair, step))?;
        for judged in located.rules.iter_mut().filter(|judged| Some(judged.rule) == wrong.rule) {
            *judged = JudgedRule::new(judged.rule, RuleState::Wrong);
        }
        located.first_wrong = Some(wrong);
    } else {
        located.first_wrong = located.first_wrong.filter(|wrong| match wrong.kind {
            Kind::Value(_) => false,
            Kind::Untried => true,
            _ => pairs().all(|pair| is_first(pair, wrong.step)),
        });
    }
    Some(Located { matches: right.matches(), states: own_run::states(&own.reading), ..located })
}
