//! What the variables hold at a stop, and which of them can lie over the map.

use serde::Serialize;
use tsify::Tsify;

use super::Record;

/// An array up to this size is always shown whole.
const SHORT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ValueKind {
    Plain,
    List,
    Tuple,
    Queue,
    Set,
    Dictionary,
    Object,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Value {
    /// A variable's name, or `[3]` or `.top`.
    pub label: String,
    pub kind: ValueKind,
    /// Empty unless it is plain.
    pub text: String,
    pub parts: Vec<Value>,
    /// How many parts it has. The record may hold fewer, and those that stay 0 are not all shown.
    pub size: usize,
    /// The stop that last changed it, or a part of it.
    pub changed_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct MarkedCell {
    pub row: usize,
    pub column: usize,
    /// What a grid holds there.
    pub text: String,
}

/// A variable as it lies over the map.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    pub is_grid: bool,
    /// The row and the column that are taken for the map's first.
    pub origin: usize,
    pub cells: Vec<MarkedCell>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Variable {
    pub value: Value,
    pub layer: Option<Layer>,
}

/// The map's size, and whether the program counts its cells from 0 or from 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Map {
    pub size: [usize; 2],
    pub origin: usize,
}

fn is_blank(text: &str) -> bool {
    matches!(text.trim_start_matches('\''), "0" | "false" | "False" | "-") || text.starts_with('[')
}

fn index_in(label: &str) -> Option<usize> {
    label.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

impl Value {
    /// The first two numbers of `(1, 2)`, of a point, or of a dictionary's key.
    fn as_pair(&self) -> Option<[i64; 2]> {
        let key = self.label.trim_matches(['[', ']']).split_once(',');
        let (row, column) = key.or_else(|| match &self.parts[..] {
            [row, column] | [row, column, _] => Some((&row.text, &column.text)),
            _ => None,
        })?;
        Some([row.parse().ok()?, column.parse().ok()?])
    }
}

impl Record {
    /// The parts of a path at any depth, itself included, each with its depth.
    pub(super) fn below(&self, path: usize) -> Vec<(usize, usize)> {
        let parts = self.paths[path].parts.iter().flat_map(|&part| self.below(part));
        [(path, 0)].into_iter().chain(parts.map(|(part, depth)| (part, depth + 1))).collect()
    }

    /// The time of its last change by a stop, and its value since. Times are stops counted from 1.
    pub(super) fn held(&self, path: usize, stop: usize) -> Option<(usize, &str)> {
        let changes = &self.paths[path].changes;
        let (time, value) = changes[..changes.partition_point(|own| own.0 <= stop + 1)].last()?;
        Some((*time, value))
    }

    /// `shown` is how many items of a long array to give, at each depth.
    fn value(&self, path: usize, stop: usize, shown: &[usize]) -> Option<Value> {
        let (time, text) = self.held(path, stop).unwrap_or((0, "-"));
        let inner = shown.get(1..).unwrap_or_default();
        let all = self.paths[path].parts.iter();
        let mut parts: Vec<Value> = all.filter_map(|&part| self.value(part, stop, inner)).collect();
        parts.sort_by_key(|part| index_in(&part.label));
        let kind = match text.chars().next() {
            _ if text == "-" && parts.is_empty() => return None,
            _ if text == "-" => ValueKind::Object,
            Some('[') => ValueKind::List,
            Some('(') => ValueKind::Tuple,
            Some('<') => ValueKind::Queue,
            Some('{') => ValueKind::Set,
            Some(':') => ValueKind::Dictionary,
            _ => ValueKind::Plain,
        };
        let is_plain = kind == ValueKind::Plain;
        let size = text.get(1..).filter(|_| !is_plain).and_then(|size| size.parse().ok());
        let changed_at =
            parts.iter().map(|part| part.changed_at).fold(time.checked_sub(1), Ord::max);
        if kind == ValueKind::List && size > Some(SHORT) {
            parts.truncate(shown.first().copied().unwrap_or(usize::MAX));
        }
        let text = if is_plain { text.strip_prefix('\'').unwrap_or(text) } else { "" }.to_owned();
        let label = self.paths[path].label.clone();
        Some(Value { label, kind, text, size: size.unwrap_or(parts.len()), parts, changed_at })
    }

    /// Of `int board[21][21]`, the map's size and all that is ever anything but 0.
    fn items_in_use(&self, variable: usize, map: Map) -> [usize; 2] {
        let mut shown = map.size.map(|size| (size + map.origin).max(1));
        let is_used = |&(part, _): &(usize, usize)| {
            self.paths[part].changes.iter().any(|(_, text)| !is_blank(text))
        };
        for (part, depth) in self.below(variable) {
            if let (Some(index), 1..=2) = (index_in(&self.paths[part].label), depth)
                && self.below(part).iter().any(is_used)
            {
                shown[depth - 1] = shown[depth - 1].max(index + 1);
            }
        }
        shown
    }

    fn layer(&self, variable: usize, value: &Value, map: Map) -> Option<Layer> {
        let [rows, columns] = map.size;
        let cell = |[row, column]: [i64; 2], origin: usize, text: &str| {
            let place = |at: i64| usize::try_from(at).ok()?.checked_sub(origin);
            let cell =
                MarkedCell { row: place(row)?, column: place(column)?, text: text.to_owned() };
            (cell.row < rows && cell.column < columns).then_some(cell)
        };
        // On a map of two columns, only its shrinking tells a stack of `[x, y]` from a grid.
        let sizes = self.paths[variable].changes.iter().map(|own| own.1[1..].parse::<usize>().ok());
        let shrinks = sizes.clone().zip(sizes.skip(1)).any(|(old, new)| new.is_some() && new < old);
        let is_row = |row: &Value| {
            let is_flat = row.parts.iter().all(|item| item.kind == ValueKind::Plain);
            row.kind == ValueKind::List && is_flat && row.parts.len() >= columns
        };
        let is_list = value.kind == ValueKind::List && !shrinks;
        // `[(0, 1), (1, 0), (0, -1), (-1, 0)]` holds directions.
        let is_direction = |item: &Value| item.as_pair().is_some_and(|pair| pair.contains(&-1));
        if is_list && value.size >= 4 && value.parts.iter().any(is_direction) {
            return None;
        }
        if is_list && value.parts.len() >= rows && value.parts.iter().all(is_row) {
            let origin = if value.size > rows { map.origin } else { 0 };
            let items = (0..).zip(&value.parts).flat_map(|(row, items)| {
                (0..).zip(&items.parts).map(move |(column, item)| ([row, column], &item.text))
            });
            let marked = items.filter(|(_, text)| !is_blank(text));
            let cells = marked.filter_map(|(at, text)| cell(at, origin, text)).collect();
            return Some(Layer { is_grid: true, origin, cells });
        }
        let pairs: Vec<[i64; 2]> = value.parts.iter().map(Value::as_pair).collect::<Option<_>>()?;
        let ever_has_pairs = self
            .below(variable)
            .iter()
            .any(|&(part, depth)| depth == 2 || self.paths[part].label.contains(','));
        let is_whole = value.kind != ValueKind::Object && value.parts.len() == value.size;
        let cells = pairs.into_iter().filter_map(|at| cell(at, map.origin, "")).collect();
        let layer = Layer { is_grid: false, origin: map.origin, cells };
        (ever_has_pairs && is_whole).then_some(layer)
    }

    /// Those in scope: a call's own, then those that ever change, and plain values before containers.
    pub(super) fn variables_at(&self, stop: usize, map: Map) -> Vec<Variable> {
        let depth = self.stops[stop].depth;
        let in_scope = self.variables.iter().filter(|own| own.1.is_none_or(|own| own == depth));
        let mut all: Vec<_> = in_scope
            .filter_map(|&(path, depth)| {
                Some((path, depth, self.value(path, stop, &self.items_in_use(path, map))?))
            })
            .collect();
        // A local hides a global of its name, and an inner block's an outer one's.
        all.sort_by_key(|(path, depth, value)| {
            (value.label.clone(), std::cmp::Reverse((*depth, *path)))
        });
        all.dedup_by_key(|own| own.2.label.clone());
        all.sort_by_cached_key(|(path, depth, value)| {
            let is_own = depth.is_some() && self.stops[stop].caller.is_some();
            let is_fixed = self.below(*path).iter().all(|own| self.paths[own.0].changes.len() <= 1);
            (!is_own, is_fixed && !is_own, value.kind != ValueKind::Plain, *path)
        });
        let with_layer = |(path, _, value): (usize, _, Value)| Variable {
            layer: self.layer(path, &value, map).filter(|_| map.size[0] > 0),
            value,
        };
        all.into_iter().map(with_layer).collect()
    }

    /// The paths that the learner knows as `name`, such as `dice[3]`, in any scope.
    pub(super) fn paths_named(&self, name: &str) -> Vec<usize> {
        let mut found = Vec::new();
        let mut open: Vec<(usize, &str)> = self.variables.iter().map(|own| (own.0, name)).collect();
        while let Some((path, rest)) = open.pop() {
            match rest.strip_prefix(self.paths[path].label.as_str()) {
                Some("") => found.push(path),
                Some(rest) => open.extend(self.paths[path].parts.iter().map(|&part| (part, rest))),
                None => {}
            }
        }
        found
    }
}
