//! What is found, as data for the page and the command to word.

use std::collections::BTreeMap;

use dice_engine::playground::Observed;
use dice_engine::{Direction, Face};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Located {
    pub rules: Vec<JudgedRule>,
    /// On the failing case.
    pub first_wrong: Option<FirstWrong>,
    /// No rule is wrong, and one has not been written yet.
    pub is_unfinished: bool,
    pub matches: Vec<Match>,
    /// By tower, then step. A step that the program did not reach has none.
    pub states: Vec<OwnState>,
    /// The known mistakes whose states and output the program has, on every run.
    pub mistakes: Vec<&'static str>,
    /// The known mistakes whose states it has not.
    pub ruled_out: Vec<&'static str>,
    /// The line at which a trace broke the protocol, which is a tracer's fault.
    pub unreadable_trace: Option<String>,
}

impl Located {
    /// The first wrong step, where that is a variable's.
    pub fn wrong_value(&self) -> Option<&FirstWrong> {
        self.first_wrong.as_ref().filter(|wrong| matches!(wrong.kind, Kind::Value(_)))
    }
}

/// In the order that a step applies them, so that a cause is named before its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    Move,
    Roll,
    Copy,
    Print,
    Score,
    Turn,
    Tower,
    Opposite,
    Side,
    Best,
}

impl Rule {
    /// Where one of these fails in a step, this rule may have been given the wrong thing to work on.
    pub(crate) fn rests_on(self) -> &'static [Self] {
        match self {
            Self::Move | Self::Tower => &[],
            Self::Roll | Self::Score => &[Self::Move],
            Self::Copy | Self::Turn => &[Self::Move, Self::Roll],
            Self::Print => &[Self::Move, Self::Roll, Self::Copy],
            Self::Opposite => &[Self::Tower],
            Self::Side | Self::Best => &[Self::Tower, Self::Opposite],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RuleState {
    Right,
    Wrong,
    /// It holds on the branches that have run, and some have not.
    Partly,
    Unseen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct JudgedRule {
    pub rule: Rule,
    pub state: RuleState,
    /// Of a rule that holds partly.
    #[tsify(optional)]
    pub branches: Option<Branches>,
}

impl JudgedRule {
    pub fn new(rule: Rule, state: RuleState) -> Self {
        Self { rule, state, branches: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Branches {
    pub held: Vec<Branch>,
    pub not_run: Vec<Branch>,
}

/// A case of a rule that a program may get wrong by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Branch {
    East,
    West,
    North,
    South,
    Wall,
    ToDie,
    ToCell,
    Greater,
    Equal,
    Less,
    PairAF,
    PairBD,
    PairCE,
    Side6,
    Side5,
    Side4,
}

impl Branch {
    pub const WAYS: &[Self] = &[Self::East, Self::West, Self::North, Self::South];
    pub const WAYS_AND_WALL: &[Self] =
        &[Self::East, Self::West, Self::North, Self::South, Self::Wall];
}

impl From<Direction> for Branch {
    fn from(way: Direction) -> Self {
        [Self::North, Self::East, Self::South, Self::West][way as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FirstWrong {
    pub step: usize,
    /// In 2116, the tower's first bottom.
    pub tower: Option<u8>,
    pub rule: Option<Rule>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Kind {
    /// A variable is not what the rule gives.
    Value(WrongValue),
    /// The program's values are right, and what it prints for this step is not.
    Output,
    /// The steps before this one are right, and the program did not complete it.
    Stopped,
    /// Every tower built is right, but this one, which gives the answer, is never built.
    Untried,
    /// The output is already wrong after this many steps. The first wrong step may lie earlier.
    Shorter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrongValue {
    /// As the program writes it (`dice[3]`).
    pub variable: String,
    #[tsify(type = "Exclude<Observed, 'lines'>")]
    pub observed: Observed,
    /// Both in the program's own terms: counted from 1 if it does so, and a heading as its code.
    pub found: String,
    pub expected: String,
    pub headings: Option<Headings>,
    /// The line that wrote the variable in this step.
    pub line: Option<u32>,
    /// `found` and `expected` are indexes into an array of faces, not what the faces show.
    pub is_index: bool,
    /// The step left the variable as it was.
    pub is_unchanged: bool,
    /// Of a coordinate, what the map's numbering adds to the program's, where they differ.
    pub map_offset: Option<i64>,
    /// A die that starts with its sides in other places gives this, and so do rolls for other ways.
    pub is_start_or_rolls: Option<bool>,
}

/// The ways that a heading's codes stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Headings {
    pub found: Option<Direction>,
    pub expected: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Position,
    Die,
    /// This and `top` are 2116's.
    Bottom,
    Top,
    Map,
    Score,
    Total,
    Heading,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub role: Role,
    /// The variables hold indexes into an array of faces.
    pub is_index: bool,
    pub variables: Vec<String>,
    /// Of a die, the face that each variable holds.
    pub faces: Option<Vec<Face>>,
}

/// What the program holds after a step, in the engine's terms, as far as it was matched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct OwnState {
    pub step: usize,
    pub tower: Option<u8>,
    /// Counted from 0, and perhaps off the map.
    pub row: Option<i64>,
    pub column: Option<i64>,
    #[tsify(type = "Partial<Record<Face, number>>")]
    pub faces: BTreeMap<Face, i64>,
    pub heading: Option<Direction>,
    pub score: Option<i64>,
    pub total: Option<i64>,
    /// The cells in which its map is not the true one. `None` where it holds no map.
    pub strays: Option<Vec<OwnCell>>,
    /// The mark of the trace at which the step was complete. It ties a record to the stage.
    pub mark: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct OwnCell {
    pub row: i32,
    pub column: i32,
    pub value: i64,
}
